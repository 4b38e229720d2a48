"""Outlines as finished looks, and an edge as a path, a selection or a mask."""

import numpy as np
import pytest
from areas import disc_coverage
from studio import (ENCODED, Gimp, Refusal, add_path, add_text, alpha, bounds, deckle, load, new_image, picture, pixels,
                    save, state, visible)

RADII = np.hypot(*(np.mgrid[:128, :128] - 63.5))


def disc(opacity=1, hole=0):
    ring = disc_coverage(64, 64, 30, 128) - (disc_coverage(64, 64, hole, 128) if hole else 0)
    return picture(np.dstack([*np.ones((3, 128, 128)) * [[[0]], [[1]], [[0]]], opacity * ring]))


def trace(path):
    return np.concatenate([np.reshape(path.stroke_interpolate(stroke, 0.05)[0], (-1, 2))
                           for stroke in path.get_strokes()])


def count_anchors(path):
    return sum(len(path.stroke_get_points(stroke)[1]) // 6 for stroke in path.get_strokes())


@pytest.mark.parametrize("output", ["layer", "filter"])
def test_three_strokes_lie_round_each_other_and_the_first_fills_holes(output):
    image, layer = disc(hole=15)
    deckle("outline", layer, width=4, color="red", width_2=5, color_2="blue", width_3=6, color_3="white",
           fill_holes=True, output=output)
    seen = visible(image)
    for inner, outer, color in (0, 14, (1, 0, 0)), (31, 33, (1, 0, 0)), (35, 38, (0, 0, 1)), (40, 44, (1, 1, 1)):
        assert np.abs(seen[(RADII > inner) & (RADII < outer)] - (*color, 1)).max() < 1e-4
    assert seen[RADII < 44, 3].min() > 1 - 1e-4 and seen[RADII > 46, 3].max() == 0


@pytest.mark.parametrize("fill_type", ["linear-gradient", "pattern", "across"])
def test_a_filter_keeps_its_own_copy_of_the_paint(fill_type, tmp_path):
    Gimp.context_set_default_colors()
    paint = {"width": 12, "fill_type": fill_type, "shadow": True, "pattern": Gimp.Pattern.get_by_name("Pine"),
             "gradient": Gimp.Gradient.get_by_name("FG to BG (RGB)")}
    direct, layer = disc()
    deckle("outline", layer, **paint)
    image, layer = disc()
    deckle("outline", layer, output="filter", **paint)
    save(image, tmp_path / "paint.xcf")
    Gimp.context_swap_colors()
    image = load(tmp_path / "paint.xcf")
    assert np.abs(visible(image) - visible(direct)).max() < 1e-4
    deckle("edit", image.get_layers()[0])
    Gimp.context_swap_colors()
    assert np.abs(visible(image) - visible(direct)).max() < 1e-4
    line = (RADII > 31) & (RADII < 41)
    if fill_type == "across":
        assert np.abs(visible(image, ENCODED)[line, 0] - (RADII[line] - 30) / 12).max() < 0.02


@pytest.mark.parametrize("output", ["layer", "new-layer"])
def test_an_outline_follows_the_mask_and_keeps_what_that_hides(output):
    image, layer = new_image(128, 128, (0, 1, 0, 1))
    layer.add_mask(layer.create_mask(Gimp.AddMaskType.WHITE))
    buffer = layer.get_mask().get_buffer()
    buffer.set(buffer.get_extent(), "Y float", np.float32(disc_coverage(64, 64, 30, 128)).tobytes())
    buffer.flush()
    deckle("outline", layer, width=6, output=output, hide_source=True)
    assert np.abs(visible(image)[..., 3] - disc_coverage(64, 64, 36, 128)).max() < 0.08
    assert visible(image)[(RADII > 31) & (RADII < 35), :3].max() < 1e-4 and tuple(pixels(layer)[3, 3]) == (0, 1, 0, 1)


@pytest.mark.parametrize("output", ["layer", "filter"])
def test_a_translucent_object_gets_its_line_and_stays_translucent(output):
    image, layer = disc(opacity=0.4)
    deckle("outline", layer, width=6, threshold=20, output=output)
    seen = visible(image)[..., 3]
    assert np.abs(seen[RADII < 29] - 0.4).max() < 1e-3 and seen[(RADII > 31) & (RADII < 35)].min() > 0.999
    assert seen[RADII > 36.8].max() == 0


def test_a_discs_edge_becomes_a_path_a_selection_and_a_mask():
    image, layer = disc()
    before = pixels(layer)
    for output in "path", "selection", "mask":
        assert deckle("outline", layer, width=6, width_2=4, shadow=True, output=output) == layer
    path, = image.get_paths()
    assert count_anchors(path) <= 24 and np.abs(np.hypot(*(trace(path) - 64).T) - 40).max() < 0.2
    for channel in image.get_selection(), layer.get_mask():
        assert np.abs(pixels(channel, "Y float")[..., 0] - disc_coverage(64, 64, 40, 128)).max() < 0.08
    assert np.array_equal(pixels(layer), before) and image.get_layers() == [layer] and image.get_channels() == []


@pytest.mark.parametrize("precision", [Gimp.Precision.FLOAT_LINEAR, Gimp.Precision.U8_NON_LINEAR])
def test_a_tears_selection_and_mask_are_its_alpha(precision):
    image, layer = new_image(128, 100, (1, 0, 0, 1), precision)
    look = {"style": "paper", "paper_kind": "handmade", "grow_canvas": False}
    torn = deckle("tear", layer, shadow=False, output="new-layer", hide_source=False, **look)
    torn.resize_to_image_size()
    expected = alpha(torn)
    image.remove_layer(torn)
    deckle("tear", layer, output="mask", **look)
    assert np.abs(visible(image)[..., 3] - expected).max() < 0.005
    deckle("tear", layer, output="selection", **look)
    assert np.abs(pixels(image.get_selection(), "Y float")[..., 0] - expected).max() < 0.005


def test_smoothing_gives_letters_one_cutting_line_from_their_geometry():
    image, _ = new_image(400, 140)
    text = add_text(image, "Ol I", 80, 40, 20)
    deckle("outline", text, width=0, output="path")
    stem = np.reshape(max((image.get_paths()[0].stroke_get_points(stroke)[1]
                           for stroke in image.get_paths()[0].get_strokes()), key=lambda points: points[2]), (-1, 2))
    true = trace(Gimp.Path.new_from_text_layer(image, text))
    assert len(stem) == 12 and abs(stem[:, 0].max() - true[:, 0].max()) < 0.02
    deckle("outline", text, width=8, smoothing=40, fill_holes=True, output="path")
    assert len(image.get_paths()[0].get_strokes()) == 1 and count_anchors(image.get_paths()[0]) < 50
    assert text.is_text_layer()


def test_a_path_is_outlined_and_an_open_one_is_sent_to_rip():
    image, layer = new_image(100, 100, (1, 1, 1, 1))
    square = add_path(image, [(30, 30), (70, 30), (70, 70), (30, 70)])
    deckle("outline", layer, region="path", path=square, width=10, join="miter")
    assert (1 - pixels(layer)[..., 0]).sum() == pytest.approx(60 * 60 - 40 * 40, abs=2)
    before = state(image)
    with pytest.raises(Refusal, match="Rip"):
        deckle("tear", layer, region="path", path=add_path(image, [(50, 0), (52, 100)], closed=False))
    assert state(image) == before and bounds(layer) == (0, 0, 100, 100)
