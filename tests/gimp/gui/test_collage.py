"""A collage and a sticker, made through the dialogs."""

import numpy as np
from desktop import screenshot, wait_for
from studio import add_text, alpha, bounds, deckle, new_layer, put, read_arguments, select, state, visible


def paint_photo(desktop):
    y, x = np.mgrid[:360, :480]
    put(desktop.image.get_layers()[0], np.dstack([x / 480, 0.2 + y / 720, 0.7 - y / 720, 0 * x + 1]))


def test_lines_are_drawn_across_the_preview_and_the_rip_is_changed_later(desktop):
    paint_photo(desktop)
    before = state(desktop.image)
    dialog = desktop.open("rip")
    picture = dialog.settle()
    for start, end in ((150, 40), (220, 320)), ((40, 200), (440, 150)):
        dialog.drag(dialog.find_canvas() + start, dialog.find_canvas() + end)
        picture = dialog.settle(unlike=picture)
    screenshot(dialog.window, "dialog-rip")
    dialog.confirm()
    group = desktop.image.get_layers()[0]
    pieces = group.get_children()
    assert len(pieces) == 4
    ripped = state(desktop.image)

    desktop.image.set_selected_layers([pieces[1]])
    dialog = desktop.open("edit")
    picture = dialog.settle()
    dialog.drag(dialog.find_canvas() + (380, 40), dialog.find_canvas() + (350, 320))
    dialog.settle(unlike=picture)
    dialog.confirm()
    assert desktop.image.get_layers()[0] == group and len(group.get_children()) == 6
    for earlier in ripped, before:
        desktop.keys("ctrl+z")
        wait_for(lambda: state(desktop.image) == earlier, "undo")


def test_a_rips_line_and_its_piece_are_dragged_when_it_is_edited(desktop):
    paint_photo(desktop)
    group = deckle("rip", desktop.image.get_layers()[0], lines="200 20 200 340", gap=0, shadow=False, grow_canvas=False)
    desktop.image.set_selected_layers([group])
    before = sorted(map(bounds, group.get_children()))
    dialog = desktop.open("edit")
    picture = dialog.settle()
    corner = dialog.find_canvas()
    dialog.drag(corner + (200, 100), corner + (300, 100))
    picture = dialog.settle(unlike=picture)
    dialog.press("Move pieces")
    dialog.drag(corner + (400, 200), corner + (430, 220))
    dialog.settle(unlike=picture)
    screenshot(dialog.window, "edit-rip")
    dialog.confirm()
    left, right = sorted(map(bounds, group.get_children()))
    assert read_arguments(group.get_children()[0])["lines"] == "300 20 300 340"
    assert left[:2] == before[0][:2] and abs(right[0] - before[1][0] - 130) < 8 and right[1] == before[1][1] + 20
    deckle("edit", group)
    assert sorted(map(bounds, group.get_children())) == [left, right]


def test_a_click_on_a_side_switches_its_tear(desktop):
    layer = desktop.image.get_layers()[0]
    layer.resize(300, 200, -90, -80)
    dialog = desktop.open("tear")
    picture = dialog.settle()
    for side in (200, 80), (90, 150):
        dialog.click(*(dialog.find_canvas() + side))
        picture = dialog.settle(unlike=picture)
    screenshot(dialog.window, "dialog-tear-sides")
    dialog.confirm()
    stored = read_arguments(desktop.image.get_layers()[0])
    assert [stored[side] for side in ("top", "right", "bottom", "left")] == ["false", "true", "true", "false"]


def test_a_sticker_is_one_preset_and_its_cutting_line_one_output(desktop):
    text = add_text(desktop.image, "Hi there", 80, 50, 120)
    desktop.image.set_selected_layers([text])
    dialog = desktop.open("outline")
    picture = dialog.settle()
    dialog.press("Sticker")
    picture = dialog.settle(unlike=picture)
    screenshot(dialog.window, "dialog-sticker")
    dialog.choose("output", "path")
    dialog.settle(unlike=picture)
    screenshot(dialog.window, "dialog-cutting-line")
    dialog.confirm()
    assert len(desktop.image.get_paths()[0].get_strokes()) == 1 and text.is_text_layer()

    dialog = desktop.open("outline")
    assert (dialog.read("output"), dialog.find("preset-name").text) == ("new-layer", "Sticker")


def test_a_sticker_of_an_opaque_picture_gets_a_hint(desktop):
    dialog = desktop.open("outline")
    assert "no clear background" in wait_for(lambda: dialog.find("message"), "the hint").text


def test_cut_out_starts_from_the_selection_and_closes_up_the_notes(desktop):
    paint_photo(desktop)
    photo = desktop.image.get_layers()[0]
    notes = photo.copy()
    desktop.image.insert_layer(notes, None, 0)
    marks = np.zeros((360, 480, 4))
    marks[300:320, 100:200] = 1
    put(notes, marks)
    desktop.image.set_selected_layers([photo])
    select(desktop.image, 0, 100, 480, 120)
    dialog = desktop.open("cut-out")
    dialog.settle()
    screenshot(dialog.window, "dialog-cut-out-selection")
    dialog.confirm()
    assert bounds(notes) == (0, 0, 480, 244) and alpha(notes)[184:204, 100:200].min() == 1


def test_a_rip_is_edited_after_a_torn_photo_has_joined_its_group(desktop):
    paint_photo(desktop)
    group = deckle("rip", desktop.image.get_layers()[0])
    deckle("tear", new_layer(desktop.image, (330, 210, 200, 170), (1, 0, 0, 1), parent=group), output="filter")
    desktop.image.set_selected_layers([group])
    before = visible(desktop.image)
    dialog = desktop.open("edit")
    picture = dialog.settle()
    assert (picture == (255, 0, 0)).all(axis=2).sum() > 10000
    dialog.type_into("gap", "50")
    dialog.settle(unlike=picture)
    dialog.confirm()
    assert not np.array_equal(visible(desktop.image), before) and len(group.get_children()) == 3


def test_cut_out_shows_the_band_under_the_pointer_and_the_result_otherwise(desktop):
    paint_photo(desktop)
    dialog = desktop.open("cut-out")
    dialog.point_away()
    result = dialog.settle()
    dialog.point_at(90, 100)
    dialog.point_at(100, 100)
    uncut = dialog.settle(unlike=result)
    x, y = dialog.find_canvas() + (240, 340)
    assert np.ptp(uncut[y, x]) > 40 > np.ptp(result[y, x])
    dialog.point_away()
    assert np.array_equal(dialog.settle(unlike=uncut), result)
