"""Usage: compare-figures.py THIS OTHER.  Tabulates what scripts/compare has left in two folders."""

import json
import os
import sys
from pathlib import Path

import numpy as np


def read_best(folder: Path) -> dict[str, tuple[float, float]]:
    """Each case's CPU time and wall time, from its quickest round."""
    best: dict[str, tuple[float, float]] = {}
    for line in (folder / "figures").read_text().splitlines():
        name, cpu, wall = json.loads(line)
        best[name] = min(best.get(name, (cpu, wall)), (cpu, wall))
    return best


def get_serial_share(cpu: float, wall: float) -> float:
    """By Amdahl's law, the share of the CPU time during which one processor worked alone."""
    cores = len(os.sched_getaffinity(0))
    return min(1, max(0, (cores * wall / cpu - 1) / max(1, cores - 1)))


def compare_pictures(first: Path, second: Path) -> str:
    """The greatest difference in levels, weighted by alpha, and the share of pixels that differ by more than one."""
    if not first.exists():
        return ""
    pictures = [np.load(file).astype(np.float32) for file in (first, second)]
    if pictures[0].shape != pictures[1].shape:
        return "of another size"
    for picture in pictures:
        picture[..., :3] *= picture[..., 3:] / 255
    errors = np.abs(pictures[0] - pictures[1]).max(axis=2)
    return f"{errors.max():.0f}; {(errors > 1.5).mean():.4%}"


def main(this: Path, other: Path) -> None:
    theirs = read_best(other)
    print("| Case | Other, CPU s | This, CPU s | Speed | Other, wall s | This, wall s | Serial share "
          "| Worst difference; pixels beyond one level |\n|---|--:|--:|--:|--:|--:|--:|--:|")
    for name, (cpu, wall) in read_best(this).items():
        other_cpu, other_wall = theirs[name]
        print(f"| {name} | {other_cpu:.3f} | {cpu:.3f} | {other_cpu / cpu:.2f} | {other_wall:.3f} | {wall:.3f} | "
              f"{get_serial_share(cpu, wall):.0%} | {compare_pictures(this / f'{name}.npy', other / f'{name}.npy')} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
