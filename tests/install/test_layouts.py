"""The installer finds each kind of GIMP, on made-up home folders and with a made-up package."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PLUG_IN = "plug-ins/deckle/deckle"
FILTERS = "gegl-0.4/plug-ins/deckle.so"
FLATPAK = "flatpak/app/org.gimp.GIMP/current/active/files/bin/gimp-3.2"
TOOLS = "cat chmod cp dirname head mkdir mv rm rmdir sed".split()


class Computer:
    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home of é"
        self.variables = {}
        self.add("package/plug-ins/deckle/deckle", "package/plug-ins/deckle/locale/de/deckle.mo",
                 "package/filters/deckle.so", "~/", "bin/")
        shutil.copy(ROOT / "scripts/packaging/install", folder / "package")
        for tool in TOOLS:
            (folder / "bin" / tool).symlink_to(shutil.which(tool))
        self.set_system("Linux x86_64")
        (folder / "package/system").write_text("Linux x86_64\n")

    def add(self, *names):
        for name in names:
            path = self.home / name[2:] if name.startswith("~") else self.folder / name
            (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
            if not name.endswith("/"):
                path.touch()

    def add_program(self, name, script):
        (self.folder / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / "bin" / name).chmod(0o755)

    def set_system(self, name):
        self.add_program("uname", f'[ $# = 0 ] && echo {name.split()[0]} || echo {name}')

    def run(self, *arguments, status=0):
        result = subprocess.run([self.folder / "package/install", *arguments], capture_output=True, text=True, env={
            "HOME": str(self.home), "PATH": str(self.folder / "bin"), "DECKLE_SYSTEM_ROOT": str(self.folder),
            **self.variables})
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout + result.stderr

    def list_programs(self):
        return {str(path.relative_to(self.home)) for pattern in (PLUG_IN, FILTERS) for path in self.home.rglob(pattern)}


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


@pytest.mark.parametrize("present, expected", [
    (["~/.config/GIMP/2.10/", "~/.config/GIMP/3.0/", "~/.config/GIMP/3.2/"],
     [f".config/GIMP/3.0/{PLUG_IN}", f".config/GIMP/3.2/{PLUG_IN}"]),
    ([f"var/lib/{FLATPAK}"], [f".config/GIMP/3.2/{PLUG_IN}", f".var/app/org.gimp.GIMP/data/{FILTERS}"]),
    ([f"~/.local/share/{FLATPAK}", "~/.var/app/org.gimp.GIMP/config/GIMP/3.2/", "~/.config/GIMP/3.2/"],
     [f".config/GIMP/3.2/{PLUG_IN}", f".var/app/org.gimp.GIMP/config/GIMP/3.2/{PLUG_IN}",
      f".var/app/org.gimp.GIMP/data/{FILTERS}"]),
    (["~/Downloads/GIMP-3.2.4-x86_64.AppImage"], [f".config/GIMP/3.2/{PLUG_IN}"]),
], ids=["started", "flatpak", "own-flatpak", "appimage"])
def test_each_layout_is_installed_reported_and_removed(computer, present, expected):
    computer.add(*present)
    before = {path for path in computer.home.rglob("*") if path.is_file()}
    computer.run()
    report = computer.run()
    assert computer.list_programs() == {*expected, f".local/share/{FILTERS}"}
    for name in computer.list_programs():
        assert str((computer.home / name).parent) in report
        assert name.endswith(".so") or os.access(computer.home / name, os.X_OK)

    assert computer.run("--remove").count("Removed") >= len(expected)
    assert {path for path in computer.home.rglob("*") if path.is_file()} == before
    assert "not installed" in computer.run("--remove")


def test_a_distributions_gimp_is_asked_for_its_version(computer):
    computer.add_program("gimp", "echo GNU Image Manipulation Program Version 3.12.4")
    computer.variables = {"XDG_CONFIG_HOME": f"{computer.home}/c", "XDG_DATA_HOME": f"{computer.home}/d"}
    computer.run()
    assert computer.list_programs() == {f"c/GIMP/3.12/{PLUG_IN}", f"d/{FILTERS}"}


def test_a_profile_that_gimp_has_yet_to_take_over_is_left_alone(computer):
    computer.add_program("gimp", "echo GNU Image Manipulation Program version 3.0.4")
    computer.add("~/.config/GIMP/2.10/")
    assert "Start it once" in computer.run(status=1)
    assert not (computer.home / ".config/GIMP/3.0").exists()


@pytest.mark.parametrize("present, advice", [("snap/gimp/current/usr/bin/gimp-3.0", "Snap of GIMP cannot"),
                                             ("~/Downloads/GIMP-3.0.4-x86_64.AppImage", "3.2 or later")])
def test_a_gimp_that_cannot_start_deckle_is_named_and_left_alone(computer, present, advice):
    computer.add(present)
    assert advice in computer.run(status=1)
    assert computer.list_programs() == set()


def test_installing_over_an_earlier_release_leaves_none_of_its_files(computer):
    stale = [".config/GIMP/3.0/plug-ins/deckle/manual/old.html", ".local/share/deckle/locale/old/deckle.mo"]
    computer.add(*(f"~/{name}" for name in stale))
    computer.run()
    assert not any((computer.home / name).exists() for name in stale) and len(computer.list_programs()) == 2


def test_gimp_2_is_no_gimp_3(computer):
    computer.add_program("gimp", "echo GNU Image Manipulation Program version 2.10.34")
    assert "No GIMP 3" in computer.run(status=1)
    assert list(computer.home.iterdir()) == []


def test_a_named_profile_is_the_only_one(computer):
    computer.add("~/.config/GIMP/3.0/")
    computer.variables = {"GIMP3_DIRECTORY": f"{computer.home}/portable"}
    computer.run()
    assert computer.list_programs() == {f"portable/{PLUG_IN}", f".local/share/{FILTERS}"}


def test_an_archive_for_another_processor_is_refused(computer):
    computer.add("~/.config/GIMP/3.0/")
    computer.set_system("Linux aarch64")
    assert "is for Linux x86_64" in computer.run(status=1)
    assert computer.list_programs() == set()


def test_a_mac_has_its_own_folder(computer):
    computer.add("~/Library/Application Support/GIMP/3.0/")
    computer.set_system("Darwin arm64")
    computer.add_program("xattr", f'echo "$2" >>{computer.folder}/cleared')
    (computer.folder / "package/system").write_text("Darwin arm64\n")
    computer.run()
    assert f"Library/Application Support/GIMP/3.0/{PLUG_IN}" in computer.list_programs()
    assert {Path(line).name for line in (computer.folder / "cleared").read_text().splitlines()} == {"deckle",
                                                                                                    "deckle.so"}
    computer.run("--remove")
    assert computer.list_programs() == set()


@pytest.mark.parametrize("present, advice", [([], "Install GIMP 3"), (["~/.config/GIMP/3.0/"], "packages.txt")])
def test_the_sources_installer_says_in_one_sentence_what_is_missing(computer, present, advice):
    computer.add(*present)
    result = subprocess.run([ROOT / "scripts/install"], capture_output=True, text=True,
                            env={"HOME": str(computer.home), "PATH": str(computer.folder / "bin"),
                                 "DECKLE_SYSTEM_ROOT": str(computer.folder)})
    assert result.returncode == 1 and result.stdout == "" and computer.list_programs() == set()
    assert advice in result.stderr and len(result.stderr.splitlines()) == 1
