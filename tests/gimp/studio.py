"""Short ways to make images in GIMP, call Deckle on them and read the pixels."""

import contextlib
import os
import re
import subprocess
import zlib
from pathlib import Path

import gi
import numpy as np

gi.require_version("Gimp", "3.0")
gi.require_version("Gegl", "0.4")
gi.require_version("Babl", "0.1")
from gi.repository import Babl, Gegl, Gimp, Gio, GObject  # noqa: E402, F401

Gegl.init(None)
ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["DECKLE_BUILD"])
LINEAR = "RaGaBaA float"
ENCODED = "R'G'B'A float"
RECORD = "deckle-result"


class Refusal(Exception):
    """A procedure failed with this message."""


def list_jobs():
    """The plug-in's own list, in the menu's order."""
    rows = subprocess.check_output(BUILD / "tests/plugin/list-options", text=True).splitlines()
    return list(dict.fromkeys(row.split()[0].removeprefix("plug-in-deckle-") for row in rows))


def new_layer(image, bounds, color=None, alpha=True, parent=None):
    kind = Gimp.ImageType(2 * int(image.get_base_type()) + alpha)
    x, y, width, height = bounds
    layer = Gimp.Layer.new(image, "layer", width, height, kind, 100, Gimp.LayerMode.NORMAL)
    image.insert_layer(layer, parent, 0)
    layer.set_offsets(x, y)
    if color is not None:
        put(layer, np.broadcast_to(np.float32(color), (height, width, 4)))
    return layer


def new_image(width, height, color=None, precision=Gimp.Precision.FLOAT_LINEAR,
              base=Gimp.ImageBaseType.RGB, alpha=True):
    image = Gimp.Image.new_with_precision(width, height, base, precision)
    return image, new_layer(image, (0, 0, width, height), color, alpha)


def picture(array, precision=Gimp.Precision.FLOAT_LINEAR):
    image, layer = new_image(array.shape[1], array.shape[0], precision=precision)
    put(layer, array)
    return image, layer


def put(layer, array, encoding=ENCODED):
    buffer = layer.get_buffer()
    buffer.set(buffer.get_extent(), encoding, np.ascontiguousarray(array, np.float32).tobytes())
    buffer.flush()
    layer.update(0, 0, layer.get_width(), layer.get_height())


def pixels(layer, encoding=LINEAR):
    buffer = layer.get_buffer()
    data = buffer.get(buffer.get_extent(), 1.0, encoding, Gegl.AbyssPolicy.NONE)
    return np.frombuffer(data, np.float32).reshape(layer.get_height(), layer.get_width(), -1)


def alpha(layer):
    return pixels(layer)[..., 3].astype(float)


def visible(image, encoding=LINEAR):
    layer = Gimp.Layer.new_from_visible(image, image, "visible")
    result = pixels(layer, encoding)
    layer.delete()
    return result


def bounds(layer):
    return (*layer.get_offsets()[1:], layer.get_width(), layer.get_height())


def digest(array):
    return zlib.crc32(array.tobytes())


def state(image):
    """Equal for two images that a user could not tell apart."""
    layers = [(bounds(layer), layer.has_alpha(), len(layer.get_filters()), layer.is_group() or digest(pixels(layer)))
              for layer in list_layers(image)]
    return image.get_width(), image.get_height(), layers, digest(visible(image))


def list_layers(parent):
    """From the top, with each group before its members."""
    for layer in parent.get_layers() if isinstance(parent, Gimp.Image) else parent.get_children():
        yield layer
        if layer.is_group():
            yield from list_layers(layer)


def read_record(layer):
    return bytes(byte & 255 for byte in layer.get_parasite(RECORD).get_data()).decode()


def read_arguments(layer):
    """Those in its record, as text."""
    return dict(line.split("=", 1) for line in read_record(layer).split("[Arguments]")[1].strip().splitlines())


def write_record(layer, text):
    layer.attach_parasite(Gimp.Parasite.new(RECORD, Gimp.PARASITE_PERSISTENT, list(text.encode())))


def select(image, *rectangle):
    image.select_rectangle(Gimp.ChannelOps.REPLACE, *rectangle)


def add_path(image, *polygons, closed=True):
    path = Gimp.Path.new(image, "path")
    image.insert_path(path, None, 0)
    for polygon in polygons:
        points = [float(value) for point in polygon for value in tuple(point) * 3]
        path.stroke_new_from_points(Gimp.PathStrokeType.BEZIER, points, closed)
    return path


def add_text(image, text, size, x=0, y=0):
    font = Gimp.Font.get_by_name("DejaVu Sans Bold")
    layer = Gimp.TextLayer.new(image, text, font, size, Gimp.Unit.pixel())
    image.insert_layer(layer, None, 0)
    layer.set_offsets(x, y)
    return layer


def call(name, **arguments):
    procedure = Gimp.get_pdb().lookup_procedure(name)
    config = procedure.create_config()
    for key, value in arguments.items():
        key = key.replace("_", "-")
        kind = config.find_property(key).value_type
        if key == "drawables":
            if value:
                config.set_core_object_array(key, value)
        elif kind == Gegl.Color.__gtype__:
            config.set_property(key, Gegl.Color.new(value))
        elif isinstance(value, Path):
            config.set_property(key, Gio.File.new_for_path(str(value)))
        elif kind == GObject.TYPE_DOUBLE:
            config.set_property(key, float(value))
        else:
            config.set_property(key, value)
        assert kind != GObject.TYPE_STRING or config.get_property(key) == value
    result = procedure.run(config)
    if result.index(0) != Gimp.PDBStatusType.SUCCESS:
        raise Refusal(Gimp.get_pdb().get_last_error())
    return result.index(1) if result.length() > 1 else None


def deckle(job, layer, **arguments):
    arguments.setdefault("drawables", [layer])
    arguments.setdefault("run_mode", Gimp.RunMode.NONINTERACTIVE)
    return call("plug-in-deckle-" + job, image=layer.get_image(), **arguments)


@contextlib.contextmanager
def messages_during():
    """Gives a list that afterwards holds what Deckle has told the user."""
    log, messages = Path(os.environ["DECKLE_LOG"]), []
    start = log.stat().st_size
    yield messages
    messages += re.findall(r"^[\w ]+-Warning: (.*?)\n\n", log.read_bytes()[start:].decode(), re.M | re.S)


def script_fu(script):
    call("plug-in-script-fu-eval", run_mode=Gimp.RunMode.NONINTERACTIVE, script=script)


def save(image, path):
    assert Gimp.file_save(Gimp.RunMode.NONINTERACTIVE, image, Gio.File.new_for_path(str(path)))


def load(path):
    return Gimp.file_load(Gimp.RunMode.NONINTERACTIVE, Gio.File.new_for_path(str(path)))


def keep(image, name):
    """Leaves a picture in the build folder, to be looked at."""
    (BUILD / "pictures").mkdir(exist_ok=True)
    save(image, BUILD / "pictures" / f"{name}.png")


def svg_file(folder, body, size=(64, 64), name="drawing.svg"):
    path = folder / name
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
                    f' width="{size[0]}" height="{size[1]}">{body}</svg>', encoding="utf-8")
    return path
