"""A new player's first two runs of Doom, with no launch option and by touch alone."""

import os
from pathlib import Path

import pytest

from .doom import FIRE
from .layout import centre
from .programs import MAPS
from .wait import wait_equal, wait_for

NEW_FIRE = (0.65, 0.62)  # fractions of the screen
Q_KEY = (1.5 / 14, 0.615)  # on the built-in keyboard; it ends Doom's recording


def turn(thumb, outputs):
    """Gives the mouse's counts for one stroke."""
    outputs.clear()
    thumb.slide((100, 40), (110, 40))
    return outputs.final_motion(thumb.status)[0]


def shoot(thumb, doom, outputs, place):
    doom.wait_for(doom.shows_ammunition, "the menu to go")
    ammunition = doom.ammunition()
    thumb.screen.down("fire", *place)
    outputs.wait_held("KEY_LEFTCTRL")
    doom.wait_for(lambda: doom.ammunition() != ammunition, "a shot")
    thumb.screen.up("fire")


def quit_game(thumb, doom):
    thumb.open_menu()
    thumb.work("keyboard")
    wait_equal(lambda: thumb.status()["stack"], ["default", "keyboard"])
    tics = doom.finish(lambda down: thumb.screen.down("q", *thumb.screen.at(*Q_KEY)) if down else thumb.screen.up("q"))
    doom.process.wait()
    wait_equal(lambda: [thumb.status()[field] for field in ("map", "game", "devices")], [None, None, []])
    assert [screen["state"] for screen in thumb.status()["screens"]] == ["free"]
    return tics


def play_twice(thumb, outputs, start_doom, wait_inputs):
    def wait_controls():
        wait_for(lambda: (status := thumb.status())["map"] and not status["paused"], "the controls")
        wait_inputs("zinput keyboard", "zinput mouse")
        outputs.refresh()

    doom = start_doom()
    wait_for(lambda: thumb.status()["game"], "the game in front")
    assert thumb.status()["map"] is None
    thumb.open_menu()
    thumb.work("layout:doom")
    wait_controls()
    shoot(thumb, doom, outputs, centre(MAPS / "doom.ini", "button fire"))
    usual_turn = turn(thumb, outputs)
    assert turn(thumb, outputs) == pytest.approx(usual_turn, abs=1)

    thumb.open_menu()
    thumb.work("arrange", "control:fire@{},{}".format(*NEW_FIRE), "done")
    wait_equal(lambda: thumb.status()["map"]["path"], f"{os.environ['XDG_CONFIG_HOME']}/zinput/maps/doom.ini")
    thumb.wait_closed()
    thumb.open_menu()
    thumb.work("tuning", "sensitivity@0.75", "close")
    thumb.wait_closed()
    shoot(thumb, doom, outputs, thumb.screen.at(*NEW_FIRE))  # by then the game has read the strokes
    tics = quit_game(thumb, doom)
    assert any(tic.buttons & FIRE for tic in tics)
    # The first swipe has reached the game too, as a mouse that also walks.
    assert sum(min(tic.turn, 0) for tic in tics if not tic.walk) < -5, "both strokes turn it to the right"

    doom = start_doom()
    wait_controls()
    assert turn(thumb, outputs) == pytest.approx(2 * usual_turn, rel=0.06) and usual_turn > 0
    thumb.screen.down("fire", *thumb.screen.at(*NEW_FIRE))
    outputs.wait_held("KEY_LEFTCTRL")
    thumb.screen.up("fire")
    assert "; The thumb that fires also turns." in Path(thumb.status()["map"]["path"]).read_text()
    quit_game(thumb, doom)
