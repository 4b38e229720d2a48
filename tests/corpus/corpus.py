"""Renders SVG files with the example program, and compares pictures as the test data's own tool does."""

import importlib.util
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

BUILD = Path(os.environ["DECKLE_BUILD"])
DATA = Path(os.environ.get("DECKLE_DATA", "none")).resolve()


def render(file, width, folder, seconds=60, limit=None, options=(), fonts=None):
    """Returns the pixels, or the message of a refusal."""
    output = folder / f"{abs(hash(file))}.pam"
    command = [BUILD / "examples/render-svg", file, output, str(width), *options]
    environment = {**os.environ, "MALLOC_ARENA_MAX": "2", "DECKLE_LINK_FOLDER": str(DATA),
                   **({"FONTCONFIG_FILE": str(fonts)} if fonts else {})}
    run = subprocess.run(["prlimit", f"--as={limit}", *command] if limit else command, capture_output=True,
                         timeout=seconds, env=environment)
    assert run.returncode in (0, 1), f"{file} crashed: {run.stderr[-300:]}"
    if run.returncode == 1:
        return run.stderr.decode(errors="replace")
    pixels = np.frombuffer(output.read_bytes().split(b"ENDHDR\n", 1)[1], np.uint8).reshape(-1, width, 4)
    output.unlink()
    return pixels


def load(file):
    return np.asarray(Image.open(file).convert("RGBA"))


def comparison():
    """A function that counts the pixels in which two pictures really differ, and the most that may."""
    tool = DATA.parent / "tools/compare.py"
    if not tool.exists():
        pytest.skip("the third-party test files are absent")
    spec = importlib.util.spec_from_file_location("compare", tool)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)

    def count_bad(ours, theirs):
        return 10 ** 9 if isinstance(ours, str) else module.bad_pixels(ours, theirs)
    return count_bad, module.MOST_BAD_PIXELS


def keep_pair(name, ours, theirs):
    """Leaves a disagreement in the build folder, to be looked at."""
    (BUILD / "disagreements").mkdir(exist_ok=True)
    if isinstance(ours, str):
        print(name, ours.strip())
    elif ours.shape == theirs.shape:
        Image.fromarray(np.hstack([ours, theirs])).save(BUILD / "disagreements" / f"{name.replace('/', '_')}.png")
