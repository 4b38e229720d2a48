"""An XCF file holds all that its results are drawn from, and nothing of where that lay."""

import random
import shutil
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, PngImagePlugin
from studio import (ENCODED, Gimp, Refusal, alpha, call, deckle, load, messages_during, new_image, pixels, read_record,
                    save, state, svg_file, write_record)

BYTES = Gimp.Precision.U8_NON_LINEAR
KEPT = "deckle-kept-file"
SQUARE = '<rect width="{}" height="10"/>'


def forget_files():
    """As on another machine."""
    (Path(Gimp.directory()) / "deckle/files").unlink(missing_ok=True)


def unpack(layer, name=KEPT):
    return zlib.decompress(bytes(byte & 255 for byte in layer.get_parasite(name).get_data()))


def write_picture(path, color):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Source", "/home/private/scan.psd")
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (8, 8), color).save(path, pnginfo=notes)


def write_drawing(folder):
    write_picture(folder / "private one/a b.png", "red")
    write_picture(folder / "private two/a b.png", "blue")
    exif = Image.Exif()
    exif[0x112], exif[0x10e] = 6, "private place"
    photo = Image.new("RGB", (16, 16), "white")
    photo.paste("green", (0, 0, 16, 8))
    photo.save(folder / "photo.jpg", exif=exif)
    (folder / "private one/look.css").write_text("/* /home/private */ rect:nth-child(7) { fill: orange }")
    svg_file(folder / "private one", '<image href="a%20b.png" width="64" height="64"/>', name="inner.svg")
    return svg_file(folder, f"""<!-- /home/private/x --><metadata>private</metadata>
        <s:view xmlns:s="urn:editor" s:folder="/home/private"/><style>@import "private one/look.css";</style>
        <image xlink:href="private%20one/inner.svg" width="20" height="20"/>
        <image href="file://{folder}/private two/a b.png" x="20" width="20" height="20"/>
        <image href="photo.jpg" x="40" width="16" height="16"/>
        <rect xmlns:s="urn:editor" s:export="/home/private/out.png" y="30" width="20" height="20"/>
        <image href="C:\\private\\gone.png" width="5" height="5"/><text x="30" y="50">a &amp; b</text>""")


def write_model(folder):
    write_picture(folder / "private/skin.png", "red")
    (folder / "my look.mtl").write_text(f"# /home/private\nnewmtl skin\nmap_Kd {folder}/private/skin.png\n"
                                        "map_Bump C:/private/bump.png\n")
    (folder / "thing.obj").write_text("# /home/private/thing.blend\nmtllib my look.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\n"
                                      "vt 0 0\nusemtl skin\nf 1/1 2/1 3/1\n")
    return folder / "thing.obj"


@pytest.mark.parametrize("job", ["svg", "surface"])
def test_a_layer_is_redrawn_without_its_file_and_names_no_folder(job, tmp_path):
    folder = tmp_path / "private work"
    folder.mkdir()
    image, layer = new_image(64, 64, precision=BYTES)
    arguments = {"file": write_drawing(folder)} if job == "svg" else {"file": write_model(folder), "model": "file"}
    result = deckle(job, layer, **arguments)
    before = pixels(result, ENCODED)
    assert (before[..., 0] - before[..., 2] > 0.3).sum() > 100
    save(image, tmp_path / "sent.xcf")
    for stored in (tmp_path / "sent.xcf").read_bytes(), unpack(result):
        assert b"private" not in stored and tmp_path.name.encode() not in stored
    shutil.rmtree(folder)
    forget_files()
    result = load(tmp_path / "sent.xcf").get_layers()[0]
    for _ in range(2):
        assert np.array_equal(pixels(deckle("edit", result), ENCODED), before)
    deckle("edit", result, make_final=True)
    assert result.get_parasite(KEPT) is None


def test_a_file_beside_the_xcf_is_followed_on_another_machine(tmp_path):
    (tmp_path / "here").mkdir()
    image, layer = new_image(64, 64)
    deckle("svg", layer, file=svg_file(tmp_path / "here", SQUARE.format(10)))
    save(image, tmp_path / "here/a.xcf")
    (tmp_path / "here").rename(tmp_path / "there")
    forget_files()
    svg_file(tmp_path / "there", SQUARE.format(30))
    result = load(tmp_path / "there/a.xcf").get_layers()[0]
    assert alpha(deckle("edit", result)).sum() == 300
    (tmp_path / "there/drawing.svg").unlink()
    assert alpha(deckle("edit", result)).sum() == 300


def test_a_changed_file_is_followed_after_a_scale(tmp_path):
    image, layer = new_image(64, 64)
    result = deckle("svg", layer, file=svg_file(tmp_path, SQUARE.format(10)))
    image.scale(128, 128)
    svg_file(tmp_path, SQUARE.format(30))
    assert alpha(deckle("edit", result)).sum() == 1200


def test_a_name_in_the_record_reaches_no_further_than_the_xcfs_folder(tmp_path):
    (tmp_path / "inbox").mkdir()
    image, layer = new_image(64, 64)
    result = deckle("svg", layer, file=svg_file(tmp_path / "inbox", SQUARE.format(10), name="own.svg"))
    svg_file(tmp_path, SQUARE.format(60))
    write_record(result, read_record(result).replace("file=own.svg", "file=../drawing.svg"))
    save(image, tmp_path / "inbox/a.xcf")
    forget_files()
    assert alpha(deckle("edit", load(tmp_path / "inbox/a.xcf").get_layers()[0])).sum() == 100


def test_an_older_layer_is_read_only_when_asked_for_and_then_loses_its_folder(tmp_path):
    image, layer = new_image(64, 64)
    result = deckle("svg", layer, file=svg_file(tmp_path, SQUARE.format(10), name="own.svg"))
    unseen = svg_file(tmp_path, SQUARE.format(60))
    write_record(result, read_record(result).replace("file=own.svg", f"file={unseen.as_uri()}").replace("file-id", "x"))
    result.detach_parasite(KEPT)
    with messages_during() as messages:
        call("plug-in-deckle-redraw", image=image, run_mode=Gimp.RunMode.NONINTERACTIVE)
    assert alpha(result).sum() == 100 and str(unseen) in messages[0]
    assert alpha(deckle("edit", result)).sum() == 600 and tmp_path.name not in read_record(result)


def test_a_file_past_the_limit_is_only_linked(tmp_path):
    file = svg_file(tmp_path, SQUARE.format(10) + ("<!--" + " " * (1 << 20) + "-->") * 65)
    image, layer = new_image(64, 64)
    result = deckle("svg", layer, file=file)
    assert result.get_parasite(KEPT) is None
    file.unlink()
    with pytest.raises(Refusal, match="drawing.svg"):
        deckle("edit", result)


@pytest.mark.parametrize("precision", [BYTES, Gimp.Precision.FLOAT_LINEAR])
def test_a_label_from_another_image_is_kept(precision, tmp_path):
    other, label = new_image(40, 30, (0.9, 0.1, 0.2, 1), precision)
    image, layer = new_image(90, 90, precision=BYTES)
    before = pixels(deckle("surface", layer, model="mug", shading="texture", mapping="cylindrical", texture=label))
    assert label.get_parasite_list() == []
    save(image, tmp_path / "a.xcf")
    other.delete()
    result = load(tmp_path / "a.xcf").get_layers()[0]
    for _ in range(2):
        assert np.array_equal(pixels(deckle("edit", result)), before)
    assert len(Gimp.get_images()) == 2


def test_a_redaction_takes_the_kept_file_from_every_part(tmp_path):
    image, layer = new_image(64, 64, precision=BYTES)
    deckle("svg", layer, split_layers=True, fit_layer=True,
           file=svg_file(tmp_path, '<g><text y="20">hunter2</text></g><g><rect y="50" width="9" height="9"/></g>'))
    assert b"hunter2" in unpack(image.get_layers()[0])
    deckle("shape", image.get_layers()[0], shape="redact", x=0, y=0, width=64, height=30)
    assert not any(layer.get_parasite(KEPT) for layer in image.get_layers())


def test_a_drawings_colors_are_replaced_but_not_a_masks(tmp_path):
    file = svg_file(tmp_path, """<linearGradient id="g"><stop stop-color="#f00"/></linearGradient>
        <mask id="m"><rect width="64" height="64" fill="#fff"/></mask>
        <rect width="10" height="10" fill="red" fill-opacity="0.5"/><rect x="10" width="10" height="10" fill="url(#g)"/>
        <rect x="20" width="10" height="10"/><rect x="30" width="10" height="10" fill="white" mask="url(#m)"/>""")
    image, layer = new_image(64, 64, precision=BYTES)
    result = deckle("svg", layer, file=file, colors="#FF0000=#0000ff, #000=#f00 #ffffff=#000000")
    assert np.abs(pixels(deckle("edit", result), ENCODED)[5, 5:40:10]
                  - [(0, 0, 1, 0.5), (0, 0, 1, 1), (1, 0, 0, 1), (0, 0, 0, 1)]).max() < 0.01
    with pytest.raises(Refusal, match="pairs of colors"):
        deckle("svg", layer, file=file, colors="#ff0000=blue")


@pytest.mark.parametrize("name", [KEPT, "deckle-kept-layer"])
def test_a_damaged_copy_is_refused_or_drawn(name, tmp_path):
    image, layer = new_image(32, 32, precision=BYTES)
    result = deckle("surface", layer, model="file", file=write_model(tmp_path), shading="texture",
                    texture=new_image(4, 4, (1, 0, 0, 1), BYTES)[1])
    (tmp_path / "thing.obj").unlink()
    whole, chance, refusals = unpack(result, name), random.Random(1), 0
    for _ in range(12):
        damaged = bytearray(whole)
        for _ in range(3):
            damaged[chance.choice([chance.randrange(len(whole)), chance.randrange(-12, 6)])] = chance.randrange(256)
        packed = zlib.compress(damaged)[:chance.choice([None, None, None, 9])]
        signed = np.frombuffer(packed, np.int8).tolist()
        result.attach_parasite(Gimp.Parasite.new(name, Gimp.PARASITE_PERSISTENT, signed))
        before = state(image)
        try:
            deckle("edit", result)
        except Refusal as refusal:
            refusals += 1
            assert state(image) == before and "no return values" not in str(refusal)
    assert refusals > 0
