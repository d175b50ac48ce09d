"""zinputctl import: a layout gives the keys that Winlator would, at the places where Winlator puts them."""

import json
import random
import re
import string

import pytest

from harness.icp import (ARMS, DIRECTIONS, MIDDLE, RIGHT, UNCOVERED, UP, WASD, Imported, centre, element,
                         half_size, layout, towards)
from harness.programs import shared_files, zinputctl
from harness.replay import HEIGHT, WIDTH, keys, pixels, place_of, total

# For each binding: what replay prints for it, written here apart from the importer's own table.
SAME = [*string.ascii_uppercase, *string.digits, *DIRECTIONS, *(f"F{n}" for n in range(1, 13)),
        *"ENTER ESC TAB SPACE HOME END INSERT BACKSLASH SLASH SEMICOLON COMMA APOSTROPHE GRAVE MINUS EQUAL".split()]
RENAMED = dict(BKSP="BACKSPACE", DEL="DELETE", PG_UP="PAGEUP", PG_DOWN="PAGEDOWN", CAPS_LOCK="CAPSLOCK",
               NUM_LOCK="NUMLOCK", BRACKET_LEFT="LEFTBRACE", BRACKET_RIGHT="RIGHTBRACE", PERIOD="DOT",
               EQUALS="EQUAL", KP_ADD="KPPLUS", KP_SUBTRACT="KPMINUS", KP_MULTIPLY="KPASTERISK",
               KP_DIVIDE="KPSLASH", KP_DEL="KPDOT", **{f"KP_{n}": f"KP{n}" for n in range(10)},
               **{key + suffix: side + key for key in ("CTRL", "SHIFT", "ALT")
                  for suffix, side in (("", "LEFT"), ("_L", "LEFT"), ("_R", "RIGHT"))})
PAD_BUTTONS = dict(A="SOUTH", B="EAST", X="NORTH", Y="WEST", L1="TL", R1="TR", L3="THUMBL", R3="THUMBR",
                   SELECT="SELECT", START="START")
PRESSES = {
    **{f"KEY_{name}": {f"down KEY_{name}"} for name in SAME},
    **{f"KEY_{name}": {f"down KEY_{ours}"} for name, ours in RENAMED.items()},
    **{f"MOUSE_{name}_BUTTON": {f"down BTN_{name}"} for name in ("LEFT", "MIDDLE", "RIGHT")},
    **{f"GAMEPAD_BUTTON_{name}": {f"down BTN_{ours}"} for name, ours in PAD_BUTTONS.items()},
    "KEY_TILDE": {"down KEY_LEFTSHIFT", "down KEY_GRAVE"},
    "ALT_ENTER": {"down KEY_LEFTALT", "down KEY_ENTER"},
    "NONE": set(),
}
OTHERS = {
    "MOUSE_SCROLL_UP": {"wheel 0 1"},
    "MOUSE_SCROLL_DOWN": {"wheel 0 -1"},
    "GAMEPAD_BUTTON_L2": {"axis ABS_Z 255"},
    "GAMEPAD_BUTTON_R2": {"axis ABS_RZ 255"},
    **{f"GAMEPAD_DPAD_{name}": {f"axis ABS_HAT0{'X' if dx else 'Y'} {dx + dy}"}
       for name, (dx, dy) in zip(DIRECTIONS, ARMS)},
    **{f"GAMEPAD_{side}_THUMB_{name}": {f"axis ABS_{prefix}{'X' if dx else 'Y'} {32767 if dx + dy > 0 else -32768}"}
       for side, prefix in (("LEFT", ""), ("RIGHT", "R")) for name, (dx, dy) in zip(DIRECTIONS, ARMS)},
}
OUTPUTS = {**PRESSES, **OTHERS}
SPACE_BAR = (WIDTH * 0.5, HEIGHT * 0.95)


@pytest.fixture
def load(folder):
    return lambda *elements, **fields: Imported(layout(*elements, **fields), folder)


def box_of(options):
    """A control's centre and half size."""
    size = pixels(options["size"]) if "," in options["size"] else pixels(f"0%, {options['size']}")[1:] * 2
    return place_of(options), (size[0] / 2, size[1] / 2)


def touch(box, other):
    return all(abs(a - b) < half_a + half_b for a, half_a, b, half_b in zip(*box, *other))


def assert_what_fits_stays(source, game):
    items = [{**item, "type": item["type"].replace("COMBINE_", "")} for item in source["elements"]]
    boxes = [(centre(item), half_size(item)) for item in items]
    for item, box, options in zip(items, boxes, list(game.sections().values())[1:]):
        on_screen = all(half <= middle <= side - half for middle, half, side in zip(*box, (WIDTH, HEIGHT)))
        if on_screen and min(box[1]) >= 31 and sum(touch(box, other) for other in boxes) == 1:
            place, half = box_of(options)
            assert (*place, *half) == pytest.approx((*box[0], *box[1]), abs=1.01), item


def assert_plays_as_winlator(source, game):
    boxes = [box_of(options) for options in game.sections().values() if "at" in options]
    targets = []
    for item, (middle, half) in zip(source["elements"], boxes):
        def spot(direction, share):
            return tuple(at + sign * share * length for at, sign, length in zip(middle, direction, half))
        if item["type"] in ("BUTTON", "COMBINE_BUTTON"):
            expected = set().union(*(OUTPUTS[name] for name in item["bindings"]))
            corners = [spot(corner, 0.9) for corner in [(-1, -1), (1, 1)]]
            unshared = [place for place in corners if sum(touch((place, (0, 0)), box) for box in boxes) == 1]
            targets += [(place, expected) for place in [middle, *unshared]]
        elif item["type"] in ("D_PAD", "STICK"):
            targets += [(spot(arm, 0.7), OUTPUTS[name]) for arm, name in zip(ARMS, item["bindings"])
                        if name in OUTPUTS and "THUMB" not in name]
    places = [place for place, _ in targets]
    # A finger that is a hair off the middle of a stick tilts its analog axis a little.
    pressed = [{line for line in lines if not re.fullmatch(r"axis ABS_R?[XY] -?\d{1,3}", line)}
               for lines in game.presses(places)]
    assert list(zip(places, pressed)) == targets


def assert_keyboard_is_clear_and_opens(game):
    *others, button = (options for options in game.sections().values() if "at" in options)
    assert not any(touch(box_of(button), box_of(other)) for other in others)
    game.output()
    game.tap(place_of(button))
    game.tap(SPACE_BAR)
    assert "+SPACE -SPACE" in keys(game.output())


@pytest.mark.parametrize("path", shared_files("winlator/*.icp") + shared_files("layouts/winlator-forks/*.icp"),
                         ids=lambda path: path.stem)
def test_a_real_layout_fits_the_screen_and_gives_winlators_keys(shared, folder, path):
    small = Imported(path.read_bytes(), folder, "--screen", "110x62mm")
    assert small.misplaced() == [] and "switch = push keyboard" in small.text
    game = Imported(path.read_bytes(), folder)
    source = json.loads(path.read_text())
    assert game.misplaced() == []
    assert "does nothing" not in game.warnings
    assert len(game.sections()) == len(source["elements"]) + 3 - source.get("disableMouseInput", False)
    assert_what_fits_stays(source, game)
    assert_plays_as_winlator(source, game)
    assert_keyboard_is_clear_and_opens(game)


def random_element(rng, x, y):
    kind = rng.choice(["BUTTON"] * 4 + ["D_PAD", "STICK", "TRACKPAD", "RANGE_BUTTON", "RADIAL_MENU"])
    count = {"BUTTON": rng.randint(0, 3), "RANGE_BUTTON": rng.randint(1, 3), "RADIAL_MENU": rng.randint(0, 9)}
    text = "".join(rng.choices('ab -;#=[]"\\,%\n\t\0\x1b\x85\xa0\u202eé火🔥', k=rng.choice([0, 1, 3, 300])))
    return element(kind, rng.choices(list(PRESSES), k=count.get(kind, 4)), x=x, y=y, text=text,
                   shape=rng.choice(["CIRCLE", "SQUARE", "RECT", "ROUND_RECT"]), scale=rng.uniform(0.5, 1.1),
                   toggleSwitch=rng.random() < 0.3, iconId=rng.randrange(20), opacity=rng.random(),
                   orientation=rng.randrange(2), mouseMoveMode=rng.random() < 0.2)


@pytest.mark.parametrize("seed", range(25))
def test_a_random_layout_gives_winlators_keys(folder, seed):
    rng = random.Random(seed)
    source = layout(*(random_element(rng, (column + rng.uniform(0.49, 0.51)) / 6, (row + 0.5) / 4)
                      for column in range(6) for row in range(4)), cursorSpeed=rng.uniform(0.1, 2))
    assert_plays_as_winlator(source, Imported(source, folder))


@pytest.mark.parametrize("seed", range(25))
def test_any_value_in_any_field_still_gives_a_valid_map(folder, seed):
    rng = random.Random(seed)
    junk = [None, True, -1, 0, 1e300, -1e300, 10 ** 30, "", "1", "x\n[map]", [], [[]], [1, None], {}, ["KEY_A"] * 99]
    source = layout(*(random_element(rng, rng.random(), rng.random()) for _ in range(30)))
    for item in source["elements"][1:]:
        item[rng.choice([*item, "range", "buttonColor", "\x1b"])] = rng.choice(junk)
    source[rng.choice(["name", "cursorSpeed", "controllers", "disableMouseInput"])] = rng.choice(junk)
    game = Imported(source, folder)
    assert not any(char < " " or "\x7f" <= char < "\xa0" for char in (game.text + game.notes).replace("\n", ""))


def test_every_binding_is_carried_over(folder):
    source = layout(*(element(bindings=[name], x=(i % 15 + 0.5) / 15, y=(i // 15 + 0.5) / 10)
                      for i, name in enumerate(OUTPUTS)))
    game = Imported(source, folder)
    assert "left out" not in game.notes
    assert_plays_as_winlator(source, game)


def test_the_map_is_tidy(load):
    game = load(element("D_PAD", WASD, x=0.1), element(bindings=["KEY_CTRL", "KEY_S", "NONE"], shape="RECT"),
                element(bindings=["MOUSE_LEFT_BUTTON"], x=0.9, text="Fire!", opacity=0.5, iconId=3))
    assert game.notes == ""
    assert game.sections() == {
        "map": {"name": "Test", "description": "Imported from a Winlator layout"},
        "stick move": {"at": "9.92%, 49.5%", "size": "21%", "keys": "wasd", "keep_angle": "yes", "corners": "yes",
                       "threshold": "0.3", "hysteresis": "0.1"},
        "button ctrl-s": {"at": "49.69%, 49.5%", "size": "7.5%, 7.5%", "key": "ctrl+s", "label": "Ctrl+S"},
        "button fire": {"at": "89.38%, 49.5%", "size": "9%", "key": "mouse_left", "color": "red", "corners": "yes",
                        "label": "Fire!", "icon": "up", "opacity": "0.5"},
        "drag trackpad": {"zone": "full", "two_finger_tap_key": "mouse_right", "two_finger": "scroll"},
        "button keyboard": {"at": "30%, 6.88%", "size": "9.75%", "switch": "push keyboard", "label": "Keyboard",
                            "icon": "keyboard"},
    }


def test_a_finger_hits_the_bounding_box_and_no_more(load):
    game = load(element(x=0.8133170008659363, y=0.7333333492279053))
    inside, outside = [(998.5, 544.5), (1069.5, 615.5)], [(997, 580), (1071, 580), (1034, 543), (1034, 617)]
    assert game.presses(inside + outside) == [{"down KEY_A"}] * 2 + [set()] * 4


@pytest.mark.parametrize("kind, threshold", [("D_PAD", 0.3), ("STICK", 0.15)])
def test_directions_start_at_winlators_threshold(load, kind, threshold):
    item = element(kind, WASD)
    places = [towards(item, UP, threshold - 0.02), towards(item, UP, threshold + 0.02), towards(item, (1, 1), 0.95)]
    assert load(item).presses(places) == [set(), {"down KEY_W"}, {"down KEY_S", "down KEY_D"}]


@pytest.mark.parametrize("kind", ["D_PAD", "STICK", "TRACKPAD"])
@pytest.mark.parametrize("scale", [0.3, 0.5, 0.8, 1, 2.5])
def test_a_thumb_that_trembles_on_the_threshold_presses_once(load, kind, scale):
    item = element(kind, WASD, scale=scale)
    game = load(item)
    stick = game.sections()["stick move"]
    radius_on_7_inches = float(stick["size"].rstrip("%")) / 100 * 94 / 2
    assert float(stick["hysteresis"]) * radius_on_7_inches >= 0.9
    assert ("threshold is raised" in game.notes) == (stick["threshold"] != ("0.3" if kind == "D_PAD" else "0.15"))

    x, y = MIDDLE[0], MIDDLE[1] - box_of(stick)[1][1] * float(stick["threshold"])
    game.down("a", (x, y + 2.4))
    for offset in [-4.8, 4.8] * 3:
        game.slide(a=(0, offset))
    assert keys(game.output()) == "+W"
    game.slide(a=(0, MIDDLE[1] - y))
    assert keys(game.output()) == "-W"


@pytest.mark.parametrize("fields, icon", [(dict(text="JUMP"), "jump"), (dict(text="Jump", iconId=2), "left"),
                                          (dict(text="Jump", iconId=99), "jump"), (dict(text="Xyzzy"), None)])
def test_a_button_with_no_icon_gets_that_of_its_text(load, fields, icon):
    assert list(load(element(**fields)).sections().values())[1].get("icon") == icon


@pytest.mark.parametrize("fields, size", [(dict(text="Xyzzy"), "9%"), (dict(text="Xyzzyx 1"), "5.62%, 9%"),
                                          (dict(text="Xyzzyx 1", scale=2), "18%"),
                                          (dict(text="Xyzzyx", iconId=2), "9%")])
def test_a_circle_that_would_cut_its_label_short_is_a_box(load, fields, size):
    assert list(load(element(**fields)).sections().values())[1]["size"] == size


def test_a_toggle_latches(load):
    game = load(element(toggleSwitch=True))
    game.tap(MIDDLE)
    assert keys(game.output()) == "+A"
    game.tap(MIDDLE)
    assert keys(game.output()) == "-A"


def test_a_button_in_mouse_move_mode_also_moves_the_mouse(load):
    game = load(element(mouseMoveMode=True), cursorSpeed=1.5)
    game.down("a", MIDDLE)
    game.slide(a=(100, 0))
    lines = game.output()
    assert (keys(lines), total(lines, "move")) == ("+A", (150, 0))


@pytest.mark.parametrize("kind", ["STICK", "D_PAD"])
def test_a_mouse_stick_has_winlators_speed(load, kind):
    item = element(kind, [f"MOUSE_MOVE_{name}" for name in DIRECTIONS])
    game = load(item, cursorSpeed=2)
    game.down("a", towards(item, RIGHT, 0.999))
    game.wait(990)
    game.up("a")
    assert total(game.output(), "move") == pytest.approx((10 * 2 * 60, 0), abs=15)


@pytest.mark.parametrize("name, direction", zip(DIRECTIONS, ARMS))
def test_a_button_can_move_the_mouse(load, name, direction):
    game = load(element(bindings=[f"MOUSE_MOVE_{name}"]))
    game.tap(MIDDLE)
    assert tuple((sum_ > 0) - (sum_ < 0) for sum_ in total(game.output(), "move")) == direction
    assert "fixed rate" in game.notes


@pytest.mark.parametrize("kind", ["D_PAD", "STICK"])
def test_past_the_rim_a_thumb_keeps_its_angle(load, kind):
    game = load(element(kind, WASD))
    game.down("a", MIDDLE)
    game.slide(1, a=(500, -50))
    assert keys(game.output()) == "+D"
    game.slide(a=(0, -300))
    assert keys(game.output()) == "+W"


def thumb(side, order="UP RIGHT DOWN LEFT"):
    return [f"GAMEPAD_{side}_THUMB_{name}" if name in DIRECTIONS else name for name in order.split()]


@pytest.mark.parametrize("bindings, tilt, expected", [
    (thumb("LEFT"), (0.2, -0.1), {"ABS_X": 0.57, "ABS_Y": -0.27}),
    (thumb("RIGHT"), (-0.8, 0.3), {"ABS_RX": -1, "ABS_RY": 0.87}),
    (thumb("LEFT"), (4, 0.4), {"ABS_X": 1, "ABS_Y": 0.269}),
    (thumb("LEFT", "NONE RIGHT NONE LEFT"), (0.1, 0.9), {"ABS_X": 0.27}),
    (thumb("LEFT", "NONE RIGHT NONE NONE"), (-0.1, 0), {"ABS_X": -0.27}),
    (thumb("RIGHT", "DOWN RIGHT UP LEFT"), (0.1, -0.2), {"ABS_RX": 0.27, "ABS_RY": 0.57}),
    (thumb("LEFT", "GAMEPAD_DPAD_UP RIGHT GAMEPAD_DPAD_DOWN LEFT"), (-0.1, -0.5),
     {"ABS_X": -0.27, "ABS_HAT0Y": -2 ** -15}),
    (thumb("LEFT", "GAMEPAD_RIGHT_THUMB_UP RIGHT GAMEPAD_RIGHT_THUMB_DOWN LEFT"), (0.1, 0.2),
     {"ABS_X": 0.27, "ABS_RY": 0.57}),
])
def test_a_pad_stick_has_winlators_gain_on_each_axis_that_it_binds(load, bindings, tilt, expected):
    item = element("STICK", bindings)
    game = load(item)
    game.down("a", MIDDLE)
    game.slide(1, a=[share * half for share, half in zip(tilt, half_size(item))])
    assert game.tilts() == pytest.approx(expected, abs=0.01)
    assert game.notes + game.warnings == ""


def test_a_stick_turns_the_mouse_on_one_axis_and_holds_keys_on_the_other(load):
    item = element("STICK", ["KEY_W", "MOUSE_MOVE_RIGHT", "KEY_S", "MOUSE_MOVE_LEFT"])
    game = load(item)
    game.down("a", towards(item, (-0.575, -0.5), 1))
    game.wait(990)
    game.up("a")
    lines = game.output()
    assert (keys(lines), total(lines, "move")) == ("+W -W", pytest.approx((-300, 0), abs=5))


@pytest.mark.parametrize("name, key", [("L3", "BTN_THUMBL"), ("R3", "BTN_THUMBR"), ("A", None)])
def test_a_long_press_of_a_sticks_click_stays_until_a_short_one(load, name, key):
    game = load(element(bindings=[f"GAMEPAD_BUTTON_{name}"]))
    seen = []
    for ms in (280, 300, 600, 100):
        game.down("a", MIDDLE)
        game.wait(ms)
        game.up("a")
        seen.append(keys(game.output()))
    assert seen == ([f"+{key} -{key}", f"+{key}", "", f"-{key}"] if key else ["+BTN_SOUTH -BTN_SOUTH"] * 4)


@pytest.mark.parametrize("bindings, signs", [(thumb("LEFT"), {"ABS_X": 1, "ABS_Y": 1}),
                                             (thumb("RIGHT", "DOWN RIGHT UP LEFT"), {"ABS_RX": 1, "ABS_RY": -1}),
                                             (thumb("RIGHT", "NONE LEFT NONE RIGHT"), {"ABS_RX": -1})])
def test_a_trackpad_with_thumb_bindings_tilts_by_the_fingers_speed(load, bindings, signs):
    game = load(element("TRACKPAD", bindings))
    game.down("a", MIDDLE)
    game.slide(a=(40, 40))
    rows = [line.split() for line in game.output()]
    for axis, sign in signs.items():
        tilts = [sign * int(value) for _, name, value in rows if name == axis]
        assert max(tilts) > 0.95 * 32767 / len(signs) ** 0.5 and tilts[-1] == 0
    assert {name for _, name, _ in rows} == set(signs)
    assert game.notes == ""


def test_a_trackpad_with_keys_becomes_a_stick_and_says_so(load):
    assert "became a stick" in load(element("TRACKPAD", WASD)).notes


@pytest.mark.parametrize("order, motion", [("UP RIGHT DOWN LEFT", (30, 20)), ("DOWN RIGHT UP LEFT", (30, -20))])
def test_a_trackpad_moves_the_mouse(load, order, motion):
    game = load(element("TRACKPAD", [f"MOUSE_MOVE_{name}" for name in order.split()], text="Full"),
                cursorSpeed=2)
    game.down("a", MIDDLE)
    game.slide(a=(30, 20))
    assert total(game.output(), "move") == motion


def test_a_trackpad_can_be_a_wheel(load):
    game = load(element("TRACKPAD", ["MOUSE_SCROLL_UP", "NONE", "MOUSE_SCROLL_DOWN", "NONE"]))
    game.down("a", MIDDLE)
    game.slide(a=(0, -80))
    assert total(game.output(), "wheel") == (0, 2)


@pytest.mark.parametrize("orientation", [0, 1])
@pytest.mark.parametrize("name, expected", [(None, "A B C D"), ("FROM_F1_TO_F12", "F1 F2 F3"),
                                            ("FROM_NP0_TO_NP9", "KP1 KP2"), ("FROM_0_TO_9", "1 2 3 4 5 6 7 8 9 0 1")])
def test_a_range_shows_its_first_keys(load, name, expected, orientation):
    cells = expected.split()
    item = element("RANGE_BUTTON", ["NONE"] * len(cells), range=name, orientation=orientation)
    game = load(item)
    (x, y), half = box_of(list(game.sections().values())[1])
    for cell in range(len(cells)):
        offset = half[orientation] * ((2 * cell + 1) / len(cells) - 1)
        game.tap((x, y + offset) if orientation else (x + offset, y))
    assert keys(game.output()) == " ".join(f"+{cell} -{cell}" for cell in cells)


def test_a_range_scrolls_to_its_other_keys(load):
    strip = load(element("RANGE_BUTTON", ["NONE"] * 4, range="FROM_0_TO_9")).sections()["strip numbers"]
    assert (strip["keys"], strip["visible"]) == ("1 2 3 4 5 6 7 8 9 0", "4")


def test_a_radial_runs_clockwise_from_the_top(load):
    game = load(element("RADIAL_MENU", ["KEY_A", "KEY_B", "NONE", "KEY_COMMA"]))
    for dx, dy in ARMS:
        game.down("a", MIDDLE)
        game.slide(a=(80 * dx, 80 * dy))
        game.up("a")
    assert keys(game.output()) == "+A -A +B -B +COMMA -COMMA"


@pytest.mark.parametrize("bindings, click", [(["KEY_A", "MOUSE_LEFT_BUTTON"], "+BTN_LEFT -BTN_LEFT"),
                                             (["MOUSE_LEFT_BUTTON"], "")])
def test_a_tap_on_the_uncovered_screen_clicks_unless_an_element_does(load, bindings, click):
    game = load(element(bindings=bindings))
    game.tap(UNCOVERED)
    assert keys(game.output()) == click


def test_a_layout_can_turn_the_trackpad_off(load):
    game = load(element(mouseMoveMode=True), disableMouseInput=True)
    assert list(game.sections()) == ["map", "button a", "button keyboard"]
    assert "does not move the mouse" in game.notes


def test_a_forks_keyboard_button_opens_ours(load):
    game = load(element(bindings=["SHOW_KEYBOARD"], buttonColor="#FF8800"))
    assert game.sections()["button keyboard"].items() >= {"switch": "push keyboard", "color": "#ff8800"}.items()
    assert game.text.count("push keyboard") == 1


@pytest.mark.parametrize("rows", [0, 1, 4])
def test_a_keyboard_button_is_added_where_nothing_lies(load, rows):
    game = load(element(text="Keyboard", y=0.9), *(element(x=(column + 0.5) / 16, y=0.05 + row * 0.1)
                                                   for column in range(16) for row in range(rows)))
    assert game.misplaced() == []
    assert_keyboard_is_clear_and_opens(game)


def test_stacked_buttons_press_together_and_those_under_move_aside(load):
    game = load(element(bindings=["KEY_A"], scale=3), element(bindings=["KEY_B"]), element(bindings=["KEY_C"]))
    places = [place_of(options) for options in game.sections().values() if "key" in options]
    assert places[1] == pytest.approx(MIDDLE, abs=0.1)
    assert game.presses(places) == [{"down KEY_A"}, {"down KEY_A", "down KEY_B", "down KEY_C"},
                                    {"down KEY_A", "down KEY_C"}]
    assert "element 2: it overlaps element 1" in game.notes
    assert game.misplaced() == []


@pytest.mark.parametrize("first, second", [
    (dict(shape="SQUARE", scale=1), dict(shape="SQUARE", scale=1)),
    (dict(shape="CIRCLE", scale=2.75), dict(shape="RECT", scale=2.92)),
])
def test_of_two_stacked_buttons_the_one_that_gets_the_finger_holds_both_keys(load, first, second):
    game = load(element(bindings=["KEY_A"], **first), element(bindings=["KEY_B"], **second))
    assert game.presses([MIDDLE]) == [{"down KEY_A", "down KEY_B"}]


@pytest.mark.parametrize("text", ['a ; b', "# x", '"', '"a" b', "\\", " a ", "[map]", "%s%n", "a = b", "火", "none"])
def test_text_stays_text(load, text):
    game = load(element(text=text), name=text)
    _, button, *_ = game.sections().values()
    assert text in (button["label"], json.loads(button["label"]) if button["label"][0] == '"' else None)
    assert game.presses([MIDDLE]) == [{"down KEY_A"}]


def test_text_cannot_add_to_the_map(load):
    text = "x\r\n[button evil]\nzone = full\nkey = delete\0\x1b[2J"
    game = load(element(text=text), name=text)
    assert len(game.sections()) == 4
    assert game.presses([MIDDLE, UNCOVERED]) == [{"down KEY_A"}, set()]
    assert game.notes.count("printable") == 2


def test_names_are_never_shared(load):
    game = load(*(element(text=text) for text in ["A-2", "a", "A", "a!", "Trackpad", "x" * 50, "x" * 51]))
    assert len({name.split()[-1] for name in game.sections()}) == 10


@pytest.mark.parametrize("item, fields, named", [
    (element(bindings=["KEY_PRTSCN"]), {}, "KEY_PRTSCN"),
    (element(bindings=["KEY_A+KEY_B"]), {}, "KEY_A+KEY_B"),
    (element(bindings=["GYRO_MODIFIER"]), {}, "GYRO_MODIFIER"),
    (element(bindings=["NONE"]), {}, "has no key"),
    (element(bindings=[f"KEY_{n}" for n in range(8)]), {}, "at most 7"),
    (element("STICK", WASD + ["KEY_Q"]), {}, "KEY_Q"),
    (element("MIDI_KEY"), {}, "MIDI_KEY"),
    (element(shape="STAR"), {}, "STAR"),
    (element(iconId=99), {}, "icon 99"),
    (element(x=-0.5), {}, "x -0.5"),
    (element(y="low"), {}, "x and y"),
    (element(haptic=True), {}, "haptic"),
    (element(), {"gyro": 1}, "gyro"),
    (element(), {"controllers": [{"id": "*"}]}, "physical controllers"),
])
def test_what_is_not_carried_over_is_named(load, item, fields, named):
    assert named in load(element(x=0.1), item, **fields).notes


def test_every_way_of_saving_a_layout_gives_the_same_map(folder):
    source = layout(element(x=0.25, toggleSwitch=True, text="é"))
    loose = {"name": "Test", "cursorSpeed": "1.0", "elements": [
        {"type": "button", "bindings": ["key_a"], "x": "0.25", "y": "0.5", "toggleSwitch": "true", "text": "é"}]}
    pretty = json.dumps(source, indent=2, ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    clean = Imported(source, folder).text
    for form in (loose, pretty.encode("utf-8-sig")):
        game = Imported(form, folder)
        assert (game.text, game.notes) == (clean, "")


@pytest.mark.parametrize("content, cause", [
    (b"", "empty"),
    (b"[map]\nname = x\n", "line 1"),
    (json.dumps(layout(element()))[:-5].encode(), "bad JSON"),
    (b"[" * 100000, "bad JSON"),
    (b"[]", '"elements"'),
    (b'{"elements": {}}', '"elements"'),
    (b'{"elements": [1, {"type": "rectangle", "x": 1, "y": 1}]}', "none of its elements"),
    (json.dumps(layout()).encode("utf-16"), "save it as UTF-8"),
    (json.dumps(layout(name="é"), ensure_ascii=False).encode("latin-1"), "save it as UTF-8"),
    (json.dumps(layout(*[element()] * 512)).encode(), "room for 511"),
    (json.dumps(layout(element(bindings=[1] * 5000))).encode(), "more than 4096"),
    (b" " * 2 ** 20 + b"{}", "1024 KiB"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_file_that_is_no_layout_gets_a_clear_error(folder, content, cause):
    path = folder / "bad.icp"
    path.write_bytes(content)
    result = zinputctl("import", path, status=1)
    assert result.stdout == ""
    assert "bad.icp" in result.stderr and cause in result.stderr


def test_the_largest_layout_fits(load):
    game = load(*[element()] * 511)
    assert len(game.sections()) == 513 and "no room for a button that opens the keyboard" in game.notes


def test_import_needs_one_readable_file(folder):
    assert "No such file" in zinputctl("import", folder / "missing.icp", status=1).stderr
    zinputctl("import", status=2)
    zinputctl("import", "a", "b", status=2)
