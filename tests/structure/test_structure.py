"""The source keeps its layers."""

import graphlib
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["DECKLE_BUILD"])
JOBS = {"shape", "svg", "tear", "outline", "warp", "surface"}


def list_includes(top):
    for file in sorted((ROOT / top).rglob("*.[ch]")):
        for name in re.findall(r'^#include "(.*)"', file.read_text(), re.M):
            yield file.relative_to(ROOT / top), Path(name)


def assert_no_circle(pairs):
    sorter = graphlib.TopologicalSorter()
    count = 0
    for user, used in pairs:
        if user != used:
            sorter.add(user, used)
            count += 1
    sorter.prepare()
    assert count > 5


def test_the_plug_in_includes_no_private_header_of_the_core():
    assert [str(name) for _, name in list_includes("plugin") if ".." in name.parts
            or not (ROOT / "plugin" / name).exists()] == []


def test_no_folder_of_the_core_includes_a_job():
    assert [f"{file}: {name}" for file, name in list_includes("core")
            if name.parts[0] in JOBS - {file.parts[0]}] == []


def test_no_folders_and_no_files_include_each_other_in_a_circle():
    for top in ("core", "plugin"):
        assert_no_circle((file.parts[0], name.parts[0]) for file, name in list_includes(top))
        assert_no_circle((file.with_suffix(""), name.with_suffix("")) for file, name in list_includes(top)
                         if file.parts[0] != "svg")


def test_no_files_call_each_other_in_a_circle():
    """Two files that share one header can hide a circle from the test above."""
    uses, definitions = [], {}
    for file in [*BUILD.glob("core/libdeckle-core.a.p/*.o"), *BUILD.glob("plugin/*.a.p/*.o")]:
        if file.name.startswith("svg_") or not re.search(re.escape(file.name), (BUILD / "build.ninja").read_text()):
            continue
        for line in subprocess.check_output(["nm", "-g", "-P", file], text=True).splitlines():
            symbol, kind = line.split()[:2]
            if kind == "U":
                uses.append((file.name, symbol))
            else:
                definitions[symbol] = file.name
    assert_no_circle((user, definitions[symbol]) for user, symbol in uses if symbol in definitions)
