"""Where a map's controls are on a screen of any size, and where a finger gets each. All in a replay's pixels."""

import functools
import itertools
import math
import re

from .replay import PIXELS_PER_MM

THUMB = 4 * PIXELS_PER_MM  # no finger lands closer than this to one that is down
ZONES = {"left": ("25%, 50%", "50%, 100%"), "right": ("75%, 50%", "50%, 100%"), "full": ("50%, 50%", "100%, 100%")}
KEYBOARDS_DONE = {"context": "keyboard", "at": "7%, 94.5%", "size": "2mm", "switch": "pop"}
# As shares of a control's half size, from its middle outwards.
SPOTS = sorted(itertools.product([step / 10 for step in range(-9, 10)], repeat=2), key=lambda spot: math.hypot(*spot))


def read_sections(map_path):
    """(header, options) for each. Unlike configparser, it lets two contexts each have a [stick move]."""
    parts = re.split(r"^\[(.+)\]$", map_path.read_text(), flags=re.MULTILINE)
    return [(header, dict(re.findall(r"^(\w+) = (.*?)(?: +;.*)?$", body, re.MULTILINE)))
            for header, body in zip(parts[1::2], parts[2::2])]


def items(text):
    return [item.strip() for item in text.split("," if "," in text else None)]


def lengths(text, screen):
    found = re.findall(r"(-?[\d.]+)(mm|%)", text)
    return [float(number) * (PIXELS_PER_MM if unit == "mm" else whole / 100)
            for (number, unit), whole in zip(found, screen if len(found) == 2 else [min(screen)])]


class Control:
    def __init__(self, header, options, screen):
        self.kind, self.name = header.split()
        self.options = dict(options)
        at, size = ZONES[options["zone"]] if "zone" in options else (options["at"], options["size"])
        self.centre = [length + whole * (length < 0) for length, whole in zip(lengths(at, screen), screen)]
        size = lengths(size, screen)
        self.round, self.half = len(size) == 1, (size[0] / 2, size[-1] / 2)
        self.area = size[0] * size[-1] * (math.pi / 4 if self.round else 1)

    def flag(self, name):
        return self.options.get(name) in ("yes", "true", "on", "1")

    def spot(self, shares):
        return tuple(middle + share * half for middle, share, half in zip(self.centre, shares, self.half))

    def cell(self, index, columns, rows):
        return self.spot(((2 * (index % columns) + 1) / columns - 1, (2 * (index // columns) + 1) / rows - 1))

    def contains(self, place):
        x, y = (abs(at - middle) / half for at, middle, half in zip(place, self.centre, self.half))
        return (math.hypot(x, y) if self.round else max(x, y)) <= 1


class Places:
    def __init__(self, map_path, screen):
        self.screen = screen
        sections = [*read_sections(map_path), ("button keyboard:done", KEYBOARDS_DONE)]
        self.start = dict(sections).get("map", {}).get("start", "default")
        self.controls = [Control(header, options, screen) for header, options in sections
                         if header.split()[0] not in ("map", "swipe")]
        self._by_name = {(control.kind, control.name): control for control in self.controls}
        for control in self.controls:
            for parent in filter(None, [self.drawer_of(control), self._named(control, "button", "action")]):
                control.options.setdefault("context", parent.options.get("context", "default"))
        self.shown = functools.cache(self._shown)

    def _named(self, control, kind, option):
        return self._by_name[kind, control.options[option]] if option in control.options else None

    def drawer_of(self, control):
        return self._named(control, "drawer", "drawer")

    def action_of(self, button):
        return self._named(button, "button", "action") or button

    def _shown(self, context):
        """The controls that take a finger there, the topmost first."""
        return sorted((control for control in self.controls if not control.flag("hidden")
                       and {context, "*"} & set(items(control.options.get("context", "default")))),
                      key=lambda control: control.area)

    def is_open(self, place, fingers):
        return (all(0 < at < whole for at, whole in zip(place, self.screen))
                and all(math.dist(place, finger) >= THUMB for finger in fingers))

    def free_spot(self, control, context, fingers):
        """The place nearest to its middle where it gets a finger, or None."""
        shown = self.shown(context)
        if control not in shown:
            return None
        above = [other for other in shown[:shown.index(control)]
                 if other.options.get("drawer") == control.options.get("drawer")]
        return next((place for place in map(control.spot, SPOTS) if control.contains(place)
                     and self.is_open(place, fingers) and not any(other.contains(place) for other in above)), None)
