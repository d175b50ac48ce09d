"""The controls follow the app that gamescope has in front. tests/cli/test_focus.py has the finer rules."""

import pytest

from harness.editor import Editor
from harness.games import write_letter_maps
from harness.gamescope import GAME, OTHER_APP, STEAM
from harness.programs import ZINPUTCTL
from harness.wait import wait_equal, wait_for

SHORTCUT = 0xd1ce_5eed  # a game that was added to Steam by hand


@pytest.fixture
def launch(gamescope, daemon, folder, write_map):
    """Starts a game with a map, and opens its window."""
    def start(name, app, **env):
        game = gamescope.start("env", *(f"{key}={value}" for key, value in env.items()), ZINPUTCTL, "run", name, "--",
                               "sh", "-c", "echo playing; exec sleep infinity", app=app)
        game.wait_log("playing")
        gamescope.play(app)

    write_letter_maps(folder, write_map)
    gamescope.start_overlay(daemon)
    return start


def wait_live(daemon, name, *paused_by):
    """The name is None while the map is paused."""
    def live():
        status = daemon.status()
        return None if status["paused"] else status["map"]["name"], *status["paused_by"]
    wait_equal(live, (name, *paused_by))


def test_each_game_has_its_own_map_and_steam_and_other_apps_have_none(gamescope, daemon, launch):
    launch("a", GAME)
    wait_live(daemon, "a")
    launch("b", SHORTCUT, SteamAppId=0, SteamGameId=SHORTCUT << 32 | 0x02000000)
    wait_live(daemon, "b")
    gamescope.bring_to_front(GAME)
    wait_live(daemon, "a")

    gamescope.open(OTHER_APP)
    for app in (STEAM, OTHER_APP):
        gamescope.bring_to_front(app)
        wait_live(daemon, None, "focus")
        wait_for(lambda: gamescope.is_drawn_on() is False, "the controls to go")
        gamescope.bring_to_front(GAME)
        wait_live(daemon, "a")
        wait_for(gamescope.is_drawn_on, "the controls to come back")
    with gamescope.steams_menu():
        wait_live(daemon, None, "focus")
    wait_live(daemon, "a")


def test_a_map_from_the_desktop_leaves_steam_its_touch_and_waits_for_a_game(gamescope, daemon):
    daemon.use("[map]\nname = base\n[button all]\nzone = full\nkey = a\n")
    gamescope.start_overlay(daemon)
    wait_live(daemon, None, "focus")
    gamescope.play(GAME)
    wait_live(daemon, "base")


def test_the_editor_pauses_only_while_it_is_in_front(gamescope, daemon, launch, folder):
    launch("a", GAME)
    Editor(lambda *command, env: gamescope.start(*command, app=OTHER_APP, env=env), None, folder)
    for _ in range(2):
        gamescope.bring_to_front(OTHER_APP)
        wait_live(daemon, None, "client", "focus")
        gamescope.bring_to_front(GAME)
        wait_live(daemon, "a")
