"""The pan of `strategy` presses on one device and moves on another, of which a compositor must make one drag."""

import pytest
from Xlib import X

from harness.gamescope import GAMING_MODE, on_the_guests_panel
from harness.programs import MAPS
from harness.wait import wait_equal, wait_for

MAP = MAPS / "strategy.ini"


def test_under_gamescope_each_pan_presses_under_the_finger_and_moves_against_it(screen, daemon):
    with on_the_guests_panel(*GAMING_MODE) as gamescope:
        gamescope.start_overlay(daemon)
        game = gamescope.play()
        daemon.use(MAP)
        gamescope.wait_inputs("zinput mouse")
        daemon.request("context push", name="pan")

        def pan(x, y):
            screen.down(1, x, y)
            wait_for(lambda: game.events(X.ButtonPress), "the press")
            screen.move(1, x + 20, y)
            wait_equal(game.cursor, pytest.approx((8 * (x - 20), 8 * y), abs=2))
            screen.up(1)

        for x, y in (80, 50), (110, 30):
            assert game.next_click(lambda: pan(x, y))[0] == pytest.approx((8 * x, 8 * y), abs=2)
            assert {event.detail for event in game.events(X.ButtonPress, X.ButtonRelease)} == {X.Button3}
