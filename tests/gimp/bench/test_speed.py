"""Whole calls in GIMP beside its own tools, in turn.  These report times, and assert only the results."""

import os
import random
import time

import numpy as np
import pytest
from figures import watch_memory
from studio import Gegl, Gimp, bounds, call, deckle, new_image, picture, svg_file

BYTES = Gimp.Precision.U8_NON_LINEAR
BATCH = Gimp.RunMode.NONINTERACTIVE


def race(title, prepare, rounds=5, **candidates):
    """Reports each candidate's best time, and the first one's over it."""
    best = dict.fromkeys(candidates, np.inf)
    for _ in range(rounds):
        for name, candidate in candidates.items():
            image, layer = prepare()
            start = time.perf_counter()
            candidate(layer)
            best[name] = min(best[name], time.perf_counter() - start)
            image.delete()
    peer = next(iter(best.values()))
    print(f"\n{title}:", "; ".join(f"{name} {seconds:.2f} s ({peer / seconds:.2f}x)" for name, seconds in best.items()))


@pytest.mark.parametrize("name, width, height", [("tiger.svg", 4096, 4096), ("world-map.svgz", 4096, 2048)])
def test_svg(name, width, height, data):
    race_svg(name, data / "scenes" / name, width, height)


@pytest.mark.parametrize("count", [10000, 50000])
def test_scattered_strokes(count, tmp_path):
    numbers = random.Random(count).uniform
    body = "".join(f'<path d="M{numbers(0, 2000):.2f} {numbers(0, 2000):.2f}q{numbers(-20, 20):.2f} '
                   f'{numbers(-20, 20):.2f} {numbers(-30, 30):.2f} {numbers(-30, 30):.2f}" fill="none" '
                   f'stroke="#{int(numbers(0, 1 << 24)):06x}" stroke-width="{numbers(1, 3):.1f}"/>'
                   for _ in range(count))
    race_svg(f"{count} strokes", svg_file(tmp_path, body, (2000, 2000)), 2000, 2000)


def race_svg(name, file, width, height):
    def ours(layer):
        assert bounds(deckle("svg", layer, file=file, width=width, height=height))[2] == width

    race(name, lambda: new_image(width, height, precision=BYTES),
         file_svg_load=lambda _: call("file-svg-load", run_mode=BATCH, file=file, width=width, height=height).delete(),
         deckle=ours)


def test_outline():
    def prepare():
        image, layer = new_image(4000, 3000, precision=BYTES)
        image.select_ellipse(Gimp.ChannelOps.REPLACE, 300, 600, 1800, 1800)
        image.select_rectangle(Gimp.ChannelOps.ADD, 2500, 700, 1200, 1600)
        layer.edit_fill(Gimp.FillType.WHITE)
        Gimp.Selection.none(image)
        return image, layer

    def stroke(layer):
        Gimp.context_set_stroke_method(Gimp.StrokeMethod.LINE)
        Gimp.context_set_line_width(300)
        Gimp.context_set_line_join_style(Gimp.JoinStyle.ROUND)
        layer.get_image().select_item(Gimp.ChannelOps.REPLACE, layer)
        assert layer.edit_stroke_selection()

    race("Outline on 4000 x 3000", prepare, stroke_selection=stroke,
         deckle_150=lambda layer: deckle("outline", layer, width=150),
         deckle_20=lambda layer: deckle("outline", layer, width=20))


@pytest.mark.parametrize("width, height", [(4000, 3000), (6800, 200)])
def test_tear(width, height):
    def prepare():
        image, layer = new_image(width, height, precision=BYTES)
        assert layer.fill(Gimp.FillType.WHITE)
        return image, layer

    race(f"Tear on {width} x {height}", prepare, break_line=lambda layer: deckle("tear", layer),
         paper=lambda layer: deckle("tear", layer, style="paper"))


def test_warp():
    label = np.random.default_rng(1).random((1000, 2000, 4)) * (1, 1, 1, 0) + (0, 0, 0, 1)

    def perspective(layer):
        Gimp.context_set_interpolation(Gimp.InterpolationType.LOHALO)
        assert layer.transform_perspective(0, 0, 2000, 200, 0, 1000, 2000, 800)

    def map_object(layer):
        call("plug-in-map-object", run_mode=BATCH, image=layer.get_image(), drawables=[layer], map_type="map-cylinder",
             antialiasing=True, cyl_top_drawable=layer, cyl_bottom_drawable=layer)

    race("Perspective, 2000 x 1000", lambda: picture(label, BYTES), lohalo=perspective,
         deckle=lambda layer: deckle("warp", layer, preset="custom", net="corners 0 0 1 .2 1 .8 0 1"),
         deckle_cylinder=lambda layer: deckle("warp", layer, preset="cylinder", bend=100))
    race("Cylinder, 2000 x 1000", lambda: picture(label, BYTES), rounds=1, map_object=map_object,
         deckle=lambda layer: deckle("warp", layer, preset="cylinder", bend=100))


def test_memory(tmp_path):
    _, layer = new_image(64, 64, precision=BYTES)
    file = svg_file(tmp_path, '<circle cx="32" cy="32" r="30"/>')
    with watch_memory("16384 x 16384"):
        result = deckle("svg", layer, file=file, width=16384)
    assert bounds(result)[2:] == (16384, 16384)


@pytest.mark.parametrize("look", [{}, {"style": "paper", "paper_kind": "photo", "depth": 60, "pitch": 90}])
def test_twenty_pieces_beside_one_tear(look):
    def seconds(job, **arguments):
        image, layer = new_image(6000, 4000, precision=Gimp.Precision.U8_NON_LINEAR)
        layer.get_buffer().set(Gegl.Rectangle.new(0, 0, 6000, 4000), "R'G'B' u8", os.urandom(72_000_000))
        start = time.perf_counter()
        deckle(job, layer, **look, **arguments)
        result = time.perf_counter() - start
        image.delete()
        return result

    tears = [min(seconds("tear", output=output) for _ in range(2)) for output in ("layer", "new-layer")]
    rip = min(seconds("rip", pieces=20) for _ in range(2))
    print(f"\n24 MP {look}: rip {rip:.2f} s, {rip / tears[0]:.1f} tears in place, {rip / tears[1]:.1f} to a new layer;"
          f" turned {seconds('rip', pieces=20, turn=5):.2f} s")
