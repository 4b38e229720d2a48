"""What a redaction covers is gone from the file, and nothing else is."""

import numpy as np
import pytest
from scenery import (SECRET, add_filter, count_secret, count_secret_in_layers, pixelize, put_in_group, reopened,
                     screenshot_with_secret, write_secret)
from studio import (ENCODED, Gimp, Refusal, add_text, bounds, deckle, list_layers, messages_during, new_layer,
                    pixels, put, read_record, save, state, svg_file, visible)

LAST_LETTERING = "GimpProcedureConfigRun-plug-in-deckle-lettering-last"


def redact(image, box=SECRET, margin=0):
    x, y, width, height = box
    return deckle("shape", image.get_layers()[0], shape="redact", x=x - margin, y=y - margin, width=width + 2 * margin,
                  height=height + 2 * margin, fill_color="black", output="new-layer", fit_layer=True)


def tear(layer, output):
    return deckle("tear", layer, output=output, grow_canvas=False)


def is_editable(layer):
    return layer.get_parasite("deckle-result") is not None


def outside(picture, box=SECRET):
    picture = picture.copy()
    picture[box[1]:box[1] + box[3], box[0]:box[0] + box[2]] = 0
    return picture


def saved_bytes(image, folder):
    save(image, folder / "picture.xcf")
    return (folder / "picture.xcf").read_bytes()


def hide_copy(layer):
    copy = layer.copy()
    layer.get_image().insert_layer(copy, None, 1)
    copy.set_visible(False)


def erase_but_keep_color(layer):
    picture = pixels(layer, ENCODED).copy()
    picture[..., 3] = 0
    top = new_layer(layer.get_image(), bounds(layer))
    put(top, picture)


SCENES = {
    "plain": lambda layer: None,
    "hidden copy": hide_copy,
    "erased": erase_but_keep_color,
    "group": put_in_group,
    "pixelized": pixelize,
    "torn": lambda layer: tear(layer, "new-layer"),
    "torn by a filter": lambda layer: tear(layer, "filter"),
    "torn and outlined": lambda layer: deckle("outline", tear(layer, "new-layer"), output="new-layer",
                                              grow_canvas=False),
    "blurred group": lambda layer: add_filter(put_in_group(layer), "gegl:gaussian-blur", std_dev_x=0.5, std_dev_y=0.5),
    "ripped": lambda layer: deckle("rip", layer, gap=0, lines="0 100 200 100", grow_canvas=False),
}


@pytest.mark.parametrize("scene", SCENES)
def test_the_secret_is_gone_and_the_rest_is_as_it_was(scene):
    image, layer = screenshot_with_secret()
    SCENES[scene](layer)
    before = visible(image, ENCODED)
    assert count_secret_in_layers(image) > 0
    bar = redact(image)
    after = visible(image, ENCODED)
    assert np.abs(outside(after) - outside(before)).max() <= 1.01 / 255
    assert (after[160:192, 60:108] == (0, 0, 0, 1)).all() and count_secret_in_layers(image) == 0
    image.remove_layer(bar)
    image = reopened(image)
    for result in filter(is_editable, image.get_layers()):
        if result.is_valid() and result.get_visible():
            deckle("edit", result)
    assert count_secret_in_layers(image) == 0
    assert np.abs(outside(visible(image, ENCODED)) - outside(before)).max() <= 1.01 / 255


@pytest.mark.parametrize("change", ["moved", "scaled", "shortened"])
def test_a_results_source_loses_the_area_wherever_it_lies(change):
    image, layer = screenshot_with_secret()
    result = tear(layer, "new-layer")
    x, y, width, height = SECRET
    if change == "moved":
        result.transform_translate(30, -70)
        box = (x + 30, y - 70, width, height)
    elif change == "scaled":
        image.scale(400, 480)
        box = (2 * x - 4, 2 * y - 4, 2 * width + 8, 2 * height + 8)
    else:
        deckle("cut-out", result, start=70, length=45, gap=5, output="new-layer")
        box = (x, y - 40, width, height)
    redact(image, box)
    assert count_secret_in_layers(image) == 0 and is_editable(image.get_layers()[1])
    if change != "scaled":
        deckle("edit", image.get_layers()[1])
        assert count_secret_in_layers(image) == 0


@pytest.mark.parametrize("output", ["new-layer", "filter"])
def test_a_warp_becomes_plain_pixels(output):
    image, layer = screenshot_with_secret()
    result = deckle("warp", layer, preset="flag", bend=10, offset_y=-60, output=output, grow_canvas=False)
    before = visible(image, ENCODED)
    redact(image, (50, 70, 70, 90))
    assert count_secret_in_layers(image) == 0 and not is_editable(result) and not result.get_filters()
    assert len(image.get_layers()) == 2
    assert np.abs(outside(visible(image, ENCODED) - before, (50, 70, 70, 90))).max() <= 1.01 / 255


@pytest.mark.parametrize("kind", ["text", "outlined text", "warped text", "ripped text", "scaled text",
                                  "note", "svg", "lettering", "extruded text", "extruded lettering"])
def test_words_leave_the_file(kind, tmp_path):
    image, layer = screenshot_with_secret()
    if kind == "note":
        deckle("shape", layer, shape="callout", text="hunter2", x=20, y=30, width=120, height=40, output="new-layer")
    elif "lettering" in kind:
        word = deckle("lettering", layer, text="hunter2", layout="shape", shape="lens", x=20, y=30, width=120,
                      height=40)
        image.attach_parasite(Gimp.Parasite.new(LAST_LETTERING, Gimp.PARASITE_PERSISTENT, b'(text "hunter2")\0'))
        if "extruded" in kind:
            deckle("extrude", word, depth=4, bevel=1)
    elif kind == "svg":
        drawing = deckle("svg", layer, file=svg_file(tmp_path, '<text y="50">hunter2</text>'), width=64,
                         output="new-layer")
    else:
        text = add_text(image, "hunter2", 20, 20, 30)
        if kind == "outlined text":
            deckle("outline", text, output="new-layer")
        elif kind == "warped text":
            deckle("warp", text, bend=10, output="new-layer")
        elif kind == "extruded text":
            deckle("extrude", text, depth=4, bevel=1)
        elif kind == "ripped text":
            deckle("rip", text, depth=2, gap=2, grow_canvas=False)
        elif kind == "scaled text":
            text.scale(200, 30, False)
    assert kind == "svg" or b"hunter2" in saved_bytes(image.duplicate(), tmp_path)
    before = visible(image, ENCODED)
    redact(image, (0, 20, 160, 60))
    assert np.abs(outside(visible(image, ENCODED) - before, (0, 20, 160, 60))).max() <= 1.01 / 255
    assert b"hunter2" not in saved_bytes(image, tmp_path)
    assert not any(layer.is_text_layer() for layer in list_layers(image))
    assert kind != "svg" or not is_editable(drawing)


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_solid_shows_its_source_elsewhere_so_that_goes_or_is_named(is_shared, tmp_path):
    image, _ = screenshot_with_secret()
    text = add_text(image, "hunter2", 16, 45, 60)
    solid = deckle("extrude", text, zoom=2.2, depth=4, bevel=1, hide_source=not is_shared)
    with messages_during() as messages:
        redact(image, (bounds(text)[0] + bounds(text)[2] + 4, 40, 40, 60))
    assert not is_editable(solid)
    assert "“hunter2”" in "".join(messages) if is_shared else b"hunter2" not in saved_bytes(image, tmp_path)


def test_what_it_does_not_touch_or_what_lies_above_stays_editable():
    image, layer = screenshot_with_secret()
    text = add_text(image, "Title", 20, 20, 20)
    box = deckle("shape", text, shape="rectangle", fill=False, stroke_width=3, x=70, y=170, width=90, height=60,
                 output="new-layer")
    record = read_record(box)
    label = add_text(image, "Removed", 12, 62, 166)
    deckle("shape", box, shape="redact", x=60, y=160, width=48, height=32, output="new-layer")
    assert text.get_text() == "Title" and label.get_text() == "Removed" and read_record(box) == record


def test_a_hidden_original_loses_the_area_if_it_is_a_copy_and_only_then():
    image, layer = screenshot_with_secret()
    copy, other = layer.copy(), new_layer(image, bounds(layer), (0.2, 0.5, 0.2, 1))
    image.insert_layer(copy, None, 0)
    before = pixels(other)
    insets = [deckle("warp", source, scale=20, offset_y=-80, output="new-layer", grow_canvas=False)
              for source in (other, copy)]
    redact(image)
    assert count_secret(pixels(copy, ENCODED)) == 0 and np.array_equal(pixels(other), before)
    assert all(map(is_editable, insets))


def test_an_original_loses_the_area_where_its_result_is_torn_away():
    image, layer = screenshot_with_secret((60, 236, 48, 4))
    result = deckle("tear", layer, depth=30, output="new-layer", shadow=False, grow_canvas=False)
    redact(image, (60, 236, 48, 4))
    assert count_secret_in_layers(image) == 0 and is_editable(result)


def displace(layer, job="warp", offset=-60):
    if job == "warp":
        return deckle("warp", layer, preset="flag", bend=10, offset_y=offset, output="new-layer", grow_canvas=False)
    result = tear(layer, "new-layer") if job == "tear" else deckle("rip", layer, gap=0, lines="0 100 200 100",
                                                                   grow_canvas=False)
    result.transform_translate(0, offset)
    return result


@pytest.mark.parametrize("job", ["warp", "rip", "tear"])
@pytest.mark.parametrize("covered", ["original", "result", "one of two results"])
def test_a_displaced_copy_goes_too(job, covered):
    image, layer = screenshot_with_secret()
    if covered == "one of two results":
        displace(layer, "warp", 200).set_visible(False)
    result = displace(layer, job)
    layer.set_visible(covered != "one of two results")
    result.set_visible(covered != "original")
    corner = pixels(layer)[:40].copy()
    with messages_during() as messages:
        redact(image, SECRET if covered == "original" else (50, 80, 70, 70))
    assert count_secret_in_layers(image) == 0 and messages == []
    assert np.array_equal(pixels(layer)[:40], corner)


def test_a_displaced_copy_that_was_painted_on_is_named():
    image, layer = screenshot_with_secret()
    result = displace(layer)
    result.set_pixel(40, 40, Gimp.context_get_foreground())
    result.set_visible(False)
    layer.set_visible(True)
    with messages_during() as messages:
        redact(image)
    assert "“screenshot, warped”" in "".join(messages)


def test_a_mask_loses_its_detail():
    image, layer = screenshot_with_secret()
    layer.add_mask(layer.create_mask(Gimp.AddMaskType.COPY))
    layer.set_edit_mask(False)
    redact(image)
    assert np.ptp(pixels(layer.get_mask())[160:192, 60:108, 0]) == 0


def test_a_locked_layer_is_named_and_nothing_changes():
    image, layer = screenshot_with_secret()
    tear(layer, "new-layer")
    layer.set_lock_content(True)
    before = state(image)
    with pytest.raises(Refusal, match="“screenshot” is locked"):
        redact(image)
    assert state(image) == before


def magnify(image, x, y, size=80):
    return deckle("shape", image.get_layers()[0], shape="magnifier", x=x - size / 2, y=y - size / 2, width=size,
                  height=size, output="new-layer", fit_layer=True)


@pytest.mark.parametrize("lens", ["whole", "painted on", "hidden", "twice", "moved", "moved and locked"])
def test_a_magnifier_keeps_no_copy(lens):
    image, layer = screenshot_with_secret((90, 110, 12, 8))
    glass = magnify(image, 80, 104)
    if lens == "painted on":
        glass.invert(False)
        glass.invert(False)
        glass.set_pixel(40, 2, Gimp.context_get_foreground())
    elif lens.startswith("moved"):
        glass.transform_translate(30, 90)
        glass.set_lock_position(lens != "moved")
    elif lens == "twice":
        magnify(image, 110, 120, 120)
    glass.set_visible(lens != "hidden")
    assert count_secret(pixels(glass, ENCODED)) > 50
    deckle("shape", layer, shape="redact", x=90, y=110, width=12, height=8, fill_color="black", output="new-layer")
    assert count_secret_in_layers(image) == 0


def test_a_redaction_over_a_magnifier_erases_what_that_shows():
    image, _ = screenshot_with_secret((90, 110, 12, 8))
    magnify(image, 80, 104, 120)
    redact(image, (100, 116, 24, 16), margin=2)
    assert count_secret_in_layers(image) == 0


def test_a_bar_across_a_corner_of_a_magnifiers_box_erases_only_itself():
    image, layer = screenshot_with_secret()
    before = pixels(layer)
    magnify(image, 100, 100, 120)
    redact(image, (30, 30, 20, 20))
    assert np.array_equal(outside(pixels(layer), (30, 30, 20, 20)), outside(before, (30, 30, 20, 20)))


def test_a_magnifier_shows_the_picture_as_it_is_seen():
    image, layer = screenshot_with_secret()
    pixelize(layer)
    hidden = new_layer(image, bounds(layer))
    write_secret(hidden)
    hidden.set_visible(False)
    before = visible(image, ENCODED)
    glass = magnify(image, 84, 176)
    assert count_secret(pixels(glass, ENCODED)) == 0
    assert np.abs(visible(image, ENCODED)[176 + 9, 84 + 15] - before[176 + 4, 84 + 7]).max() < 0.02
