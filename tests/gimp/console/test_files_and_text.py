"""Fonts, pictures and paths as people bring them."""

import base64
import io
import shutil
import struct
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms
from studio import (ENCODED, Gimp, add_path, alpha, bounds, deckle, messages_during, new_image, pixels, read_record,
                    svg_file, write_record)

LABEL = {"shape": "callout", "x": 0, "y": 0, "width": 400, "height": 160, "fill": False, "stroke_width": 0,
         "text_size": 60, "text_color": "black"}
LETTERS = '<text y="40" style="font: bold 30px {} Serif">Ag</text>'


def test_an_emoji_in_a_note_has_its_colors():
    _, layer = new_image(400, 160)
    note = pixels(deckle("shape", layer, **LABEL, text="\U0001f680"))
    assert (np.abs(note[..., 0] - note[..., 2]) > 0.2).sum() > 500


@pytest.mark.parametrize("face", ["Thin", "Regular", "Bold", "Black", "Light Italic"])
def test_a_variable_font_has_the_ink_of_gimps_own_text(face):
    image, layer = new_image(400, 160)
    font = Gimp.Font.get_by_name("Inter Variable " + face)
    text = Gimp.TextLayer.new(image, "Harbour", font, 60, Gimp.Unit.pixel())
    image.insert_layer(text, None, 0)
    text.set_hint_style(Gimp.TextHintStyle.NONE)
    ours = alpha(deckle("shape", layer, **LABEL, text="Harbour", font=font)).sum()
    assert ours == pytest.approx(alpha(text).sum(), rel=0.03)


def test_svg_text_finds_a_font_in_gimps_own_folder(tmp_path):
    """The font is a copy of DejaVu Serif Bold under another name of the same length."""
    source = subprocess.run(["fc-match", "-f", "%{file}", "DejaVu Serif:bold"], capture_output=True, text=True).stdout
    data = Path(source).read_bytes()
    for encoding in ("ascii", "utf-16-be"):
        data = data.replace("DejaVu".encode(encoding), "Deckle".encode(encoding))
    folder = Path(Gimp.directory()) / "fonts"
    folder.mkdir(exist_ok=True)
    (folder / "own.ttf").write_bytes(data)
    Gimp.fonts_refresh()
    _, layer = new_image(64, 64)
    try:
        with messages_during() as messages:
            own, installed = [
                alpha(deckle("svg", layer, file=svg_file(tmp_path, LETTERS.format(name))))
                for name in ("Deckle", "DejaVu")]
    finally:
        shutil.rmtree(folder)
        Gimp.fonts_refresh()
    assert messages == [] and own.sum() > 100 and np.array_equal(own, installed)


def test_a_physical_size_follows_the_resolution_and_then_stays(tmp_path):
    image, layer = new_image(700, 400)
    image.set_resolution(300, 300)
    file = svg_file(tmp_path, '<rect width="100%" height="100%"/>', ("50.8mm", "1in"))
    made = deckle("svg", layer, file=file, fit_layer=True)
    assert bounds(made) == (0, 0, 600, 300)
    image.set_resolution(72, 72)
    assert bounds(deckle("edit", made)) == (0, 0, 600, 300)
    assert bounds(deckle("svg", layer, file=file, fit_layer=True)) == (0, 0, 144, 72)


def test_a_layer_of_an_earlier_release_keeps_its_size(tmp_path):
    image, layer = new_image(700, 400)
    image.set_resolution(300, 300)
    file = svg_file(tmp_path, '<rect width="100%" height="100%"/>', ("50.8mm", "1in"))
    made = deckle("svg", layer, file=file, fit_layer=True, page_resolution=96)
    record = read_record(made)
    assert "page-resolution=96\n" in record
    write_record(made, record.replace("version=2", "version=1").replace("page-resolution=96\n", ""))
    assert bounds(deckle("edit", made)) == (0, 0, 192, 96)


def make_swapped_profile():
    """sRGB with its red and blue primaries swapped."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("profile, expected", [(None, (200, 90, 30)), (make_swapped_profile(), (30, 90, 200))],
                         ids=["plain", "profile"])
def test_a_picture_has_the_colors_of_its_profile(kind, profile, expected, tmp_path):
    data = io.BytesIO()
    Image.new("RGB", (16, 16), (200, 90, 30)).save(data, kind, quality=100, lossless=True, icc_profile=profile or b"")
    uri = f"data:image/{kind.lower()};base64,{base64.b64encode(data.getvalue()).decode()}"
    _, layer = new_image(64, 64)
    made = deckle("svg", layer, file=svg_file(tmp_path, f'<image href="{uri}" width="64" height="64"/>'))
    assert pixels(made, ENCODED)[32, 32, :3] * 255 == pytest.approx(expected, abs=2.5)


def test_an_stl_file_is_drawn_and_travels(tmp_path):
    corners = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)]
    faces = [struct.pack("<12fH", 0, 0, 0, *(n for i in face for n in corners[i]), 0)
             for face in ((0, 2, 1), (0, 1, 3), (1, 2, 3), (0, 3, 2))]
    (tmp_path / "part.STL").write_bytes(b"C:\\private".ljust(80) + struct.pack("<I", 4) + b"".join(faces))
    _, layer = new_image(100, 100)
    made = deckle("surface", layer, model="file", file=tmp_path / "part.STL")
    before = pixels(made)
    (tmp_path / "part.STL").unlink()
    assert before[..., 3].sum() > 500 and np.array_equal(pixels(deckle("edit", made)), before)


@pytest.mark.parametrize("output", ["new-layer", "filter"])
def test_an_open_path_is_outlined_as_a_line(output):
    image, layer = new_image(160, 160)
    path = add_path(image, [(30, 30), (30, 130), (130, 130)], closed=False)
    made = deckle("outline", layer, region="path", path=path, width=5, output=output)
    made.merge_filters()
    assert alpha(made).sum() == pytest.approx(2000 + 25 * (1.25 * np.pi - 1), abs=5)


def test_overlapping_filled_paths_give_their_outer_edge():
    image, layer = new_image(160, 160)
    image.set_selected_paths([add_path(image, [(x, x), (x + 60, x), (x + 60, x + 60), (x, x + 60)]) for x in (20, 50)])
    before = set(image.get_paths())
    deckle("shape", layer, shape="path", stroke_width=0, output="path")
    (edge,) = set(image.get_paths()) - before
    assert [round(edge.stroke_get_length(stroke, 0.01)) for stroke in edge.get_strokes()] == [360]
