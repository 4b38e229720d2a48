"""The pictures that stored work is applied to, and the comparison with what a release made of it."""

import shutil
from pathlib import Path

import numpy as np
from PIL import Image
from studio import (ENCODED, RECORD, ROOT, Gimp, add_path, list_layers, new_image, new_layer, put, read_record, visible,
                    write_record)

STORED = Path(__file__).parent / "stored"
# Stands for a release's folder of files in its layers' records, since a checkout can lie anywhere.
FILES_MARK = "file:///FILES"


def sample_image():
    """A checked card with a clear notch, off the canvas's corner, and a path across it."""
    image, empty = new_image(120, 100, precision=Gimp.Precision.U8_NON_LINEAR)
    image.remove_layer(empty)
    layer = new_layer(image, (19, 17, 80, 64))
    rows, columns = np.indices((64, 80))
    checks = (rows // 8 + columns // 8) % 2
    put(layer, np.stack([0.9 - 0.7 * checks, 0.3 + rows // 16 / 8, 0.2 + 0.6 * checks, rows + columns > 18], -1))
    add_path(image, [(22, 20), (96, 26), (60, 79)])
    return image, layer


def as_bytes(image):
    return np.uint8(np.round(255 * visible(image, ENCODED).clip(0, 1)))


def find_warp_border(present, stored):
    """Release 0.1 sampled a warp's border, and let it stray 0.05 px from its curve."""
    alphas = np.stack([present[..., 3], stored[..., 3]])
    color_errors = np.abs(present - stored)[..., :3].max(axis=2) * alphas.min(axis=0)
    return (alphas.min(axis=0) < 1) & (np.ptp(alphas, axis=0) < 0.08) & (color_errors < 0.03)


def find_curve_errors(present, stored):
    """Release 0.1 let a curve's coverage be off by 0.004, which is many levels where a colour is dark."""
    def to_light(picture):
        color = picture[..., :3]
        return np.where(color > 0.04045, ((color + 0.055) / 1.055) ** 2.4, color / 12.92) * picture[..., 3:]
    # Each picture was rounded to 8 bits, by up to half a level.
    nearer = present + np.clip(stored - present, -1 / 255, 1 / 255)
    errors = np.dstack([to_light(nearer) - to_light(stored), nearer[..., 3] - stored[..., 3]])
    return (np.abs(errors) <= 0.004).all(axis=2)


def assert_same_picture(image, file, corrected=None):
    """To within the rounding of 8-bit values, weighted by alpha.  `corrected` finds pixels that were wrong."""
    present, stored = as_bytes(image) / 255, np.asarray(Image.open(file).convert("RGBA")) / 255
    assert present.shape == stored.shape
    wrong = corrected(present, stored) if corrected else np.zeros(present.shape[:2], bool)
    for picture in (present, stored):
        picture[..., :3] *= picture[..., 3:]
        picture[wrong] = 0
    assert np.abs(present - stored).max() <= 1.5 / 255


def settings_file(job):
    return Path(Gimp.directory()) / "plug-in-settings" / f"GimpProcedureConfigRun-plug-in-deckle-{job}.last"


def restore_settings(job, text):
    """A stored file names the examples' folder by a mark, since a checkout can lie anywhere."""
    shutil.rmtree(settings_file(job).parent, ignore_errors=True)
    settings_file(job).parent.mkdir()
    settings_file(job).write_text(text.replace("EXAMPLES", (ROOT / "examples").as_uri()))


def presets_folder():
    return Path(Gimp.directory()) / "deckle"


def known_files():
    """From release 0.3, last-used values name a file by its id in this list."""
    return presets_folder() / "files"


def restore_known_files(text):
    presets_folder().mkdir(exist_ok=True)
    known_files().write_text(text.replace("EXAMPLES", (ROOT / "examples").as_uri()))


def replace_in_records(image, old, new):
    for layer in list_layers(image):
        if layer.get_parasite(RECORD):
            write_record(layer, read_record(layer).replace(old, new))
