"""The rules that hold for every job, tried on seeded random images and judged on the exported picture."""

import os
import random
from dataclasses import dataclass

import numpy as np
import pytest
from scenery import (BAND, BYTES, SECRET, SIZE, add_filter, count_secret, count_secret_in_layers, exported, mask_out,
                     pixelize, put_in_group, ruled, write_secret)
from studio import (ENCODED, ROOT, Gimp, Refusal, add_path, bounds, deckle, list_layers, new_layer, pixels, put, select,
                    state)

SEEDS = range(int(os.environ.get("DECKLE_SEEDS", 3)))
MODES = [Gimp.LayerMode.NORMAL, Gimp.LayerMode.NORMAL, Gimp.LayerMode.MULTIPLY, Gimp.LayerMode.NORMAL_LEGACY]
# The target's picture has a clear margin this wide, in which its filters can draw.
MARGIN = 10
ARGUMENTS = {"tear": {"depth": 6, "region": "alpha"}, "outline": {"width": 14}, "cut-out": BAND,
             "warp": {"bend": 15}, "rip": {"depth": 6, "gap": 5}}
CALLS = [(job, output) for job in ARGUMENTS for output in ("new-layer", "layer", "filter")
         if output == "new-layer" or job != "rip" and (job, output) != ("cut-out", "filter")]


@dataclass
class Scene:
    image: Gimp.Image
    target: Gimp.Layer
    # Keeps its place on the canvas, so that a new origin can be found.
    marker: Gimp.Layer


def blend_at_random(layer, chance):
    layer.set_mode(chance.choice(MODES))
    layer.set_opacity(chance.choice([100, 100, 60]))


def add_picture(image, chance, name):
    box = (chance.randint(-4, 8), chance.randint(-4, 8), chance.randint(150, 196), chance.randint(220, 236))
    layer = new_layer(image, box)
    layer.set_name(name)
    picture = np.zeros((box[3], box[2], 4))
    picture[MARGIN:-MARGIN, MARGIN:-MARGIN] = ruled(box[2] - 2 * MARGIN, box[3] - 2 * MARGIN, chance.randrange(9))
    put(layer, picture)
    blend_at_random(layer, chance)
    return layer


def add_filters(layer, chance):
    for kind in chance.sample(["invert", "blur", "limited", "outline", None, None, None], 2):
        if kind == "invert":
            add_filter(layer, "gegl:color-temperature", intended_temperature=5200.0)
        elif kind == "blur":
            add_filter(layer, "gegl:gaussian-blur", std_dev_x=0.7, std_dev_y=0.7)
        elif kind == "limited":
            add_filter(layer, "gegl:color-temperature", (30, chance.choice([20, 130]), 90, 25),
                       intended_temperature=4000.0)
        elif kind == "outline":
            deckle("outline", layer, output="filter", width=4, color="#257", grow_canvas=False)


def make_scene(seed, secret=SECRET, hides=True, selects_group=False):
    """A background, a layer with a secret, and perhaps groups, masks, filters, a profile and a layer on top."""
    chance = random.Random(seed)
    precision = chance.choice([BYTES, BYTES, Gimp.Precision.U16_NON_LINEAR, Gimp.Precision.FLOAT_LINEAR])
    image = Gimp.Image.new_with_precision(*SIZE, Gimp.ImageBaseType.RGB, precision)
    if chance.random() < 0.3:
        image.set_color_profile(Gimp.ColorProfile.new_rgb_adobe())
    marker = new_layer(image, (0, 0, *SIZE), (0.9, 0.95, 0.8, 1))
    layer = add_picture(image, chance, "target")
    write_secret(layer, secret)
    group = put_in_group(layer) if chance.random() < 0.5 else None
    if group:
        blend_at_random(group, chance)
    if hides:
        chance.choice([pixelize, mask_out])(layer, secret)
    add_filters(layer, chance)
    # GIMP's own export drops a group's mask where a member's filter reaches past it.
    if group and chance.random() < 0.7 and all(item.get_name() != "Outline" for item in layer.get_filters()):
        mask_out(group, (110, chance.choice([30, 140]), 30, 20))
    if chance.random() < 0.6:
        top = new_layer(image, (150, 30, 30, 180))
        put(top, ruled(30, 180, 5))
        pixelize(top, (152, chance.choice([40, 150]), 24, 24))
    return Scene(image, group if group and selects_group and chance.random() < 0.6 else layer, marker)


def run(scene, job, output, **more):
    arguments = ARGUMENTS[job] | more | ({} if job == "rip" else {"output": output})
    return deckle(job, scene.target, **arguments)


def flatten_target(scene):
    """Puts a plain layer that looks like the target in its place, by other means than Deckle's."""
    image, target = scene.image, scene.target
    x, y, width, height = bounds(target)
    alone = image.duplicate()
    copy = list(list_layers(alone))[list(list_layers(image)).index(target)]
    alone.reorder_item(copy, None, 0)
    for layer in alone.get_layers():
        layer.set_visible(layer == copy)
    copy.set_mode(Gimp.LayerMode.NORMAL)
    copy.set_opacity(100)
    seen = Gimp.Layer.new_from_visible(alone, image, "flat")
    image.insert_layer(seen, target.get_parent(), image.get_item_position(target))
    seen.resize(width, height, -x, -y)
    seen.set_mode(target.get_mode())
    seen.set_opacity(target.get_opacity())
    image.remove_layer(target)
    scene.target = seen


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("job", ARGUMENTS)
def test_a_new_layer_is_made_from_the_layer_as_it_is_seen(job, seed):
    seed = f"{job} {seed}"
    scene, plain = make_scene(seed, selects_group=True), make_scene(seed, selects_group=True)
    flatten_target(plain)
    # A script may not move a picture from under its group's mask.
    for group in (each.target.get_parent() for each in (scene, plain) if job in ("warp", "rip")):
        if group and group.get_mask():
            group.set_apply_mask(False)
    result = run(scene, job, "new-layer")
    run(plain, job, "new-layer")
    expected = exported(plain.image)
    assert np.abs(exported(scene.image) - expected).max() < 0.03
    deckle("edit", result)
    assert np.abs(exported(scene.image) - expected).max() < 0.03


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("job, output", CALLS)
def test_nothing_hidden_is_uncovered_and_nothing_else_changes(job, output, seed):
    scene = make_scene(f"{job} {output} {seed}")
    before, untouched = exported(scene.image), state(scene.image)
    assert count_secret(before) == 0
    # A job that moves the whole layer leaves only the layer on top as it was.
    areas = [(slice(45, 55), slice(25, 125)), (slice(135, 150), slice(25, 100))] if job not in ("warp", "rip") else []
    if scene.image.get_layers()[0].get_width() == 30:
        areas += [(slice(30, 55), slice(150, 180)), (slice(135, 210), slice(150, 180))]
    if job == "cut-out":
        select(scene.image, 0, 70, 200, 45)
    try:
        run(scene, job, output)
    except Refusal as refusal:
        assert output == "filter" or job in ("warp", "rip") and scene.target.get_parent().get_mask()
        assert "mask" in str(refusal) and state(scene.image) == untouched
        return

    x, y = bounds(scene.marker)[:2]
    after = exported(scene.image)
    assert count_secret(after) == 0
    for rows, columns in areas:
        down = y - (41 if job == "cut-out" and rows.start > 115 else 0)
        moved = after[rows.start + down:rows.stop + down, columns.start + x:columns.stop + x]
        assert np.abs(moved - before[rows, columns]).max() < 0.02


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("output", ["new-layer", "layer"])
def test_what_is_cut_out_is_in_no_layer(output, seed):
    chance = random.Random(f"{output} {seed}")
    scene = make_scene(chance.random(), (60, 84, 48, 18), hides=False)
    for job in chance.sample(["tear", "outline", "warp"], chance.randint(0, 3)):
        scene.target = run(scene, job, "new-layer", grow_canvas=False, **{"bend": 2} if job == "warp" else {})
    assert count_secret_in_layers(scene.image) > 0
    run(scene, "cut-out", output)
    assert count_secret_in_layers(scene.image) == 0


BOX = {"x": 20, "y": 30, "width": 150, "height": 170}
RESULTS = [
    ("shape", {"shape": "star", "stroke_width": 3, "dashes": "9 4", "shadow": True, "fill_type": "pattern", **BOX}),
    ("shape", {"shape": "speech", "text": "Some words to read", "fill_color": "#fd8", "fit_layer": True, **BOX}),
    ("shape", {"shape": "path", "stroke_width": 1, "fill_type": "linear-gradient"}),
    ("svg", {"file": ROOT / "examples/settings.svg", "frame_angle": 7, **BOX}),
    ("lettering", {"text": "Rules", "text_2": "hold", "long_shadow": 3}),
    ("line-drawing", {"model": "mug", "hatching": "cross", "coloring": "toon"}),
    ("surface", {"model": "mug", "material": "glossy", "ink_width": 1, "ground_shadow": True}),
    ("extrude", {"ground_shadow": True}),
    ("tear", {"style": "paper", "paper_kind": "kraft"}), ("tear", {"region": "ellipse", "scatter": 0.6}),
    ("outline", {"fill_type": "pattern", "roughness": 50}), ("warp", {"preset": "flag", "shading": 50}),
    ("cut-out", BAND | {"style": "paper"}), ("rip", {"style": "paper", "pieces": 3, "turn": 4}),
]


def age(image, chance, has_paper):
    """Changes every pixel, and not the picture.  Paper's colours are numbers in the image's own profile."""
    kind = chance.choice(["scale", "scale", "stretch", "precision", "grey"] + ["profile"] * (not has_paper))
    width, height = image.get_width(), image.get_height()
    factor = chance.choice([0.5, 0.73, 1.3, 2])
    Gimp.context_set_interpolation(chance.choice([Gimp.InterpolationType.CUBIC, Gimp.InterpolationType.LINEAR,
                                                  Gimp.InterpolationType.NOHALO]))
    if kind in ("scale", "stretch"):
        image.scale(round(width * factor), round(height * (factor if kind == "scale" else 1)))
    elif kind == "precision":
        image.convert_precision(Gimp.Precision.U16_NON_LINEAR)
    elif kind == "profile":
        image.convert_color_profile(Gimp.ColorProfile.new_rgb_adobe(),
                                    Gimp.ColorRenderingIntent.RELATIVE_COLORIMETRIC, False)
    else:
        image.convert_grayscale()
    Gimp.context_set_interpolation(Gimp.InterpolationType.CUBIC)
    return f"{kind} {factor}"


def find_detail(layer):
    """The middle of the 24 px square of the layer that has the most."""
    picture = pixels(layer, "R'aG'aB'aA float")[..., :3].mean(axis=2)
    rows, columns = (size // 24 for size in picture.shape)
    detail = np.abs(np.diff(picture, axis=1, append=picture[:, -1:]))[:24 * rows, :24 * columns]
    row, column = np.unravel_index(detail.reshape(rows, 24, columns, 24).sum(axis=(1, 3)).argmax(), (rows, columns))
    return bounds(layer)[0] + 24 * int(column), bounds(layer)[1] + 24 * int(row), 24, 24


def harm(layer, chance):
    kind = chance.choice(["pixelize", "blur", "dot", "darken"])
    if kind == "pixelize":
        pixelize(layer, find_detail(layer), merge=True)
    elif kind == "blur":
        add_filter(layer, "gegl:gaussian-blur", find_detail(layer), True, std_dev_x=4.0, std_dev_y=4.0)
    elif kind == "darken":
        put(layer, pixels(layer, ENCODED) * (0.9, 0.9, 0.9, 1))
    else:
        picture = pixels(layer, ENCODED).copy()
        middle = picture[len(picture) // 3:, picture.shape[1] // 2:][:3, :3]
        middle[...] = (0, 0, 0, 1) if middle[..., :3].mean() > 0.5 else (1, 1, 1, 1)
        put(layer, picture)
    return kind


@pytest.mark.parametrize("seed", SEEDS[::2])
@pytest.mark.parametrize("job, arguments", RESULTS, ids=[f"{row[0]}-{number}" for number, row in enumerate(RESULTS)])
def test_edit_redraws_only_its_own_pixels_after_a_scale_or_a_conversion(job, arguments, seed):
    def make(has_secret):
        image = Gimp.Image.new_with_precision(*SIZE, Gimp.ImageBaseType.RGB, BYTES)
        layer = add_picture(image, random.Random(seed), "target")
        if job == "rip":
            # Where a rip runs depends on the source's silhouette, which a scale softens.
            put(layer, ruled(*bounds(layer)[2:], seed))
        if has_secret:
            write_secret(layer)
        if arguments.get("shape") == "path":
            add_path(image, [(22, 20), (176, 46), (60, 209)])
        return image, deckle(job, layer, **arguments | ({} if job == "rip" else {"output": "new-layer"}))

    chance = random.Random(f"{job} {len(arguments)} {seed}")
    has_paper = arguments.get("style") == "paper"
    image, result = make(False)
    print(age(image, random.Random(ageing := chance.random()), has_paper))
    deckle("edit", result)

    image, result = make(True)
    print(harm(result.get_children()[0] if job == "rip" else result, chance))
    age(image, random.Random(ageing), has_paper)
    before = state(image)
    with pytest.raises(Refusal, match="painted on"):
        deckle("edit", result)
    assert state(image) == before


@pytest.mark.parametrize("change", ["half", "precision"])
def test_a_merged_pixelize_is_not_undone(change):
    image = Gimp.Image.new_with_precision(*SIZE, Gimp.ImageBaseType.RGB, BYTES)
    layer = new_layer(image, (0, 0, *SIZE), (0.8, 0.8, 0.8, 1))
    write_secret(layer)
    result = deckle("cut-out", layer, output="new-layer", **BAND | {"length": 44})
    pixelize(result, (SECRET[0], SECRET[1] - 40, *SECRET[2:]), merge=True)
    if change == "half":
        image.scale(image.get_width() // 2, image.get_height() // 2)
    else:
        image.convert_precision(Gimp.Precision.FLOAT_LINEAR)
    with pytest.raises(Refusal, match="painted on"):
        deckle("edit", result)
