import os
import time

import pytest
from Xlib import X

from harness.picture import contrast, luminance
from harness.programs import OVERLAY, run
from harness.wait import TIMEOUT, wait_equal, wait_for
from harness.xvfb import Xvfb

GREEN = (0, 255, 0)
ON_JUMP, ON_BRAKE, BETWEEN = (320, 500), (960, 500), (640, 700)
JUMPS_RING = (320 - 158, 400)
ON_LEFT_ARC = (158, 158)


def shades_the_game(xvfb, place):
    red, green, blue = xvfb.pixel(*place)
    return 100 < green < 230 and max(red, blue) < 30


def shows_a_notice(xvfb):
    return xvfb.pixel(640, 126)[1] < 100


def hold(left, right, seconds):
    return {"left": left, "right": right, "since": time.monotonic(), "until": time.monotonic() + seconds}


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


@pytest.mark.parametrize("composited", [True, False], ids=["with a compositor", "with none"])
def test_the_players_pause_shows_a_notice_and_a_legible_mark(xvfb, daemon, compositor, overlay, composited):
    def mark_is_legible():
        row = [xvfb.pixel(x, 20) for x in range(600, 680)]
        return contrast(min(row, key=luminance), max(row, key=luminance)) > 4.5 and (255, 255, 255) in row

    if not composited:
        compositor.stop()
    daemon.change(paused=True, paused_by=["player"])
    wait_for(lambda: xvfb.pixel(*ON_JUMP) == GREEN and shows_a_notice(xvfb), "the notice, and no controls")
    wait_for(mark_is_legible, "the mark")


def test_the_way_out_is_worded_for_the_screen(xvfb, daemon, overlay):
    def mark_width():
        return sum(xvfb.pixel(x, 7) != GREEN for x in range(400, 880, 4))

    daemon.change(paused=True, paused_by=["player"])
    for_two = wait_for(lambda: xvfb.pixel(400, 7) == GREEN != xvfb.pixel(640, 7) and mark_width(), "the mark")
    daemon.change(screens=[{**daemon.status["screens"][0], "one_finger": True}])
    wait_for(lambda: mark_width() > for_two, "the longer words")


def test_a_hold_shows_in_its_corner_even_when_nothing_else_does(xvfb, daemon, overlay):
    daemon.change(paused=True, paused_by=["client"], opacity=0)
    wait_for(lambda: not window(xvfb), "the window to go")
    daemon.change(paused=False, paused_by=[], hold=hold(left=True, right=False, seconds=2 * TIMEOUT))
    wait_for(lambda: xvfb.pixel(*ON_LEFT_ARC)[1] < 100, "the arc, still empty")
    assert xvfb.pixel(1279 - ON_LEFT_ARC[0], ON_LEFT_ARC[1]) == GREEN
    daemon.change(hold={**daemon.status["hold"], "since": time.monotonic() - 10 * TIMEOUT})
    wait_for(lambda: xvfb.pixel(*ON_LEFT_ARC)[2] > 200, "the arc to fill")
    daemon.change(hold=None)
    wait_for(lambda: not window(xvfb), "the window to go")


def test_a_notice_is_shown_with_no_map_by_an_overlay_that_starts_later(xvfb, game, daemon, start_overlay):
    daemon.status.update(map=None, notice={"title": "No map", "text": "<b>\n\x1b" * 200, "since": 1})
    start_overlay()
    wait_for(lambda: shows_a_notice(xvfb), "the notice")
    daemon.change(paused=True, paused_by=["lock"])
    wait_for(lambda: not window(xvfb), "the window to go")


def test_gamescopes_game_is_measured_as_play_begins_and_not_at_each_hold(xvfb, daemon, start_overlay, cleanup):
    def widths():
        return [request.get("game_width") for request in daemon.requests if request["command"] == "cursor"]

    def resize(width):
        game.configure(width=width)
        game.get_geometry()

    # gamescope has four bytes for the name of the game's display.
    number = next(n for n in range(500 + os.getpid() % 400, 1000) if not os.path.exists(f"/tmp/.X11-unix/X{n}"))
    games = cleanup.enter_context(Xvfb(number))
    game = games.open_window()
    xvfb.set_numbers("GAMESCOPE_FOCUSED_APP", 620)
    xvfb.set_numbers("GAMESCOPE_FOCUS_DISPLAY", int.from_bytes(games.name.encode(), "little"))
    xvfb.set_numbers("GAMESCOPE_FOCUSED_WINDOW", game.id)
    start_overlay()
    for width, seconds_ago in (1280, 0), (700, 10 * TIMEOUT):
        resize(width)
        daemon.change(hold={**hold(True, True, 2 * TIMEOUT), "since": time.monotonic() - seconds_ago})
        wait_for(lambda: xvfb.pixel(*ON_LEFT_ARC)[2] > (200 if seconds_ago else 0), "the arc")
    resize(600)
    daemon.change(map={"serial": 2})
    wait_equal(widths, [1280, 600])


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
