"""Filters under ordinary work: scaling, cropping, stacking, masks and drawing."""

import itertools

import numpy as np
import pytest
from studio import (Gimp, Refusal, add_path, bounds, deckle, load, new_image, new_layer, put, save, select, visible)

STACK = {"tear": {"depth": 9}, "outline": {"width": 5}, "warp": {"preset": "flag", "bend": 25}}
ORDERS = [order for count in (2, 3) for order in itertools.permutations(STACK, count)] + [(job, job) for job in STACK]


def staged():
    image, _ = new_image(300, 260)
    layer = new_layer(image, (80, 70, 140, 110))
    put(layer, np.random.default_rng(1).random((110, 140, 4)) * (1, 1, 1, 0) + (0, 0, 0, 1))
    return image, layer


def cover(image):
    return visible(image)[..., 3]


def halve(array):
    return array.reshape(array.shape[0] // 2, 2, -1, 2).mean(axis=(1, 3))


def reopened(image, folder):
    save(image, folder / "saved.xcf")
    return load(folder / "saved.xcf")


@pytest.mark.parametrize("order", ORDERS, ids="-".join)
def test_stacked_filters_give_what_the_direct_calls_do(order, tmp_path):
    (direct, first), (image, second) = staged(), staged()
    for job in order:
        deckle(job, first, **STACK[job])
        deckle(job, second, output="filter", **STACK[job])
    assert np.abs(visible(image) - visible(direct)).max() < 1e-3
    assert np.abs(visible(reopened(image, tmp_path)) - visible(direct)).max() < 1e-3


@pytest.mark.parametrize("order", [("outline",), ("warp",), ("tear",), ("outline", "warp")], ids="-".join)
def test_painting_under_filters_updates_all_that_it_reaches(order):
    def project(image):
        return np.frombuffer(image.get_thumbnail_data(300, 260)[0].get_data(), np.uint8).astype(int)

    image, layer = staged()
    for job in order:
        deckle(job, layer, output="filter", **STACK[job] | ({"region": "alpha"} if job == "tear" else {}))
    for x, y in (85, 100), (150, 120), (210, 170):
        before = project(image)
        select(image, x - 12, y - 12, 24, 24)
        layer.edit_clear()
        Gimp.Selection.none(image)
        assert np.abs(project(image) - before).max() > 100
        assert np.abs(project(image) - project(image.duplicate())).max() <= 1


def tear_piece(region, **arguments):
    image, layer = new_image(400, 300, (1, 1, 1, 1))
    add_path(image, [(220, 150), (380, 160), (370, 280), (230, 270)])
    if region == "selection":
        image.select_ellipse(Gimp.ChannelOps.REPLACE, 220, 150, 160, 130)
    result = deckle("tear", layer, output="filter", region=region, depth=6, **arguments)
    Gimp.Selection.none(image)
    return image, result


@pytest.mark.parametrize("region", ["selection", "path"])
def test_a_stored_region_follows_a_scale(region, tmp_path):
    image, _ = tear_piece(region)
    expected = halve(cover(image))
    image.scale(image.get_width() // 2, image.get_height() // 2)
    for shown in image, reopened(image, tmp_path):
        assert np.abs(cover(shown) - expected).sum() < 0.15 * expected.sum()


def test_a_stored_region_does_not_vanish_in_a_crop():
    image, _ = tear_piece("selection")
    image.crop(190, 150, 205, 140)
    assert cover(image).sum() > 2000


@pytest.mark.parametrize("work, follow", [
    (lambda image, layer: image.crop(190, 150, 205, 140), lambda old: old[140:290, 205:395]),
    (lambda image, layer: image.flip(Gimp.OrientationType.HORIZONTAL), np.fliplr),
    (lambda image, layer: image.rotate(Gimp.RotationType.DEGREES90), lambda old: np.rot90(old, -1)),
    (lambda image, layer: layer.resize_to_image_size(), lambda old: old),
    (lambda image, layer: image.scale(200, 150), halve),
], ids=["crop", "flip", "rotate", "layer-to-image", "scale"])
def test_a_piece_cut_to_the_selection_follows_everything(work, follow):
    image, piece = tear_piece("selection", cut_to_selection=True, hide_source=True)
    assert len(image.get_layers()) == 2 and len(piece.get_filters()) == 1
    expected = follow(cover(image))
    work(image, piece)
    assert np.abs(cover(image) - expected).sum() < 0.15 * expected.sum()


@pytest.mark.parametrize("operation", ["deckle:outline", "gegl:dropshadow"])
def test_drawing_into_a_layer_does_not_clip_its_filters(operation):
    image, layer = staged()
    layer.append_filter(Gimp.DrawableFilter.new(layer, operation, "filter"))
    before = cover(image)
    deckle("shape", layer, shape="star", output="layer", x=100, y=90, width=20, height=20)
    assert before.sum() > 140 * 110 + 1000 and np.abs(cover(image) - before).max() < 1e-5


def test_a_layer_that_grows_keeps_its_filters_whole():
    image, layer = staged()
    deckle("outline", layer, output="filter", width=9, join="miter")
    deckle("outline", layer, width=5, join="miter")
    assert cover(image).sum() == pytest.approx((140 + 28) * (110 + 28), abs=1)


def test_an_outline_shows_on_a_masked_layer():
    image, layer = staged()
    layer.add_mask(layer.create_mask(Gimp.AddMaskType.WHITE))
    deckle("outline", layer, output="filter", width=5, join="miter")
    assert cover(image).sum() == pytest.approx(150 * 120, abs=1)
    deckle("outline", layer, output="update", width=10, join="miter")
    assert cover(image).sum() == pytest.approx(160 * 130, abs=1)


def test_an_outline_on_a_locked_layer_names_the_lock():
    _, layer = staged()
    layer.set_lock_position(True)
    with pytest.raises(Refusal, match="locked"):
        deckle("outline", layer, output="filter")
    assert layer.get_filters() == []


def test_a_tear_too_deep_for_a_thumbnail_is_limited():
    image, layer = new_image(800, 600, (1, 1, 1, 1))
    deckle("tear", layer, output="filter", depth=60, grow_canvas=False)
    image.scale(40, 30)
    assert 100 < cover(image).sum() < 40 * 30 - 30


@pytest.mark.parametrize("job", STACK)
def test_edit_repairs_what_a_scale_has_clipped(job):
    image, layer = staged()
    deckle(job, layer, output="filter", **STACK[job])
    small = cover(image)
    image.scale(600, 520)
    deckle("edit", layer)
    halved = cover(image).reshape(260, 2, 300, 2).mean(axis=(1, 3))
    assert np.abs(halved - small).max() < 0.25 and abs(halved.sum() / small.sum() - 1) < 0.001


def test_edit_repairs_a_filter_that_was_copied_under_a_selection():
    image, layer = staged()
    deckle("tear", layer, output="filter")
    expected = visible(image)
    select(image, 100, 90, 40, 40)
    copy = layer.copy()
    image.insert_layer(copy, None, 0)
    image.remove_layer(layer)
    deckle("edit", copy)
    assert bounds(copy) == (80, 70, 140, 110) and np.abs(visible(image) - expected).max() < 1e-5
