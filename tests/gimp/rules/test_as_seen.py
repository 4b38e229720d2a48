"""A job works on the layer as it is seen, and uncovers nothing that was hidden."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scenery import (BAND, BYTES, SECRET, add_filter, count_secret, count_secret_in_layers, exported, mask_out,
                     pixelize, put_in_group, reopened, screenshot_with_secret)
from studio import (ENCODED, Gimp, Refusal, add_path, add_text, alpha, bounds, deckle, messages_during, new_image,
                    new_layer, pixels, select, state, visible)

NEW = {"output": "new-layer"}
JOBS = {"cut-out": BAND, "tear": {"depth": 6}, "outline": {"width": 5}, "warp": {"bend": 20}}
CALLS = [("rip", {"depth": 6}), *((job, JOBS[job] | {"output": output}) for job in JOBS
                                  for output in ("new-layer", "layer")),
         *((job, JOBS[job] | {"output": "filter"}) for job in ("tear", "outline", "warp"))]
NAMES = [f"{job}-{arguments.get('output', 'group')}" for job, arguments in CALLS]


def assert_hidden(image):
    assert count_secret(visible(image, "R'aG'aB'aA float")) == 0
    assert count_secret(exported(image)) == count_secret(exported(reopened(image))) == 0


def test_the_secret_can_be_found():
    image, _ = screenshot_with_secret()
    assert count_secret(exported(image)) == SECRET[2] * SECRET[3] / 2


@pytest.mark.parametrize("job, arguments", CALLS, ids=NAMES)
def test_what_a_limited_filter_hides_stays_hidden(job, arguments):
    image, layer = screenshot_with_secret()
    pixelize(layer)
    result = deckle(job, layer, **arguments)
    assert_hidden(image)
    if arguments.get("output") != "layer":
        deckle("edit", result)
        assert_hidden(image)


@pytest.mark.parametrize("job, arguments", CALLS[:9], ids=NAMES[:9])
def test_what_a_mask_hides_stays_hidden(job, arguments):
    image, layer = screenshot_with_secret()
    mask_out(layer)
    deckle(job, layer, **arguments)
    assert_hidden(image)


@pytest.mark.parametrize("job, arguments", CALLS, ids=NAMES)
def test_a_limited_filter_on_another_layer_keeps_its_secret(job, arguments):
    image, layer = screenshot_with_secret()
    pixelize(layer)
    deckle(job, new_layer(image, (0, 0, 40, 240), (0.2, 0.5, 0.9, 1)), **arguments)
    assert_hidden(image)


@pytest.mark.parametrize("job, arguments", [("cut-out", BAND), ("cut-out", BAND | NEW), ("tear", NEW), ("tear", {}),
                                            ("shape", {"shape": "star", "x": -20, "width": 40, "fit_layer": True})])
def test_a_limited_filter_on_the_group_keeps_its_secret(job, arguments):
    image, layer = screenshot_with_secret()
    pixelize(put_in_group(layer))
    deckle(job, layer, **arguments)
    assert_hidden(image)


@pytest.mark.parametrize("hide", [pixelize, mask_out])
def test_a_layer_is_used_as_a_texture_and_cut_into_a_piece_as_it_is_seen(hide):
    for job, arguments in (("shape", {"shape": "rectangle", "fill_type": "layer"}),
                           ("surface", {"model": "plane", "shading": "texture", "elevation": 90})):
        image, layer = screenshot_with_secret()
        hide(layer)
        deckle(job, layer, texture=layer, **arguments)
        assert_hidden(image)
    select(image, 30, 120, 150, 110)
    deckle("tear", layer, output="filter", region="selection", cut_to_selection=True)
    assert_hidden(image)


def test_the_edge_as_a_mask_leaves_hidden_what_the_old_mask_hid():
    image, layer = screenshot_with_secret()
    mask_out(layer)
    deckle("tear", layer, output="mask")
    assert_hidden(image)
    assert exported(image)[0, 0, 3] == 0
    layer.set_apply_mask(False)
    with pytest.raises(Refusal, match="disabled mask"):
        deckle("tear", layer, output="mask")


def test_a_groups_mask_holds_although_a_members_filter_reaches_past_it():
    image, layer = screenshot_with_secret()
    group = put_in_group(layer)
    mask_out(group)
    with pytest.raises(Refusal, match="without that mask"):
        deckle("outline", layer, output="filter")
    add_filter(layer, "gegl:dropshadow")
    deckle("warp", put_in_group(group), **NEW)
    assert_hidden(image)


def test_filters_that_follow_the_move_stay_live():
    image, layer = screenshot_with_secret()
    other = new_layer(image, (20, 20, 50, 200), (0.2, 0.5, 0.9, 1))
    pixelize(layer, (20, 16, 48, 32))
    add_filter(other, "gegl:invert-linear")
    deckle("cut-out", layer, **BAND)
    deckle("warp", other)
    assert len(layer.get_filters()) == len(other.get_filters()) == 1


def test_a_locked_layer_whose_filter_would_slide_is_refused_by_name():
    image, layer = screenshot_with_secret()
    pixelize(layer)
    layer.set_lock_content(True)
    other = new_layer(image, (0, 0, 40, 240), (0.2, 0.5, 0.9, 1))
    before = state(image)
    with pytest.raises(Refusal, match="“screenshot”.*locked"):
        deckle("tear", other)
    assert state(image) == before


@pytest.mark.parametrize("on_group", [False, True])
@pytest.mark.parametrize("job, arguments", [("rip", {"gap": 0}), ("cut-out", NEW | {"start": 55, "length": 4}),
                                            ("warp", NEW | {"bend": 0})])
def test_a_stickers_outline_is_kept(job, arguments, on_group):
    image, _ = new_image(120, 120, precision=BYTES)
    layer = new_layer(image, (30, 30, 60, 60), (0, 0, 1, 1))
    deckle("outline", layer, output="filter", width=10, color="red")
    deckle(job, put_in_group(layer) if on_group else layer, **arguments | ({} if job == "warp" else {"depth": 3}))
    red = exported(image)[..., 0] > 0.9
    assert red.sum() > 0.8 * (80 ** 2 - 60 ** 2)


@pytest.mark.parametrize("job, arguments", [("rip", {}), ("cut-out", NEW), ("tear", NEW), ("outline", NEW),
                                            ("warp", NEW)])
def test_a_result_takes_over_the_opacity_and_the_mode(job, arguments):
    _, layer = screenshot_with_secret()
    layer.set_mode(Gimp.LayerMode.MULTIPLY)
    layer.set_blend_space(Gimp.LayerColorSpace.RGB_PERCEPTUAL)
    layer.set_opacity(30)
    result = deckle(job, layer, **arguments)
    assert (result.get_mode(), result.get_blend_space()) == (layer.get_mode(), layer.get_blend_space())
    assert result.get_opacity() == pytest.approx(30) and not layer.get_visible()


def test_a_group_that_blends_with_its_backdrop_is_refused():
    image, layer = screenshot_with_secret()
    layer.set_mode(Gimp.LayerMode.MULTIPLY)
    group = put_in_group(layer)
    group.set_mode(Gimp.LayerMode.PASS_THROUGH)
    with pytest.raises(Refusal, match="Pass through"):
        deckle("tear", group, **NEW)
    layer.set_mode(Gimp.LayerMode.NORMAL)
    assert deckle("tear", group, **NEW).get_mode() == Gimp.LayerMode.NORMAL


@pytest.mark.parametrize("output", ["layer", "new-layer"])
def test_a_selected_part_is_bent_and_the_rest_stays(output):
    def start():
        image, _ = new_image(300, 200, precision=BYTES)
        layer = new_layer(image, (0, 0, 300, 200))
        for box in (50, 100, 200, 20), (10, 180, 30, 10):
            select(image, *box)
            layer.edit_fill(Gimp.FillType.WHITE)
        select(image, 50, 100, 200, 20)
        return image, layer

    image, layer = start()
    result = deckle("warp", layer, preset="arch", output=output)
    alone, _ = new_image(300, 200, precision=BYTES)
    deckle("warp", new_layer(alone, (50, 100, 200, 20), (1, 1, 1, 1)), preset="arch")
    new_layer(alone, (10, 180, 30, 10), (1, 1, 1, 1))
    assert np.abs(exported(image) - exported(alone)).max() < 0.01
    if output == "new-layer":
        deckle("edit", result)
        assert np.abs(exported(image) - exported(alone)).max() < 0.01


@pytest.mark.parametrize("job", ["tear", "outline"])
def test_a_new_layer_keeps_what_lies_outside_the_selection(job):
    pictures = []
    for output in "layer", "new-layer":
        image, _ = new_image(120, 120, precision=BYTES)
        layer = new_layer(image, (20, 20, 80, 80), (0.2, 0.5, 0.9, 1))
        select(image, 0, 0, 60, 120)
        deckle(job, layer, output=output)
        pictures.append(exported(image))
    assert np.abs(pictures[0] - pictures[1]).max() < 0.005 and pictures[1][25:95, 65:100, 3].min() == 1


@pytest.mark.parametrize("component", [Gimp.ChannelType.GREEN, Gimp.ChannelType.ALPHA])
@pytest.mark.parametrize("job, arguments", [("shape", {"shape": "star"}),
                                            ("shape", {"shape": "star", "output": "layer"}),
                                            ("tear", {}), ("rip", {}), ("cut-out", NEW)])
def test_a_deselected_channel_makes_no_difference(job, arguments, component):
    expected, layer = screenshot_with_secret()
    deckle(job, layer, **arguments)
    image, layer = screenshot_with_secret()
    image.set_component_active(component, False)
    deckle(job, layer, **arguments)
    assert not image.get_component_active(component) and np.array_equal(exported(image), exported(expected))


def test_a_hidden_channel_and_a_shown_one_do_not_tint_the_result():
    image, layer = screenshot_with_secret()
    add_filter(layer, "gegl:invert-linear")
    expected = pixels(deckle("warp", image.duplicate().get_layers()[0], **NEW))
    image.set_component_visible(Gimp.ChannelType.GREEN, False)
    Gimp.Selection.save(image).set_visible(True)
    assert np.array_equal(pixels(deckle("warp", layer, **NEW)), expected)


@pytest.mark.parametrize("precision", [BYTES, Gimp.Precision.U16_LINEAR])
@pytest.mark.parametrize("arguments", [{}, {"output": "layer"}])
def test_a_grey_keeps_its_value_under_a_linear_profile(precision, arguments):
    image, layer = new_image(40, 40, precision=precision, base=Gimp.ImageBaseType.GRAY)
    image.set_color_profile(Gimp.ColorProfile.new_d65_gray_linear())
    result = deckle("shape", layer, shape="rectangle", fill_color="#808080", **arguments)
    assert pixels(result, ENCODED)[20, 20, 0] * 255 == pytest.approx(128, abs=1.5)
    for job, more in ("tear", NEW), ("rip", {"angle": 90, "gap": 0}):
        result = deckle(job, result, depth=3, shadow=False, **more)
        picture = visible(image, ENCODED)
        assert np.median(picture[picture[..., 3] == 1, 0]) * 255 == pytest.approx(128, abs=1.5)
        deckle("edit", result)


def test_a_pattern_that_no_file_could_hold_is_never_a_filter():
    file = Path(Gimp.directory()) / "patterns/vast.png"
    file.parent.mkdir(exist_ok=True)
    Image.new("RGB", (2048, 2048), "red").save(file)
    Gimp.patterns_refresh()
    file.unlink()
    image, layer = new_image(60, 60, (0, 0, 1, 1), BYTES)
    look = {"fill_type": "pattern", "pattern": Gimp.Pattern.get_by_name("vast.png")}
    with pytest.raises(Refusal, match="too large for GIMP to save"):
        deckle("outline", layer, output="filter", **look)
    assert layer.get_filters() == []


def test_a_tear_along_a_path_is_as_exact_in_pixels_as_in_a_mask():
    results = []
    for output in "layer", "mask":
        image, layer = new_image(120, 100, (1, 1, 1, 1))
        add_path(image, [(10.3, 8.6), (130, 31.2), (52.7, 93.1)])
        deckle("tear", layer, region="path", style="straight", line_width=0, shadow=False, output=output)
        results.append(visible(image)[..., 3])
    assert np.abs(results[0] - results[1]).max() < 1e-3 and 0.3 < results[0].mean() < 0.5


def test_a_low_resolution_gives_way_to_one_that_suits_the_picture():
    def tear(own, **arguments):
        image, layer = new_image(2560, 80, (0.2, 0.4, 0.6, 1), BYTES)
        image.set_resolution(own, own)
        return alpha(deckle("tear", layer, style="paper", **arguments)).tobytes()

    assert tear(72) == tear(300) == tear(72, resolution=300) != tear(72, resolution=72)
    assert tear(150) == tear(72, resolution=150) != tear(300)


def test_a_text_layer_stays_text_under_the_defaults():
    image, _ = new_image(120, 80, precision=BYTES)
    text = add_text(image, "Ok", 50, 0, 0)
    with messages_during() as messages:
        result = deckle("outline", text, **NEW)
    assert text.is_text_layer() and bounds(result)[0] >= 0 and messages == []


def test_a_tear_turns_with_gimps_rotate_tool():
    image, layer = new_image(200, 160, (0.2, 0.5, 0.8, 1), BYTES)
    result = deckle("tear", layer, shadow=False, grow_canvas=False, **NEW)
    torn = visible(image)[..., 3].sum()
    Gimp.context_set_transform_resize(Gimp.TransformResize.ADJUST)
    result.transform_rotate(np.radians(5), True, 0, 0)
    assert pixels(result)[..., 3].sum() == pytest.approx(torn, rel=0.01) and torn < 0.95 * 200 * 160


def assert_refused_for_its_cover(job, layer, **arguments):
    before = state(layer.get_image())
    with pytest.raises(Refusal, match="what they hide could show"):
        deckle(job, layer, **arguments)
    assert state(layer.get_image()) == before


@pytest.mark.parametrize("hide", [pixelize, mask_out])
@pytest.mark.parametrize("job, arguments", [("rip", {}), ("warp", NEW), ("warp", {"output": "layer"})])
def test_a_member_does_not_move_from_under_its_groups_cover(job, arguments, hide):
    _, layer = screenshot_with_secret()
    hide(put_in_group(layer))
    assert_refused_for_its_cover(job, layer, **arguments)


@pytest.mark.parametrize("operation", [None, "gegl:gaussian-blur", "gegl:dropshadow"])
def test_a_group_that_hides_nothing_of_a_member_lets_it_move(operation):
    image, layer = screenshot_with_secret()
    label = new_layer(image, (70, 60, 60, 40), (1, 0, 0, 1))
    group = put_in_group(label, layer)
    add_filter(group, operation) if operation else mask_out(group)
    assert deckle("warp", label, **NEW).get_parent() == group


@pytest.mark.parametrize("hide", [pixelize, mask_out])
def test_a_changed_warp_does_not_move_from_under_its_cover(hide):
    image, layer = screenshot_with_secret()
    result = deckle("warp", layer, bend=5, **NEW)
    hide(result, (40, 140, 90, 70))
    deckle("edit", result)
    assert count_secret(exported(image)) == 0
    assert_refused_for_its_cover("warp", result, bend=50, output="update")


@pytest.mark.parametrize("hide", [pixelize, mask_out])
@pytest.mark.parametrize("scale", [1, 2])
def test_a_warp_that_keeps_its_bounds_does_not_move_from_under_its_cover(hide, scale):
    image, layer = screenshot_with_secret()
    result = deckle("warp", layer, bend=0, **NEW)
    image.scale(scale * image.get_width(), scale * image.get_height())
    hide(result, tuple(scale * number for number in SECRET))
    deckle("edit", result)
    assert_refused_for_its_cover("warp", result, bend=0, rotation=180, output="update")


def test_a_covered_warp_can_be_shaded_anew():
    image, layer = screenshot_with_secret()
    result = deckle("warp", layer, preset="cylinder", shading=0, **NEW)
    mask_out(result, (40, 130, 90, 90))
    before = exported(image)
    deckle("warp", result, preset="cylinder", shading=80, output="update")
    assert count_secret(exported(image)) == 0 and np.abs(exported(image) - before).max() > 0.05


def test_another_selection_does_not_lift_what_a_warps_mask_hides():
    image, layer = screenshot_with_secret()
    select(image, 20, 20, 100, 60)
    result = deckle("warp", layer, bend=0, rotation=180, **NEW)
    mask_out(result)
    deckle("edit", result)
    select(image, 20, 140, 100, 90)
    assert_refused_for_its_cover("warp", result, bend=0, rotation=180, output="update")


def test_a_changed_path_does_not_hand_what_one_piece_hides_to_another():
    image, layer = screenshot_with_secret()
    path = add_path(image, [(-10, 60), (40, 200), (60, 100), (140, 100), (160, 200), (210, 60)], closed=False)
    group = deckle("rip", layer, path=path, gap=0, turn=0, depth=2, grow_canvas=False)
    for piece in group.get_children():
        if count_secret(pixels(piece, ENCODED)):
            mask_out(piece)
    deckle("edit", group)
    assert count_secret(exported(image)) == 0
    path.remove_stroke(path.get_strokes()[0])
    corners = [(-10, 60), (40, 200), (160, 200), (210, 60)]
    path.stroke_new_from_points(Gimp.PathStrokeType.BEZIER, [float(n) for point in corners for n in point * 3], False)
    assert_refused_for_its_cover("edit", group)


def test_edit_leaves_the_canvas_alone_once_a_result_has_been_moved_past_it():
    image, _ = new_image(200, 160, (1, 1, 1, 1), BYTES)
    result = deckle("outline", new_layer(image, (50, 50, 60, 40), (1, 0, 0, 1)), width=10, **NEW)
    result.set_offsets(-5, 40)
    before = exported(image)
    deckle("edit", result)
    assert np.array_equal(exported(image), before)


def test_a_group_with_a_shadow_stays_a_group_when_a_cut_moves_it():
    image, layer = screenshot_with_secret()
    group = put_in_group(new_layer(image, (70, 150, 60, 40), (1, 0, 0, 1)))
    add_filter(group, "gegl:dropshadow")
    before = exported(image)
    deckle("cut-out", layer, **BAND, **NEW)
    assert image.get_layers()[0] == group and len(group.get_filters()) == 1
    assert np.abs(exported(image)[100:] - before[141:]).max() < 0.01


def test_a_shape_across_a_cut_does_not_move_from_under_its_groups_mask():
    _, layer = screenshot_with_secret()
    shape = deckle("shape", layer, shape="rectangle", x=40, y=100, width=80, height=28, fit_layer=True)
    mask_out(put_in_group(shape, layer), bounds(shape))
    assert_refused_for_its_cover("cut-out", layer, **BAND)


def test_a_merged_group_keeps_its_hidden_members_and_leaves_no_original_behind():
    image, layer = screenshot_with_secret()
    result = deckle("tear", layer, grow_canvas=False, **NEW)
    draft = add_text(image, "draft", 20, 10, 10)
    draft.set_visible(False)
    pixelize(put_in_group(draft, result))
    with messages_during() as messages:
        deckle("outline", new_layer(image, (0, 0, 30, 30), (0, 0, 1, 1)), **NEW)
    assert len(messages) == 1 and "“group”" in messages[0] and "lose their hidden originals" in messages[0]
    assert draft in image.get_layers() and draft.is_text_layer() and not draft.get_visible()
    assert count_secret_in_layers(image) == 0
