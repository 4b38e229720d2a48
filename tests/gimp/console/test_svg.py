"""Placing an SVG file, and splitting it into layers."""

import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from studio import (ENCODED, Gimp, Refusal, alpha, bounds, deckle, load, new_image, pixels, save, script_fu, select,
                    state, svg_file, visible)

PAGE = '<rect width="40" height="20" fill="red"/>'
LAYERS = ('<rect width="64" height="64" fill="cyan"/>'
          '<g xmlns:i="http://www.inkscape.org/namespaces/inkscape" i:label="Sonne &amp; Mond" i:groupmode="layer">'
          '<rect x="8" y="8" width="16" height="16" fill="#c63"/></g>'
          '<g id="notes" style="display:none"><rect x="40" width="8" height="8"/></g>'
          '<g id="tint" style="mix-blend-mode:multiply"><rect y="16" width="64" height="16" fill="#88f"/></g>')


def messages_of(action):
    log = Path(os.environ["DECKLE_LOG"])
    start = log.stat().st_size
    action()
    return log.read_bytes()[start:].decode()


@pytest.mark.parametrize("fit, selection, expected", [
    ("none", None, (3, 0, 10, 5)),
    ("image", None, (0, 50, 200, 100)),
    ("selection", None, (0, 50, 200, 100)),
    ("selection", (100, 120, 90, 30), (115, 120, 60, 30)),
])
def test_a_drawing_is_fitted_in_proportion(fit, selection, expected, tmp_path):
    image, layer = new_image(200, 200)
    if selection:
        select(image, *selection)
    made = deckle("svg", layer, file=svg_file(tmp_path, PAGE, (40, 20)), fit=fit, x=3, width=10, fit_layer=True)
    assert bounds(made) == expected and alpha(made).min() == 1


def test_a_fitted_drawing_keeps_its_place_when_it_is_redrawn(tmp_path):
    image, layer = new_image(200, 200)
    select(image, 100, 120, 90, 30)
    made = deckle("svg", layer, file=svg_file(tmp_path, PAGE, (40, 20)), fit="selection", fit_layer=True)
    Gimp.Selection.none(image)
    made.set_offsets(20, 30)
    assert bounds(deckle("edit", made)) == (20, 30, 60, 30)


def test_a_selection_that_misses_the_drawing_gets_a_message(tmp_path):
    image, layer = new_image(200, 200)
    select(image, 100, 120, 90, 30)
    assert "outside the selection" in messages_of(lambda: deckle("svg", layer, file=svg_file(tmp_path, PAGE)))


def test_split_layers_are_named_and_add_up_to_the_whole(tmp_path):
    file = svg_file(tmp_path, LAYERS)
    whole, image = new_image(64, 64)[0], new_image(64, 64)[0]
    deckle("svg", whole.get_layers()[0], file=file)
    lowest = deckle("svg", image.get_layers()[0], file=file, split_layers=True, fit_layer=True)
    assert [(layer.get_name(), layer.get_visible(), bounds(layer)) for layer in image.get_layers()[:-1]] == [
        ("tint", True, (0, 16, 64, 16)), ("notes", False, (40, 0, 8, 8)),
        ("Sonne & Mond", True, (8, 8, 16, 16)), ("drawing.svg", True, (0, 0, 64, 64))]
    assert lowest == image.get_layers()[3]
    assert np.abs(visible(image, ENCODED) - visible(whole, ENCODED)).max() < 1e-3


def test_a_split_layer_is_redrawn_alone_after_saving_and_scaling(tmp_path):
    file = svg_file(tmp_path, LAYERS)
    image, layer = new_image(64, 64)
    deckle("svg", layer, file=file, split_layers=True, fit_layer=True)
    save(image, tmp_path / "split.xcf")
    image = load(tmp_path / "split.xcf")
    image.scale(128, 128)
    made = deckle("edit", image.get_layers()[2])
    assert bounds(made) == (16, 16, 32, 32) and len(image.get_layers()) == 5
    assert np.abs(pixels(made, ENCODED) - (0.8, 0.4, 0.2, 1)).max() < 1e-3

    svg_file(tmp_path, PAGE)
    with pytest.raises(Refusal, match="no longer has a layer"):
        deckle("edit", made)


def test_too_many_layers_are_refused(tmp_path):
    image, layer = new_image(64, 64)
    before = state(image)
    with pytest.raises(Refusal, match="1001 layers"):
        deckle("svg", layer, file=svg_file(tmp_path, f"<g>{PAGE}</g>" * 1001), split_layers=True)
    assert state(image) == before


@pytest.mark.parametrize("job, more", [("svg", ""), ("surface", '#:model "file"')])
def test_a_missing_file_is_named(job, more, tmp_path):
    image, layer = new_image(64, 64)
    with pytest.raises(Refusal, match="gone.txt"):
        script_fu(f'(plug-in-deckle-{job} #:image {image.get_id()} #:drawables (vector {layer.get_id()}) {more}'
                  f' #:file "{tmp_path}/gone.txt")')


def test_a_link_with_a_backslash_is_followed(tmp_path):
    (tmp_path / "sub").mkdir()
    Image.new("RGB", (4, 4), "blue").save(tmp_path / "sub/p.png")
    made = deckle("svg", new_image(64, 64)[1], file=svg_file(tmp_path, r'<image href="sub\p.png" width="64"/>'))
    assert np.abs(pixels(made) - (0, 0, 1, 1)).max() < 1e-5


def test_a_background_ends_where_the_page_does(tmp_path):
    _, layer = new_image(40, 40)
    file = svg_file(tmp_path, '<rect width="20" height="20"/>', (20, 20))
    assert list(alpha(deckle("svg", layer, file=file, x=5.5))[10, [0, 1, 19, 20]]) == [0.5, 1, 1, 0.5]
    assert alpha(deckle("svg", layer, file=file, x=10, y=10, frame_angle=45)).sum() == pytest.approx(400, abs=1e-3)
