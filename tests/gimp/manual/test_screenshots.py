"""Takes the manual's screenshots, for scripts/make-docs."""

import shutil
from pathlib import Path

import pytest
from desktop import Desktop, Dialog, answer, screenshot, xdotool
from models import write_bearing, write_cow, write_rabbit, write_teapot
from PIL import Image
from studio import ROOT, Gegl, Gimp, add_text, deckle, new_image, save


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
        "surface", label, model="bottle", material="glass", color="#7c9a2e", cap_color="#e8c268",
        ground_shadow=True, azimuth=0,
        elevation=11, zoom=0.9, shading="texture", texture=label, mapping="cylindrical", label_size=42,
        label_height=31, x=80, y=30, width=320, height=320)])
    shoot(edit_last_link(desktop), "surface")


PATENT = {"hatching": "lines", "hatch_swell": 0, "hatch_reach": 66, "hatch_darkness": 19, "hatch_spacing": 4.5,
          "taper": 40}
BLUEPRINT = {"hidden_lines": "dashed", "ink_color": "#f2f7ff", "paper": True, "paper_color": "#17468f", "taper": 0,
             "outline_width": 2.6, "line_width": 1.4}
ENGRAVING = {"hatching": "cross", "hatch_spacing": 4, "hatch_darkness": 72, "ground_shadow": True, "outline_width": 2.2,
             "line_width": 1.3, "ink_color": "#1f1710", "paper": True, "paper_color": "#f6efdf"}
SKETCH = {"hatching": "cross", "hatch_spacing": 4.5, "hatch_darkness": 32, "hatch_swell": 35, "hatch_angle": 40,
          "ground_shadow": True, "roughness": 55, "outline_width": 2.8, "ink_color": "#2b2b33"}
COMIC = {"coloring": "toon", "color": "#f9a43a", "outline_width": 5, "line_width": 2.5, "taper": 95, "roughness": 25}


def test_line_drawing(desktop, tmp_path):
    teapot, bearing = write_teapot(tmp_path / "teapot.bpt"), write_bearing(tmp_path / "bearing.stl")
    image, layer = new_image(1080, 680, (1, 1, 1, 1), Gimp.Precision.U8_NON_LINEAR)
    cells = [(bearing, 36, 1.3, PATENT), (write_rabbit(tmp_path / "rabbit.obj", 0.7), 25, 1.05, ENGRAVING),
             (write_cow(tmp_path / "cow.obj", 0.7), 25, 1.15, SKETCH), (bearing, 0, 1.1, BLUEPRINT),
             (teapot, 20, 1.1, COMIC), (teapot, 25, 1.1, ENGRAVING)]
    for index, (file, azimuth, zoom, look) in enumerate(cells):
        deckle("line-drawing", layer, model="file", file=file, azimuth=azimuth, elevation=min(azimuth, 18), zoom=zoom,
               projection="orthographic", x=index % 3 * 360, y=index // 3 * 340, width=360, height=340, **look)
    image.flatten()
    save(image, ROOT / "docs/pictures/line-drawing.png")

    dialog = open_dialog(desktop, "line-drawing")
    dialog.choose("model", "file")
    dialog.choose_file(teapot)
    shoot(dialog, "line-drawing")


def test_lettering(desktop):
    image, layer = new_image(1080, 340, (1, 1, 1, 1), Gimp.Precision.U8_NON_LINEAR)
    for inset, color in (0, "#17403a"), (66, "#f4e3c1"):
        deckle("shape", layer, shape="ellipse", x=20 + inset, y=10 + inset, width=320 - 2 * inset,
               height=320 - 2 * inset, fill_color=color, output="layer")
    deckle("shape", layer, shape="star", x=115, y=100, width=130, height=126, fill_color="#d9772b", output="layer")
    deckle("lettering", layer, text="MOUNTAIN RESCUE", text_2="SINCE 1952", text_bold=True, center_x=180, center_y=170,
           radius=114, text_size=34, letter_spacing=2, fill_color="#f4e3c1")
    deckle("lettering", layer, text="Over the hills and far away", layout="path", fill_color="#1d4f91",
           points="375 150 440 70 520 100 600 150 690 90")
    deckle("lettering", layer, text="CIRCUS", layout="shape", shape="arch", x=385, y=190, width=300, height=120,
           text_bold=True, fill_color="#ffd23f", stroke_width=2, stroke_color="#3b1f2b", long_shadow=12,
           long_shadow_color="#3b1f2b")
    deckle("lettering", layer, text="LOVE", layout="shape", shape="heart", x=735, y=25, width=320, height=295,
           text_bold=True, fill_color="#c81e3c", letter_spacing=-6)
    image.flatten()
    save(image, ROOT / "docs/pictures/lettering.png")

    desktop.image.set_selected_layers([deckle("shape", desktop.image.get_layers()[0], shape="ellipse", x=85, y=25,
                                              width=310, height=310, fill_color="#f2b441")])
    dialog = open_dialog(desktop, "lettering")
    xdotool("type", "MOUNTAIN RESCUE")
    dialog.type_into("text-2", "SINCE 1952")
    shoot(dialog, "lettering")


SHADOWED = {"keep_picture": False, "ground_shadow": True}
SOLIDS = [
    ("Golden", "Serif", 190, 30, 0, {"material": "polished", "color": "#ffd469", "side_color": "#f2bd4e", "bevel": 6}),
    ("Chrome", "Sans", 140, 40, 235, {"material": "polished", "color": "#e9eef5", "side_color": "#b9c2d0"}),
    ("Pop!", "Sans", 150, 720, 230, {"profile": "inflate", "depth": 0, "color": "#f02d64"}),
    ("TOYS", "Sans", 90, 825, 50, {"color": "#ffc61a", "side_color": "#e8342a", "azimuth": -18, "depth": 22}),
]


def write_bold(image, words, family, size, x, y):
    text = add_text(image, words, size, x, y)
    text.set_font(Gimp.Font.get_by_name(f"DejaVu {family} Bold"))
    return text


def test_extrude(desktop):
    image, layer = new_image(1120, 440, (0.93, 0.92, 0.9, 1), Gimp.Precision.U8_NON_LINEAR)
    for *text, look in SOLIDS:
        deckle("extrude", write_bold(image, *text), **SHADOWED, **look)
    image.flatten()
    save(image, ROOT / "docs/pictures/extrude.png")

    desktop.image.set_selected_layers([write_bold(desktop.image, "Gold", "Serif", 160, 35, 85)])
    dialog = open_dialog(desktop, "extrude")
    dialog.press("Gold")
    shoot(dialog, "extrude")


def test_diagram(desktop):
    desktop.image.get_layers()[0].fill(Gimp.FillType.WHITE)
    dialog = desktop.open("mark-up")
    dialog.press("sketch")
    dialog.press("Box")
    for corner, words in ((30, 40), "Idea"), ((300, 50), "First draft"), ((160, 240), "Review"):
        drag(dialog, corner, (corner[0] + 150, corner[1] + 80))
        xdotool("sleep", 0.3, "type", "--", words)
    dialog.press("Arrow")
    for start, end in ((182, 80), (298, 90)), ((375, 132), (280, 238)), ((190, 238), (105, 122)):
        drag(dialog, start, end)
    dialog.confirm()
    save(desktop.image, ROOT / "docs/pictures/diagram.png")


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
