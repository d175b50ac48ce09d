"""The window in front, and its cursor, on whichever of gamescope's X servers it is."""

import os

from harness.gamescope import GAME, HEADLESS, OTHER_APP, STEAM, Gamescope
from harness.wait import wait_equal
from harness.windows import Game, Probe, check_cursor, identity


def test_games_and_steam_are_windows_with_their_apps(gamescope):
    probe = Probe(gamescope.start)
    steam = probe.wait_front("app", app=STEAM, pid=os.getpid(), fullscreen=True)
    game = Game(gamescope.start, "portal", "--title", "Pörtal", app=GAME)
    gamescope.bring_to_front(GAME)
    portal = probe.wait_front("portal", title="Pörtal", app=GAME, fullscreen=True)
    assert os.getsid(portal["pid"]) == game.pid != portal["pid"], "it is the reaper's child"
    gamescope.play(OTHER_APP)
    other = probe.wait_front(app=OTHER_APP)

    for window in (steam, other, portal) * 5:
        gamescope.bring_to_front(window["app"])
        assert probe.wait_front(app=window["app"]) == window
    with gamescope.steams_menu():
        assert probe.wait_front(app=STEAM) == steam
        probe.wait_open(steam, portal, other)
    assert probe.wait_front(app=GAME) == portal
    game.quit()
    probe.wait_open(steam, other)
    assert probe.identities() == {identity(window) for window in (steam, portal, other)}


def test_the_games_cursor_is_followed_and_not_gamescopes_hiding_of_an_idle_one(gamescope):
    probe, game = Probe(gamescope.start), Game(gamescope.start, app=GAME)
    gamescope.bring_to_front(GAME)
    probe.wait_front("game")
    check_cursor(probe, game)
    game.do("show")
    probe.wait_cursor("shown")
    wait_equal(lambda: any(gamescope.numbers("GAMESCOPE_CURSOR_VISIBLE_FEEDBACK")), False)
    probe.ask("unwatch")
    assert probe.ask("watch")["cursor"] == "shown"

    game.do("hide")
    for app, cursor in [(STEAM, "shown"), (GAME, "hidden")]:
        gamescope.bring_to_front(app)
        probe.wait_front(app=app)
        probe.wait_cursor(cursor)


def test_outside_steams_mode_the_focused_window_is_in_front():
    with Gamescope(*HEADLESS) as gamescope:
        probe, game = Probe(gamescope.start), Game(gamescope.start)
        probe.wait_front("game", pid=game.pid, app=0, fullscreen=True)
        check_cursor(probe, game)
        game.quit()
        probe.wait_nothing_in_front()
