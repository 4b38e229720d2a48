"""What must hold when the plug-in dies, or is asked for too much."""

import os
import subprocess
import time

import pytest
from studio import Gimp, Refusal, deckle, new_image, state


@pytest.mark.parametrize("job, arguments", [
    ("shape", {"shape": "star", "corners": 2000, "sampling": "stochastic", "samples": 1024, "output": "layer"}),
    ("surface", {"frames": 800}),
])
def test_killing_the_plug_in_midway_leaves_the_image_as_it_was(job, arguments):
    image, layer = new_image(1500, 1500, (1, 1, 1, 1), Gimp.Precision.U8_NON_LINEAR)
    before = state(image)
    gimp = os.getppid()
    killer = subprocess.Popen(["sh", "-c", f"sleep 2; pkill -KILL -P {gimp} -x deckle"])
    with pytest.raises(Refusal):
        deckle(job, layer, **arguments)
    assert killer.wait() == 0
    time.sleep(0.2)
    assert state(image) == before


def test_an_absurd_size_is_refused():
    _, layer = new_image(2000, 2000)
    with pytest.raises(Refusal, match="megapixels"):
        deckle("surface", layer, frames=1000)
