"""From a touch to the game, through a real gamescope in Steam's mode."""

import signal

import pytest
from evdev import ecodes
from Xlib import X

from harness.doom import FIRE, DoomOnGamescope
from harness.gamescope import GAME, GAMING_MODE, OTHER_APP, on_the_guests_panel, set_numbers
from harness.journey import play_twice
from harness.layout import centre
from harness.menu import Thumb
from harness.programs import MAPS, ZINPUTCTL, run
from harness.steam import Steam, configuration
from harness.uinput import Keyboard, Mouse
from harness.wait import wait_equal, wait_for

POINTER = "[drag cursor]\nzone = full\noutput = pointer\nkey = mouse_left\n"
WALK = ("[button walk]\nzone = left\nkey = w\n[drag look]\nzone = right\n"
        "[button pad]\nat = 80mm, 90mm\nsize = 10mm\nkey = pad_a\n")
NEAR = 2  # pixels of the screen


@pytest.fixture(scope="module")
def gaming_mode():
    with on_the_guests_panel(*GAMING_MODE) as gamescope:
        yield gamescope


@pytest.fixture
def gamescope(gaming_mode, daemon, monkeypatch):
    monkeypatch.setenv("ZINPUT_DATADIR", str(MAPS.parent))
    with gaming_mode.borrowed():
        gaming_mode.overlay = gaming_mode.start_overlay(daemon)
        yield gaming_mode


def on_screen(place, size):
    """The middle of a pixel of the game, as it is fitted to 1280x800."""
    scale = min(1280 / size[0], 800 / size[1])
    return [(whole - side * scale) / 2 + (pixel + 0.5) * scale for pixel, side, whole in zip(place, size, (1280, 800))]


def assert_under(finger, place, size):
    assert on_screen(place, size) == pytest.approx([8 * mm for mm in finger], abs=NEAR), size


def test_doom_reads_the_keys_and_the_motion(gamescope, screen, daemon, outputs, folder, cleanup):
    """The game takes its input in order. So when it shows a later press, it has read those that are held."""
    path = MAPS / "doom.ini"
    keyboard = cleanup.enter_context(Keyboard())
    doom = DoomOnGamescope(gamescope, folder, ZINPUTCTL, "run", path, "--", keyboard=keyboard)
    daemon.wait_screens("grabbed")
    gamescope.wait_inputs("zinput keyboard", "zinput mouse", keyboard.name)
    status = daemon.status()["screens"][0]
    assert (status["orientation"], status["orientation_source"]) == ("left-side-up", "kernel")

    ammunition = doom.ammunition()
    screen.down("stick", 40, 70)
    screen.move("stick", 40, 60)
    screen.down("look", 95, 45)
    screen.move("look", 105, 45)
    screen.down("fire", *centre(path, "button fire"))
    doom.wait_for(lambda: doom.ammunition() != ammunition, "a shot")
    screen.lift_all()
    outputs.wait_held()
    screen.tap(*centre(path, "button automap"))
    doom.wait_for(doom.shows_automap, "the automap")
    tics = doom.finish()

    assert any(tic.walk > 0 and tic.buttons == FIRE for tic in tics)
    assert sum(tic.turn for tic in tics) < 0, "the player turns to the right"
    assert not any(tics[0]) and not any(tics[-1]), "the player is at rest before and after"


def test_a_new_player_sets_doom_up_by_touch_and_it_is_kept(gamescope, screen, daemon, outputs, folder):
    play_twice(Thumb(screen, daemon.status, "--steam"), outputs, lambda: DoomOnGamescope(gamescope, folder),
               gamescope.wait_inputs)


def test_a_game_that_has_never_been_seen_is_played_with_its_own_keys(gamescope, screen, daemon, outputs, folder):
    steam = Steam(folder / ".local/share/Steam")
    steam.install(GAME, "Moon Miner")
    steam.download(55, configuration("Mine", "N"))
    steam.choose(GAME, workshop=55)
    game = gamescope.play()
    # This thumb cannot see, so it must not be quicker than the overlay is under emulation.
    wait_for((folder / f"state/zinput/games/steam-{GAME}").exists, "the hint of the swipe")
    wait_for(lambda: "zinput-chore" not in run("ps", "-Lo", "comm", gamescope.overlay.pid).stdout, "its look to end")
    thumb = Thumb(screen, daemon.status, "--steam")
    thumb.open_menu()
    thumb.work("offer:Mine")
    wait_for(lambda: (status := daemon.status())["map"] and not status["paused"], daemon.status)
    path = folder / "config/zinput/maps/moon-miner.ini"
    assert [daemon.status()["map"][field] for field in ("name", "path", "game")] == [
        "Moon Miner", str(path), f"steam-{GAME}"]

    gamescope.wait_inputs("zinput keyboard")
    thumb.slide((30, 75), (30, 60), lift=False)
    screen.down("jump", *centre(path, "button jump"))
    wait_equal(game.held, {ecodes.KEY_I, ecodes.KEY_N})
    screen.lift_all()
    wait_equal(game.held, set())


def test_a_tap_clicks_under_the_finger_at_each_size(gamescope, screen, daemon, outputs):
    for size in (1280, 720), (640, 480), (1920, 1080), (1280, 800):
        gamescope.set_games_screen(*size)
        game = gamescope.play(size=size)
        daemon.use(POINTER)
        gamescope.wait_inputs("zinput mouse")
        for finger in (80, 50), (16, 8), (141.3, 91.7):
            for place in game.next_click(lambda: screen.tap(*finger)):
                assert_under(finger, place, size)

        def drag():
            screen.down(1, 30, 70)
            wait_for(lambda: game.events(X.ButtonPress), "the press, for which the button first rests")
            for step in range(1, 11):  # with a tremor
                screen.move(1, 30 + 9 * step, 70 - 4 * step + step % 2 * 0.3)
            screen.up(1)
        start, end = game.next_click(drag)
        assert_under((30, 70), start, size)
        assert_under((120, 30), end, size)
        game.close()
        daemon.wait_screens("free")


def test_a_skill_is_cast_where_it_was_aimed(gamescope, screen, daemon, outputs):
    size = (640, 480)
    game = gamescope.play(size=size)
    daemon.use("[button skill]\nat = 140mm, 80mm\nsize = 16mm\nkey = mouse_left\naim = 50%, 50%\naim_radius = 30mm\n")
    gamescope.wait_inputs("zinput mouse")
    for slide, aimed_at in ((14, 0), (110, 50)), ((0, -6), (80, 35)):
        def cast():
            screen.down(1, 140, 80)
            screen.move(1, 140 + slide[0], 80 + slide[1])
            screen.up(1)
        for place in game.next_click(cast):
            assert_under(aimed_at, place, size)


def test_a_stick_walks_by_clicks_around_the_hero_and_makes_way_for_a_skill(gamescope, screen, daemon, outputs):
    size = (640, 480)
    game = gamescope.play(size=size)
    daemon.use("[stick walk]\nat = 25mm, 75mm\nsize = 30mm\noutput = pointer\naim_radius = 20mm\n"
               "tilt_key = mouse_left\n"
               "[button skill]\nat = 140mm, 80mm\nsize = 16mm\nkey = mouse_right\naim = 50%, 50%\naim_radius = 30mm\n")
    gamescope.wait_inputs("zinput mouse")

    def wait_clicks(count):
        wait_for(lambda: len(game.events(X.ButtonPress, X.ButtonRelease)) >= count, f"{count} presses and releases")
        return game.events(X.ButtonPress, X.ButtonRelease)
    screen.down("walk", 25, 75)
    screen.move("walk", 45, 75)
    wait_clicks(1)
    screen.down("skill", 140, 80)
    screen.move("skill", 140, 66)
    screen.up("skill")
    wait_clicks(5)
    screen.up("walk")
    clicks = wait_clicks(6)
    assert [click.detail for click in clicks] == [1, 1, 3, 3, 1, 1]
    for click in clicks:
        assert_under((100, 50) if click.detail == 1 else (80, 20), (click.event_x, click.event_y), size)


def test_after_another_mouse_a_tap_lands_right_and_sends_no_motion(gamescope, screen, daemon, outputs, cleanup):
    """Motion would reach a game that reads it raw as a turn."""
    size = (640, 480)
    game = gamescope.play(size=size)
    daemon.use(POINTER)
    mouse = cleanup.enter_context(Mouse())
    gamescope.wait_inputs("zinput mouse", mouse.name)

    def tap_moves_nothing():
        before = game.cursor()
        mouse.move(-37, -21)
        wait_for(lambda: game.cursor() != before, "the other mouse to move the cursor")
        outputs.clear()
        place, _ = game.next_click(lambda: screen.tap(100, 60))
        return outputs.motion() == (0, 0) and place
    # Under emulation the overlay can miss its half second, and the daemon then goes by the corner.
    assert_under((100, 60), wait_for(tap_moves_nothing, "a tap with no motion"), size)


def test_a_tap_lands_right_while_the_overlay_hangs(gamescope, screen, daemon):
    size = (640, 480)
    game = gamescope.play(size=size)
    daemon.use(POINTER)
    gamescope.wait_inputs("zinput mouse")
    wait_for(gamescope.is_drawn_on, "the overlay to have caught up")
    gamescope.overlay.popen.send_signal(signal.SIGSTOP)
    for finger in (40, 30), (130, 80):
        assert_under(finger, game.next_click(lambda: screen.tap(*finger))[0], size)


def test_a_passed_finger_lands_where_it_does_with_no_map(gamescope, screen, daemon):
    def tap():
        return game.next_click(lambda: screen.tap(120, 20))[0]

    game = gamescope.play()
    gamescope.wait_inputs(screen.name)
    wait_equal(tap, pytest.approx((960, 160), abs=1))
    bare = tap()
    daemon.use("[touch all]\nzone = full\n")
    gamescope.wait_inputs("zinput touchscreen")
    assert tap() == pytest.approx(bare, abs=1)


def test_another_app_gets_the_screen_with_every_key_up_and_the_game_gets_it_back(gamescope, screen, daemon, outputs):
    def walk():
        daemon.wait_screens("grabbed")
        screen.down(1, 40, 50)
        wait_equal(game.held, {ecodes.KEY_W})

    def assert_screen_goes_to(app):
        outputs.wait_held()
        daemon.wait_screens("free")
        screen.up(1)
        assert app.next_click(lambda: screen.tap(40, 50))

    game = gamescope.play()
    daemon.use(WALK)
    gamescope.wait_inputs("zinput keyboard", screen.name)
    devices = {kind: outputs[kind] for kind in ("keyboard", "mouse", "gamepad")}
    walk()
    assert_screen_goes_to(gamescope.play(OTHER_APP))
    wait_equal(game.held, set())

    gamescope.bring_to_front(GAME)
    walk()
    with gamescope.steams_menu() as menu:
        assert_screen_goes_to(menu)
    wait_equal(game.held, set())
    walk()
    screen.up(1)
    wait_equal(game.held, set())
    assert not any(reader.gone for reader in devices.values())


def test_a_dock_pauses_the_map(gamescope, daemon, cleanup):
    """gamescope sets this property for an external screen, of which the guest has none."""
    gamescope.play()
    daemon.use(WALK)
    cleanup.callback(set_numbers, gamescope.root, "GAMESCOPE_DISPLAY_IS_EXTERNAL", 0)
    set_numbers(gamescope.root, "GAMESCOPE_DISPLAY_IS_EXTERNAL", 1)
    daemon.wait_screens("free")
    set_numbers(gamescope.root, "GAMESCOPE_DISPLAY_IS_EXTERNAL", 0)
    daemon.wait_screens("grabbed")
