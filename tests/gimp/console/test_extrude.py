"""Extrude's sources and files, and the layers that a model mirrors."""

from collections import Counter

import numpy as np
import pytest
from scenery import mask_out, put_in_group
from studio import (ENCODED, Gegl, Refusal, add_path, add_text, alpha, bounds, deckle, load, new_image, new_layer,
                    pixels, put, save, select, state, visible)

FRONT = {"azimuth": 0, "elevation": 0, "projection": "orthographic"}


def read_obj(file):
    lines = [line.split() for line in file.read_text().splitlines()]
    points = np.array([line[1:] for line in lines if line[0] == "v"], float)
    return points[[[int(corner.split("/")[0]) - 1 for corner in line[1:]] for line in lines if line[0] == "f"]]


def read_stl(file):
    lines = [line.split() for line in file.read_text().splitlines()]
    return np.array([line[1:] for line in lines if line[0] == "vertex"], np.float32).reshape(-1, 3, 3).astype(float)


def measure_volume(triangles):
    """Each edge must be run once in each direction."""
    edges = Counter((tuple(corners[i]), tuple(corners[i - 1])) for corners in triangles for i in range(3))
    assert all(count == 1 and edges[end, start] == 1 for (start, end), count in edges.items())
    return np.linalg.det(triangles).sum() / 6


def cover(image):
    return visible(image)[..., 3]


def make_source(kind, image):
    if kind == "text":
        return add_text(image, "Rag8", 70, 10, 20)
    if kind == "pixels":
        return new_layer(image, (30, 20, 90, 60), (1, 0, 0, 1))
    return deckle(kind, image.get_layers()[0], fit_layer=True, **{
        "shape": {"shape": "star", "x": 40.3, "y": 10, "width": 130, "height": 120},
        "lettering": {"text": "ARCH", "layout": "shape", "shape": "arch", "text_bold": True}}[kind])


@pytest.mark.parametrize("kind", ["text", "shape", "lettering", "pixels"])
def test_from_the_front_the_solid_covers_its_source(kind):
    image, _ = new_image(240, 140, (0, 0, 0, 0))
    source = make_source(kind, image)
    flat = cover(image)
    deckle("extrude", source, **FRONT)
    assert not source.get_visible()
    assert np.abs(cover(image) - flat).sum() < (0.08 if kind == "text" else 0.01) * flat.sum()


@pytest.mark.parametrize("name, read", [("solid.obj", read_obj), ("My Solid (1).STL", read_stl)])
def test_a_moved_shape_is_exported_from_its_exact_outline(name, read, tmp_path):
    image, layer = new_image(200, 140)
    shape = deckle("shape", layer, shape="rectangle", x=20.25, y=30.25, width=80.5, height=80.5, fit_layer=True)
    shape.set_offsets(bounds(shape)[0] + 7, bounds(shape)[1])
    deckle("extrude", shape, profile="chisel", depth=30, bevel=10, export_mesh=tmp_path / name)
    triangles = read(tmp_path / name)
    assert measure_volume(triangles) == pytest.approx(80.5 ** 2 * 10 + (80.5 ** 3 - 60.5 ** 3) / 3, rel=2e-4)
    assert np.allclose(triangles.min(axis=(0, 1)), (27.25, -110.75, -15), atol=0.004)


def test_a_shape_s_stroke_is_extruded_too():
    image, layer = new_image(200, 140, (0, 0, 0, 0))
    shape = deckle("shape", layer, shape="rectangle", x=40, y=30, width=80, height=60, stroke_width=12)
    flat = cover(image)
    deckle("extrude", shape, **FRONT)
    assert np.abs(cover(image) - flat).sum() < 0.01 * flat.sum()


@pytest.mark.parametrize("region", ["selection", "path"])
@pytest.mark.parametrize("output", ["new-layer", "layer"])
def test_a_solid_of_a_part_lies_on_its_layer_and_shows_its_picture(region, output):
    image, layer = new_image(200, 140, (0.1, 0.1, 0.1, 1))
    picture = pixels(layer, ENCODED).copy()
    picture[40:100, 60:100, :3], picture[40:100, 100:140, :3] = (1, 0, 0), (0, 0, 1)
    put(layer, picture)
    if region == "path":
        add_path(image, [(60, 40), (140, 40), (140, 100), (60, 100)])
    else:
        select(image, 60, 40, 80, 60)
    before = visible(image)
    deckle("extrude", layer, region=region, output=output, depth=40, azimuth=25, elevation=0, side_color="#00ff00")
    after = visible(image)
    assert np.allclose(after[:25], before[:25], atol=1e-5) and np.allclose(after[..., 3], 1)
    assert [after[70, x, :3].argmax() for x in (70, 112, 138)] == [0, 2, 1]


@pytest.mark.parametrize("region", ["selection", "path"])
def test_a_solid_of_a_part_is_changed_after_a_scale_and_a_save(region, tmp_path):
    image, layer = new_image(100, 80, (0, 0, 0, 0))
    select(image, 20, 10, 40, 30)
    add_path(image, [(20, 10), (60, 10), (60, 40), (20, 40)])
    deckle("extrude", layer, region=region, **FRONT)
    select(image, 70, 60, 5, 5)
    image.scale(200, 160)
    save(image, tmp_path / "part.xcf")
    image = load(tmp_path / "part.xcf")
    deckle("edit", image.get_layers()[0])
    assert cover(image)[21:79, 41:119].min() == 1 and cover(image).sum() == pytest.approx(4800, rel=0.01)


def test_a_solid_follows_its_retyped_text_after_a_save(tmp_path):
    image, _ = new_image(300, 140)
    width = bounds(deckle("extrude", add_text(image, "Hi", 70, 10, 20)))[2]
    save(image, tmp_path / "title.xcf")
    again = load(tmp_path / "title.xcf")
    solid, text = again.get_layers()[:2]
    text.set_text("Higher")
    deckle("edit", solid)
    assert bounds(again.get_layers()[0])[2] > 2 * width and not text.get_visible()


def test_a_turntable_has_a_layer_for_each_frame():
    image, _ = new_image(200, 140)
    deckle("extrude", make_source("pixels", image), frames=4, depth=20, **FRONT)
    areas = sorted(round(alpha(layer).sum(), -2) for layer in image.get_layers()[:4])
    assert areas == [1200, 1200, 5400, 5400]


@pytest.mark.parametrize("values, message", [({}, "nothing to extrude"), ({"region": "selection"}, "[Ss]elect"),
                                             ({"region": "path"}, "path")])
def test_an_empty_source_gets_a_message(values, message):
    image, layer = new_image(60, 40, (0, 0, 0, 0))
    before = state(image)
    with pytest.raises(Refusal, match=message):
        deckle("extrude", layer, **values)
    assert state(image) == before


@pytest.mark.parametrize("job", ["extrude", "surface"])
@pytest.mark.parametrize("is_own", [True, False])
def test_the_surroundings_are_followed_or_kept(job, is_own, tmp_path):
    image, _ = new_image(200, 140)
    room = new_layer(image if is_own else new_image(9, 9)[0], (0, 0, 9, 9), (0, 1, 0, 1))
    label = new_layer(image, (30, 20, 90, 90), (1, 1, 1, 1))
    values = {"extrude": {}, "surface": {"model": "sphere", "shading": "texture", "texture": label}}[job]
    result = deckle(job, label, material="polished", surroundings=room, **values)
    red, green, _, _ = pixels(result).sum(axis=(0, 1))
    assert green > 3 * red
    save(image, tmp_path / "room.xcf")
    again = load(tmp_path / "room.xcf")
    if is_own:
        put(again.get_layers()[2], np.tile((1.0, 0, 0, 1), (9, 9, 1)))
    deckle("edit", again.get_layers()[0])
    red, green, _, _ = pixels(again.get_layers()[0]).sum(axis=(0, 1))
    assert red > 3 * green if is_own else green > 3 * red


def test_line_drawing_draws_a_layer_as_a_solid_and_follows_it():
    image, layer = new_image(300, 300)
    text = add_text(image, "O", 90)
    text.set_color(Gegl.Color.new("#ff0000"))
    drawing = deckle("line-drawing", layer, extrude=True, solid_layer=text, bevel=0, **FRONT)
    ink = alpha(drawing)[150] > 0.5
    assert np.count_nonzero(np.diff(ink)) == 8
    text.set_text("I")
    deckle("edit", drawing)
    assert np.count_nonzero(np.diff(alpha(drawing)[150] > 0.5)) == 4


def test_a_line_drawing_is_extruded_by_its_ink_and_not_by_its_centre_lines():
    image, layer = new_image(200, 200, (0, 0, 0, 0))
    drawing = deckle("line-drawing", layer, model="sphere", outline_width=2, output="new-layer")
    ink = cover(image).sum()
    deckle("extrude", drawing, depth=2, bevel=0, **FRONT)
    assert cover(image).sum() == pytest.approx(ink, rel=0.15)


@pytest.mark.parametrize("job, option, values", [("line-drawing", "solid_layer", {"extrude": True}),
                                                 ("surface", "texture", {"shading": "texture"}),
                                                 ("surface", "surroundings", {"material": "metal"})])
@pytest.mark.parametrize("is_direct", [True, False])
def test_a_result_cannot_be_made_from_itself(job, option, values, is_direct):
    image, layer = new_image(90, 90, (0, 0, 0, 0))
    result = deckle(job, layer, model="sphere", output="new-layer")
    chosen = result if is_direct else deckle("outline", result, hide_source=False, output="new-layer")
    before = state(image)
    with pytest.raises(Refusal, match="made from itself"):
        deckle(job, result, output="update", **values | {option: chosen})
    assert state(image) == before


def test_a_solid_does_not_turn_out_from_under_its_groups_mask():
    image, _ = new_image(160, 120, (0, 0, 0, 0))
    card = new_layer(image, (30, 20, 90, 60), (1, 0, 0, 1))
    mask_out(put_in_group(card), (60, 30, 20, 20))
    with pytest.raises(Refusal, match="mask"):
        deckle("extrude", card, azimuth=60)
