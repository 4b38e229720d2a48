"""Results follow a change of their source, of the image's size, and of the way that it faces."""

from itertools import cycle

import numpy as np
import pytest
from scenery import reopened
from studio import (ENCODED, Gimp, Refusal, add_text, alpha, bounds, call, deckle, list_layers, messages_during,
                    new_image, new_layer, pixels, put, read_arguments, read_record, select, state, svg_file, visible,
                    write_record)

BYTES = Gimp.Precision.U8_NON_LINEAR
NEW = {"output": "new-layer"}
STILL = NEW | {"grow_canvas": False}


def redraw(image):
    call("plug-in-deckle-redraw", image=image, run_mode=Gimp.RunMode.NONINTERACTIVE)


def add_photo(image, box=(40, 30, 120, 80)):
    """Smooth, and unlike itself however it is turned."""
    layer = new_layer(image, box)
    y, x = np.mgrid[:box[3], :box[2]] / np.reshape(box[:1:-1], (2, 1, 1))
    put(layer, np.dstack([x, y * y, 0.5 + 0.4 * np.sin(5 * x + 2 * y), np.ones_like(x)]))
    return layer


def staged():
    image, ground = new_image(240, 180, precision=BYTES)
    return image, add_photo(image)


def difference(first, second):
    return np.abs(visible(first) - visible(second))


def test_redraw_all_is_sharp_after_a_scale_and_draws_sources_first():
    def build(factor):
        image, ground = new_image(200 * factor, 150 * factor, precision=BYTES)
        star = deckle("shape", ground, shape="star", fit_layer=True, x=40 * factor, y=30 * factor, width=90 * factor,
                      height=80 * factor)
        outlined = deckle("outline", star, width=5 * factor, color="red", **STILL)
        image.lower_item_to_bottom(outlined)
        return image
    image, large = build(1), build(2)
    image.scale(400, 300)
    assert difference(image, large).max() > 0.2
    selected = image.get_selected_layers()
    redraw(image)
    assert difference(image, large).max() < 0.03 and image.get_selected_layers() == selected


def test_a_painted_layer_is_left_alone_and_named():
    image, photo = staged()
    torn = deckle("tear", photo, **STILL)
    star = deckle("shape", torn, shape="star", fit_layer=True, x=150, y=100, width=60, height=60)
    torn.set_pixel(50, 40, Gimp.context_get_foreground())
    painted = pixels(torn)
    write_record(star, read_record(star).replace("shape=star", "shape=ellipse"))
    with messages_during() as messages:
        redraw(image)
    assert np.array_equal(pixels(torn), painted) and alpha(star).sum() == pytest.approx(np.pi * 900, rel=0.01)
    assert len(messages) == 1 and "“layer #1, torn”" in messages[0] and "painted on" in messages[0]


def test_edit_redraws_several_layers_and_no_other():
    image, ground = new_image(200, 100, precision=BYTES)
    discs = [deckle("shape", ground, shape="ellipse", fit_layer=True, x=x, y=20, width=40, height=40)
             for x in (10, 70, 130)]
    image.scale(400, 200)
    soft = [pixels(disc) for disc in discs]
    deckle("edit", discs[0], drawables=discs[:2])
    assert [np.array_equal(pixels(disc), before) for disc, before in zip(discs, soft)] == [False, False, True]


@pytest.mark.parametrize("moved", [False, True])
def test_changing_an_earlier_link_redraws_the_later_ones(moved):
    def build(width):
        image, photo = staged()
        outlined = deckle("outline", photo, width=width, **STILL)
        last = deckle("tear", deckle("warp", outlined, bend=20, **STILL), region="alpha", depth=4, resolution=300,
                      **STILL)
        return image, outlined, last
    image, outlined, last = build(3)
    wanted, _, other = build(9)
    for layer in (last, other) if moved else ():
        layer.transform_translate(20, 15)
    deckle("outline", outlined, width=9, grow_canvas=False, output="update")
    assert difference(image, wanted).max() < 0.01 and len(image.get_layers()) == 5


def test_a_moved_result_stays_in_place_when_its_text_changes():
    image, _ = new_image(300, 200, precision=BYTES)
    text = add_text(image, "Hello", 30, 20, 20)
    result = deckle("outline", text, **STILL)
    result.transform_translate(60, 90)
    corner = bounds(result)[:2]
    for words in "Hello there", "Hello you":
        text.set_text(words)
        deckle("edit", result)
        assert bounds(result)[:2] == corner and bounds(result)[2] > text.get_width()


def test_a_result_that_was_scaled_by_itself_keeps_its_size_through_two_edits():
    image, photo = staged()
    result = deckle("outline", photo, width=4, **STILL)
    result.scale(192, 132, False)
    sizes = [bounds(deckle("edit", result))[2:] for _ in range(2)]
    assert sizes[0] == sizes[1] and np.abs(np.subtract(sizes[0], (192, 132))).max() <= 2


def test_a_scaled_text_is_set_again_so_that_its_sticker_is_sharp():
    def build(factor):
        image, _ = new_image(200 * factor, 100 * factor, precision=BYTES)
        text = add_text(image, "Fresh", 40 * factor, 30 * factor, 20 * factor)
        return image, deckle("outline", text, width=4 * factor, color="white", **STILL)
    (image, result), (_, wanted) = build(1), build(3)
    image.scale(600, 300)
    redraw(image)
    text = image.get_layers()[1]
    assert text.is_text_layer() and text.get_text() == "Fresh" and text.get_font_size()[0] == pytest.approx(120, abs=1)
    soft = [((pixels(layer)[..., 0] > 0.1) & (pixels(layer)[..., 0] < 0.9)).sum() for layer in (result, wanted)]
    assert soft[0] < 1.15 * soft[1] and not text.get_visible()


def test_a_text_that_was_painted_on_stays_as_it_is():
    image, _ = new_image(200, 100, precision=BYTES)
    text = add_text(image, "Fresh", 40, 30, 20)
    select(image, 30, 20, 30, 30)
    text.edit_fill(Gimp.FillType.WHITE)
    Gimp.Selection.none(image)
    deckle("outline", text, **STILL)
    image.scale(400, 200)
    before = pixels(text)
    redraw(image)
    assert text.is_valid() and np.array_equal(pixels(text), before)


FILTERS = {"tear": {"depth": 10, "pitch": 16}, "outline": {"width": 6, "width_2": 3}, "warp": {"offset_x": 12}}


@pytest.mark.parametrize("jobs", [["tear"], ["outline"], ["warp"], ["tear", "outline"]])
@pytest.mark.parametrize("change", ["scale", "crop"])
def test_a_filter_follows_a_scale_and_not_a_crop(jobs, change):
    image, photo = staged()
    for job in jobs:
        deckle(job, photo, output="filter", grow_canvas=False, **FILTERS[job])
    image = reopened(image)
    photo = image.get_layers()[0]
    if change == "scale":
        image.scale(480, 360)
    else:
        photo.resize(60, 40, 0, 0)
    for _ in range(2):
        redraw(image)
        for job, made in zip(jobs, reversed(photo.get_filters())):
            assert {name: made.get_config().get_property(name.replace("_", "-")) for name in FILTERS[job]} == {
                name: pytest.approx(value * (2 if change == "scale" else 1), rel=0.03)
                for name, value in FILTERS[job].items()}


def test_a_pattern_in_an_outline_doubles():
    image, photo = staged()
    result = deckle("outline", photo, width=12, fill_type="pattern", **STILL)
    before = float(read_arguments(result)["texture-scale"])
    image.scale(480, 360)
    assert float(read_arguments(deckle("edit", result))["texture-scale"]) == 2 * before


@pytest.mark.parametrize("lines", ["", "40 40 100 75 160 60"])
def test_a_rip_that_is_scaled_unevenly_keeps_its_tears(lines):
    image, photo = staged()
    group = deckle("rip", photo, pieces=4, lines=lines, gap=0, depth=2, shadow=False, grow_canvas=False)
    image.scale(240, 450)

    def map_pieces():
        owners = np.zeros((450, 240), int)
        for number, piece in enumerate(group.get_children(), 1):
            x, y, width, height = bounds(piece)
            owners[y:y + height, x:x + width][alpha(piece) > 0.5] = number
        return owners
    before = map_pieces()
    deckle("edit", group)
    after = map_pieces()
    assert (before == after)[(before > 0) & (after > 0)].mean() > 0.97


TURNS = {
    "mirror": lambda image: image.flip(Gimp.OrientationType.HORIZONTAL),
    "upend": lambda image: image.flip(Gimp.OrientationType.VERTICAL),
    "right": lambda image: image.rotate(Gimp.RotationType.DEGREES90),
    "half": lambda image: image.rotate(Gimp.RotationType.DEGREES180),
    "left": lambda image: image.rotate(Gimp.RotationType.DEGREES270),
}
RESULTS = {
    "tear": NEW | {"shadow": True, "top": False, "cutting_line": True},
    "outline": NEW | {"shadow": True, "roughness": 40, "rotation": 7},
    "warp": NEW | {"preset": "flag", "relight": 50},
    "rip": {"pieces": 3, "turn": 5},
    "cut-out": NEW | {"start": 60, "length": 20, "depth": 4},
    "shape": {"shape": "callout", "text": "Note", "x": 20, "y": 30, "width": 90, "height": 40, "fit_layer": True},
    "lettering": {"text": "Follow", "center_x": 50, "center_y": 50, "radius": 30},
    "extrude": NEW | {"ground_shadow": True},
    "line-drawing": {"x": 10, "y": 20, "width": 90, "height": 70},
    "surface": {"x": 10, "y": 20, "width": 90, "height": 70},
}


@pytest.mark.parametrize("job, turns", [*zip(RESULTS, cycle(["right", "mirror", "left", "upend", "right", "half"])),
                                        ("tear", "mirror right"), ("shape", "upend right")])
def test_flips_and_quarter_turns_are_followed(job, turns):
    image, photo = staged()
    result = deckle(job, photo, **RESULTS[job])
    for turn in turns.split():
        TURNS[turn](image)
        wanted = image.duplicate()
        for _ in range(2):
            deckle("edit", result)
            assert difference(image, wanted).max() < 0.01
    assert len(image.get_paths()) == (job == "tear")


@pytest.mark.parametrize("job, turn", [("extrude", "right"), ("warp", "left"), ("outline", "half"),
                                       ("extrude", "mirror")])
def test_a_result_of_text_is_drawn_the_same_once_a_turn_has_made_that_pixels(job, turn):
    image, _ = new_image(300, 160, precision=BYTES)
    result = deckle(job, add_text(image, "Fresh", 70, 30, 30), **STILL)
    TURNS[turn](image)
    wanted = image.duplicate()
    deckle("edit", result)
    assert difference(image, wanted).max() < 0.02


@pytest.mark.parametrize("job, factor", [("outline", 0.6), ("rip", 2), ("extrude", 0.6)])
def test_a_scaled_result_of_text_is_not_taken_for_painted(job, factor):
    image, _ = new_image(600, 200, precision=BYTES)
    result = deckle(job, add_text(image, "WE GO", 100, 30, 40), **({"grow_canvas": False} if job == "rip" else STILL))
    image.scale(int(600 * factor), int(200 * factor))
    wanted = image.duplicate()
    deckle("edit", result)
    assert 0 < difference(image, wanted).mean() < 0.02


@pytest.mark.parametrize("turns", ["right", "left", "mirror right", "upend"])
def test_a_text_that_was_scaled_and_turned_is_set_again_in_its_place(turns):
    image, _ = new_image(200, 100, precision=BYTES)
    deckle("outline", add_text(image, "Fresh", 40, 30, 20), **STILL)
    image.scale(600, 300)
    for turn in turns.split():
        TURNS[turn](image)
    soft, place = alpha(image.get_layers()[1]), bounds(image.get_layers()[1])
    redraw(image)
    sharp = alpha(image.get_layers()[1])
    assert ((sharp > 0.1) & (sharp < 0.9)).sum() < 0.7 * ((soft > 0.1) & (soft < 0.9)).sum()
    assert np.abs(np.subtract(bounds(image.get_layers()[1]), place)).max() <= 6
    assert np.abs(np.mean(np.nonzero(sharp > 0.5), axis=1) - np.mean(np.nonzero(soft > 0.5), axis=1)).max() < 4


def test_a_turned_and_scaled_image_is_redrawn_and_a_change_acts_on_the_same_side():
    image, photo = staged()
    result = deckle("tear", photo, top=False, right=False, bottom=False, depth=12, **STILL)
    TURNS["right"](image)
    image.scale(360, 480)
    wanted = image.duplicate()
    deckle("edit", result)
    assert difference(image, wanted).mean() < 0.003 and float(read_arguments(result)["depth"]) == 24


def test_a_result_that_was_flipped_without_its_source_counts_as_changed():
    image, photo = staged()
    result = deckle("tear", photo, **STILL)
    result.transform_flip_simple(Gimp.OrientationType.VERTICAL, True, 0)
    before = state(image)
    with pytest.raises(Refusal, match="would discard"):
        deckle("edit", result)
    assert state(image) == before


def test_a_turned_cut_keeps_its_band():
    image, photo = staged()
    result = deckle("cut-out", photo, **RESULTS["cut-out"])
    TURNS["right"](image)
    with pytest.raises(Refusal, match="flipped or turned"):
        deckle("cut-out", result, **RESULTS["cut-out"] | {"length": 30, "output": "update"})


@pytest.mark.parametrize("job", ["tear", "outline"])
def test_a_pose_moves_the_very_pixels_and_turns_about_the_middle(job):
    image, photo = staged()
    plain, moved, turned = (deckle(job, photo, **STILL | pose)
                            for pose in ({}, {"offset_x": 17, "offset_y": -9}, {"rotation": 90}))
    assert np.array_equal(pixels(moved), pixels(plain)) and bounds(moved)[:2] == (bounds(plain)[0] + 17,
                                                                                  bounds(plain)[1] - 9)
    assert alpha(turned).sum() == pytest.approx(alpha(plain).sum(), rel=0.002)
    x, y, _, _ = bounds(turned)
    assert np.abs(pixels(turned, ENCODED)[70 + 30 - y, 100 - x] - pixels(photo, ENCODED)[39, 90]).max() < 0.02


def test_a_turned_results_shadow_keeps_its_direction():
    def find_shadow(rotation):
        image, _ = new_image(200, 200, precision=BYTES)
        disc = deckle("shape", image.get_layers()[0], shape="ellipse", x=60, y=60, width=80, height=80,
                      fill_color="white", fit_layer=True)
        deckle("outline", disc, color="white", shadow=True, shadow_offset=10, rotation=rotation, **STILL)
        picture = visible(image)
        return np.mean(np.nonzero((picture[..., 3] > 0.1) & (picture[..., 0] < 0.02)), axis=1)
    assert np.abs(find_shadow(140) - find_shadow(0)).max() < 2 and find_shadow(0).min() > 110


def test_a_pose_may_not_move_the_picture_from_under_a_mask():
    image, photo = staged()
    result = deckle("tear", photo, **STILL)
    select(image, 60, 50, 20, 20)
    Gimp.Selection.invert(image)
    result.add_mask(result.create_mask(Gimp.AddMaskType.SELECTION))
    Gimp.Selection.none(image)
    result.set_edit_mask(False)
    deckle("tear", result, output="update", depth=5, grow_canvas=False)
    with pytest.raises(Refusal, match="what they hide could show"):
        deckle("tear", result, output="update", offset_x=30, grow_canvas=False)


def measure_line(image, path):
    image.select_item(Gimp.ChannelOps.REPLACE, path)
    covered = pixels(image.get_selection(), "Y float")[..., 0]
    Gimp.Selection.none(image)
    return covered


@pytest.mark.parametrize("job, change", [("outline", {"width": 14, "rotation": 10}), ("tear", {"depth": 15})])
def test_a_cutting_line_is_renewed_with_its_picture(job, change):
    def assert_on_the_edge():
        assert len(image.get_paths()) == 1
        picture = visible(image)[..., 3]
        edge = np.abs(np.diff(picture, axis=0)).sum() + np.abs(np.diff(picture, axis=1)).sum()
        assert np.abs(measure_line(image, image.get_paths()[0]) - picture).sum() < 0.15 * edge
    image, photo = staged()
    deckle(job, photo, cutting_line=True, shadow=False, **NEW)
    image = reopened(image)
    result, path = image.get_layers()[0], image.get_paths()[0]
    assert_on_the_edge()
    deckle(job, result, cutting_line=True, shadow=False, output="update", **change)
    assert_on_the_edge()
    result.transform_translate(10, 20)
    image.scale(480, 360)
    redraw(image)
    assert_on_the_edge()
    assert image.get_paths() == [path]
    deckle(job, result, output="update")
    assert image.get_paths() == []


@pytest.mark.parametrize("claim", ["edited", "locked", "copied layer"])
def test_a_line_that_is_not_the_results_own_stays(claim):
    image, photo = staged()
    result = deckle("outline", photo, cutting_line=True, **STILL)
    path = image.get_paths()[0]
    if claim == "edited":
        _, points, closed = path.stroke_get_points(path.get_strokes()[0])
        path.remove_stroke(path.get_strokes()[0])
        path.stroke_new_from_points(Gimp.PathStrokeType.BEZIER, [points[0] + 2, *points[1:]], closed)
    elif claim == "locked":
        path.set_lock_content(True)
    else:
        result = result.copy()
        image.insert_layer(result, None, 0)
    before = path.stroke_get_points(path.get_strokes()[0])
    deckle("outline", result, width=20, cutting_line=True, output="update", grow_canvas=False)
    assert len(image.get_paths()) == 2 and path.stroke_get_points(path.get_strokes()[0]) == before


def test_a_cutting_line_is_ripped_along_only_if_it_is_chosen():
    image, photo = staged()
    result = deckle("outline", photo, cutting_line=True, **STILL)
    image.get_paths()[0].transform_scale(70, 50, 130, 90)
    groups = [deckle("rip", result, pieces=5, grow_canvas=False, **chosen)
              for chosen in ({}, {"path": image.get_paths()[0]})]
    assert [len(group.get_children()) for group in groups] == [5, 2]


def test_a_shape_along_a_cutting_line_follows_it():
    image, photo = staged()
    result = deckle("outline", photo, width=4, cutting_line=True, **STILL)
    dashes = deckle("shape", result, shape="path", path=image.get_paths()[0], fill=False, stroke_width=2,
                    fit_layer=True)
    width = bounds(dashes)[2]
    deckle("outline", result, width=14, cutting_line=True, output="update", grow_canvas=False)
    assert bounds(dashes)[2] == pytest.approx(width + 20, abs=1)


def test_a_tight_keyline_lies_inside_a_smooth_border():
    image, _ = new_image(260, 120, precision=BYTES)
    text = add_text(image, "U U", 70, 50, 20)
    look = STILL | {"width": 2, "color": "red", "width_2": 6}
    tight, both, smooth = (pixels(deckle("outline", text, **look | more))
                           for more in ({}, {"smoothing_2": 30}, {"smoothing": 30}))

    def count_red(picture):
        return (picture[..., 0] - picture[..., 1]).sum()
    assert count_red(both) == pytest.approx(count_red(tight), rel=0.01) and count_red(smooth) > 1.5 * count_red(tight)
    assert both[..., 3].sum() > 1.1 * tight[..., 3].sum()


def test_text_that_is_added_later_has_the_font_of_the_shape():
    image, ground = new_image(100, 60, precision=BYTES)
    box = deckle("shape", ground, shape="rectangle", font=Gimp.Font.get_by_name("DejaVu Serif Bold"))
    assert "font=DejaVu Serif Bold" in read_record(box)
    write_record(box, read_record(box).replace("DejaVu Serif Bold", "No Such Font"))
    deckle("edit", box)


def test_a_choice_from_a_newer_deckle_is_called_that():
    image, photo = staged()
    result = deckle("warp", photo, **NEW)
    write_record(result, read_record(result).replace("preset=arc", "preset=moebius-strip"))
    with pytest.raises(Refusal, match="newer Deckle"):
        deckle("edit", result)


def test_a_split_layer_keeps_to_the_group_of_its_name(tmp_path):
    sun, sky = '<g id="sun"><circle cx="20" cy="20" r="10"/></g>', '<g id="sky"><rect width="64" height="30"/></g>'
    image, ground = new_image(64, 64)
    deckle("svg", ground, file=svg_file(tmp_path, sun + '<g id="sea"><rect y="50" width="64" height="14"/></g>'),
           split_layers=True, fit_layer=True)
    layer = next(layer for layer in list_layers(image) if layer.get_name() == "sun")
    layer.set_name("renamed")
    svg_file(tmp_path, sky + sun)
    for _ in range(2):
        assert bounds(deckle("edit", layer)) == (10, 10, 20, 20)
