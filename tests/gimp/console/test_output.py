"""Where results go, and what is refused."""

import numpy as np
import pytest
from studio import (ENCODED, Gimp, Refusal, alpha, bounds, deckle, keep, new_image, new_layer, pixels,
                    script_fu, select, state, svg_file)

GREEN = (0.2, 0.6, 0.3, 1)


def test_a_shape_fits_the_selection_stroke_and_all():
    image, layer = new_image(60, 50)
    select(image, 10, 5, 30, 20)
    covered = alpha(deckle("shape", layer, shape="rectangle", stroke_width=4))
    assert covered[5:25, 10:40].min() == 1 and covered.sum() == 600


def test_drawing_into_an_offset_layer_uses_image_coordinates():
    image, _ = new_image(60, 50)
    layer = new_layer(image, (20, 10, 30, 30))
    assert deckle("shape", layer, shape="rectangle", x=22, y=13, width=4, height=5, output="layer") == layer
    assert bounds(layer) == (20, 10, 30, 30)
    assert alpha(layer)[3:8, 2:6].sum() == alpha(layer).sum() == 20


def test_an_svg_keeps_its_proportions_and_takes_a_place(tmp_path):
    _, layer = new_image(200, 200)
    file = svg_file(tmp_path, '<rect width="40" height="20"/>', (40, 20))
    assert bounds(deckle("svg", layer, file=file)) == (0, 0, 40, 20)
    assert bounds(deckle("svg", layer, file=file, height=50)) == (0, 0, 100, 50)
    placed = deckle("svg", layer, file=file, width=30, height=60, x=-5, y=7)
    assert bounds(placed) == (-5, 7, 30, 60) and alpha(placed).min() == 1


def test_script_fu_gets_the_layer_and_the_default_colour():
    image, layer = new_image(20, 20)
    script_fu(f'''(gimp-item-set-name (car (plug-in-deckle-shape #:image {image.get_id()}
                    #:drawables (vector {layer.get_id()}) #:shape "rectangle")) "mine")''')
    assert pixels(image.get_layer_by_name("mine"), ENCODED)[5, 5] == pytest.approx((0.2, 0.4, 0.8, 1), abs=1e-4)


def test_a_tear_changes_only_the_band_along_the_edge():
    image, layer = new_image(600, 400, GREEN, alpha=False)
    before = pixels(layer)
    deckle("tear", layer, grow_canvas=False)
    keep(image, "tear")
    x, y, _, _ = bounds(layer)
    after = pixels(layer)[-y:400 - y, -x:600 - x]
    assert np.array_equal(after[20:-20, 20:-20], before[20:-20, 20:-20])
    assert after[0, :, 3].mean() < 0.5


def test_the_teapot_is_solid_and_inside_the_image(data):
    image, layer = new_image(600, 500)
    covered = alpha(deckle("surface", layer, model="file", file=data / "teaset/teapot.bpt"))
    keep(image, "teapot")
    assert covered[230:330, 240:360].min() == 1
    assert covered[[0, -1]].max() == covered[:, [0, -1]].max() == 0


@pytest.mark.parametrize("job, arguments, advice", [
    ("shape", {}, "Draw one with the Paths tool"),
    ("shape", {"shape": "star", "fill": False}, "nothing to draw"),
    ("shape", {"shape": "star", "stroke_width": 1, "dashes": "4 x"}, "“x” is not"),
    ("svg", {}, "Choose a file"),
    ("surface", {"model": "file"}, "Choose a file"),
    ("tear", {"depth": 100}, "Reduce the depth"),
    ("tear", {"drawables": []}, "Select a layer"),
])
def test_a_refusal_says_what_to_do_and_changes_nothing(job, arguments, advice):
    image, layer = new_image(40, 40, GREEN, alpha=False)
    before = state(image)
    with pytest.raises(Refusal, match=advice):
        deckle(job, layer, **arguments)
    assert state(image) == before


@pytest.mark.parametrize("job, extra, text", [
    ("svg", {}, "<svg><g></svg>"),
    ("surface", {"model": "file"}, "1\n3 3\n0 0 zero\n"),
])
def test_a_broken_file_is_named(job, extra, text, tmp_path):
    _, layer = new_image(40, 40)
    (tmp_path / "broken").write_text(text)
    with pytest.raises(Refusal, match="“broken”"):
        deckle(job, layer, file=tmp_path / "broken", **extra)


def test_a_new_layer_goes_above_the_selected_one_in_its_group():
    image, _ = new_image(20, 20)
    group = Gimp.GroupLayer.new(image, "group")
    image.insert_layer(group, None, 0)
    lower = new_layer(image, (0, 0, 20, 20), parent=group)
    upper = new_layer(image, (0, 0, 20, 20), parent=group)
    star = deckle("shape", lower, shape="star")
    assert group.get_children() == [upper, star, lower]
