"""What users wait for on a photograph of 24 megapixels.  Every release takes these arguments."""

import functools

import numpy as np
import pytest
from figures import keep_picture, measure
from studio import Gegl, Gimp, bounds, deckle, new_image, new_layer

WIDTH, HEIGHT = 6000, 4000
PAPER = {"style": "paper", "paper_kind": "photo", "depth": 60, "pitch": 90, "shadow_blur": 12, "clip_line": True,
         "resolution": 300}
ARC = {"preset": "arc", "bend": 50}
CASES = {
    "Paper tear": ("tear", PAPER | {"output": "layer"}),
    "Rip in six": ("rip", PAPER | {"pieces": 6, "turn": 3, "grow_canvas": True}),
    "Sticker": ("outline", {"width": 60, "smoothing": 40, "shadow": True, "output": "layer", "grow_canvas": True}),
    "Arc": ("warp", ARC | {"output": "layer"}),
    "Relit cylinder": ("warp", {"preset": "cylinder", "bend": 100, "relight": 80, "output": "new-layer",
                                "hide_source": True}),
}


@functools.cache
def make_photograph():
    """Soft colour at several scales, with some edges and a little grain."""
    y, x = np.mgrid[:HEIGHT // 2, :WIDTH // 2].astype(np.float32)
    shade = 30 * np.sin(x / 31 + 3 * np.sin(y / 47)) + 25 * (np.sin(x / 173) * np.sin(y / 119) > 0.3)
    tints = [110 + 50 * np.sin(x / 410 + y / 530 + 2 * channel) + shade for channel in range(3)]
    grain = np.random.default_rng(1).integers(0, 7, (HEIGHT // 2, WIDTH // 2, 1), np.uint8)
    return np.tile(np.dstack(tints).astype(np.uint8) + grain, (2, 2, 1)).tobytes()


def fill(layer):
    buffer = layer.get_buffer()
    buffer.set(Gegl.Rectangle.new(0, 0, WIDTH, HEIGHT), "R'G'B' u8", make_photograph())
    buffer.flush()
    return layer


def open_photograph():
    image, layer = new_image(WIDTH, HEIGHT, precision=Gimp.Precision.U8_NON_LINEAR)
    return image, fill(layer)


def keep_rows(name, layer):
    """Keeps every seventh row, to compare with another build's."""
    _, _, width, height = bounds(layer)
    data = layer.get_buffer().get(Gegl.Rectangle.new(0, 0, width, height), 1, "R'G'B'A u8", Gegl.AbyssPolicy.NONE)
    rows = np.frombuffer(data, np.uint8).reshape(height, width, 4)[::7]
    assert rows[..., 3].max() == 255 and rows[..., :3].std() > 10
    keep_picture(name, rows)


@pytest.mark.parametrize("name", CASES)
def test_a_call(name):
    job, arguments = CASES[name]
    image, layer = open_photograph()
    if job == "outline":
        image.select_ellipse(Gimp.ChannelOps.REPLACE, 300, 900, 3400, 2800)
        image.select_round_rectangle(Gimp.ChannelOps.ADD, 2800, 300, 2900, 2400, 300, 300)
        Gimp.Selection.invert(image)
        layer.edit_clear()
        Gimp.Selection.none(image)
    if "relight" in arguments:
        layer = fill(new_layer(image, (0, 0, WIDTH, HEIGHT)))
    with measure(name):
        result = deckle(job, layer, **arguments)
    keep_rows(name, result.get_children()[0] if result.is_group() else result)


@pytest.mark.parametrize("name, look", [("Bottle", {}),
                                        ("Glossy bottle", {"material": "glossy", "ground_shadow": True})])
def test_a_product_shot(name, look):
    image, layer = new_image(3000, 3000, precision=Gimp.Precision.U8_NON_LINEAR)
    with measure(name):
        result = deckle("surface", layer, model="bottle", **look)
    keep_rows(name, result)


def test_a_filter_with_new_from_visible():
    image, layer = open_photograph()
    with measure("Arc as a filter, with New from Visible"):
        deckle("warp", layer, output="filter", **ARC)
        merged = Gimp.Layer.new_from_visible(image, image, "Visible")
    image.insert_layer(merged, None, 0)
    keep_rows("Arc as a filter, with New from Visible", merged)


def test_a_filter_on_screen():
    image, layer = open_photograph()
    plain = image.get_thumbnail_data(1000, 1000)[0].get_data()
    with measure("Arc as a filter, on screen"):
        deckle("warp", layer, output="filter", **ARC)
        # A thumbnail brings GIMP's whole projection up to date, as a window does.
        shown = image.get_thumbnail_data(1000, 1000)[0].get_data()
    assert shown != plain


def test_start_up():
    image, layer = new_image(16, 16, precision=Gimp.Precision.U8_NON_LINEAR)
    with measure("Start-up", 20):
        for _ in range(20):
            deckle("shape", layer, shape="rectangle")
    assert len(image.get_layers()) == 21
