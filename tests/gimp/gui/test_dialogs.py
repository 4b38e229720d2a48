"""Each dialog, opened from the Filters menu, changed and confirmed."""

import os
from pathlib import Path

import numpy as np
import pytest
from desktop import Desktop, is_idle, screenshot, wait_for
from studio import Gimp, bounds, deckle, new_image, select, state, svg_file

# The job, the name of a field, and the arguments that typing into it amounts to.
CHANGES = [
    ("shape", "inner-radius", "70", {"shape": "star", "inner_radius": 70, "fit_layer": True}),
    ("tear", "depth", "40", {"depth": 40, "output": "new-layer"}),
    ("surface", "azimuth", "70", {"model": "mug", "material": "glossy", "color": "#1f6f78", "ground_shadow": True,
                                  "azimuth": 70, "elevation": 18, "fit_layer": True}),
    ("cut-out", "gap", "50", {"gap": 50, "output": "new-layer"}),
    ("outline", "width", "30", {"width": 30, "output": "new-layer"}),
]


def by_script(image, job, arguments):
    copy = image.duplicate()
    deckle(job, copy.get_layers()[0], **arguments)
    return state(copy)


@pytest.mark.parametrize("job, field, text, arguments", CHANGES, ids=[row[0] for row in CHANGES])
def test_a_dialog_does_what_a_script_does_in_one_undo_step(desktop, job, field, text, arguments):
    if job == "outline":
        desktop.image.get_layers()[0].resize(200, 100, -140, -130)
    before = state(desktop.image)
    expected = by_script(desktop.image, job, arguments)
    log = Path(os.environ["DECKLE_LOG"])
    start = log.stat().st_size

    dialog = desktop.open(job)
    first = dialog.settle()
    dialog.type_into(field, text)
    dialog.settle(unlike=first)
    assert state(desktop.image) == before
    dialog.confirm()
    assert state(desktop.image) == expected

    desktop.keys("ctrl+z")
    wait_for(lambda: state(desktop.image) == before, "undo")
    desktop.keys("ctrl+y")
    wait_for(lambda: state(desktop.image) == expected, "redo")
    assert b"CRITICAL" not in log.read_bytes()[start:]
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


def test_an_svg_is_chosen_and_sized_where_it_lies(desktop, tmp_path):
    file = svg_file(tmp_path, '<circle cx="32" cy="32" r="30" fill="crimson"/>')
    expected = by_script(desktop.image, "svg", {"file": file, "x": 60, "width": 200, "fit_layer": True})
    dialog = desktop.open("svg")
    first = dialog.settle()
    dialog.choose_file(file)
    first = dialog.settle(unlike=first)
    assert [dialog.read(name) for name in ("x", "width", "height")] == ["60.0", "360.0", "360.0"]
    dialog.type_into("width", "200")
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
    dialog.press("split-layers")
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
        dialog.click(x, y, button=4)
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
    dialog.press("Sampling")
    picture = dialog.settle(unlike=picture)
    dialog.press("Like a video game")
    dialog.settle(unlike=picture)
    screenshot(dialog.window, "dialog-sampling")
    dialog.confirm()
    assert state(desktop.image) == expected


def test_the_sampling_page_compares_the_users_picture_with_the_exact_one(desktop):
    dialog = desktop.open("shape")
    dialog.settle()
    dialog.press("Handles")
    dialog.choose("sampling", "none")
    alone = dialog.settle()
    dialog.list_widgets("comparison")
    dialog.keys("Down")
    dialog.settle(unlike=alone)
    dialog.point_away(rest=1)
    split = dialog.settle()
    screenshot(dialog.window, "dialog-sampling-split")
    half = split.shape[1] // 2
    colours = [len(np.unique(part[100:-100, 100:-100].reshape(-1, 3), axis=0))
               for part in (split[:, :half], split[:, half:])]
    assert colours[0] == 2 and colours[1] > 50
    dialog.keys("Down")
    difference = dialog.settle(unlike=split)
    screenshot(dialog.window, "dialog-sampling-difference")
    x, y = dialog.find_canvas()
    assert 0.005 < (difference[y:y + 360, x:x + 480].max(axis=2) > 0).mean() < 0.03


def test_a_count_of_samples_is_one_that_the_scheme_takes(desktop):
    dialog = desktop.open("shape")
    dialog.choose("sampling", "grid")
    wait_for(lambda: dialog.read("samples") == "16", "the scheme's own count")
    dialog.type_into("samples", "8")
    assert dialog.read("samples") == "9"
    dialog.keys("shift+Tab", "Up")
    assert dialog.read("samples") == "16"


def test_help_opens_the_jobs_page(desktop, tmp_path):
    applications = Path(os.environ["XDG_DATA_HOME"]) / "applications"
    applications.mkdir(exist_ok=True)
    (applications / "browser.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Browser\nExec=cp %f {tmp_path}/page\nMimeType=text/html\n")
    (applications / "mimeapps.list").write_text("[Default Applications]\ntext/html=browser.desktop\n")
    dialog = desktop.open("cut-out")
    dialog.press("Help")
    wait_for(lambda: (tmp_path / "page").exists() and "<title>Cut Out<" in (tmp_path / "page").read_text(), "the page")
