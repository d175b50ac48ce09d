"""An overlay that dies comes back, where no service manager watches it. tests/kernel/systemd has the units."""

import configparser
import os
import re
import signal
import socket
import struct
from pathlib import Path

import pytest

from harness.programs import BUILD, OVERLAY, ZINPUTCTL, run
from harness.wait import TIMEOUT, wait_for


def has_ended(pid):
    try:
        return ") Z " in Path(f"/proc/{pid}/stat").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return True


@pytest.fixture
def next_overlay(cleanup, folder):
    """Gives the process that next connects to the daemon's socket."""
    def accept():
        connection = cleanup.enter_context(listener.accept()[0])
        connection.sendall(b'{"event": "hello", "protocol": 1, "version": "0"}\n')
        return struct.unpack("3i", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]

    listener = cleanup.enter_context(socket.socket(socket.AF_UNIX))
    listener.bind(str(folder / "zinput.sock"))
    listener.listen()
    listener.settimeout(TIMEOUT)
    return accept


@pytest.fixture
def parent(xvfb, next_overlay):
    """Started as a desktop starts it."""
    entry = configparser.ConfigParser()
    entry.read(BUILD / "clients/overlay/zinput-overlay.desktop")
    return xvfb.start(OVERLAY, *entry["Desktop Entry"]["Exec"].split()[1:])


def test_one_that_keeps_dying_is_started_again_ever_more_slowly(parent, next_overlay):
    for number in signal.SIGKILL, signal.SIGUSR1, signal.SIGKILL:
        os.kill(next_overlay(), number)
    assert not has_ended(next_overlay())
    assert re.findall(r"again in (\d+) ms", parent.log) == ["100", "200", "400"]


@pytest.mark.parametrize("number, status", [(signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)])
def test_it_ends_with_its_parent(parent, next_overlay, number, status):
    overlay = next_overlay()
    assert parent.stop(number) == status
    wait_for(lambda: has_ended(overlay), "the overlay to end")


def test_one_that_is_asked_to_end_stays_away(parent, next_overlay):
    os.kill(next_overlay(), signal.SIGTERM)
    assert parent.wait() == 0


def test_one_that_is_not_needed_or_has_no_display_stays_away(xvfb, parent, next_overlay):
    next_overlay()
    assert "already running" in run(OVERLAY, "--respawn", env=xvfb.env).stderr
    xvfb.process.stop()
    assert parent.wait() == 0
    assert "no display" in run(OVERLAY, "--respawn", env=xvfb.env, status=1).stderr


def test_a_games_overlay_comes_back_with_no_systemd(xvfb, folder, start, write_map):
    def holder():
        """The lock is held by the process that draws."""
        for lock in folder.rglob("zinput-overlay-*.lock"):
            if found := re.search(rf"(\d+) \w+:\w+:{lock.stat().st_ino} ", Path("/proc/locks").read_text()):
                return int(found[1])

    start(ZINPUTCTL, "run", write_map("[drag look]\nzone = full\n"), "--", "/bin/sleep", "600",
          env={**xvfb.env, "PATH": OVERLAY.parent})
    first = wait_for(holder, "the overlay")
    os.kill(first, signal.SIGKILL)
    wait_for(lambda: holder() not in (None, first), "the next overlay")
