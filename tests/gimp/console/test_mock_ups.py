"""Labels that take the light of what lies beneath them, and product shots."""

import numpy as np
import pytest
from studio import (Gimp, Refusal, add_path, alpha, bounds, deckle, load, new_layer, new_image, picture, pixels, save,
                    state, visible)

GREEN = (0.1, 0.6, 0.3, 1)


def striped_scene():
    """A red object with a shadow from x = 60 to 80, and a label over it."""
    array = np.tile((0.9, 0.2, 0.2, 1), (160, 240, 1))
    array[:, 60:80, :3] *= 0.5
    image, _ = picture(array)
    return image, new_layer(image, (40, 40, 120, 80), GREEN)


def find_shadow(image):
    row = visible(image)[80, :, 1]
    on_label = row > visible(image)[80, :, 0]
    return np.flatnonzero(on_label & (row < 0.5 * row.max()))[[0, -1]].tolist()


@pytest.mark.parametrize("output", ["layer", "new-layer"])
def test_a_label_is_lit_only_by_what_shows_beneath_it(output):
    image, label = striped_scene()
    new_layer(image, (100, 0, 10, 60), (0, 0, 0, 1))
    hidden = new_layer(image, (120, 0, 10, 160), (0, 0, 0, 1))
    hidden.set_visible(False)
    image.reorder_item(hidden, None, 2)
    own = pixels(label)[0, 0]
    result = deckle("warp", label, bend=0, relight=100, output=output)
    assert bounds(result) == (40, 40, 120, 80) and find_shadow(image) == [60, 79]
    assert np.abs(pixels(result)[:, 45:] - own).max() < 1e-3


def test_a_moved_label_is_lit_afresh_after_reopening(tmp_path):
    image, label = striped_scene()
    result = deckle("warp", label, bend=0, relight=100, output="new-layer", hide_source=True)
    result.set_offsets(55, 40)
    save(image, tmp_path / "a.xcf")
    image = load(tmp_path / "a.xcf")
    assert find_shadow(image) == [75, 94]
    deckle("warp", image.get_layers()[0], bend=0, relight=100, output="update")
    assert find_shadow(image) == [60, 79] and len(image.get_layers()) == 3


def test_a_mask_follows_the_folds_and_takes_no_light():
    image, label = striped_scene()
    label.add_mask(label.create_mask(Gimp.AddMaskType.WHITE))
    result = deckle("warp", label, bend=0, relight=100, displace=10, output="layer")
    assert np.ptp(alpha(result)[:40, 15:-15].sum(axis=0)) > 3
    assert pixels(result.get_mask())[alpha(result) == 1, 0].min() > 0.999


def test_a_filter_is_placed_but_cannot_be_relit():
    image, label = striped_scene()
    before = state(image)
    with pytest.raises(Refusal, match="cannot see the layers beneath"):
        deckle("warp", label, relight=50, output="filter")
    assert state(image) == before
    twin = image.duplicate()
    for layer, output in ((label, "filter"), (twin.get_layers()[0], "layer")):
        deckle("warp", layer, preset="page-curl", rotation=20, scale=80, offset_x=30, output=output)
    assert np.abs(visible(image) - visible(twin)).max() < 2e-3


def test_a_revolved_path_can_be_redrawn_and_updated():
    image, layer = new_image(200, 200)
    path = add_path(image, [(10, 110), (40, 110), (10, 10)], closed=False)
    view = {"model": "revolve", "projection": "orthographic", "elevation": 0, "visual_radius": 100}
    cone = deckle("surface", layer, path=path, **view)
    assert alpha(cone).sum() == pytest.approx(3000, rel=0.01)
    path.stroke_scale(path.get_strokes()[0], 0.5, 1)
    assert alpha(deckle("surface", cone, path=path, output="update", **view)).sum() == pytest.approx(1500, rel=0.01)


def test_revolving_without_a_path_is_explained():
    _, layer = new_image(50, 50)
    with pytest.raises(Refusal, match="path"):
        deckle("surface", layer, model="revolve")
