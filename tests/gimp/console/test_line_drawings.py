"""Line Drawing's outputs, and what it shares with the other jobs."""

import xml.etree.ElementTree as ElementTree

import numpy as np
import pytest
from models import write_bearing, write_teapot
from studio import Refusal, alpha, deckle, load, new_image, pixels, read_arguments, save, state

SVG = "{http://www.w3.org/2000/svg}"


def list_points(path):
    return [np.reshape(path.stroke_interpolate(stroke, 0.05)[0], (-1, 2)) for stroke in path.get_strokes()]


def test_the_path_runs_along_the_middle_of_the_ink(tmp_path):
    image, layer = new_image(500, 400)
    drawing = {"model": "file", "file": write_teapot(tmp_path / "pot.bpt"), "x": 60, "y": 30, "width": 380,
               "height": 340, "frame_angle": 15, "line_width": 3, "taper": 0}
    ink = alpha(deckle("line-drawing", layer, **drawing))
    deckle("line-drawing", layer, output="path", hidden_lines="dashed", **drawing)
    (path,) = image.get_paths()
    x, y = np.concatenate(list_points(path)).astype(int).T
    assert 3 < len(path.get_strokes()) <= 60 and len(image.get_layers()) == 2
    assert ink[y, x].min() > 0.9


def test_the_svg_file_has_a_group_for_each_kind_of_line(tmp_path):
    _, layer = new_image(400, 400)
    deckle("line-drawing", layer, model="file", file=write_bearing(tmp_path / "part.stl"), hatching="lines",
           hidden_lines="dashed", export_svg=tmp_path / "part.svg")
    groups = {group.get("id"): group for group in ElementTree.parse(tmp_path / "part.svg").iter(SVG + "g")}
    assert list(groups) == ["hatch", "hidden", "inner", "outer"] and all(len(group) for group in groups.values())
    assert float(groups["outer"].get("stroke-width")) > float(groups["inner"].get("stroke-width"))
    assert groups["hidden"].get("stroke-dasharray")


def test_a_drawing_travels_with_its_model_and_follows_a_scale(tmp_path):
    image, layer = new_image(200, 200)
    part = write_bearing(tmp_path / "part.stl")
    deckle("line-drawing", layer, model="file", file=part, hatching="lines", hatch_spacing=4, line_width=1)
    large = pixels(deckle("line-drawing", new_image(400, 400)[1], model="file", file=part, hatching="lines",
                          hatch_spacing=8, line_width=2, outline_width=6, shortest_line=16))
    save(image, tmp_path / "drawing.xcf")
    part.unlink()
    again = load(tmp_path / "drawing.xcf")
    again.scale(400, 400)
    deckle("redraw", again.get_layers()[0])
    assert float(read_arguments(again.get_layers()[0])["hatch-spacing"]) == 8
    assert np.allclose(pixels(again.get_layers()[0]), large, atol=0.01)


@pytest.mark.parametrize("job, values", [("line-drawing", {"hatching": "cross"}),
                                         ("shape", {"shape": "ellipse", "fill_type": "hatch"})])
def test_hatching_that_is_too_fine_is_refused_and_changes_nothing(job, values):
    image, layer = new_image(300, 300)
    before = state(image)
    with pytest.raises(Refusal, match="too fine"):
        deckle(job, layer, hatch_spacing=0.02, **values)
    assert state(image) == before


def test_surface_inks_the_line_where_the_handle_meets_the_mug():
    _, layer = new_image(300, 300)
    view = {"model": "mug", "azimuth": -40}
    inked = alpha(deckle("surface", layer, show_surface=False, ink_width=2, **view))
    drawn = alpha(deckle("line-drawing", layer, line_width=2, outline_width=2, rounded_edges=False, taper=0,
                         shortest_line=3, **view))
    assert drawn.sum() > 1000 and np.abs(inked - drawn).max() < 0.05
