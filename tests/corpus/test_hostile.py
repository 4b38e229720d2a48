"""Files past the limits, or close to them, under a cap on memory and time."""

import gzip
import random

import pytest
from corpus import render

GIGABYTE = 1 << 30
RANDOM = random.Random(1)
LONG_LINE = 'd="M-1e6 128.5H1e6" stroke="#000"'


def document(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">{body}</svg>'.encode()


def doubling(levels):
    groups = "".join(f'<g id="n{i + 1}"><use href="#n{i}"/><use href="#n{i}"/></g>' for i in range(levels))
    return f'<defs><rect id="n0" width="9" height="9"/>{groups}</defs><use href="#n{levels}"/>'


def chord():
    return "M{:.2f} -9L{:.2f} 265".format(RANDOM.uniform(0, 256), RANDOM.uniform(0, 256))


# Each gives part of a refusal, or the alpha in the middle of the picture.
CASES = {
    "coincident shapes": (lambda: document('<path d="M1 3 250 9 130 250z" opacity=".5"/>' * 10000), 255),
    "random chords": (lambda: document("".join(f'<path stroke="#000" d="{chord()}"/>' for _ in range(10000))), 255),
    "tiny dashes on a huge line": (
        lambda: document('<path d="M-1e9 128.5H1e9" stroke="#000" stroke-dasharray=".1"/>'), 128),
    "tiny dashes on a long line": (
        lambda: document('<path d="M-1e5 128.5H1e5" stroke="#000" stroke-dasharray=".1"/>'), 128),
    "dashes far off the page": (lambda: document(f'<path {LONG_LINE} stroke-dasharray=".1"/>'), 128),
    "dashes from a style sheet": (
        lambda: document(f"<style>path {{ stroke-dasharray: .0001, .0002 }}</style><path {LONG_LINE}/>"), 85),
    "inherited dashes on a hairline": (
        lambda: document(f'<g style="stroke-dasharray:1e-7;stroke-width:.001"><path {LONG_LINE}/></g>'),
        "1000000"),
    "dashes overridden": (
        lambda: document(f'<path {LONG_LINE} stroke-dasharray=".0001" style="stroke-dasharray: none"/>'), 255),
    "a far corner": (lambda: document('<path d="M0 0 5e6 0 0 5e6z"/>'), 255),
    "a very far corner": (lambda: document('<path d="M0 0 1e30 0 0 1e30z"/>'), 255),
    "too many dashes": (lambda: document('<path d="M0 0' + "h250v1h-250v1" * 60 + '" stroke="#000"'
                                         ' stroke-dasharray=".01"/>'), "1000000"),
    "deep groups": (lambda: document("<g>" * 100000 + "</g>" * 100000), "nested"),
    "doubling uses": (lambda: document(doubling(40)), "2000000 copies"),
    "includes itself": (lambda: document('<image href="hostile.svg" width="9" height="9"/>'), 0),
    "unpacks without end": (lambda: gzip.compress(b" " * (300 << 20), 1), "256 MB"),
    "many blends": (lambda: document('<rect width="200" height="200" style="mix-blend-mode:darken"/>' * 300), 255),
    "a pattern of patterns": (lambda: document("".join(
        f'<pattern id="p{i}" width="{4 * 2 ** i}" height="{4 * 2 ** i}" patternUnits="userSpaceOnUse">'
        f'<rect width="999" height="999" fill="{f"url(#p{i - 1})" if i else "red"}"/></pattern>' for i in range(6))
        + '<rect width="256" height="256" fill="url(#p5)"/>'), 255),
}


@pytest.mark.parametrize("case", CASES)
def test_a_hostile_file_ends_promptly_with_a_picture_or_a_refusal(case, tmp_path):
    make, expected = CASES[case]
    (tmp_path / "hostile.svg").write_bytes(make())
    result = render(tmp_path / "hostile.svg", 256, tmp_path, seconds=60, limit=2 * GIGABYTE)
    if isinstance(expected, str):
        assert isinstance(result, str) and expected in result
    else:
        assert not isinstance(result, str), result
        assert abs(int(result[128, 128, 3]) - expected) <= 8


def test_a_huge_file_is_refused_unread(tmp_path):
    with open(tmp_path / "huge.svg", "wb") as file:
        file.truncate(100 * GIGABYTE)
    assert "256 MB" in render(tmp_path / "huge.svg", 256, tmp_path, limit=GIGABYTE)
