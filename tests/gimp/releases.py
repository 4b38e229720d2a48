"""The pictures that stored work is applied to, and the comparison with what a release made of it."""

import shutil
from pathlib import Path

import numpy as np
from PIL import Image
from studio import ENCODED, ROOT, Gimp, add_path, new_image, new_layer, put, script_fu, visible

STORED = Path(__file__).parent / "stored"
JOBS = ["shape", "svg", "tear", "cut-out", "outline", "surface", "warp"]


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


def assert_same_picture(image, file, corrected=None):
    """To within the rounding of 8-bit values, weighted by alpha.  `corrected` marks pixels that were wrong."""
    present, stored = as_bytes(image) / 255, np.asarray(Image.open(file).convert("RGBA")) / 255
    assert present.shape == stored.shape
    for picture in (present, stored):
        picture[..., :3] *= picture[..., 3:]
        if corrected is not None:
            picture[corrected] = 0
    assert np.abs(present - stored).max() <= 1.5 / 255


def settings_file(job):
    return Path(Gimp.directory()) / "plug-in-settings" / f"GimpProcedureConfigRun-plug-in-deckle-{job}.last"


def restore_settings(job, text):
    """A stored file names the examples' folder by a mark, since a checkout can lie anywhere."""
    shutil.rmtree(settings_file(job).parent, ignore_errors=True)
    settings_file(job).parent.mkdir()
    settings_file(job).write_text(text.replace("EXAMPLES", (ROOT / "examples").as_uri()))


def run_positional(script, job):
    image, layer = sample_image()
    script_fu(f'(load "{script}") (positional-{job} {image.get_id()} {layer.get_id()} "{ROOT}/examples")')
    return image
