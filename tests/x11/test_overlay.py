import pytest
from Xlib import X

from harness.programs import OVERLAY, run
from harness.wait import wait_for

GREEN = (0, 255, 0)
ON_JUMP, ON_BRAKE, BETWEEN = (320, 500), (960, 500), (640, 700)
JUMPS_RING = (320 - 158, 400)


def shades_the_game(xvfb, place):
    red, green, blue = xvfb.pixel(*place)
    return 100 < green < 230 and max(red, blue) < 30


def window(xvfb):
    return xvfb.find_window("zinput-overlay")


@pytest.fixture
def game(xvfb):
    return xvfb.open_window(0x00ff00)


@pytest.fixture
def compositor(xvfb):
    return xvfb.start_compositor()


@pytest.fixture
def overlay(xvfb, compositor, game, daemon, start_overlay):
    overlay = start_overlay()
    overlay.wait_for(lambda: shades_the_game(xvfb, ON_JUMP), "a translucent button")
    return overlay


def test_it_is_transparent_and_lets_clicks_through(xvfb, game, overlay):
    assert xvfb.pixel(*BETWEEN) == GREEN
    assert xvfb.click(*ON_JUMP) == game


def test_it_stays_above_a_game_that_opens_or_is_raised_later(xvfb, game, overlay):
    xvfb.open_window(0xffffff)
    wait_for(lambda: xvfb.pixel(*BETWEEN) == (255, 255, 255) and 100 < xvfb.pixel(*ON_JUMP)[0] < 230)
    game.configure(stack_mode=X.Above)
    wait_for(lambda: shades_the_game(xvfb, ON_JUMP))


def test_it_follows_the_view_and_the_context(xvfb, daemon, overlay):
    daemon.send(event="view", map=1, context="default", controls=[{"index": 0, "touched": True, "on": True}])
    wait_for(lambda: xvfb.pixel(*ON_JUMP)[2] > 200, "the button to light up")
    daemon.change(stack=["default", "car"])
    daemon.send(event="view", map=1, context="car", controls=[])
    wait_for(lambda: shades_the_game(xvfb, ON_BRAKE) and xvfb.pixel(*ON_JUMP) == GREEN)


def test_with_no_compositor_it_shows_outlines_and_not_a_black_screen(xvfb, game, compositor, overlay):
    compositor.stop()
    wait_for(lambda: xvfb.pixel(*BETWEEN) == xvfb.pixel(*ON_JUMP) == GREEN and xvfb.pixel(*JUMPS_RING)[0] > 150)
    assert xvfb.click(*JUMPS_RING) == game
    xvfb.start_compositor()
    wait_for(lambda: shades_the_game(xvfb, ON_JUMP))


@pytest.mark.parametrize("change", [
    {"map": None},
    {"paused": True, "paused_by": ["lock"]},
    {"paused": True, "paused_by": ["player", "lock"]},
    {"opacity": 0},
], ids=str)
def test_it_has_no_window_with_nothing_to_show(xvfb, daemon, overlay, change):
    before = dict(daemon.status)
    daemon.change(**change)
    wait_for(lambda: not window(xvfb), "the window to go")
    daemon.change(**before)
    wait_for(lambda: shades_the_game(xvfb, ON_JUMP))


def test_the_players_pause_shows_a_notice_and_then_nothing(xvfb, daemon, overlay):
    daemon.change(paused=True, paused_by=["player"])
    wait_for(lambda: xvfb.pixel(*ON_JUMP) == GREEN and xvfb.pixel(640, 126)[1] < 100, "the notice alone")
    wait_for(lambda: not window(xvfb), "the window to go")


def test_it_waits_for_the_daemon_and_survives_its_restart(xvfb, start_daemon):
    overlay = xvfb.start(OVERLAY)
    overlay.wait_log("waiting for zinputd")
    for _ in range(2):
        with start_daemon() as daemon:
            overlay.wait_for(lambda: window(xvfb) and daemon.last("display"), "its window and its report")
        overlay.wait_for(lambda: not window(xvfb), "its window to go")


def test_a_second_one_leaves_at_once(xvfb, overlay):
    assert "already running" in run(OVERLAY, env={"DISPLAY": xvfb.name + ".0"}).stderr
    assert overlay.running


def test_it_ends_cleanly_with_the_display(xvfb, overlay):
    xvfb.process.stop()
    assert overlay.wait() == 0


def test_an_unknown_output_is_reported_and_never_paused(daemon, overlay):
    wait_for(lambda: daemon.last("view"))
    assert daemon.last("display")["compositor"] == "desktop"
    assert not daemon.last("pause")


def test_a_gamescope_too_old_to_number_its_servers_is_known_by_its_focus(xvfb, daemon, start_overlay):
    """An imitation, as 3.11 does not run without a GPU."""
    xvfb.set_numbers("GAMESCOPE_FOCUSED_APP")
    start_overlay()
    assert wait_for(lambda: daemon.last("display"))["compositor"] == "gamescope"
