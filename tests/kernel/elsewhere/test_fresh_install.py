"""The installed service and overlay, with nothing set up, under sway and under gamescope."""

import shutil
from pathlib import Path

import pytest

from harness.client import Client
from harness.doom import DoomOnGamescope, DoomOnSway
from harness.gamescope import GAMING_MODE, on_the_guests_panel
from harness.journey import play_twice
from harness.menu import Thumb
from harness.programs import BUILD, run
from harness.sway import Sway
from harness.switching import switch_often

OVERLAY = "/usr/local/bin/zinput-overlay", "--respawn"


def status():
    with Client() as client:
        return client.request("status")


@pytest.fixture(autouse=True)
def installed(private_home, screen, monkeypatch):
    monkeypatch.delenv("ZINPUT_SOCKET")
    run("cp", "-dR", "--preserve=mode", f"{BUILD}/roots/elsewhere/staged/.", "/")
    # The daemon's wait for the overlay is as long as the overlay's own.
    drop_in = Path("/run/systemd/system/zinput.service.d")
    drop_in.mkdir(exist_ok=True)
    (drop_in / "slow.conf").write_text("[Service]\nEnvironment=ZINPUT_TIMEOUT_MS=30000\nWatchdogSec=120\n")
    run("systemctl", "daemon-reload")
    run("systemctl", "enable", "--now", "zinput")
    yield
    run("systemctl", "disable", "--now", "zinput.socket", "zinput")
    shutil.rmtree("/var/lib/zinput")


@pytest.fixture
def sway(cleanup, folder):
    sway = cleanup.enter_context(Sway(folder, xwayland="force"))
    sway.start(*OVERLAY).wait_for(lambda: status()["display"], "its report")
    return sway


def test_a_new_player_under_sway(sway, screen, outputs):
    play_twice(Thumb(screen, status), outputs, lambda: DoomOnSway(sway, full_screen=True), sway.wait_inputs)


def test_a_new_player_under_gamescope(screen, outputs, folder):
    with on_the_guests_panel(*GAMING_MODE) as gamescope, gamescope.borrowed():
        gamescope.start(*OVERLAY).wait_for(lambda: status()["display"], "its report")
        play_twice(Thumb(screen, status, "--steam"), outputs, lambda: DoomOnGamescope(gamescope, folder),
                   gamescope.wait_inputs)


def test_200_switches_with_thumbs_down(sway, screen, outputs, start, write_map):
    switch_often(200, sway, start, screen, status, outputs, write_map)
