"""Each way of getting Deckle installs away from the checkout, and works for an ordinary user."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
NOBODY = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] if os.getuid() == 0 else []
FILTER = """(let* ((image (gimp-image-new 9 9 RGB)) (layer (plug-in-deckle-shape #:image image #:shape "star")))
  (plug-in-deckle-outline #:image image #:drawables (vector layer) #:output "filter"))"""

pytestmark = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is no git checkout")


@pytest.fixture(scope="module")
def home():
    """One for all, since GIMP's first start is slow."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        subprocess.run(["git", "-c", "safe.directory=*", "clone", "-q", ROOT.as_uri(), f"{folder}/clone"], check=True)
        shutil.copytree(ROOT / "examples", f"{folder}/examples")
        if NOBODY:
            subprocess.run(["chown", "-R", "65534", folder], check=True)
        yield Path(folder)


def run(home, script):
    """As an ordinary user, with nothing of this test's environment."""
    environment = {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "DECKLE_PREPARED": "yes",
                   "DECKLE_BUILDTYPE": "plain"}
    result = subprocess.run([*NOBODY, "bash", "-euc", script], cwd=home, env=environment,
                            capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-2000:]
    return result.stdout


def assert_all_jobs_run(home, variables="", options=""):
    (home / "filter.scm").write_text(FILTER)
    pictures = run(home, f"""rm -rf out; mkdir out
        {variables} gimp-console -n {options} --batch-interpreter=plug-in-script-fu-eval --quit \
          -b '(load "examples/tour.scm") (deckle-tour "examples" "out") (load "filter.scm")' >&2
        ls out""")
    assert len(pictures.split()) == len(list((ROOT / "plugin/jobs").glob("*/dk-*-job.c")))


def assert_removes_itself(home):
    assert "de/LC_MESSAGES/deckle.mo" in run(home, "find .config/GIMP .local/share -name deckle.mo")
    left = run(home, "clone/scripts/install --remove >&2; find .config .local -name 'deckle*'").split()
    assert set(left) <= {".config/GIMP/3.0/deckle"}, "only the user's presets and settings stay"


def test_the_source_tarball_installs_without_root(home):
    run(home, """meson setup dist clone -Dtests=disabled; meson dist -C dist --no-tests
        tar xf dist/meson-dist/deckle-*.tar.xz; deckle-[0-9]*/scripts/install; rm -rf dist deckle-[0-9]*""")
    assert_all_jobs_run(home)
    assert_removes_itself(home)


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="this is no Debian system")
def test_the_debian_package_has_the_plug_in_and_a_library_to_build_against(home):
    run(home, "clone/scripts/build-deb $HOME/package; dpkg-deb -x package/*.deb root")
    assert "libgimp-3.0" in run(home, "dpkg-deb -f package/*.deb Depends")
    system = Path(run(home, "pkg-config --variable=libdir gimp-3.0").strip())
    library = home / "root" / system.relative_to("/")
    (home / "package.gimprc").write_text(f'(plug-in-path "{system}/gimp/3.0/plug-ins:{library}/gimp/3.0/plug-ins")')
    assert_all_jobs_run(home, f"GEGL_PATH={system}/gegl-0.4:{library}/gegl-0.4", "--gimprc $HOME/package.gimprc")

    pkg_config = f"PKG_CONFIG_PATH={library}/pkgconfig pkg-config"
    flags = f"-I$HOME/root/usr/include $({pkg_config} --cflags deckle)"
    link = f"-L{library} $({pkg_config} --libs deckle) -Wl,-rpath,{library}"
    run(home, f"""cc -Wall -Werror {flags} examples/render-svg.c {link} -o render
        ./render examples/landscape.svg landscape.pam 60""")
    assert (home / "landscape.pam").stat().st_size > 4 * 60 * 40
    for header in (home / "root/usr/include/deckle").iterdir():
        run(home, f"cc -Wall -Werror -fsyntax-only {flags} -include {header} -x c /dev/null")

    for number, (code, printed) in enumerate(re.findall(r"```c\n([^`]*)```\n\nIt prints `(.*?)`",
                                                        (ROOT / "docs/library.md").read_text(), re.S)):
        (home / "snippet.c").write_text(code)
        assert run(home, f"cc -Wall -Werror {flags} snippet.c {link} -o snippet; ./snippet").strip() == printed
    assert number == 1

    first = re.search(r"```c\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.S)[1]
    (home / "snippet.c").write_text(first)
    Image.new("RGB", (200, 150), "red").save(home / "photo.png")
    run(home, f"cc -Wall -Werror {flags} snippet.c {link} -o snippet; ./snippet")
    torn = Image.open(home / "torn.png")
    assert len(first.splitlines()) < 20
    assert torn.getpixel((0, 0))[3] == 0 and torn.getpixel((100, 75)) == (255, 0, 0, 255)
