"""Which map is in force as the games of zinputctl run come and go."""

import functools
import signal

import pytest

from harness.games import GAME, in_force, quit, start_game, wait_map, write_letter_maps
from harness.programs import ZINPUTCTL
from harness.wait import wait_equal, wait_for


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


@pytest.mark.parametrize("map_name", ["b", "auto", "misspelt"])
def test_a_lasting_write_ends_with_the_game_that_it_was_made_in(daemon, maps, map_name):
    daemon.use(maps["a"])
    daemon.ctl("run", map_name, "--", "sh", "-c", '"$0" virtual button all down && "$0" status | grep KEY_', ZINPUTCTL)
    wait_equal(lambda: (in_force(daemon), daemon.status()["keys"]), ("a", []))


def test_a_lasting_write_from_before_a_game_outlasts_it(daemon, play):
    daemon.use(GAME)
    daemon.ctl("virtual", "button", "jump", "down")
    quit(play("b"))
    wait_equal(lambda: (in_force(daemon), daemon.status()["keys"]), ("Game", ["KEY_SPACE"]))


def test_a_pause_by_command_outlasts_its_game(daemon, play):
    game = play("a")
    daemon.ctl("pause")
    quit(game)
    wait_map(daemon, None)
    play("b")
    assert daemon.status()["paused_by"] == ["player"]


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGTERM])
def test_each_game_has_its_contexts_again_after_a_restart(state, daemon, start_daemon, play, end):
    play("a")
    daemon.request("context push", name="car")
    newer = play("b", SteamAppId="2")
    daemon.request("context push", name="boat")
    daemon.catch_up()
    daemon.stop(end)

    daemon = start_daemon()
    wait_map(daemon, "b")
    assert daemon.status()["stack"] == ["default", "boat"]
    quit(newer)
    wait_map(daemon, "a")
    assert daemon.status()["stack"] == ["default", "car"]
    play("a")
    assert daemon.status()["stack"] == ["default"]


def test_a_game_whose_map_was_turned_off_has_none_after_a_restart(state, daemon, start_daemon, maps, play, folder):
    daemon.use(maps["a"])
    game = play("b")
    daemon.ctl("map", "off", "--top")
    wait_choice(folder, "program-sh", None)
    daemon.stop(signal.SIGKILL)

    daemon = start_daemon()
    wait_map(daemon, None)
    quit(game)
    wait_map(daemon, "a")


def test_after_a_restart_a_game_has_the_copy_that_was_saved_meanwhile(daemon, start_daemon, play, folder, write_map):
    (folder / "data/maps").mkdir(parents=True)
    write_map("[map]\nname = Shipped\n", "data/maps/d")
    play("d", ZINPUT_DATADIR=folder / "data")
    daemon.stop()
    write_map("[map]\nname = Mine\n", "config/zinput/maps/d")
    wait_map(start_daemon(), "Mine")


def test_a_reload_that_replaces_a_path_reaches_the_maps_that_are_hidden(daemon, maps, play):
    daemon.use(maps["a"])
    same, other = play("a"), play("b", SteamAppId="2")
    with daemon.connect() as client:
        reply = client.request("map reload", GAME.encode(), size=len(GAME), path="new.ini", replaces=str(maps["a"]))
    assert (reply["replaced"], in_force(daemon)) == (2, "b")
    quit(other)
    wait_map(daemon, "Game")
    quit(same)
    wait_equal(lambda: [daemon.status()["map"][field] for field in ("name", "lease")], ["Game", False])


@pytest.mark.parametrize("name, text", [
    ("bb", 'unknown map "bb"'),
    ("broken", 'broken.ini:3: [button fire] key: unknown key "spcae"'),
    ('"é' * 2000 + ".ini", '"é' * 100),
], ids=["unknown", "broken", "huge"])
def test_a_launch_options_wrong_map_is_a_notice_while_its_game_runs(daemon, maps, play, write_map, name, text):
    write_map("[button fire]\nzone = left\nkey = spcae\n", "config/zinput/maps/broken")
    daemon.use(maps["a"])
    game = play(name)
    notice = wait_for(lambda: daemon.status()["notice"])
    assert "not loaded" in notice["title"] and text in notice["text"] and "\n" not in notice["text"]
    assert in_force(daemon) == "a"
    quit(game)
    wait_equal(lambda: daemon.status()["notice"], None)


def test_a_choice_that_cannot_be_remembered_is_told_to_the_overlay(daemon, play, folder):
    (folder / "state").write_text("no folder")
    play("auto")
    daemon.ctl("map", "use", "b")
    wait_for(lambda: "Not a directory" in (daemon.status()["notice"] or {}).get("text", ""))


@pytest.mark.parametrize("breaks_later", [False, True], ids=["from the start", "before a crash"])
def test_a_game_gets_its_broken_map_once_that_is_mended(daemon, start_daemon, maps, play, breaks_later):
    game = play("b") if breaks_later else None
    maps["b"].write_text("[button")
    if game:
        daemon.stop(signal.SIGKILL)
        daemon = start_daemon()
    game = game or play("b")
    with daemon.connect() as editor:
        wait_for(lambda: editor.request("map reload", GAME.encode(), size=len(GAME), path=str(maps["b"]),
                                        replaces=str(maps["b"]))["replaced"])
    assert in_force(daemon) == "Game"
    wait_equal(lambda: daemon.status()["notice"], None)
    quit(game)
    wait_map(daemon, None)


def test_auto_with_nothing_to_play_by_says_how_to_choose(daemon, maps, play):
    game = play("auto")
    assert "Swipe down from the middle of the top edge" in wait_for(lambda: daemon.status()["notice"])["text"]
    quit(game)
    daemon.use(maps["a"])
    play("auto")
    assert daemon.status()["notice"] is None
