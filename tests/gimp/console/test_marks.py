"""Arrows, callouts and text in GIMP: fonts, names, paths and later changes."""

import numpy as np
import pytest
from studio import Gimp, Refusal, add_path, alpha, bounds, deckle, new_image, pixels, state, visible

NOTE = {"shape": "callout", "x": 40, "y": 20, "width": 150, "height": 60, "points": "30 140", "text": "Mind the gap",
        "fit_layer": True}


def test_text_is_drawn_in_the_chosen_font():
    _, layer = new_image(200, 150)
    inks = [pixels(deckle("shape", layer, **NOTE, fill_color="white", text_size=20, font=Gimp.Font.get_by_name(name)))
            for name in ("DejaVu Sans Book", "DejaVu Sans Bold", "DejaVu Serif Book")]
    regular, bold, serif = [(ink[..., 3] - ink[..., 0]).sum() for ink in inks]
    assert 200 < regular < bold / 1.4 and not np.array_equal(inks[0], inks[2])


@pytest.mark.parametrize("arguments, name", [(NOTE | {"frame_angle": 20}, "Mind the gap"),
                                             ({"shape": "arrow", "points": "20 20 90 30 150 120", "shadow": True},
                                              "Arrow"),
                                             ({"shape": "step", "text": "3"}, "Step 3")])
def test_a_mark_is_named_and_is_drawn_again_where_its_layer_has_gone(arguments, name):
    image, layer = new_image(200, 150)
    mark = deckle("shape", layer, **arguments | {"fit_layer": True})
    x, y, width, height = bounds(mark)
    before = pixels(mark)
    mark.set_offsets(x + 7, y - 5)
    assert mark.get_name() == name and bounds(deckle("edit", mark)) == (x + 7, y - 5, width, height)
    assert np.abs(pixels(mark) - before).max() < 0.01
    area = alpha(mark).sum()
    image.scale(400, 300)
    assert alpha(deckle("edit", mark)).sum() == pytest.approx(4 * area, rel=0.05)


def test_an_arrow_stays_with_its_tip_when_the_picture_closes_up():
    _, layer = new_image(200, 300, (1, 1, 1, 1))
    arrow = deckle("shape", layer, shape="arrow", points="20 60 100 210", fit_layer=True)
    y = bounds(arrow)[1]
    deckle("cut-out", layer, start=150, length=50, gap=0, all_layers=True)
    assert bounds(arrow)[1] == y - 50


@pytest.mark.parametrize("stroke_type", ["linear-gradient", "pattern"])
def test_a_stroke_takes_gimps_gradient_or_pattern(stroke_type):
    image, layer = new_image(100, 20)
    deckle("shape", layer, shape="line", points="0 10 100 10", stroke_width=20, stroke_type=stroke_type,
           gradient=Gimp.Gradient.get_by_name("Sunrise"), pattern=Gimp.Pattern.get_by_name("Pine"))
    assert visible(image)[..., 3].min() > 0.99 and visible(image)[..., 0].std() > 0.03


def test_a_shape_is_written_out_as_a_path():
    image, layer = new_image(200, 150)
    assert deckle("shape", layer, output="path", **NOTE) == layer and image.get_layers() == [layer]
    path, = image.get_paths()
    anchors = np.reshape(path.stroke_get_points(path.get_strokes()[0])[1], (-1, 6))[:, 2:4].tolist()
    assert len(anchors) == 7 and [30, 140] in anchors and [190, 20] in anchors


@pytest.mark.parametrize("arguments, message", [
    ({"shape": "arrow", "points": "1 2 3"}, "pairs"), ({"shape": "line", "points": "1 2"}, "four numbers"),
    ({"shape": "speech", "points": "1 2 3 4"}, "two numbers"), ({"shape": "arrow", "points": "5 5 five 9"}, "five"),
    (NOTE | {"text": "word " * 400}, "too long")])
def test_what_is_wrong_is_named(arguments, message):
    image, layer = new_image(200, 150)
    before = state(image)
    with pytest.raises(Refusal, match=message):
        deckle("shape", layer, **arguments)
    assert state(image) == before


def test_a_font_that_has_gone_is_named():
    _, layer = new_image(200, 150)
    note = deckle("shape", layer, **NOTE, font=Gimp.Font.get_by_name("DejaVu Serif Book"))
    text = bytes(note.get_parasite("deckle-result").get_data()).replace(b"DejaVu Serif Book", b"Lost Gothic")
    note.attach_parasite(Gimp.Parasite.new("deckle-result", 3, list(np.frombuffer(text, np.uint8))))
    with pytest.raises(Refusal, match="Lost Gothic"):
        deckle("edit", note)


def test_a_note_grows_to_hold_text_of_a_given_size():
    _, layer = new_image(600, 400)
    small, large = (deckle("shape", layer, **NOTE | {"y": 200, "points": "30 380"}, text_size=size)
                    for size in (12, 70))
    assert bounds(large)[3] > bounds(small)[3] + 20 and bounds(large)[2] > 2 * bounds(small)[2]


def test_a_highlight_multiplies_until_it_becomes_another_shape():
    image, layer = new_image(60, 40, (0.5, 0.25, 0, 1))
    mark = deckle("shape", layer, shape="highlight", fill_color="yellow", x=10, y=10, width=30, height=20)
    assert mark.get_mode() == Gimp.LayerMode.MULTIPLY and np.abs(visible(image) - pixels(layer)).max() < 1e-3
    deckle("shape", mark, shape="rectangle", fill_color="yellow", x=10, y=10, width=30, height=20, output="update")
    assert np.abs(visible(image)[20, 20] - (1, 1, 0, 1)).max() < 1e-3


def test_a_highlight_in_the_selected_layer_multiplies_too():
    _, layer = new_image(60, 40, (0.5, 0.25, 0.75, 1))
    before = pixels(layer)[20, 20]
    deckle("shape", layer, shape="highlight", fill_color="yellow", x=10, y=10, width=30, height=20, output="layer")
    assert np.abs(pixels(layer)[20, 20] - before * (1, 1, 0, 1)).max() < 1e-3


@pytest.mark.parametrize("combine, area, later",
                         [("unite", 2800, 3000), ("subtract", 1200, 1400), ("intersect", 400, 200)])
def test_combined_paths_follow_an_edited_path(combine, area, later):
    image, layer = new_image(100, 100)
    lower, upper = (add_path(image, [(at, at), (at + 40, at), (at + 40, at + 40), (at, at + 40)]) for at in (10, 30))
    image.set_selected_paths([upper, lower])
    shape = deckle("shape", layer, combine=combine)
    assert abs(alpha(shape).sum() - area) < 1 and alpha(shape)[15, 15] == (combine != "intersect")
    upper.stroke_translate(upper.get_strokes()[0], 10, 0)
    assert abs(alpha(deckle("edit", shape)).sum() - later) < 1


def test_a_layer_is_named_for_its_content_until_the_user_names_it():
    _, layer = new_image(200, 150, (1, 0, 0, 1))
    note = deckle("shape", layer, **NOTE)
    deckle("shape", note, **NOTE | {"text": "Mind the step", "output": "update"})
    assert note.get_name() == "Mind the step"
    note.set_name("Mine")
    deckle("shape", note, **NOTE | {"output": "update"})
    assert note.get_name() == "Mine" and deckle("tear", layer, output="new-layer").get_name() == "layer, torn"
