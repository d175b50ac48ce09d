"""What the player sees, by gamescope's own screenshots."""

import contextlib

import pytest
from Xlib import X

from harness.doom import DoomOnGamescope
from harness.gamescope import HEADLESS, App, Gamescope, set_numbers
from harness.layout import centre
from harness.picture import Picture, contrast, luminance
from harness.programs import MAPS, OVERLAY, ZINPUTCTL
from harness.wait import wait_equal, wait_for
from harness.xvfb import Xvfb, connect

GREEN = 0x00ff00
CORNER_BUTTON = "[button jump]\nat = 85%, 80%\nsize = 25mm\nlabel = .\n"
ON_THE_BUTTON, BESIDE_IT = (0.85, 0.86), (0.6, 0.6)


def look(gamescope, name):
    return Picture(gamescope.save_screenshot(f"gamescope-{name}"))


def at(picture, spot):
    return picture.pixel(*(fraction * side for fraction, side in zip(spot, picture.size)))


def shows_the_button(gamescope, name):
    picture = look(gamescope, name)
    return 60 < at(picture, ON_THE_BUTTON)[1] < 230 and at(picture, BESIDE_IT)[1] > 245


def test_the_controls_are_over_doom_when_its_launch_option_is_all_that_was_given(gamescope, daemon, folder):
    def has_a_ring_on_fire(name):
        picture = look(gamescope, name)
        x, y = (round(mm * 800 / 94) for mm in centre(MAPS / "doom.ini", "button fire", (150.4, 94)))
        return sum(min(colour) > 170 for colour in picture.pixels(x - 40, y - 40, 80, 80)) > 100

    overlay = gamescope.start(OVERLAY)
    DoomOnGamescope(gamescope, folder, ZINPUTCTL, "run", MAPS / "doom.ini", "--")
    overlay.wait_for(lambda: has_a_ring_on_fire("doom"), "the fire button")
    assert daemon.status()["map"]["app"] == 620

    daemon.request("opacity", value=0)
    wait_for(lambda: not has_a_ring_on_fire("doom-alone"), "the game alone, which has nothing so bright there")


def test_an_overlay_that_is_started_beside_the_game_finds_steams_server(gamescope, daemon):
    daemon.use(CORNER_BUTTON)
    gamescope.play(colour=GREEN)
    gamescope.start_overlay(daemon, app=620)
    wait_for(lambda: shows_the_button(gamescope, "beside"), "the button")


def test_the_overlay_does_not_fight_steams_window_for_the_top(gamescope, daemon, cleanup):
    """gamescope raises that one again whenever another is above it."""
    def nothing_is_restacked_during_a_screenshot():
        return shows_the_button(gamescope, "calm") and not [
            watcher.next_event() for _ in range(watcher.sync() or watcher.pending_events())]

    watcher = cleanup.enter_context(contextlib.closing(connect(gamescope.displays[0])))
    watcher.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
    watcher.sync()
    daemon.use(CORNER_BUTTON)
    gamescope.play(colour=GREEN)
    gamescope.start_overlay(daemon)
    wait_for(nothing_is_restacked_during_a_screenshot, "the windows to come to rest", timeout=30)


def test_the_controls_fill_the_screen_when_one_server_is_upscaled(daemon):
    daemon.use(CORNER_BUTTON)
    with Gamescope(*HEADLESS, "-W", 1920, "-H", 1200, "-w", 1280, "-h", 800) as gamescope:
        gamescope.open(None, colour=GREEN)
        gamescope.start_overlay(daemon)
        wait_for(lambda: shows_the_button(gamescope, "upscaled"), "the button, in the corner")
        status = daemon.status()
    assert (status["display"]["width"], status["display"]["height"]) == (1920, 1200)
    assert not status["paused"], "outside Steam's mode no app is in front, and nothing is paused"


@pytest.mark.parametrize("comes_first", [True, False], ids=["before ours", "after ours"])
def test_the_performance_overlay_gives_way_to_the_controls_and_comes_back(gamescope, daemon, cleanup, comes_first):
    def open_rival():
        rival = App(gamescope.displays[0], None, (200, 200), 0xff0000, "mangoapp")
        cleanup.callback(rival.close)
        set_numbers(rival.window, "GAMESCOPE_EXTERNAL_OVERLAY", 1)
        return rival.show()

    gamescope.play(colour=GREEN)
    rival = open_rival() if comes_first else None
    daemon.use(CORNER_BUTTON)
    gamescope.start_overlay(daemon)
    wait_for(lambda: shows_the_button(gamescope, "slot"), "the button")
    rival = rival or open_rival()
    wait_equal(lambda: daemon.status()["display"].get("overlay_held_by"), "mangoapp")
    wait_for(lambda: shows_the_button(gamescope, "slot"), "the button, still")
    assert "mangoapp" in daemon.ctl("doctor", status=None).stdout

    daemon.request("map off")
    wait_for(lambda: rival.window.clear_area() or rival.x.sync() or look(gamescope, "slot").pixel(50, 50)[0] > 200,
             "the performance overlay")
    set_numbers(rival.window, "GAMESCOPE_EXTERNAL_OVERLAY", 0)
    wait_equal(lambda: daemon.status()["display"].get("overlay_held_by"), None)
    rival.close()


GROUNDS = {"black": 0x000000, "dark": 0x403830, "grey": 0x808080, "green": GREEN, "sky": 0x80b0f0, "white": 0xffffff}
STRIPE = 1280 // len(GROUNDS)
LABELS = "".join(f"[button {name}]\nat = {(index + 0.5) * 100 / len(GROUNDS):.2f}%, 60%\nsize = 22mm\nlabel = H\n"
                 for index, name in enumerate(GROUNDS))


def paint_stripes(window):
    for index, colour in enumerate(GROUNDS.values()):
        window.create_window(index * STRIPE, 0, STRIPE + 2, 800, 0, X.CopyFromParent, background_pixel=colour).map()
    window.get_geometry()


def label_contrasts(pixel):
    """Between the brightest of each label and the button behind it."""
    centres = [round((index + 0.5) * 1280 / len(GROUNDS)) for index in range(len(GROUNDS))]
    return [contrast(max((pixel(x + dx, 480) for dx in range(-24, 24)), key=luminance), pixel(x, 540)) for x in centres]


@pytest.mark.parametrize("opacity", [1, 0.5], ids=["in use", "as when idle"])
def test_labels_are_as_legible_as_on_a_desktop(gamescope, daemon, opacity):
    def read(take):
        """A change of the opacity wakes the controls, so none has faded by itself when it is read."""
        def woken():
            for value in (0.99 * opacity, opacity):
                daemon.request("opacity", value=value)
            contrasts = label_contrasts(take())
            return contrasts[0] > 1.5 and contrasts
        return wait_for(woken, "the controls")

    daemon.use(LABELS)
    daemon.request("opacity", value=opacity)
    with Xvfb() as desktop:
        desktop.start_compositor()
        paint_stripes(desktop.open_window())
        desktop.start(OVERLAY).wait_for(lambda: label_contrasts(desktop.pixel)[0] > 1.5, "the controls")
        expected = read(lambda: desktop.pixel)
    wait_equal(lambda: daemon.status()["display"], None)

    paint_stripes(gamescope.play().window)
    gamescope.start_overlay(daemon)
    found = []

    def is_as_legible():
        found[:] = read(lambda: look(gamescope, f"labels-{opacity}").pixel)
        return all(ours > 0.9 * theirs for ours, theirs in zip(found, expected))
    wait_for(is_as_legible, lambda: f"contrasts of {expected}, not {found}", timeout=30)
    print(*(f"{name}: {ours:.2f} against {theirs:.2f}" for name, ours, theirs in zip(GROUNDS, found, expected)))
