"""What must hold when the plug-in dies, or is asked for too much."""

import os
import subprocess
import time

import pytest
from studio import Gimp, Refusal, deckle, digest, new_image, state, visible


def time_call(job, layer, arguments):
    began = time.monotonic()
    deckle(job, layer, **arguments)
    return time.monotonic() - began


def kill_during(job, layer, arguments, seconds):
    """Returns whether the plug-in was still running after so many seconds."""
    killer = subprocess.Popen(["sh", "-c", f"sleep {seconds}; pkill -KILL -P {os.getppid()} -x deckle"])
    try:
        deckle(job, layer, **arguments)
    except Refusal:
        assert killer.wait() == 0
        time.sleep(0.2)
        return True
    killer.wait()
    return False


def start_image():
    return new_image(900, 700, (1, 0, 0, 1), Gimp.Precision.U8_NON_LINEAR)


def kill_midway(job, arguments):
    """Gives an image on which the job was killed, whatever the job's speed and the machine's load."""
    image, layer = start_image()
    seconds = time_call(job, layer, arguments)
    for fraction in (0.5, 0.35, 0.2):
        image.delete()
        image, layer = start_image()
        if kill_during(job, layer, arguments, fraction * seconds):
            return image
    raise AssertionError("no kill landed")


TURNTABLE = {"frames": 12, "width": 500, "height": 500, "model": "mug", "material": "glossy", "ground_shadow": True}


@pytest.mark.parametrize("job, arguments", [
    ("shape", {"shape": "star", "corners": 200, "sampling": "stochastic", "samples": 256, "output": "layer"}),
    ("surface", TURNTABLE),
])
def test_killing_the_plug_in_midway_leaves_the_image_as_it_was(job, arguments):
    assert state(kill_midway(job, arguments)) == state(start_image()[0])


def count_items():
    """How many layers, masks and so on GIMP holds, in an image or not."""
    image, newest = new_image(1, 1)
    last = newest.get_id()
    image.delete()
    return sum(Gimp.Item.id_is_valid(number) for number in range(max(1, last - 3000), last))


def test_a_killed_turntable_leaves_no_layers_in_memory():
    before = count_items()
    kill_midway("surface", TURNTABLE).delete()
    assert count_items() == before


def test_a_warp_killed_at_any_time_leaves_the_old_picture_or_the_new():
    def start():
        return new_image(1600, 1200, (1, 0, 0, 1), Gimp.Precision.U8_NON_LINEAR)

    image, layer = start()
    pictures = [digest(visible(image))]
    seconds = time_call("warp", layer, {})
    pictures.append(digest(visible(image)))
    kills = 0
    for fraction in (0.3, 0.7, 0.8, 0.85, 0.9, 0.95):
        image, layer = start()
        kills += kill_during("warp", layer, {}, fraction * seconds)
        assert digest(visible(image)) in pictures
    assert kills > 0


def test_an_absurd_size_is_refused():
    _, layer = new_image(2000, 2000)
    with pytest.raises(Refusal, match="megapixels"):
        deckle("surface", layer, frames=1000)


@pytest.mark.parametrize("job", ["tear", "outline"])
def test_a_job_without_its_path_asks_for_one(job):
    _, layer = new_image(60, 60, (1, 1, 1, 1))
    with pytest.raises(Refusal, match=r"There is no path\. Draw one with the Paths tool\.$"):
        deckle(job, layer, region="path")
