"""Aiming, steering, walking by the cursor and getting at a game's windows, each with steady and trembling fingers."""

import math

import pytest

from harness.replay import HEIGHT, PIXELS_PER_MM, WIDTH, keys, pixels, total
from harness.shipped import TREMOR, Game, TremblingGame, pointer_at_each_key

MM = PIXELS_PER_MM
LEFT_THUMB, RIGHT_THUMB, MIDDLE = (200, 600), (900, 400), (640, 400)
ENTER = (1200, 580)  # on the built-in keyboard
CLICK, RIGHT_CLICK = "+BTN_LEFT -BTN_LEFT", "+BTN_RIGHT -BTN_RIGHT"
WITH_A_TRACKPAD = ["fps", "third-person", "driving", "minecraft", "doom", "platformer", "twin-stick", "gamepad", "arpg",
                   "strategy", "point-and-click"]


@pytest.fixture(params=[Game, TremblingGame], ids=["steady", "trembling"])
def play(request, folder):
    return lambda name: request.param(name, folder)


def near(*place):
    return pytest.approx(place, abs=2 * TREMOR + 1)


def hold(game, finger, place, offset=None, ms=500):
    game.down(finger, place)
    if offset:
        game.slide(**{finger: offset})
    game.wait(ms)
    return game.output()


def rest(game, place, ms=500):
    game.down("y", place)
    game.wait(ms)
    game.up("y")
    game.wait(300)
    return game.output()


def clicks_at(lines, button="BTN_LEFT"):
    (down, start), (up, end) = pointer_at_each_key(lines)
    assert (down, up) == (f"down {button}", f"up {button}") and end == near(*start)
    return start


def bearing(place, origin):
    """In degrees, anticlockwise from the right."""
    return math.degrees(math.atan2(origin[1] - place[1], place[0] - origin[0]))


@pytest.mark.parametrize("name", ["fps", "driving"])
def test_the_sights_slow_the_look_from_a_tap_to_the_next_or_while_they_are_held(play, name):
    game = play(name)

    def turn():
        return total(game.swipe(RIGHT_THUMB, (-200, 0)), "move")[0]

    assert game.press("aim") == "+BTN_RIGHT"
    assert turn() == pytest.approx(-120, abs=1)
    assert game.press("aim") == "-BTN_RIGHT"
    assert turn() == pytest.approx(-200, abs=1)
    lines = hold(game, "a", game.at("aim"), (-200, 0))
    assert (keys(lines), total(lines, "move")) == ("+BTN_RIGHT", near(-120, 0))
    game.up("a")
    assert game.keys() == "-BTN_RIGHT"


@pytest.mark.parametrize("name, button, key", [("fps", "crouch", "LEFTCTRL"), ("minecraft", "sneak", "LEFTSHIFT")])
def test_a_long_crouch_ends_with_the_lift(play, name, button, key):
    game = play(name)
    assert keys(rest(game, game.at(button))) == f"+{key} -{key}"


def test_a_tap_on_the_wheel_takes_the_last_weapon_and_a_slide_does_not(play):
    game = play("fps")
    assert game.press("weapon") == "+Q -Q"
    assert keys(game.swipe(game.at("weapon"), (0, -100))) == "+1 -1"


@pytest.mark.parametrize("name", WITH_A_TRACKPAD)
def test_the_looks_sensitivity_leaves_the_cursor_in_menus_alone(folder, name):
    game = Game(name, folder)
    game.command("sensitivity 3")
    game.press("cursor")
    assert total(game.swipe(MIDDLE, (100, 0)), "move") == (120, 0)


@pytest.mark.parametrize("name", ["fps", "minecraft"])
def test_after_the_keyboards_enter_the_thumb_is_back_on_the_stick(play, name):
    game = play(name)
    assert game.press("chat") == "+T -T"
    game.tap(ENTER)
    assert keys(hold(game, "a", LEFT_THUMB, (0, -70))) == "+ENTER -ENTER +W"


@pytest.mark.parametrize("name, way_in, stick, sent", [
    ("gamepad", None, "left", "axis ABS_Y -3"), ("gamepad", None, "right", "axis ABS_RY -3"),
    ("gamepad", None, "d-pad", "axis ABS_HAT0Y -1"), ("doom", "menu", "menu-arrows", "down KEY_UP"),
    *((name, "cursor", "arrows", "down KEY_UP") for name in WITH_A_TRACKPAD)])
def test_a_fixed_stick_takes_a_thumb_that_lands_3_mm_outside(play, name, way_in, stick, sent):
    game = play(name)
    if way_in:
        game.press(way_in)
    radius = pixels(game.controls[stick]["size"])[0] / 2
    assert any(line.startswith(sent) for line in hold(game, "a", game.at(stick, dy=-radius - 3 * MM), ms=100))


@pytest.mark.parametrize("degrees, mm, expected", [
    (0, 3.5, {"ABS_HAT0X 1"}), (25, 9, {"ABS_HAT0X 1"}), (45, 9, {"ABS_HAT0X 1", "ABS_HAT0Y -1"}),
    (65, 9, {"ABS_HAT0Y -1"}), (0, 0, set())])
def test_the_d_pad_acts_near_its_middle_and_favours_the_straight_ways(play, degrees, mm, expected):
    game = play("gamepad")
    angle = math.radians(degrees)
    lines = hold(game, "a", game.at("d-pad", mm * MM * math.cos(angle), -mm * MM * math.sin(angle)))
    assert sorted(lines) == sorted(f"axis {each}" for each in expected)


def test_a_run_that_sags_does_not_duck(play):
    game = play("platformer")
    assert keys(hold(game, "a", LEFT_THUMB, (70, 33))) == "+RIGHT"


def test_steering_is_analog_and_holds_a_key_only_at_full_lock(play):
    game = play("driving")
    game.press("resync")

    def steer(mm, down=0):
        game.slide(a=(mm * MM, down * MM))
        game.wait(300)
        lines = game.output()
        axes = [line.split() for line in lines if line.startswith("axis")]
        assert {axis for _, axis, _ in axes} == {"ABS_X"}
        return int(axes[-1][2]) / 32767, keys(lines)

    game.down("a", LEFT_THUMB)
    assert steer(3, down=3) == (pytest.approx(0.24, abs=0.05), "")
    assert steer(4) == (pytest.approx(0.65, abs=0.05), "")
    assert steer(4.5) == (1, "+D")
    assert steer(-11.5) == (0, "-D")
    assert steer(-11.5) == (pytest.approx(-1, abs=0.001), "+A")
    game.up("a")
    assert sorted(game.output()) == ["axis ABS_X 0", "up KEY_A"]


def hero(game):
    return tuple(pixels(game.controls["move"]["aim"]))


def test_walk_cast_a_skill_behind_and_walk_on(play):
    game = play("arpg")
    (key, place), = pointer_at_each_key(hold(game, "a", game.at("move"), (100, 0)))
    assert (key, bearing(place, hero(game))) == ("down BTN_LEFT", pytest.approx(0, abs=5))
    assert game.press("life") == "+Q -Q"

    events = pointer_at_each_key(game.swipe(game.at("skill-1"), (-70, -70)))
    assert [key for key, _ in events] == ["up BTN_LEFT", "down KEY_1", "up KEY_1", "down BTN_LEFT"]
    assert [bearing(place, hero(game)) for _, place in events[1:]] == pytest.approx([135, 135, 0], abs=5)
    game.up("a")
    assert game.keys() == "-BTN_LEFT"


def test_a_thumb_that_only_rests_on_the_stick_walks_nowhere(play):
    game = play("arpg")
    assert rest(game, game.at("move")) == []


def test_while_attack_is_held_the_hero_stands_and_the_stick_aims(play):
    game = play("arpg")
    assert keys(hold(game, "a", game.at("move"), (100, 0))) == "+BTN_LEFT"
    assert keys(hold(game, "b", game.at("attack"))) == "+LEFTSHIFT"
    game.slide(a=(-100, -100))
    game.up("b")
    (key, place), = pointer_at_each_key(game.output())
    assert (key, bearing(place, hero(game))) == ("up KEY_LEFTSHIFT", pytest.approx(90, abs=5))


def test_a_slide_back_cancels_a_skill(play):
    game = play("arpg")
    hold(game, "a", game.at("skill"), (-80, 0))
    game.slide(a=(80, 0))
    game.up("a")
    assert game.keys() == ""


def test_show_the_loot_pick_it_up_and_open_the_map_without_leaving_the_game(play):
    game = play("arpg")
    assert game.press("loot") == "+LEFTALT"
    game.tap((300, 250))
    assert clicks_at(game.output()) == near(300, 250)
    assert game.press("map") == "-LEFTALT +TAB -TAB +LEFTALT"
    assert game.press("loot") == "-LEFTALT"


def test_read_move_and_use_an_item_that_lies_under_the_skills(play):
    game = play("arpg")
    item = game.at("skill")
    assert game.press("inventory") == "+I -I"
    game.press("hover")
    lines = game.swipe((item[0] - 50, item[1] + 10 * MM), (50, 0))
    assert keys(lines) == "" and tuple(map(float, lines[-1].split()[1:])) == near(*item)
    game.press("hover")
    assert pointer_at_each_key(game.swipe(item, (0, -200))) == [
        ("down BTN_LEFT", item), ("up BTN_LEFT", (item[0], item[1] - 200))]
    assert clicks_at(rest(game, item), "BTN_RIGHT") == near(*item)
    assert [game.press("close"), game.press("skill")] == ["+ESC -ESC", RIGHT_CLICK]


@pytest.mark.parametrize("target", [(640, 1.5 * MM), (700, 300), (WIDTH / 2, HEIGHT - 1.5 * MM)])
def test_hover_finds_a_3_mm_icon_beside_the_finger_and_clicks_it_at_the_lift(play, target):
    game = play("strategy")
    game.press("hover")
    lines = hold(game, "a", MIDDLE)
    for _ in range(8):  # as an eye on the cursor would steer
        cursor = [float(number) for number in lines[-1].split()[1:]]
        game.slide(a=[(to - at) / 2 for to, at in zip(target, cursor)])
        lines += game.output()
    game.wait(1000)
    assert keys(lines + game.output()) == ""
    game.up("a")
    assert game.keys() == CLICK
    assert clicks_at([line for _, line in game.timed()]) == pytest.approx(target, abs=1.5 * MM)


def test_a_hover_that_ends_before_the_lift_clicks_nothing(play):
    game = play("strategy")
    hold(game, "a", game.at("hover"))
    lines = hold(game, "b", MIDDLE, (50, 0))
    assert tuple(map(float, lines[-1].split()[1:])) == near(MIDDLE[0] + 50, MIDDLE[1] - 10 * MM)
    game.up("a")
    game.wait(600)
    game.up("b")
    assert game.keys() == ""


def test_pan_takes_hold_under_the_finger_and_then_moves_the_mouse_against_it(play):
    game = play("strategy")
    game.command("sensitivity 3")
    game.tap((640, 10))
    assert game.press("pan") == CLICK
    lines = game.swipe(MIDDLE, (200, -100))
    assert pointer_at_each_key(lines) == [("down BTN_RIGHT", MIDDLE), ("up BTN_RIGHT", MIDDLE)]
    assert total(lines, "move") == (-200, 100)
    assert total(lines[:lines.index("down BTN_RIGHT")], "move") == (0, 0)
    game.press("pan")
    game.tap(MIDDLE)
    assert game.keys() == CLICK


@pytest.mark.parametrize("name, way_in", [("strategy", "hide"), ("arpg", "inventory")])
def test_a_finger_that_rests_to_aim_still_drags_with_the_left_button(play, name, way_in):
    game = play(name)
    game.press(way_in)
    game.down("y", MIDDLE)
    game.wait(700)
    game.slide(y=(200, 0))
    game.up("y")
    game.wait(300)
    assert pointer_at_each_key(game.output()) == [("down BTN_LEFT", near(*MIDDLE)), ("up BTN_LEFT", near(840, 400))]


def test_the_action_rpgs_menu_button_never_takes_the_controls_away(play):
    game = play("arpg")
    assert [game.press("menu"), game.press("skill")] == ["+ESC -ESC", RIGHT_CLICK]


def test_order_drags_a_map_that_follows_the_right_button(play):
    game = play("strategy")
    game.press("order")
    assert pointer_at_each_key(game.swipe(MIDDLE, (200, 0))) == [
        ("down BTN_RIGHT", MIDDLE), ("up BTN_RIGHT", (840, 400))]


@pytest.mark.parametrize("name, button", [
    ("strategy", "ctrl"), ("point-and-click", "skip"), ("arpg", "life"), ("trackpad", "enter"), ("mmo", "target"),
    ("emulator", "pause")])
def test_one_tap_hides_the_buttons_and_one_brings_them_back(play, name, button):
    game = play(name)
    sent = game.press(button)
    assert game.press("hide") == ""
    game.tap(game.at(button))
    lines = game.output()
    assert keys(lines) == CLICK or not keys(lines) and lines[0].startswith("touch down")
    assert [game.press("show"), game.press(button)] == ["", sent]
    assert sent not in ("", CLICK)
