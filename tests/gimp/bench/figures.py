"""Measures what GIMP and Deckle spend together, and leaves the figures for scripts/compare."""

import contextlib
import json
import os
import subprocess
import threading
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


@contextlib.contextmanager
def watch_memory(name):
    """Prints the plug-in's peak."""
    peaks, done = [0], threading.Event()

    def watch():
        while not done.wait(0.05):
            for process in subprocess.run(["pgrep", "-f", "/deckle -gimp"], capture_output=True).stdout.split():
                with contextlib.suppress(OSError, IndexError):
                    peaks.append(int(Path(f"/proc/{int(process)}/status").read_text().split("VmHWM:")[1].split()[0]))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
    print(f"\nThe plug-in's peak memory for {name}: {max(peaks) / 1024:.0f} MB")
