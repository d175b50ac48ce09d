"""zinputctl import: all that a layout binds comes out of its map by touch, and no context is a trap."""

import json
import re
import string

import pytest

from harness.explorer import Explorer
from harness.icp import ARMS, DIRECTIONS, WASD, element, layout
from harness.map_places import read_sections
from harness.presses import Binding, analog, switches_console
from harness.programs import shared_files, zinputctl
from harness.steam_bindings import steam_bindings
from harness.steam_files import vdf
from test_import import OUTPUTS

DECK = (151, 94)
WINLATOR_OUTPUTS = {**OUTPUTS, "KEY_PRTSCN": {"down KEY_SYSRQ"},
                    **{f"MOUSE_MOVE_{name}": {f"move {x} {y}"} for name, (x, y) in zip(DIRECTIONS, ARMS)}}
RANGES = {"FROM_A_TO_Z": string.ascii_uppercase, "FROM_0_TO_9": string.digits,
          "FROM_F1_TO_F12": [f"F{n}" for n in range(1, 13)], "FROM_NP0_TO_NP9": [f"KP_{n}" for n in range(10)]}


def winlator_bindings(text):
    found = []
    for number, item in enumerate(json.loads(text)["elements"], 1):
        where, chords = f"element {number}", [[name] for name in item["bindings"]]
        if item["type"] in ("BUTTON", "COMBINE_BUTTON"):
            chords = [item["bindings"]]
        elif item["type"] == "RANGE_BUTTON":
            chords = [[f"KEY_{name}"] for name in RANGES[item.get("range", "FROM_A_TO_Z")]]
        for chord in chords:
            outputs = frozenset().union(*(WINLATOR_OUTPUTS[name] for name in chord))
            found += [Binding(where, outputs)] if outputs else []
            if item["type"] in ("STICK", "TRACKPAD") and "THUMB" in chord[0]:
                found += analog(min(outputs).split()[1], where)[-1:]
    return found


def bindings_of(path):
    text = path.read_text("utf-8-sig")
    found = winlator_bindings(text) if text.lstrip().startswith("{") else steam_bindings(text)
    return [binding for binding in found
            if "down KEY_SYSRQ" not in binding.outputs and not switches_console(binding.outputs)]


def faults_in_play(bindings, map_path, folder, screen, contexts=()):
    explorer = Explorer(map_path, folder, screen)
    distinct = {(binding.outputs, binding.company): binding for binding in reversed(bindings)}
    return [*explorer.faults, *(f"no way to {name}" for name in contexts if name not in explorer.contexts),
            *(f"it sends {sorted(press)}" for press in explorer.sent if switches_console(press)),
            *(f"out of reach: {binding}" for binding in distinct.values()
              if not any(map(binding.is_sent_by, explorer.sent)))]


def forbidden_options(map_path):
    for header, options in read_sections(map_path):
        yield from (f"[{header}] has {name}" for name in ("text", "command") if name in options)
        for name in options.keys() - {"label", "labels", "name", "description", "avoid"}:
            yield from (f"[{header}] has {chord}" for chord in re.split(r"[\s,]+", options[name].lower())
                        if all(re.search(key, chord) for key in ("ctrl|control", "alt", r"\bf\d")))


def faults_of_import(path, folder, screen=DECK):
    flag, map_path = "--screen={}x{}mm".format(*screen), folder / "imported.ini"
    map_path.write_text(zinputctl("import", flag, path).stdout)
    warnings = zinputctl("check", flag, map_path).stderr.splitlines()
    return [*(line for line in warnings if "overlaps" in line or "gets no first finger" in line),
            *forbidden_options(map_path), *faults_in_play(bindings_of(path), map_path, folder, screen, ["keyboard"])]


@pytest.mark.parametrize("path", shared_files("layouts/steam/*.vdf") + shared_files("layouts/winlator-forks/*.icp"),
                         ids=lambda path: path.name)
def test_all_that_a_real_layout_binds_is_reached_by_touch(shared, folder, path):
    assert bindings_of(path)
    assert faults_of_import(path, folder) == []


def block(*entries):
    """KeyValues from keys and values in turn."""
    return list(zip(entries[::2], entries[1::2]))


def flat(pairs):
    return [entry for pair in pairs for entry in pair]


def activators(presses):
    """From "key_press A & key_press B" for a full press, or a dictionary of such by activator."""
    presses = presses if isinstance(presses, dict) else {"Full_Press": presses}
    return block("activators", block(*flat(
        (kind, block("bindings", block(*flat(("binding", text) for text in chord.split(" & ")))))
        for kind, chord in presses.items())))


def group(number, mode, settings=(), **inputs):
    return "group", block("id", number, "mode", mode, "settings", block(*settings),
                          "inputs", block(*flat((name, activators(presses)) for name, presses in inputs.items())))


def preset(number, name, sources):
    return "preset", block("id", number, "name", name, "group_source_bindings", block(*flat(sources.items())))


def configuration(*entries):
    return vdf(("controller_mappings", [("title", "Made up"), *entries]))


def menu(keys):
    return {f"touch_menu_button_{index}": f"key_press {key}" for index, key in enumerate(keys)}


def arms(binding, names):
    return {f"dpad_{arm}": binding + name for arm, name in zip(("north", "east", "south", "west"), names)}


SETS_AND_LAYERS = configuration(
    ("version", 3),
    ("actions", block("Default", block("title", "On foot"), "Preset_1", block("title", "Driving"))),
    ("action_layers", block("Preset_2", block("title", "Spells", "set_layer", 1, "parent_set_name", "Default"))),
    group(0, "dpad", **arms("key_press ", "WDSA"), edge="key_press LEFT_SHIFT", click="key_press C, Crouch"),
    group(1, "four_buttons", button_a={"Full_Press": "key_press SPACE, Jump", "Double_Press": "key_press V"},
          button_b={"Full_Press": "key_press E", "Long_Press": "key_press LEFT_CONTROL & key_press S, Save"},
          button_x="key_press LEFT_CONTROL & key_press LEFT_ALT & key_press F2", button_y="key_press PRINT_SCREEN"),
    group(2, "trigger", edge="mouse_button LEFT", click="mouse_button BACK"),
    group(3, "switches", button_escape="controller_action CHANGE_PRESET 2 0 0",
          button_menu="game_action Default Map", left_bumper="controller_action hold_layer 3 0 0",
          right_bumper="mode_shift button_diamond 4", button_back_left="controller_action SCREENSHOT"),
    group(4, "four_buttons", button_a="key_press KEYPAD_1", button_y="key_press LEFT_ALT & mouse_button RIGHT"),
    group(5, "radial_menu", **menu("1234567")),
    group(6, "reference", ("referenced_mode", 5)),
    group(7, "touch_menu", **menu(f"F{n}" for n in range(1, 13))),
    group(8, "scrollwheel", scroll_clockwise="mouse_wheel SCROLL_DOWN",
          scroll_counterclockwise="mouse_wheel SCROLL_UP"),
    group(9, "dpad", **arms("key_press ", "IJKL")),
    group(10, "joystick_move", click="xinput_button JOYSTICK_LEFT"),
    group(11, "joystick_move"),
    group(12, "trigger", ("output_trigger", 2)),
    group(13, "dpad", **arms("xinput_button DPAD_", DIRECTIONS)),
    preset(0, "Default", {0: "joystick active", 1: "button_diamond active", 2: "right_trigger active",
                          3: "switch active", 4: "button_diamond active modeshift", 6: "left_trackpad active",
                          8: "right_trackpad active", 9: "gyro active", 5: "joystick inactive"}),
    # It has no binding that leads back.
    preset(1, "Preset_1", {10: "joystick active", 11: "right_joystick active", 12: "right_trigger active",
                           13: "dpad active"}),
    preset(2, "Preset_2", {7: "left_trackpad active"}))

WITHOUT_PRESETS = configuration(
    ("version", 2),
    ("group", block("id", 0, "mode", "four_buttons", "bindings", block(
        "button_A", "key_press LEFT_SHIFT", "button_A", "key_press BACK_TICK", "button_b", "xinput_button b"))),
    ("group", block("id", 1, "mode", "mouse_joystick")),
    ("group_source_bindings", block(0, "button_diamond active", 1, "right_trackpad active")),
    ("switch_bindings", block("bindings", block("button_escape", "key_press ESCAPE, Menu"))))

WINLATOR = json.dumps(layout(
    element("D_PAD", WASD, x=0.12, y=0.7),
    element("STICK", ["NONE", "GAMEPAD_LEFT_THUMB_RIGHT", "NONE", "GAMEPAD_LEFT_THUMB_LEFT"], x=0.32, y=0.7),
    element("TRACKPAD", [f"GAMEPAD_RIGHT_THUMB_{name}" for name in DIRECTIONS], x=0.55, y=0.7),
    element("RANGE_BUTTON", ["NONE"] * 4, range="FROM_F1_TO_F12", x=0.3, y=0.1),
    element("RADIAL_MENU", ["KEY_I", "KEY_M", "KEY_Q"], x=0.8, y=0.3),
    element(bindings=["KEY_CTRL", "KEY_S"], x=0.9, y=0.6),
    element(bindings=["GAMEPAD_BUTTON_L2"], toggleSwitch=True, x=0.9, y=0.8),
    element(bindings=["MOUSE_SCROLL_UP"], x=0.8, y=0.8)))


@pytest.mark.parametrize("screen", [DECK, (110, 62)], ids=["deck", "small"])
@pytest.mark.parametrize("text, count", [(SETS_AND_LAYERS, 53), (WITHOUT_PRESETS, 9), (WINLATOR, 34)],
                         ids=["sets-and-layers", "without-presets", "winlator"])
def test_all_that_a_made_up_layout_binds_is_reached_by_touch(folder, text, count, screen):
    path = folder / "layout"
    path.write_text(text)
    assert len(bindings_of(path)) == count
    assert faults_of_import(path, folder, screen) == []


# No control of this map can be spared: each has the only way to a key, or back.
NEEDED = {
    "stick move": "zone = left\nkeys = wasd\nouter_key = shift",
    "button use": "at = -12mm, -12mm\nsize = 12mm\nkey = e\nlong_key = ctrl+s\ndouble_key = r",
    "button crouch": "at = -28mm, -12mm\nsize = 12mm\nkey = c\ntoggle = yes",
    "button shifted": "at = 12mm, 30mm\nsize = 12mm\nswitch = hold shifted",
    "radial weapons": "context = shifted\nat = -25mm, 50%\nsize = 12mm\nkeys = 1 2 3",
    "button drive": "context = shifted\nat = -12mm, -12mm\nsize = 12mm\nkey = f\nswitch = push car",
    "drawer more": "context = car\nat = -4mm, 50%\nsize = 8mm, 20mm",
    "grid more": "drawer = more\nat = -30mm, 50%\nsize = 30mm, 20mm\ncolumns = 3\nkeys = h none j k none l",
    "button greet": "drawer = more\nat = -30mm, 42mm\nsize = 9mm\nsequence = t, wait 900ms, enter",
    "button leave": "drawer = more\nat = -30mm, 52mm\nsize = 9mm\nswitch = pop",
    "button scope": "context = car\nat = 12mm, -12mm\nsize = 12mm\nkey = z\ntoggle = yes\nswitch = hold scope",
    "strip gears": "context = scope\nat = 50%, 10mm\nsize = 30mm, 10mm\nvisible = 3\nkeys = 4 5 6 7 8 9 0",
}
NEEDED_KEYS = [Binding("the map", frozenset(f"down KEY_{key}" for key in chord.split("+")))
               for chord in [*"WASDERCFHJKLTZ1234567890", "LEFTSHIFT", "LEFTCTRL+S", "ENTER"]]


@pytest.fixture
def explore(folder, write_map):
    def faults(controls, keys=NEEDED_KEYS):
        text = "".join(f"[{header}]\n{options}\n" for header, options in controls.items())
        return faults_in_play(keys, write_map(text), folder, DECK)
    return faults


def test_the_explorer_finds_every_key_of_a_map(explore):
    assert explore(NEEDED) == []


@pytest.mark.parametrize("header", NEEDED)
def test_the_explorer_misses_a_control_that_is_taken_away(explore, header):
    faults = explore({**NEEDED, header: NEEDED[header] + "\nhidden = yes"})
    assert faults and all(re.match("out of reach|no way back from (car|scope)", fault) for fault in faults)


def test_the_explorer_sees_a_latch_that_is_left_down(explore):
    horn = "context = *\nat = 50%, -10mm\nsize = 10mm\nkey = b\ntoggle = yes\nswitch = pop"
    assert "KEY_B is left down after horn" in explore({**NEEDED, "button horn": horn})


@pytest.mark.parametrize("options, fault", [
    ("key = ctrl\nlong_key = s", "out of reach: down KEY_LEFTCTRL + down KEY_S (the map)"),
    ("key = ctrl+shift+s", "out of reach: down KEY_LEFTCTRL + down KEY_S (the map)"),
    ("key = ctrl+s\nlong_key = ctrl+alt+f3", "it sends ['down KEY_F3', 'down KEY_LEFTALT', 'down KEY_LEFTCTRL']"),
])
def test_the_explorer_takes_a_chord_only_as_that_chord(explore, options, fault):
    assert explore({"button save": f"at = 50%, 50%\nsize = 12mm\n{options}"}, NEEDED_KEYS[-2:-1]) == [fault]
