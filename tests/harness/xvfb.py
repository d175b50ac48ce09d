"""An X server with no screen, and a window that plays the game's part on it."""

import contextlib
import os

from Xlib import X, Xatom, display, error, protocol
from Xlib.ext import xtest

from .programs import Process, Rig

WIDTH, HEIGHT = 1280, 800


def free_display_numbers(count):
    """In a row, and far above those of any desktop."""
    first = 1000 + os.getpid() % 5000 * 4
    while any(os.path.exists(f"/tmp/.X11-unix/X{first + i}") for i in range(count)):
        first += count
    return range(first, first + count)


def connect(name):
    """python-xlib keeps one table of events for all servers, though each numbers its extensions its own way."""
    protocol.display.Display.event_classes = protocol.event.event_class.copy()
    return display.Display(name)


class Xvfb(Rig):
    def __init__(self, number=None):
        super().__init__()
        self.name = f":{number or free_display_numbers(1)[0]}"
        self.env = {"DISPLAY": self.name}

    def _start(self):
        self.process = self.enter_context(Process(
            "Xvfb", self.name, "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-noreset",
            "-extension", "GLX"))  # nothing here uses it, and loading Mesa is most of the start
        self.callback(self.process.stop)
        self.x = self.process.wait_for(self._connect, "its socket")
        self.root = self.x.screen().root

    def _connect(self):
        with contextlib.suppress(error.DisplayError, OSError):
            return connect(self.name)

    def start(self, *command, **options):
        return self.enter_context(Process(*command, env=self.env, **options))

    def start_compositor(self):
        compositor = self.start("xcompmgr")
        compositor.wait_for(lambda: self.x.get_selection_owner(self.x.get_atom("_NET_WM_CM_S0")), "its selection")
        return compositor

    def open_window(self, colour=0):
        """Fills the screen, and takes clicks."""
        window = self.root.create_window(0, 0, WIDTH, HEIGHT, 0, X.CopyFromParent, background_pixel=colour,
                                         event_mask=X.ButtonPressMask)
        window.map()
        self.x.sync()
        return window

    def find_window(self, name):
        with contextlib.suppress(error.BadWindow):
            return next((window for window in self.root.query_tree().children if window.get_wm_name() == name), None)

    def set_numbers(self, name, *numbers, window=None):
        (window or self.root).change_property(self.x.get_atom(name), Xatom.CARDINAL, 32, numbers)
        self.x.sync()

    def click(self, x, y):
        """Gives the window that got the click, if it is one of the test's."""
        xtest.fake_input(self.x, X.MotionNotify, x=x, y=y)
        xtest.fake_input(self.x, X.ButtonPress, 1)
        xtest.fake_input(self.x, X.ButtonRelease, 1)
        self.x.sync()
        events = [self.x.next_event() for _ in range(self.x.pending_events())]
        return next((event.window for event in events if event.type == X.ButtonPress), None)

    def pixel(self, x, y):
        """(red, green, blue)"""
        data = self.root.get_image(x, y, 1, 1, X.ZPixmap, 0xffffff).data
        return tuple((data.encode() if isinstance(data, str) else data)[2::-1])
