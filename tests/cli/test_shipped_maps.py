"""Whole tasks, played on the shipped maps. Controls are found by name, so the layouts are free to change."""

import math

import pytest

from harness.programs import MAPS
from harness.replay import PIXELS_PER_MM, WIDTH, keys, pixels, place_of, sections, total
from harness.shipped import Game, pointer_at_each_key

NAMES = ["fps", "third-person", "platformer", "twin-stick", "driving", "strategy", "point-and-click", "minecraft",
         "gamepad", "trackpad", "doom", "arpg"]
COMPANIONS = ["hotkeys", "mmo", "emulator", "desktop-gestures"]
FOR_PLAY = [name for name in NAMES if name != "trackpad"]
LEFT_THUMB, RIGHT_THUMB, MIDDLE = (200, 560), (900, 400), (640, 400)
# On the built-in keyboard.
LETTERS = {"h": (617, 580), "i": (777, 492)}
ENTER, DONE = (1200, 580), (90, 756)
CLICK = "+BTN_LEFT -BTN_LEFT"


@pytest.fixture
def play(folder):
    return lambda name: Game(name, folder)


def test_these_are_all_the_shipped_maps():
    assert sorted(path.stem for path in MAPS.iterdir()) == sorted(NAMES + COMPANIONS)


@pytest.mark.parametrize("name", NAMES + COMPANIONS)
def test_the_top_corners_are_left_for_the_pause(name):
    for control, options in sections(MAPS / f"{name}.ini").items():
        if "at" in options:
            (x, y), size = place_of(options), pixels(options["size"])
            assert max(min(x, WIDTH - x) - size[0] / 2, y - size[-1] / 2) >= 10 * PIXELS_PER_MM, control


@pytest.mark.parametrize("name", FOR_PLAY)
def test_every_stick_that_sends_keys_bears_a_tremor(play, name):
    sticks = [options for options in play(name).controls.values()
              if options.name.startswith("stick") and ("keys" in options or "outer_key" in options)]
    assert sticks
    for stick in sticks:
        radius = min(pixels(stick["size"])) / 2 if "size" in stick else pixels(stick.get("radius", "12mm"))[0]
        assert stick.getfloat("hysteresis", 0) * radius >= 0.9 * PIXELS_PER_MM, stick.name


@pytest.mark.parametrize("name", ["fps", "third-person", "driving", "minecraft", "doom"])
def test_looking_is_spread_between_the_panels_reports_and_loses_nothing(play, name):
    game = play(name)
    lines = game.swipe(RIGHT_THUMB, (-200, 0))
    assert total(lines, "move") == (-200, 0)
    assert len(lines) > 20


@pytest.mark.parametrize("name", ["fps", "driving"])
def test_sprint_aim_and_fire_at_once(play, name):
    game = play(name)
    game.down("a", LEFT_THUMB)
    game.slide(a=(0, -70))
    assert game.keys() == "+W"
    game.slide(a=(0, -70))
    assert game.keys() == "+LEFTSHIFT"
    assert game.press("aim") == "+BTN_RIGHT"
    game.down("b", game.at("fire"))
    game.slide(b=(-150, -40))
    lines = game.output()
    assert (keys(lines), total(lines, "move")) == ("+BTN_LEFT", (-90, -24))
    game.up("b")
    assert game.press("aim") == "-BTN_LEFT -BTN_RIGHT"
    game.up("a")
    assert game.keys() == "-W -LEFTSHIFT"


def test_change_weapon_on_the_run(play):
    game = play("fps")
    game.down("a", LEFT_THUMB)
    game.slide(a=(70, 0))
    assert game.swipe(game.at("weapon"), (0, 100)) == ["down KEY_D", "down KEY_4", "up KEY_4"]


def test_a_crouch_outlasts_a_change_of_weapon(play):
    game = play("fps")
    assert game.press("crouch") == "+LEFTCTRL"
    assert keys(game.swipe(game.at("weapon"), (0, -100))) == "-LEFTCTRL +1 -1 +LEFTCTRL"
    assert keys(game.swipe(game.at("weapon"), (0, 100))) == "+4 -4"
    assert game.press("crouch") == "-LEFTCTRL"


@pytest.mark.parametrize("name, latch, key, returns", [
    ("fps", "crouch", "LEFTCTRL", True), ("minecraft", "sneak", "LEFTSHIFT", True), ("fps", "aim", "BTN_RIGHT", False)])
def test_a_crouch_comes_back_after_a_menu_and_the_sights_do_not(play, name, latch, key, returns):
    game = play(name)
    assert game.press(latch) == f"+{key}"
    assert f"-{key}" in game.press("menu").split()
    assert game.press("close") == "+ESC -ESC" + f" +{key}" * returns


def test_place_a_block_and_look_on_without_placing_more(play):
    game = play("minecraft")
    game.down("a", RIGHT_THUMB)
    game.wait(50)
    game.up("a")
    game.wait(100)
    lines = game.swipe(RIGHT_THUMB, (-100, 0))
    assert (keys(lines), total(lines, "move")) == ("+BTN_RIGHT -BTN_RIGHT", (-100, 0))


@pytest.mark.parametrize("name, first, second", [
    ("platformer", "jump", "attack"), ("platformer", "jump", "dash"), ("gamepad", "a", "x"), ("gamepad", "b", "y")])
def test_a_thumb_holds_two_buttons_on_their_seam_and_one_on_its_face(play, name, first, second):
    game = play(name)
    start, end = game.at(first), game.at(second)
    length = math.dist(start, end)
    radius, other_radius = (pixels(game.controls[button]["size"])[0] / 2 for button in (first, second))

    def held_at(distance):
        game.tap(tuple(a + (b - a) * distance / length for a, b in zip(start, end)))
        return game.keys().count("+")

    assert [held_at(radius - 1), held_at((radius + length - other_radius) / 2)] == [1, 2]


def test_a_flick_on_the_wheel_scrolls_on(play):
    game = play("trackpad")
    game.down("a", game.at("wheel"))
    game.slide(a=(0, 160))
    assert total(game.output(), "wheel") == (0, 4)
    game.slide(a=(0, -160))
    game.up("a")
    game.wait(1000)
    assert total(game.output(), "wheel")[1] < -8


def test_drop_one_item_and_sprint_on(play):
    game = play("minecraft")
    game.down("a", LEFT_THUMB)
    game.slide(a=(0, -140))
    assert game.keys() == "+W +LEFTCTRL"
    assert game.press("drop") == "-LEFTCTRL +Q -Q +LEFTCTRL"


def test_enter_a_car_drive_and_get_out(play):
    game = play("driving")
    game.down("a", LEFT_THUMB)
    game.slide(a=(0, -70))
    assert game.keys() == "+W"
    assert sorted(game.press("get-in").split()) == ["+F", "-F", "-W"]
    game.down("b", game.at("gas"))
    game.slide(a=(-100, 70))
    assert game.keys() == "+W +A"
    game.slide(steps=1, b=tuple(to - start for to, start in zip(game.at("brake"), game.at("gas"))))
    assert game.keys() == "-W +S"
    game.slide(a=(100, 0))
    game.up("b")
    assert game.keys() == "-A -S"
    assert game.press("get-out") == "+F -F"
    game.slide(a=(0, -70))
    assert game.keys() == "+W"
    assert game.press("jump") == "+SPACE -SPACE"


def test_a_driver_comes_back_from_the_menu_to_the_wheel(play):
    game = play("driving")
    assert game.press("resync") == ""
    assert [game.press(name) for name in ("menu", "close", "gas")] == ["+ESC -ESC", "+ESC -ESC", "+W -W"]
    assert [game.press(name) for name in ("resync", "jump")] == ["", "+SPACE -SPACE"]


def test_box_select_pan_and_pinch_with_no_stray_click(play):
    game = play("strategy")
    assert pointer_at_each_key(game.swipe((400, 200), (300, 250))) == [
        ("down BTN_LEFT", (400, 200)), ("up BTN_LEFT", (700, 450))]

    game.down("a", (500, 400))
    game.wait(40)
    game.down("b", (700, 400))
    game.slide(a=(0, 160), b=(0, 160))
    game.up("a")
    game.slide(b=(0, 30))
    game.up("b")
    game.wait(500)
    lines = game.output()
    assert (keys(lines), total(lines, "wheel")) == ("+BTN_MIDDLE -BTN_MIDDLE", (0, 0))

    game.down("a", (560, 400))
    game.wait(40)
    game.down("b", (720, 400))
    game.slide(steps=30, a=(-130, 0), b=(130, 0))
    game.up("b")
    game.wait(500)
    game.up("a")
    lines = game.output()
    assert keys(lines) == "" and total(lines, "wheel")[1] >= 4


def test_select_a_unit_and_queue_its_orders(play):
    game = play("strategy")
    game.tap((400, 300))
    assert pointer_at_each_key(game.output()) == [("down BTN_LEFT", (400, 300)), ("up BTN_LEFT", (400, 300))]
    game.down("a", (800, 500))
    game.wait(500)
    game.up("a")
    assert pointer_at_each_key(game.output()) == [("down BTN_RIGHT", (800, 500)), ("up BTN_RIGHT", (800, 500))]
    game.down("a", game.at("order"))
    assert game.press("shift") == "+LEFTSHIFT"
    game.tap((600, 200))
    assert pointer_at_each_key(game.output()) == [("down BTN_RIGHT", (600, 200)), ("up BTN_RIGHT", (600, 200))]
    assert game.press("shift") == "-LEFTSHIFT"
    game.up("a")
    game.tap(MIDDLE)
    assert game.keys() == CLICK


def test_look_for_a_hotspot_without_clicking_and_then_click_it(play):
    game = play("point-and-click")
    assert keys(game.swipe((400, 200), (300, 250))) == ""
    game.tap((710, 440))
    assert pointer_at_each_key(game.output()) == [("down BTN_LEFT", (710, 440)), ("up BTN_LEFT", (710, 440))]


@pytest.mark.parametrize("name", ["fps", "third-person", "driving", "minecraft"])
def test_open_a_menu_click_an_item_and_type_a_line(play, name):
    game = play(name)
    assert game.press("menu") == "+ESC -ESC"
    lines = game.swipe(MIDDLE, (100, -50))
    assert (keys(lines), total(lines, "move")) == ("", (120, -60))
    game.tap(MIDDLE)
    assert game.keys() == CLICK
    assert game.press("keyboard") == ""
    for place in (LETTERS["h"], LETTERS["i"], ENTER):
        game.tap(place)
    assert game.keys() == "+H -H +I -I +ENTER -ENTER"
    assert game.press("close") == "+ESC -ESC"
    assert game.press("jump") == "+SPACE -SPACE"


@pytest.mark.parametrize("name", ["fps", "minecraft"])
def test_send_a_chat_line_and_play_on(play, name):
    game = play(name)
    assert game.press("chat") == "+T -T"
    game.tap(LETTERS["i"])
    assert game.press("send") == "+I -I +ENTER -ENTER"
    assert game.press("jump") == "+SPACE -SPACE"


@pytest.mark.parametrize("name", NAMES)
def test_only_the_maps_for_games_that_hide_the_cursor_in_play_follow_it(play, name):
    game = play(name)

    def thumb():
        return game.swipe(LEFT_THUMB, (0, -70))[-3:]

    in_play = thumb()
    game.command("cursor shown")
    game.wait(80)
    assert (thumb() != in_play) == (name in ("fps", "third-person", "driving", "minecraft"))
    game.command("cursor hidden")
    game.wait(80)
    assert thumb() == in_play


def test_a_slow_tap_on_chat_still_brings_the_keyboard_when_the_game_shows_its_cursor(play):
    game = play("minecraft")
    game.down("a", game.at("chat"))
    game.command("cursor shown")
    game.wait(200)
    game.up("a")
    game.tap(LETTERS["i"])
    assert game.press("send") == "+T -T +I -I +ENTER -ENTER"
    game.command("cursor hidden")
    game.wait(80)
    assert game.press("jump") == "+SPACE -SPACE"


def test_dig_place_and_move_a_stack(play):
    game = play("minecraft")
    game.down("a", RIGHT_THUMB)
    game.wait(500)
    game.up("a")
    assert game.keys() == CLICK
    game.tap(game.at("hotbar", dx=72))
    game.tap(RIGHT_THUMB)
    assert game.keys() == "+6 -6 +BTN_RIGHT -BTN_RIGHT"
    assert game.press("inventory") + " " + game.press("quick-move") == "+E -E +LEFTSHIFT"
    game.tap(MIDDLE)
    assert game.keys() == CLICK
    assert sorted(game.press("close").split()) == ["+ESC", "-ESC", "-LEFTSHIFT"]


def test_run_and_roll_the_thumb_from_attack_to_jump(play):
    game = play("platformer")
    game.down("a", LEFT_THUMB)
    game.slide(a=(300, 0))
    game.down("b", game.at("attack"))
    game.slide(b=tuple(to - start for to, start in zip(game.at("jump"), game.at("attack"))))
    assert game.keys() == "+RIGHT +X +Z -X"
    game.slide(a=(-120, 0))
    assert game.keys() == "-RIGHT +LEFT"


def test_the_aiming_stick_fires_only_at_its_rim(play):
    game = play("twin-stick")
    game.down("a", RIGHT_THUMB)
    game.slide(a=(60, 0))
    assert {line.split()[1] for line in game.output()} == {"ABS_RX"}
    game.slide(a=(60, 0))
    assert {"axis ABS_RX 32767", "axis ABS_RZ 255"} <= set(game.output())


def test_start_a_game_of_doom_from_its_menu(play):
    game = play("doom")
    assert game.press("menu") == "+ESC -ESC"
    game.tap(game.at("menu-arrows", dy=100))
    assert game.swipe(MIDDLE, (0, 100)) == ["down KEY_DOWN", "up KEY_DOWN"]
    assert [game.press(name) for name in ("menu-choose", "menu-back", "fire", "use")] == [
        "+ENTER -ENTER", "", "+LEFTCTRL -LEFTCTRL", "+SPACE -SPACE"]


@pytest.mark.parametrize("name", FOR_PLAY)
def test_reach_the_cursor_and_the_keyboard_and_come_back(play, name):
    game = play(name)

    def in_play():
        return game.swipe(LEFT_THUMB, (0, -70))[-3:]

    before = in_play()
    game.tap(game.at("cursor"))
    assert game.output() == []
    assert total(game.swipe(MIDDLE, (50, 0)), "move") == (60, 0)
    game.tap(MIDDLE)
    assert game.keys() == CLICK
    assert game.press("keyboard") == ""
    game.tap(LETTERS["h"])
    game.tap(DONE)
    assert game.press("back") == "+H -H"
    assert before and in_play() == before


def test_the_trackpad_reaches_the_keyboard_and_comes_back(play):
    game = play("trackpad")
    assert game.press("keyboard") == ""
    for place in (LETTERS["h"], DONE, MIDDLE):
        game.tap(place)
    assert game.keys() == "+H -H " + CLICK
