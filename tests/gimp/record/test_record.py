"""Records what a release stores, and its pictures, in the folder that DECKLE_RECORD names.

The files that layers are drawn from must be in that folder's `files` already.
"""

import os
import shutil
from pathlib import Path

import pytest
from desktop import Desktop, answer
from PIL import Image
from releases import (FILES_MARK, as_bytes, known_files, presets_folder, replace_in_records, restore_settings,
                      sample_image, settings_file)
from studio import ROOT, Gimp, add_text, deckle, list_jobs, load, new_layer, save

FOLDER = Path(os.environ["DECKLE_RECORD"]).resolve()
DRAWINGS = FOLDER / "files/drawings"
BOX = {"x": 20, "y": 15, "width": 80, "height": 60}
PAPERS = ["classic", "photo", "newsprint", "kraft", "handmade"]
FILTERS = {
    **{f"tear-{paper}": ("tear", {"style": "paper", "paper_kind": paper, "depth": 9, "grain_angle": 30})
       for paper in PAPERS},
    "tear-clipped": ("tear", {"clip_line": True, "depth": 6}),
    "tear-resolution": ("tear", {"style": "paper", "paper_kind": "kraft", "resolution": 240, "depth": 9}),
    "tear-piece": ("tear", {"region": "selection", "cut_to_selection": True, "hide_source": True, "depth": 6}),
    "tear-path": ("tear", {"region": "path", "style": "wave", "depth": 4}),
    "outline-strokes": ("outline", {"width": 3, "width_2": 3, "width_3": 4, "color_3": "red", "glow": True}),
    "outline-sticker": ("outline", {"color": "white", "smoothing": 20, "fill_holes": True, "shadow": True,
                                    "threshold": 30}),
    "outline-gradient": ("outline", {"fill_type": "linear-gradient", "fill_angle": 40}),
    "outline-pattern": ("outline", {"fill_type": "pattern", "texture_scale": 50, "width": 9}),
    "outline-path": ("outline", {"region": "path", "fill_type": "across"}),
    "warp-placed": ("warp", {"offset_x": 6, "offset_y": -4, "scale": 70, "stretch": 120, "rotation": 15}),
    "warp-waves": ("warp", {"preset": "flag", "waves": 2.5, "seed": 3, "shading": 70}),
    "warp-curl": ("warp", {"preset": "page-curl", "curl_direction": 30, "curl_radius": 12, "curl_shadow": 80,
                           "back_color": "#fdd"}),
    "warp-ring": ("warp", {"preset": "ring", "bend": 70}),
    "warp-ribbon": ("warp", {"preset": "path", "repeat": True, "ribbon_height": 25}),
}
LAYERS = {
    "shape-star": ("shape", {"shape": "star", "stroke_width": 3, "roughness": 30, "shadow": True, **BOX}),
    "shape-path": ("shape", {"fill_type": "radial-gradient", "stroke_width": 2, "dashes": "6 2"}),
    "shape-arrow": ("shape", {"shape": "arrow", "points": "10 80 50 20 105 40", "fit_layer": True}),
    "shape-callout": ("shape", {"shape": "callout", "text": "Hi", "points": "15 92", "fill_color": "#fc0", **BOX}),
    "shape-step": ("shape", {"shape": "step", "text": "7", "text_color": "white", "fit_layer": True}),
    "shape-selection": ("shape", {"shape": "rectangle", "fill_type": "pattern"}),
    "shape-sketch": ("shape", {"shape": "rectangle", "fill_type": "hatch", "wobble": 60, "stroke_width": 2, **BOX}),
    "shape-freehand": ("shape", {"shape": "freehand", "points": "10 80 40 30 70 60 105 20"}),
    "shape-highlight": ("shape", {"shape": "highlight", "fill_color": "#ff0", **BOX}),
    "shape-magnifier": ("shape", {"shape": "magnifier", "x": 60, "y": 40, "width": 50, "height": 50}),
    "lettering": ("lettering", {"text": "UPPER", "text_2": "lower", "long_shadow": 3}),
    "lettering-path": ("lettering", {"text": "Along", "layout": "path"}),
    "lettering-heart": ("lettering", {"text": "HI", "layout": "shape", "shape": "heart", **BOX}),
    "extrude-text": ("extrude", {"material": "polished", "keep_picture": False, "depth": 9, "ground_shadow": True}),
    "extrude-selection": ("extrude", {"region": "selection", "profile": "inflate", "depth": 0}),
    "extrude-path": ("extrude", {"region": "path", "profile": "chisel", "depth": 14, "ink_width": 1}),
    "line-drawing": ("line-drawing", {"model": "mug", "hatching": "cross", "hidden_lines": "dashed"}),
    "surface-bottle": ("surface", {"model": "bottle", "body_width": 60, "neck_length": -30, "material": "glass"}),
    "warp-cup": ("warp", {"preset": "cup", "softness": 50}),
    "svg-colors": ("svg", {"file": ROOT / "examples/emblem.svg", "colors": "#ffffff=#ff0000", **BOX}),
    "svg": ("svg", {"file": DRAWINGS / "layers.svg", "frame_angle": 10, "fit_layer": True, **BOX}),
    "svg-split": ("svg", {"file": DRAWINGS / "layers.svg", "split_layers": True, "fit": "image"}),
    "svg-linked": ("svg", {"file": DRAWINGS / "linked.svg", **BOX}),
    **{f"surface-{material}": ("surface", {"model": "mug", "material": material, "ground_shadow": True})
       for material in ["classic", "matte", "glossy", "metal", "toon", "glass", "polished"]},
    "surface-label": ("surface", {"model": "can", "shading": "texture", "mapping": "cylindrical"}),
    "surface-revolved": ("surface", {"model": "revolve", "ink_width": 1}),
    "surface-file": ("surface", {"model": "file", "file": DRAWINGS / "wedge.obj", "ink_width": 1.5}),
    **{f"tear-{paper}": ("tear", {"style": "paper", "paper_kind": paper, "depth": 9, "hide_source": True})
       for paper in PAPERS},
    "tear-default": ("tear", {}),
    "tear-selection": ("tear", {"region": "selection", "depth": 6, "hide_source": True, "clip_line": True}),
    "tear-path": ("tear", {"region": "path", "depth": 5, "hide_source": True}),
    "tear-masked": ("tear", {"depth": 6, "hide_source": True}),
    "tear-filtered": ("tear", {"depth": 6, "hide_source": True}),
    "rip": ("rip", {"pieces": 3, "style": "paper", "paper_kind": "photo", "depth": 7, "gap": 6, "turn": 4,
                    "use_paths": False}),
    "rip-lines": ("rip", {"lines": "50 0 70 100", "depth": 6, "gap": 8, "use_paths": False, "grow_canvas": True}),
    "cut-out": ("cut-out", {"start": 40, "length": 15, "depth": 5, "hide_source": True, "all_layers": True}),
    "cut-out-beside": ("cut-out", {"direction": "columns", "start": 45, "length": 20, "depth": 5}),
    "cut-out-masked": ("cut-out", {"start": 40, "length": 15, "depth": 5, "hide_source": True}),
    "outline": ("outline", {"width": 4, "width_2": 3, "shadow": True, "hide_source": True}),
    "outline-masked": ("outline", {"width": 4, "hide_source": True}),
    "outline-text": ("outline", {"width": 3, "color": "#fc0", "hide_source": True}),
    "warp": ("warp", {"preset": "cylinder", "bend": 90, "tilt": 15, "hide_source": True}),
    "warp-masked": ("warp", {"bend": 30, "hide_source": True}),
    "warp-selection": ("warp", {"bend": 30}),
    "warp-relit": ("warp", {"bend": 0, "scale": 70, "relight": 80, "displace": 3, "hide_source": True}),
}
SETTINGS = {
    "shape": '(shape "speech") (text "Oh") (stroke-width 2.5) (dashes "6 2") (shadow yes) (taper 30)',
    "svg": '(file "EXAMPLES/landscape.svg") (fit "image") (frame-angle 8)',
    "tear": '(style "paper") (paper-kind "kraft") (depth 9) (seed 12) (left no) (output "filter")',
    "rip": '(pieces 3) (gap 5) (turn 3) (style "paper") (paper-kind "newsprint") (depth 6)',
    "cut-out": '(direction "columns") (start 45) (length 20) (gap 3) (style "zigzag") (depth 5)',
    "outline": '(width 4.5) (width-2 2) (smoothing 12) (shadow yes)',
    "surface": '(model "bottle") (material "metal") (ground-shadow yes) (azimuth -20) (light-azimuth 30)',
    "lettering": '(text "Saved") (layout "shape") (shape "lens") (long-shadow 2)',
    "extrude": '(profile "chisel") (material "metal") (azimuth -20)',
    "line-drawing": '(model "vase") (hatching "lines") (line-width 0.8)',
    "warp": '(preset "page-curl") (bend 40) (curl-radius 12) (shading 30)',
}


def record(image, name):
    Image.fromarray(as_bytes(image)).save(FOLDER / f"{name}.png", optimize=True)


def set_up(name, arguments):
    """The last word of a case's name says what else the sample picture needs."""
    image, layer = sample_image()
    extra = name.split("-")[-1]
    if extra == "text":
        layer = add_text(image, "Ok", 40, 25, 20)
    elif extra in ("selection", "piece"):
        image.select_ellipse(Gimp.ChannelOps.REPLACE, 28, 22, 66, 54)
    elif extra == "masked":
        image.select_ellipse(Gimp.ChannelOps.REPLACE, 10, 12, 84, 76)
        layer.add_mask(layer.create_mask(Gimp.AddMaskType.SELECTION))
        layer.set_edit_mask(False)
        Gimp.Selection.none(image)
    elif extra == "filtered":
        layer.append_filter(Gimp.DrawableFilter.new(layer, "gegl:invert-linear", "Invert"))
    elif extra == "label":
        arguments = arguments | {"texture": layer}
    elif extra == "relit":
        layer = new_layer(image, (30, 25, 60, 50), (0.9, 0.9, 0.5, 1))
    return image, layer, arguments


def store(name, job, arguments):
    image, layer, arguments = set_up(name, arguments)
    deckle(job, layer, **arguments)
    Gimp.Selection.none(image)
    record(image, name)
    replace_in_records(image, (FOLDER / "files").as_uri(), FILES_MARK)
    save(image, FOLDER / f"{name}.xcf")
    assert (as_bytes(load(FOLDER / f"{name}.xcf")) == as_bytes(image)).all()


@pytest.mark.parametrize("name", FILTERS)
def test_filter(name):
    job, arguments = FILTERS[name]
    store(f"filter-{name}", job, arguments | {"output": "filter"})


@pytest.mark.parametrize("name", LAYERS)
def test_layer(name):
    job, arguments = LAYERS[name]
    store(f"layer-{name}", job, arguments | ({} if job == "rip" else {"output": "new-layer"}))


def save_preset(dialog, job):
    if job == "svg":
        dialog.press("Sampling")
    dialog.press("Save this look as a preset")
    answer("Return", text="Mine")


@pytest.mark.parametrize("job", list_jobs())
def test_settings_and_presets(job):
    """The dialog starts from a few values, and OK has GIMP write all of them."""
    restore_settings(job, SETTINGS[job])
    shutil.rmtree(presets_folder(), ignore_errors=True)
    image, _ = sample_image()
    desktop = Desktop(image)
    dialog = desktop.open(job)
    dialog.settle()
    save_preset(dialog, job)
    dialog.confirm()
    record(image, f"settings-{job}")
    desktop.close()
    text = settings_file(job).read_text().replace((ROOT / "examples").as_uri(), "EXAMPLES")
    (FOLDER / f"settings-{job}.last").write_text(text)
    if known_files().exists():
        text = known_files().read_text().replace((ROOT / "examples").as_uri(), "EXAMPLES")
        (FOLDER / f"settings-{job}.files").write_text(text)
    assert text.strip() != SETTINGS[job]
    (presets,) = presets_folder().glob("*.presets")
    shutil.copy(presets, FOLDER)
