"""GIMP in German, in the light theme: words, decimal commas, and room for longer labels."""

import locale
import subprocess
from threading import Thread

import numpy as np
import pytest
from desktop import Dialog, find_window, screenshot, wait_for
from studio import BUILD, ROOT, Gegl, Gimp, Refusal, alpha, deckle, new_image, new_layer, svg_file, visible

TITLES = {"shape": "Form", "svg": "SVG", "tear": "Rei", "cut-out": "Herausschneiden", "outline": "Kontur",
          "surface": "Fl", "warp": "Verformen", "rip": "Zerrei", "mark-up": "Markieren",
          "line-drawing": "Strichzeichnung", "lettering": "Schriftzug", "extrude": "Extrudieren"}


@pytest.mark.parametrize("job", TITLES)
def test_a_dialog_is_german_and_fits_a_small_screen(job):
    image, _ = new_image(480, 360, precision=Gimp.Precision.U8_NON_LINEAR)
    layer = new_layer(image, (90, 80, 300, 200), (0.3, 0.7, 0.5, 1))
    outcome = []

    def look():
        try:
            dialog = Dialog()
            outcome.append(find_window("^Deckle: " + TITLES[job]))
            dialog.settle()
            dialog.point_away(rest=1)
            outcome.append(screenshot(dialog.window, f"german-{job}").shape)
        finally:
            wait_for(lambda: Dialog().keys("Escape") or True, "the dialog")

    watcher = Thread(target=look)
    watcher.start()
    with pytest.raises(Refusal):
        deckle(job, layer, run_mode=Gimp.RunMode.INTERACTIVE)
    watcher.join()
    assert outcome[0] and outcome[1][0] <= 700 and outcome[1][1] <= 1366


def test_a_filter_and_a_message_are_german():
    assert Gegl.Operation.get_key("deckle:outline", "title") == "Deckle: Kontur"
    assert Gegl.Operation.find_property("deckle:outline", "width").nick == "Strichbreite"
    with pytest.raises(Refusal, match="Datei"):
        deckle("svg", new_image(9, 9)[1])


def test_numbers_are_read_and_written_with_a_point(tmp_path):
    assert locale.localeconv()["decimal_point"] == ","
    image, layer = new_image(40, 40)
    file = svg_file(tmp_path, '<rect x=".5" width="10.25" height="4"/>')
    assert alpha(deckle("svg", layer, file=file)).sum() == pytest.approx(41, abs=0.01)
    dashed = deckle("shape", layer, shape="line", thickness=2, dashes="1.5 0.5")
    assert alpha(dashed).sum() == pytest.approx(60, abs=0.01)

    original = alpha(deckle("surface", layer, model="vase", export_net=tmp_path / "a.bpt"))
    assert "," not in (tmp_path / "a.bpt").read_text()
    assert np.allclose(alpha(deckle("surface", layer, model="file", file=tmp_path / "a.bpt")), original, atol=0.02)

    image, layer = new_image(40, 40, (1, 1, 1, 1))
    deckle("warp", layer, output="filter", preset="custom", net="corners 0 0 0.5 0 0.5 1 0 1")
    assert visible(image)[..., 3].sum() == pytest.approx(800, abs=0.01)


@pytest.mark.parametrize("language", ["de", "fr"])
def test_a_catalogue_has_every_string_of_the_source(language):
    template = BUILD / f"fresh-{language}.pot"
    sources = [file for folder in ("core", "plugin") for file in (ROOT / folder).rglob("*.[ch]")]
    subprocess.run(["xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-o", template, *sources], check=True)
    assert subprocess.run(["msgcmp", ROOT / f"po/{language}.po", template]).returncode == 0
    assert subprocess.run(["msgcmp", "--use-untranslated", ROOT / "po/deckle.pot", template]).returncode == 0
    assert subprocess.run(["msgfmt", "--check-format", "-o", "/dev/null", ROOT / f"po/{language}.po"]).returncode == 0
