"""From a finger to a full-screen game under KWin and Mutter, with the overlay over it."""

import re
import sys
import tempfile
from pathlib import Path

import cairo
import pytest

from compositors import COMMANDS, START_TIMEOUT, Compositor
from harness.programs import BUILD, OVERLAY
from harness.scanout import Scanout, pixel_at
from harness.wait import wait_equal

MAP = """
[button jump]
at = 40mm, 50mm
size = 40mm
key = space
label = Jump

[drag cursor]
zone = right
output = pointer
key = mouse_left
"""
PIXELS_PER_MM = 8
ON_THE_BUTTON = (320, 500)
BARE_PLACES = [(600, 700), (2, 797), (1277, 2)]
GREEN = (0, 255, 0)


@pytest.fixture(scope="module", params=COMMANDS)
def compositor(request, session):
    with tempfile.TemporaryDirectory(prefix="zinput-", dir="/tmp") as folder:
        with Compositor(request.param, Path(folder), session) as compositor:
            yield compositor


def save_screenshot(name):
    glass = Scanout()
    path = BUILD / "screenshots" / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    cairo.ImageSurface.create_for_data(bytearray().join(glass.rows), cairo.FORMAT_RGB24, glass.width,
                                       len(glass.rows)).write_to_png(path)


def reports(game, kind):
    return re.findall(rf"^game: {kind} (.*)\n", game.log, re.MULTILINE)


def shows_a_translucent_button():
    red, green, blue = pixel_at(*ON_THE_BUTTON)
    return max(red, blue) < 50 and 100 < green < 240 and all(pixel_at(*place) == GREEN for place in BARE_PLACES)


@pytest.mark.parametrize("protocol", ["wayland", "x11"])
def test_the_overlay_is_over_the_game_and_keys_and_clicks_reach_it(compositor, protocol, start, screen, daemon):
    """The overlay is over a game that came after it, and then comes after the game."""
    daemon.use(MAP)
    overlay = start(OVERLAY, env=compositor.env)
    overlay.wait_for(lambda: daemon.status()["display"], "its report", START_TIMEOUT)
    game = start(sys.executable, Path(__file__).with_name("game.py"), env={**compositor.env, "GDK_BACKEND": protocol})
    game.wait_log("game: focused", START_TIMEOUT)
    overlay.wait_for(shows_a_translucent_button, "a button over the game")

    daemon.ctl("map", "off")
    wait_equal(lambda: pixel_at(*ON_THE_BUTTON), GREEN)
    daemon.use(MAP)
    overlay.wait_for(shows_a_translucent_button, "the button to come back")
    save_screenshot(f"{compositor.name}-{protocol}")

    compositor.wait_inputs("zinput keyboard", "zinput pointer")
    screen.down(1, 40, 50)
    game.wait_log("game: down space")
    overlay.wait_for(lambda: pixel_at(*ON_THE_BUTTON)[2] > 200, "the button to light up")
    save_screenshot(f"{compositor.name}-{protocol}-held")
    assert not reports(game, "up")
    screen.up(1)
    game.wait_log("game: up space")

    for before, (x, y) in enumerate([(120, 25), (90, 80)]):
        screen.down(1, x, y)  # held, since under emulation a tap can last too long to be one
        click = game.wait_for(lambda: reports(game, "click")[before:], "a click")[0]
        screen.up(1)
        assert [int(word) for word in click.split()] == pytest.approx([x * PIXELS_PER_MM, y * PIXELS_PER_MM], abs=2)
    assert "game: unfocused" not in game.log.partition("game: focused")[2]
