"""A screenshot marked up through the real dialogs."""

import numpy as np
from desktop import Dialog, screenshot, xdotool
from studio import ENCODED, ROOT, alpha, bounds, deckle, keep, pixels, read_record

BUTTONS = {"Box": 150, "Arrow": 212, "Step": 276, "Note": 336}


class Counted(Dialog):
    """Counts each menu choice, click, drag and OK as one action."""

    actions = 0

    def __init__(self, desktop, job):
        desktop.start(job)
        super().__init__()
        self.picture = self.settle()
        self.image = desktop.image
        Counted.actions += 1

    def locate(self, point):
        size = np.array((self.image.get_width(), self.image.get_height()))
        return self.find_canvas() + (240, 180) - size / 2 + point

    def act(self, action, *arguments):
        action(*arguments)
        self.picture = self.settle(unlike=self.picture)
        Counted.actions += 1

    def choose(self, mark):
        self.act(self.click, BUTTONS[mark], 522)

    def draw(self, start, end):
        self.act(self.drag, self.locate(start), self.locate(end))

    def double_click(self, point):
        self.point_at(*self.locate(point))
        xdotool("click", "--repeat", 2, "--delay", 60, 1)

    def finish(self):
        self.confirm()
        Counted.actions += 1


def find_ink(layer):
    y, x = np.nonzero(pixels(layer, ENCODED)[..., 0] * alpha(layer) > 0.5)
    return x + bounds(layer)[0], y + bounds(layer)[1]


def test_six_marks_take_at_most_fifteen_actions(desktop):
    image = desktop.image
    deckle("svg", image.get_layers()[0], file=ROOT / "examples/settings.svg", width=480, height=360, output="layer")
    dialog = Counted(desktop, "cut-out")
    dialog.finish()
    dialog = Counted(desktop, "tear")
    dialog.act(dialog.double_click, (300, 244))
    dialog.finish()

    dialog = Counted(desktop, "shape")
    dialog.choose("Box")
    screenshot(dialog.window, "dialog-marks-waiting")
    dialog.draw((482, 228), (392, 195))
    dialog.choose("Arrow")
    dialog.draw((300, 170), (390, 192))
    screenshot(dialog.window, "dialog-marks-arrow")
    dialog.choose("Step")
    for point in (410, 93), (276, 166):
        dialog.act(dialog.click, *dialog.locate(point))
    screenshot(dialog.window, "dialog-marks")
    dialog.finish()
    keep(image, "marked-up")

    assert Counted.actions <= 15
    second, first, arrow, box, torn, _, _ = image.get_layers()
    assert [layer.get_name() for layer in (second, first, arrow, box)] == ["Step 2", "Step 1", "Arrow", "Rectangle"]
    assert abs(find_ink(arrow)[0].max() - 388) <= 2 and abs(find_ink(box)[0].min() - 392) <= 1
    assert first.get_width() < 60 and torn.get_visible() and "deckle-tear" in read_record(torn)


def test_a_note_is_added_and_the_next_shape_is_bent(desktop):
    dialog = Counted(desktop, "shape")
    dialog.choose("Note")
    dialog.draw((100, 300), (200, 120))
    dialog.act(xdotool, "type", "Pull <b> & push")
    screenshot(dialog.window, "dialog-note")
    dialog.act(dialog.keys, "alt+a")
    assert [layer.get_name() for layer in desktop.image.get_layers()] == ["Callout", "layer"]
    dialog.choose("Arrow")
    dialog.draw((300, 300), (440, 300))
    dialog.draw((370, 300), (370, 250))
    dialog.act(dialog.keys, "alt+a")
    dialog.confirm()
    arrow, note, _ = desktop.image.get_layers()
    assert b"text=Pull <b> & push" in bytes(note.get_parasite("deckle-result").get_data())
    assert abs(find_ink(arrow)[1].min() - 247) <= 3 and abs(find_ink(note)[1].max() - 298) <= 8
