"""What every dialog's window has in common."""

import subprocess

import numpy as np
import pytest
from desktop import Desktop, locate, screenshot, wait_for, xdotool
from studio import BUILD, Gimp, list_jobs, new_image, new_layer

OPTIONS = {row.split("\t")[1]
           for row in subprocess.check_output(BUILD / "tests/plugin/list-options", text=True).splitlines()}


def get_size(dialog):
    left, top, right, bottom = locate(dialog.window)
    return right - left, bottom - top


def list_controls(dialog):
    return {widget.name: widget for widget in dialog.list_widgets()
            if widget.name in OPTIONS and widget.type != "GtkLabel"}


def get_share(dialog):
    area = dialog.find_preview()
    return area.width * area.height / np.prod(get_size(dialog))


@pytest.mark.parametrize("job", [*list_jobs(), "mark-up"])
def test_the_preview_takes_two_thirds_of_a_window_that_fits_a_small_screen(desktop, job):
    dialog = desktop.open(job)
    dialog.settle()
    dialog.point_away(rest=1)
    screenshot(dialog.window, f"dialog-{job}")
    width, height = get_size(dialog)
    assert width <= 1366 and height <= 700 and get_share(dialog) >= 2 / 3 and 0 < len(list_controls(dialog)) <= 8

    xdotool("windowsize", dialog.window, 300, 300)
    wait_for(lambda: get_size(dialog) != (width, height), "the least size")
    dialog.settle()
    assert get_share(dialog) >= 2 / 3


def test_the_size_is_remembered_and_the_charts_grow_with_it(desktop):
    dialog = desktop.open("tear")
    dialog.press("Sampling")
    large = wait_for(lambda: dialog.find("charts"), "the charts")
    xdotool("windowsize", dialog.window, 1250, 650)
    wait_for(lambda: dialog.find("charts").height < large.height and dialog.find("charts").width < large.width, "room")
    dialog.cancel()
    assert get_size(desktop.open("warp")) == (1250, 650)


@pytest.mark.parametrize("job, menu, nicks", [("shape", "shape", ["path", "ellipse", "arrow", "magnifier", "redact"]),
                                              ("warp", "preset", ["flag", "cylinder", "page-curl"]),
                                              ("tear", "style", ["paper", "straight"]),
                                              ("outline", "output", ["layer", "path"])])
def test_no_control_moves_and_no_message_covers_the_picture(desktop, job, menu, nicks):
    dialog = desktop.open(job)
    dialog.settle()
    dialog.choose(menu, nicks[-1])
    area, places = dialog.find_preview(), {}
    for nick in nicks:
        dialog.choose(menu, nick)
        dialog.point_away(rest=0.4)
        for name, widget in list_controls(dialog).items():
            assert places.setdefault(name, (widget.x, widget.y)) == (widget.x, widget.y), name
        message = dialog.find("message")
        assert dialog.find_preview() == area and (message is None or message.x >= area.width)


@pytest.mark.parametrize("job, fields", [("shape", {"width": 360, "filter-radius": 0.5}),
                                         ("surface", {"height": 360, "divisions-u": None, "visual-radius": None})])
def test_an_automatic_field_shows_the_real_value(desktop, job, fields):
    dialog = desktop.open(job)
    dialog.settle()
    for name, value in fields.items():
        wait_for(lambda: float(dialog.read(name)) == value if value else float(dialog.read(name)) > 1, name)


def test_the_chain_keeps_the_proportions(desktop):
    dialog = desktop.open("surface")
    dialog.settle()
    dialog.type_into("width", "240")
    assert dialog.read("height") == "180.0"
    dialog.press("GimpChainButton")
    dialog.type_into("width", "100")
    assert dialog.read("height") == "180.0"


def test_real_size_goes_to_a_torn_edge():
    image, _ = new_image(3000, 2000, precision=Gimp.Precision.U8_NON_LINEAR)
    image.set_selected_layers([new_layer(image, (200, 100, 2000, 1800), (0.3, 0.7, 0.5, 1))])
    desktop = Desktop(image)
    dialog = desktop.open("tear")
    whole = dialog.settle()
    dialog.press("Show the result at its real size")
    wait_for(lambda: dialog.find("zoom").text == "100%", "real pixels")
    assert 0.3 < (np.ptp(dialog.settle(unlike=whole), axis=2) > 40).mean() < 0.7
    desktop.close()


def test_a_slow_preview_says_that_it_is_working(desktop):
    dialog = desktop.open("surface")
    dialog.settle()
    dialog.choose("model", "sine")
    for name, text in ("degree-u", "100"), ("degree-v", "100"), ("divisions-u", "300"), ("divisions-v", "300"):
        dialog.type_into(name, text)
    dialog.choose("tessellator", "de-casteljau")
    wait_for(lambda: dialog.find("zoom").text == "Working…", "the sign")
