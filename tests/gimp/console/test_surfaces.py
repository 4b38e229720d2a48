"""Surfaces and warps, on layers."""

import numpy as np
import pytest
from areas import blur
from studio import (Gimp, Refusal, alpha, bounds, deckle, keep, new_image, new_layer, picture, pixels, script_fu,
                    select, visible)

SKEW = "corners 0 0  1.2 0.2  1 0.9  0.1 1"


def test_both_teapot_files_give_one_picture(data):
    _, layer = new_image(200, 200)
    first, second = [pixels(deckle("surface", layer, model="file", file=data / "teaset" / name))
                     for name in ("teapot.bpt", "teapot.newell")]
    assert np.abs(first - second).max() < 1e-5


@pytest.mark.parametrize("name", ["teaset/teacup.newell", "obj/spot_control_mesh.obj", "obj/spot_normals.obj"])
def test_real_models_have_no_pinholes_from_any_side(name, data):
    image, layer = new_image(240, 240)
    deckle("surface", layer, model="file", file=data / name, frames=5, turn="both")
    for frame in image.get_layers()[:-1]:
        covered = alpha(frame)
        around = np.minimum.reduce([np.roll(covered, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y])
        assert covered.sum() > 5000 and not ((around == 1) & (covered < 0.98)).any()
    keep(image, name.split("/")[1])


def test_a_turntable_is_frames_that_gimp_can_export():
    image, layer = new_image(80, 80)
    deckle("surface", layer, model="sine", frames=4, azimuth=10)
    frames = image.get_layers()[-2::-1]
    assert [frame.get_name() for frame in frames] == [f"Frame {n} (50ms) (replace)" for n in (1, 2, 3, 4)]
    assert np.array_equal(pixels(frames[1]), pixels(deckle("surface", layer, model="sine", azimuth=100)))


def test_exports_draw_as_the_model_did(tmp_path):
    _, layer = new_image(120, 120)
    net, mesh = tmp_path / "vase.bpt", tmp_path / "vase.obj"
    original = pixels(deckle("surface", layer, model="vase", export_net=net, export_mesh=mesh))
    assert np.abs(pixels(deckle("surface", layer, model="file", file=net)) - original).max() < 0.02
    assert np.abs(pixels(deckle("surface", layer, net=net.read_text())) - original).max() < 0.02
    assert np.abs(pixels(deckle("surface", layer, model="file", file=mesh)) - original).mean() < 0.005


def test_a_layer_is_a_texture_the_right_way_up():
    quarters = np.zeros((20, 20, 4)) + (0, 0, 0, 1)
    quarters[:10, :10, 0] = 1
    _, layer = new_image(100, 100)
    result = pixels(deckle("surface", layer, model="plane", azimuth=0, elevation=90, shading="texture",
                           texture=picture(quarters)[1]))
    assert result[35, 35, 0] > 0.5 > max(result[35, 65, 0], result[65, 35, 0])


def test_no_bend_returns_the_layer():
    _, layer = picture(np.random.default_rng(1).random((90, 130, 4)))
    before = pixels(layer)
    assert np.abs(pixels(deckle("warp", layer, bend=0)) - before).max() <= 1e-4


def test_a_checkerboard_on_a_cylinder_is_grey():
    checks = np.ones((100, 400, 4))
    checks[..., :3] = (np.indices((100, 400)).sum(axis=0) % 2)[..., None]
    _, layer = picture(checks)
    grey = blur(pixels(deckle("warp", layer, preset="cylinder", bend=100))[1:-1, 1:-1, 0], 2)
    assert grey.mean() == pytest.approx(0.5, abs=0.01) and grey.std() <= 0.03


@pytest.mark.parametrize("output", ["layer", "new-layer"])
def test_the_mask_is_warped_with_the_layer(output):
    image, layer = new_image(300, 60, (1, 1, 1, 1))
    select(image, 0, 0, 200, 60)
    layer.add_mask(layer.create_mask(Gimp.AddMaskType.SELECTION))
    Gimp.Selection.none(image)
    warped = deckle("warp", layer, preset="cylinder", bend=100, output=output)
    edge = 150 - 300 / np.pi + visible(image)[30, :, 3].sum()
    assert edge == pytest.approx(150 + 300 / np.pi * np.sin(np.pi / 6), abs=0.1)
    assert (warped.get_mask() is not None) == (output == "layer")
    with pytest.raises(Refusal, match="mask"):
        deckle("warp", layer, output="filter")


def test_a_net_gives_any_label_the_same_geometry_and_the_layer_grows():
    image, _ = new_image(300, 300)
    small, large = new_layer(image, (0, 0, 50, 30), (1, 0, 0, 1)), new_layer(image, (100, 100, 100, 60), (0, 1, 0, 1))
    deckle("warp", small, preset="custom", net=SKEW)
    script_fu(f'(plug-in-deckle-warp #:image {image.get_id()} #:drawables (vector {large.get_id()})'
              f' #:preset "custom" #:net "{SKEW}")')
    assert bounds(large) == (100, 100, 120, 60)
    assert np.abs(alpha(large).reshape(30, 2, 60, 2).mean(axis=(1, 3)) - alpha(small)).max() < 0.05
    assert visible(image)[130, 150, 1] == 1
