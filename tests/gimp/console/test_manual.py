"""The manual and the examples are true, and what was released stays as it was."""

import os
import re
import subprocess

import numpy as np
import pytest
from PIL import Image
from studio import BUILD, ROOT, Babl, Gegl, Gimp, GObject, deckle, list_jobs, new_image, pixels, script_fu, state

JOBS = list_jobs()
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
PINS = ROOT / "tests/gimp/stored/interface.txt"
CHANGERS = ["edit", "redraw", "batch"]
KINDS = {"GeglColor": "colour", "GFile": "file", "GimpPath": "path", "GimpDrawable": "layer", "gchararray": "text",
         "GimpGradient": "gradient", "GimpPattern": "pattern", "GimpFont": "font", "gboolean": "boolean",
         "gint": "integer", "gdouble": "number", "GimpLayer": "layer"}
INTRODUCTION = """# Script-Fu reference

This page lists each argument beside its label in the dialog. [Scripting](scripting.md) has examples. A dialog starts
from these defaults, with its first preset and a new layer as the output. `scripts/make-docs` writes the page from the
option tables.

Every procedure takes `#:image` and `#:drawables`, and all but Redraw All and Batch return the layer that holds the
result. Name the arguments; any may be left out. A colour's fourth pair of digits is its opacity.

GIMP 3.0 replaces a mistyped choice with the default, and only prints a warning. It passes an omitted
colour as transparent black, so in a script that colour means "the default". Any other clear colour draws nothing.

The GEGL operations `deckle:tear`, `deckle:outline` and `deckle:warp` have properties of the same names,
less those that name a layer or path, or concern the canvas, the output or animation. Their defaults
are [those of the first release that had them](formats.md#filters-in-xcf-files).
"""


def get_arguments(job):
    return Gimp.get_pdb().lookup_procedure("plug-in-deckle-" + job).get_arguments()[3:]


def describe(spec):
    """What values an argument takes, and its default."""
    default = spec.get_default_value()
    if spec.__gtype__.name == "GimpParamChoice":
        nicks = Gimp.param_spec_choice_get_choice(spec).list_nicks()
        return ", ".join(f"`{nick}`" for nick in nicks), f"`{Gimp.param_spec_choice_get_default(spec)}`"
    kind = KINDS[spec.value_type.name]
    if kind in ("integer", "number"):
        return f"{kind}, {spec.minimum:.10g} to {spec.maximum:.10g}", f"{default:.10g}"
    if kind == "colour":
        return kind, "#" + default.get_bytes(Babl.format("R'G'B' u8")).get_data().hex()
    return kind, {"boolean": str(default).upper(), "text": f'"{default}"'}.get(kind, "")


def read_tables():
    """GIMP passes on neither an argument's unit nor its default colour."""
    text = subprocess.check_output(BUILD / "tests/plugin/list-options", text=True)
    rows = [line.split("\t") for line in text.splitlines()]
    return {(procedure, name): (unit, re.sub("ff$", "", colour)) for procedure, name, unit, colour in rows}


def tabulate(job, specs):
    tables = read_tables()
    rows = []
    for spec in specs:
        values, default = describe(spec)
        unit, colour = tables["plug-in-deckle-" + job, spec.name]
        rows.append(f"| `{spec.name}` | {spec.nick} | {f'{values} {unit}'.strip()} | "
                    f"{colour if values == 'colour' else default} | {spec.blurb}. |")
    return ["| Argument | Label | Values | Default | Meaning |", "|---|---|---|---|---|", *rows, ""]


def test_the_reference_is_current():
    shape = get_arguments("shape")
    names = [spec.name for spec in shape]
    shared = shape[names.index("sampling"):names.index("level-sampling") + 1]
    lines = [INTRODUCTION]
    for job in JOBS:
        own = [spec for spec in get_arguments(job) if spec.blurb not in [other.blurb for other in shared]]
        help_text = Gimp.get_pdb().lookup_procedure("plug-in-deckle-" + job).get_help()
        lines += [f"## plug-in-deckle-{job}", "", help_text, "", *tabulate(job, own)]
    for name in CHANGERS:
        lines += [f"## plug-in-deckle-{name}", "", Gimp.get_pdb().lookup_procedure("plug-in-deckle-" + name).get_help(),
                  "", "| Argument | Values | Meaning |", "|---|---|---|",
                  *(f"| `{spec.name}` | {describe(spec)[0]} | {spec.blurb}. |" for spec in get_arguments(name)), ""]
    text = "\n".join([*lines, "## Shared by all", "", *tabulate("shape", shared)])
    if "DECKLE_REWRITE" in os.environ:
        (ROOT / "docs/reference.md").write_text(text)
    assert (ROOT / "docs/reference.md").read_text() == text


def list_nicks(enum):
    """Later versions of PyGObject give a Python enum."""
    if isinstance(enum, type):
        return [member.value_nick for member in enum]
    return [GObject.enum_get_value(enum, number).value_nick for number in range(enum.n_values)]


def list_interface():
    symbols = subprocess.run(["nm", "-D", "--defined-only", "-j", BUILD / "core/libdeckle.so"], capture_output=True)
    yield from (f"symbol {name}" for name in symbols.stdout.decode().split())
    for job in [*JOBS, *CHANGERS]:
        for spec in get_arguments(job):
            values, default = describe(spec)
            yield f"{job} {spec.name}: default {default}"
            yield from (f"{job} {spec.name} takes {value}" for value in values.split(", "))
    for operation in ("deckle:tear", "deckle:outline", "deckle:warp"):
        for spec in Gegl.Operation.list_properties(operation):
            if spec.value_type.name != "GeglColor":
                default = spec.get_default_value()
                yield f"{operation} {spec.name}: default {int(default) if isinstance(default, int) else default!r}"
            if not spec.value_type.is_a(GObject.TYPE_ENUM):
                yield f"{operation} {spec.name}: {spec.value_type.name}"
                continue
            for number, nick in enumerate(list_nicks(spec.enum_class)):
                yield f"{operation} {spec.name}: {number} is {nick}"


def test_the_interface_is_as_pinned():
    """A line changes or goes only with an upgrade step in the changelog, and a filter's never does."""
    pinned, present = set(PINS.read_text().splitlines()), set(list_interface())
    (BUILD / "interface.txt").write_text("".join(line + "\n" for line in list_interface()))
    assert pinned - present == set()
    assert present - pinned == set()


def snippets(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.M | re.S)
    return [block for page in PAGES for block in pattern.findall(page.read_text())]


@pytest.mark.parametrize("snippet", snippets("scheme"), ids=lambda text: re.search(r"deckle[-:][a-z-]+", text)[0])
def test_each_scheme_snippet_changes_the_image(snippet):
    image, layer = new_image(300, 300, (0.3, 0.6, 0.4, 1))
    before = state(image)
    script_fu(f"(define image {image.get_id()}) (define layer {layer.get_id()})"
              + snippet.replace('"examples/', f'"{ROOT}/examples/'))
    assert state(image) != before


def test_the_reference_gives_the_colour_that_a_script_gets():
    image, layer = new_image(40, 40, (0, 0, 0, 0))
    drawn = pixels(deckle("surface", layer, model="sphere", shading="flat"), "R'G'B'A float")
    colour = "#" + bytes(np.round(255 * drawn[20, 20, :3]).astype(np.uint8)).hex()
    assert colour != "#000000"
    assert f"| `color` | Color | colour | {colour} |" in (ROOT / "docs/reference.md").read_text()


def test_the_users_pages_name_only_labels_that_exist():
    template = (ROOT / "po/deckle.pot").read_text()
    labels = {re.sub("[_…]", "", text) for text in re.findall(r'^msgid "(.*)"', template, re.M)}
    for job in [*JOBS, "editing", "redraw", "batch"]:
        bold = re.findall(r"\*\*([^*]+)\*\*", (ROOT / f"docs/{job}.md").read_text())
        named = [text for text in bold if ">" not in text]
        assert {" ".join(label.split()) for label in named} - labels - {"OK", "Cancel", "Help"} == set(), job


def test_the_web_pages_lead_to_each_other():
    assert {page.stem for page in (BUILD / "docs").glob("*.html")} == {"index", *(page.stem for page in PAGES[1:])}
    for page in (BUILD / "docs").glob("*.html"):
        for name, anchor in re.findall(r'href="([\w-]+\.html)?(?:#([^"]*))?"', page.read_text()):
            assert not anchor or f'id="{anchor}"' in (page.with_name(name) if name else page).read_text(), anchor


def test_links_and_commands_lead_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\(([^)#]+)", page.read_text()):
            assert (page.parent / link).exists(), link
        for script in re.findall(r"\b(?:scripts|examples|tests|core|plugin)/[\w./-]*\w", page.read_text()):
            assert (ROOT / script).exists(), script


def run_example(name, call):
    script_fu(f'(load "{ROOT}/examples/{name}.scm") {call}')


@pytest.fixture
def folders(tmp_path):
    for name in ("in", "out"):
        (tmp_path / name).mkdir()
    Image.new("RGB", (120, 90), "red").save(tmp_path / "in/rot é.png")
    Image.new("RGB", (90, 70), "blue").convert("P").save(tmp_path / "in/BLUE.PNG")
    return tmp_path / "in", tmp_path / "out"


def test_the_tour_writes_each_job(tmp_path):
    run_example("tour", f'(deckle-tour "{ROOT}/examples" "{tmp_path}")')
    assert sorted(file.stem for file in tmp_path.glob("*.png")) == sorted(JOBS)


def test_a_screenshot_is_marked_up(tmp_path):
    run_example("mark-up", f'(deckle-mark-up "{ROOT}/examples/settings.svg" "{tmp_path}/marked.png")')
    marked = np.asarray(Image.open(tmp_path / "marked.png")).astype(int)
    assert len(marked) < 420 and (marked[..., 0] - marked[..., 1] > 150).sum() > 2500


def assert_as_in_the_manual(folder, name):
    made, shown = [np.asarray(Image.open(file).convert("RGB")).astype(int)
                   for file in (folder / f"{name}.png", ROOT / f"docs/pictures/{name}.png")]
    assert np.abs(made - shown).mean() < 2


def test_four_mock_ups_are_written(tmp_path):
    run_example("mock-ups", f'(deckle-mock-ups "{ROOT}/examples" "{tmp_path}")')
    for name in ("mug", "cloth", "page", "bottle"):
        assert_as_in_the_manual(tmp_path, name)


def test_a_collage_and_a_sticker_are_written(tmp_path):
    run_example("collage", f'(deckle-collages "{ROOT}/examples" "{tmp_path}")')
    for name in ("collage", "sticker"):
        assert_as_in_the_manual(tmp_path, name)


def test_a_folder_is_torn(folders):
    run_example("tear-folder", '(deckle-tear-folder "{}" "{}")'.format(*folders))
    for name, width in (("rot é.png", 120), ("BLUE.PNG", 90)):
        torn = Image.open(folders[1] / name)
        assert torn.width > width and torn.getpixel((0, 0))[3] == 0


def test_labels_get_one_warp(folders):
    run_example("warp-labels", f'(deckle-warp-labels "{folders[0]}" "{ROOT}/examples/mug.svg"'
                f' "{ROOT}/examples/mug.net" \'(90 110 180 130) "{folders[1]}")')
    red, blue = [np.asarray(Image.open(folders[1] / name).convert("RGB")) for name in ("rot é.png", "BLUE.PNG")]
    assert red[250, 180, 0] > 200 > red[250, 180, 2] and np.array_equal(red[..., 1], blue[..., 1])


def test_a_turntable_is_an_animated_gif(tmp_path):
    run_example("turntable", f'(deckle-turntable "{ROOT}/examples/gem.obj" 64 5 "{tmp_path}/gem.gif")')
    assert Image.open(tmp_path / "gem.gif").n_frames == 5
