"""Dragging control points."""

import re

import numpy as np
from desktop import screenshot, wait_for
from studio import deckle, new_layer, pixels, put, read_arguments, visible


FIRST_SURFACE = {"model": "mug", "material": "glossy", "color": "#1f6f78", "ground_shadow": True, "azimuth": 20,
                 "elevation": 18, "fit_layer": True}


def find_nodes(picture):
    """The middles of the black squares, in the dialog's coordinates."""
    dark = picture.max(axis=2) == 0
    solid = np.logical_and.reduce([np.roll(dark, (y, x), (0, 1)) for y in range(-3, 4) for x in range(-3, 4)])
    return np.argwhere(solid)[:, ::-1]


def is_green(picture, point):
    red, green, _ = picture[point[1], point[0]]
    return red == 0 and green > 200


def test_a_surfaces_point_turns_green_follows_the_pointer_and_changes_the_layer(desktop):
    unedited = pixels(deckle("surface", desktop.image.duplicate().get_layers()[0],
                             **{**FIRST_SURFACE, "model": "convex"}))
    dialog = desktop.open("surface")
    bare = dialog.settle()
    screenshot(dialog.window, "dialog-surface")
    assert len(find_nodes(bare)) == 0
    dialog.choose("model", "convex")
    plain = dialog.settle(unlike=bare)
    dialog.press("Points")
    first = dialog.settle(unlike=plain)
    start = find_nodes(first)[0]
    dialog.drag(start, start + (40, 30))
    edited = dialog.settle(unlike=first)
    screenshot(dialog.window, "editor-surface")
    assert is_green(edited, start + (40, 30))

    dialog.keys("ctrl+z")
    undone = dialog.settle(unlike=edited)
    assert is_green(undone, start)
    dialog.keys("ctrl+y")
    dialog.confirm()
    assert not np.array_equal(pixels(desktop.image.get_layers()[0]), unedited)


def test_dragging_orbits_scrolling_zooms_and_the_turntable_plays(desktop):
    expected = pixels(deckle("surface", desktop.image.duplicate().get_layers()[0],
                             **{**FIRST_SURFACE, "azimuth": 0, "elevation": 33, "zoom": 1.12}))
    dialog = desktop.open("surface")
    first = dialog.settle()
    dialog.drag((40, 40), (80, 70))
    dialog.click(40, 40, button=4)
    still = dialog.settle(unlike=first)
    dialog.press("Play")
    wait_for(lambda: not np.array_equal(dialog.preview(), dialog.preview()), "the animation")
    dialog.point_away(rest=1.5)
    screenshot(dialog.window, "editor-playing")
    dialog.press("Play")
    dialog.point_away()
    wait_for(lambda: np.array_equal(dialog.preview(), still), "the first frame")
    dialog.confirm()
    assert np.abs(pixels(desktop.image.get_layers()[0]) - expected).max() < 0.01


def test_the_patch_editor_counts_triangles_and_shows_differences_drift(desktop):
    dialog = desktop.open("surface")
    dialog.choose("model", "sine")
    for name, text in ("degree-u", "10"), ("degree-v", "10"), ("divisions-u", "200"), ("divisions-v", "100"):
        dialog.type_into(name, text)

    def measure(tessellator):
        dialog.choose("tessellator", tessellator)
        dialog.settle()
        dialog.point_away(rest=1.5)
        summary = dialog.find("summary").text
        return re.fullmatch(r"Triangles: (\d+)\. Error against de Casteljau: (\S+) px", summary).groups()

    exact, forward = measure("de-casteljau"), measure("forward")
    screenshot(dialog.window, "dialog-mesh")
    assert exact[0] == forward[0] == "40000" and float(exact[1]) == 0 < float(forward[1]) < 1e-6


def test_a_label_is_chosen_on_the_first_page_and_survives_a_preset(desktop):
    dialog = desktop.open("surface")
    picture = dialog.settle()
    dialog.list_widgets("texture")
    dialog.keys("Down")
    picture = dialog.settle(unlike=picture)
    dialog.press("Porcelain")
    dialog.settle(unlike=picture)
    dialog.confirm()
    mug = desktop.image.get_layers()[0]
    assert mug.get_name() == "Mug" and read_arguments(mug)["shading"] == "texture"


def test_relighting_turns_to_a_new_layer_that_can_be_edited(desktop):
    image = desktop.image
    put(image.get_layers()[0], np.tile(np.linspace((0.2, 0.1, 0.1, 1), (0.9, 0.4, 0.4, 1), 480), (360, 1, 1)))
    image.set_selected_layers([new_layer(image, (140, 130, 200, 100), (0.2, 0.6, 0.8, 1))])
    dialog = desktop.open("warp")
    first = dialog.settle()
    dialog.type_into("relight", "90")
    shown = dialog.settle(unlike=first)
    left, top = dialog.find_canvas()
    screenshot(dialog.window, "dialog-relight")
    dialog.confirm()
    assert [layer.get_visible() for layer in image.get_layers()] == [True, False, True]
    row = visible(image, "R'G'B'A float")[150, 150:330, :3]
    assert row[0, 2] < row[-1, 2] - 0.1 and np.abs(shown[top + 150, left + 150:left + 330] - 255 * row).max() < 4


def test_a_warps_net_is_dragged_and_nudged(desktop):
    layer = desktop.image.get_layers()[0]
    layer.resize(200, 100, -140, -130)
    dialog = desktop.open("warp")
    first = dialog.settle()
    dialog.type_into("bend", "0")
    bare = dialog.settle(unlike=first)
    dialog.press("Points")
    flat = dialog.settle(unlike=bare)
    corner = find_nodes(flat)[0]
    dialog.drag(corner, corner - (30, 20))
    dialog.keys("shift+Up", "Left")
    assert is_green(dialog.settle(unlike=flat), corner - (31, 30))
    dialog.confirm()
    rows, columns = np.nonzero(visible(desktop.image)[..., 3] > 0.02)
    assert np.abs(np.array([columns.min(), rows.min(), columns.max(), rows.max()]) - (109, 100, 339, 229)).max() <= 1
