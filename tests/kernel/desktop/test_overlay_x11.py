"""zinput-overlay and the real daemon, on Xwayland and on an Xvfb that has gamescope's root properties."""

import os
import pwd

import pytest
from Xlib import X

from harness.programs import OVERLAY
from harness.scanout import pixel_at
from harness.sway import CONFIG, USER, Sway
from harness.wait import wait_equal, wait_for
from harness.xvfb import Xvfb, connect

GAME, STEAM = 620, 769
BUTTON_MAP = "[button jump]\nat = 40mm, 50mm\nsize = 40mm\nkey = space\nlabel = .\n"
ON_THE_BUTTON = (320, 500)


@pytest.fixture
def gamescope(cleanup):
    server = cleanup.enter_context(Xvfb())
    server.set_numbers("GAMESCOPE_XWAYLAND_SERVER_ID", 0)
    server.set_numbers("GAMESCOPE_FOCUSED_APP", GAME)
    return server


def start_overlay(server, daemon):
    overlay = server.start(OVERLAY)
    overlay.wait_for(lambda: daemon.status()["display"], "its report")
    return overlay


def test_under_gamescope_steams_menu_gets_the_screen_and_doctor_names_another_overlay(
        gamescope, screen, daemon, outputs):
    daemon.use(BUTTON_MAP)
    start_overlay(gamescope, daemon)
    screen.down(1, 40, 50)
    outputs.wait_held("KEY_SPACE")
    wait_for(lambda: gamescope.pixel(*ON_THE_BUTTON)[2] > 200, "the button to light up")

    gamescope.set_numbers("GAMESCOPE_FOCUSED_APP", STEAM)
    outputs.wait_held()
    daemon.wait_screens("free")
    wait_for(lambda: not gamescope.find_window("zinput-overlay"), "the window to go")
    screen.up(1)
    gamescope.set_numbers("GAMESCOPE_FOCUSED_APP", GAME)
    daemon.wait_screens("grabbed")
    wait_for(lambda: gamescope.find_window("zinput-overlay"), "the window to come back")
    assert gamescope.pixel(*ON_THE_BUTTON)[2] < 200

    rival = gamescope.open_window()
    rival.set_wm_class("mangoapp", "mangoapp")
    gamescope.set_numbers("GAMESCOPE_EXTERNAL_OVERLAY", 1, window=rival)
    wait_equal(lambda: daemon.status()["display"].get("overlay_held_by"), "mangoapp")
    assert "mangoapp is hidden while the controls are shown" in daemon.ctl("doctor", status=None).stdout


def test_under_gamescope_the_pointer_is_relative_and_touches_are_upright(gamescope, plug, start_daemon, outputs):
    def forwarded_place():
        outputs.clear()
        screen.down(1, 40, 20)
        outputs.wait_held("BTN_TOUCH")
        device = outputs["touchscreen"]
        place = [device.axis(axis) / device.device.absinfo(code).max for code, axis in enumerate(("ABS_X", "ABS_Y"))]
        screen.up(1)
        outputs.wait_held()
        return place

    screen = plug(mounted="right-side-up")
    daemon = start_daemon()
    daemon.wait_screens("free")
    daemon.use("[touch game]\nzone = left\n[drag cursor]\nzone = right\noutput = pointer\n")
    assert "pointer" in outputs.kinds()
    assert forwarded_place() == pytest.approx([0.8, 0.25], abs=0.01)

    start_overlay(gamescope, daemon)
    wait_equal(outputs.kinds, {"keyboard", "mouse", "touchscreen"})
    assert forwarded_place() == pytest.approx([0.25, 0.2], abs=0.01)
    screen.down(1, 120, 25)
    wait_for(lambda: len(outputs["mouse"].events) >= 4, "a push into the corner, and a move from there")
    moves = [event.value for event in outputs["mouse"].events]
    assert max(moves[:2]) < -1280 and moves[2:] == pytest.approx([960, 200], abs=1)


@pytest.fixture
def xwayland(cleanup, folder):
    """Sway, and a connection to its Xwayland, which is told to serve root too."""
    sway = cleanup.enter_context(Sway(folder, CONFIG.replace("xwayland disable", "xwayland force")))
    name = sway.folder / "display"
    sway.command(f"exec printf $DISPLAY >{name}")
    wait_for(lambda: name.exists() and name.read_text(), "Xwayland's name")
    os.seteuid(pwd.getpwnam(USER).pw_uid)
    try:
        x = connect(name.read_text())
    finally:
        os.seteuid(0)
    cleanup.callback(x.close)
    x.change_hosts(X.HostInsert, X.FamilyServerInterpreted, b"localuser\0root")
    x.sync()
    return sway, x


def test_on_xwayland_it_is_over_the_game_and_leaves_it_the_keyboard(xwayland, start, screen, daemon):
    """As on GNOME, which has no layer-shell."""
    def got_a_key():
        return any(x.next_event().type == X.KeyPress for _ in range(x.pending_events()))

    sway, x = xwayland
    daemon.use(BUTTON_MAP)
    sway.wait_inputs("zinput keyboard")
    game = x.screen().root.create_window(0, 0, 1280, 800, 0, X.CopyFromParent, background_pixel=0x00ff00,
                                         event_mask=X.KeyPressMask)
    game.map()
    x.sync()
    wait_equal(lambda: pixel_at(*ON_THE_BUTTON), (0, 255, 0))

    overlay = start(OVERLAY, env={"DISPLAY": x.get_display_name()})
    overlay.wait_for(lambda: 100 < pixel_at(*ON_THE_BUTTON)[1] < 230, "a translucent button")
    assert pixel_at(900, 600) == (0, 255, 0)
    screen.down(1, 40, 50)
    wait_for(lambda: pixel_at(*ON_THE_BUTTON)[2] > 200, "the button to light up")
    wait_for(got_a_key, "the key to reach the game")
