"""What users stored with each release gives the pictures that it gave then."""

import numpy as np
import pytest
from releases import (JOBS, STORED, assert_same_picture, find_curve_errors, find_warp_border, restore_settings,
                      run_positional, sample_image)
from studio import Gimp, deckle, load

RELEASES = sorted(folder.name for folder in STORED.iterdir() if folder.is_dir())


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


CORRECTED = {"0.1/settings-svg": find_page_rim, "0.1/settings-outline": find_mitres,
             "0.1/settings-shape": find_curve_errors, "0.1/tear-zigzag.xcf": find_curve_errors,
             "0.1/settings-warp": find_warp_border,
             **{f"0.1/warp-{name}.xcf": find_warp_border
                for name in ("corners", "cylinder", "default", "flag", "patches")}}


@pytest.mark.parametrize("name", sorted(str(file.relative_to(STORED)) for file in STORED.glob("*/*.xcf")))
def test_a_file_with_a_filter(name):
    image = load(STORED / name)
    assert any(layer.get_filters() for layer in image.get_layers())
    assert_same_picture(image, (STORED / name).with_suffix(".png"), CORRECTED.get(name))


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("release", RELEASES)
def test_saved_settings(release, job):
    restore_settings(job, (STORED / release / f"settings-{job}.last").read_text())
    image, layer = sample_image()
    deckle(job, layer, run_mode=Gimp.RunMode.WITH_LAST_VALS)
    assert_same_picture(image, STORED / release / f"settings-{job}.png",
                        CORRECTED.get(f"{release}/settings-{job}"))


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("release", RELEASES)
def test_positional_arguments(release, job):
    image = run_positional(STORED / release / "positional.scm", job)
    assert_same_picture(image, STORED / release / f"positional-{job}.png")
