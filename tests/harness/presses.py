"""What a layout binds and what a replay sends, in one form: sets of lines such as "down KEY_A" and "wheel 0 1"."""

import re
from collections import defaultdict
from typing import NamedTuple

STICK_AXES = ("ABS_X", "ABS_Y", "ABS_RX", "ABS_RY")


class Binding(NamedTuple):
    where: str
    outputs: frozenset
    company: frozenset = frozenset()  # what the same press may send beside them

    def is_sent_by(self, press):
        """A key that comes only within a chord is not that key. Motion may come with anything."""
        strangers = press - self.outputs - self.company
        return self.outputs <= press and all(line.startswith("move") or line.split()[1] in STICK_AXES
                                             for line in strangers)

    def __str__(self):
        return f"{' + '.join(sorted(self.outputs))} ({self.where})"


def tilt(axis, sign):
    """The line for an axis at its end."""
    ends = (-32768, 32767) if axis in STICK_AXES else (-1, 1) if "HAT" in axis else (0, 255)
    return f"axis {axis} {ends[sign > 0]}"


def analog(axis, where):
    """An analog axis reaches both its ends, and what lies between."""
    return [Binding(where, frozenset([line])) for line in (tilt(axis, -1), tilt(axis, 1), f"axis {axis} between")]


def switches_console(outputs):
    return all(any(re.fullmatch(f"down KEY_{key}", line) for line in outputs)
               for key in (r"\w+CTRL", r"\w+ALT", r"F\d+"))


def _sent(line):
    verb, *words = line.split()
    if verb in ("move", "wheel"):
        x, y = ((int(word) > 0) - (int(word) < 0) for word in words)
        return {f"{verb} {x} 0", f"{verb} 0 {y}"} - {f"{verb} 0 0"}
    if verb == "axis" and words[0] in STICK_AXES and (value := int(words[1])):
        return {tilt(words[0], value) if abs(value) > 32000 else f"axis {words[0]} between"}
    return {line} if verb == "down" or verb == "axis" and words[1] != "0" else set()


def presses(timed):
    """From a replay's (time, line): for each time, what began then."""
    found = defaultdict(set)
    for time, line in timed:
        found[time] |= _sent(line)
    return {time: frozenset(press) for time, press in found.items() if press}


def left_down(timed):
    """The keys that are down, and the axes that are tilted, after these lines."""
    down = {words[1]: words[0] == "down" or words[0] == "axis" and words[2] != "0"
            for words in (line.split() for _, line in timed) if words[0] in ("down", "up", "axis")}
    return sorted(name for name in down if down[name])
