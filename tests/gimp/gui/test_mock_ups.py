"""A mock-up designer's jobs, done through the dialogs."""

import shutil

import numpy as np
from desktop import Counted, Dialog, answer, is_idle, screenshot, wait_for, xdotool
from PIL import Image
from studio import (ENCODED, ROOT, Gegl, Gimp, add_text, alpha, bounds, deckle, keep, new_layer, pixels, read_arguments,
                    save, state, svg_file, visible)

RED, BLUE = (0.9, 0.1, 0.1, 1), (0.1, 0.2, 0.9, 1)
CUP = [(150, 80), (240, 110), (330, 80), (175, 280), (240, 305), (305, 280)]


def find_box(picture, channel):
    """Round the pixels in which that channel leads."""
    rows, columns = np.nonzero(picture[..., channel] > 2 * np.delete(picture[..., :3], channel, axis=2).max(axis=2))
    return np.array([columns.min(), rows.min(), columns.max(), rows.max()])


def write_designs(folder):
    folder.mkdir()
    Image.new("RGB", (900, 600), (25, 50, 230)).save(folder / "blue.png")
    Image.new("RGB", (90, 60), (230, 25, 25)).save(folder / "red.png")
    return folder


def test_a_label_is_fitted_to_a_cup_and_swapped_and_a_folder_is_done(desktop, tmp_path):
    image = desktop.image
    image.set_selected_layers([new_layer(image, (150, 120, 180, 120), RED)])
    Counted.actions = 0
    dialog = Counted(desktop, "warp")
    dialog.take("Label in a photograph")
    for index, start in (0, (150, 72)), (2, (330, 72)), (3, (150, 262)), (5, (330, 262)):
        dialog.draw(start, CUP[index])
    for index, start in (1, (240, 102)), (4, (240, 299)):
        dialog.draw(start, CUP[index])
    dialog.draw((240, 200), (260, 180))
    screenshot(dialog.window, "dialog-cup")
    dialog.finish()
    result = image.get_layers()[0]
    stored = read_arguments(result)
    assert Counted.actions <= 10
    assert np.abs(np.array(stored["ellipses"].split(), float) - np.ravel(CUP)).max() <= 1.5
    assert 10 < float(stored["label-turn"]) < 20 and 55 < float(stored["label-height"]) < 65
    box = find_box(visible(image, ENCODED), 0)

    designs = write_designs(tmp_path / "designs")
    Counted.actions = 0
    dialog = Counted(desktop, "edit")
    dialog.act(dialog.choose_file, designs / "blue.png", "design-file")
    screenshot(dialog.window, "dialog-swap")
    dialog.finish()
    assert Counted.actions + 1 <= 4, "a file takes a click and its name"
    assert np.abs(find_box(visible(image, ENCODED), 2) - box).max() <= 1

    before = state(image)
    desktop.start("batch")
    dialog = Dialog()
    dialog.choose_file(designs, "input-folder")
    screenshot(dialog.window, "dialog-batch")
    dialog.confirm()
    for name, channel in ("red", 0), ("blue", 2):
        written = np.asarray(Image.open(designs / f"Mock-ups/{name}.png")) / 255
        assert np.abs(find_box(written, channel) - box).max() <= 1
    assert state(image) == before

    (designs / "Mock-ups/red.png").write_text("mine")
    desktop.start("batch")
    dialog = Dialog()
    dialog.choose_file(designs, "input-folder")
    dialog.keys("alt+o")
    answer("Escape", name="question-replace")
    wait_for(is_idle, "the plug-in to finish")
    assert (designs / "Mock-ups/red.png").read_text() == "mine"


def measure_line(image):
    [path] = image.get_paths()
    points = np.vstack([np.reshape(path.stroke_interpolate(stroke, 0.1)[0], (-1, 2)) for stroke in path.get_strokes()])
    return np.concatenate([points.min(axis=0), points.max(axis=0)])


def measure_sticker(layer):
    rows, columns = np.nonzero(alpha(layer) > 0.9)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) + bounds(layer)[:2] * 2


def test_a_sticker_with_its_cutting_line_is_scaled_and_reworded(desktop):
    image = desktop.image
    text = add_text(image, "Yum", 70, 60, 120)
    text.set_color(Gegl.Color.new("#d64032"))
    image.set_selected_layers([text])
    dialog = Counted(desktop, "outline")
    dialog.take("Sticker")
    dialog.take("cutting-line")
    screenshot(dialog.window, "dialog-sticker-line")
    dialog.finish()
    sticker = image.get_layers()[0]
    width, small = float(read_arguments(sticker)["width"]), measure_sticker(sticker)

    image.scale(960, 720)
    Counted.actions = 1
    dialog = Counted(desktop, "edit")
    dialog.act(dialog.type_into, "words", "Yummy!")
    screenshot(dialog.window, "dialog-reworded")
    dialog.finish()
    keep(image, "reworded")
    assert Counted.actions <= 5
    sticker, text = image.get_layers()[:2]
    assert text.get_text().strip() == "Yummy!" and abs(float(read_arguments(sticker)["width"]) - 2 * width) < 0.3
    large = measure_sticker(sticker)
    assert np.abs(large[:2] - 2 * small[:2]).max() <= 3 and large[2] > 2 * small[2] + 150
    assert np.abs(measure_line(image) - large).max() < 1.5


def test_a_torn_layer_is_moved_with_its_handles_and_the_image_is_redrawn(desktop):
    image = desktop.image
    image.set_selected_layers([new_layer(image, (100, 100, 160, 120), RED)])
    dialog = Counted(desktop, "tear")
    dialog.draw((180, 160), (290, 190))
    screenshot(dialog.window, "dialog-tear-moved")
    dialog.finish()
    stored = read_arguments(image.get_layers()[0])
    assert (stored["offset-x"], stored["offset-y"]) == ("110", "30")

    image.flip(Gimp.OrientationType.HORIZONTAL)
    image.scale(720, 540)
    scaled, box = state(image), find_box(visible(image, ENCODED), 0)
    desktop.start("redraw")
    wait_for(lambda: not is_idle() or state(image) != scaled, "the redraw to start")
    wait_for(is_idle, "the redraw")
    assert state(image) != scaled and np.abs(find_box(visible(image, ENCODED), 0) - box).max() <= 2
    desktop.keys("ctrl+z")
    wait_for(lambda: state(image) == scaled, "undo")


def test_a_flipped_result_is_previewed_and_dragged_as_it_is_seen(desktop):
    image = desktop.image
    image.set_selected_layers([deckle("warp", new_layer(image, (80, 60, 160, 100), RED), output="new-layer")])
    image.flip(Gimp.OrientationType.HORIZONTAL)
    box = find_box(visible(image, ENCODED), 0)
    dialog = Counted(desktop, "edit")
    left, top = dialog.find_canvas()
    assert np.abs(find_box(dialog.picture[top:top + 360, left:left + 480], 0) - box).max() <= 3
    dialog.draw((320, 100), (280, 170))
    dialog.finish()
    assert np.abs(find_box(visible(image, ENCODED), 0) - box - (-40, 70, -40, 70)).max() <= 1


def test_an_earlier_link_is_chosen_and_the_later_one_follows(desktop):
    image = desktop.image
    outlined = deckle("outline", new_layer(image, (150, 120, 180, 120), RED), color="blue", width=4, output="new-layer")
    warped = deckle("warp", outlined, bend=0, offset_x=40, output="new-layer")
    image.set_selected_layers([warped])
    desktop.start("edit")
    answer("Down", "Return", name="question-chain")
    dialog = Dialog()
    dialog.settle()
    dialog.type_into("width", "20")
    dialog.confirm()
    assert find_box(visible(image, ENCODED), 2).tolist() == [170, 100, 389, 259]
    assert image.get_selected_layers() == [warped]


def test_a_deleted_source_gives_way_to_another_layer(desktop):
    image = desktop.image
    source = new_layer(image, (150, 120, 180, 120), RED)
    warped = deckle("warp", source, bend=0, output="new-layer")
    image.remove_layer(source)
    new_layer(image, (0, 0, 90, 60), BLUE)
    image.set_selected_layers([warped])
    desktop.start("edit")
    answer("Return", name="question-source")
    dialog = Dialog()
    dialog.settle()
    dialog.confirm()
    assert find_box(visible(image, ENCODED), 2).tolist() == [150, 120, 329, 239]


def test_a_drawing_is_recolored_and_its_xcf_names_no_folder(desktop, tmp_path):
    (tmp_path / "private").mkdir()
    file = svg_file(tmp_path / "private", '<rect width="64" height="32" fill="red"/><circle r="20" fill="#fc0"/>')
    dialog = desktop.open("svg")
    dialog.choose_file(file)
    picture = dialog.settle()
    dialog.press("Colors")
    dialog.point_away(rest=0.3)
    screenshot(dialog.window, "dialog-colors")
    dialog.press("#ff0000")
    wait_for(lambda: xdotool("getactivewindow").strip() != dialog.window, "the colour chooser")
    xdotool("sleep", 1, "key", "alt+n", "ctrl+a")
    xdotool("type", "0000ff\n")
    xdotool("sleep", 0.3, "key", "alt+o")
    wait_for(lambda: xdotool("getactivewindow").strip() == dialog.window, "the colour chooser to close")
    dialog.settle(unlike=picture)
    dialog.confirm()
    drawn = desktop.image.get_layers()[0]
    assert read_arguments(drawn)["colors"] == "#ff0000=#0000ff"
    save(desktop.image, tmp_path / "a.xcf")
    assert b"private" not in (tmp_path / "a.xcf").read_bytes()

    before = pixels(drawn)
    shutil.rmtree(tmp_path / "private")
    dialog = desktop.open("edit")
    dialog.settle()
    screenshot(dialog.window, "dialog-kept")
    dialog.confirm()
    assert np.array_equal(pixels(drawn), before)


def test_a_saved_net_puts_another_label_in_the_same_place(desktop, tmp_path):
    image = desktop.image
    first = deckle("warp", new_layer(image, (0, 0, 450, 300), RED), preset="custom", scale=33, offset_x=60,
                   net=(ROOT / "examples/mug.net").read_text(), output="new-layer")
    image.set_selected_layers([first])
    dialog = desktop.open("edit")
    dialog.settle()
    dialog.press("Net")
    dialog.choose_file(tmp_path / "a.net", "Save the net")
    dialog.cancel()
    box = find_box(visible(image, ENCODED), 0)

    image.set_selected_layers([new_layer(image, (20, 250, 90, 60), BLUE)])
    dialog = desktop.open("warp")
    picture = dialog.settle()
    dialog.press("Net")
    dialog.choose_file(tmp_path / "a.net", "Load a net")
    dialog.settle(unlike=picture)
    dialog.confirm()
    assert np.abs(find_box(visible(image, ENCODED), 2) - box).max() <= 1
