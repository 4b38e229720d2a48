"""Works GIMP's windows with the keyboard and the pointer, as a user does."""

import os
import re
import subprocess
import time

import numpy as np
from PIL import ImageGrab
from studio import BUILD, Gimp

MNEMONICS = {"shape": "s", "svg": "v", "tear": "t", "surface": "u", "outline": "o", "cut-out": "c", "warp": "w",
             "rip": "r", "edit": "e"}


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
        self.window = wait_for(lambda: find_window(rf"\]-{image.get_id()}\.0 .*GIMP"), "the image")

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
            Dialog().cancel()
        self.image.clean_all()
        self.display.delete()


class Dialog:
    PREVIEW = (slice(20, 440), slice(20, 560))
    PLAY = (550, 480)
    HANDLES = (37, 522)
    POINTS = (125, 522)

    def __init__(self):
        self.window = wait_for(lambda: find_window("^Deckle: "), "the dialog")
        focus(self.window)

    def find_canvas(self):
        """The corner of a 480 x 360 image.  A long toolbar makes the preview wider."""
        left, _, right, _ = locate(self.window)
        return np.array((64 + (right - left - 1000) // 2, 64))

    def preview(self):
        return screenshot(self.window)[self.PREVIEW]

    def settle(self, unlike=None):
        """Waits for a steady preview that has colour in it, or differs from an earlier one."""
        def steady():
            first = self.preview()
            ready = (np.ptp(first, axis=2) > 40).sum() > 700 if unlike is None else not np.array_equal(first, unlike)
            time.sleep(0.25)
            return [first] if ready and np.array_equal(first, self.preview()) else None
        return wait_for(steady, "the preview")[0]

    def type_into(self, mnemonic, text):
        xdotool("key", f"alt+{mnemonic}", "sleep", 0.2, "key", "ctrl+a")
        xdotool("type", "--", text)
        xdotool("key", "Tab")

    def keys(self, *keys):
        xdotool("key", "--delay", 150, *keys)

    def show_page(self, number):
        self.click(610, 25)
        self.keys(*["Right" if number > 0 else "Left"] * abs(number))

    def choose_output(self, steps):
        self.keys("alt+u", *["Down" if steps > 0 else "Up"] * abs(steps))

    def choose_file(self, file):
        self.keys("alt+f", "space")
        wait_for(lambda: xdotool("getactivewindow").strip() != self.window, "the file chooser")
        # GTK's chooser warns if a key is released before its entry has appeared, or after it has gone.
        xdotool("sleep", 1, "keydown", "ctrl+l", "sleep", 0.4, "keyup", "ctrl+l", "sleep", 0.5)
        xdotool("type", "--delay", 30, file)
        _, _, right, bottom = locate(xdotool("getactivewindow").strip())
        xdotool("sleep", 0.5, "mousemove", right - 50, bottom - 25, "click", 1)
        wait_for(lambda: xdotool("getactivewindow").strip() == self.window, "the file chooser to close")

    def reset_to_factory_defaults(self):
        self.keys("alt+r")
        xdotool("sleep", 0.4)
        self.keys("alt+f")

    def point_at(self, x, y, rest=0.1):
        xdotool("mousemove", "--window", self.window, int(x), int(y), "sleep", rest)

    def click(self, x, y, button=1):
        self.point_at(x, y)
        xdotool("click", button)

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
