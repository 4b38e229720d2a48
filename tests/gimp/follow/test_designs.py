"""A result takes another design in the same place, one at a time or a folder at once."""

import numpy as np
import pytest
from PIL import Image
from scenery import reopened
from studio import (ENCODED, Gimp, Refusal, deckle, messages_during, new_image, new_layer, pixels, put,
                    state, visible)

BYTES = Gimp.Precision.U8_NON_LINEAR
STILL = {"output": "new-layer", "grow_canvas": False}
MOCK_UPS = {
    "cylinder": ("warp", STILL | {"preset": "cylinder", "tilt": 15, "rotation": 10, "scale": 130, "offset_x": 20}),
    "corners": ("warp", STILL | {"preset": "custom", "net": "corners 0 0 1.2 0.1 1 1 0.1 0.9"}),
    "cup": ("warp", STILL | {"preset": "cup"}),
    "tear": ("tear", STILL | {"resolution": 300}),
    "rip": ("rip", {"grow_canvas": False, "resolution": 300}),
}


def add_design(image, box, flipped=False):
    layer = new_layer(image, box)
    y, x = (np.mgrid[:box[3], :box[2]] + 0.5) / np.reshape(box[:1:-1], (2, 1, 1))
    put(layer, np.dstack([1 - x if flipped else x, y, np.full_like(x, 0.5), np.ones_like(x)]))
    return layer


def mock_up(name, flipped=False):
    image, _ = new_image(240, 180, precision=BYTES)
    job, arguments = MOCK_UPS[name]
    return image, deckle(job, add_design(image, (50, 50, 120, 80), flipped), **arguments)


@pytest.mark.parametrize("name", MOCK_UPS)
@pytest.mark.parametrize("size", [(60, 40), (603, 402)])
def test_another_design_takes_the_same_footprint(name, size):
    image, result = mock_up(name)
    wanted = visible(mock_up(name, flipped=True)[0])
    design = add_design(image, (7, 3, *size), flipped=True)
    deckle("edit", result, source=design)
    assert not design.get_visible()
    for _ in range(2):
        assert np.abs(visible(image) - wanted).mean() < 0.002 and np.abs(visible(image) - wanted)[..., 3].max() < 0.1
        image = reopened(image)
        deckle("edit", image.get_layers()[1])


@pytest.mark.parametrize("renamed", [False, True])
def test_a_result_is_named_for_its_new_design_unless_the_user_has_named_it(renamed):
    image, _ = new_image(240, 180, precision=BYTES)
    result = deckle("warp", add_design(image, (50, 50, 120, 80)), **STILL)
    design = add_design(image, (0, 0, 60, 40))
    design.set_name("Plum")
    if renamed:
        result.set_name("Label")
    assert deckle("edit", result, source=design).get_name() == ("Label" if renamed else "Plum, warped")


def test_designs_of_other_proportions_are_fitted_and_do_not_shrink_the_place():
    image, _ = new_image(240, 180, precision=BYTES)
    result = deckle("warp", add_design(image, (50, 50, 120, 80)), bend=0, **STILL)
    for size, box in ((300, 300), (70, 50, 80, 80)), ((60, 10), (50, 80, 120, 20)), ((240, 160), (50, 50, 120, 80)):
        deckle("edit", result, source=add_design(image, (0, 0, *size)))
        rows, columns = np.nonzero(visible(image)[..., 3] > 0.5)
        assert np.abs(np.subtract((columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1), box)).max() <= 1


def test_a_large_design_keeps_its_detail_where_the_warp_enlarges():
    image, _ = new_image(240, 180, precision=BYTES)
    result = deckle("warp", add_design(image, (100, 80, 30, 20)), bend=0, scale=600, **STILL)
    stripes = new_layer(image, (0, 0, 180, 120))
    put(stripes, np.broadcast_to(np.dstack([np.arange(180) // 3 % 2] * 3 + [np.ones(180)]), (120, 180, 4)))
    assert np.ptp(pixels(deckle("edit", result, source=stripes))[60, 20:40, 0]) > 0.9


def test_a_design_of_another_image_is_brought_in_and_a_deleted_source_can_be_replaced():
    image, result = mock_up("cylinder")
    image.remove_layer(image.get_layers()[1])
    with pytest.raises(Refusal, match="no longer in the image"):
        deckle("edit", result)
    other, _ = new_image(10, 10, precision=Gimp.Precision.FLOAT_LINEAR)
    design = add_design(other, (0, 0, 120, 80), flipped=True)
    deckle("edit", result, source=design)
    assert design.get_visible()
    other.delete()
    deckle("edit", result)
    assert np.abs(visible(image) - visible(mock_up("cylinder", flipped=True)[0])).max() < 0.02


def test_a_models_label_is_swapped_within_the_old_ones_proportions():
    image, _ = new_image(160, 160, precision=BYTES)
    old, new = new_layer(image, (0, 0, 40, 40), (1, 0, 0, 1)), new_layer(image, (0, 0, 200, 100), (0, 0, 1, 1))
    mug = deckle("surface", old, model="can", shading="texture", mapping="cylindrical", texture=old, label_size=30,
                 color="gray")

    def count(channel):
        picture = pixels(mug, ENCODED)
        return (picture[..., channel] - picture[..., 1] > 0.3).sum()
    area = count(0)
    deckle("edit", mug, source=new)
    deckle("edit", mug)
    assert count(0) == 0 and count(2) == pytest.approx(area / 2, rel=0.15)


def test_what_cannot_take_a_design_says_so():
    image, result = mock_up("tear")
    later = deckle("warp", result, **STILL)
    star = deckle("shape", later, shape="star")
    before = state(image)
    for layer, design, message in (result, later, "itself"), (result, result, "itself"), (star, later, "no design"):
        with pytest.raises(Refusal, match=message):
            deckle("edit", layer, source=design)
    assert state(image) == before


@pytest.fixture
def designs(tmp_path):
    folder = tmp_path / "designs"
    (folder / "inner").mkdir(parents=True)
    Image.new("RGB", (300, 200), "red").save(folder / "a.png")
    Image.new("RGB", (30, 20), "blue").save(folder / "a.tif")
    Image.new("P", (90, 60), (0, 255, 0)).save(folder / "grün 1.gif")
    (folder / "broken.png").write_bytes(b"no picture")
    (folder / ".DS_Store").write_bytes(b"nothing")
    return folder


@pytest.mark.parametrize("kind, ending", [("png", "png"), ("jpeg", "jpg"), ("webp", "webp")])
def test_batch_writes_a_picture_for_each_design(kind, ending, designs, tmp_path):
    image, result = mock_up("cylinder")
    before = state(image)
    with messages_during() as messages:
        deckle("batch", result, input_folder=designs, output_folder=tmp_path / "new/out", format=kind)
    written = sorted((tmp_path / "new/out").iterdir())
    assert [file.name for file in written] == sorted(f"{name}.{ending}" for name in ("a", "a.tif", "grün 1"))
    for name, color in ("a", (255, 0, 0)), ("a.tif", (0, 0, 255)), ("grün 1", (0, 255, 0)):
        picture = np.asarray(Image.open(tmp_path / f"new/out/{name}.{ending}").convert("RGBA")).astype(int)
        assert np.abs(picture[90, 130, :3] - color).max() < 6
        assert kind == "jpeg" or np.abs(picture[..., 3] / 255 - visible(image)[..., 3]).max() < 0.1
    assert state(image) == before and len(Gimp.get_images()) == 1
    assert len(messages) == 1 and "“broken.png”" in messages[0]


def test_batch_goes_through_the_chain_and_to_every_result_of_the_design(designs, tmp_path):
    image, _ = new_image(300, 120, precision=BYTES)
    design = add_design(image, (20, 30, 90, 60))
    twin = deckle("warp", design, bend=0, offset_x=150, **STILL)
    last = deckle("warp", deckle("outline", design, color="white", **STILL), bend=0, **STILL)
    deckle("batch", last, input_folder=designs, output_folder=tmp_path / "out")
    picture = np.asarray(Image.open(tmp_path / "out/a.png"))
    assert [tuple(picture[60, x]) for x in (16, 60, 210)] == [(255,) * 4, (255, 0, 0, 255), (255, 0, 0, 255)]
    twin.set_pixel(5, 5, Gimp.context_get_foreground())
    with pytest.raises(Refusal, match="painted on"):
        deckle("batch", last, input_folder=designs, output_folder=tmp_path / "other")


def test_batch_replaces_no_file(designs, tmp_path):
    image, result = mock_up("cylinder")
    (tmp_path / "grün 1.png").write_text("mine")
    for folder, message in (tmp_path, "grün 1.png” already exists"), (designs, "replace the designs"):
        with pytest.raises(Refusal, match=message):
            deckle("batch", result, input_folder=designs, output_folder=folder)
    assert [file.name for file in tmp_path.glob("*.png")] == ["grün 1.png"]
    with pytest.raises(Refusal, match="has no designs"):
        deckle("batch", result, input_folder=designs / "inner", output_folder=tmp_path)
