"""zinputctl import: the controls and fields that Winlator's forks add."""

import json

import pytest

from harness.icp import DIRECTIONS, MIDDLE, RIGHT, WASD, Imported, element, layout, towards
from harness.programs import zinputctl
from harness.replay import cells, keys, place_of, total

CTRL_S = {"down KEY_LEFTCTRL", "down KEY_S"}
CONSOLE = ["KEY_CTRL_L", "KEY_ALT_R", "KEY_F3"]
# What Bannerlator writes of every element.
DEFAULTS = dict(swipeable=True, deadZone=0.15, customIconTintEnabled=True, customIconAsButton=False,
                blockTouchscreenMouseButtons=[True] * 4)


def load(folder, *elements, **fields):
    return Imported(layout(*elements, **fields), folder)


@pytest.mark.parametrize("item", [
    element("COMBINE_BUTTON", ["KEY_CTRL_L", "KEY_S", "NONE"], cheatCodeText="None"),
    element(bindings=[["KEY_CTRL_L", "KEY_S"], "NONE"]),
    element(bindings=[{"mode": "simultaneous", "bindings": ["KEY_CTRL_L", "KEY_S"]}]),
    element(bindings=[{"binding": "KEY_CTRL_L"}, "KEY_S"]),
    element(bindings=["KEY_S", "NONE"], combos=[[0, ["KEY_CTRL_L"]]], **DEFAULTS),
    element(bindings=["NONE"], combos=[[0, ["KEY_CTRL_L", "KEY_S"]]], holdKey="NONE", groupId="", gestures=[], turbo=0),
])
def test_each_way_of_writing_a_chord_holds_it_with_no_note(folder, item):
    game = load(folder, item, schemaVersion=2, groups=[], customAccentEnabled=False, customAccentColor=-1)
    assert game.presses([MIDDLE]) == [CTRL_S]
    assert game.notes + game.warnings == ""


@pytest.mark.parametrize("item", [element("D_PAD", ["KEY_W", ["KEY_CTRL_L", "KEY_S"], "KEY_X", "KEY_A"]),
                                  element("STICK", ["KEY_W", "KEY_S"], combos=[[1, ["KEY_CTRL_L"]]])])
def test_a_direction_can_be_a_chord(folder, item):
    assert load(folder, item).presses([towards(item, RIGHT, 0.7)]) == [CTRL_S]


def test_a_sequence_is_played_with_its_delay(folder):
    slot = {"mode": "sequence", "sequenceDelayMs": 220, "bindings": ["KEY_E", "KEY_Q"]}
    game = load(folder, element(bindings=[slot]))
    game.tap(MIDDLE)
    (start, first), (up, _), (then, second), _ = game.timed()
    assert (first, second, then - up) == ("down KEY_E", "down KEY_Q", 220)


def test_a_cheat_code_is_a_sequence_that_ends_with_enter(folder):
    game = load(folder, element("CHEAT_CODE_TEXT", ["NONE"] * 4, cheatCodeText="Go, ;1"))
    game.tap(MIDDLE)
    game.wait(1000)
    assert [key for key in keys(game.output()).split() if key[0] == "+"] == [
        "+LEFTSHIFT", "+G", "+O", "+COMMA", "+SPACE", "+SEMICOLON", "+1", "+ENTER"]
    assert "text" not in game.sections()["button cheat"]


@pytest.mark.parametrize("code", ["añb", "a\nb", "a\0b", "a" * 256])
def test_a_cheat_code_that_cannot_be_typed_whole_is_left_out(folder, code):
    game = load(folder, element("CHEAT_CODE_TEXT", [], cheatCodeText=code))
    assert game.presses([MIDDLE]) == [set()]
    assert "cheatCodeText" in game.notes and "not carried over" in game.notes


def test_the_longest_cheat_code_fits(folder):
    game = load(folder, element("CHEAT_CODE_TEXT", [], cheatCodeText='"' * 255))
    assert game.sections()["button cheat"]["sequence"].count(",") == 255


@pytest.mark.parametrize("items", [
    [element("COMBINE_BUTTON", CONSOLE)],
    [element(bindings=[CONSOLE])],
    [element(bindings=["KEY_F3"], combos=[[1, CONSOLE[:2]]])],
    [element(bindings=[name]) for name in CONSOLE],
    [element(bindings=["KEY_F3"]), element(bindings=["ALT_ENTER", "KEY_CTRL"], scale=2)],
    [element("STICK", [CONSOLE])],
    [element("STICK", ["KEY_ALT", "KEY_F3"], holdKey="KEY_CTRL")],
    [element("RADIAL_MENU", ["KEY_A", CONSOLE])],
    [element("BUTTON_GRID", ["KEY_A", CONSOLE])],
    [element("EXPANDABLE_BUTTON", ["KEY_A", CONSOLE])],
    [element("D_PAD", [{"mode": "sequence", "bindings": CONSOLE}])],
])
def test_no_control_switches_to_a_text_console(folder, items):
    game = load(folder, *items)
    assert "text console" in game.notes
    for options in game.sections().values():
        held = " ".join(options.get(name, "") for name in ("key", "keys", "touch_key"))
        assert not all(part in held for part in ("ctrl", "alt", "f3"))


def test_a_dynamic_stick_floats_in_its_area_under_a_button(folder):
    game = load(folder, element("DYNAMIC_STICK", WASD, areaWidthRatio=0.4, areaHeightRatio=0.6, stickRadiusRatio=0.1,
                                holdKey="KEY_SHIFT_L", **{**DEFAULTS, "deadZone": 0.5}), element(bindings=["KEY_E"]))
    game.down("a", (MIDDLE[0] + 240, MIDDLE[1] + 220))
    game.slide(a=(-35, 0))
    assert keys(game.output()) == "+LEFTSHIFT"
    game.slide(a=(-10, 0))
    game.tap(MIDDLE)
    game.up("a")
    assert keys(game.output()) == "+A +E -E -A -LEFTSHIFT"
    assert game.notes + game.warnings == ""


def test_a_stick_that_is_switched_to_dynamic_floats_and_follows(folder):
    game = load(folder, element("STICK", WASD, dynamicStick=True))
    game.down("a", (MIDDLE[0] - 200, MIDDLE[1]))
    game.slide(a=(300, 0))
    game.slide(a=(-120, 0))
    assert keys(game.output()) == "+D -D +A"
    assert game.notes + game.warnings == ""


def test_a_dead_zone_is_taken_off_a_pad_sticks_tilt(folder):
    item = element("STICK", [f"GAMEPAD_LEFT_THUMB_{name}" for name in DIRECTIONS], deadZone=0.2)
    game = load(folder, item)
    game.down("a", towards(item, RIGHT, 0.19))
    assert game.tilts() == {}
    game.slide(a=(0.31 * 72, 0))
    assert game.tilts() == pytest.approx({"ABS_X": 0.6}, abs=0.01)


def test_a_mouse_area_moves_the_mouse_and_holds_its_key(folder):
    game = load(folder, element("MOUSE_AREA", ["NONE"] * 4, areaWidth=1200, areaHeight=540, mouseSensitivity=2,
                                holdKey="MOUSE_RIGHT_BUTTON"), disableMouseInput=True)
    game.down("a", (MIDDLE[0] + 290, MIDDLE[1] + 190))
    game.slide(a=(-50, 20))
    lines = game.output()
    assert (keys(lines), total(lines, "move")) == ("+BTN_RIGHT", (-100, 40))
    assert game.notes + game.warnings == ""


@pytest.mark.parametrize("rows, columns", [(2, 3), (7, 13), (8, 16)])
def test_each_cell_of_a_grid_holds_its_key(folder, rows, columns):
    names = [f"KEY_{chr(ord('A') + cell % 23)}" for cell in range(rows * columns)]
    game = load(folder, element("BUTTON_GRID", names, gridRows=rows, gridCols=columns, gridSpacing=0.5))
    places = [place for options in game.sections().values() if "columns" in options for place in cells(options)]
    assert places == sorted(places, key=lambda place: place[::-1])
    assert game.presses(places) == [{f"down {name}"} for name in names]
    assert game.misplaced() == []


@pytest.mark.parametrize("x, y", [(0.5, 0.5), (0.03, 0.95)])
@pytest.mark.parametrize("opens", [{}, *({"expandableLayout": "LIST", "expandableDirection": way}
                                         for way in DIRECTIONS)])
def test_an_expandable_button_is_a_drawer_that_stays_open(folder, opens, x, y):
    names = [f"KEY_{digit}" for digit in range(10)]
    game = load(folder, element("EXPANDABLE_BUTTON", names, expandableChildCount=10, x=x, y=y, **opens),
                disableMouseInput=True)
    _, tab, *children, _ = game.sections().values()
    game.tap(place_of(children[0]))
    game.tap(place_of(tab))
    assert game.presses(map(place_of, children)) == [{f"down {name}"} for name in names]
    assert keys(game.output()).count("+0") == 2
    assert game.warnings == ""


def test_too_many_children_get_a_clear_error(folder):
    path = folder / "many.icp"
    path.write_text(json.dumps(layout(*[element("EXPANDABLE_BUTTON", ["KEY_A"] * 10)] * 47)))
    assert "517 controls" in zinputctl("import", path, status=1).stderr


@pytest.mark.parametrize("swipeable, expected", [(True, "+A -A +B"), (False, "+A")])
def test_a_finger_slides_between_swipeable_buttons(folder, swipeable, expected):
    game = load(folder, element(swipeable=swipeable), element(bindings=["KEY_B"], x=0.57, swipeable=swipeable))
    game.down("a", MIDDLE)
    game.slide(a=(90, 0))
    assert keys(game.output()) == expected
