"""zinputctl run with a screen and keys. The rest is in tests/cli: test_ctl_leases.py and test_ctl_run.py."""

import functools
import signal

import pytest

from harness.games import in_force, lease_holders, quit, start_game, wait_map, write_letter_maps
from harness.programs import ZINPUTCTL
from harness.wait import wait_equal


@pytest.fixture(autouse=True)
def maps(folder, write_map):
    return write_letter_maps(folder, write_map)


@pytest.fixture
def play(start):
    return functools.partial(start_game, start)


def test_the_map_is_in_force_before_the_game_starts(daemon):
    assert "a.ini), leased\n" in daemon.ctl("run", "a", "--", ZINPUTCTL, "status").stdout
    wait_map(daemon, None)
    assert daemon.screens() == ["free"]


@pytest.mark.parametrize("end", ["exit", signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=str)
def test_the_former_map_and_its_stack_come_back_however_the_game_ends(screen, daemon, outputs, maps, play, end):
    daemon.use(maps["a"])
    daemon.request("context push", name="car")
    game = play("b")
    assert daemon.status()["stack"] == ["default"]
    screen.down(1, 80, 50)
    outputs.wait_held("KEY_B")

    if end == "exit":
        quit(game, 42)
    else:
        assert game.stop(end) == -end
    outputs.wait_held()
    assert (in_force(daemon), daemon.status()["stack"]) == ("a", ["default", "car"])
    assert game.log == "playing\n"


def test_the_older_of_two_games_ends_first_and_the_newer_keeps_its_keys(screen, daemon, outputs, maps, play):
    daemon.use(maps["a"])
    older, newer = play("b"), play("c")
    screen.down(1, 80, 50)
    outputs.wait_held("KEY_C")
    older.stop(signal.SIGKILL)
    wait_equal(lambda: [len(lease_holders(game)) for game in (older, newer)], [0, 1])
    assert (in_force(daemon), outputs.keys()) == ("c", ["+KEY_C"])
    quit(newer)
    wait_map(daemon, "a")


def test_a_base_map_waits_for_the_game_to_end_and_says_so(daemon, play):
    game = play("b")
    assert "--top" in daemon.ctl("map", "use", "a").stderr
    assert in_force(daemon) == "b"
    daemon.ctl("map", "off", "--top")
    assert (in_force(daemon), daemon.screens()) == (None, ["free"])
    quit(game)
    wait_map(daemon, "a")
