"""A map's own PNG is found by every program that draws it. tests/overlay/test_pictures.c has the limits."""

import os

import cairo
import pytest
from Xlib import X

from harness.games import quit, start_game
from harness.menu import PROBE
from harness.programs import OVERLAY, run, zinputctl
from harness.wait import wait_for
from harness.windows import Game

MAP = "[button skill]\nat = 50%, 50%\nsize = 40mm\nkey = q\nlabel = Blaze\nicon = Fire Ball.png\ncaption = no\n"
MAGENTA, YELLOW = (1, 0, 1), (1, 1, 0)


def paint(map_path, colour):
    picture = cairo.ImageSurface(cairo.FORMAT_ARGB32, 64, 64)
    pen = cairo.Context(picture)
    pen.set_source_rgb(*colour)
    pen.paint()
    with open(map_path.parent / "icons/Fire Ball.png", "wb") as file:
        picture.write_to_png(file)


def write_pictured(place):
    (place / "icons").mkdir(parents=True)
    (place / "mage.ini").write_text(MAP)
    paint(place / "mage.ini", MAGENTA)
    return place / "mage.ini"


@pytest.fixture
def pack(folder):
    """It lies in none of the folders of maps, and the daemon's JSON cannot spell where."""
    return write_pictured(folder / os.fsdecode(b"pack \xff"))


def holds(pixels, colour):
    """Whether those of cairo or X have a patch of it, though faded. One in seven is read."""
    level = bytes(0 if value < 5 else 1 if value > 70 else 2 for value in range(256))
    channels = [bytes(pixels)[place::28].translate(level) for place in (2, 1, 0)]
    return list(zip(*channels)).count(colour) > 20


def wait_shown(xvfb, colour):
    screen = xvfb.x.screen()
    size = screen.width_in_pixels, screen.height_in_pixels
    wait_for(lambda: holds(screen.root.get_image(0, 0, *size, X.ZPixmap, 0xffffffff).data, colour), "the picture")


def test_the_overlay_shows_it_for_map_use_and_a_new_one_after_a_reload(xvfb, real, pack):
    xvfb.start(OVERLAY)
    zinputctl("map", "use", pack)
    wait_shown(xvfb, MAGENTA)
    paint(pack, YELLOW)
    zinputctl("map", "reload")
    wait_shown(xvfb, YELLOW)


def test_the_overlay_shows_it_for_a_launch_option(xvfb, real, pack, start):
    xvfb.start(OVERLAY)
    game = start_game(start, pack)
    wait_shown(xvfb, MAGENTA)
    quit(game)


def test_the_overlay_shows_it_for_a_games_entry(xvfb, real, pack, folder):
    manager = xvfb.start("openbox", "--sm-disable", "--startup", f"touch {folder}/managed")
    manager.wait_for((folder / "managed").exists, "it to manage the screen")
    zinputctl("game", "set", "program-quake", pack)
    xvfb.start(OVERLAY)
    Game(xvfb.start, "quake")
    wait_shown(xvfb, MAGENTA)


def test_the_editor_shows_it(launch, desks_server, pack):
    launch(pack).target("Add")
    wait_shown(desks_server, MAGENTA)


def test_the_editors_first_page_shows_it(launch, desks_server, maps):
    write_pictured(maps)
    launch().tap("mage")
    wait_shown(desks_server, MAGENTA)


@pytest.mark.parametrize("steps", [[], ["arrange"]])
def test_the_quick_menu_shows_it_on_a_tile_and_in_arrange(maps, pack, folder, steps):
    run(PROBE, "--map", pack if steps else write_pictured(maps), "--png", folder / "page.png", *steps)
    assert holds(cairo.ImageSurface.create_from_png(folder / "page.png").get_data(), MAGENTA)


def test_render_and_check_find_it_from_the_maps_own_folder(pack, folder, monkeypatch):
    def is_rendered():
        run(OVERLAY, "--render", folder / "out.png", "mage.ini")
        return holds(cairo.ImageSurface.create_from_png(folder / "out.png").get_data(), MAGENTA)

    monkeypatch.chdir(pack.parent)
    assert is_rendered()
    assert zinputctl("check", "mage.ini").stderr == ""
    os.remove("icons/Fire Ball.png")
    os.mkfifo("icons/Fire Ball.png")
    assert not is_rendered()
    assert zinputctl("check", "mage.ini").stderr == (
        "mage.ini:6: warning: [button skill] icon: it will not show: ./icons/Fire Ball.png is not a regular file\n")
