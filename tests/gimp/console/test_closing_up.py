"""What Cut Out does to the rest of the image, and a tear to the one after it."""

import numpy as np
import pytest
from studio import Gimp, add_path, add_text, alpha, bounds, deckle, new_image, new_layer, pixels, put


def make_page(columns):
    def turn(*pair):
        return pair[::-1] if columns else pair

    image, ground = new_image(*turn(200, 300), (1, 1, 1, 1))
    shot = new_layer(image, (0, 0, *turn(200, 300)), (0.2, 0.4, 0.6, 1))
    notes = new_layer(image, (0, 0, *turn(200, 300)))
    marks = np.zeros((300, 200, 4))
    marks[40, 50] = marks[150, 50] = marks[260, 50] = 1
    put(notes, marks.swapaxes(0, 1) if columns else marks)
    notes.add_mask(notes.create_mask(Gimp.AddMaskType.ALPHA))
    text = add_text(image, "Hi", 30, *turn(20, 190))
    shape = deckle("shape", text, shape="ellipse", width=20, height=20, **dict(zip("xy", turn(100, 240))))
    path = add_path(image, [turn(10, 20), turn(90, 280)], closed=False)
    (image.add_vguide if columns else image.add_hguide)(290)
    return image, (ground, shot, notes, text, shape, path), turn


@pytest.mark.parametrize("columns", [False, True])
def test_all_layers_close_up_and_follow_an_edit(columns):
    image, (ground, shot, notes, text, shape, path), turn = make_page(columns)
    band = {"direction": "columns" if columns else "rows", "start": 100, "gap": 4, "all_layers": True}
    result = deckle("cut-out", shot, length=100, output="new-layer", hide_source=True, **band)
    for moved in 96, 116:
        assert bounds(notes) == bounds(ground) == (0, 0, image.get_width(), image.get_height())
        assert bounds(notes) == (0, 0, *turn(200, 300 - moved))
        for values in alpha(notes), pixels(notes.get_mask(), "Y float")[..., 0]:
            assert [turn(x, y) for y, x in np.argwhere(values > 0)] == [(50, 40), (50, 260 - moved)]
        assert text.is_text_layer() and bounds(text)[:2] == turn(20, 190 - moved)
        assert tuple(path.stroke_get_points(path.get_strokes()[0])[1][-2:]) == turn(90, 280 - moved)
        assert image.get_guide_position(image.find_next_guide(0)) == 290 - moved
        assert alpha(ground).min() == 1 and bounds(shot) == (0, 0, *turn(200, 300 - moved))
        deckle("cut-out", result, length=120, output="update", **band | {"start": 80})
    y, x = np.argwhere(alpha(deckle("edit", shape)) > 0).min(axis=0) + bounds(shape)[1::-1]
    assert turn(x, y) == (100, 240 - 116)


@pytest.mark.parametrize("region", ["selection", "ellipse"])
def test_the_other_piece_fits_after_the_canvas_has_grown(region):
    image, layer = new_image(200, 150, (0.2, 0.4, 0.6, 1))
    if region == "selection":
        image.select_polygon(Gimp.ChannelOps.REPLACE, [0, 0, 90, 0, 120, 150, 0, 150])
    look = {"region": region, "line_width": 0, "output": "new-layer"}
    first = deckle("tear", layer, **look)
    assert bounds(layer)[0] > 0
    second = deckle("tear", layer, keep="outside", shadow=False, **look)
    for piece in first, second:
        piece.resize_to_image_size()
    x, y = bounds(layer)[:2]
    blue = (pixels(first) + pixels(second))[y:y + 150, x:x + 200, 2]
    assert np.abs(blue / pixels(layer)[0, 0, 2] - 1).max() < 1e-4
