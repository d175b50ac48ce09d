"""zinput-editor as a player meets it. tests/editor/probe.c tells where its buttons are."""

import contextlib
import itertools
import json
import socket

from .programs import BUILD, EDITOR, ROOT
from .wait import TIMEOUT

SMALLEST_TARGET_MM = 9
_numbers = itertools.count()


class Editor:
    """`start` runs a program on the display, `touch(x, y)` taps in mm, and `size` is the screen's in mm.

    Every look at the window also checks that each target is large enough for a finger.
    """

    def __init__(self, start, touch, folder, *arguments, size=(160, 100), env=None):
        self.touch, self.size = touch, size
        self._probe = folder / f"probe-{next(_numbers)}.sock"
        self.process = start(EDITOR, *arguments, env={
            "GTK_MODULES": BUILD / "tests/editor/probe.so", "ZINPUT_PROBE": self._probe, "NO_AT_BRIDGE": "1",
            "ZINPUT_DATADIR": ROOT / "config", "GSETTINGS_BACKEND": "memory", "G_DEBUG": "fatal-criticals",
            "GDK_GL": "disable", **(env or {})})
        self.process.wait_for(self._ask, "its window", timeout=4 * TIMEOUT)

    def _ask(self):
        with contextlib.suppress(FileNotFoundError, ConnectionError), socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(4 * TIMEOUT)
            probe.connect(str(self._probe))
            with probe.makefile("rb") as stream:
                return json.loads(stream.read() or "null")

    def look(self):
        """`texts`, and `targets` with their `box` in mm, of the top sheet or else of the page."""
        view = self.process.wait_for(self._ask, "a look at its window")
        scales = [mm / pixels for mm, pixels in zip(self.size, view["size"])] * 2
        for target in view["targets"]:
            target["box"] = [pixels * scale for pixels, scale in zip(target["box"], scales)]
            assert min(target["box"][2:]) >= SMALLEST_TARGET_MM - 1e-6, target
        return view

    def wait(self, find, what):
        try:
            return self.process.wait_for(lambda: find(self.look()), what)
        except AssertionError:
            print("on the screen:", (self._ask() or {}).get("texts"))
            raise

    def target(self, name, **state):
        """Waits for a target that is enabled and in view, unless `state` says otherwise."""
        state = {"name": name, "enabled": True, "in_view": True, **state}
        return self.wait(lambda view: next((target for target in view["targets"] if all(
            wanted in (None, target[key]) for key, wanted in state.items())), None), f"the target {state}")

    def centre(self, name):
        x, y, width, height = self.target(name)["box"]
        return x + width / 2, y + height / 2

    def tap(self, *names):
        """Each name must be one that the tap before brings up, or that it leaves in place."""
        for name in names:
            self.touch(*self.centre(name))

    def save(self, button="Save"):
        self.tap("Save")
        self.wait_text("Save “")
        self.tap(button)

    def wait_text(self, part):
        return self.wait(lambda view: next((text for text in view["texts"] if part in text), None), repr(part))

    def type(self, text):
        """On the editor's own keyboard, in place of the text that is there. Ends with Done."""
        self.tap("Clear")
        for end, sign in enumerate(text, 1):
            self.tap(*["Shift"] * sign.isupper(), "Space" if sign == " " else sign)
            self.wait(lambda view: view["texts"][1] == text[:end], repr(text[:end]))
        self.tap("Done")
