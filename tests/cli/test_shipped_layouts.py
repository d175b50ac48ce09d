"""Where the shipped maps put their controls, and what programs may go on calling them."""

import itertools
import math
from pathlib import Path

import pytest

from harness.map_places import Places, items, lengths, read_sections
from harness.programs import MAPS
from harness.replay import PIXELS_PER_MM

REACH_MM = 55
SCREENS_MM = {"7in-16:10": (151, 94), "7in-16:9": (155, 87), "8.8in-16:10": (190, 118), "8.8in-16:9": (195, 110)}
# Their thumbs are on a real controller.
COMPANIONS = ["hotkeys", "mmo", "emulator", "desktop-gestures"]
FOR_THUMBS = sorted(path.stem for path in MAPS.iterdir() if path.stem not in COMPANIONS)

FOR_INDEX_FINGERS = {"fps": "fire-left", "doom": "fire-left", "driving": "drive-by", "gamepad": "lt lb rt rb",
                     "twin-stick": "dodge item special"}
HOTBARS = {"minecraft": "hotbar", "strategy": "groups"}
# Menus, chat and the like, where no thumb should hit them in a fight.
OUTSIDE_PLAY = {
    "arpg": "keys map menu cursor hide show close keyboard back",
    "doom": "automap menu cursor menu-keyboard menu-back menu-close keyboard back",
    "driving": "resync camera menu cursor keyboard back close",
    "fps": "chat scores menu cursor keyboard back close send",
    "gamepad": "select guide start cursor keyboard back",
    "minecraft": "chat view menu cursor keyboard back close send",
    "platformer": "map confirm pause cursor keyboard back",
    "point-and-click": "menu cursor hide show keyboard back",
    "strategy": "pause menu cursor keyboard back",
    "third-person": "inventory map menu cursor keyboard back close",
    "trackpad": "escape keyboard hide show",
    "twin-stick": "select start cursor keyboard back",
}
RELEASED = Path(__file__).with_name("shipped_store_keys.txt")


def places_on(name, screen="7in-16:10"):
    return Places(MAPS / f"{name}.ini", [mm * PIXELS_PER_MM for mm in SCREENS_MM[screen]])


def placed(places):
    return [control for control in places.controls if "at" in control.options and control.name != "keyboard:done"]


def mm_from_a_corner(place, screen):
    return math.hypot(min(place[0], screen[0] - place[0]), screen[1] - place[1]) / PIXELS_PER_MM


@pytest.mark.parametrize("screen", SCREENS_MM)
@pytest.mark.parametrize("name", FOR_THUMBS)
def test_all_is_in_a_thumbs_reach_but_what_is_named(name, screen):
    places = places_on(name, screen)
    far = {control.name for control in placed(places) if mm_from_a_corner(control.centre, places.screen) > REACH_MM}
    exempt = " ".join(table.get(name, "") for table in (FOR_INDEX_FINGERS, OUTSIDE_PLAY))
    assert far - {HOTBARS.get(name)} == set(exempt.split())


@pytest.mark.parametrize("screen", SCREENS_MM)
@pytest.mark.parametrize("name", FOR_THUMBS)
def test_the_buttons_leave_a_thumb_room_in_reach_on_each_half_that_it_works(name, screen):
    places = places_on(name, screen)
    width, height = places.screen
    shown = places.shown("default")
    buttons = [control for control in shown if "at" in control.options and "drawer" not in control.options]

    def is_bare(place):
        around = [(place[0] + 8 * PIXELS_PER_MM * math.cos(turn), place[1] + 8 * PIXELS_PER_MM * math.sin(turn))
                  for turn in (step * math.pi / 8 for step in range(16))]
        return not any(button.contains(spot) for button in buttons for spot in (place, *around))

    for half in {control.options.get("zone") for control in shown} & {"left", "right"}:
        offsets = itertools.product(range(10 * PIXELS_PER_MM, REACH_MM * PIXELS_PER_MM, 2 * PIXELS_PER_MM), repeat=2)
        spots = [(x if half == "left" else width - x, height - y) for x, y in offsets]
        assert any(is_bare(spot) for spot in spots if mm_from_a_corner(spot, places.screen) <= REACH_MM), half


@pytest.mark.parametrize("name", ["fps", "third-person", "doom"])
def test_an_open_wheel_is_whole_on_the_screen(name):
    places = places_on(name)
    wheel, = (control for control in places.controls if control.kind == "radial")
    radius, = lengths(wheel.options["radius"], places.screen)
    assert all(radius <= at <= whole - radius for at, whole in zip(wheel.centre, places.screen))


def store_keys(path):
    """(context, kind, key) for each control."""
    for header, options in read_sections(path):
        kind, _, name = header.partition(" ")
        key = options.get("id", name) if kind in ("button", "swipe", "drawer") else options.get("zone", name)
        if kind != "map":
            yield from ((context, kind, key) for context in items(options.get("context", "default")))


def test_a_released_map_keeps_its_name_its_contexts_and_its_store_keys():
    rows = [line.split() for line in RELEASED.read_text().splitlines() if not line.startswith("#")]
    assert len({name for name, *_ in rows}) == 15
    for name, context, kind, *keys in rows:
        assert {(context, kind, key) for key in keys} <= set(store_keys(MAPS / f"{name}.ini")), name
