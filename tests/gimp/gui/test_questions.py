"""What the dialogs ask and offer before anything could be lost or uncovered."""

import numpy as np
from desktop import Dialog, answer, is_idle, screenshot, wait_for
from PIL import Image
from scenery import BAND, add_filter, count_secret, count_secret_in_layers, exported, pixelize, write_secret
from studio import RECORD, deckle, pixels, select, state, visible


def add_torn_secret(desktop):
    layer = desktop.image.get_layers()[0]
    write_secret(layer)
    result = deckle("tear", layer, output="new-layer")
    desktop.image.set_selected_layers([result])
    return result


def test_make_final_removes_the_original_in_one_undo_step(desktop):
    result = add_torn_secret(desktop)
    before = state(desktop.image)
    dialog = desktop.open("edit")
    dialog.settle()
    screenshot(dialog.window, "edit-tear")
    dialog.dismiss("alt+m")
    assert desktop.image.get_layers() == [result] and not result.get_parasite(RECORD)
    desktop.keys("ctrl+z")
    wait_for(lambda: state(desktop.image) == before, "undo")
    assert result.get_parasite(RECORD)


def test_a_painted_result_is_made_final_as_it_is(desktop):
    result = add_torn_secret(desktop)
    pixelize(result, (40, 140, 104, 80), merge=True)
    painted = pixels(result)
    assert count_secret_in_layers(desktop.image) > 0
    desktop.start("edit")
    answer("alt+f")
    wait_for(is_idle, "the plug-in to finish")
    assert count_secret_in_layers(desktop.image) == 0 and np.array_equal(pixels(result), painted)


def test_a_filter_that_would_slip_is_merged_only_on_request(desktop):
    layer = desktop.image.get_layers()[0]
    write_secret(layer)
    pixelize(layer)
    notes = layer.copy()
    desktop.image.insert_layer(notes, None, 0)
    add_filter(notes, "gegl:invert-gamma", (200, 200, 50, 50))
    desktop.image.set_selected_layers([layer])
    select(desktop.image, 0, BAND["start"], 480, BAND["length"])
    before, picture = state(desktop.image), exported(desktop.image)
    for key in "Escape", "alt+t":
        dialog = desktop.open("cut-out")
        dialog.keys("alt+o")
        answer(key, name="ask-plain-pixels")
        wait_for(is_idle, "the plug-in to finish")
        assert (state(desktop.image) == before) == (key == "Escape")
    assert desktop.image.get_height() < 360 and count_secret(exported(desktop.image)) == 0
    desktop.keys("ctrl+z")
    # On the screen, GIMP may lay a restored Pixelize's blocks out afresh.
    wait_for(lambda: state(desktop.image)[:3] == before[:3], "undo")
    assert np.array_equal(exported(desktop.image), picture) and count_secret(visible(desktop.image)) == 0


def test_links_outside_the_folder_are_allowed_in_the_dialog_and_again_in_edit(desktop, tmp_path):
    (tmp_path / "drawings").mkdir()
    (tmp_path / "images").mkdir()
    Image.new("RGB", (8, 8), "red").save(tmp_path / "images/red.png")
    file = tmp_path / "drawings/logo.svg"
    file.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect width="64" height="64" '
                    'fill="blue"/><image href="../images/red.png" width="64" height="64"/></svg>')
    dialog = desktop.open("svg")
    picture = dialog.settle()
    dialog.choose_file(file)
    picture = dialog.settle(unlike=picture)
    assert tuple(picture[300, 480]) == (0, 0, 255)
    screenshot(dialog.window, "dialog-links")
    dialog.keys("alt+a")
    answer("alt+a", name="ask-links")
    assert tuple(dialog.settle(unlike=picture)[300, 480]) == (255, 0, 0)
    dialog.confirm()
    allowed = visible(desktop.image)
    assert allowed[180, 240, 0] == 1

    desktop.start("edit")
    answer("alt+a")
    Dialog().confirm()
    assert np.array_equal(visible(desktop.image), allowed)
