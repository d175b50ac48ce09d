"""All that one hand can do to a control of each kind that an importer writes."""

import math
import re

from .map_places import items, lengths
from .replay import PIXELS_PER_MM, Replay

ARMS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
TREMOR = (0.25 * PIXELS_PER_MM, -0.2 * PIXELS_PER_MM)


class Hand(Replay):
    """A replay on a screen of any size, whose fingers tremble and stay on the glass."""

    def __init__(self, map_path, folder, screen_mm):
        super().__init__(map_path, folder)
        self.screen = [side * PIXELS_PER_MM for side in screen_mm]
        self.lines = ["screen {}x{} {}x{}mm".format(*self.screen, *screen_mm)]

    def press(self, *places, ms=50, rest=400):
        for finger, place in zip("yz", places):
            self.down(finger, place)
        self.slide(steps=1, y=TREMOR)
        self.wait(ms)
        for finger, _ in zip("yz", places):
            self.up(finger)
        self.wait(rest)

    def stroke(self, place, way, length, steps=12, to=None):
        """From a place, or from where it is first moved `to`, as far as the edge allows."""
        self.down("y", place)
        if to and to != place:
            self.slide(steps=1, y=(to[0] - place[0], to[1] - place[1]))
        room = [((whole - 1 if step > 0 else 1) - at) / step
                for at, step, whole in zip(self.fingers["y"], way, self.screen) if abs(step) > 1e-6]
        self.slide(steps=steps, y=[step * max(0, min(length, *room)) for step in way])
        self.wait(100)
        self.up("y")
        self.wait(400)


def duration(button):
    """How many ms to leave a button after its lift."""
    sequence = button.options.get("sequence", "")
    waits = re.findall(r"wait ([\d.]+) ?(m?s)", sequence)
    return 400 + 100 * len(items(sequence)) + sum(float(n) * (1 if unit == "ms" else 1000) for n, unit in waits)


def _button(button, place):
    options, rest = button.options, duration(button)

    def double_tap(hand):
        hand.press(place, rest=60)
        hand.press(place, rest=rest)

    gestures = [lambda hand: hand.press(place, rest=rest)] * bool(options.keys() & {"key", "sequence", "switch"})
    long_ms = float(options.get("long_after", "400").removesuffix("ms")) + 200
    gestures += [lambda hand: hand.press(place, ms=long_ms, rest=rest)] * ("long_key" in options)
    gestures += [double_tap] * ("double_key" in options)
    # The second lets a latch go.
    return [gesture for gesture in gestures for _ in range(1 + button.flag("toggle"))]


def _stick(stick, place):
    floats = "zone" in stick.options

    def tilt(hand, arm):
        radius = lengths(stick.options.get("radius", "12mm"), hand.screen)[0] if floats else max(stick.half)
        hand.stroke(place, arm, 1.2 * radius, to=place if floats else stick.spot((0, 0)))

    return [lambda hand, arm=arm: tilt(hand, arm) for arm in ARMS]


def _drag(drag, place):
    beside = (place[0] + min(drag.half[0] / 2, 6 * PIXELS_PER_MM), place[1])
    return [lambda hand: hand.press(place), lambda hand: hand.press(place, ms=600),
            lambda hand: hand.press(place, beside),
            *(lambda hand, arm=arm: hand.stroke(place, arm, min(hand.screen) / 3, steps=5) for arm in ARMS),
            *(lambda hand, arm=arm: hand.stroke(place, arm, min(hand.screen) / 20, steps=50) for arm in ARMS[:2])]


def _radial(radial, place):
    count = len(items(radial.options["keys"]))
    centre = place if "zone" in radial.options else radial.spot((0, 0))
    ways = [(math.sin(2 * math.pi * index / count), -math.cos(2 * math.pi * index / count)) for index in range(count)]
    return [lambda hand, way=way: hand.stroke(place, way, 18 * PIXELS_PER_MM, steps=3, to=centre) for way in ways]


def _strip(strip, is_open):
    count = len(items(strip.options["keys"]))
    visible = min(count, int(strip.options.get("visible", count)))
    upright = strip.half[1] > strip.half[0]
    cells = [strip.cell(index, *((1, visible) if upright else (visible, 1))) for index in range(visible)]
    cells = list(filter(is_open, cells))
    taps = [lambda hand, cell=cell: hand.press(cell) for cell in cells]
    if count == visible or not cells:
        return taps

    by = max(1, len(cells) - 1)
    pages, length = math.ceil(count / by), by * 2 * max(strip.half) / visible
    onwards, back = (ARMS[0], ARMS[2]) if upright else (ARMS[3], ARMS[1])
    return ([*taps, lambda hand: hand.stroke(cells[-1], onwards, length, steps=4)] * pages
            + [lambda hand: hand.stroke(cells[0], back, length, steps=4)] * pages)


def _grid(grid, is_open):
    keys = items(grid.options["keys"])
    columns = int(grid.options.get("columns", math.ceil(math.sqrt(len(keys)))))
    rows = math.ceil(len(keys) / columns)
    cells = [grid.cell(index, columns, rows) for index, key in enumerate(keys) if key != "none"]
    return [lambda hand, cell=cell: hand.press(cell) for cell in cells if is_open(cell)]


def gestures_for(control, place, is_open):
    """Functions of a hand. `place` is where the control gets a finger; for a button, `control` is its action."""
    if control.kind in ("grid", "strip"):
        return {"grid": _grid, "strip": _strip}[control.kind](control, is_open)
    kinds = {"button": _button, "stick": _stick, "drag": _drag, "radial": _radial}
    return kinds[control.kind](control, place) if control.kind in kinds else []
