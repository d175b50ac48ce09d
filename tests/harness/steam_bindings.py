"""What a Steam Input configuration binds, read apart from the importer, in the words of `zinputctl replay`."""

import re
import string
from collections import defaultdict

from .presses import Binding, analog, tilt

SAME = [*string.ascii_uppercase, *string.digits, *(f"F{n}" for n in range(1, 25)),
        *"SPACE TAB ENTER BACKSPACE INSERT DELETE HOME END COMMA SEMICOLON BACKSLASH CAPSLOCK PAUSE MUTE".split()]
KEYS = dict(zip(SAME, SAME), RETURN="ENTER", ESCAPE="ESC", PERIOD="DOT", DASH="MINUS", EQUALS="EQUAL",
            FORWARD_SLASH="SLASH", SINGLE_QUOTE="APOSTROPHE", BACK_TICK="GRAVE", PAGE_UP="PAGEUP", PAGE_DOWN="PAGEDOWN",
            NUM_LOCK="NUMLOCK", SCROLL_LOCK="SCROLLLOCK", VOLUME_UP="VOLUMEUP", VOLUME_DOWN="VOLUMEDOWN",
            NEXT_TRACK="NEXTSONG", PREV_TRACK="PREVIOUSSONG", KEYPAD_PLUS="KPPLUS", KEYPAD_DASH="KPMINUS",
            KEYPAD_ASTERISK="KPASTERISK", KEYPAD_FORWARD_SLASH="KPSLASH", KEYPAD_PERIOD="KPDOT", KEYPAD_ENTER="KPENTER",
            **{f"KEYPAD_{n}": f"KP{n}" for n in range(10)},
            **{f"{way}_ARROW": way for way in ("UP", "DOWN", "LEFT", "RIGHT")},
            **{f"{side}_{theirs}": side + ours for side in ("LEFT", "RIGHT") for theirs, ours in dict(
                CONTROL="CTRL", CTRL="CTRL", SHIFT="SHIFT", ALT="ALT", WINDOWS="META", BRACKET="BRACE").items()})
MOUSE_BUTTONS = dict(LEFT="LEFT", RIGHT="RIGHT", MIDDLE="MIDDLE", BACK="SIDE", FORWARD="EXTRA")
PAD_BUTTONS = dict(A="SOUTH", B="EAST", X="NORTH", Y="WEST", SHOULDER_LEFT="TL", SHOULDER_RIGHT="TR",
                   JOYSTICK_LEFT="THUMBL", JOYSTICK_RIGHT="THUMBR", SELECT="SELECT", START="START")
WAYS = dict(UP=("Y", -1), DOWN=("Y", 1), LEFT=("X", -1), RIGHT=("X", 1))
OUTPUTS = {
    **{f"KEY_PRESS {theirs}": f"down KEY_{ours}" for theirs, ours in KEYS.items()},
    **{f"MOUSE_BUTTON {theirs}": f"down BTN_{ours}" for theirs, ours in MOUSE_BUTTONS.items()},
    **{f"XINPUT_BUTTON {theirs}": f"down BTN_{ours}" for theirs, ours in PAD_BUTTONS.items()},
    **{f"XINPUT_BUTTON DPAD_{way}": tilt(f"ABS_HAT0{axis}", sign) for way, (axis, sign) in WAYS.items()},
    **{f"XINPUT_BUTTON {stick}STICK_{way}": tilt(prefix + axis, sign)
       for stick, prefix in (("L", "ABS_"), ("R", "ABS_R")) for way, (axis, sign) in WAYS.items()},
    "XINPUT_BUTTON TRIGGER_LEFT": tilt("ABS_Z", 1),
    "XINPUT_BUTTON TRIGGER_RIGHT": tilt("ABS_RZ", 1),
    "MOUSE_WHEEL SCROLL_UP": "wheel 0 1",
    "MOUSE_WHEEL SCROLL_DOWN": "wheel 0 -1",
    "KEY_PRESS PRINT_SCREEN": "down KEY_SYSRQ",
}
STEAMS_OWN = ("CONTROLLER_ACTION", "MODE_SHIFT", "GAME_ACTION")
MOMENTS = dict(start_press="full_press", soft_press="full_press")  # one press makes all three
TOKEN = re.compile(r'//[^\n]*|"((?:[^"\\]|\\.)*)"|([{}])|([^\s{}"]+)', re.DOTALL)


def parse(text):
    """KeyValues, as a list of (key in lower case, text or such a list)."""
    blocks, key = [[]], None
    for token in TOKEN.finditer(text):
        if token.lastindex is None:
            continue
        if token[2] == "}":
            blocks.pop()
        elif key is None:
            key = token[token.lastindex].lower()
        else:
            value = [] if token[2] else token[token.lastindex]
            blocks[-1].append((key, value))
            blocks += [value] if token[2] else []
            key = None
    return blocks[0]


def each(block, key):
    return [value for name, value in block if name == key]


def inside(block, *keys):
    """The entries of every block at that path, as keys repeat."""
    for key in keys:
        block = [entry for value in each(block, key) for entry in value]
    return block


def _outputs(texts):
    """A name that is not known here stays as it is, and so is reported as out of reach."""
    commands = (" ".join(text.split(",")[0].upper().split()) for text in texts)
    return [OUTPUTS.get(command, command) for command in commands if command and not command.startswith(STEAMS_OWN)]


def _activators(group):
    """(input, activator, outputs) for each press. Version 2 has no activators, and repeats an input for a chord."""
    flat = inside(group, "bindings")
    for name in dict(flat):
        yield name, "full_press", _outputs(each(flat, name))
    for name, block in inside(group, "inputs"):
        for kind, activator in inside(block, "activators"):
            outputs = _outputs(each(inside(activator, "bindings"), "binding"))
            cycles = dict(inside(activator, "settings")).get("cycle") == "1"
            for chord in [[output] for output in outputs] if cycles else [outputs]:
                yield name, kind, chord


def _trigger_axis(group):
    axis = {"1": "ABS_Z", "2": "ABS_RZ"}.get(dict(inside(group, "settings")).get("output_trigger"))
    return frozenset([tilt(axis, 1)] if axis and dict(group).get("mode") == "trigger" else [])


def _presses(group, where):
    activators, axis = list(_activators(group)), _trigger_axis(group)
    at_once = defaultdict(lambda: set(axis))
    for name, kind, outputs in activators:
        at_once[name, MOMENTS.get(kind, kind)].update(outputs)
    found = [Binding(f"{where} {name} {kind}", frozenset(outputs), frozenset(at_once[name, MOMENTS.get(kind, kind)]))
             for name, kind, outputs in activators if outputs]
    # Nobody pulls a trigger without making its presses.
    return found + [Binding(where, axis, axis.union(*at_once.values()))] * bool(axis)


def _axes(group, source, where):
    """What a stick sends without a binding."""
    mode, settings = dict(group).get("mode"), dict(inside(group, "settings"))
    if mode not in ("joystick_move", "joystick_camera", "mouse_joystick") or inside(group, "gameactions"):
        return []
    usual = "1" if mode != "joystick_move" or source.startswith("right") else "0"
    prefix = {"0": "ABS_", "1": "ABS_R"}.get(settings.get("output_joystick", usual))  # 2 is the mouse
    axes = {"0": "X", "1": "Y"}.get(settings.get("output_axis"), "XY") if prefix else ""
    return [binding for axis in axes for binding in analog(prefix + axis, where)]


def steam_bindings(text):
    root = inside(parse(text), "controller_mappings")
    groups = {dict(group).get("id"): group for group in each(root, "group")}
    found = []
    for preset in [root, *each(root, "preset")]:  # the oldest files have no preset
        title = dict(preset).get("name", "top")
        found += _presses(inside(preset, "switch_bindings"), f"{title}: switch")
        for number, placing in inside(preset, "group_source_bindings"):
            source, *flags = placing.lower().split()
            group = groups.get(number, [])
            if dict(group).get("mode") == "reference":
                group = groups.get(dict(inside(group, "settings")).get("referenced_mode"), [])
            if "active" in flags and source != "gyro":
                where = f"{title}: {source} (group {number})"
                found += _presses(group, where) + _axes(group, source, where)
    return found
