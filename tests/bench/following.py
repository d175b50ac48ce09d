"""The benchmark's part that needs real windows, and runs on this machine. scripts/bench starts it."""

import contextlib
import io
import os
import signal
import statistics
import tempfile
import time
from pathlib import Path

from harness.daemon import DaemonWithoutDevices
from harness.gamescope import GAME, GAMING_MODE, HEADLESS, Gamescope
from harness.programs import OVERLAY, ROOT, zinputctl
from harness.sway import Sway
from harness.wait import wait_for
from harness.windows import Game
from harness.xvfb import Xvfb
from measure import heading, row

CHANGES = 40
IDLE_SECONDS = 20


def under_x11(stack, folder):
    xvfb = stack.enter_context(Xvfb())
    xvfb.start("openbox", "--sm-disable", "--startup", f"touch {folder}/managed")
    wait_for((folder / "managed").exists, "the window manager")
    return xvfb.start, lambda: Game(xvfb.start, "game", "--fullscreen")


def under_sway(stack, folder):
    sway = stack.enter_context(Sway(folder, headless=True, xwayland="force"))
    return sway.start, lambda: Game(sway.start, "game", "--fullscreen")


def under_gamescope(stack, folder):
    gamescope = stack.enter_context(Gamescope(*HEADLESS, "-W", 1280, "-H", 800, *GAMING_MODE))
    stack.enter_context(gamescope.borrowed())

    def play():
        game = Game(gamescope.start, "game", "--fullscreen", app=GAME)
        gamescope.bring_to_front(GAME)
        return game
    return gamescope.start, play


def wait_status(watcher, condition):
    while not condition(watcher.next_event("status")):
        pass
    return time.monotonic()


def wake_ups(*processes):
    return sum(int(path.read_text().split()[2]) for process in processes
               for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat"))


def count_idle(*processes):
    time.sleep(2)
    before = wake_ups(*processes)
    time.sleep(IDLE_SECONDS)
    return wake_ups(*processes) - before


def time_cursor(watcher, game):
    """From just before the game's call of SDL, until a subscriber hears of the new stack."""
    wait_status(watcher, lambda status: status["stack"][-1] == "cursor")
    times = []
    for word, context in [("hide", "default"), ("show", "cursor")] * (CHANGES // 2):
        time.sleep(0.3)  # for the last context to be drawn
        began = game.do(word) / 1e6
        times.append(wait_status(watcher, lambda status: status["stack"][-1] == context) - began)
    return times


def time_hang(watcher, overlay):
    """Until the menu has closed, and the overlay has died."""
    watcher.request("menu")
    wait_status(watcher, lambda status: status["menu"])
    time.sleep(1)
    began = time.monotonic()
    overlay.popen.send_signal(signal.SIGSTOP)
    wait_status(watcher, lambda status: not status["menu"])
    os.waitid(os.P_PID, overlay.pid, os.WEXITED | os.WNOWAIT)
    return time.monotonic() - began


def measure(session):
    with contextlib.redirect_stdout(io.StringIO()), contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="zinput-", dir="/tmp")))
        folder.chmod(0o755)
        os.environ.update(XDG_STATE_HOME=str(folder), XDG_CONFIG_HOME=str(folder), XDG_RUNTIME_DIR=str(folder),
                          ZINPUT_SOCKET=str(folder / "zinput.sock"), ZINPUT_DATADIR=str(ROOT / "config"))
        for game in "program-game", f"steam-{GAME}":
            zinputctl("game", "set", game, "fps")
        daemon = stack.enter_context(DaemonWithoutDevices(folder))
        start, play = session(stack, folder)
        overlay = start(OVERLAY)
        overlay.wait_for(lambda: daemon.status()["display"], "its report")
        idle = count_idle(daemon, overlay)
        watcher = stack.enter_context(daemon.connect())
        watcher.request("subscribe")
        times = time_cursor(watcher, play())
        return (*(f"{seconds * 1000:.0f}" for seconds in (statistics.median(times), max(times),
                                                          time_hang(watcher, overlay))), idle)


if __name__ == "__main__":
    for name in "DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS":
        os.environ.pop(name, None)
    heading("Following a game, in ms", "cursor", "worst", "hung menu", "wake-ups")
    for name, session in ("X11", under_x11), ("sway's Xwayland", under_sway), ("gamescope", under_gamescope):
        row(name, *measure(session))
