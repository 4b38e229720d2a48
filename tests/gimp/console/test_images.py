"""Every procedure on images as people have them: the expected result, or a message and no change."""

import numpy as np
import pytest
from studio import (ENCODED, Gimp, Refusal, add_text, bounds, deckle, new_image, new_layer, pixels, select, state,
                    svg_file, visible)

GREEN = (0.2, 0.6, 0.4, 1)
Base, Precision = Gimp.ImageBaseType, Gimp.Precision
DRAWINGS = {"shape": {"shape": "ellipse"}, "svg": {}, "surface": {"model": "sphere"}}
EFFECTS = {
    "tear": {"grow_canvas": False, "shadow": False},
    "cut-out": {"depth": 6, "shadow": False},
    "outline": {"position": "inside", "color": "#c63"},
    "warp": {"preset": "squeeze"},
}
ALTERING = set(EFFECTS)
EVERY = ALTERING | set(DRAWINGS)


def plain(precision=Precision.FLOAT_LINEAR, base=Base.RGB, alpha=True):
    return new_image(96, 96, GREEN, precision, base, alpha)


def changed(change, **options):
    def make():
        image, layer = plain(**options)
        return image, change(image, layer) or layer
    return make


def indexed(image, _):
    image.convert_indexed(Gimp.ConvertDitherType.NONE, Gimp.ConvertPaletteType.WEB, 0, False, False, "")


def wide_gamut(image, _):
    intent = Gimp.ColorRenderingIntent.RELATIVE_COLORIMETRIC
    image.convert_color_profile(Gimp.ColorProfile.new_rgb_adobe(), intent, True)


def offset(image, layer):
    image.resize(150, 130, 31, 17)


def masked(_, layer):
    layer.add_mask(layer.create_mask(Gimp.AddMaskType.WHITE))


def group_of(image, layer):
    group = Gimp.GroupLayer.new(image, "group")
    image.insert_layer(group, None, 0)
    image.reorder_item(layer, group, 0)
    return group


def lock(setter, target=lambda image, layer: layer):
    def change(image, layer):
        setter(target(image, layer), True)
    return change


def missed(image, layer):
    image.resize(300, 96, 0, 0)
    select(image, 200, 0, 50, 50)


# How to make the image, and the jobs that refuse it with the advice that they give.  All others give
# the picture that they give on a plain float image, within the tolerance.
KINDS = {
    "8-bit": (lambda: plain(Precision.U8_NON_LINEAR), {}, 0.01),
    "16-bit linear": (lambda: plain(Precision.U16_LINEAR), {}, 0.002),
    "half float": (lambda: plain(Precision.HALF_NON_LINEAR), {}, 0.005),
    "32-bit integer": (lambda: plain(Precision.U32_NON_LINEAR), {}, 0.002),
    "no alpha": (lambda: plain(Precision.U8_NON_LINEAR, alpha=False), {}, 0.01),
    "grey": (lambda: plain(Precision.U8_NON_LINEAR, Base.GRAY, False), {}, 0.01),
    "indexed": (changed(indexed, precision=Precision.U8_NON_LINEAR, alpha=False), {}, 0.3),
    "Adobe RGB": (changed(wide_gamut, precision=Precision.U16_NON_LINEAR), {}, 0.03),
    "masked": (changed(masked), {}, 0.002),
    "in a group": (changed(lambda image, layer: group_of(image, layer) and None), {}, 0.002),
    "position locked": (changed(lock(Gimp.Item.set_lock_position)), {"cut-out": "size", "warp": "size"}, 0.002),
    "a group": (changed(group_of), dict.fromkeys(EVERY, "layer group"), 0),
    "locked": (changed(lock(Gimp.Item.set_lock_content)), dict.fromkeys(EVERY, "Unlock"), 0),
    "in a locked group": (changed(lock(Gimp.Item.set_lock_content, group_of)), dict.fromkeys(EVERY, "Unlock"), 0),
    "alpha locked": (changed(lock(Gimp.Layer.set_lock_alpha)), dict.fromkeys(ALTERING, "alpha channel"), 0.002),
    "a selection that misses": (changed(missed), {**dict.fromkeys(EVERY, "misses"), "cut-out": "within"}, None),
    "offset": (changed(offset), {}, None),
    "text": (changed(lambda image, _: add_text(image, "MW", 60)), {}, None),
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    file = svg_file(tmp_path_factory.mktemp("svg"), '<circle cx="48" cy="48" r="40" fill="#c63"/>', (96, 96))

    def run_job(job, layer, **more):
        arguments = {**DRAWINGS, **EFFECTS}[job] | ({"file": file} if job == "svg" else {})
        return deckle(job, layer, **({"output": "layer"} | arguments | more))
    return run_job


@pytest.fixture(scope="module")
def expected(run):
    results = {}
    for job in EVERY:
        image, layer = plain()
        run(job, layer)
        results[job] = visible(image)
    return results


def assert_refused(run, job, image, layer, advice, **more):
    before = state(image)
    with pytest.raises(Refusal, match=advice):
        run(job, layer, **more)
    assert state(image) == before


@pytest.mark.parametrize("job", sorted(EVERY))
@pytest.mark.parametrize("kind", KINDS)
def test_each_job_on_each_kind_of_image(kind, job, run, expected):
    make, refusals, tolerance = KINDS[kind]
    image, layer = make()
    if job == "tear" and kind == "position locked":
        return assert_refused(run, job, image, layer, "size", shadow=True)
    if refusals.get(job):
        return assert_refused(run, job, image, layer, refusals[job])

    before = pixels(layer)
    assert run(job, layer) == layer
    assert not np.array_equal(pixels(layer), before) and np.isfinite(pixels(layer)).all()
    if tolerance:
        weights = np.array([[0.2225, 0.7169, 0.0606, 0], [0, 0, 0, 1]]).T if kind == "grey" else np.eye(4)
        difference = np.abs((visible(image) - expected[job]) @ weights)
        assert np.quantile(difference, 0.97 if kind in ("indexed", "Adobe RGB") else 1) <= tolerance


@pytest.mark.parametrize("job", sorted(EVERY))
def test_a_feathered_selection_mixes_old_and_new(job, run):
    image, layer = plain()
    select(image, 0, 30, 96, 30)
    Gimp.Selection.feather(image, 12)
    before, selected = pixels(layer), pixels(image.get_selection(), "Y float")[..., 0]
    run(job, layer)
    if job == "cut-out":
        assert 40 < image.get_height() < 70
        return
    x, y, _, _ = bounds(layer)
    change = np.abs(pixels(layer)[-y:96 - y, -x:96 - x] - before).max(axis=2)
    assert change.max() > 0.1 and (change <= selected + 1e-4).all()


@pytest.mark.parametrize("job", sorted(EVERY))
def test_several_selected_layers_or_none(job, run):
    image, layer = plain()
    other = new_layer(image, (0, 0, 96, 96), GREEN)
    for drawables, advice in (([other, layer], "just one"), ([], "Select a layer")):
        assert_refused(run, job, image, layer, advice, drawables=drawables)
        if job in DRAWINGS:
            assert pixels(run(job, layer, drawables=drawables, output="new-layer"))[48, 48, 3] == 1


@pytest.mark.parametrize("job", sorted(EVERY))
def test_an_empty_layer_and_a_single_pixel(job, run):
    image, layer = new_image(96, 96)
    if job == "outline":
        assert_refused(run, job, image, layer, "nothing to outline")
    else:
        assert pixels(run(job, layer))[bounds(layer)[3] // 4 + 3, 48, 3] == (job in DRAWINGS)

    image, layer = new_image(1, 1, GREEN)
    if job in ("tear", "cut-out"):
        assert_refused(run, job, image, layer, "depth|within the layer")
    else:
        assert pixels(run(job, layer))[..., 3].max() > 0.5


@pytest.mark.parametrize("kind", ["Adobe RGB", "grey", "indexed"])
def test_a_new_layer_has_the_colour_that_was_asked_for(kind, run):
    _, layer = KINDS[kind][0]()
    for job, arguments in (("shape", {"fill_color": "#c63"}), ("svg", {})):
        color = pixels(run(job, layer, output="new-layer", **arguments), ENCODED)[48, 48, :3]
        assert 255 * color == pytest.approx((133,) * 3 if kind == "grey" else (204, 102, 51), abs=1.5)
