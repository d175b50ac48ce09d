"""Where the overlay puts the cursor, checked against where gamescope draws that pixel of the game."""

import pytest

from harness.gamescope import HEADLESS, Gamescope
from harness.picture import Picture
from harness.wait import wait_for

POINTER = "[drag cursor]\nzone = full\noutput = pointer\n"
SPOT = (0.3, 0.7)
NEAR = 2  # pixels of the screen


def assert_cursor_comes_under_the_spot(gamescope, daemon, game):
    """A cross through the cursor is drawn in the game, and looked for on the screen."""
    def cross_is_near():
        picture = Picture(gamescope.save_screenshot("gamescope-cursor"))
        x, y = (round(fraction * side) for fraction, side in zip(SPOT, picture.size))
        across = picture.pixels(x - NEAR, y - 40, 2 * NEAR + 1, 1)
        down = picture.pixels(x - 40, y - NEAR, 1, 2 * NEAR + 1)
        return min(max(red for red, _, _ in line) for line in (across, down)) > 100

    daemon.use(POINTER)
    gamescope.start_overlay(daemon)
    wait_for(lambda: not daemon.status()["paused"], "the map")
    before = game.cursor()
    daemon.request("virtual pointer", key="full", x=SPOT[0], y=SPOT[1], persist=True)
    x, y = wait_for(lambda: (place := game.cursor()) != before and place, "the cursor to move")
    pen = game.window.create_gc(foreground=0xffffff)
    game.window.poly_segment(pen, [(x, 0, x, game.size[1]), (0, y, game.size[0], y)])
    game.x.sync()
    wait_for(cross_is_near, f"the game's pixel {x},{y} to be under the finger", timeout=30)


@pytest.mark.parametrize("size, scaler", [
    ((1920, 1080), "auto"), ((800, 600), "fit"), ((1000, 300), "fit"), ((600, 700), "fit"),
    ((480, 270), "integer"), ((640, 480), "fill"), ((640, 480), "stretch"),
], ids=str)
def test_the_cursor_comes_under_the_finger_at_any_size_and_scaling(gamescope, daemon, size, scaler):
    gamescope.set_scaler(scaler)
    assert_cursor_comes_under_the_spot(gamescope, daemon, gamescope.play(size=size))


def test_it_does_so_with_one_server_of_another_shape_than_the_screen(daemon):
    with Gamescope(*HEADLESS, "-W", 1280, "-H", 800, "-w", 640, "-h", 480) as gamescope:
        game = gamescope.open(None, size=(640, 300))
        wait_for(lambda: gamescope.numbers("GAMESCOPE_FOCUSED_WINDOW"), "the game")
        assert_cursor_comes_under_the_spot(gamescope, daemon, game)
