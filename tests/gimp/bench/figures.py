"""Measures what GIMP and Deckle spend together, and leaves the figures for scripts/compare."""

import contextlib
import json
import os
import time
from pathlib import Path

import numpy as np
from desktop import is_idle, wait_for


def read_cpu_seconds():
    """GIMP's own, and those of the plug-ins that have ended."""
    fields = Path(f"/proc/{os.getppid()}/stat").read_text().rsplit(")", 1)[1].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def report(name, cpu, wall):
    print(f"\n{name}: {cpu:.3f} s of CPU time in {wall:.3f} s")
    if "DECKLE_FIGURES" in os.environ:
        with open(Path(os.environ["DECKLE_FIGURES"]) / "figures", "a") as file:
            print(json.dumps([name, cpu, wall]), file=file)


@contextlib.contextmanager
def measure(name, repeats=1):
    wait_for(is_idle, "an earlier plug-in to end")
    cpu, wall = read_cpu_seconds(), time.perf_counter()
    yield
    wall = time.perf_counter() - wall
    wait_for(is_idle, "the plug-in to end")
    report(name, (read_cpu_seconds() - cpu) / repeats, wall / repeats)


def keep_picture(name, array):
    if "DECKLE_FIGURES" in os.environ:
        np.save(Path(os.environ["DECKLE_FIGURES"]) / name, array)
