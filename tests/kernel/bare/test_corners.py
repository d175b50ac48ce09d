"""The way out: both top corners held, or one where a screen tracks one finger."""

import signal
import time
from random import Random

import pytest

from harness.outputs import Reader
from harness.wait import wait_equal, wait_for

EVERYWHERE = "[button all]\nzone = full\nkey = a\n[drag look]\nzone = full\ncontext = other\n"
HOLD_SECONDS = 1.5


def hold_corners(screen):
    screen.down("left", 6, 6)
    screen.down("right", 154, 6)


def wait_pause(daemon, *reasons):
    wait_equal(lambda: daemon.status()["paused_by"], list(reasons))


def test_the_hold_pauses_and_resumes_whatever_the_map(screen, daemon, outputs, cleanup):
    desktop = cleanup.enter_context(Reader(screen.path))
    daemon.use(EVERYWHERE)
    landing = time.monotonic()
    hold_corners(screen)
    wait_pause(daemon, "player")
    assert time.monotonic() >= landing + HOLD_SECONDS
    assert (outputs.keys(), daemon.screens()) == (["+KEY_A", "-KEY_A"], ["free"])
    wait_equal(outputs.kinds, {"keyboard"})
    screen.lift_all()

    hold_corners(screen)
    wait_pause(daemon)
    assert daemon.screens() == ["waiting"]
    screen.lift_all()
    daemon.wait_screens("grabbed")
    assert [event.value for event in desktop.events if event.name == "BTN_TOUCH"] == [0, 1, 0]
    screen.tap(80, 50)
    outputs.wait_keys(*["+KEY_A", "-KEY_A"] * 2)


@pytest.mark.parametrize("panel", [
    {"mounted": "right-side-up"},
    {"resolution": 1},  # it claims ten times its size
    {"protocol": "A"},
], ids=["sideways", "wrong size", "protocol A"])
def test_the_hold_works_on_odd_panels(plug, start_daemon, panel):
    screen = plug(**panel)
    daemon = start_daemon()
    daemon.use(EVERYWHERE)
    hold_corners(screen)
    wait_pause(daemon, "player")


def test_other_grips_do_not_pause(plug, start_daemon, outputs):
    """Each grip has a screen of its own. Two stretched taps outlast a hold."""
    slid_in, slid_out, lifted, one_each, small = plug(), plug(), plug(), plug(), plug(resolution=50)
    daemon = start_daemon()
    daemon.use("[map]\nmin_hold = 1000\n[button clock]\nat = 50%, 90%\nsize = 10%\nkey = a\n")
    with daemon.stopped():
        slid_in.down("left", 6, 6)
        slid_in.down("right", 120, 40)
        slid_in.move("right", 154, 6)
        hold_corners(slid_out)
        slid_out.move("left", 30, 6)
        hold_corners(lifted)
        lifted.up("left")
        one_each.down("left", 6, 6)
        small.down("left", 40, 50)  # it claims 32x20 mm
        small.down("right", 120, 50)
    for presses in (1, 2):
        one_each.tap(80, 90)
        outputs.wait_keys(*["+KEY_A", "-KEY_A"] * presses)
    assert daemon.status()["paused_by"] == []


@pytest.mark.parametrize("panel, corner, one_finger", [
    ({"protocol": "single"}, "left", True),
    ({"slots": 1, "mounted": "right-side-up"}, "right", True),
    ({"protocol": "A"}, "left", False),  # it does not say how many it tracks
], ids=["no slots", "one slot", "protocol A"])
def test_where_one_finger_is_tracked_it_holds_a_corner_for_4_seconds(plug, start_daemon, outputs, panel, corner,
                                                                     one_finger):
    screen = plug(**panel)
    daemon = start_daemon()
    daemon.use(EVERYWHERE)
    x = {"left": 6, "right": 154}[corner]
    with daemon.connect() as overlay:
        overlay.request("subscribe")
        screen.down(1, x, 6)
        hold = wait_for(lambda: overlay.next_event("status")["hold"])
    assert (hold["left"], hold["right"]) == (corner == "left", corner == "right")
    assert hold["until"] - hold["since"] == pytest.approx(4)

    def trembles_until_paused():
        screen.move(1, x + random.uniform(-2, 2), 6 + random.uniform(-2, 2))
        return daemon.status()["paused_by"] == ["player"]
    random = Random(1)
    wait_for(trembles_until_paused)
    assert time.monotonic() >= hold["until"]
    status = daemon.status()
    assert (outputs.held(), status["hold"], daemon.screens()) == (set(), None, ["free"])
    assert status["screens"][0]["one_finger"] == one_finger


def test_one_finger_is_no_hold_where_two_have_been_seen_or_can_be(plug, start_daemon):
    slotted, unslotted = plug(), plug(protocol="A")
    daemon = start_daemon()
    daemon.use(EVERYWHERE)
    slotted.down(1, 6, 6)
    unslotted.down(1, 6, 6)
    unslotted.down(2, 80, 50)
    unslotted.up(2)
    assert daemon.status()["hold"] is None


def test_a_pause_by_the_corners_is_its_games_alone_and_outlasts_a_restart(state, screen, daemon, start_daemon):
    daemon.use(EVERYWHERE)
    with daemon.connect() as game:
        game.use_map(EVERYWHERE, lease=True, since=1)
        hold_corners(screen)
        wait_pause(daemon, "player")
        screen.lift_all()
        game.use_map(EVERYWHERE, lease=True, since=1)
        assert daemon.status()["paused_by"] == ["player"]
        daemon.stop(signal.SIGKILL)

    daemon = start_daemon()
    with daemon.connect() as game, daemon.connect() as newer:
        game.use_map(EVERYWHERE, lease=True, since=1)
        assert daemon.status()["paused_by"] == ["player"]
        newer.use_map(EVERYWHERE, lease=True)
        assert daemon.status()["paused_by"] == []
        newer.close()
        wait_pause(daemon, "player")
    wait_pause(daemon)
    daemon.wait_screens("grabbed")


def test_the_corners_stay_where_they_are_without_the_overlay_that_told_of_them(state, plug, start_daemon):
    screen = plug(mounted="left-side-up")
    daemon = start_daemon()
    daemon.use(EVERYWHERE)
    with daemon.connect() as overlay:
        overlay.request("display", panel_orientation="left-side-up")
    wait_equal(lambda: daemon.status()["display"], None)
    assert daemon.status()["orientation"] == "left-side-up"
    daemon.stop(signal.SIGKILL)

    daemon = start_daemon()
    daemon.wait_screens("grabbed")
    hold_corners(screen)
    wait_pause(daemon, "player")
