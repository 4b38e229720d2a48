"""A file's links stay in its folder, and no stored file can allow more."""

import pytest
from PIL import Image
from scenery import BYTES, count_secret, exported, reopened
from studio import Gimp, Refusal, deckle, messages_during, new_image, read_record, save, state, svg_file


@pytest.fixture(params=["svg", "surface"])
def call(request, tmp_path):
    """A job, and arguments whose file links to a private picture."""
    for name in "work", "private":
        (tmp_path / name).mkdir()
    Image.new("RGB", (4, 4), "magenta").save(tmp_path / "private/p.png")
    if request.param == "svg":
        return "svg", {"file": svg_file(tmp_path / "work", '<image href="../private/p.png" width="64" height="64"/>')}
    (tmp_path / "work/m.mtl").write_text("newmtl m\nmap_Kd ../private/p.png\n")
    (tmp_path / "work/m.obj").write_text("mtllib m.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n")
    return "surface", {"model": "file", "file": tmp_path / "work/m.obj"}


def test_a_link_is_left_out_and_named_and_edit_leaves_it_out_too(call):
    image, layer = new_image(64, 64, precision=BYTES)
    with messages_during() as messages:
        result = deckle(call[0], layer, **call[1])
    assert "“../private/p.png” is left out" in messages[0]
    deckle("edit", result)
    assert count_secret(exported(image)) == 0


def test_an_allowed_folder_is_not_stored_and_must_be_given_again(call, tmp_path):
    image, layer = new_image(64, 64, precision=BYTES)
    result = deckle(call[0], layer, link_folder=tmp_path / "private", **call[1])
    save(image, tmp_path / "saved.xcf")
    assert count_secret(exported(image)) > 100 and "private" not in read_record(result)
    assert b"/private" not in (tmp_path / "saved.xcf").read_bytes()

    image = reopened(image)
    image.scale(128, 128)
    result, before = image.get_layers()[0], state(image)
    for job, arguments in ("edit", {}), (call[0], call[1] | {"output": "update"}):
        with pytest.raises(Refusal, match="p.png.*link-folder"):
            deckle(job, result, **arguments)
    assert state(image) == before
    deckle("edit", result, link_folder=tmp_path)
    assert count_secret(exported(image)) > 400


def test_last_values_in_an_image_cannot_allow_a_folder_or_write_a_file(call, tmp_path):
    image, layer = new_image(64, 64, precision=BYTES)
    text = (f'(model "file") (file "{call[1]["file"].as_uri()}") (link-folder "{tmp_path.as_uri()}")'
            f' (export-mesh "{tmp_path.as_uri()}/written.obj") (settings-format 2)\0')
    name = f"GimpProcedureConfigRun-plug-in-deckle-{call[0]}-last"
    image.attach_parasite(Gimp.Parasite.new(name, Gimp.PARASITE_PERSISTENT, list(text.encode())))
    with messages_during() as messages:
        deckle(call[0], layer, run_mode=Gimp.RunMode.WITH_LAST_VALS)
    assert "left out" in messages[0] and count_secret(exported(image)) == 0
    assert not (tmp_path / "written.obj").exists()
