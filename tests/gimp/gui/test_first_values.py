"""The values that a dialog starts from, returns to, and takes over from earlier releases."""

import shutil

import pytest
from releases import STORED, presets_folder, restore_settings, settings_file
from studio import bounds, deckle, read_arguments, svg_file, visible


def confirm(desktop, dialog):
    """Gives the arguments that the result was made with."""
    dialog.settle()
    dialog.confirm()
    return read_arguments(desktop.image.get_layers()[0])


@pytest.mark.parametrize("job, used", [("tear", '(depth 33) (output "layer")'), ("surface", '(model "can")')])
def test_factory_defaults_are_the_first_values(desktop, job, used):
    first = confirm(desktop, desktop.open(job))
    desktop.keys("ctrl+z")
    desktop.image.detach_parasite(settings_file(job).stem + "-last")
    restore_settings(job, used + " (settings-format 2)")
    dialog = desktop.open(job)
    picture = dialog.settle()
    dialog.press("Reset")
    dialog.settle(unlike=picture)
    assert confirm(desktop, dialog) == first


def test_last_values_move_to_the_new_defaults_once(desktop):
    restore_settings("tear", '(depth 9) (paper-kind "classic") (clip-line no) (output "filter") (dialog-version 1)')
    stored = confirm(desktop, desktop.open("tear"))
    assert [stored[name] for name in ("depth", "paper-kind", "clip-line")] == ["9", "photo", "true"]
    assert "(settings-format 2)" in settings_file("tear").read_text()


@pytest.mark.parametrize("release, paper, resolution", [("0.1", "classic", None), ("0.2", "kraft", "300")])
def test_saved_settings_keep_their_values(desktop, release, paper, resolution):
    restore_settings("tear", (STORED / release / "settings-tear.last").read_text())
    settings_file("tear").rename(settings_file("tear").with_suffix(".default"))
    settings_file("tear").write_text('(style "wave") (settings-format 2)')
    dialog = desktop.open("tear")
    picture = dialog.settle()
    dialog.press("Load saved settings")
    dialog.settle(unlike=picture)
    dialog.choose("output", "new-layer")
    stored = confirm(desktop, dialog)
    assert (stored["paper-kind"], stored["clip-line"]) == (paper, "false" if release == "0.1" else "true")
    assert float(stored["resolution"]) == float(resolution or desktop.image.get_resolution()[1])


def test_a_preset_of_release_0_2_keeps_its_values(desktop):
    presets_folder().mkdir(exist_ok=True)
    shutil.copy(STORED / "0.2/plug-in-deckle-tear.presets", presets_folder())
    dialog = desktop.open("tear")
    dialog.press("Mine")
    stored = confirm(desktop, dialog)
    assert [stored[name] for name in ("style", "paper-kind", "depth")] == ["paper", "kraft", "9"]


def test_a_preset_gives_its_whole_look(desktop):
    restore_settings("warp", '(bend 7) (relight 100) (displace 4) (output "new-layer") (settings-format 2)')
    dialog = desktop.open("warp")
    dialog.press("Arched title")
    stored = confirm(desktop, dialog)
    assert (stored["relight"], stored["displace"]) == ("0", "0") and stored["bend"] != "7"


def test_another_file_gets_its_own_proportions(desktop, tmp_path):
    file = svg_file(tmp_path, '<rect width="64" height="64" fill="red"/>')
    restore_settings("svg", '(file "EXAMPLES/landscape.svg") (x 70) (y 50) (width 300) (height 200) (fit-layer yes) '
                            '(settings-format 2)')
    dialog = desktop.open("svg")
    picture = dialog.settle()
    dialog.choose_file(file)
    dialog.settle(unlike=picture)
    dialog.type_into("width", "240")
    confirm(desktop, dialog)
    assert bounds(desktop.image.get_layers()[0]) == (60, 0, 240, 240)


def test_a_clear_colour_draws_nothing_from_the_dialog_or_the_record(desktop):
    clear = '"R\'G\'B\'A u8" 4 "\\0\\0\\0\\0" 0'
    restore_settings("shape", f'(shape "ellipse") (stroke-width 4) (fill-color (color {clear})) (settings-format 2)')
    before = visible(desktop.image)
    confirm(desktop, desktop.open("shape"))
    deckle("edit", desktop.image.get_layers()[0])
    after = visible(desktop.image)
    assert (after[180, 240] == before[180, 240]).all() and (after != before).any()


@pytest.mark.parametrize("job, used, forgotten", [
    ("shape", '(shape "ellipse") (x 9) (width 40) (frame-angle 30) (rotation 20) (text "Hi") (output "path")',
     {"x": "0", "width": "0", "frame-angle": "0", "rotation": "0", "text": ""}),
    ("warp", '(preset "custom") (net "corners 0 0 1 0.3 1 1 0 1") (scale 50) (output "new-layer")',
     {"net": "", "scale": "100"}),
    ("cut-out", '(start 20) (length 30) (output "new-layer")', {"start": "120", "length": "120"})])
def test_a_place_is_not_remembered(desktop, job, used, forgotten):
    restore_settings(job, used + " (settings-format 2)")
    assert confirm(desktop, desktop.open(job)).items() >= forgotten.items()
