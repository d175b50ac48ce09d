"""zinputctl import: a Steam Input configuration becomes a layout that two thumbs can play."""

import math
import re

import pytest

from harness.programs import zinputctl
from harness.replay import HEIGHT, PIXELS_PER_MM, WIDTH, Replay, cells, keys, place_of, sections, total
from harness.steam_files import configuration, dpad, group, menu, preset, press, touch_layout

SCREEN = ("--screen", "160x100mm")
LEFT_THUMB, LOOK = (160, 640), (800, 250)
WASD = dpad("W", "A", "S", "D", click="LEFT_SHIFT, Sprint")
SHOOTER = dict(
    joystick=WASD, right_trackpad=group("absolute_mouse"),
    right_trigger=group("trigger", edge="mouse_button LEFT, Fire"),
    left_trigger=group("trigger", click="mouse_button RIGHT, Aim"),
    button_diamond=group("four_buttons", button_a="SPACE, Jump", button_B="E, Use", button_x="R, Reload",
                         button_y="Q, Shout"),
    switch=group("switches", right_bumper="G, Bumper", button_back_left="C, Paddle", button_menu="TAB, Map"))


class Imported(Replay):
    def __init__(self, folder, text):
        super().__init__(folder / "map.ini", folder)
        source = folder / "layout"
        source.write_bytes(text if isinstance(text, bytes) else text.encode())
        result = zinputctl("import", *SCREEN, source)
        self.text, self.notes = result.stdout, result.stderr
        self.map_path.write_text(self.text)
        self.controls = sections(self.map_path)
        self.warnings = zinputctl("check", *SCREEN, self.map_path).stderr
        assert not re.search("overlaps|too small|off the screen|no way out|does nothing|another console", self.warnings)

    def find(self, label, context="default"):
        return next(options for options in self.controls.values() if options.get("label") == label and
                    "action" not in options and self._is_in(options, context))

    def _is_in(self, options, context):
        owner = self.controls[f"drawer {options['drawer']}"] if "drawer" in options else options
        return context in owner.get("context", "default").split(", ")

    def at(self, label, context="default"):
        return place_of(self.find(label, context))

    def cell(self, label):
        for options in self.controls.values():
            labels = [text.strip('"') for text in options.get("labels", "").split(", ")]
            if label in labels:
                return cells(options)[labels.index(label)]
        raise LookupError(label)

    def tapped(self, *places):
        for place in places:
            self.tap(place)
        return keys(self.output())

    def held(self, place, ms):
        self.down("a", place)
        self.wait(ms)
        self.up("a")
        self.wait(400)
        return keys(self.output())

    def dragged(self, place, offset):
        self.down("a", place)
        self.slide(a=offset)
        self.up("a")
        return self.output()


@pytest.fixture
def imported(tmp_path):
    return lambda *presets, **fields: Imported(tmp_path, configuration(*presets, **fields))


@pytest.fixture
def button(imported):
    return lambda *activators: imported(preset(button_diamond=group("four_buttons", button_a=list(activators))))


@pytest.fixture
def refusal(tmp_path):
    def refuse(text, name="layout.vdf"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        result = zinputctl("import", tmp_path / name, status=1)
        assert result.stdout == "" and result.stderr.count("\n") == 1
        return result.stderr
    return refuse


def reach_mm(place):
    return math.dist(place, (WIDTH, HEIGHT)) / PIXELS_PER_MM


def test_a_shooter_is_walked_aimed_and_fired_with_two_thumbs(imported):
    game = imported(preset(**SHOOTER))
    game.down("l", LEFT_THUMB)
    game.slide(l=(0, -70))
    game.down("r", game.at("Fire"))
    game.slide(r=(40, 0))
    played = game.output()
    assert keys(played) == "+W +BTN_LEFT" and total(played, "move") == (40, 0)
    game.slide(l=(0, -70))
    assert keys(game.output()) == "+LEFTSHIFT"
    game.up("l")
    game.up("r")
    game.output()
    assert total(game.dragged(LOOK, (0, 80)), "move") == (0, 80)
    assert (game.notes, game.warnings) == ("", "")


def test_the_easier_an_input_was_the_nearer_it_is_to_the_thumb(imported):
    game = imported(preset(**SHOOTER))
    assert max(reach_mm(game.at(label)) for label in ("Fire", "Aim", "Jump", "Use", "Reload", "Shout")) < 48
    assert reach_mm(game.at("Shout")) < reach_mm(game.at("Bumper")) < reach_mm(game.at("Paddle")) < 60


def test_a_label_gets_its_icon(imported):
    game = imported(preset(**SHOOTER))
    assert [game.find(label).get("icon") for label in ("Jump", "Reload", "Map", "Bumper")] == \
        ["jump", "reload", "map", None]


def test_a_gamepad_keeps_its_analog_sticks_its_triggers_and_its_diamond(imported):
    game = imported(preset(
        joystick=group("joystick_move"), right_joystick=group("joystick_move"),
        right_trackpad=group("absolute_mouse", click="mouse_button LEFT"),
        right_trigger=group("trigger", settings={"output_trigger": 2}),
        dpad=dpad(*(f"xinput_button dpad_{way}" for way in ("up", "left", "down", "right"))),
        button_diamond=group("four_buttons", **{f"button_{name}": f"xinput_button {name}" for name in "abxy"})))
    assert "axis ABS_X 16384" in game.dragged(LEFT_THUMB, (64, 0))
    assert any(line.startswith("axis ABS_RX") for line in game.dragged(LOOK, (80, 0)))
    assert "axis ABS_HAT0Y -1" in game.dragged(game.at("D-pad"), (0, -80))
    assert "axis ABS_RZ 255" in game.dragged(game.at("RT"), (0, 0))
    a, b, x, y = (game.at(name) for name in "ABXY")
    assert a[0] == y[0] and x[0] < a[0] < b[0] and y[1] < b[1] == x[1] < a[1]
    assert game.tapped(game.at("Cursor"), LOOK) == "+BTN_LEFT -BTN_LEFT"


def test_a_stick_keeps_its_inversion_and_its_own_bindings(imported):
    game = imported(preset(joystick=group("joystick_move", settings={"invert_y": 1}, touch="T", edge="E"),
                           gyro=group("dpad")))
    assert {"axis ABS_X 16384", "down KEY_T"} <= set(game.dragged(LEFT_THUMB, (64, 0)))
    assert {"axis ABS_Y 32767", "down KEY_E"} <= set(game.dragged(LEFT_THUMB, (0, -140)))
    assert game.notes == ""


def test_with_no_stick_the_whole_screen_is_the_mouse(imported):
    game = imported(preset(right_trackpad=group("absolute_mouse", settings={"invert_y": 1}, click="mouse_button LEFT")))
    assert total(game.dragged(LEFT_THUMB, (0, -80)), "move") == (0, 80)
    assert game.tapped(LEFT_THUMB) == "+BTN_LEFT -BTN_LEFT"


def test_a_mouse_region_points_at_the_whole_screen(imported):
    game = imported(preset(joystick=WASD, right_trackpad=group("mouse_region")))
    assert game.tapped((100, 300)) == "+BTN_LEFT -BTN_LEFT"
    assert keys(game.dragged((152, 632), (0, -80))) == "+W -W"


def test_a_right_stick_of_keys_is_under_the_right_thumb(imported):
    game = imported(preset(joystick=WASD, right_trigger=group("trigger", edge="Q, Drop"),
                           right_joystick=dpad("UP_ARROW", "LEFT_ARROW", "DOWN_ARROW", "RIGHT_ARROW")))
    assert keys(game.dragged((WIDTH - 240, HEIGHT - 216), (-80, 0))) == "+LEFT -LEFT"
    assert game.tapped(game.at("Drop")) == "+Q -Q"


def test_a_d_pad_of_four_actions_is_four_buttons(imported):
    game = imported(preset(joystick=WASD, dpad=dpad("1, Axe", "2, Bow", "3, Club", "4, Dart")))
    assert game.tapped(game.at("Bow"), game.at("Dart")) == "+2 -2 +4 -4"


NAMES = dict(LEFT_CONTROL="LEFTCTRL", RIGHT_ALT="RIGHTALT", LEFT_WINDOWS="LEFTMETA", RETURN="ENTER", ESCAPE="ESC",
             BACK_TICK="GRAVE", DASH="MINUS", EQUALS="EQUAL", LEFT_BRACKET="LEFTBRACE", SINGLE_QUOTE="APOSTROPHE",
             PERIOD="DOT", FORWARD_SLASH="SLASH", UP_ARROW="UP", PAGE_DOWN="PAGEDOWN", NUM_LOCK="NUMLOCK",
             KEYPAD_7="KP7", KEYPAD_DASH="KPMINUS", KEYPAD_PLUS="KPPLUS", KEYPAD_PERIOD="KPDOT", BREAK="PAUSE",
             KEYPAD_FORWARD_SLASH="KPSLASH", KEYPAD_ASTERISK="KPASTERISK", KEYPAD_ENTER="KPENTER", f11="F11",
             VOLUME_UP="VOLUMEUP", NEXT_TRACK="NEXTSONG", CAPSLOCK="CAPSLOCK", SCROLL_LOCK="SCROLLLOCK",
             **{"mouse_button BACK": "BTN_SIDE", "mouse_button FORWARD": "BTN_EXTRA",
                "xinput_button shoulder_left": "BTN_TL", "xinput_button JOYSTICK_RIGHT": "BTN_THUMBR"})


def test_steams_names_for_keys(imported):
    game = imported(preset(dpad=menu("touch_menu", "Keys", *(f"{name}, k{n}" for n, name in enumerate(NAMES)))))
    taps = [place for n in range(len(NAMES)) for place in (game.at("Keys"), game.cell(f"k{n}"))]
    assert game.tapped(*taps) == " ".join(f"+{key} -{key}" for key in NAMES.values())


def test_long_and_double_presses(button):
    game = button(press("R, Reload"), press("H", kind="Long_Press"), press("G", kind="double_press"))
    place = game.at("Reload")
    assert (game.held(place, 50), game.held(place, 600)) == ("+R -R", "+H -H")
    game.down("a", place)
    game.up("a")
    assert game.held(place, 50) == "+G -G"


def test_a_button_that_takes_only_a_long_press_says_so(button):
    game = button(press("LEFT_ALT, Quit", "F4", kind="Long_Press"))
    place = game.at("Quit (hold)")
    assert (game.held(place, 50), game.held(place, 600)) == ("", "+LEFTALT +F4 -F4 -LEFTALT")


def test_a_long_press_keeps_its_time_and_is_listed_under_its_label(button):
    game = button(press("F5, Save"), press("F9, Load", kind="Long_Press", long_press_time=650))
    assert [game.held(game.at("Save"), ms) for ms in (600, 700)] == ["+F5 -F5", "+F9 -F9"]
    assert game.tapped(game.at("More"), game.cell("Load")) == "+F9 -F9"


def test_a_press_that_may_not_wait_is_not_delayed(button):
    game = button(press("SPACE, Jump", interruptable=0), press("G", kind="Long_Press"))
    game.down("a", game.at("Jump"))
    assert keys(game.output()) == "+SPACE"
    assert game.tapped(game.at("G")) == "+G -G"


@pytest.mark.parametrize("trigger", [
    dict(click=[press("mouse_button RIGHT, Aim", kind="Soft_Press"), press("mouse_button LEFT, Fire")]),
    dict(edge="mouse_button RIGHT, Aim", click="mouse_button LEFT, Fire")])
def test_a_triggers_two_stages_are_two_buttons(imported, trigger):
    game = imported(preset(right_trigger=group("trigger", **trigger)))
    assert game.tapped(game.at("Aim"), game.at("Fire")) == "+BTN_RIGHT -BTN_RIGHT +BTN_LEFT -BTN_LEFT"
    assert game.find("Fire")["size"] == "20mm" and reach_mm(game.at("Aim")) < 40


def test_a_toggle_latches(button):
    game = button(press("C, Sneak", toggle=1))
    assert (game.tapped(game.at("Sneak")), game.tapped(game.at("Sneak"))) == ("+C", "-C")


@pytest.mark.parametrize("settings, presses", [(dict(hold_repeats=1, repeat_rate=200), 5), (dict(repeat_rate=200), 1)])
def test_turbo_goes_by_the_time_between_repeats(button, settings, presses):
    game = button(press("X, Mash", **settings))
    assert game.held(game.at("Mash"), 950).count("+X") == presses


@pytest.mark.parametrize("activators, played", [
    ([press("LEFT_SHIFT, Go"), press("F1", delay_start=25)], "+LEFTSHIFT +F1 -F1 -LEFTSHIFT"),
    ([press("T, Go"), press("G", delay_start=50), press("G", delay_start=25)], "+T -T +G -G +G -G"),
    ([press("RETURN", delay_start=200), press("T, Go")], "+T -T +ENTER -ENTER"),
])
def test_activators_with_delays_are_a_chord_or_a_sequence(button, activators, played):
    game = button(*activators)
    assert game.held(game.at("Go"), 50) == played


def test_bindings_that_take_turns_get_a_button_each(button):
    game = button(press("1, Axe", "2, Bow", cycle=1))
    assert game.tapped(game.at("Axe"), game.at("Bow")) == "+1 -1 +2 -2"


def test_a_chord_of_two_buttons_is_a_button_with_its_label(button):
    game = button(press("xinput_button A, Save - Select + A"), press("F5", kind="chord", chord_button=15))
    assert game.tapped(game.at("A"), game.at("Save")) == "+BTN_SOUTH -BTN_SOUTH +F5 -F5"


def test_a_mode_shift_needs_no_other_finger(imported):
    game = imported(preset(switch=group("switches", left_bumper="mode_shift button_diamond 2"),
                           button_diamond=group("four_buttons", button_a="1, One"),
                           button_diamond_shifted=group("four_buttons", button_a="5, Five")))
    assert game.tapped(game.at("One"), game.at("Five")) == "+1 -1 +5 -5"


def test_a_radial_menu_is_a_radial(imported):
    game = imported(preset(left_trackpad=menu("radial_menu", "Guns", "1, Axe", "2, Bow", "3, Club", "4, Dart")))
    assert keys(game.dragged(game.at("Guns"), (120, 0))) == "+2 -2"


def test_a_menu_is_in_the_order_of_its_numbers_and_guards_what_was_guarded(imported):
    entries = [[press(f"F{n + 1}, Key {n}", kind="Long_Press", long_press_time=300)] for n in range(11)]
    game = imported(preset(left_trackpad=menu("touch_menu", "Tools", *entries,
                                              [press("Q, Quit", kind="Long_Press", long_press_time=1000)])))
    assert sorted(range(11), key=lambda n: game.cell(f"Key {n}")[::-1]) == list(range(11))
    assert game.tapped(game.at("Tools"), game.cell("Key 10")) == "+F11 -F11"
    assert game.tapped(game.at("Tools"), game.at("Quit (hold)")) == ""
    assert game.held(game.at("Quit (hold)"), 500) == "+Q -Q"


def test_what_does_not_fit_goes_in_a_drawer(imported):
    macros = {f"button_macro{n}": f"F{n + 1}, Macro {n}" for n in range(12)}
    game = imported(preset(**{**SHOOTER, "switch": group("switches", **macros)}))
    assert game.tapped(game.at("Macro 0"), game.at("More"), game.cell("Macro 11")) == "+F1 -F1 +F12 -F12"


def with_layer(*activators, **layer):
    return (preset(**{**SHOOTER, "switch": group("switches", left_bumper=list(activators))}),
            preset("Magic", "Default", button_diamond=group("four_buttons", button_a="1, Spark"), **layer))


@pytest.mark.parametrize("activators", [
    [press("controller_action hold_layer 2 0 0")],
    [press("controller_action add_layer 2 0 0"), press("controller_action remove_layer 2 0 0", kind="release")]])
def test_a_held_layer_changes_only_its_own_buttons_and_moves_none(imported, activators):
    game = imported(*with_layer(*activators, switch=group("switches", left_bumper="9, Hidden")))
    assert game.at("Magic")[0] < WIDTH / 3 and game.at("Spark", "magic") == game.at("Jump")
    game.down("l", game.at("Magic"))
    assert game.tapped(game.at("Jump"), game.at("Reload"), game.at("Hidden", "magic")) == "+1 -1 +R -R +9 -9"
    game.up("l")
    assert game.tapped(game.at("Jump")) == "+SPACE -SPACE"


def test_an_added_layer_goes_by_its_own_button_or_by_back(imported):
    game = imported(*with_layer(press("controller_action add_layer 2 0 0, Spells")))
    spells, jump = game.at("Spells"), game.at("Jump")
    assert game.tapped(spells, jump, spells, jump) == "+1 -1 +SPACE -SPACE"
    assert game.tapped(spells, jump, game.at("Back", "magic"), jump) == "+1 -1 +SPACE -SPACE"


def test_a_drawer_in_a_held_layer_is_clear_of_the_finger_that_holds_it(imported):
    spells = menu("touch_menu", "Spells", *(f"F{n + 1}, Spell number {n}" for n in range(16)))
    game = imported(*with_layer(press("controller_action hold_layer 2 0 0"), left_trackpad=spells,
                                right_trackpad=menu("touch_menu", "Other", "O")))
    assert min(game.cell(f"Spell number {n}")[0] for n in range(16)) - game.at("Magic")[0] > 20 * PIXELS_PER_MM


@pytest.mark.parametrize("place", [
    dict(switch=group("switches", left_bumper=[press("controller_action hold_layer 2 0 0, Open", "W", toggle=1)])),
    dict(dpad=menu("touch_menu", "Menu", "controller_action hold_layer 2 0 0, Open"))])
def test_a_layer_that_no_finger_could_hold_is_opened_by_a_tap(imported, place):
    game = imported(preset(**{**SHOOTER, **place}), with_layer()[1])
    played = game.tapped(*[game.at("Menu")] if "dpad" in place else [], game.at("Open"), game.at("Jump"),
                         game.at("Back", "magic"), game.at("Jump"))
    assert played.removeprefix("+W -W ") == "+1 -1 +SPACE -SPACE"


def simple_set(title, key, action=None):
    switches = {"switch": group("switches", right_bumper=f"controller_action {action}, On")} if action else {}
    return preset(title, button_diamond=group("four_buttons", button_a=f"{key}, Do"), **switches)


def test_action_sets_are_contexts(imported):
    game = imported(simple_set("Foot", "1", "CHANGE_PRESET 2 1 1"), simple_set("Car", "2", "CHANGE_PRESET 32766 1 1"),
                    simple_set("Boat", "3", "CHANGE_PRESET 32765 1 1"))
    assert game.tapped(*[game.at("Do"), game.at("On")] * 4) == "+1 -1 +2 -2 +3 -3 +1 -1"
    assert [options["context"] for options in game.controls.values() if options.get("key") in ("2", "3")] == \
        ["car", "boat"]


def test_a_set_that_only_the_game_would_choose_gets_a_way_in_and_out(imported):
    game = imported(simple_set("Foot", "1"), simple_set("Cursor", "2"))
    way_in = next(place_of(options) for options in game.controls.values() if options.get("switch") == "set cursor-2")
    assert game.tapped(way_in, game.at("Do"), game.at("Back", "cursor-2"), game.at("Do")) == "+2 -2 +1 -1"


def test_the_set_for_a_cursor_follows_the_games(imported):
    game = imported(simple_set("Foot", "1"), simple_set("Menus", "2"), settings=[("action_set_trigger_cursor_show", 2)])
    assert "\ncursor = menus\n" in game.text


def test_sets_that_a_map_has_no_room_for_are_named(imported):
    def toggles(n):
        return menu("touch_menu", "Keys", *([press(f"A, Set {n} key {key}", toggle=1)] for key in range(20)))

    game = imported(*(preset(f"Set {n}", dpad=toggles(n)) for n in range(70)))
    assert 300 < len(game.controls) <= 512 and game.find("Set 1 key 19", "set-1")
    assert '"Set 63" is left out' in game.notes and "past the first 64" in game.notes


def test_steam_links_places_are_kept(imported):
    places = {2: (0.2, 0.3, 1), 4: (0.5, 0.6, 1), 7: (0.9, 0.2, 2), 14: (0.7, 0.9, 0.3)}
    game = imported(preset(**SHOOTER, right_joystick=group("joystick_move")), touch_layout=touch_layout(places))
    at = {kind: (x * WIDTH, y * HEIGHT) for kind, (x, y, _) in places.items()}
    assert math.dist(game.at("Jump"), at[7]) < 1 and math.dist(game.at("Fire"), at[14]) < 1
    assert game.tapped((at[7][0] - 80, at[7][1]), at[14]) == "+SPACE -SPACE +BTN_LEFT -BTN_LEFT"
    assert keys(game.dragged(at[2], (-70, 0))) == "+A -A"
    assert "axis ABS_RY 32767" in game.dragged(at[4], (0, 200))
    assert game.tapped(game.at("More"), game.cell("Reload")) == "+R -R"


@pytest.mark.parametrize("layout, verb", [("1001", "move"), ("10011802", "pointer"), ("10011803", "touch")])
def test_steam_links_mouse_needs_no_bindings(imported, layout, verb):
    game = imported(preset(), touch_layout=layout)
    assert any(line.startswith(verb) for line in game.dragged(LOOK, (80, 0)))


@pytest.mark.parametrize("layout", ["0aff01", "0a0", "zz", "0f"])
def test_a_damaged_touch_layout_is_named_and_passed_over(imported, layout):
    game = imported(preset(**SHOOTER), touch_layout=layout)
    assert "touch_layout is damaged" in game.notes and game.text == imported(preset(**SHOOTER)).text


def test_what_is_left_out_is_named_once(imported):
    api = [*group("joystick_move"), ("gameactions", [("Default", "Steer")])]
    game = imported(preset(joystick=api, gyro=group("absolute_mouse"), button_diamond=group(
        "four_buttons", settings={"deadzone": 5}, button_a="game_action Default wave, Wave", button_b="PRINT_SCREEN",
        button_x=[press("controller_action SCREENSHOT"), press("controller_action SCREENSHOT", kind="release")],
        button_y="Y, Kept")))
    for name in ("Steer", "Default wave", "gyro", "PRINT_SCREEN", "SCREENSHOT", "deadzone"):
        assert game.notes.count(name) == 1
    assert game.notes.count("Steam's API") == 2 and "Wave" not in game.text and "pad_left" not in game.text


@pytest.mark.parametrize("activators", [
    [press("LEFT_CONTROL", "RIGHT_ALT", "F2")],
    [press("LEFT_CONTROL"), press("LEFT_ALT", delay_start=10), press("F2", delay_start=500)],
    [press("F2"), press("LEFT_CONTROL", "LEFT_ALT", delay_start=20)],
    [press("X"), press("LEFT_CONTROL", "LEFT_ALT", "F2", delay_start=500)],
    [press("X"), press("LEFT_CONTROL", "LEFT_ALT", "F2", kind="Long_Press")]])
def test_no_control_switches_the_console(imported, activators):
    game = imported(preset(button_diamond=group("four_buttons", button_a=activators, button_b="B")))
    assert "text console" in game.notes and "f2" not in game.text.lower()


def test_nor_do_two_controls_between_them(imported):
    game = imported(preset(button_diamond=group("four_buttons", button_a=[press("LEFT_ALT, Alt", toggle=1)],
                                                button_b=[press("LEFT_CONTROL, Save", "F2")])))
    game.tapped(game.at("Alt"))
    assert game.tapped(game.at("Save")).startswith("-LEFTALT +LEFTCTRL +F2 -F2")


@pytest.mark.parametrize("text", ['a"\n[button x]\ntext = rm', "; # \\", "<b>%s%n</b>", "日本語 #1", "\x1b[2J\u202e"])
def test_text_stays_text(imported, text):
    def layout(words):
        return imported(preset(dpad=menu("touch_menu", words, f"1, {words}"), joystick=WASD,
                               button_diamond=group("four_buttons", button_a=f"A, {words}")),
                        preset(words, button_diamond=group("four_buttons", button_a=f"game_action {words}",
                                                           button_b="B")), title=words)

    game, plain = layout(text), layout("Plain")
    assert [sorted(options) for options in game.controls.values()] == \
        [sorted(options) for options in plain.controls.values()]
    assert not re.search("[\x00-\x09\x0b-\x1f]", game.text + game.notes) and game.notes.count("\n") == 1


def test_names_are_looked_up_in_english(imported):
    words = [("french", [("leap", "Saut")]), ("english", [("Title", "Named"), ("leap", "Leap")])]
    game = imported(preset(button_diamond=group("four_buttons", button_a="A, #Leap", button_b="B, #Steams_Own",
                                                button_x="X, #1 gun")), title="#title", localization=words)
    assert "name = Named\n" in game.text and game.find("Leap") and game.find("B") and "#1 gun" in game.text


CLEAN = configuration(preset(**SHOOTER))
SPELLINGS = {
    "byte order mark": "\ufeff" + CLEAN, "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": "// a\r" + CLEAN.replace("\n", "\r"),
    "one line": re.sub(r"[\t\n]", "", CLEAN), "NUL at the end": CLEAN + "\0",
    "comments": '// "elements" {\n' + CLEAN.replace("{\n", "{ // }\n"),
    "no quotes": re.sub(r'"(\w+)"', r"\1", CLEAN), "conditions": CLEAN.replace('"3"', '"3" [$LINUX]'),
    "capitals": re.sub(r'(?m)^\t*"\w+"', lambda key: key[0].upper(), CLEAN),
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_a_file_as_it_is_really_saved_gives_the_same_map(tmp_path, name):
    assert Imported(tmp_path, SPELLINGS[name]).text == Imported(tmp_path, CLEAN).text


def test_a_label_that_is_not_utf8_loses_only_its_odd_bytes(tmp_path):
    assert Imported(tmp_path, CLEAN.replace("Shout", "Épée").encode("latin-1")).find("?p?e")


def test_version_2(tmp_path):
    game = Imported(tmp_path, '''controller_mappings { version 2
        group { id 0 mode four_buttons bindings { button_A "key_press LEFT_SHIFT, Both" button_A "key_press F1" } }
        group_source_bindings { 0 "button_diamond active" }
        switch_bindings { bindings { button_escape "key_press ESCAPE, Leave" } } }''')
    assert game.tapped(game.at("Both"), game.at("Leave")) == "+LEFTSHIFT +F1 -F1 -LEFTSHIFT +ESC -ESC"


def test_a_file_that_is_cut_short_anywhere_says_so(refusal):
    for length in range(1, len(CLEAN) - 1, 97):
        assert "cut short" in refusal(CLEAN[:length])


def test_a_file_of_neither_format_is_told_of_both(refusal):
    assert "not a Steam Input configuration, and not a Winlator layout" in refusal("Hello", "notes.txt")


def nested(levels):
    return CLEAN.replace('"version"', "a { " * (levels - 1) + "} " * (levels - 1) + '"version"')


def test_the_limits_themselves_are_allowed(tmp_path):
    assert Imported(tmp_path, nested(64).ljust(4 << 20)).find("Jump")


@pytest.mark.parametrize("text, cause", [
    (nested(65), "nested past the limit of 64"),
    ("controller_mappings {" + "a{" * 10 ** 6, "nested past the limit of 64"),
    (CLEAN.ljust((4 << 20) + 1), "4 MiB"), (CLEAN + "}", "a } too many"), (CLEAN.encode("utf-16"), "save it as UTF-8"),
    ("", "not a Steam Input configuration"), ('"AppState" { "appid" "1" }', "not a Steam Input configuration"),
    ('controller_mappings {\n"title" }', 'line 2: "title" has no value'),
    (configuration(preset()), "binds no key"),
    (configuration(preset(switch=group("switches", left_bumper="game_action Ship warp"))), '"Ship warp"'),
    (configuration(preset(switch=group("switches", **{f"b{n}": "A" for n in range(257)}))), "256 inputs"),
    (configuration(preset(switch=group("switches", a=[press("A")] * 129))), "128 activators"),
    (configuration(preset(switch=group("switches", settings={n: 1 for n in range(257)}))), "256 settings"),
], ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "")
def test_a_bad_file_gets_an_error_that_names_the_cause(refusal, text, cause):
    assert cause in refusal(text)


def test_the_sensitivity_speeds_up_the_look_and_not_the_cursor(imported):
    game = imported(preset(**SHOOTER))

    def distance(sensitivity):
        game.command(f"sensitivity {sensitivity}")
        return total(game.dragged(LOOK, (200, 0)), "move")[0]

    assert distance(1) == pytest.approx(distance(2) / 2, abs=2)
    game.tap(game.at("Cursor"))
    assert distance(1) == pytest.approx(distance(2), abs=2)
