"""How soon the preview follows a slider on a 24-megapixel image, from the plug-in's own log."""

import os
import re
import statistics
from pathlib import Path

import pytest
from desktop import Desktop, wait_for, xdotool
from figures import report
from studio import Gegl, Gimp, new_image, new_layer


def read_delays():
    return re.findall(r"(draft|picture) after (\d+) ms", Path(os.environ["DECKLE_LOG"]).read_text())


@pytest.mark.parametrize("job, mnemonic", [("shape", "i"), ("tear", "d"), ("cut-out", "g"), ("outline", "w"),
                                           ("rip", "g"), ("note", "c"), ("surface", "a"), ("warp", "b"),
                                           ("relight", "b")])
def test_preview(job, mnemonic):
    image, layer = new_image(6000, 4000, precision=Gimp.Precision.U8_NON_LINEAR)
    Gimp.context_set_foreground(Gegl.Color.new("seagreen"))
    layer.fill(Gimp.FillType.FOREGROUND)
    if job == "relight":
        image.set_selected_layers([new_layer(image, (1000, 800, 4000, 2400), (0.8, 0.2, 0.2, 1))])
    desktop = Desktop(image)
    dialog = desktop.open({"note": "shape", "relight": "warp"}.get(job, job))
    dialog.settle()
    if job == "note":
        dialog.click(336, 522)
        dialog.drag((100, 350), (300, 200))
        xdotool("type", "Press and hold this button to record")
    if job == "relight":
        dialog.keys("alt+b", "Tab", "Tab", "ctrl+a", "9", "0", "Tab", "ctrl+a", "2", "0", "Tab")
    if job == "surface":
        dialog.show_page(2)
    if job != "note":
        dialog.keys(f"alt+{mnemonic}")
    delays = []
    for _ in range(11):
        count = len(read_delays())
        dialog.keys("x" if job == "note" else "Up")
        wait_for(lambda: "picture" in dict(read_delays()[count:]), "the preview")
        delays.append([int(read_delays()[index][1]) for index in (count, -1)])
    desktop.close()
    first, last = map(statistics.median, zip(*delays))
    print(f"\n{job}: a first picture after {first} ms, and the finished one after {last} ms")
    report(f"Preview of {job}", last / 1000, last / 1000)
    assert len(delays) == 11
