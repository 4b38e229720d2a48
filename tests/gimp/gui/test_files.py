"""Files as people bring them, opened through the dialogs and then changed."""

import numpy as np
from desktop import screenshot
from studio import alpha, bounds, svg_file

CORNERS = ["0 0 0", "3 0 0", "0 2 0", "0 0 2"]


def test_a_drawing_in_millimeters_is_placed_at_its_printed_size(desktop, tmp_path):
    desktop.image.set_resolution(150, 150)
    file = svg_file(tmp_path, '<rect width="100%" height="100%" fill="wheat"/>'
                    '<text x="9" y="60" font-size="40" font-family="Gone Sans">Go \U0001f680</text>', ("50.8mm", "1in"))
    dialog = desktop.open("svg")
    dialog.choose_file(file)
    dialog.settle()
    screenshot(dialog.window, "dialog-missing-font")
    dialog.choose("fit", "none")
    dialog.confirm()
    assert bounds(desktop.image.get_layers()[0])[2:] == (300, 150)
    dialog = desktop.open("edit")
    dialog.type_into("width", "100")
    dialog.confirm()
    assert bounds(desktop.image.get_layers()[0])[2:] == (100, 50)


def test_an_stl_file_is_opened_and_turned(desktop, tmp_path):
    facets = ["facet normal 0 0 0 outer loop " + " ".join("vertex " + CORNERS[i] for i in face) + " endloop endfacet\n"
              for face in ((0, 2, 1), (0, 1, 3), (1, 2, 3), (0, 3, 2))]
    (tmp_path / "part.stl").write_text("solid part\n" + "".join(facets))
    dialog = desktop.open("surface")
    dialog.choose("model", "file")
    dialog.choose_file(tmp_path / "part.stl")
    dialog.settle()
    screenshot(dialog.window, "dialog-stl")
    dialog.confirm()
    first = alpha(desktop.image.get_layers()[0])
    dialog = desktop.open("edit")
    dialog.type_into("azimuth", "120")
    dialog.confirm()
    second = alpha(desktop.image.get_layers()[0])
    assert min(first.sum(), second.sum()) > 2000 and not np.array_equal(first, second)


def test_an_export_is_named_in_a_chooser_and_written_at_ok(desktop, tmp_path):
    file = tmp_path / "my lines.svg"
    dialog = desktop.open("line-drawing")
    dialog.choose_file(file.with_suffix(""), "export-svg")
    assert not file.exists()
    dialog.confirm()
    assert "<svg" in file.read_text()
