"""Works the quick menu by touch. A twin of it, given the same facts, says where each target is."""

import json
import tempfile
from random import Random

from .programs import BUILD, run
from .wait import wait_equal

PROBE = BUILD / "tests/menu/menu-probe"


class Thumb:
    """It trembles. `status` gives the daemon's, and `facts` are the twin's flags."""

    def __init__(self, screen, status, *facts):
        self.screen, self.status, self._facts = screen, status, facts
        self._random = Random(1)

    def slide(self, start, end, lift=True):
        self.screen.down("thumb", *start)
        for step in range(1, 6):
            shake = 0.3 * (step < 5)
            self.screen.move("thumb", *(a + (b - a) * step / 5 + self._random.uniform(-shake, shake)
                                        for a, b in zip(start, end)))
        if lift:
            self.screen.up("thumb")

    def tap(self, place):
        self.slide(place, place)

    def open_menu(self):
        middle = self.screen.size[0] / 2
        self.slide((middle + 4, 2), (middle + 1, 24))
        wait_equal(lambda: [screen["state"] for screen in self.status()["screens"] if self.status()["menu"]],
                   ["grabbed"])

    def work(self, *steps):
        """A step is NAME to tap, NAME@X,Y to drag to those fractions, or NAME@SHARE for a slider."""
        status = self.status()
        facts = ["--screen", "{}x{}".format(*self.screen.size), "--game", "game", *self._facts]
        facts += ["--map", status["map"]["path"]] if status["map"] else []
        facts += ["--app", status["game"]["app"]] if "app" in (status["game"] or {}) else []
        with tempfile.TemporaryDirectory() as nowhere:
            pages = run(PROBE, *facts, *steps[:-1], env={"XDG_CONFIG_HOME": nowhere}).stdout.splitlines()
        for step, page in zip(steps, pages, strict=True):
            name, _, goal = step.partition("@")
            target = json.loads(page)["targets"][name]
            start = end = target["x"], target["y"]
            if track := target.get("track"):
                start = track["knob"], target["y"]
                end = track["from"] + float(goal) * (track["to"] - track["from"]), target["y"]
            elif goal:
                end = map(float, goal.split(","))
            self.slide(self.screen.at(*start), self.screen.at(*end))

    def wait_closed(self):
        wait_equal(lambda: self.status()["menu"], False)
