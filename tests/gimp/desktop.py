"""Works GIMP's windows with the keyboard and the pointer, as a user does."""

import os
import re
import subprocess
import time
from collections import namedtuple
from pathlib import Path

import numpy as np
from PIL import ImageGrab
from studio import BUILD, Gimp

MNEMONICS = {"shape": "s", "svg": "v", "tear": "t", "surface": "u", "outline": "o", "cut-out": "c", "warp": "w",
             "rip": "r", "edit": "e", "mark-up": "m", "redraw": "a", "batch": "b", "line-drawing": "d",
             "lettering": "l", "extrude": "x"}

Widget = namedtuple("Widget", "type name text sensitive x y width height")


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


def wait_for(condition, what, seconds=int(os.environ.get("DECKLE_PATIENCE", 60))):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            screenshot("root", "failure")
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return result


def is_idle():
    """Until it has reaped a plug-in GIMP holds the layer that it returned, and crashes if the image closes."""
    return subprocess.run(["pgrep", "-P", str(os.getppid()), "-x", "deckle"], capture_output=True).returncode != 0


def find_window(title):
    return (xdotool("search", "--onlyvisible", "--name", title).split() or [None])[-1]


def locate(window):
    report = subprocess.run(["xwininfo", "-id", window], capture_output=True, text=True)
    x, y, width, height = (int(re.search(rf"{name}: +(-?\d+)", report.stdout)[1])
                           for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))
    return x, y, x + width, y + height


def screenshot(window, name=None):
    picture = ImageGrab.grab(locate(window) if window != "root" else None)
    if name:
        (BUILD / "pictures").mkdir(exist_ok=True)
        picture.save(BUILD / "pictures" / f"{name}.png")
    return np.asarray(picture).astype(int)


def focus(window):
    xdotool("windowactivate", window)
    wait_for(lambda: xdotool("getactivewindow").strip() == window, "the focus")


def answer(*keys, text="", name=None):
    """Waits for one of Deckle's questions, and answers it."""
    window = wait_for(lambda: find_window("^Deckle$"), "the question")
    focus(window)
    xdotool("sleep", 0.3, "type", "--", text)
    screenshot(window, name)
    xdotool("key", "--delay", 150, *keys)
    wait_for(lambda: find_window("^Deckle$") != window, "the question to close")


class Desktop:
    """An image in a window."""

    def __init__(self, image):
        self.image = image
        self.display = Gimp.Display.new(image)
        self.window = wait_for(lambda: find_window(rf"[-]{image.get_id()}\.0 .*GIMP"), "the image")

    def keys(self, *keys):
        focus(self.window)
        xdotool("key", "--delay", 150, *keys)

    def start(self, job):
        """Goes through Filters > Deckle."""
        self.keys("alt+r", "End", "Right", MNEMONICS[job])

    def open(self, job):
        self.start(job)
        return Dialog()

    def close(self):
        if find_window("^Deckle$"):
            answer("Escape")
        if find_window("^Deckle: "):
            Dialog().keys("Escape")
            wait_for(lambda: find_window("^Deckle$") or is_idle(), "the dialog to close")
        if find_window("^Deckle$"):
            answer("alt+d")
        wait_for(is_idle, "the plug-in to finish")
        self.image.clean_all()
        self.display.delete()


class Dialog:
    """Places are counted from the window's corner."""

    def __init__(self):
        self.window = wait_for(lambda: find_window("^Deckle: "), "the dialog")
        focus(self.window)

    def list_widgets(self, control=""):
        """Those that show, once the control of that name has been given the keyboard."""
        request = Path(os.environ["DECKLE_PROBE"])
        Path(f"{request}.new").write_text(control)
        Path(f"{request}.new").rename(request)
        wait_for(lambda: not request.exists(), "the list of widgets")
        rows = [line.split("\t") for line in Path(f"{request}.answer").read_text().splitlines()]
        return [Widget(*row[:3], *map(int, row[3:])) for row in rows]

    def find(self, word):
        """The widget of this name, or else of this text or tooltip, or None."""
        found = [widget for widget in self.list_widgets() if word in (widget.name, widget.text)]
        return min(found, key=lambda widget: widget.name != word, default=None)

    def read(self, name):
        """What a field shows.  A slider with a button is a box, whose entry comes next."""
        self.list_widgets(name)
        time.sleep(0.2)
        widgets = self.list_widgets()
        index = [widget.name for widget in widgets].index(name)
        return widgets[index + (widgets[index].type == "GtkBox")].text

    def press(self, word):
        widget = wait_for(lambda: self.find(word), word)
        self.click(widget.x + widget.width / 2, widget.y + widget.height / 2)

    def find_preview(self):
        return self.find("preview") or self.find("GtkDrawingArea")

    def find_canvas(self, size=(480, 360), zoom=1):
        """The corner of an image that the preview is fitted to."""
        area = self.find_preview()
        return np.floor(np.array((area.x + area.width / 2, area.y + area.height / 2)) - np.multiply(size, zoom / 2)
                        + 0.5).astype(int)

    def preview(self):
        area = self.find_preview()
        return screenshot(self.window)[:area.y + area.height, :area.x + area.width]

    def is_busy(self):
        """A draft can stand for a while before the full picture comes."""
        return any(widget.name == "busy" and widget.sensitive for widget in self.list_widgets())

    def settle(self, unlike=None):
        """Waits for a steady preview that has colour in it, or differs from an earlier one."""
        def steady():
            if self.is_busy():
                return None
            first = self.preview()
            ready = (np.ptp(first, axis=2) > 40).sum() > 700 if unlike is None else not np.array_equal(first, unlike)
            time.sleep(0.25)
            return [first] if ready and not self.is_busy() and np.array_equal(first, self.preview()) else None
        return wait_for(steady, "the preview")[0]

    def type_into(self, name, text):
        self.list_widgets(name)
        xdotool("sleep", 0.1, "key", "ctrl+a")
        xdotool("type", "--", text)
        xdotool("key", "Tab")

    def choose(self, name, nick):
        """Steps through a menu, from its top."""
        self.list_widgets(name)
        xdotool("sleep", 0.1, "key", "Home")
        while (shown := self.find(name).text) != nick:
            xdotool("key", "Down")
            wait_for(lambda: self.find(name).text != shown, f"{nick} in {name}")

    def keys(self, *keys):
        xdotool("key", "--delay", 150, *keys)

    def choose_file(self, file, button="file"):
        self.press(button)
        wait_for(lambda: xdotool("getactivewindow").strip() != self.window, "the file chooser")
        xdotool("sleep", 0.5, "getactivewindow", "windowsize", 900, 600)
        # GTK's chooser warns if a key is released before its entry has appeared, or after it has gone.
        xdotool("sleep", 0.5, "keydown", "ctrl+l", "sleep", 0.4, "keyup", "ctrl+l", "sleep", 0.5)
        xdotool("type", "--delay", 30, file)
        _, _, right, bottom = locate(xdotool("getactivewindow").strip())
        xdotool("sleep", 0.5, "mousemove", right - 50, bottom - 25, "click", 1)
        wait_for(lambda: xdotool("getactivewindow").strip() == self.window, "the file chooser to close")

    def point_at(self, x, y, rest=0.1):
        xdotool("mousemove", "--window", self.window, int(x), int(y), "sleep", rest)

    def click(self, x, y, button=1):
        self.point_at(x, y)
        xdotool("click", button)

    def double_click(self, x, y):
        self.point_at(x, y)
        xdotool("click", "--repeat", 2, "--delay", 60, 1)

    def point_away(self, rest=0.1):
        """From the preview, to the corner below the buttons."""
        left, top, right, bottom = locate(self.window)
        self.point_at(right - left - 3, bottom - top - 3, rest)

    def drag(self, start, end, picture=None):
        self.point_at(*start)
        xdotool("mousedown", 1)
        for step in (0.3, 0.6, 1):
            self.point_at(*(a + step * (b - a) for a, b in zip(start, end)))
        if picture:
            time.sleep(0.5)
            screenshot(self.window, picture)
        xdotool("mouseup", 1)

    def dismiss(self, key):
        self.keys(key)
        wait_for(lambda: not find_window("^Deckle: "), "the dialog to close")
        wait_for(is_idle, "the plug-in to finish")

    def confirm(self):
        self.dismiss("alt+o")

    def cancel(self):
        self.dismiss("Escape")


class Counted(Dialog):
    """Counts each menu choice, click, drag, typed text and OK as one action."""

    actions = 0

    def __init__(self, desktop, job):
        desktop.start(job)
        super().__init__()
        self.picture = self.settle()
        self.image = desktop.image
        Counted.actions += 1

    def locate(self, point):
        zoom = int(self.find("zoom").text.rstrip("%")) / 100
        return self.find_canvas((self.image.get_width(), self.image.get_height()), zoom) + np.multiply(point, zoom)

    def act(self, action, *arguments):
        action(*arguments)
        self.picture = self.settle(unlike=self.picture)
        Counted.actions += 1

    def take(self, tool):
        self.act(self.press, tool)

    def draw(self, start, end):
        self.act(self.drag, self.locate(start), self.locate(end))

    def tap(self, point):
        self.act(self.click, *self.locate(point))

    def write(self, text):
        self.act(xdotool, "type", "--", text)

    def finish(self):
        self.confirm()
        Counted.actions += 1
