"""A seeded random walk through each dialog, with the plug-in under ASan and UBSan."""

import os
import re
from pathlib import Path

import pytest
from releases import restore_settings, sample_image
from studio import ROOT, Gimp, Refusal, deckle, list_jobs, select, state

FIRST, WALKS, STEPS = map(int, os.environ.get("DECKLE_WALKS", "2 2 120").split())
EARLIER = {"shape": {"shape": "star"}, "svg": {"file": ROOT / "examples/mug.svg"}, "surface": {},
           "tear": {"output": "filter"}, "outline": {"output": "new-layer"}, "warp": {"output": "filter"},
           "cut-out": {"output": "new-layer", "depth": 4}, "rip": {"depth": 4}, "line-drawing": {"model": "vase"},
           "lettering": {"text": "Walk"}, "extrude": {"depth": 9}}


@pytest.mark.parametrize("job", [*list_jobs(), "mark-up"])
@pytest.mark.parametrize("seed", range(FIRST, FIRST + WALKS))
def test_walk(job, seed):
    log = Path(os.environ["DECKLE_LOG"])
    start = log.stat().st_size
    Path(os.environ["DECKLE_WALK"]).write_text(f"{seed} {STEPS}")
    restore_settings(job, '(file "EXAMPLES/landscape.svg")' if job == "svg" else "")
    image, layer = sample_image()
    if seed % 4 == 1:
        select(image, 30, 30, 50, 30)
    if seed % 4 == 2:
        layer.append_filter(Gimp.DrawableFilter.new(layer, "gegl:dropshadow", "Shadow"))
        layer.set_mode(Gimp.LayerMode.MULTIPLY)
    if job == "mark-up":
        for shape in ({"shape": "step"}, {"shape": "callout", "text": "Hi"}) * (seed % 2):
            deckle("shape", layer, x=20, y=20, width=60, height=40, fit_layer=True, **shape)
    elif seed % 4 == 3:
        layer = deckle(job, layer, **EARLIER[job])
        job = "edit"
    before = state(image)
    try:
        deckle(job, layer, run_mode=Gimp.RunMode.INTERACTIVE)
    except Refusal:
        assert state(image) == before
    messages = log.read_bytes()[start:].decode(errors="replace")
    assert re.findall(r".*(?:Sanitizer|runtime error|crashed).*", messages) == []
    assert "The walk has ended." in messages
