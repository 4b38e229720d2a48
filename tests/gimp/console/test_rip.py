"""Ripping a layer into a group of pieces, and coming back to it."""

import numpy as np
import pytest
from studio import (Gimp, Refusal, add_path, alpha, bounds, deckle, load, new_image, picture, pixels, put, save, select,
                    state, visible)

PLAIN = {"gap": 0, "line_width": 0, "shadow": False}


def photo(width=200, height=150):
    y, x = np.mgrid[:height, :width]
    return picture(np.dstack([x / width, y / height, 0 * x + 0.5, np.where(x < 20, 0.5, 1)]))


def add_up(group):
    image = group.get_image()
    total = np.zeros((image.get_height(), image.get_width(), 4))
    for piece in group.get_children():
        x, y, width, height = bounds(piece)
        total[y:y + height, x:x + width] += pixels(piece)
    return total


def test_the_pieces_are_a_group_of_small_layers_that_add_up_to_the_hidden_source():
    image, layer = photo()
    group = deckle("rip", layer, pieces=9, **PLAIN)
    assert image.get_layers() == [group, layer] and not layer.get_visible() and len(group.get_children()) == 9
    assert max(piece.get_width() * piece.get_height() for piece in group.get_children()) < 200 * 150 / 3
    assert np.abs(add_up(group) - pixels(layer)).max() < 1e-4


def test_lines_and_selected_paths_decide_the_pieces():
    image, layer = photo()
    assert len(deckle("rip", layer, lines="90 40 100 70; 20,60 150,50", pieces=9).get_children()) == 4
    assert len(deckle("rip", layer, lines="90 40 100 70\r\n20 60 150 50\n").get_children()) == 4
    hole = add_path(image, [(60, 40), (140, 40), (140, 110), (60, 110)])
    image.set_selected_paths([hole, add_path(image, [(30, 10), (32, 60)], closed=False)])
    assert len(deckle("rip", layer).get_children()) == 3
    assert len(deckle("rip", layer, path=hole).get_children()) == 2
    assert len(deckle("rip", layer, use_paths=False, pieces=5).get_children()) == 5


def test_a_mask_counts_and_the_canvas_can_grow():
    image, layer = photo()
    select(image, 0, 0, 100, 150)
    layer.add_mask(layer.create_mask(Gimp.AddMaskType.SELECTION))
    expected = visible(image)
    assert np.abs(add_up(deckle("rip", layer, pieces=4, **PLAIN)) - expected).max() < 1e-4
    image, layer = photo()
    group = deckle("rip", layer, gap=30, turn=10, grow_canvas=True)
    assert bounds(group) == (0, 0, image.get_width(), image.get_height()) and image.get_width() > 230


@pytest.mark.parametrize("arguments, message", [({"lines": "300 300 400 400"}, "misses the layer"),
                                                ({"lines": "1 2 3"}, "in pairs"), ({"lines": "1 2 x 4"}, "“x”")])
def test_a_wrong_line_changes_nothing(arguments, message):
    image, layer = photo()
    before = state(image)
    with pytest.raises(Refusal, match=message):
        deckle("rip", layer, **arguments)
    assert state(image) == before


def test_a_reopened_rip_follows_its_source_and_keeps_its_pieces_where_they_were_put(tmp_path):
    image, layer = photo()
    pieces = deckle("rip", layer, pieces=4, turn=5, style="paper", paper_kind="kraft", grow_canvas=True).get_children()
    pieces[0].set_offsets(5, 7)
    image.remove_layer(pieces[1])
    save(image, tmp_path / "rip.xcf")
    image = load(tmp_path / "rip.xcf")
    group, layer = image.get_layers()
    pieces = group.get_children()
    before = [(bounds(piece), alpha(piece)) for piece in pieces]
    put(layer, pixels(layer, "R'G'B'A float")[..., [2, 1, 0, 3]])
    old = visible(image)
    for target in group, pieces[2]:
        assert deckle("edit", target) == target and group.get_children() == pieces
        assert all(bounds(piece) == box and np.array_equal(alpha(piece), values)
                   for piece, (box, values) in zip(pieces, before))
    assert not np.allclose(visible(image), old, atol=0.1)
    put(pieces[0], np.ones((*before[0][1].shape, 4)))
    with pytest.raises(Refusal, match="painted"):
        deckle("edit", group)


def test_a_scaled_rip_is_torn_again_at_its_new_size():
    image, layer = new_image(200, 150, (0.2, 0.5, 0.8, 1))
    group = deckle("rip", layer, lines="90 10 110 140", **PLAIN)
    image.scale(400, 300)
    deckle("edit", group)
    assert np.abs(add_up(group)[4:-4, 4:-4, 3] - 1).max() < 1e-4
    assert all(180 < piece.get_width() < 260 for piece in group.get_children())


def test_a_moved_piece_and_a_moved_line_stay_so_after_a_scale():
    image, layer = photo()
    plain = [bounds(piece) for piece in deckle("rip", photo()[1], **PLAIN).get_children()]
    group = deckle("rip", layer, shifts="0 0 -12 0", line_shifts="30 0 30 0", **PLAIN)
    moved = [bounds(piece) for piece in group.get_children()]
    left = plain.index(min(plain))
    assert abs(moved[left][2] - plain[left][2] - 30) <= 4 and abs(moved[1 - left][0] - plain[1 - left][0] - 18) <= 4
    image.scale(400, 300)
    again = [bounds(piece) for piece in deckle("edit", group).get_children()]
    assert np.abs(np.subtract(again, np.multiply(moved, 2))).max() <= 8
