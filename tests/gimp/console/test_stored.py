"""What users stored with each release gives the pictures that it gave then."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from releases import (FILES_MARK, STORED, as_bytes, assert_same_picture, find_curve_errors, find_warp_border,
                      replace_in_records, restore_known_files, restore_settings, sample_image)
from studio import RECORD, Gimp, Refusal, deckle, list_layers, load, read_arguments, select


def find_page_rim(*_):
    """Release 0.1 let an SVG's background spill past its page, which the filter of those settings then picked up."""
    rim = np.zeros((100, 120), bool)
    rim[9:69, 11:102] = True
    rim[11:67, 13:100] = False
    return rim


def find_mitres(*_):
    """Release 0.1 left the mitres of a rough outline smooth."""
    mitres = np.zeros((100, 120), bool)
    for x, y in ((37, 14), (101, 14), (101, 83), (16, 83), (16, 35)):
        mitres[y - 3:y + 4, x - 3:x + 4] = True
    return mitres


def find_ink(present, stored):
    """Releases 0.1 and 0.2 drew a surface's ink in separate pieces, some of which were specks."""
    dark = np.minimum(present[..., :3].max(axis=2), stored[..., :3].max(axis=2)) < 0.45
    near = np.any([np.roll(dark, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1)], axis=0)
    differs = np.abs(present - stored).max(axis=2) > 0.1
    assert differs.sum() < 0.01 * differs.size
    return near | (np.minimum(present[..., 3], stored[..., 3]) < 1)


CORRECTED = {"0.2/layer-surface-file.xcf": find_ink, "0.2/layer-surface-revolved.xcf": find_ink,
             "0.1/settings-svg": find_page_rim, "0.1/settings-outline": find_mitres,
             "0.1/settings-shape": find_curve_errors, "0.1/tear-zigzag.xcf": find_curve_errors,
             "0.1/settings-warp": find_warp_border,
             **{f"0.1/warp-{name}.xcf": find_warp_border
                for name in ("corners", "cylinder", "default", "flag", "patches")}}
# Release 0.2 tore a layer without its mask and its filters, and traced a path's pixels.
REDRAWN_ANEW = {"0.2/layer-tear-masked.xcf": {"depth": 6}, "0.2/layer-tear-filtered.xcf": {"depth": 6},
                "0.2/layer-tear-path.xcf": {"depth": 5, "region": "path"}}
# Release 0.2 followed every edge beneath a label as a fold, however steep.
MELTED = "0.2/layer-warp-relit.xcf"
# Releases 0.1 and 0.2 had another studio and other shadows, and shaded a toon's steps once for each triangle.
RELIT = {"0.1/settings-surface.last", "0.2/settings-surface.last",
         *(f"0.2/layer-surface-{name}.xcf" for name in ("classic", "glossy", "label", "matte", "metal", "toon"))}


def list_stored(pattern):
    return sorted(str(file.relative_to(STORED)) for file in STORED.glob(f"*/{pattern}"))


def open_stored(name):
    image = load(STORED / name)
    replace_in_records(image, FILES_MARK, (STORED / name).with_name("files").as_uri())
    return image


def assert_relit(image, name):
    """The model is where it was, in its colours, and has gained no cap."""
    present, stored = as_bytes(image) / 255, np.array(Image.open((STORED / name).with_suffix(".png"))) / 255
    difference = np.abs(present - stored)[..., :3]
    hues = [np.diff(picture[..., :3], axis=2) for picture in (present, stored)]
    assert difference.mean() < 0.05 and np.abs(hues[0] - hues[1]).mean() < 0.025
    assert read_arguments(image.get_layers()[0])["closure"] == "false"


def assert_as_stored(image, name):
    assert_same_picture(image, (STORED / name).with_suffix(".png"), CORRECTED.get(name.removesuffix(".last")))


@pytest.mark.parametrize("name", list_stored("*.xcf"))
def test_a_file_opens_whole_and_edit_redraws_it(name):
    image = open_stored(name)
    assert_as_stored(image, name)
    results = [layer for layer in list_layers(image) if layer.get_parasite(RECORD)
               or any(item.get_operation_name().startswith("deckle:") for item in layer.get_filters())]
    assert results
    for layer in results:
        deckle("edit", layer, **{"link_folder": STORED} if "linked" in name else {})
    if name in RELIT:
        assert_relit(image, name)
    elif name not in [*REDRAWN_ANEW, MELTED]:
        assert_as_stored(image, name)


def test_a_label_that_melted_keeps_its_place_and_its_light():
    image = open_stored(MELTED)
    before = as_bytes(image).astype(int)
    deckle("edit", image.get_layers()[0])
    assert 0 < np.abs(as_bytes(image) - before).mean() < 2


@pytest.mark.parametrize("name", REDRAWN_ANEW)
def test_a_layer_that_was_drawn_wrongly_is_redrawn_as_a_new_one_would_be(name):
    image, expected = open_stored(name), open_stored(name)
    deckle("edit", image.get_layers()[0])
    expected.remove_layer(expected.get_layers()[0])
    deckle("tear", expected.get_layers()[0], output="new-layer", clip_line=False, **REDRAWN_ANEW[name])
    assert np.array_equal(as_bytes(image), as_bytes(expected))
    assert not np.array_equal(as_bytes(image), as_bytes(open_stored(name)))


def test_a_layer_that_needs_an_outside_link_keeps_its_pixels():
    image = open_stored("0.2/layer-svg-linked.xcf")
    with pytest.raises(Refusal, match="tile.png"):
        deckle("edit", image.get_layers()[0])
    assert_as_stored(image, "0.2/layer-svg-linked.xcf")


def test_a_mask_that_release_0_2_moved_is_not_redrawn_once_it_has_been_painted_on():
    image = open_stored("0.2/layer-warp-masked.xcf")
    select(image, 50, 30, 12, 12)
    image.get_layers()[0].get_mask().edit_fill(Gimp.FillType.FOREGROUND)
    with pytest.raises(Refusal, match="painted on"):
        deckle("edit", image.get_layers()[0])


@pytest.mark.parametrize("name", list_stored("settings-*.last"))
def test_last_values_are_repeated(name):
    job = Path(name).stem.removeprefix("settings-")
    restore_settings(job, (STORED / name).read_text())
    if (STORED / name).with_suffix(".files").exists():
        restore_known_files((STORED / name).with_suffix(".files").read_text())
    image, layer = sample_image()
    deckle(job, layer, run_mode=Gimp.RunMode.WITH_LAST_VALS)
    (assert_relit if name in RELIT else assert_as_stored)(image, name)
