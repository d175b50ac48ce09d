"""What zinputctl doctor says of the gamepad."""

import json
import os
import shutil
from pathlib import Path

import pytest
from evdev import AbsInfo, ecodes

from harness.outputs import Reader
from harness.programs import ZINPUTCTL, as_user, run
from harness.uinput import Device, udev_knows
from harness.wait import wait_for
from test_start import as_nobody

PAD_MAP = "[button a]\nzone = full\nkey = pad_a\n"
STEAM_INPUT = {"bustype": ecodes.BUS_USB, "vendor": 0x28de, "product": 0x11ff}


def doctor(*prefix):
    findings = json.loads(run(*prefix, ZINPUTCTL, "doctor", "--json", status=None).stdout)["checks"]
    return {finding["check"]: finding for finding in findings}


@pytest.fixture
def plug_pad(cleanup):
    axes = [(axis, AbsInfo(0, -32768, 32767, 0, 0, 0)) for axis in (ecodes.ABS_X, ecodes.ABS_Y)]
    events = {ecodes.EV_KEY: [ecodes.BTN_SOUTH, ecodes.BTN_EAST], ecodes.EV_ABS: axes}
    return lambda name, **ids: cleanup.enter_context(Device(name, events, **ids))


def make_ours(daemon, outputs):
    """Gives the Reader, which has grabbed it."""
    daemon.use(PAD_MAP)
    pad = outputs["gamepad"]
    wait_for(lambda: udev_knows(pad.device.path), "udev to announce the pad")
    return pad


def test_a_pad_that_came_first_and_that_games_see_makes_ours_player_2(daemon, outputs, plug_pad):
    built_in = plug_pad("Built-in pad")
    assert "player" not in doctor()
    make_ours(daemon, outputs)
    finding = doctor()["player"]
    assert finding["state"] == "warning"
    assert '"Built-in pad" came first' in finding["message"] and "quick access" in finding["message"]

    os.chmod(built_in.path, 0)
    plug_pad("Later pad")
    plug_pad("Steam's stand-in for ours", **STEAM_INPUT)
    assert doctor()["player"]["state"] == "ok"
    plug_pad("Steam's stand-in for another", **STEAM_INPUT)
    assert doctor()["player"]["message"].startswith("Steam has 2 controllers")


def test_a_grab_is_found_by_an_empty_report_that_changes_nothing_for_the_game(screen, daemon, outputs, start):
    grabber = make_ours(daemon, outputs)
    path = grabber.device.path
    finding = doctor()["gamepad"]
    assert (finding["state"], finding["fix"]) == ("warning", f"sudo fuser -v {path}")

    grabber.let_go()
    with Reader(path) as game:
        busy, taps = start("sh", "-c", 'for _ in 1 2 3; do "$0" doctor; done', ZINPUTCTL), 0
        while busy.running:
            screen.down(1, 80, 50)
            outputs.wait_held("BTN_SOUTH")
            screen.up(1)
            outputs.wait_held()
            taps += 1
        assert busy.log.count("is free for games to read") == 3
        assert [event.name for event in game.events].count("SYN_CONFIG") == 3
        assert [event[:2] for event in game.events if event.name != "SYN_CONFIG"] == [
            ("BTN_SOUTH", 1), ("BTN_SOUTH", 0)] * taps


def test_a_hidden_pad_is_found_and_handheld_daemon_is_named(daemon, outputs, cleanup):
    pad = make_ours(daemon, outputs)
    pad.let_go()
    os.chmod(pad.device.path, 0)
    assert doctor()["gamepad"]["message"].startswith("another program has taken")

    parent = Path("/sys/class/input", Path(pad.device.path).name, "device").resolve().name
    rule = Path(f"/run/udev/rules.d/95-hhd-devhide-{parent}.rules")
    rule.parent.mkdir(exist_ok=True)
    rule.write_text("# As Handheld Daemon names its rule.\n")
    cleanup.callback(rule.unlink)
    assert doctor()["gamepad"]["message"].startswith("Handheld Daemon has taken")


def test_an_ordinary_user_finds_a_grab_with_the_access_that_a_seat_gives(screen, start_daemon, outputs, folder):
    daemon = start_daemon(prefix=as_nobody(folder, {"/dev/uinput": "nobody", screen.path: "nobody"}))
    daemon.wait_screens("free")
    pad = make_ours(daemon, outputs)
    assert doctor(*as_user("nobody"))["gamepad"]["fix"] == "sudo zinputctl doctor"
    shutil.chown(pad.device.path, "nobody")
    assert doctor(*as_user("nobody"))["gamepad"]["message"].startswith("another program has taken")
    pad.let_go()
    assert doctor(*as_user("nobody"))["gamepad"]["state"] == "ok"
