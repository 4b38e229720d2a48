"""Each dialog, opened from the Filters menu, changed and confirmed."""

import os
from pathlib import Path

import numpy as np
import pytest
from desktop import Desktop, is_idle, screenshot, wait_for
from studio import Gimp, bounds, deckle, new_image, select, state, svg_file

# The job, the mnemonic of a field, and the arguments that typing into it amounts to.
CHANGES = [
    ("shape", "i", "70", {"shape": "star", "inner_radius": 70, "fit_layer": True}),
    ("tear", "d", "40", {"depth": 40, "output": "new-layer"}),
    ("surface", "z", "70", {"model": "mug", "material": "glossy", "color": "#1f6f78", "ground_shadow": True,
                            "azimuth": 70, "elevation": 18, "fit_layer": True}),
    ("cut-out", "g", "50", {"gap": 50, "output": "new-layer"}),
    ("outline", "w", "30", {"width": 30, "output": "new-layer"}),
]


def by_script(image, job, arguments):
    copy = image.duplicate()
    deckle(job, copy.get_layers()[0], **arguments)
    return state(copy)


@pytest.mark.parametrize("job, mnemonic, text, arguments", CHANGES, ids=[row[0] for row in CHANGES])
def test_a_dialog_does_what_a_script_does_in_one_undo_step(desktop, job, mnemonic, text, arguments):
    if job == "outline":
        desktop.image.get_layers()[0].resize(200, 100, -140, -130)
    before = state(desktop.image)
    expected = by_script(desktop.image, job, arguments)

    dialog = desktop.open(job)
    first = dialog.settle()
    height, width, _ = screenshot(dialog.window, f"dialog-{job}").shape
    assert width <= 1366 and height <= 700
    if job == "surface":
        dialog.show_page(2)
    dialog.type_into(mnemonic, text)
    dialog.settle(unlike=first)
    assert state(desktop.image) == before
    dialog.confirm()
    assert state(desktop.image) == expected

    desktop.keys("ctrl+z")
    wait_for(lambda: state(desktop.image) == before, "undo")
    desktop.keys("ctrl+y")
    wait_for(lambda: state(desktop.image) == expected, "redo")
    desktop.keys("ctrl+z")
    wait_for(lambda: state(desktop.image) == before, "undo")

    # Repeating the filter uses the remembered values.
    desktop.image.clean_all()
    desktop.keys("ctrl+f")
    wait_for(lambda: desktop.image.is_dirty() and is_idle(), "the repeat")
    assert state(desktop.image) == expected


@pytest.mark.parametrize("width, height", [(3000, 2000), (1913, 701)])
def test_the_preview_of_a_growing_canvas_comes_to_rest(width, height):
    image, _ = new_image(width, height, (0.3, 0.7, 0.5, 1), Gimp.Precision.U8_NON_LINEAR)
    desktop = Desktop(image)
    dialog = desktop.open("tear")
    assert wait_for(lambda: np.array_equal(dialog.settle(), dialog.settle()), "a second's rest")
    desktop.close()


def test_an_svg_is_chosen_and_sized(desktop, tmp_path):
    file = svg_file(tmp_path, '<circle cx="32" cy="32" r="30" fill="crimson"/>')
    expected = by_script(desktop.image, "svg", {"file": file, "width": 200, "fit_layer": True})
    dialog = desktop.open("svg")
    first = dialog.settle()
    dialog.choose_file(file)
    first = dialog.settle(unlike=first)
    dialog.type_into("w", "200")
    dialog.settle(unlike=first)
    screenshot(dialog.window, "dialog-svg")
    dialog.confirm()
    assert state(desktop.image) == expected


def test_an_svg_starts_in_the_selection_and_is_split_in_one_undo_step(desktop, tmp_path):
    file = svg_file(tmp_path, '<g id="Sky"><rect width="64" height="64" fill="skyblue"/></g>'
                              '<g id="Sun"><circle cx="32" cy="32" r="20" fill="gold"/></g>')
    select(desktop.image, 200, 100, 200, 128)
    before = state(desktop.image)
    dialog = desktop.open("svg")
    first = dialog.settle()
    dialog.choose_file(file)
    dialog.settle(unlike=first)
    dialog.keys("alt+p")
    dialog.settle()
    screenshot(dialog.window, "dialog-svg-split")
    dialog.confirm()
    assert [(layer.get_name(), bounds(layer)) for layer in desktop.image.get_layers()[:2]] == [
        ("Sun", (260, 124, 80, 80)), ("Sky", (236, 100, 128, 128))]
    desktop.keys("ctrl+z")
    wait_for(lambda: state(desktop.image) == before, "undo")


def test_zooming_shows_single_pixels_and_cancel_changes_nothing(desktop):
    before = state(desktop.image)
    dialog = desktop.open("tear")
    picture = dialog.settle()
    y, x = np.argwhere(picture.max(axis=2) < 60)[300]
    for _ in range(9):
        dialog.click(x + 20, y + 20, button=4)
    zoomed = dialog.settle(unlike=picture)
    screenshot(dialog.window, "dialog-zoomed")
    changes = np.flatnonzero(np.diff(zoomed[..., 1] < 60, axis=1).any(axis=0))[1:-1]
    assert len(changes) > 10 and np.bincount(changes % 8).max() > 0.8 * len(changes)
    dialog.cancel()
    assert state(desktop.image) == before and desktop.image.get_layers()[0].get_filters() == []


def test_the_sampling_page_follows_its_presets(desktop):
    arguments = {"shape": "star", "sampling": "msaa", "level_sampling": "linear", "fit_layer": True}
    expected = by_script(desktop.image, "shape", arguments)
    dialog = desktop.open("shape")
    picture = dialog.settle()
    dialog.show_page(-1)
    picture = dialog.settle(unlike=picture)
    dialog.keys("alt+p", "Down", "Down", "Down", "Down")
    dialog.settle(unlike=picture)
    screenshot(dialog.window, "dialog-sampling")
    dialog.confirm()
    assert state(desktop.image) == expected


def test_help_opens_the_jobs_page(desktop, tmp_path):
    applications = Path(os.environ["XDG_DATA_HOME"]) / "applications"
    applications.mkdir(exist_ok=True)
    (applications / "browser.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Browser\nExec=cp %f {tmp_path}/page\nMimeType=text/html\n")
    (applications / "mimeapps.list").write_text("[Default Applications]\ntext/html=browser.desktop\n")
    dialog = desktop.open("cut-out")
    dialog.keys("alt+h")
    wait_for(lambda: (tmp_path / "page").exists() and "<title>Cut Out<" in (tmp_path / "page").read_text(), "the page")
