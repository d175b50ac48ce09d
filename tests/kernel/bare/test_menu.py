"""The daemon's side of the quick menu: the swipe, who gets the touches, and every way in which it closes."""

from random import Random

import pytest

from harness.front import Teller
from harness.outputs import Reader
from harness.wait import wait_equal

PLAY = """
[map]
min_hold = 0
[stick move]
zone = left
keys = wasd
[drag look]
zone = right
[button top]
at = 95mm, 5mm
size = 8mm
key = t
[button menu]
at = 150mm, 50mm
size = 10mm
command = menu
[button pad]
at = 150mm, 70mm
size = 10mm
key = pad_a
"""


@pytest.fixture
def overlay(daemon, cleanup):
    return cleanup.enter_context(Teller(daemon.socket))


def slide(screen, start, end, finger="swipe", seed=0):
    """With a tremor. The finger stays down."""
    random = Random(seed)
    screen.down(finger, *start)
    for step in range(1, 5):
        screen.move(finger, *(a + (b - a) * step / 4 + random.uniform(-0.4, 0.4) for a, b in zip(start, end)))


def swipe(screen, start=(80, 2), end=(83, 22)):
    slide(screen, start, end)
    screen.up("swipe")


def is_open(daemon):
    return daemon.status()["menu"]


def test_with_no_map_the_game_sees_the_swipe_and_the_menu_opens_at_the_lift(screen, daemon, overlay, outputs, cleanup):
    game = cleanup.enter_context(Reader(screen.path))
    spy = cleanup.enter_context(Teller(daemon.socket))
    spy.request("record")
    swipe(screen)
    assert not is_open(daemon), "no game is in front"

    overlay.front("doom")
    slide(screen, (80, 2), (83, 22))
    assert (is_open(daemon), daemon.screens()) == (False, ["free"])
    screen.up("swipe")
    assert (is_open(daemon), daemon.screens(), outputs.kinds()) == (True, ["grabbed"], set())
    screen.tap(40, 75)
    down, up = overlay.heard("menu")
    assert (down["phase"], up["phase"]) == ("down", "up")
    assert (down["x"], down["y"]) == pytest.approx((0.25, 0.75), abs=0.001)
    spy.ask("context")
    assert spy.events == []
    assert [event.value for event in game.events if event.name == "BTN_TOUCH"] == [1, 0] * 2

    overlay.request("menu close")
    assert (daemon.screens(), daemon.status()["paused"]) == (["free"], False)


def test_over_a_map_it_opens_under_the_finger_and_lets_go_of_all(screen, daemon, overlay, outputs):
    overlay.front("doom", PLAY)
    slide(screen, (30, 70), (30, 55), "thumb")
    screen.down("palm", 155, 95)
    outputs.wait_held("KEY_W")
    devices = outputs.kinds()
    slide(screen, (85, 3), (82, 25))
    assert (daemon.status()["paused_by"], outputs.held(), outputs.kinds()) == (["menu"], set(), devices)

    outputs.clear()
    screen.move("thumb", 30, 40)
    screen.up("swipe")
    screen.tap(150, 70)
    assert [event["phase"] for event in overlay.heard("menu")] == ["down", "up"]
    overlay.request("menu close")
    screen.move("thumb", 30, 30)
    assert (daemon.status()["paused_by"], outputs.events()) == ([], [])

    screen.lift_all()
    screen.tap(150, 50)
    assert is_open(daemon), "by the button"


def test_other_strokes_leave_it_shut(screen, daemon, overlay):
    overlay.front("doom", PLAY)
    strokes = {"from a control": ((95, 4), (95, 30)), "short": ((80, 2), (80, 11)), "sideways": ((80, 2), (110, 18)),
               "off the middle": ((50, 2), (50, 30)), "below the edge": ((80, 12), (80, 50))}
    for name, stroke in strokes.items():
        swipe(screen, *stroke)
        assert not is_open(daemon), name

    overlay.front("film")
    slide(screen, (80, 2), (80, 30))
    screen.move("swipe", 80, 3)
    screen.up("swipe")
    assert not is_open(daemon), "taken back"

    overlay.front("doom", PLAY)
    daemon.request("pause")
    swipe(screen)
    assert is_open(daemon), "a paused game has its menu"


def test_the_configuration_turns_off_the_swipe_alone(screen, start_daemon, cleanup):
    daemon = start_daemon(config="menu_swipe = no\n")
    assert "start zinput-overlay" in daemon.ctl("menu", status=1).stderr
    cleanup.enter_context(Teller(daemon.socket)).front("doom", PLAY)
    swipe(screen)
    assert not is_open(daemon)
    daemon.ctl("menu")
    assert is_open(daemon)


def test_whatever_ends_it_gives_the_screen_back(screen, daemon, overlay, cleanup):
    editor = cleanup.enter_context(daemon.connect())

    def hold_corners():
        screen.down("left", 6, 6)
        screen.down("right", 154, 6)
    for end in (lambda: overlay.front("quake"), lambda: overlay.front("doom", draws_menu=False), hold_corners,
                lambda: editor.request("pause", client=True), overlay.close):
        screen.lift_all()
        editor.request("resume", client=True)
        overlay.front("doom")
        overlay.request("menu")
        assert daemon.screens() == ["grabbed"]
        end()
        daemon.wait_screens("free")
        assert not is_open(daemon)


def test_it_closes_if_it_cannot_be_touched(screen, daemon, overlay):
    overlay.front("doom")
    screen.down("palm", 150, 90)
    swipe(screen)
    assert (is_open(daemon), daemon.screens()) == (True, ["waiting"])
    wait_equal(lambda: overlay.request("menu alive") and is_open(daemon), False)


def test_it_closes_when_its_presenter_falls_silent(screen, start_daemon, cleanup):
    daemon = start_daemon(env={"ZINPUT_TIMEOUT_MS": 1500})
    overlay = cleanup.enter_context(Teller(daemon.socket))
    overlay.front("doom")
    overlay.request("menu")
    daemon.wait_log("the overlay does not answer")
    assert daemon.screens() == ["free"]


def test_with_no_map_the_keyboard_and_the_cursor_last_until_done(screen, daemon, overlay, outputs):
    overlay.front("doom")
    tools = ("keyboard", (80, 94), "KEY_SPACE", (10, 94)), ("cursor", (13, 90), "BTN_LEFT", (147, 90))
    for then, place, key, done in tools:
        overlay.request("menu")
        overlay.request("menu close", then=then)
        screen.down(1, *place)
        outputs.wait_held(key)
        screen.up(1)
        screen.tap(*done)
        daemon.wait_screens("free")
        wait_equal(outputs.kinds, set())


def test_the_keyboard_is_the_maps_own_and_a_borrowed_cursor_keeps_its_gamepad(daemon, overlay, outputs):
    overlay.front("doom", PLAY)
    pad = outputs["gamepad"]
    for then, name in ("keyboard", "own"), ("cursor", "Keyboard and cursor"):
        overlay.request("menu")
        overlay.request("menu close", then=then)
        assert (daemon.status()["map"]["name"], daemon.status()["stack"]) == (name, ["default", then])
        overlay.request("context pop")
    assert (daemon.status()["map"]["name"], pad.gone) == ("own", False)


def test_steams_menus_are_shortcuts_under_gamescope(daemon, overlay, outputs):
    overlay.front("doom", app=10)
    overlay.request("menu")
    assert overlay.ask("menu close", then="steam")["error"] == "bad-request"
    overlay.request("display", compositor="gamescope", app=10, apps=[10])
    for then, key in ("steam", "KEY_1"), ("quick-access", "KEY_2"):
        overlay.front("doom", PLAY, app=10)
        daemon.request("menu")
        outputs.clear()
        overlay.request("menu close", then=then)
        outputs.wait_keys("+KEY_LEFTCTRL", f"+{key}", f"-{key}", "-KEY_LEFTCTRL")
        assert daemon.status()["paused_by"] == []


def test_a_games_size_and_sensitivity_count_while_it_is_in_front(screen, daemon, overlay, outputs):
    text = "[drag look]\nzone = left\n[button fire]\nat = -20mm, -20mm\nsize = 20mm\nkey = f\n"

    def play(**fields):
        overlay.front("doom", text, **fields)
        outputs.refresh()
        outputs.clear()
        screen.down(1, 20, 50)
        screen.move(1, 30, 50)
        screen.up(1)
        screen.down(1, 122.5, 74)
        held = daemon.status()["keys"]
        screen.up(1)
        return outputs.motion(), held
    assert play() == ((80, 0), [])
    assert play(scale=1.3, sensitivity=2) == ((160, 0), ["KEY_F"])
    assert daemon.status()["sensitivity"] == 1
