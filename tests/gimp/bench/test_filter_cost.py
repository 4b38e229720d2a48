"""What live filters cost inside GIMP.  These report, and assert only the results."""

import os
import time
from pathlib import Path
from statistics import median

import pytest
from studio import Gegl, Gimp, deckle, new_image, new_layer

BYTES = Gimp.Precision.U8_NON_LINEAR
PROCESS = Path(f"/proc/{os.getppid()}")


def read_megabytes(key):
    return int((PROCESS / "status").read_text().split(key + ":")[1].split()[0]) / 1024


def reset_peak():
    (PROCESS / "clear_refs").write_text("5")
    return read_megabytes("VmRSS")


def show(image):
    """Brings GIMP's whole projection up to date, as a window does.  Returns the seconds and a thumbnail."""
    start = time.perf_counter()
    thumbnail = image.get_thumbnail_data(1000, 1000)[0].get_data()
    return time.perf_counter() - start, thumbnail


def make_disc(width, height):
    image, layer = new_image(width, height, precision=BYTES)
    image.undo_disable()
    image.select_ellipse(Gimp.ChannelOps.REPLACE, width / 10, height / 10, 0.8 * width, 0.8 * height)
    layer.edit_fill(Gimp.FillType.WHITE)
    Gimp.Selection.none(image)
    return image, layer


def test_a_huge_outline_on_a_small_canvas():
    image, _ = new_image(400, 300, precision=BYTES)
    layer = new_layer(image, (150, 100, 100, 100), (1, 1, 1, 1))
    before = reset_peak()
    deckle("outline", layer, output="filter", width=3000, grow_canvas=False)
    assert set(show(image)[1][3::4]) == {255}
    print(f"\nAn outline of 3,000 px on 400 x 300: GIMP grows by {read_megabytes('VmHWM') - before:.0f} MB")


def test_a_warp_of_100_megapixels():
    image, layer = make_disc(10000, 10000)
    plain = show(image)[1]
    before = reset_peak()
    deckle("warp", layer, output="filter", preset="flag")
    seconds, warped = show(image)
    assert warped != plain
    print(f"\nA warp of 100 megapixels: {seconds:.0f} s, and GIMP peaks at {read_megabytes('VmHWM'):.0f} MB,",
          f"from {before:.0f} MB without the filter")


@pytest.mark.parametrize("job, arguments", [("warp", {"preset": "flag"}), ("outline", {})])
def test_a_dab(job, arguments):
    image, layer = make_disc(6000, 4000)
    deckle(job, layer, output="filter", **arguments)
    whole, before = show(image)
    Gimp.context_set_foreground(Gegl.Color.new("red"))
    Gimp.context_set_brush_size(20)

    def redraw():
        # GIMP does this at the end of a stroke by hand, so that it composites all of the layer again.
        layer.set_visible(False)
        layer.set_visible(True)
        return show(image)

    times = {"nothing": [], "a dab inside": [], "a dab on the edge": []}
    for y in range(1900, 2101, 50):
        times["nothing"].append(redraw()[0])
        for name, x in ("a dab inside", 3000), ("a dab on the edge", 600):
            Gimp.pencil(layer, [x, y])
            seconds, after = redraw()
            assert after != before
            times[name].append(seconds)
            before = after
    print(f"\nA whole render of {job} on 24 megapixels takes {whole:.1f} s. Redrawing after",
          "; ".join(f"{name}: {median(values):.2f} s, {median(values) / whole:.1%}" for name, values in times.items()))
