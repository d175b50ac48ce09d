"""zinputctl run with no daemon: the game starts all the same, and is not disturbed."""

import os
import signal
import socket
import sys

import pytest

from harness.programs import ZINPUTCTL, run, zinputctl
from harness.wait import wait_for

# As Steam's reaper does, it adopts orphans and ends only when it has no child left.
REAPER = """
import ctypes, os, sys
ctypes.CDLL(None).prctl(36, 1)  # PR_SET_CHILD_SUBREAPER
if not os.fork():
    os.execv(sys.argv[1], sys.argv[1:])
try:
    while True:
        os.wait()
except ChildProcessError:
    print("all gone")
"""


@pytest.fixture
def game_map(write_map):
    return write_map("[button jump]\nzone = full\nkey = space\n")


@pytest.fixture
def install(folder):
    """Makes a script that is found on a PATH with no other program."""
    (folder / "bin").mkdir()

    def write(name, text):
        (folder / "bin" / name).write_text(f"#!/bin/sh\nPATH={os.defpath}\n{text}\n")
        (folder / "bin" / name).chmod(0o755)
    return write


def test_the_game_gets_its_words_and_streams_and_gives_its_status(game_map):
    words = ["--json", "--", "-h", "two words", "", "$HOME"]
    result = zinputctl("run", game_map, "--", "sh", "-c", 'cat; printf "[%s]" "$@"; exit 42', "sh", *words,
                       input="typed", status=42)
    assert result.stdout == "typed[--json][--][-h][two words][][$HOME]"
    assert result.stderr.startswith("zinputctl: warning: the game starts without touch controls: zinputd is not")


def test_the_game_inherits_just_what_it_would_without_zinputctl(game_map):
    show = "sh", "-c", ("ls /proc/self/fd; grep -E '^(SigBlk|SigIgn|NSsid|Umask)' /proc/self/status; "
                        "env -u _ -u ZINPUT_GAME")
    assert zinputctl("run", game_map, "--", *show).stdout == run(*show).stdout


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1], ids=str)
def test_a_signal_reaches_the_game(game_map, start, number):
    code = (f"import signal, sys; signal.pthread_sigmask(signal.SIG_BLOCK, [{number:d}]); "
            "print('playing', flush=True); "
            f"sys.exit(signal.sigwait([{number:d}]))")
    game = start(ZINPUTCTL, "run", game_map, "--", sys.executable, "-c", code)
    game.wait_log("playing")
    assert game.stop(number) == number


def test_a_game_that_cannot_start_gives_a_shells_status(game_map):
    assert "cannot run no-such-game" in zinputctl("run", game_map, "--", "no-such-game", status=127).stderr
    zinputctl("run", game_map, "--", game_map, status=126)


def test_a_missing_or_broken_map_is_named_and_the_game_starts(write_map):
    for name, message in (("nothing", 'unknown map "nothing"'), (write_map("[button a]\nkey = spcae"), '"spcae"')):
        result = zinputctl("run", name, "--", "echo", "playing")
        assert result.stdout == "playing\n"
        assert message in result.stderr


def test_a_hung_daemon_only_delays_the_game(game_map, folder):
    with socket.socket(socket.AF_UNIX) as hung:
        hung.bind(str(folder / "zinput.sock"))
        hung.listen()
        result = zinputctl("run", game_map, "--", "echo", "playing")
    assert result.stdout == "playing\n"
    assert "does not answer" in result.stderr


@pytest.mark.parametrize("env, name", [
    ({"SteamAppId": "440", "SteamGameId": "9"}, "steam-440"),
    ({"SteamAppId": "0", "SteamGameId": "9"}, "steam-9"),
    ({"SteamAppId": "../x"}, "program-true"),
])
def test_a_games_map_is_remembered_by_its_steam_id_or_its_name(game_map, folder, env, name):
    zinputctl("run", game_map, "--", "/bin/true", env=env)
    assert {path.name: path.read_text() for path in (folder / "state/zinput/games").iterdir()} == {
        name: f"{game_map}\n"}


def test_the_overlay_starts_as_a_unit_with_the_games_display_but_not_its_libraries(game_map, folder, install):
    install("zinput-overlay", "")
    install("systemd-run", 'echo "$* [$LD_LIBRARY_PATH]" >~/new && mv ~/new ~/started')
    zinputctl("run", game_map, "--socket", "my.sock", "--", "/bin/true", cwd=folder,
              env={"PATH": folder / "bin", "WAYLAND_DISPLAY": "none", "LD_LIBRARY_PATH": folder})
    wait_for((folder / "started").exists, "systemd-run")
    assert (folder / "started").read_text().endswith(
        f"--setenv=WAYLAND_DISPLAY=none --setenv=ZINPUT_SOCKET={folder}/my.sock {folder}/bin/zinput-overlay []\n")


@pytest.mark.parametrize("reaper_is_the_game", [True, False])
def test_a_reaper_is_left_nothing_to_wait_for(game_map, folder, install, start, reaper_is_the_game):
    install("zinput-overlay", "touch ~/started; exec sleep 600")
    install("game", "until [ -e ~/started ]; do sleep 0.05; done")
    reaper, launch = [sys.executable, "-c", REAPER], [ZINPUTCTL, "run", game_map, "--"]
    command = launch + reaper if reaper_is_the_game else reaper + launch
    # The outer reaper shows that nothing at all is left.
    steam = start(*reaper, *command, folder / "bin/game", env={"PATH": folder / "bin", "WAYLAND_DISPLAY": "none"})
    assert steam.wait() == 0
    assert steam.log.count("all gone") == 2
