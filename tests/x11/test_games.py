"""The real overlay follows real windows for zinputd's own code. tests/kernel has the touches."""

import re
import signal
from pathlib import Path

import pytest

from harness.daemon import DaemonWithoutDevices
from harness.programs import OVERLAY, ROOT, ZINPUTCTL, zinputctl
from harness.wait import wait_equal, wait_for
from harness.windows import Game


@pytest.fixture(autouse=True)
def shipped_maps(monkeypatch):
    monkeypatch.setenv("ZINPUT_DATADIR", str(ROOT / "config"))


@pytest.fixture
def desktop(xvfb, folder):
    manager = xvfb.start("openbox", "--sm-disable", "--startup", f"touch {folder}/managed")
    manager.wait_for((folder / "managed").exists, "it to manage the screen")
    return xvfb


def follow(desktop, daemon):
    overlay = desktop.start(OVERLAY)
    overlay.wait_for(lambda: daemon.status()["display"], "its report")
    return overlay


@pytest.fixture
def overlay(desktop, real):
    return follow(desktop, real)


@pytest.fixture
def play(desktop, start):
    """`before` goes before its command."""
    def play(name, *flags, before=(), **env):
        return Game(lambda *command, **options: start(*before, *command, env={**desktop.env, **env}, **options),
                    name, *flags)
    return play


def wait_status(daemon, game, live):
    def read():
        status = daemon.status()
        return (status["game"] or {}).get("name"), None if status["paused"] else (status["map"] or {}).get("name")
    wait_equal(read, (game, live))


def test_a_window_is_a_game_once_it_is_full_screen_or_has_a_map(overlay, real, play):
    game = play("quake")
    game.do("fullscreen")
    wait_status(real, "program-quake", None)
    game.do("windowed")
    wait_status(real, None, None)
    zinputctl("game", "set", "quake", "doom")
    wait_status(real, "program-quake", "Doom")
    notes = play("notes")
    wait_status(real, None, None)
    notes.quit()
    wait_status(real, "program-quake", "Doom")
    zinputctl("map", "use", "--top", "platformer")
    wait_for(lambda: "platformer" in zinputctl("game", "list").stdout, "the choice to be remembered")
    game.quit()
    wait_equal(lambda: real.status()["map"], None)


def test_an_overlay_that_starts_late_finds_the_game(desktop, real, play):
    zinputctl("game", "set", "program-quake", "doom")
    play("quake")
    active = desktop.x.get_atom("_NET_ACTIVE_WINDOW")
    wait_for(lambda: any(getattr(desktop.x.screen().root.get_full_property(active, 0), "value", [])), "its focus")
    follow(desktop, real)
    wait_status(real, "program-quake", "Doom")


def test_a_map_that_is_replaced_in_the_store_is_dropped_at_once(overlay, real, play):
    zinputctl("game", "set", "program-quake", "doom")
    play("quake")
    wait_status(real, "program-quake", "Doom")
    notes = play("notes")
    wait_status(real, None, None)
    zinputctl("game", "set", "program-quake", "platformer")
    wait_equal(lambda: real.status()["map"], None)
    notes.quit()
    wait_status(real, "program-quake", "Platformer")


def test_what_run_has_remembered_needs_no_run_and_outlasts_the_daemon(overlay, real, start_real, play):
    game = play("quake", before=(ZINPUTCTL, "run", "doom", "--"))
    wait_for(lambda: (real.status()["game"] or {}).get("lease"), "its lease")
    name = real.status()["game"]["name"]
    game.quit()
    wait_status(real, None, None)
    play("quake")
    wait_status(real, name, "Doom")
    real.stop()
    wait_status(start_real(), name, "Doom")


@pytest.mark.parametrize("text, cause", [(None, "mine.ini"), ("[button a]\nzone = full\nkey = nokey\n", "nokey")],
                         ids=["gone", "broken"])
def test_a_map_that_cannot_be_used_gives_a_notice_and_no_other_map(overlay, real, play, write_map, text, cause):
    real.use("[button base]\nzone = full\nkey = b\n")
    path = write_map("[button a]\nzone = full\nkey = a\n", "mine")
    zinputctl("game", "set", "program-quake", path)
    path.write_text(text) if text else path.unlink()
    game = play("quake")
    wait_status(real, "program-quake", None)
    assert cause in real.status()["notice"]["text"]
    game.quit()
    wait_equal(lambda: real.status()["notice"], None)


def test_the_games_cursor_brings_its_context_and_the_players_switch_wins(overlay, real, play):
    def wait_stack(*names):
        wait_equal(lambda: real.status()["stack"], ["default", *names])
    zinputctl("game", "set", "program-quake", "fps")
    game = play("quake", "--fullscreen")
    wait_stack("cursor")
    game.do("relative")
    wait_stack()
    game.do("absolute")
    wait_stack("cursor")
    real.request("context pop")
    zinputctl("game", "set", "program-other", "doom")  # the overlay tells all again
    game.do("title later")
    real.request("menu")
    real.request("menu close")
    assert real.status()["stack"] == ["default"]


def test_only_a_steam_games_first_run_has_the_hint_and_its_title_is_text(overlay, real, desktop, play, folder):
    film = play("film", "--fullscreen")
    wait_status(real, "program-film", None)
    film.quit()
    title = '<b>&amp; "%s\\\nversion 9\nmap = x'
    game = play("game", "--title", title, SteamAppId=620)
    wait_for(lambda: desktop.find_window("zinput-overlay"), "the hint")
    assert [path.name for path in (folder / "state/zinput/games").glob("[!.]*")] == ["steam-620"]
    real.request("menu")
    game.quit()
    wait_for(lambda: not desktop.find_window("zinput-overlay"), "the menu to close with its game")

    zinputctl("game", "set", "620", "none")
    assert '<b>&amp; "%s\\' in zinputctl("game", "list").stdout
    play("game", SteamAppId=620)
    wait_status(real, "steam-620", None)
    wait_for(lambda: sleeps_with_no_timer(overlay), "the overlay to sleep")
    assert not desktop.find_window("zinput-overlay")


def sleeps_with_no_timer(process):
    return re.match(r"\d+ \S+ \S+ 0x0 ", Path(f"/proc/{process.pid}/syscall").read_text())


def test_an_overlay_that_hangs_with_the_menu_open_loses_it_and_its_picture(desktop, folder, cleanup, monkeypatch):
    monkeypatch.setenv("ZINPUT_TIMEOUT_MS", "4000")
    daemon = cleanup.enter_context(DaemonWithoutDevices(folder))
    overlay = follow(desktop, daemon)
    daemon.request("menu")
    wait_for(lambda: desktop.find_window("zinput-overlay"), "the menu")
    assert overlay.stop(signal.SIGSTOP) == -signal.SIGKILL
    wait_for(lambda: not desktop.find_window("zinput-overlay"), "its picture to go")
    assert not daemon.status()["menu"]
