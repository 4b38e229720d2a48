"""The source keeps its layers."""

import graphlib
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["DECKLE_BUILD"])
JOBS = set(re.findall(r"'(.*?)'", re.search(r"^jobs = .*", (ROOT / "meson.build").read_text(), re.M)[0]))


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


def test_only_its_own_folder_names_a_job():
    """What earlier releases stored is history, which one place keeps for all jobs.  A cell renderer's
    column of cairo surfaces names no job."""
    history = {"dk-migrations.c", "dk-former-defaults.c"}
    words = "|".join(job.replace("-", "[-_]?") for job in JOBS)
    name = re.compile(rf"\b(?:dk_|Dk|DK_|plug-in-deckle-|deckle:|jobs/)(?:{words})(?![a-z])"
                      rf"|\"(?:{words})\"(?!, COLUMN)", re.I)
    files = [file for file in (ROOT / "plugin").rglob("*.[ch]") if not file.parent.is_relative_to(ROOT / "plugin/jobs")]
    assert len(files) > 50
    assert [f"{file.name}: {found}" for file in files if file.name not in history
            for found in name.findall(file.read_text())] == []


def test_no_job_includes_another():
    assert [f"{file}: {name}" for file, name in list_includes("plugin")
            if name.parts[0] == "jobs" and name.parts[1] in JOBS and name.parts[:2] != file.parts[:2]] == []


def test_no_folder_is_crowded():
    folders = [folder for top in ("core", "plugin", "include") for folder in (ROOT / top).rglob("*") if folder.is_dir()]
    assert [str(folder) for folder in folders if len(list(folder.glob("*.[ch]"))) > 32] == []


def test_the_code_that_renders_a_preview_calls_nothing_of_gimps():
    symbols = subprocess.check_output(["nm", "-u", "-j", BUILD / "plugin/libdeckle-render.a"], text=True).split()
    assert "gegl_buffer_get" in symbols and [name for name in symbols if name.startswith(("gimp_", "gtk_"))] == []


def test_every_public_function_has_a_documentation_comment():
    text = "".join(file.read_text() for file in (ROOT / "include/deckle").glob("*.h"))
    start = r"^(?:DK_API|static inline) [^(;]*?(\w+) \("
    documented = re.findall(r"^/\*\*(?:(?!\*/).)*\*/\n" + start, text, re.M | re.S)
    assert len(documented) > 150 and set(re.findall(start, text, re.M)) == set(documented)


def test_every_job_s_settings_have_defaults():
    text = "".join(file.read_text() for file in (ROOT / "include/deckle").glob("*.h"))
    assert set(re.findall(r"^} (Dk\w+Settings);", text, re.M)) == set(re.findall(r"(Dk\w+Settings) \w+_default", text))
