"""Placing a result by hand, and coming back to it."""

import os
from pathlib import Path

import numpy as np
import pytest
from desktop import Desktop, Dialog, answer, find_window, is_idle, screenshot, wait_for, xdotool
from releases import restore_settings
from scenery import BAND, mask_out, screenshot_with_secret
from studio import (ENCODED, ROOT, Gimp, add_text, bounds, deckle, keep, new_layer, pixels, put, read_arguments, select,
                    state, visible)

BOX = {"shape": "rectangle", "x": 100, "y": 80, "width": 120, "height": 60, "fit_layer": True}


def add_result(desktop, job, layer=None, **arguments):
    result = deckle(job, layer or desktop.image.get_layers()[0], **arguments)
    desktop.image.set_selected_layers([result])
    return result


def add_label(desktop):
    layer = new_layer(desktop.image, (150, 120, 180, 110))
    y, x = np.mgrid[:110, :180]
    put(layer, np.dstack([x / 180, y / 110, 0 * x + 0.8, 0 * x + 1]))
    desktop.image.set_selected_layers([layer])
    return layer


def add_as_filter(desktop, job):
    dialog = desktop.open(job)
    dialog.choose("output", "filter")
    dialog.confirm()


def drag(dialog, start, end, picture=None):
    before = dialog.preview()
    dialog.drag(dialog.find_canvas() + start, dialog.find_canvas() + end, picture)
    dialog.settle(unlike=before)


def test_a_shape_is_moved_scaled_snapped_and_nudged_in_one_undo_step(desktop):
    layer = add_result(desktop, "shape", **BOX)
    desktop.image.add_vguide(400)
    before = state(desktop.image)
    dialog = desktop.open("edit")
    dialog.settle()
    drag(dialog, (150, 100), (200, 215))
    drag(dialog, (270, 255), (397, 290))
    drag(dialog, (200, 220), (160, 240))
    dialog.keys("ctrl+z", "Down", "Down")
    dialog.press("Size")
    dialog.settle()
    screenshot(dialog.window, "edit-shape")
    dialog.confirm()
    assert bounds(layer) == (150, 197, 250, 95) and len(desktop.image.get_layers()) == 2
    desktop.keys("ctrl+z")
    wait_for(lambda: state(desktop.image) == before, "undo")
    assert bounds(deckle("edit", layer)) == (100, 80, 120, 60)


def test_cut_outs_band_is_dragged(desktop):
    layer = desktop.image.get_layers()[0]
    put(layer, np.broadcast_to(np.dstack([*np.mgrid[:360, :1] / 360, np.ones((360, 1, 2))]), (360, 480, 4)))
    dialog = desktop.open("cut-out")
    dialog.settle()
    drag(dialog, (240, 240), (240, 300), "edit-band")
    dialog.confirm()
    assert desktop.image.get_height() == 360 - 180 + 4


def test_edit_changes_a_warp_and_the_job_adds_another(desktop):
    layer = add_result(desktop, "warp", add_label(desktop), output="filter", preset="custom",
                       net="corners 0 0 1.2 .2 1 .9 0 1")
    before = state(desktop.image)
    dialog = desktop.open("edit")
    dialog.settle()
    screenshot(dialog.window, "edit-warp")
    drag(dialog, (150, 120), (120, 90))
    dialog.confirm()
    assert len(layer.get_filters()) == 1 and visible(desktop.image)[96, 128, 2] > 0.5
    desktop.keys("ctrl+z")
    wait_for(lambda: state(desktop.image) == before, "undo")

    dialog = desktop.open("warp")
    dialog.choose("output", "filter")
    dialog.confirm()
    assert len(layer.get_filters()) == 2


def test_one_of_several_results_is_chosen(desktop):
    layer = add_result(desktop, "shape", **BOX)
    add_result(desktop, "outline", layer, output="filter", width=5, join="miter")
    desktop.start("edit")
    answer("Down", "Return", name="ask-which")
    dialog = Dialog()
    dialog.settle()
    drag(dialog, (220, 140), (300, 250))
    dialog.confirm()
    assert bounds(layer) == (100, 80, 200, 170) and len(layer.get_filters()) == 1
    assert visible(desktop.image)[253, 303, :3].max() == 0


def test_painting_is_discarded_only_on_request(desktop):
    layer = add_result(desktop, "shape", **BOX)
    clean = pixels(layer)
    select(desktop.image, 120, 100, 9, 9)
    layer.edit_fill(Gimp.FillType.WHITE)
    before = state(desktop.image)
    desktop.start("edit")
    answer("Escape", name="ask-discard")
    wait_for(is_idle, "the plug-in to finish")
    assert state(desktop.image) == before
    desktop.start("edit")
    answer("alt+d")
    Dialog().confirm()
    assert np.array_equal(pixels(layer), clean)


def test_text_is_rasterized_only_on_request(desktop):
    text = add_text(desktop.image, "Ok", 90, 150, 100)
    desktop.image.set_selected_layers([text])
    add_as_filter(desktop, "outline")
    assert text.is_text_layer() and len(text.get_filters()) == 1
    dialog = desktop.open("warp")
    dialog.settle()
    dialog.choose("output", "layer")
    dialog.keys("alt+o")
    answer("Escape", name="ask-rasterize")
    assert find_window("^Deckle: ") and text.is_text_layer()


def test_drawing_into_a_layer_is_undone_with_its_filters_whole(desktop):
    layer = add_result(desktop, "outline", add_label(desktop), output="filter")
    before = state(desktop.image)
    for job, arguments in ("shape", {"shape": "star", "x": 200, "y": 150, "width": 20, "height": 20}), ("tear", {}):
        deckle(job, layer, output="layer", **arguments)
        assert state(desktop.image) != before
        desktop.keys("ctrl+z")
        wait_for(lambda: state(desktop.image) == before, "undo")


@pytest.mark.parametrize("job, arguments", [("cut-out", BAND | {"output": "layer"}), ("outline", {"width": 9}),
                                            ("cut-out", BAND | {"output": "new-layer"})])
def test_a_new_canvas_is_undone_in_a_duplicated_image(job, arguments):
    original, layer = screenshot_with_secret()
    mask_out(layer)
    select(original, 20, 100, 60, 135)
    Gimp.Selection.save(original)
    Gimp.Selection.none(original)
    desktop = Desktop(original.duplicate())

    def with_channel():
        return state(desktop.image), pixels(desktop.image.get_channels()[0], "Y float").tobytes()

    before = with_channel()
    deckle(job, desktop.image.get_layers()[0], **arguments)
    after = with_channel()
    Gimp.displays_flush()
    for key, expected in ("ctrl+z", before), ("ctrl+y", after), ("ctrl+z", before):
        desktop.keys(key)
        wait_for(lambda: with_channel() == expected, key)
    desktop.close()


def test_without_the_module_the_dialog_offers_a_new_layer_that_can_be_edited(desktop):
    module = Path(os.environ["XDG_DATA_HOME"]) / "gegl-0.4/plug-ins/deckle.so"
    add_label(desktop)
    restore_settings("outline", '(output "filter") (settings-format 2)')
    hidden = module.rename(module.with_suffix(".hidden"))
    try:
        dialog = desktop.open("outline")
        dialog.settle()
        screenshot(dialog.window, "no-module")
        dialog.confirm()
        dialog = desktop.open("edit")
        dialog.type_into("width", "20")
        dialog.confirm()
    finally:
        hidden.rename(module)
    result, source, _ = desktop.image.get_layers()
    assert result.get_filters() == source.get_filters() == [] and pixels(result)[..., 3].sum() > 215 * 145


def test_gimps_own_filter_dialog_opens_without_a_warning(desktop):
    log = Path(os.environ["DECKLE_LOG"])
    start = log.stat().st_size
    desktop.keys("slash")
    wait_for(lambda: find_window("^Search Actions"), "the search")
    xdotool("sleep", 0.5, "type", "--delay", 40, "Deckle: Tear")
    xdotool("sleep", 1, "key", "Down", "Return")
    window = wait_for(lambda: find_window("^Deckle: Tear"), "GIMP's dialog")
    xdotool("sleep", 1)
    screenshot(window, "gimp-filter-dialog")
    Dialog().cancel()
    assert b"WARNING" not in log.read_bytes()[start:]


def test_a_mock_up_is_made_scaled_and_changed_through_the_dialogs(desktop):
    add_result(desktop, "svg", file=ROOT / "examples/mug.svg", x=0, y=0, height=360)
    dialog = desktop.open("shape")
    dialog.settle()
    dialog.type_into("inner-radius", "50")
    drag(dialog, (420, 360), (200, 140))
    drag(dialog, (130, 70), (222, 215))
    drag(dialog, (222, 121), (250, 125))
    screenshot(dialog.window, "editing")
    dialog.confirm()
    badge = desktop.image.get_layers()[0]
    add_as_filter(desktop, "outline")
    add_as_filter(desktop, "warp")
    small = visible(desktop.image)

    desktop.image.scale(960, 720)
    desktop.start("edit")
    answer("Down", "Down", "Return")
    dialog = Dialog()
    dialog.settle()
    dialog.confirm()
    desktop.start("edit")
    answer("Down", "Return")
    dialog = Dialog()
    dialog.type_into("width", "12")
    dialog.confirm()
    keep(desktop.image, "mock-up")
    large = visible(desktop.image).reshape(360, 2, 480, 2, 4).mean(axis=(1, 3))
    assert len(badge.get_filters()) == 2 and np.abs(large - small).mean() < 0.01


def test_a_preset_is_saved_chosen_renamed_and_deleted(desktop):
    file = Gimp.directory() + "/deckle/plug-in-deckle-outline.presets"
    add_label(desktop)
    dialog = desktop.open("outline")
    dialog.settle()
    dialog.type_into("width", "33")
    dialog.press("Save this look as a preset")
    answer("Return", text="Wide [1]", name="ask-name")
    dialog.cancel()

    dialog = desktop.open("outline")
    dialog.settle()
    dialog.press("Wide [1]")
    dialog.press("Rename this preset")
    answer("Return", text="Broad")
    screenshot(dialog.window, "preset-own")
    assert "Broad" in open(file).read() and "Wide" not in open(file).read()
    dialog.press("Delete this preset")
    answer("alt+d")
    dialog.confirm()
    assert read_arguments(desktop.image.get_layers()[0])["width"] == "33" and "Broad" not in open(file).read()


@pytest.mark.parametrize("job", ["shape", "svg", "surface", "tear", "outline", "warp", "cut-out"])
@pytest.mark.parametrize("extras", ["filter", "mask-and-mode"])
def test_the_preview_shows_what_ok_gives(desktop, job, extras):
    layer = add_label(desktop)
    label = bounds(layer)
    if job in ("shape", "svg", "surface"):
        source = {"shape": {"shape": "star"}, "svg": {"file": ROOT / "examples/mug.svg"}, "surface": {"model": "vase"}}
        layer = add_result(desktop, job, layer, x=150, y=100, width=180, height=150, fit_layer=True, **source[job])
    if extras == "filter":
        deckle("outline", layer, output="filter", width=9, color="red")
    else:
        layer.set_mode(Gimp.LayerMode.DIFFERENCE)
        layer.set_opacity(80)
        layer.add_mask(layer.create_mask(Gimp.AddMaskType.WHITE))
        layer.set_edit_mask(False)
        put(layer.get_mask(), np.broadcast_to(np.linspace(0.3, 1, layer.get_width()), bounds(layer)[:1:-1]), "Y float")

    desktop.start("edit" if job in ("shape", "svg", "surface") else job)
    if job in ("shape", "svg", "surface") and extras == "filter":
        answer("Down", "Return")
    dialog = Dialog()
    dialog.point_away(rest=0.5)
    picture = dialog.settle()
    if job != "cut-out":
        dialog.press("Handles")
        picture = dialog.settle(unlike=picture)
    assert xdotool("getactivewindow").strip() == dialog.window
    left, top = dialog.find_canvas()
    shown = screenshot(dialog.window, f"preview-{job}-{extras}")
    dialog.confirm()
    result = visible(desktop.image, ENCODED)
    errors = np.abs(shown[top:top + result.shape[0], left:left + result.shape[1]] - 255 * result[..., :3]).max(axis=2)
    x, y, width, height = label
    for across, down in ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)) if job == "tear" else ():
        # Each side has a switch drawn on it.
        column, row = int(x + across * width), int(y + down * height)
        errors[row - 10:row + 10, column - 10:column + 10] = 0
    # A filter on the result traces it after rounding to 8 bits, and in the preview before.
    assert errors[1:-1, 1:-1][result[1:-1, 1:-1, 3] == 1].max() <= 4
