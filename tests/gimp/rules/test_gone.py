"""What is cut out is gone, and all else closes up round it."""

import numpy as np
import pytest
from PIL import Image, ImageSequence
from releases import STORED
from scenery import (BAND, BYTES, SECRET, count_secret, count_secret_in_layers, exported, mask_out, pixelize,
                     put_in_group, reopened, screenshot_with_secret)
from studio import (RECORD, Gimp, Refusal, add_text, bounds, deckle, list_layers, load, messages_during, new_image,
                    new_layer, pixels, save, select, state)

IN_BAND = (60, 78, 48, 28)
NEW = {"output": "new-layer"}
CHAINS = {
    "plain": [],
    "tear": [("tear", NEW | {"depth": 6})],
    "tear-of-outline": [("outline", NEW), ("tear", NEW | {"depth": 6, "region": "alpha"})],
    "warp": [("warp", NEW | {"bend": 0, "offset_y": 3})],
    "tear-of-warp": [("warp", NEW | {"bend": 0, "offset_y": 3}), ("tear", NEW | {"depth": 6})],
    "rip": [("rip", {"depth": 6, "gap": 4})],
    "cut": [("cut-out", NEW | {"start": 200, "length": 20, "depth": 5})],
}


def build_chain(name):
    image, layer = screenshot_with_secret(IN_BAND)
    for job, arguments in CHAINS[name]:
        layer = deckle(job, layer, **arguments | ({} if job == "cut-out" else {"grow_canvas": False}))
    return image, layer


@pytest.mark.parametrize("output", ["new-layer", "layer", "another layer"])
@pytest.mark.parametrize("chain", CHAINS)
def test_the_band_leaves_every_hidden_source(chain, output):
    image, layer = build_chain(chain)
    assert count_secret_in_layers(image) > 0
    if output == "another layer" or layer.is_group() and output == "layer":
        layer, output = new_layer(image, (0, 0, 20, 220), (0.2, 0.5, 0.9, 1)), "layer"
    with messages_during() as messages:
        deckle("cut-out", layer, output=output, **BAND)
    assert count_secret_in_layers(image) == 0
    has_moved_the_band = "warp" in chain or "rip" in chain
    assert ["is made final" in message for message in messages] == [True] * has_moved_the_band


def test_the_band_is_on_no_page_of_a_tiff(tmp_path):
    image, layer = screenshot_with_secret(IN_BAND)
    deckle("cut-out", layer, **BAND | NEW)
    save(image, tmp_path / "pages.tif")
    file = Image.open(tmp_path / "pages.tif")
    pages = [np.asarray(page.convert("RGB")) / 255 for page in ImageSequence.Iterator(file)]
    assert len(pages) > 1 and sum(count_secret(page) for page in pages) == 0


@pytest.mark.parametrize("moved", [0, 9])
@pytest.mark.parametrize("chain", ["tear", "tear-of-outline", "cut"])
def test_a_result_that_lies_on_its_source_stays_editable(chain, moved):
    image, layer = build_chain(chain)
    layer.set_offsets(bounds(layer)[0], bounds(layer)[1] + moved)
    deckle("cut-out", new_layer(image, (0, 0, 20, 220), (0.2, 0.5, 0.9, 1)), **BAND | {"start": 70 + moved})
    image = reopened(image)
    before = exported(image)
    deckle("edit", image.get_layers()[1])
    assert count_secret_in_layers(image) == 0 and len(image.get_layers()) == len(CHAINS[chain]) + 2
    for rows in slice(25, 60), slice(100, 140):
        assert np.abs(exported(image) - before)[rows, 30:170].max() < 0.005


def test_a_warp_becomes_plain_pixels_and_loses_its_source():
    image, layer = build_chain("warp")
    result = deckle("cut-out", layer, **BAND | NEW)
    assert image.get_layers() == [result, layer] and layer.get_parasite(RECORD) is None


def test_a_layer_that_lies_wholly_in_the_band_goes():
    image, layer = screenshot_with_secret()
    new_layer(image, IN_BAND, (1, 0, 1, 1))
    deckle("cut-out", layer, **BAND)
    assert image.get_layers() == [layer]


@pytest.mark.parametrize("cut", ["text", "scaled text", "scaled text in place", "layer under scaled text"])
def test_the_words_of_a_text_are_gone(cut, tmp_path):
    image, layer = new_image(300, 200, precision=BYTES)
    text = add_text(image, "Above\nswordfish\nBelow", 40)
    if "scaled" in cut:
        text.scale(250, 150, False)
    deckle("cut-out", layer if "under" in cut else text, **BAND | {"start": 50} | ({} if "in place" in cut else NEW))
    save(image, tmp_path / "text.xcf")
    assert b"swordfish" not in (tmp_path / "text.xcf").read_bytes() and exported(image)[:40, :, 3].max() == 1


@pytest.mark.parametrize("job, values", [("shape", {"shape": "callout"}),
                                         ("lettering", {"layout": "shape", "shape": "lens"})])
@pytest.mark.parametrize("then", [None, "outline", "extrude"])
def test_the_words_of_a_drawing_are_gone(job, values, then, tmp_path):
    image, layer = new_image(300, 200, precision=BYTES)
    words = deckle(job, layer, text="swordfish", x=20, y=30, width=200, height=110, output="new-layer", **values)
    if then:
        words = deckle(then, words, output="new-layer")
    deckle("cut-out", words, **BAND | {"start": 50} | NEW)
    assert "swordfish" not in str([layer.get_name() for layer in list_layers(image)])
    save(image, tmp_path / "words.xcf")
    assert b"swordfish" not in (tmp_path / "words.xcf").read_bytes()


def test_layers_that_still_hold_the_band_are_named():
    image, layer = screenshot_with_secret(IN_BAND)
    locked, clear = layer.copy(), new_layer(image, (0, 0, 200, 240))
    image.insert_layer(locked, None, 0)
    locked.set_name("reference")
    for item in locked, clear:
        item.set_lock_content(True)
    add_text(image, "Note", 20, 10, 80)
    with messages_during() as messages:
        deckle("cut-out", layer, **BAND | NEW)
    assert len(messages) == 1 and messages[0].endswith("“Note”, “reference”.")


def test_without_hiding_it_the_source_is_untouched():
    image, layer = screenshot_with_secret(IN_BAND)
    before = pixels(layer)
    result = deckle("cut-out", layer, hide_source=False, **BAND | NEW)
    deckle("cut-out", result, output="update", **BAND | {"length": 20})
    assert np.array_equal(pixels(layer), before) and layer.get_visible() and image.get_height() == 240


def test_edit_widens_the_band_and_says_why_it_cannot_narrow_it():
    wider = BAND | {"start": 60, "length": 140, "gap": 9}
    expected, layer = screenshot_with_secret()
    deckle("cut-out", layer, **wider | NEW)
    image, layer = screenshot_with_secret()
    result = deckle("cut-out", layer, **BAND | NEW)
    before = state(image)
    for narrower in {"start": 71}, {"length": 44}, {"direction": "columns"}:
        with pytest.raises(Refusal, match="Rows 70 to 114 were cut out and are gone"):
            deckle("cut-out", result, output="update", **BAND | narrower)
    assert state(image) == before
    deckle("cut-out", result, output="update", **wider)
    assert state(image) == state(expected) and count_secret_in_layers(image) == 0


def test_a_wider_band_moves_the_results_own_mask_and_will_not_slide_under_its_filter():
    for hide in mask_out, pixelize:
        image, layer = screenshot_with_secret()
        result = deckle("cut-out", layer, **BAND | NEW)
        hide(result, (SECRET[0], SECRET[1] - 41, *SECRET[2:]))
        try:
            deckle("cut-out", result, output="update", **BAND | {"length": 70})
        except Refusal as refusal:
            assert hide is pixelize and "would not move" in str(refusal)
        assert count_secret(exported(image)) == 0 and image.get_height() == (174 if hide is mask_out else 199)


def test_a_source_from_release_0_2_keeps_its_band_until_that_is_changed():
    image = load(STORED / "0.2/layer-cut-out.xcf")
    result, source = image.get_layers()
    deckle("edit", result)
    assert source.get_height() == 64
    deckle("cut-out", result, output="update", start=42, length=10, depth=5)
    assert source.get_height() == 64 - 10 + 4 and image.get_height() == 100 - 10 + 4


@pytest.mark.parametrize("output", ["layer", "new-layer"])
def test_a_groups_mask_and_a_saved_selection_close_up(output):
    image, layer = screenshot_with_secret()
    mask_out(put_in_group(layer))
    select(image, *SECRET)
    channel = Gimp.Selection.save(image)
    Gimp.Selection.none(image)
    deckle("cut-out", layer, output=output, **BAND)
    image.select_item(Gimp.ChannelOps.REPLACE, channel)
    picture = exported(image)
    assert Gimp.Selection.bounds(image)[2:] == (60, 119, 108, 151)
    assert count_secret(picture) == 0 and picture[119:151, 60:108, 3].max() == 0 and picture[152:, :, 3].min() == 1


def test_cropping_empty_canvas_loses_nothing():
    image, layer = screenshot_with_secret()
    image.resize(205, 240, 0, 0)
    result = deckle("cut-out", layer, **BAND | NEW | {"shadow": False, "line_width": 0})
    image.crop(200, image.get_height(), 0, 0)
    before = exported(image)
    deckle("edit", result)
    assert np.array_equal(exported(image), before)


def test_a_source_that_the_crop_has_cut_short_is_not_drawn_from():
    image, layer = screenshot_with_secret()
    result = deckle("warp", layer, bend=0, scale=40, **NEW)
    image.crop(200, 200, 0, 0)
    before = state(image)
    with pytest.raises(Refusal, match="has been cropped"):
        deckle("edit", result)
    assert state(image) == before


@pytest.mark.parametrize("chain", [name for name in CHAINS if name != "plain"])
def test_make_final_deletes_the_hidden_sources_and_the_record(chain):
    image, layer = build_chain(chain)
    before = exported(image)
    deckle("edit", layer, make_final=True)
    assert image.get_layers() == [layer] and np.array_equal(exported(image), before)
    assert [item.get_parasite_list() for item in list_layers(image) if item.get_parasite(RECORD)] == []
    with pytest.raises(Refusal, match="nothing"):
        deckle("edit", layer)


def test_make_final_leaves_and_names_a_source_that_another_result_needs():
    image, layer = screenshot_with_secret()
    first, second = (deckle("tear", layer, region="ellipse", keep=keep, **NEW) for keep in ("inside", "outside"))
    with messages_during() as messages:
        deckle("edit", first, make_final=True)
    assert layer in image.get_layers() and "“screenshot”" in messages[0]
    deckle("edit", second, make_final=True)
    assert layer not in image.get_layers()
