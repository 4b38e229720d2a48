"""Lettering and Warp along the image's paths, and warped text layers."""

import numpy as np
import pytest
from studio import (ENCODED, Refusal, add_path, add_text, alpha, bounds, deckle, load, new_image, new_layer,
                    pixels, put, save, select, state, visible)

UPPER, LOWER = [(20, 40), (150, 20), (280, 60)], [(20, 130), (280, 170)]


def find_ink(layer):
    y, x = np.nonzero(alpha(layer) > 0.5)
    return x + bounds(layer)[0], y + bounds(layer)[1]


def get_extent(layer):
    x, y = find_ink(layer)
    return np.array([x.min(), y.min(), x.max() + 1, y.max() + 1])


def move(path, x, y):
    for stroke in path.get_strokes():
        path.stroke_translate(stroke, x, y)


def make(job, image, **values):
    """Lettering, or a warp of an opaque layer."""
    if job == "lettering":
        return deckle(job, image.get_layers()[-1], text="HIH", layout=values.pop("layout"), **values)
    return deckle(job, new_layer(image, (100, 80, 60, 20), (1, 0, 0, 1)), preset=values.pop("layout"),
                  output="new-layer", **values)


@pytest.mark.parametrize("job", ["lettering", "warp"])
def test_a_result_follows_its_own_two_paths_after_a_save(job, tmp_path):
    image, _ = new_image(300, 240)
    first, second = add_path(image, UPPER, closed=False), add_path(image, LOWER, closed=False)
    add_path(image, [(0, 0), (9, 9)], closed=False)
    before = get_extent(make(job, image, layout="between", path=first, path_2=second))
    assert np.abs(before - (20, 20, 280, 170)).max() <= 2
    save(image, tmp_path / "between.xcf")
    again = load(tmp_path / "between.xcf")
    move(again.get_paths()[1], 0, 40)
    deckle("edit", again.get_layers()[0])
    assert np.abs(get_extent(again.get_layers()[0]) - (20, 20, 280, 210)).max() <= 2


@pytest.mark.parametrize("job, values", [("lettering", {"layout": "path"}), ("warp", {"layout": "path"}),
                                         ("lettering", {"layout": "path", "points": "20 100 150 70 280 100"}),
                                         ("lettering", {"layout": "circle", "offset": 30})])
def test_a_moved_and_scaled_result_is_redrawn_where_it_lies(job, values):
    image, _ = new_image(300, 240)
    add_path(image, [(30, 100), (270, 100)], closed=False)
    layer = make(job, image, **values)
    first = get_extent(layer)
    layer.set_offsets(bounds(layer)[0] + 10, bounds(layer)[1] + 20)
    deckle("edit", layer)
    assert np.abs(get_extent(layer) - first - (10, 20, 10, 20)).max() <= 1
    image.scale(600, 480)
    deckle("edit", layer)
    assert np.abs(get_extent(layer) - 2 * (first + (10, 20, 10, 20))).max() <= 3


@pytest.mark.parametrize("job", ["lettering", "warp"])
@pytest.mark.parametrize("layout, points, message", [("between", UPPER, "second curve"), ("path", None, "no path"),
                                                     ("path", [(5, 5), (5, 5)], "no length")])
def test_a_missing_curve_gets_a_message(job, layout, points, message):
    image, layer = new_image(300, 240, (1, 0, 0, 1))
    if points:
        add_path(image, points, closed=False)
    before = state(image)
    with pytest.raises(Refusal, match=message):
        deckle(job, layer, **{"text": "Hi", "layout": layout} if job == "lettering" else {"preset": layout})
    assert state(image) == before


def test_a_circle_fits_the_selection_which_cuts_no_letter():
    image, layer = new_image(400, 300)
    whole = alpha(deckle("lettering", layer, text="TOP", text_2="BOTTOM", center_x=140, center_y=150, radius=68))
    select(image, 40, 50, 200, 200)
    assert np.allclose(alpha(deckle("lettering", layer, text="TOP", text_2="BOTTOM")), whole, atol=1e-3)
    select(image, 0, 0, 20, 20)
    assert np.allclose(alpha(deckle("lettering", layer, text="TOP", text_2="BOTTOM", center_x=140, center_y=150,
                                    radius=68)), whole, atol=1e-3)


def test_the_letters_leave_as_a_path():
    image, layer = new_image(300, 300)
    deckle("lettering", layer, text="OI", output="path")
    assert len(image.get_layers()) == 1 and len(image.get_paths()[0].get_strokes()) == 3


def test_a_ribbon_as_a_filter_is_the_layers_picture_and_outlives_its_path():
    pictures = []
    for output in "new-layer", "filter":
        image, _ = new_image(300, 240)
        layer = new_layer(image, (100, 80, 40, 20))
        put(layer, np.dstack([np.indices((20, 40))[1] / 40] * 3 + [np.ones((20, 40))]))
        path = add_path(image, UPPER, closed=False)
        deckle("warp", layer, preset="path", repeat=True, output=output)
        pictures.append(visible(image))
    image.remove_path(path)
    deckle("edit", layer)
    assert pictures[0][..., 3].sum() > 5000
    assert np.allclose(pictures[0], pictures[1], atol=0.01) and np.allclose(visible(image), pictures[1], atol=1e-4)


def test_a_shape_can_be_fitted_to_the_content():
    results = []
    for margin in 1, 70:
        image, _ = new_image(300, 240)
        layer = new_layer(image, (100 - margin, 100 - margin, 100 + 2 * margin, 30 + 2 * margin))
        put(layer, np.pad(np.ones((30, 100, 4)), ((margin, margin), (margin, margin), (0, 0))))
        deckle("warp", layer, preset="bulge", fit_content=True, output="new-layer")
        results.append(visible(image))
    assert np.allclose(*results, atol=1e-4)


def count_soft(layer):
    return np.count_nonzero(np.abs(alpha(layer) - 0.5) < 0.45) / np.count_nonzero(alpha(layer) > 0.5)


@pytest.mark.parametrize("values", [{}, {"shading": 60}, {"preset": "cylinder", "bend": 100, "wrap_angle": 220}])
def test_a_text_layer_stays_sharp_and_keeps_its_colors(values):
    image, _ = new_image(900, 400)
    text = add_text(image, "", 14, 420, 190)
    text.set_markup('Sh<span foreground="#ff0000">arp</span>')
    plain = new_layer(image, bounds(text))
    put(plain, pixels(text, ENCODED))
    sharp, soft = (deckle("warp", layer, scale=1500, output="new-layer", **values) for layer in (text, plain))
    assert count_soft(sharp) < 0.12 < 0.5 < count_soft(soft)
    assert abs(alpha(sharp).sum() / alpha(soft).sum() - 1) < 0.15
    solid = pixels(sharp, ENCODED)[alpha(sharp) == 1]
    assert (solid[:, 0] > 0.5).any() and (solid[:, 0] == 0).any() and not solid[:, 1:3].any()


def test_a_text_layer_that_its_outlines_do_not_show_keeps_its_pixels():
    image, _ = new_image(600, 300)
    text = add_text(image, "", 30, 220, 130)
    text.set_markup('<span background="#00ff00">Marked</span>')
    result = deckle("warp", text, scale=300, output="new-layer")
    assert (pixels(result, ENCODED)[..., 1] * alpha(result)).sum() > 10000
