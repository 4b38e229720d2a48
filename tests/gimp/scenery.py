"""Pictures that hide a secret, and ways to find out whether it has come to light."""

import tempfile
from pathlib import Path

import numpy as np
from PIL import Image
from studio import ENCODED, Gimp, bounds, list_layers, load, new_layer, pixels, put, save, select

BYTES = Gimp.Precision.U8_NON_LINEAR
SIZE = (200, 240)
# Below the band that BAND cuts out.
SECRET = (60, 160, 48, 32)
BAND = {"start": 70, "length": 45, "depth": 5}


def ruled(width, height, seed=0):
    """Like a screenshot, in colours that are never the secret's."""
    rows, columns = np.indices((height, width))
    shade = 0.55 + 0.3 * (rows % 12 < 9) + 0.1 * ((columns + 7 * seed) // 23 % 2)
    return np.dstack([shade, shade * (0.9 - 0.05 * (seed % 3)), 0.4 + rows / height / 3, np.ones_like(shade)])


def write_secret(layer, box=SECRET):
    """Stripes of 2 px.  Their mean is dark and grey, so that any of the magenta shows that they can be read."""
    picture = pixels(layer, ENCODED).copy()
    x, y = box[0] - bounds(layer)[0], box[1] - bounds(layer)[1]
    stripes = np.where((np.arange(box[2]) // 2 % 2 == 0)[:, None], (1, 0, 1, 1), (0, 0.6, 0, 1))
    picture[y:y + box[3], x:x + box[2]] = stripes
    put(layer, picture)


def screenshot_with_secret(box=SECRET, precision=BYTES):
    image = Gimp.Image.new_with_precision(*SIZE, Gimp.ImageBaseType.RGB, precision)
    layer = new_layer(image, (0, 0, *SIZE))
    layer.set_name("screenshot")
    put(layer, ruled(*SIZE))
    write_secret(layer, box)
    return image, layer


def add_filter(layer, operation, box=None, merge=False, **properties):
    """With a box, the filter is limited to that."""
    image = layer.get_image()
    if box:
        select(image, *box)
    effect = Gimp.DrawableFilter.new(layer, operation, operation)
    for name, value in properties.items():
        effect.get_config().set_property(name.replace("_", "-"), value)
    effect.update()
    (layer.merge_filter if merge else layer.append_filter)(effect)
    Gimp.Selection.none(image)


def pixelize(layer, box=SECRET, merge=False):
    add_filter(layer, "gegl:pixelize", box, merge, size_x=8, size_y=8)


def mask_out(layer, box=SECRET):
    select(layer.get_image(), *box)
    Gimp.Selection.invert(layer.get_image())
    if layer.get_mask():
        layer.remove_mask(Gimp.MaskApplyMode.DISCARD)
    layer.add_mask(layer.create_mask(Gimp.AddMaskType.SELECTION))
    layer.set_edit_mask(False)
    Gimp.Selection.none(layer.get_image())


def put_in_group(*layers):
    image = layers[0].get_image()
    group = Gimp.GroupLayer.new(image, "group")
    image.insert_layer(group, layers[0].get_parent(), image.get_item_position(layers[0]))
    for layer in reversed(layers):
        image.reorder_item(layer, group, 0)
    return group


def exported(image):
    """The picture in a PNG file, premultiplied, from 0 to 1."""
    with tempfile.TemporaryDirectory() as folder:
        save(image, Path(folder) / "picture.png")
        picture = np.asarray(Image.open(Path(folder) / "picture.png").convert("RGBA")) / 255
    picture[..., :3] *= picture[..., 3:]
    return picture


def reopened(image):
    with tempfile.TemporaryDirectory() as folder:
        save(image, Path(folder) / "picture.xcf")
        return load(Path(folder) / "picture.xcf")


def count_secret(picture):
    """Also where it is blended with something else."""
    return int((np.minimum(picture[..., 0], picture[..., 2]) > 3 * picture[..., 1] + 0.1).sum())


def count_secret_in_layers(image):
    """In a saved file, however it is hidden there."""
    return sum(count_secret(pixels(layer, ENCODED)) for layer in list_layers(reopened(image)) if not layer.is_group())
