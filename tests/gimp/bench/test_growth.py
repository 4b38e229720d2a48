"""How time and memory grow with the picture, the filters and the layers.  These report, and assert only the results."""

import os
import time
from pathlib import Path

import pytest
from figures import watch_memory
from PIL import Image
from studio import Gegl, Gimp, bounds, deckle, new_image, new_layer

BYTES = Gimp.Precision.U8_NON_LINEAR


def make_noise(width, height):
    image, layer = new_image(width, height, precision=BYTES)
    buffer = layer.get_buffer()
    buffer.set(Gegl.Rectangle.new(0, 0, width, height), "R'G'B' u8", os.urandom(3 * width * height))
    buffer.flush()
    return image, layer


def time_best(prepare, work, rounds=2):
    times = []
    for _ in range(rounds):
        image, layer = prepare()
        start = time.perf_counter()
        work(layer)
        times.append(time.perf_counter() - start)
        image.delete()
    return min(times)


def report(title, small, large):
    print(f"\n{title}: {small:.2f} s and {large:.2f} s, {large / small:.1f} times as long")


def test_a_warp_of_6_and_of_60_megapixels():
    def warp(layer):
        assert bounds(deckle("warp", layer, preset="arc", bend=50, output="new-layer"))[3] > layer.get_height()

    small = time_best(lambda: make_noise(3000, 2000), warp)
    with watch_memory("a warp of 60 megapixels"):
        large = time_best(lambda: make_noise(9486, 6324), warp, 1)
    report("A warp of 6 and of 60 megapixels", small, large)


@pytest.mark.parametrize("preset", ["flag", "arc"])
def test_stacked_warps(preset):
    def prepare(count):
        image, layer = make_noise(1500, 1000)
        for index in range(count):
            deckle("warp", layer, output="filter", preset=preset, bend=5 * (-1) ** index)
        return image, layer

    def merge(layer):
        assert Gimp.Layer.new_from_visible(layer.get_image(), layer.get_image(), "Visible")

    one, ten, twenty = (time_best(lambda: prepare(count), merge, 3) for count in (1, 10, 20))
    report(f"One and ten stacked warps, {preset}", one, ten)
    report(f"Ten and twenty stacked warps, {preset}", ten, twenty)


def test_edit_among_20_and_200_filtered_layers():
    def prepare(count):
        image, layer = make_noise(400, 300)
        result = deckle("tear", layer, output="new-layer")
        for other in [new_layer(image, (index, index, 60, 40), (1, 0, 0, 1)) for index in range(count)]:
            other.append_filter(Gimp.DrawableFilter.new(other, "deckle:outline", "Outline"))
        return image, result

    def edit(layer):
        assert deckle("edit", layer) == layer

    report("Edit among 20 and 200 filtered layers", *(time_best(lambda: prepare(count), edit) for count in (20, 200)))


def test_a_batch_of_one_and_of_fifty_designs_on_12_megapixels(tmp_path):
    image, _ = new_image(4000, 3000, (0.8, 0.7, 0.6, 1), BYTES)
    label = deckle("warp", new_layer(image, (1000, 900, 1800, 1200), (1, 1, 1, 1)), preset="cup", relight=100, tint=100,
                   softness=100, grain=100, output="new-layer")
    times = []
    for count in 1, 50:
        folder = tmp_path / str(count)
        folder.mkdir()
        for index in range(count):
            Image.new("RGB", (1800, 1200), (5 * index, 90, 200)).save(folder / f"{index}.png")
        start = time.perf_counter()
        with watch_memory(f"a batch of {count}"):
            deckle("batch", label, input_folder=folder, output_folder=folder / "out", format="jpeg")
        times.append(time.perf_counter() - start)
        assert len(list((folder / "out").iterdir())) == count
        print("GIMP's own peak:", Path(f"/proc/{os.getppid()}/status").read_text().split("VmHWM:")[1].split()[0], "kB")
    report("A batch of one and of fifty designs", *times)
