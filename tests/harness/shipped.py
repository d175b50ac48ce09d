"""Plays a shipped map through `zinputctl replay`. Controls are found by name, so the layouts are free to change."""

import random

from .programs import MAPS
from .replay import PIXELS_PER_MM, Replay, keys, place_of, sections

TREMOR = 0.3 * PIXELS_PER_MM


class Game(Replay):
    def __init__(self, name, folder):
        super().__init__(MAPS / f"{name}.ini", folder)
        self.controls = {header.split()[1]: options for header, options in sections(self.map_path).items()}

    def at(self, name, dx=0, dy=0):
        x, y = place_of(self.controls[name])
        return x + dx, y + dy

    def press(self, name):
        self.tap(self.at(name))
        return self.keys()

    def keys(self):
        return keys(self.output())

    def swipe(self, place, offset):
        self.down("y", place)
        self.slide(y=offset)
        self.up("y")
        self.wait(300)
        return self.output()


class TremblingGame(Game):
    """Each finger that is down strays by up to `TREMOR` on each axis, a hundred times a second."""

    def __init__(self, name, folder):
        super().__init__(name, folder)
        self._dice = random.Random(1)

    def wait(self, ms):
        end = self.now + ms
        while self.fingers and self.now + 10 <= end:
            self._add(*("move {} {:.2f} {:.2f}".format(finger, *map(self._stray, place))
                        for finger, place in self.fingers.items()))
        self.now = end

    def _stray(self, at):
        return at + self._dice.uniform(-TREMOR, TREMOR)


def pointer_at_each_key(lines):
    place, found = None, []
    for verb, *rest in map(str.split, lines):
        if verb == "pointer":
            place = tuple(round(float(number)) for number in rest)
        elif verb in ("down", "up"):
            found.append((f"{verb} {rest[0]}", place))
    return found
