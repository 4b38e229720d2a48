"""The source keeps its layers, and the public structs their layout."""

import graphlib
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["DECKLE_BUILD"])
JOBS = {"shape", "svg", "tear", "outline", "warp", "surface"}
LAYOUTS = ROOT / "tests/gimp/stored/structs.txt"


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


def list_layouts(folder):
    lines = []
    for header in sorted((ROOT / "include/deckle").glob("*.h")):
        text = re.sub(r"/\*.*?\*/", "", header.read_text(), flags=re.S)
        for body, name in re.findall(r"^typedef struct\n{(.*?)^} (\w+);", text, re.S | re.M):
            lines.append(f'printf ("{name} has %zu bytes\\n", sizeof ({name}));')
            lines += [f'printf ("{name}.{member} is at %zu\\n", offsetof ({name}, {member}));'
                      for member in re.findall(r"(\w+)(?:\[.*\])?[,;]", body) if member != "reserved"]
        for body in re.findall(r"^typedef enum\n{(.*?)^}", text, re.S | re.M):
            lines += [f'printf ("{name} is %d\\n", {name});' for name in re.findall(r"DK_\w+", body)]
    (folder / "list.c").write_text("#include <deckle/deckle.h>\n#include <stdio.h>\nint main (void) {"
                                   + "\n".join(lines) + "}")
    subprocess.run(f"cc -I{ROOT}/include $(pkg-config --cflags gio-2.0) list.c", shell=True, cwd=folder, check=True)
    return subprocess.check_output(folder / "a.out", text=True).splitlines()


def test_public_structs_and_enums_are_as_pinned(tmp_path):
    """On a 64-bit system.  A line of the file may never change or go; what is new is appended."""
    present = list_layouts(tmp_path)
    (BUILD / "structs.txt").write_text("\n".join(present) + "\n")
    pinned = set(LAYOUTS.read_text().splitlines())
    assert pinned - set(present) == set()
    assert set(present) - pinned == set()
