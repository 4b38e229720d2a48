"""A layer that Deckle made is drawn again from its stored settings, whatever has happened since."""

import random
import re

import numpy as np
import pytest
from studio import (ROOT, Gimp, Refusal, add_path, alpha, bounds, deckle, load, new_image, new_layer, pixels, put,
                    read_record, save, select, state, svg_file, visible, write_record)

BYTES = Gimp.Precision.U8_NON_LINEAR
BOX = {"x": 30, "y": 20, "width": 120, "height": 100}
# The job, its arguments, and a change to them.
RESULTS = [
    ("shape", {"shape": "star", "stroke_width": 4, "fit_layer": True, **BOX}, {"corners": 7}),
    ("shape", {"shape": "ellipse", "fill_type": "linear-gradient", "frame_angle": 20, **BOX},
     {"fill_type": "radial-gradient"}),
    ("svg", {"file": ROOT / "examples/mug.svg", "fit_layer": True, "frame_angle": 9, **BOX},
     {"frame_angle": 30}),
    ("lettering", {"text": "HI", "layout": "shape", "shape": "arch", "text_bold": True, "fit_layer": True, **BOX},
     {"text": "HO"}),
    ("line-drawing", {"model": "mug", "coloring": "flat", "fit_layer": True, **BOX}, {"azimuth": 70, "roughness": 40}),
    ("surface", {"model": "vase", "fit_layer": True, **BOX}, {"azimuth": 70, "elevation": 50}),
    ("extrude", {"depth": 12}, {"azimuth": -20, "profile": "chisel"}),
    ("tear", {"depth": 8}, {"seed": 9}),
    ("outline", {"width": 6}, {"width": 11}),
    ("warp", {"preset": "flag"}, {"preset": "custom", "net": "corners 0 0 1.2 .2 1 .9 0 1"}),
    ("cut-out", {"start": 40, "length": 30, "depth": 5}, {"gap": 20}),
]
NAMES = [f"{row[0]}-{number}" for number, row in enumerate(RESULTS)]


def make(job, arguments, precision=BYTES):
    image, _ = new_image(240, 180, precision=precision)
    source = new_layer(image, (40, 30, 140, 110), (0.8, 0.5, 0.2, 1))
    return image, deckle(job, source, output="new-layer", **arguments)


def look(layer):
    return bounds(layer), pixels(layer).tobytes()


def on_canvas(layer):
    """The layer's alpha, in a field that starts 200 pixels before the canvas."""
    x, y, width, height = bounds(layer)
    field = np.zeros((1000, 1200))
    field[200 + y:200 + y + height, 200 + x:200 + x + width] = alpha(layer)
    return field


def count_soft(layer):
    return ((alpha(layer) > 0.05) & (alpha(layer) < 0.95)).sum()


@pytest.mark.parametrize("job, arguments, change", RESULTS, ids=NAMES)
def test_an_update_gives_what_a_first_call_would(job, arguments, change):
    _, expected = make(job, arguments | change)
    image, layer = make(job, arguments)
    layer.set_name("mine")
    layer.set_opacity(50)
    assert look(layer) != look(expected)
    assert deckle(job, layer, output="update", **arguments | change) == layer
    assert look(layer) == look(expected)
    assert len(image.get_layers()) == 3 and (layer.get_name(), layer.get_opacity()) == ("mine", 50)
    assert (image.get_width(), image.get_height()) == state(expected.get_image())[:2]


@pytest.mark.parametrize("job, arguments, change", RESULTS, ids=NAMES)
def test_a_result_is_redrawn_after_saving_duplicating_and_moving(job, arguments, change, tmp_path):
    image, layer = make(job, arguments)
    save(image, tmp_path / "saved.xcf")
    image = load(tmp_path / "saved.xcf").duplicate()
    copy = image.get_layers()[0].copy()
    image.insert_layer(copy, None, 0)
    x, y, width, height = bounds(layer)
    copy.set_offsets(x + 13, y - 7)
    deckle("edit", copy)
    assert np.abs(on_canvas(copy) - np.roll(on_canvas(layer), (-7, 13), (0, 1))).max() < 0.01


@pytest.mark.parametrize("job, arguments, change", RESULTS, ids=NAMES)
def test_a_scaled_result_is_redrawn_crisply_in_its_place(job, arguments, change):
    image, layer = make(job, arguments)
    image.scale(3 * image.get_width(), 3 * image.get_height())
    blurred, soft = on_canvas(layer), count_soft(layer)
    deckle("edit", layer)
    assert np.abs(on_canvas(layer) - blurred).sum() < 0.04 * blurred.sum()
    assert count_soft(layer) < soft
    once = look(layer)
    deckle("edit", layer)
    assert look(layer) == once


def test_a_scaled_shape_is_the_shape_of_that_size():
    image, layer = make(*RESULTS[0][:2])
    image.scale(480, 360)
    deckle("edit", layer)
    _, large = new_image(480, 360, precision=BYTES)
    doubled = {name: 2 * value for name, value in BOX.items()} | {"stroke_width": 8}
    assert look(layer) == look(deckle("shape", large, **RESULTS[0][1] | doubled))


def test_a_layer_that_was_only_resized_or_converted_can_be_redrawn():
    image, layer = make(*RESULTS[0][:2])
    before = look(layer)
    layer.resize_to_image_size()
    deckle("edit", layer)
    assert look(layer) == before
    image.convert_precision(Gimp.Precision.FLOAT_LINEAR)
    deckle("edit", layer)
    assert bounds(layer) == before[0]


def test_a_shape_follows_its_own_path():
    image, base = new_image(100, 100)
    path = add_path(image, [(10, 10), (50, 10), (50, 50), (10, 50)])
    layer = deckle("shape", base, shape="path", path=path, fit_layer=True)
    image.set_selected_paths([add_path(image, [(0, 0), (9, 0), (9, 9)])])
    path.stroke_scale(path.get_strokes()[0], 1.5, 1)
    deckle("edit", layer)
    assert bounds(layer) == (15, 10, 60, 40) and alpha(layer).sum() == pytest.approx(2400)
    image.remove_path(path)
    with pytest.raises(Refusal, match="path that this result used is no longer"):
        deckle("edit", layer)


def test_an_svg_follows_its_file(tmp_path):
    file = svg_file(tmp_path, '<rect width="10" height="10"/>')
    _, layer = make("svg", {"file": file})
    svg_file(tmp_path, '<rect width="30" height="10"/>')
    assert alpha(deckle("edit", layer)).sum() == 300
    file.unlink()
    assert alpha(deckle("edit", layer)).sum() == 300


def test_a_derived_layer_follows_its_source_and_needs_it():
    image, layer = make("outline", {"width": 6})
    source = image.get_layers()[1]
    put(source, np.broadcast_to(np.float32((0, 1, 0, 1)), (110, 140, 4)))
    assert tuple(pixels(deckle("edit", layer))[50, 50]) == (0, 1, 0, 1)
    image.remove_layer(source)
    with pytest.raises(Refusal, match="no longer in the image"):
        deckle("edit", layer)


def test_the_selection_of_that_time_still_counts_and_the_present_one_does_not():
    image, base = new_image(100, 100, (1, 1, 1, 1), BYTES)
    image.select_ellipse(Gimp.ChannelOps.REPLACE, 10, 10, 70, 60)
    layer = deckle("tear", base, region="selection", output="new-layer")
    before = look(layer)
    select(image, 0, 0, 20, 20)
    assert look(deckle("edit", layer)) == before
    assert Gimp.Selection.bounds(image)[2:] == (0, 0, 20, 20)


@pytest.mark.parametrize("harm", ["dot", "paint-and-scale"])
def test_a_script_may_not_discard_painting(harm):
    image, layer = make(*RESULTS[0][:2])
    select(image, 85, 65, *((1, 1) if harm == "dot" else (12, 12)))
    layer.edit_fill(Gimp.FillType.WHITE)
    Gimp.Selection.none(image)
    if harm == "paint-and-scale":
        image.scale(480, 360)
    before = state(image)
    for job, arguments in ("edit", {}), ("shape", {"output": "update"}):
        with pytest.raises(Refusal, match="painted on"):
            deckle(job, layer, **arguments)
    assert state(image) == before


def test_there_must_be_something_to_edit():
    _, layer = make(*RESULTS[0][:2])
    with pytest.raises(Refusal, match="nothing"):
        deckle("edit", layer.get_image().get_layers()[1])
    with pytest.raises(Refusal, match="no result of this job"):
        deckle("tear", layer, output="update")


@pytest.mark.parametrize("old, new, message", [
    ("version=2", "version=3", "newer"), ("plug-in-deckle-shape", "plug-in-deckle-what", "newer|damaged"),
    ("corners=5", "corners=-3", "damaged"), ("[Arguments]", "", "damaged"), ("thumbnail=", "thumbnail=A", "damaged"),
])
def test_settings_that_cannot_be_read_change_nothing(old, new, message):
    image, layer = make(*RESULTS[0][:2])
    assert old in read_record(layer)
    write_record(layer, read_record(layer).replace(old, new))
    before = state(image)
    with pytest.raises(Refusal, match=message):
        deckle("edit", layer)
    assert state(image) == before


@pytest.mark.parametrize("job, arguments, change", RESULTS[::3], ids=NAMES[::3])
def test_wrong_numbers_in_the_boxes_are_drawn_or_refused(job, arguments, change):
    chance = random.Random(1)
    for _ in range(8):
        image, layer = make(job, arguments)
        text = read_record(layer)
        number = chance.choice(list(re.finditer(r"-?\d+(?=;)", text)))
        write_record(layer, text[:number.start()] + chance.choice(["0", "1", "-900", "2000000"]) + text[number.end():])
        before = state(image)
        try:
            deckle("edit", layer)
        except Refusal as refusal:
            assert "crash" not in str(refusal) and "no return values" not in str(refusal) and state(image) == before


def test_updating_a_filter_keeps_its_place_and_blending():
    def build(width):
        image, _ = new_image(120, 120)
        layer = new_layer(image, (30, 30, 60, 60), (1, 0, 0, 1))
        deckle("outline", layer, output="filter", width=width)
        layer.append_filter(Gimp.DrawableFilter.new(layer, "gegl:invert-linear", "Invert"))
        return image, layer

    image, layer = build(3)
    names = [item.get_name() for item in layer.get_filters()]
    deckle("outline", layer, output="update", width=12)
    assert [item.get_name() for item in layer.get_filters()] == names
    assert np.abs(visible(image) - visible(build(12)[0])).max() < 1e-5


def test_a_filter_follows_its_edited_path():
    image, layer = new_image(200, 200, (1, 1, 1, 1))
    path = add_path(image, [(20, 20), (90, 20), (90, 90), (20, 90)])
    deckle("tear", layer, output="filter", region="path", path=path)
    path.stroke_translate(path.get_strokes()[0], 70, 70)
    deckle("edit", layer)
    assert visible(image)[125, 125, 3] == 1 and visible(image)[55, 55, 3] == 0


@pytest.mark.parametrize("job, arguments", [("rip", {"turn": 3}), ("warp", {"output": "new-layer"})])
@pytest.mark.parametrize("precision, base", [(Gimp.Precision.U16_NON_LINEAR, Gimp.ImageBaseType.RGB),
                                             (Gimp.Precision.FLOAT_LINEAR, Gimp.ImageBaseType.RGB),
                                             (Gimp.Precision.U8_NON_LINEAR, Gimp.ImageBaseType.GRAY)])
def test_a_changed_source_is_followed_without_a_question_in_any_format(job, arguments, precision, base):
    image, layer = new_image(120, 90, (0.2, 0.2, 0.2, 1), precision, base)
    result = deckle(job, layer, **arguments)
    for value in 0.5, 0.9:
        put(layer, np.full((90, 120, 4), (value, value, value, 1)))
        deckle("edit", result)
        seen = visible(image, "R'G'B'A float")
        assert np.median(seen[seen[..., 3] == 1, 0]) == pytest.approx(value, abs=0.02)
