"""What the editor's tests on Xvfb share."""

from Xlib import XK, X
from Xlib.ext import xtest

PIXELS_PER_MM = 8
JUMP = "; mine\n[button jump]\nat = 30mm, -20mm ; low\nsize = 14mm\nkey = space\n"


class Desk:
    """A mouse that points in mm, and a keyboard."""

    def __init__(self, xvfb):
        self.x = xvfb.x

    def point(self, x, y):
        self.send(X.MotionNotify, x=round(x * PIXELS_PER_MM), y=round(y * PIXELS_PER_MM))

    def send(self, *event, **place):
        xtest.fake_input(self.x, *event, **place)
        self.x.sync()

    def click(self, x, y, button=1):
        self.drag((x, y), button=button)

    def drag(self, start, *path, button=1):
        self.point(*start)
        self.send(X.ButtonPress, button)
        for point in path:
            self.point(*point)
        self.send(X.ButtonRelease, button)

    def press(self, *chords):
        for chord in chords:
            codes = [self.x.keysym_to_keycode(XK.string_to_keysym(name))
                     for name in chord.replace("ctrl", "Control_L").replace("shift", "Shift_L").split("+")]
            for code in codes:
                self.send(X.KeyPress, code)
            for code in reversed(codes):
                self.send(X.KeyRelease, code)
