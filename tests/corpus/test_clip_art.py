"""Files as people save them, beside rsvg-convert.  Runs if DECKLE_CLIP_ART names a folder of them."""

import io
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from corpus import comparison, keep_pair, load, render

COUNT = 1000
WIDTH = 300


@pytest.mark.skipif("DECKLE_CLIP_ART" not in os.environ, reason="DECKLE_CLIP_ART is not set")
def test_clip_art_agrees_with_librsvg(tmp_path):
    count_bad, most = comparison()
    files = sorted(file for file in Path(os.environ["DECKLE_CLIP_ART"]).rglob("*.svg") if not file.is_symlink())
    files = files[::max(1, len(files) // COUNT)]

    def agrees(file):
        # librsvg averages edges in sRGB, so that is the like-for-like comparison.
        ours = render(file, WIDTH, tmp_path, options=["perceptual"])
        size = [] if isinstance(ours, str) else ["-w", str(WIDTH), "-h", str(len(ours))]
        theirs = subprocess.run(["rsvg-convert", *size, file], capture_output=True)
        if theirs.returncode != 0:
            return None
        bad = count_bad(ours, load(io.BytesIO(theirs.stdout)))
        if bad > most:
            keep_pair(f"clip-{min(bad, 999999):06}-{file.stem}", ours, load(io.BytesIO(theirs.stdout)))
        return bad <= most, count_bad(render(file, WIDTH, tmp_path), load(io.BytesIO(theirs.stdout))) <= most

    with ThreadPoolExecutor(2) as pool:
        verdicts = [verdict for verdict in pool.map(agrees, files) if verdict is not None]
    perceptual, linear = map(sum, zip(*verdicts))
    print(f"Of {len(verdicts)} files, {perceptual} agree in perceptual light and {linear} in linear light.")
    assert perceptual >= 0.9 * len(verdicts)
