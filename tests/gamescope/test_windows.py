"""The window in front, and its cursor, on whichever of gamescope's X servers it is."""

import contextlib
import os

from harness.gamescope import GAME, HEADLESS, OTHER_APP, STEAM, App, Gamescope, set_numbers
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


def add_server(gamescope, request):
    """As Steam does for a game. Gives its number and its name."""
    def answer():
        words = bytes(gamescope.numbers("GAMESCOPE_CREATE_XWAYLAND_SERVER_FEEDBACK")).decode().split()
        return words[:1] == [str(request)] and (int(words[1]), words[2])
    set_numbers(gamescope.root, "GAMESCOPE_CREATE_XWAYLAND_SERVER", request)
    return gamescope.process.wait_for(answer, "another X server")


def test_a_games_server_may_end_and_the_next_of_that_name_is_followed(gamescope):
    probe = Probe(gamescope.start)
    steam = probe.wait_front(app=STEAM)
    probe.ask("watch")
    for request in (1, 2):
        number, name = add_server(gamescope, request)
        with contextlib.closing(App(name, GAME, (640, 400), name=f"game{request}").show()):
            gamescope.bring_to_front(GAME)
            probe.wait_front(f"game{request}", app=GAME)
        probe.wait_front(app=STEAM)  # gamescope may crash if the server goes first
        probe.wait_open(steam)
        sockets = probe.sockets()
        set_numbers(gamescope.root, "GAMESCOPE_DESTROY_XWAYLAND_SERVER", number)
        wait_equal(probe.sockets, sockets - 1)


def test_outside_steams_mode_the_focused_window_is_in_front():
    with Gamescope(*HEADLESS) as gamescope:
        probe, game = Probe(gamescope.start), Game(gamescope.start)
        probe.wait_front("game", pid=game.pid, app=0, fullscreen=True)
        check_cursor(probe, game)
        game.quit()
        probe.wait_nothing_in_front()
