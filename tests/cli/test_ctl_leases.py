"""Which map is in force as the games of zinputctl run come and go."""

import functools
import signal

import pytest

from harness.games import in_force, quit, start_game, wait_map, write_letter_maps
from harness.wait import wait_equal


@pytest.fixture(autouse=True)
def maps(folder, write_map):
    return write_letter_maps(folder, write_map)


@pytest.fixture
def play(start):
    return functools.partial(start_game, start)


def wait_choice(folder, game, name):
    """The lease's process notes a choice a moment after it was made."""
    path = folder / "state/zinput/games" / game
    wait_equal(lambda: path.read_text().strip() if path.exists() else None, name)


def test_a_command_that_cannot_start_leaves_no_lease(daemon, maps):
    daemon.use(maps["a"])
    daemon.ctl("run", "b", "--", "/no/such/game", status=127)
    wait_map(daemon, "a")


def test_the_newer_of_two_games_ends_first(daemon, maps, play):
    daemon.use(maps["a"])
    older, newer = play("b"), play("c")
    assert in_force(daemon) == "c"
    quit(newer)
    wait_map(daemon, "b")
    quit(older)
    wait_map(daemon, "a")


def test_a_game_that_started_with_no_daemon_gets_its_map_later(start_daemon, play):
    game = play("b")
    assert "warning: the game starts without touch controls: zinputd is not running" in game.log
    daemon = start_daemon()
    wait_map(daemon, "b")
    quit(game)
    wait_map(daemon, None)


def test_leases_come_back_in_their_order_after_a_restart(daemon, start_daemon, play, folder):
    older = play("a")
    newer = play("b", SteamAppId="2")
    daemon.ctl("map", "use", "c", "--top")
    wait_choice(folder, "steam-2", "c")
    daemon.stop(signal.SIGKILL)

    daemon = start_daemon()
    wait_map(daemon, "c")
    quit(newer)
    wait_map(daemon, "a")
    quit(older)
    wait_map(daemon, None)


def test_auto_takes_the_map_that_was_last_chosen_while_that_game_ran(daemon, maps, play, folder):
    daemon.use(maps["a"])
    game = play("auto", SteamAppId="440")
    assert "no map is chosen for this game yet" in game.log
    assert in_force(daemon) == "a"
    assert daemon.ctl("map", "use", "b").stderr == ""
    assert in_force(daemon) == "b"
    wait_choice(folder, "steam-440", "b")
    game.stop(signal.SIGKILL)
    wait_map(daemon, "a")

    other = play("auto", SteamAppId="570")
    assert in_force(daemon) == "a"
    quit(other)

    game = play("auto", program="bash", SteamAppId="440")
    assert (game.log, in_force(daemon)) == ("playing\n", "b")
    daemon.ctl("map", "off")
    assert in_force(daemon) is None
    wait_choice(folder, "steam-440", None)
    quit(game)
    wait_map(daemon, "a")


def test_outside_steam_auto_goes_by_the_programs_name(daemon, play):
    quit(play("c", program="/bin/sh"))
    wait_map(daemon, None)
    play("auto", program="bash")
    assert in_force(daemon) is None
    play("auto", program="sh")
    assert in_force(daemon) == "c"


def test_auto_lets_the_player_choose_again_when_the_map_has_gone(daemon, maps, play, folder):
    quit(play("b"))
    wait_map(daemon, None)
    maps["b"].unlink()
    assert 'unknown map "b"' in play("auto").log
    daemon.ctl("map", "use", "c")
    wait_choice(folder, "program-sh", "c")
    assert daemon.status()["base_map"] is None
