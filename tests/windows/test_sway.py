"""The window in front under a real sway, whose Xwayland starts for its first client. There is no mouse."""

import contextlib
import os
import signal
from pathlib import Path

import pytest
from Xlib import X

from harness.sway import CONFIG, Sway
from harness.windows import Game, Probe, check_cursor, identity
from harness.xvfb import connect

LONG_TITLE = "x" * 8000


@pytest.fixture
def sway(cleanup, folder):
    return cleanup.enter_context(Sway(folder, CONFIG.replace("border none", "border pixel"), headless=True,
                                      xwayland="enable"))


def xwayland_pid(sway):
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            if path.read_bytes().startswith(f"Xwayland\0{sway.env['DISPLAY']}\0".encode()):
                return int(path.parent.name)
    return None


def open_window(x, name, title, app=None):
    window = x.screen().root.create_window(0, 0, 100, 100, 0, X.CopyFromParent, background_pixel=0)
    window.set_wm_class(name, name)
    window.set_wm_name(title)
    if app:
        window.change_property(x.get_atom("STEAM_GAME"), x.get_atom("CARDINAL"), 32, [app])
    window.map()
    x.sync()
    return window


def test_wayland_and_x11_windows_each_keep_one_identity(sway):
    probe = Probe(sway.start)
    sockets = probe.sockets()
    native = Game(sway.start, "steam_app_70", "--wayland", "--title", "Native")
    first = probe.wait_front("steam_app_70", title="Native", pid=0, app=70, fullscreen=False)
    native.do("fullscreen")
    probe.wait_front(id=first["id"], fullscreen=True)
    native.do("windowed")
    probe.wait_front(id=first["id"], fullscreen=False)
    assert probe.ask("watch")["cursor"] == "unknown"
    assert not xwayland_pid(sway)

    game = Game(sway.start, "steam_app_70", "--title", "Native")
    second = probe.wait_front("steam_app_70", pid=game.pid, app=70)
    assert xwayland_pid(sway)
    for _ in range(20):
        for window, process in [(first, native), (second, game)]:
            sway.command(f"[pid={process.pid}] focus")
            probe.wait_front(id=window["id"])
    sway.command("workspace empty")
    probe.wait_nothing_in_front()
    probe.wait_open(first, second)

    game.quit()
    probe.wait_open(first)
    assert probe.sockets() == sockets, "it keeps Xwayland alive"
    assert probe.identities() == {identity(first), identity(second)}


def test_x11_windows_of_one_class_are_told_apart_also_if_they_came_first(sway):
    with contextlib.closing(connect(sway.env["DISPLAY"])) as x:
        for app in (1, 2, 3):
            open_window(x, "twin", f"twin {app}", app)
        sway.process.wait_for(lambda: len(sway.windows()) == 3, "three windows")
        probe = Probe(sway.start)
        for app in (1, 2, 3, 1):
            sway.command(f'[title="twin {app}"] focus')
            probe.wait_front("twin", title=f"twin {app}", app=app, pid=os.getpid())
        assert len(probe.identities()) == 3


def test_an_x11_games_cursor_is_followed(sway):
    probe, game = Probe(sway.start), Game(sway.start, "game", "--fullscreen")
    probe.wait_front("game", pid=game.pid, fullscreen=True)
    check_cursor(probe, game)


def test_the_end_of_xwayland_closes_only_its_windows(sway):
    probe = Probe(sway.start)
    Game(sway.start, "native", "--wayland")
    native = probe.wait_front("native")
    Game(sway.start)
    probe.wait_front("game")
    probe.ask("watch")
    os.kill(xwayland_pid(sway), signal.SIGTERM)
    assert probe.wait_front("native") == native
    probe.wait_open(native)


@pytest.mark.parametrize("first_title", ["short", LONG_TITLE], ids=["later", "at_once"])
def test_a_title_that_is_too_long_for_wayland_does_not_end_the_following(sway, first_title):
    probe = Probe(sway.start)
    with contextlib.closing(connect(sway.env["DISPLAY"])) as x:
        window = open_window(x, "wordy", first_title)
        probe.wait_front("wordy")
        window.set_wm_name(LONG_TITLE)
        x.sync()
        probe.wait_front("wordy", title=LONG_TITLE[:256])
        sway.process.wait_for(lambda: sway.windows()[0]["name"] == LONG_TITLE, "it to pass the title on")
        window.destroy()
        x.sync()
        probe.wait_nothing_in_front()
        Game(sway.start, "native", "--wayland")
        probe.wait_front("native")
