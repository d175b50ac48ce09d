"""The window in front under KWin, which tells a script, and under Mutter, which tells only of X11 windows."""

import functools
import sys
import tempfile
from pathlib import Path

import pytest

from compositors import START_TIMEOUT, Compositor
from harness.windows import Game, Probe, check_cursor, identity

TITLE = 'A "gäme" 100% \U0001f3ae\ufdd0'


@pytest.fixture
def start_in(cleanup, session, start):
    """Starts that compositor, and gives what starts its clients."""
    def start_compositor(name):
        folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="zinput-", dir="/tmp"))
        return functools.partial(start, env=cleanup.enter_context(Compositor(name, Path(folder), session)).env)
    return start_compositor


def open_wayland_window(start):
    game = start("env", "GDK_BACKEND=wayland", sys.executable, Path(__file__).with_name("game.py"))
    game.wait_log("game: focused", START_TIMEOUT)
    return game


def test_kwin_tells_of_wayland_and_x11_windows_and_tells_the_next_overlay_too(start_in):
    start = start_in("kwin")
    probe = Probe(start)
    native = open_wayland_window(start)
    first = probe.wait_front(pid=native.pid, fullscreen=True)
    assert first["class"]

    game = Game(start, "steam_app_620", "--title", TITLE)
    second = probe.wait_front("steam_app_620", title=TITLE, pid=game.pid, app=620, fullscreen=False)
    game.do("fullscreen")
    probe.wait_front(id=second["id"], fullscreen=True)
    check_cursor(probe, game)
    probe.wait_open(first, second)
    game.quit()
    probe.wait_front(id=first["id"])
    probe.wait_open(first)
    assert probe.ask()["cursor"] == "unknown"
    assert probe.identities() == {identity(first), identity(second)}

    probe.process.stop()
    probe = Probe(start)
    probe.wait_front(pid=native.pid)
    native.stop()
    probe.wait_nothing_in_front()
    probe.wait_open()


def test_mutter_tells_of_an_x11_window_until_a_wayland_one_covers_it(start_in):
    start = start_in("mutter")
    probe, game = Probe(start), Game(start, "steam_app_620", "--fullscreen")
    window = probe.wait_front("steam_app_620", pid=game.pid, app=620, fullscreen=True)
    check_cursor(probe, game)
    native = open_wayland_window(start)
    probe.wait_nothing_in_front()
    native.stop()
    probe.wait_front(id=window["id"])
    game.quit()
    probe.wait_open()
    assert probe.identities() == {identity(window)}
