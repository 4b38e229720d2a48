"""Records what a release stores, and its pictures, in the folder that DECKLE_RECORD names."""

import os
from pathlib import Path

import pytest
from desktop import Desktop
from PIL import Image
from releases import JOBS, as_bytes, restore_settings, run_positional, sample_image, settings_file
from studio import ROOT, Gimp, add_text, deckle, load, save

FOLDER = Path(os.environ["DECKLE_RECORD"])
NET = "patches 1 1  0 0 .3 -.2 .7 .1 1 0  0 .3 .3 .3 .7 .4 1.1 .3  -.1 .7 .3 .6 .7 .7 1 .7  0 1 .3 1.2 .7 .9 1 1"
FILTERS = {
    "tear-default": ("tear", {}),
    "tear-paper": ("tear", {"style": "paper", "depth": 11.3, "seed": 4, "top": False, "core_color": "#ffe"}),
    "tear-zigzag": ("tear", {"style": "zigzag", "depth": 6, "pitch": 9, "region": "ellipse", "line_color": "red"}),
    "tear-selection": ("tear", {"region": "selection", "depth": 7, "line_method": "multi-pass", "sampling": "4xs"}),
    "tear-path": ("tear", {"region": "path", "keep": "outside", "style": "wave", "depth": 4, "shadow": False}),
    "tear-alpha": ("tear", {"region": "alpha", "scatter": 0.7, "depth": 9, "filter": "mitchell", "seed": 70000}),
    "outline-default": ("outline", {}),
    "outline-miter": ("outline", {"width": 7.3, "join": "miter", "color": "teal", "sampling": "6xs"}),
    "outline-inside": ("outline", {"width": 5, "position": "inside", "color": "#f008", "light": "perceptual"}),
    "outline-selection": ("outline", {"region": "selection", "position": "center", "roughness": 50, "seed": 3}),
    "outline-text": ("outline", {"width": 3, "color": "gold"}),
    "warp-default": ("warp", {}),
    "warp-cylinder": ("warp", {"preset": "cylinder", "bend": 95, "taper": 20, "tilt": 15, "shading": 60}),
    "warp-flag": ("warp", {"preset": "flag", "orientation": "vertical", "pixel_sampling": "bicubic"}),
    "warp-corners": ("warp", {"preset": "custom", "net": "corners 0 0  1.2 0.4  1.2 0.6  -0.1 1"}),
    "warp-patches": ("warp", {"preset": "custom", "net": NET, "level_sampling": "linear"}),
}
SETTINGS = {
    "shape": '(shape "star") (corners 7) (rotation 12) (stroke-width 2.5) (dashes "6 2") (join "round")',
    "svg": '(file "EXAMPLES/landscape.svg") (width 90) (x 11.5) (y 9) (filter "mitchell")',
    "tear": '(style "paper") (depth 9) (seed 12) (left no) (output "filter")',
    "cut-out": '(direction "columns") (start 45) (length 20) (gap 3) (style "zigzag") (depth 5)',
    "outline": '(width 4.5) (join "miter") (roughness 20) (output "new-layer")',
    "surface": '(model "torus") (shading "toon") (ink-width 1.5) (azimuth -20) (elevation 40)',
    "warp": '(preset "custom") (net "corners 0 0\\n1 0.2\\n1 0.8\\n0 1") (shading 30)',
}
POSITIONAL = {
    "shape": {"shape": '"arrow"', "rotation": "30", "stroke-width": "2", "fill-color": '"gold"'},
    "svg": {"file": '(string-append examples "/landscape.svg")', "height": "70", "x": "5"},
    "tear": {"depth": "8", "seed": "5", "bottom": "FALSE", "line-color": '"navy"'},
    "cut-out": {"start": "40", "length": "15", "depth": "5", "style": '"wave"'},
    "outline": {"width": "5", "position": '"center"', "color": '"purple"'},
    "surface": {"model": '"vase"', "show-wires": "TRUE", "divisions-u": "3", "divisions-v": "3"},
    "warp": {"preset": '"fish"', "bend": "35", "output": '"new-layer"', "sampling": '"rgss"'},
}


def record(image, name):
    FOLDER.mkdir(parents=True, exist_ok=True)
    Image.fromarray(as_bytes(image)).save(FOLDER / f"{name}.png", optimize=True)


@pytest.mark.parametrize("name", FILTERS)
def test_filter(name):
    job, arguments = FILTERS[name]
    image, layer = sample_image()
    if name.endswith("text"):
        layer = add_text(image, "Ok", 40, 25, 20)
    if arguments.get("region") == "selection":
        image.select_ellipse(Gimp.ChannelOps.REPLACE, 28, 22, 66, 54)
    deckle(job, layer, output="filter", **arguments)
    record(image, name)
    save(image, FOLDER / f"{name}.xcf")
    assert (as_bytes(load(FOLDER / f"{name}.xcf")) == as_bytes(image)).all()


@pytest.mark.parametrize("job", JOBS)
def test_settings(job):
    """The dialog starts from a few values, and OK has GIMP write all of them."""
    restore_settings(job, SETTINGS[job])
    image, _ = sample_image()
    desktop = Desktop(image)
    dialog = desktop.open(job)
    dialog.settle()
    dialog.confirm()
    record(image, f"settings-{job}")
    desktop.close()
    text = settings_file(job).read_text().replace((ROOT / "examples").as_uri(), "EXAMPLES")
    (FOLDER / f"settings-{job}.last").write_text(text)
    assert text.strip() != SETTINGS[job]


def to_scheme(spec):
    default = spec.get_default_value()
    if spec.__gtype__.name == "GimpParamChoice":
        return f'"{Gimp.param_spec_choice_get_default(spec)}"'
    return {"gboolean": str(default).upper(), "gint": str(default), "gdouble": str(default), "GFile": '""',
            "gchararray": f'"{default}"', "GeglColor": "'(0 0 0 0)",
            "GimpGradient": "(car (gimp-context-get-gradient))",
            "GimpPattern": "(car (gimp-context-get-pattern))"}.get(spec.value_type.name, "-1")


def test_positional():
    lines = ["; Each procedure with all of this release's arguments, by position."]
    for job in JOBS:
        lines += ["", f"(define (positional-{job} image layer examples)",
                  f"  (plug-in-deckle-{job} RUN-NONINTERACTIVE image (vector layer)"]
        for spec in Gimp.get_pdb().lookup_procedure("plug-in-deckle-" + job).get_arguments()[3:]:
            lines.append(f"    {POSITIONAL[job].get(spec.name, to_scheme(spec))} ; {spec.name}")
        lines.append("    ))")
    (FOLDER / "positional.scm").write_text("\n".join(lines) + "\n")
    for job in JOBS:
        image = run_positional(FOLDER / "positional.scm", job)
        record(image, f"positional-{job}")
        assert not (as_bytes(image).tobytes() == as_bytes(sample_image()[0]).tobytes())
