"""A badge, text along a drawn curve and a word in a heart, through the real dialogs."""

import numpy as np
from desktop import Counted, Desktop, screenshot, xdotool
from studio import ENCODED, Gegl, add_text, alpha, bounds, deckle, keep, load, pixels, read_arguments, save


def find_ink(layer):
    y, x = np.nonzero(alpha(layer) > 0.5)
    return x + bounds(layer)[0], y + bounds(layer)[1]


def reword(image, file, words):
    """Returns the arguments, once the saved image has been opened and given other words."""
    save(image, file)
    again = Desktop(load(file))
    before = alpha(again.image.get_layers()[0])
    dialog = Counted(again, "edit")
    dialog.write(words)
    dialog.finish()
    layer = again.image.get_layers()[0]
    arguments = read_arguments(layer)
    assert layer.get_name() == words and not np.array_equal(alpha(layer), before)
    again.close()
    return arguments


def test_a_badge_takes_at_most_eight_actions(desktop, tmp_path):
    image = desktop.image
    image.set_selected_layers([deckle("shape", image.get_layers()[0], shape="ellipse", x=60, y=30, width=300,
                                      height=300, fill_color="#f4e3c1")])
    Counted.actions = 0
    dialog = Counted(desktop, "lettering")
    dialog.write("DECKLE ROASTERS")
    dialog.press("text-2")
    Counted.actions += 1
    dialog.write("EST. 2027")
    screenshot(dialog.window, "dialog-badge")
    dialog.finish()
    keep(image, "badge")
    x, y = find_ink(image.get_layers()[0])
    radii = np.hypot(x - 210, y - 180)
    assert Counted.actions <= 8 and 95 < radii.min() and radii.max() < 145 and y.min() < 70 and y.max() > 290
    assert reword(image, tmp_path / "badge.xcf", "TEA ROOMS")["text-2"] == "EST. 2027"


def draw_curve(dialog, points):
    dialog.point_at(*dialog.locate(points[0]))
    places = [dialog.locate(point) for point in points[1:]]
    xdotool("mousedown", 1)
    for place in places:
        dialog.point_at(*place, rest=0.02)
    xdotool("mouseup", 1)


def test_text_along_a_drawn_curve_takes_at_most_six_actions_and_is_dragged(desktop, tmp_path):
    Counted.actions = 0
    dialog = Counted(desktop, "lettering")
    dialog.write("Over the hill")
    dialog.act(dialog.choose, "layout", "path")
    dialog.act(draw_curve, dialog, [(x, 60 + (x - 240) ** 2 / 220) for x in range(40, 441, 40)])
    screenshot(dialog.window, "dialog-curve")
    dialog.finish()
    x, y = find_ink(desktop.image.get_layers()[0])
    assert Counted.actions <= 6 and np.mean(y < 64 + (x - 240) ** 2 / 220) > 0.97 and y.min() < 40
    reword(desktop.image, tmp_path / "curve.xcf", "Far away")

    dialog = Counted(desktop, "edit")
    dialog.draw((240, 50), (270, 110))
    dialog.finish()
    arguments = read_arguments(desktop.image.get_layers()[0])
    assert float(arguments["offset"]) > 20 and -70 < float(arguments["baseline-shift"]) < -45
    dialog = Counted(desktop, "edit")
    dialog.act(dialog.double_click, *dialog.locate((270, 110)))
    dialog.finish()
    assert read_arguments(desktop.image.get_layers()[0])["flip"] == "true"


def test_a_text_layer_fills_a_heart_in_at_most_six_actions(desktop, tmp_path):
    text = add_text(desktop.image, "LOVE", 20, 5, 5)
    text.set_color(Gegl.Color.new("#c81e3c"))
    desktop.image.set_selected_layers([text])
    Counted.actions = 0
    dialog = Counted(desktop, "lettering")
    dialog.act(dialog.choose, "layout", "shape")
    screenshot(dialog.window, "dialog-heart")
    dialog.finish()
    keep(desktop.image, "heart")
    layer = desktop.image.get_layers()[0]
    assert Counted.actions <= 6 and layer.get_name().startswith("LOVE") and alpha(layer).sum() > 25000
    assert np.allclose(pixels(layer, ENCODED)[alpha(layer) == 1][0, :3] * 255, (200, 30, 60), atol=1)
    assert reword(desktop.image, tmp_path / "heart.xcf", "MUM")["shape"] == "heart"
