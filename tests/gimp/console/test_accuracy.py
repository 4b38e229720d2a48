"""Coverage and seams, measured on pixels that come out of GIMP."""

import numpy as np
import pytest
from areas import coverage, disc_coverage, triangle_mesh
from studio import (ENCODED, Gimp, add_path, add_text, alpha, call, deckle, keep, new_image, pixels,
                    svg_file, visible)

TURNED = [(4.3, 4.1), (27.1, 4.498), (26.702, 27.298), (3.902, 26.9)]
SLIVER = [(2.2, 3.1), (29.4, 20.3), (29.4, 20.35), (2.2, 3.15)]
# Subpaths as drawn, and the convex pieces that they fill.
CASES = {
    "turned square": ([TURNED], [TURNED]),
    "doubled": ([TURNED, TURNED], [TURNED]),
    "sliver": ([SLIVER], [SLIVER]),
    "bow-tie": ([[(3.3, 4.2), (27.3, 26.4), (27.3, 4.2), (3.3, 26.4)]],
                [[(3.3, 4.2), (15.3, 15.3), (3.3, 26.4)], [(27.3, 4.2), (15.3, 15.3), (27.3, 26.4)]]),
}


def path_element(polygons):
    data = " ".join("M" + " L".join(f"{x},{y}" for x, y in polygon) + "Z" for polygon in polygons)
    return f'<path d="{data}"/>'


@pytest.mark.parametrize("case", CASES)
def test_polygons_have_their_exact_area(case, tmp_path):
    drawn, pieces = CASES[case]
    image, layer = new_image(32, 32)
    expected = coverage(pieces, 32)
    by_path = alpha(deckle("shape", layer, path=add_path(image, *drawn)))
    by_svg = alpha(deckle("svg", layer, file=svg_file(tmp_path, path_element(drawn), (32, 32))))
    print(case, abs(by_path - expected).max(), abs(by_svg - expected).max())
    assert abs(by_path - expected).max() <= 1e-4
    assert abs(by_svg - expected).max() <= 1e-5


def test_a_disc_is_within_the_tolerance_for_curves():
    _, layer = new_image(128, 128)
    disc = deckle("shape", layer, shape="ellipse", x=10.3, y=12.6, width=100, height=100)
    assert abs(alpha(disc) - disc_coverage(60.3, 62.6, 50, 128)).max() <= 0.001


def test_ten_thousand_triangles_do_not_leak(tmp_path):
    _, layer = new_image(500, 250)
    body = "".join(path_element([triangle]) for triangle in triangle_mesh(100, 50, 5))
    leak = 1 - alpha(deckle("svg", layer, file=svg_file(tmp_path, body, (500, 250)))).min()
    print("leak", leak)
    assert leak <= 1e-4


def test_several_selected_paths_are_one_scene():
    image, layer = new_image(40, 30)
    paths = [add_path(image, triangle) for triangle in triangle_mesh(4, 3, 10)]
    image.set_selected_paths(paths)
    assert alpha(deckle("shape", layer)).min() >= 1 - 1e-4
    image.set_selected_paths(paths[:12])
    assert 400 < alpha(deckle("shape", layer)).sum() < 800


def test_rectangles_that_meet_inside_a_column_fill_it(tmp_path):
    _, layer = new_image(20, 8)
    body = '<rect width="10.5" height="8"/><rect x="10.5" width="9.5" height="8" fill="red"/>'
    assert (alpha(deckle("svg", layer, file=svg_file(tmp_path, body, (20, 8)))) == 1).all()


@pytest.mark.parametrize("output", ["new-layer", "layer"])
@pytest.mark.parametrize("light, byte", [("linear", 188), ("perceptual", 128)])
def test_half_covered_white_on_black(light, byte, output):
    image, layer = new_image(8, 8, (0, 0, 0, 1))
    deckle("shape", layer, shape="rectangle", width=4.5, fill_color="white", light=light, output=output)
    assert 255 * visible(image, ENCODED)[3, 4, 0] == pytest.approx(byte, abs=0.6)


def test_a_text_outline_matches_the_text():
    image, layer = new_image(420, 130, (1, 1, 1, 1))
    text = add_text(image, "Deckle", 100, 10, 5)
    path = Gimp.Path.new_from_text_layer(image, text)
    image.insert_path(path, None, 0)
    assert alpha(deckle("shape", layer, path=path)).sum() == pytest.approx(alpha(text).sum(), rel=0.03)
    deckle("shape", text, path=path, fill_type="linear-gradient", stroke_width=3, join="round",
           gradient=Gimp.Gradient.get_by_name("Golden"))
    keep(image, "text")


@pytest.mark.parametrize("name", ["tiger.svg", "world-map.svgz", "low-poly.svg"])
def test_real_drawings_match_gimps_own_import(name, data):
    theirs = call("file-svg-load", run_mode=Gimp.RunMode.NONINTERACTIVE, file=data / "scenes" / name, width=900)
    image, layer = new_image(theirs.get_width(), theirs.get_height(), precision=Gimp.Precision.U8_NON_LINEAR)
    ours = deckle("svg", layer, file=data / "scenes" / name, width=image.get_width(),
                  height=image.get_height(), light="perceptual")
    keep(image, name.split(".")[0])
    assert np.abs(pixels(ours) - visible(theirs)).mean() < 0.03
