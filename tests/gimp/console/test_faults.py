"""What must hold when the plug-in dies, or is asked for too much."""

import contextlib
import os
import subprocess
import time

import pytest
from studio import Gimp, Refusal, deckle, digest, new_image, state, visible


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


def count_items():
    """How many layers, masks and so on GIMP holds, in an image or not."""
    image, newest = new_image(1, 1)
    last = newest.get_id()
    image.delete()
    return sum(Gimp.Item.id_is_valid(number) for number in range(max(1, last - 3000), last))


def test_a_killed_turntable_leaves_no_layers_in_memory():
    before = count_items()
    image, layer = new_image(300, 300, precision=Gimp.Precision.U8_NON_LINEAR)
    killer = subprocess.Popen(["sh", "-c", f"sleep 2; pkill -KILL -P {os.getppid()} -x deckle"])
    with pytest.raises(Refusal):
        deckle("surface", layer, frames=1000)
    assert killer.wait() == 0
    time.sleep(0.2)
    image.delete()
    assert count_items() == before


def test_a_warp_killed_at_any_time_leaves_the_old_picture_or_the_new():
    def start():
        return new_image(1600, 1200, (1, 0, 0, 1), Gimp.Precision.U8_NON_LINEAR)

    image, layer = start()
    pictures = [digest(visible(image))]
    began = time.monotonic()
    deckle("warp", layer)
    seconds = time.monotonic() - began
    pictures.append(digest(visible(image)))
    for fraction in (0.7, 0.8, 0.85, 0.9, 0.95):
        image, layer = start()
        killer = subprocess.Popen(["sh", "-c", f"sleep {fraction * seconds}; pkill -KILL -P {os.getppid()} -x deckle"])
        with contextlib.suppress(Refusal):
            deckle("warp", layer)
        killer.wait()
        assert digest(visible(image)) in pictures


def test_an_absurd_size_is_refused():
    _, layer = new_image(2000, 2000)
    with pytest.raises(Refusal, match="megapixels"):
        deckle("surface", layer, frames=1000)
