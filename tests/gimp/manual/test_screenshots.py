"""Takes the manual's screenshots, for scripts/make-docs."""

import shutil
from pathlib import Path

import pytest
from desktop import Desktop, Dialog, answer, screenshot, xdotool
from PIL import Image
from studio import ROOT, Gegl, Gimp, add_text, deckle, new_image


@pytest.fixture
def desktop():
    shutil.rmtree(Path(Gimp.directory()) / "plug-in-settings", ignore_errors=True)
    result = Desktop(new_image(480, 360, (0.91, 0.87, 0.79, 1), Gimp.Precision.U8_NON_LINEAR)[0])
    yield result
    result.close()


def draw(desktop, name, **place):
    image = desktop.image
    layer = deckle("svg", image.get_layers()[0], file=ROOT / f"examples/{name}.svg", fit_layer=True, **place)
    layer.set_name(name.capitalize())
    image.set_selected_layers([layer])
    return layer


def open_dialog(desktop, job):
    dialog = desktop.open(job)
    dialog.settle()
    return dialog


def edit_last_link(desktop):
    desktop.start("edit")
    answer("Return")
    return Dialog()


def drag(dialog, start, end):
    dialog.drag(dialog.find_canvas() + start, dialog.find_canvas() + end)


def shoot(dialog, name):
    dialog.point_away(rest=2)
    dialog.settle()
    Image.fromarray(screenshot(dialog.window)[..., :3].astype("uint8")).save(ROOT / f"docs/pictures/dialog-{name}.png")


def test_mark_up(desktop):
    desktop.image.resize(640, 560, 0, 0)
    draw(desktop, "settings", width=640)
    dialog = open_dialog(desktop, "mark-up")
    corner = dialog.find_canvas((640, 560))
    marks = [("Highlight", (178, 214), (372, 240)), ("Magnify", (280, 322), (280, 322)),
             ("Step", (540, 131), (540, 131)),
             ("Step", (380, 420), (380, 420)), ("Box", (511, 469), (627, 519)), ("Arrow", (396, 428), (520, 472)),
             ("Note", (568, 227), (450, 176))]
    for tool, start, end in marks:
        dialog.press(tool)
        dialog.drag(corner + start, corner + end)
    xdotool("sleep", 0.5, "type", "Turn this on first")
    shoot(dialog, "mark-up")


def test_shape(desktop):
    dialog = open_dialog(desktop, "shape")
    dialog.press("Badge")
    dialog.type_into("text", "New!")
    dialog.list_widgets("preview")
    shoot(dialog, "shape")


def test_svg(desktop):
    draw(desktop, "cloth", width=480)
    draw(desktop, "emblem", x=130, y=70, width=220, frame_angle=-12)
    shoot(open_dialog(desktop, "edit"), "svg")


def test_tear(desktop):
    draw(desktop, "landscape", x=45, y=50, width=390)
    dialog = open_dialog(desktop, "tear")
    dialog.press("Torn photo")
    shoot(dialog, "tear")


def test_cut_out(desktop):
    draw(desktop, "settings", width=480, height=360)
    desktop.image.select_rectangle(Gimp.ChannelOps.REPLACE, 0, 128, 480, 124)
    shoot(open_dialog(desktop, "cut-out"), "cut-out")


def test_rip(desktop):
    draw(desktop, "landscape", x=45, y=50, width=390)
    dialog = open_dialog(desktop, "rip")
    drag(dialog, (150, 20), (230, 340))
    drag(dialog, (470, 120), (290, 340))
    shoot(dialog, "rip")


def test_outline(desktop):
    draw(desktop, "cloth", width=480)
    text = add_text(desktop.image, "Yum!", 130, 55, 100)
    text.set_color(Gegl.Color.new("#d64032"))
    desktop.image.set_selected_layers([text])
    dialog = open_dialog(desktop, "outline")
    dialog.press("Sticker")
    shoot(dialog, "outline")


def test_surface(desktop):
    label = draw(desktop, "label")
    label.set_visible(False)
    desktop.image.set_selected_layers([deckle(
        "surface", label, model="bottle", material="glossy", color="#223a14", ground_shadow=True, azimuth=0,
        elevation=11, zoom=0.9, shading="texture", texture=label, mapping="cylindrical", label_size=42,
        label_height=31, x=80, y=30, width=320, height=320)])
    shoot(edit_last_link(desktop), "surface")


def test_warp(desktop):
    deckle("surface", draw(desktop, "studio", width=480), model="mug", material="glossy", color="#f4f2ee",
           ground_shadow=True, azimuth=12, elevation=16, field_angle=18, light_azimuth=-48)
    desktop.image.set_selected_layers([deckle(
        "warp", draw(desktop, "emblem", x=120, y=60, width=240), preset="cup", label_size=62,
        ellipses="103 73 197 94 292 73 107 284 197 311 288 284", relight=100, output="new-layer")])
    shoot(edit_last_link(desktop), "warp")


def test_batch(desktop):
    desktop.image.set_selected_layers([deckle("warp", draw(desktop, "emblem"), output="new-layer")])
    desktop.start("batch")
    dialog = Dialog()
    dialog.choose_file(ROOT / "examples", "input-folder")
    dialog.point_away(rest=1)
    Image.fromarray(screenshot(dialog.window)[..., :3].astype("uint8")).save(ROOT / "docs/pictures/dialog-batch.png")
