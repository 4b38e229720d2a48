"""A gold title, a balloon word, a labelled can and a glass bottle, through the real dialogs."""

import numpy as np
from desktop import Counted, Dialog, answer, screenshot
from studio import ENCODED, ROOT, Gimp, add_path, add_text, alpha, bounds, deckle, keep, pixels, read_arguments


def start_title(desktop, words):
    desktop.image.set_selected_layers([add_text(desktop.image, words, 130, 50, 100)])
    Counted.actions = 0
    return Counted(desktop, "extrude")


def test_a_gold_title_takes_at_most_five_actions_and_is_turned_and_retyped(desktop):
    dialog = start_title(desktop, "Gold")
    dialog.act(dialog.press, "Gold")
    screenshot(dialog.window, "dialog-gold")
    dialog.finish()
    keep(desktop.image, "gold")
    layer = desktop.image.get_layers()[0]
    red, green, blue, _ = pixels(layer, ENCODED)[alpha(layer) == 1].mean(axis=0)
    assert Counted.actions <= 5 and red > green > 1.5 * blue
    width = bounds(layer)[2]

    dialog = Counted(desktop, "edit")
    dialog.draw((200, 180), (260, 180))
    dialog.type_into("words", "Golden")
    dialog.finish()
    layer = desktop.image.get_layers()[0]
    assert float(read_arguments(layer)["azimuth"]) == -14 and bounds(layer)[2] > 1.3 * width
    assert layer.get_name() == "Golden, extruded"

    dialog = Counted(desktop, "line-drawing")
    screenshot(dialog.window, "dialog-solid-lines")
    dialog.finish()
    arguments = read_arguments(desktop.image.get_layers()[0])
    assert arguments["extrude"] == "true" and float(arguments["azimuth"]) == -14


def test_a_title_is_reworded_after_the_image_is_turned(desktop):
    start_title(desktop, "Gold").finish()
    desktop.image.rotate(Gimp.RotationType.DEGREES90)
    _, top, width, height = bounds(desktop.image.get_layers()[0])
    dialog = Counted(desktop, "edit")
    dialog.type_into("words", "Golden")
    dialog.finish()
    _, new_top, new_width, new_height = bounds(desktop.image.get_layers()[0])
    assert abs(new_top - top) < 10 and abs(new_width - width) < 0.2 * width and new_height > 1.3 * height
    assert [layer.get_name() for layer in desktop.image.get_layers()[:2]] == ["Golden, extruded", "Golden"]


def test_a_balloon_loses_its_depth_and_the_next_look_gets_it_back(desktop):
    dialog = start_title(desktop, "Pop")
    depth = dialog.read("depth")
    dialog.press("Balloon")
    assert float(dialog.read("depth")) == 0 < float(depth)
    dialog.press("Chrome")
    assert dialog.read("depth") == depth
    dialog.cancel()


def test_the_selected_layer_is_the_label_and_is_dragged_on_the_can(desktop):
    image = desktop.image
    label = deckle("svg", image.get_layers()[0], file=ROOT / "examples/label.svg", width=100, fit_layer=True)
    image.set_selected_layers([label])
    dialog = Counted(desktop, "surface")
    dialog.choose("model", "can")
    dialog.settle()
    dialog.draw((220, 200), (250, 170))
    screenshot(dialog.window, "dialog-can")
    dialog.finish()
    arguments = read_arguments(image.get_layers()[0])
    assert arguments["shading"] == "texture" and float(arguments["azimuth"]) == 20
    assert 15 < float(arguments["label-turn"]) < 30 and 52 < float(arguments["label-height"]) < 60

    desktop.start("edit")
    answer("Return")
    dialog = Dialog()
    dialog.choose("model", "bottle")
    dialog.press("Amber glass")
    dialog.confirm()
    arguments = read_arguments(image.get_layers()[0])
    assert (arguments["material"], arguments["shading"]) == ("glass", "texture")


def test_a_revolved_path_starts_where_it_was_drawn(desktop):
    add_path(desktop.image, [(100, 300), (140, 300), (140, 150), (100, 150)], closed=False)
    dialog = Counted(desktop, "surface")
    dialog.choose("model", "revolve")
    dialog.finish()
    layer = desktop.image.get_layers()[0]
    y, x = np.nonzero(alpha(layer) == 1)
    extent = np.array([x.min(), y.min(), x.max(), y.max()]) + bounds(layer)[:2] * 2
    assert np.abs(extent - (60, 150, 140, 300)).max() < 18
