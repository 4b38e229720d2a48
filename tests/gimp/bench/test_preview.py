"""How soon the preview follows a slider on a 24-megapixel image, from the plug-in's own log."""

import os
import re
import statistics
from pathlib import Path

import pytest
from desktop import Desktop, wait_for, xdotool
from figures import report
from studio import Gegl, Gimp, add_text, deckle, new_image, new_layer


def read_delays():
    return re.findall(r"(draft|picture) after (\d+) ms", Path(os.environ["DECKLE_LOG"]).read_text())


# Tear's slider goes by its label, which release 0.2 has too.
@pytest.mark.parametrize("job, field", [("shape", "inner-radius"), ("tear", "Depth (px)"), ("cut-out", "gap"),
                                        ("outline", "width"), ("rip", "gap"), ("note", "text"), ("surface", "azimuth"),
                                        ("warp", "bend"), ("relight", "bend"), ("lettering", "letter-spacing"),
                                        ("line-drawing", "azimuth"), ("extrude", "azimuth"), ("extrude", "bevel")])
def test_preview(job, field, request):
    image, layer = new_image(6000, 4000, precision=Gimp.Precision.U8_NON_LINEAR)
    Gimp.context_set_foreground(Gegl.Color.new("seagreen"))
    layer.fill(Gimp.FillType.FOREGROUND)
    if job == "relight":
        image.set_selected_layers([new_layer(image, (1000, 800, 4000, 2400), (0.8, 0.2, 0.2, 1))])
    if job == "extrude":
        image.set_selected_layers([add_text(image, "TwentyLettersInGold!", 480, 200, 1600)])
    desktop = Desktop(image)
    request.addfinalizer(desktop.close)
    dialog = desktop.open({"note": "shape", "relight": "warp"}.get(job, job))
    dialog.settle()
    if job == "note":
        dialog.press("Note")
        dialog.type_into("text", "Press and hold this button to record")
    if job == "lettering":
        dialog.type_into("text-2", "and a second line below them")
    if job == "extrude":
        dialog.press("Gold")
    if job == "relight":
        dialog.type_into("relight", "90")
        dialog.type_into("displace", "20")
    dialog.point_away(rest=2)
    dialog.list_widgets(field)
    delays = []
    for _ in range(11):
        count = len(read_delays())
        dialog.keys("x" if job == "note" else "Up")
        wait_for(lambda: "picture" in dict(read_delays()[count:]), "the preview")
        delays.append([int(read_delays()[index][1]) for index in (count, -1)])
    first, last = map(statistics.median, zip(*delays))
    print(f"\n{job}: a first picture after {first} ms, and the finished one after {last} ms")
    report(f"Preview of {job}", last / 1000, last / 1000)
    assert len(delays) == 11


@pytest.mark.parametrize("kind", ["step", "callout", "arrow", "magnifier"])
def test_a_mark_is_dragged_among_fifty(kind, request):
    image, layer = new_image(6000, 4000, precision=Gimp.Precision.U8_NON_LINEAR)
    Gimp.context_set_foreground(Gegl.Color.new("seagreen"))
    layer.fill(Gimp.FillType.FOREGROUND)
    looks = {"step": {"width": 180, "height": 180, "text": "7"}, "rectangle": {"width": 500, "height": 300},
             "callout": {"width": 900, "height": 300, "text": "Press and hold this button to record", "text_size": 75},
             "arrow": {"thickness": 45}, "magnifier": {"width": 700, "height": 700}}
    for index in range(50):
        shape = kind if index == 49 else list(looks)[index % 4]
        x, y = (2920, 1900) if index == 49 else (200 + index % 7 * 780, 200 + index // 7 * 500)
        points = {"arrow": f"{x - 320} {y + 300} {x + 480} {y - 100}", "callout": f"{x} {y + 500}"}.get(shape, "")
        back = 200 if shape == "magnifier" else 0
        deckle("shape", image.get_layers()[0], shape=shape, x=x - back, y=y - back,
               points=points, stroke_width=10, shadow=True, shadow_blur=10, fit_layer=True, **looks[shape])
    desktop = Desktop(image)
    request.addfinalizer(desktop.close)
    dialog = desktop.open("mark-up")
    dialog.settle()
    middle = dialog.find_canvas((0, 0))
    dialog.point_at(*middle)
    xdotool("mousedown", 1, "sleep", 0.3)
    count = len(read_delays())
    for step in range(1, 41):
        dialog.point_at(*(middle + 5 * step))
    delays = [int(delay) for _, delay in read_delays()[count:]]
    xdotool("mouseup", 1)
    assert dialog.find("text").sensitive
    print(f"\n{kind}: a frame takes {statistics.median(delays)} ms, and at most {max(delays)} ms")
