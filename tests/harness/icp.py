"""Makes up Winlator layouts, imports them and plays the maps."""

import configparser
import json
import re

from .programs import zinputctl
from .replay import HEIGHT, WIDTH, Replay

UNIT = WIDTH // 100
UP, RIGHT, DOWN, LEFT = ARMS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
DIRECTIONS = ["UP", "RIGHT", "DOWN", "LEFT"]
WASD = ["KEY_W", "KEY_D", "KEY_S", "KEY_A"]


def element(kind="BUTTON", bindings=("KEY_A",), **fields):
    return {"type": kind, "shape": "CIRCLE", "bindings": list(bindings), "scale": 1, "x": 0.5, "y": 0.5,
            "toggleSwitch": False, "text": "", "iconId": 0, **fields}


def layout(*elements, **fields):
    return {"id": 1, "name": "Test", "cursorSpeed": 1, "elements": list(elements), **fields}


def centre(item):
    return int(item["x"] * (WIDTH // UNIT) * UNIT), int(item["y"] * (HEIGHT // UNIT) * UNIT)


def half_size(item):
    button = {"CIRCLE": (3, 3), "SQUARE": (2.5, 2.5)}.get(item["shape"], (4, 2))
    halves = {"BUTTON": button, "D_PAD": (7, 7), "STICK": (6, 6), "TRACKPAD": (6, 6), "RADIAL_MENU": (3, 3),
              "RANGE_BUTTON": (2 * len(item["bindings"]), 2)[::-1 if item.get("orientation") else 1]}
    return tuple(half * UNIT * item["scale"] for half in halves[item["type"]])


def towards(item, direction, share):
    return tuple(middle + sign * share * half for middle, sign, half in zip(centre(item), direction, half_size(item)))


MIDDLE = centre(element())
UNCOVERED = (100, 100)


class Imported(Replay):
    def __init__(self, source, folder, *flags):
        path = folder / "layout.icp"
        path.write_bytes(source if isinstance(source, bytes) else json.dumps(source).encode())
        result = zinputctl("import", *flags, path)
        self.text, self.notes = result.stdout, result.stderr
        super().__init__(folder / "layout.ini", folder)
        self.map_path.write_text(self.text)
        self.warnings = zinputctl("check", *flags, self.map_path).stderr

    def sections(self):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read_string(self.text)
        return {name: dict(parser[name]) for name in parser.sections()}

    def misplaced(self):
        """What check says of places and sizes."""
        return [line for line in self.warnings.splitlines() if re.search("overlaps|too small|off the screen", line)]

    def tilts(self):
        """Where the axes that have moved since the last call now stand, from -1 to 1."""
        rows = [words for words in map(str.split, self.output()) if words[0] == "axis"]
        return {name: int(value) / 32768 for _, name, value in rows}

    def presses(self, places):
        """For each place, what a finger causes as it lands there. A second tap lets a toggle go."""
        landings = []
        for place in places:
            self.down("a", place)
            landings.append(self.now)
            self.wait(50)
            self.up("a")
            self.wait(300)
            self.tap(place)
        lines = self.timed()
        return [{text for time, text in lines if time == landing} for landing in landings]
