"""Figures for a manual, and a whiteboard's diagram, through the real dialogs."""

import numpy as np
import pytest
from desktop import Counted, screenshot
from models import write_bearing, write_cow, write_rabbit, write_teapot
from studio import alpha, bounds, keep, read_arguments

MODELS = {"teapot.bpt": write_teapot, "cow.obj": lambda path: write_cow(path, 2.0),
          "rabbit.obj": lambda path: write_rabbit(path, 2.0), "bearing.stl": write_bearing}


@pytest.mark.parametrize("name", MODELS)
def test_a_model_file_becomes_a_figure_in_at_most_six_actions(desktop, tmp_path, name):
    Counted.actions = 0
    dialog = Counted(desktop, "line-drawing")
    dialog.choose("model", "file")
    Counted.actions += 1
    dialog.act(dialog.choose_file, MODELS[name](tmp_path / name))
    dialog.take("Isometric")
    screenshot(dialog.window, "dialog-line-drawing")
    dialog.finish()
    layer = desktop.image.get_layers()[0]
    keep(desktop.image, "figure-" + name[:-4])
    assert Counted.actions <= 6 and layer.get_name() == name and alpha(layer).sum() > 5000
    assert read_arguments(layer)["projection"] == "orthographic"


def test_a_drawing_is_turned_and_given_hidden_lines_later(desktop):
    Counted(desktop, "line-drawing").finish()
    first = alpha(desktop.image.get_layers()[0])
    dialog = Counted(desktop, "edit")
    dialog.draw((240, 200), (300, 200))
    dialog.act(dialog.choose, "hidden-lines", "dashed")
    dialog.finish()
    layer = desktop.image.get_layers()[0]
    assert len(desktop.image.get_layers()) == 2 and not np.array_equal(alpha(layer), first)
    assert float(read_arguments(layer)["azimuth"]) < 10 and read_arguments(layer)["hidden-lines"] == "dashed"


def test_a_hatched_diagram_takes_at_most_fifteen_actions(desktop):
    Counted.actions = 0
    dialog = Counted(desktop, "mark-up")
    dialog.press("sketch")
    dialog.press("Box")
    Counted.actions += 2
    for corner, words in ((30, 40), "Idea"), ((300, 50), "First draft"), ((160, 240), "Review"):
        dialog.draw(corner, np.add(corner, (150, 80)))
        dialog.write(words)
    dialog.take("Arrow")
    dialog.draw((182, 80), (298, 90))
    dialog.draw((375, 132), (280, 238))
    screenshot(dialog.window, "dialog-sketch")
    dialog.finish()
    keep(desktop.image, "diagram")
    layers = {layer.get_name(): layer for layer in desktop.image.get_layers()}
    boxes = [read_arguments(layers[name]) for name in ("Idea", "First draft", "Review")]
    assert Counted.actions <= 15 and len(layers) == 6
    assert {box["fill-type"] for box in boxes} == {"hatch"} and len({box["text-size"] for box in boxes}) == 1
    assert len({box["seed"] for box in boxes}) == 3 and float(boxes[0]["text-size"]) > 0
    assert bounds(layers["Idea"])[2] > 150

    dialog = Counted(desktop, "mark-up")
    dialog.press("sketch")
    dialog.take("Restyle all marks")
    dialog.finish()
    keep(desktop.image, "diagram-ruled")
    marks = [read_arguments(layer) for layer in desktop.image.get_layers()[:5]]
    assert [mark["shape"] for mark in marks] == ["arrow"] * 2 + ["rectangle"] * 3
    assert all(float(mark["wobble"]) == 0 for mark in marks)
