"""A screenshot marked up through the real dialogs."""

import os
from pathlib import Path

import numpy as np
from desktop import Counted, Desktop, answer, find_window, is_idle, screenshot, wait_for, xdotool
from scenery import count_secret, count_secret_in_layers, exported, pixelize, write_secret
from studio import (ENCODED, ROOT, Gimp, add_text, alpha, bounds, deckle, keep, load, pixels, read_arguments, save,
                    select, state, visible)


def find_ink(layer):
    y, x = np.nonzero(pixels(layer, ENCODED)[..., 0] * alpha(layer) > 0.5)
    return x + bounds(layer)[0], y + bounds(layer)[1]


def by_name(image):
    return {layer.get_name(): layer for layer in image.get_layers()}


def get_box(layer):
    return [float(read_arguments(layer)[name]) for name in ("x", "y", "width", "height")]


def test_a_screenshot_is_marked_up_and_changed_in_at_most_thirty_actions(desktop, tmp_path):
    image = desktop.image
    deckle("svg", image.get_layers()[0], file=ROOT / "examples/settings.svg", width=480, height=360, output="layer")
    write_secret(image.get_layers()[0], (300, 262, 80, 16))
    Counted.actions = 0
    Counted(desktop, "cut-out").finish()
    dialog = Counted(desktop, "tear")
    dialog.act(dialog.double_click, *dialog.locate((300, 244)))
    dialog.finish()

    dialog = Counted(desktop, "mark-up")
    dialog.take("Box")
    dialog.draw((484, 228), (388, 192))
    dialog.take("Arrow")
    dialog.draw((290, 212), (381, 212))
    dialog.take("Step")
    for point in (410, 93), (200, 60), (268, 212):
        dialog.tap(point)
    dialog.take("Note")
    dialog.draw((120, 150), (120, 200))
    dialog.write("Save")
    dialog.take("Redact")
    dialog.draw((304, 150), (396, 176))
    screenshot(dialog.window, "dialog-marks")
    dialog.finish()

    save(image, tmp_path / "marked.xcf")
    again = Desktop(load(tmp_path / "marked.xcf"))
    Counted.actions += 2
    note = get_box(by_name(again.image)["Save"])
    dialog = Counted(again, "mark-up")
    dialog.draw((200, 60), (170, 40))
    dialog.act(dialog.double_click, *dialog.locate((120, 200)))
    dialog.write("Save <b> & close the window")
    screenshot(dialog.window, "dialog-marks-again")
    dialog.finish()
    keep(again.image, "marked-up")
    print("actions:", Counted.actions)

    layers = by_name(again.image)
    assert Counted.actions <= 30
    assert list(layers)[:8] == ["Redaction", "Save <b> & close the window", "Step 3", "Step 2", "Step 1", "Arrow",
                                "Rectangle", "layer, shortened, torn"]
    assert count_secret_in_layers(again.image) == 0
    assert abs(get_box(layers["Step 2"])[0] - (170 - 18)) <= 6 and get_box(layers["Step 1"])[:2] == [392, 75]
    assert get_box(layers["Save <b> & close the window"])[2] > 3 * note[2]
    assert read_arguments(layers["Save <b> & close the window"])["text-size"] == "15"
    assert read_arguments(layers["Arrow"])["points"].endswith(" 385 210")
    deckle("edit", layers["layer, shortened, torn"])
    assert count_secret_in_layers(again.image) == 0
    again.close()


def test_a_visit_has_its_own_undo_and_is_one_step_of_the_images(desktop):
    before = state(desktop.image)
    log = Path(os.environ["DECKLE_LOG"])
    start = log.stat().st_size
    select(desktop.image, 0, 0, 20, 20)
    dialog = Counted(desktop, "mark-up")
    dialog.take("Step")
    for x in 60, 140, 220, 300:
        dialog.tap((x, 100))
    dialog.act(dialog.keys, "ctrl+z")
    dialog.take("Select")
    dialog.tap((60, 100))
    dialog.act(dialog.keys, "Delete")
    assert state(desktop.image) == before
    dialog.finish()
    steps = {name: get_box(layer)[0] + 18 for name, layer in by_name(desktop.image).items() if name != "layer"}
    assert steps == {"Step 1": 140, "Step 2": 220}
    after = state(desktop.image)
    for key, expected in ("ctrl+z", before), ("ctrl+y", after):
        desktop.keys(key)
        wait_for(lambda: state(desktop.image) == expected, key)
    assert b"CRITICAL" not in log.read_bytes()[start:]

    dialog = Counted(desktop, "mark-up")
    dialog.tap((140, 100))
    dialog.act(dialog.press, "Delete")
    dialog.keys("Escape")
    answer("Escape", name="ask-discard-marks")
    dialog.finish()
    assert list(by_name(desktop.image)) == ["Step 1", "layer"] and get_box(desktop.image.get_layers()[0])[0] == 202


def test_the_house_style_holds_for_all_tools_and_is_remembered(desktop):
    old = deckle("shape", desktop.image.get_layers()[0], shape="rectangle", fill=False, stroke_width=2, x=300, y=40,
                 width=90, height=50, fit_layer=True)
    dialog = Counted(desktop, "mark-up")
    dialog.type_into("weight", "6")
    dialog.take("Box")
    dialog.draw((40, 40), (140, 90))
    dialog.take("Arrow")
    dialog.draw((40, 200), (200, 200))
    dialog.finish()
    dialog = Counted(desktop, "mark-up")
    dialog.take("Pen")
    dialog.draw((40, 300), (200, 280))
    dialog.take("Select")
    dialog.tap((300, 70))
    dialog.act(dialog.press, "Restyle")
    dialog.finish()
    stored = {name: read_arguments(layer) for name, layer in by_name(desktop.image).items() if name != "layer"}
    assert [stored[name]["stroke-width"] for name in ("Rectangle", "Rectangle #1", "Freehand")] == ["6", "6", "9"]
    assert stored["Arrow"]["thickness"] == "18" and stored["Arrow"]["fill-color"] == read_arguments(old)["stroke-color"]


def test_the_window_shows_what_ok_gives_and_a_magnifier_shows_no_secret(desktop):
    layer = desktop.image.get_layers()[0]
    deckle("svg", layer, file=ROOT / "examples/settings.svg", width=480, height=360, output="layer")
    for box in (96, 96, 32, 16), (300, 100, 20, 10):
        write_secret(layer, box)
    pixelize(layer, (96, 96, 32, 16))
    dialog = Counted(desktop, "mark-up")
    dialog.take("Redact")
    dialog.draw((296, 96), (326, 114))
    dialog.take("Highlight")
    dialog.draw((20, 250), (260, 290))
    dialog.take("Magnify")
    for point in (112, 104), (330, 120):
        dialog.tap(point)
    dialog.take("Pen")
    dialog.draw((300, 300), (420, 240))
    dialog.take("Note")
    x, y = dialog.locate((0, 0)).astype(int)
    shown = screenshot(dialog.window, "dialog-magnifier")[y:y + 360, x:x + 480]
    dialog.keys("alt+o")
    answer("alt+t", name="ask-redact")
    wait_for(lambda: not find_window("^Deckle: ") and is_idle(), "the plug-in to finish")
    assert count_secret(shown / 255) == count_secret(exported(desktop.image)) == 0
    assert count_secret_in_layers(desktop.image) == 0
    errors = np.abs(shown - 255 * visible(desktop.image, ENCODED)[..., :3]).max(axis=2)
    assert (errors > 3).mean() < 0.001 and by_name(desktop.image)["Highlight"].get_mode() == Gimp.LayerMode.MULTIPLY


def test_an_old_lens_is_renewed_and_a_bar_in_a_new_one_asks_first(desktop):
    layer = desktop.image.get_layers()[0]
    write_secret(layer, (96, 96, 32, 16))
    lens = deckle("shape", layer, shape="magnifier", x=62, y=54, width=100, height=100, fit_layer=True)
    pixelize(layer, (96, 96, 32, 16), merge=True)
    text = add_text(desktop.image, "ab", 12, 356, 196)
    dialog = Counted(desktop, "mark-up")
    dialog.take("Magnify")
    dialog.tap((330, 204))
    dialog.take("Redact")
    dialog.draw((380, 190), (398, 216))
    dialog.keys("alt+o")
    answer("alt+t")
    wait_for(lambda: not find_window("^Deckle: ") and is_idle(), "the plug-in to finish")
    assert count_secret(pixels(lens, ENCODED)) == 0 and not text.is_text_layer()


def test_a_redaction_asks_once_before_text_becomes_pixels(desktop):
    texts = [add_text(desktop.image, words, 24, 60, y) for words, y in (("hunter2", 60), ("swordfish", 200))]
    before = state(desktop.image)
    dialog = Counted(desktop, "mark-up")
    dialog.take("Redact")
    dialog.draw((50, 55), (200, 95))
    dialog.draw((50, 195), (220, 235))
    dialog.keys("alt+o")
    answer("Escape")
    assert state(desktop.image) == before and all(text.is_text_layer() for text in texts)
    dialog.press("OK")
    answer("alt+t")
    wait_for(lambda: not find_window("^Deckle: ") and is_idle(), "the plug-in to finish")
    assert not any(text.is_text_layer() for text in texts)
    desktop.keys("ctrl+z")
    wait_for(lambda: state(desktop.image) == before, "undo")
    assert [text.get_text() for text in texts] == ["hunter2", "swordfish"]


def test_edit_and_a_bar_leave_no_words_among_the_images_last_values(desktop):
    def list_last():
        return [name for name in desktop.image.get_parasite_list() if name.endswith("-last")
                and b"hunter2" in bytes(desktop.image.get_parasite(name).get_data())]

    for remove in "edit", "bar":
        dialog = desktop.open("lettering")
        xdotool("type", "hunter2")
        dialog.confirm()
        assert list_last()
        if remove == "edit":
            deckle("edit", desktop.image.get_layers()[0])
        else:
            deckle("shape", desktop.image.get_layers()[0], shape="redact", x=0, y=0, width=480, height=360)
        assert not list_last()
