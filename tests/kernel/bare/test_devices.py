"""The virtual devices, as udev, libinput and SDL see them."""

import pytest

from harness.programs import run
from harness.screen import TO_PANEL
from harness.sdl import Sdl
from harness.uinput import udev_knows
from harness.wait import wait_equal, wait_for

STICK = "[stick move]\nat = 20mm, 80mm\nsize = 30mm\nkeys = wasd\n"
POINTER = STICK + "[drag cursor]\nzone = full\noutput = pointer\nkey = mouse_left\n"
TOUCH = STICK + "[touch rest]\nzone = full\n"
WHEEL = STICK + "[drag page]\nzone = full\noutput = scroll\n"
PAD_BUTTONS = {
    "pad_a": "a", "pad_b": "b", "pad_x": "x", "pad_y": "y", "pad_select": "back", "pad_guide": "guide",
    "pad_start": "start", "pad_l3": "leftstick", "pad_r3": "rightstick", "pad_l1": "leftshoulder",
    "pad_r1": "rightshoulder", "pad_l2": "lefttrigger", "pad_r2": "righttrigger", "pad_up": "dpup",
    "pad_down": "dpdown", "pad_left": "dpleft", "pad_right": "dpright",
}
PAD = ("[stick left]\nzone = left\noutput = pad_left\nradius = 20mm\n"
       "[stick right]\nzone = right\noutput = pad_right\nradius = 20mm\n" + "".join(
           f"[button {key}]\nat = {index * 9 + 5}mm, 90mm\nsize = 8mm\nkey = {key}\n"
           for index, key in enumerate(PAD_BUTTONS)))
GAMESCOPE = {"compositor": "gamescope", "width": 1280, "height": 800}
upright_and_sideways = pytest.mark.parametrize("mounted", ["normal", "right-side-up", "left-side-up"])


@pytest.fixture
def walk(plug, start_daemon, outputs):
    """Gives a screen on which a thumb holds the stick, and the daemon."""
    def begin(text, mounted="normal", **options):
        screen = plug(mounted=mounted, **options)
        daemon = start_daemon("--orientation", mounted)
        daemon.use(text)
        screen.down("thumb", 20, 67)
        outputs.wait_held("KEY_W")
        return screen, daemon
    return begin


@pytest.fixture
def gamescope(cleanup):
    """Tells a daemon that gamescope runs, and gives the client that said so."""
    def announce(daemon, **more):
        client = cleanup.enter_context(daemon.connect())
        client.request("display", **GAMESCOPE, **more)
        return client
    return announce


def on_panel(mounted, x, y):
    return tuple(round(100 * part) for part in TO_PANEL[mounted](x / 100, y / 100))


def test_udev_takes_each_device_for_what_it_is_and_the_daemon_ignores_its_own(daemon, outputs):
    daemon.use(POINTER + "[touch t]\nzone = left\n[drag d]\nzone = right\n[button a]\nzone = left\nkey = pad_a\n")
    for kind, classes in {"keyboard": {"KEY", "KEYBOARD"}, "mouse": {"MOUSE"}, "pointer": {"MOUSE"},
                          "gamepad": {"JOYSTICK"}, "touchscreen": {"TOUCHSCREEN"}}.items():
        path = outputs[kind].device.path
        wait_for(lambda: udev_knows(path), f"udev to announce the {kind}")
        lines = run("udevadm", "info", "--query=property", path).stdout.split()
        assert {line[9:-2] for line in lines if line.startswith("ID_INPUT_") and line.endswith("=1")} == classes
    assert daemon.screens() == ["grabbed"]


def test_sdl_reads_the_pad_with_no_mapping_and_only_while_the_map_uses_it(screen, daemon, outputs, cleanup):
    sdl = cleanup.enter_context(Sdl())
    daemon.use(STICK)
    assert outputs.kinds() == {"keyboard"}
    daemon.use(PAD)
    assert outputs.kinds() == {"keyboard", "gamepad"}
    outputs["gamepad"].let_go()
    (index,) = wait_for(sdl.new_joysticks, "SDL to find the pad")
    sdl.open(index)
    assert sdl.state() == {}

    screen.down("left", 40, 40)
    screen.down("right", 120, 40)
    screen.move("left", 50, 26)
    screen.move("right", 100, 40)
    wait_equal(sdl.state, {"leftx": 0.5, "lefty": -0.7, "rightx": -1})
    screen.up("left")
    screen.move("right", 120, 60)
    for index, name in enumerate(PAD_BUTTONS.values()):
        screen.down("button", index * 9 + 5, 90)
        wait_equal(sdl.state, {name: 1, "righty": 1})
        screen.up("button")
    daemon.request("pause")
    wait_equal(sdl.state, {})

    screen.up("right")
    daemon.request("resume")
    daemon.use(STICK)
    wait_equal(sdl.new_joysticks, [])


@upright_and_sideways
def test_the_pointer_is_under_the_finger_before_it_clicks(walk, libinput, outputs, mounted):
    screen, _ = walk(POINTER, mounted)
    seen = libinput("pointer")
    screen.down(1, *screen.at(0.75, 0.2))
    seen.expect(("pointer", 75, 20), ("BTN_LEFT", 1))
    screen.move(1, *screen.at(1, 1))
    seen.expect(("pointer", 100, 100))
    screen.up(1)
    seen.expect(("BTN_LEFT", 0))
    assert outputs.keys() == ["+KEY_W"]


@upright_and_sideways
def test_the_wheel_moves_the_content_with_the_finger(walk, libinput, outputs, mounted):
    screen, _ = walk(WHEEL, mounted)
    seen = libinput("mouse")
    screen.down(1, 100, 50)
    screen.move(1, 100, 40)
    seen.expect(("wheel", 0, 2))
    screen.move(1, 105, 40)
    seen.expect(("wheel", -1, 0))
    assert outputs.keys() == ["+KEY_W"]


def test_libinput_reports_a_drag_count_for_count(walk, libinput):
    screen, _ = walk(STICK + "[drag look]\nzone = full\n")
    seen = libinput("mouse")
    screen.down(1, 100, 50)
    screen.move(1, 110, 45)
    seen.expect(("motion", 80, -40))


@pytest.mark.parametrize("mounted", TO_PANEL)
def test_a_desktop_gets_passed_fingers_in_the_panels_own_axes(walk, libinput, outputs, mounted):
    screen, daemon = walk(TOUCH, mounted)
    seen = libinput("touchscreen")
    screen.down(1, *screen.at(0.75, 0.2))
    screen.down(2, *screen.at(0.5, 0.9))
    screen.move(1, *screen.at(0.6, 0.3))
    seen.expect(("down", 0, *on_panel(mounted, 75, 20)), ("down", 1, *on_panel(mounted, 50, 90)),
                ("move", 0, *on_panel(mounted, 60, 30)))
    screen.up(1)
    seen.expect(("up", 0))
    assert outputs.keys() == ["+KEY_W"]
    daemon.request("pause")
    seen.expect(("up", 1))


def test_nine_passed_fingers_land_in_one_frame(walk, libinput):
    screen, _ = walk(TOUCH)
    seen = libinput("touchscreen")
    with screen.frame():
        for finger in range(9):
            screen.down(finger, *screen.at(0.1 + finger / 10, 0.1 + finger / 20))
    seen.expect(*(("down", finger, 10 + finger * 10, 10 + finger * 5) for finger in range(9)))


@pytest.mark.parametrize("pattern", ["Calibrated", "Calibrated|zinput touchscreen"], ids=["the panel", "every screen"])
def test_a_passed_finger_is_calibrated_exactly_once(walk, libinput, udev_rule, pattern):
    udev_rule(pattern, LIBINPUT_CALIBRATION_MATRIX="0 1 0 -1 0 1")
    screen, daemon = walk(TOUCH, "right-side-up", name="Calibrated")
    seen = libinput("touchscreen")
    run("udevadm", "settle")
    daemon.catch_up()
    screen.down(1, *screen.at(0.75, 0.2))
    seen.expect(("down", 0, 75, 20))


@pytest.mark.parametrize("mounted", ["right-side-up", "left-side-up"])
def test_a_compositor_that_does_not_turn_passed_fingers_gets_them_upright(walk, libinput, gamescope, mounted):
    """As gamescope from 3.16.24."""
    screen, daemon = walk(TOUCH, mounted)
    gamescope(daemon, touch_orientation="normal")
    seen = libinput("touchscreen")
    screen.down(1, *screen.at(0.75, 0.2))
    seen.expect(("down", 0, 75, 20))


def clicks_in_gamescope(outputs):
    """Where a cursor that starts anywhere, and stops at the edges, is at each change of the button."""
    place, clicks = {"REL_X": 333, "REL_Y": 444}, []
    for name, value, _ in outputs["mouse"].events:
        if name == "BTN_LEFT":
            clicks.append((value, *place.values()))
        else:
            place[name] = min(max(place[name] + value, 0), GAMESCOPE["width" if name == "REL_X" else "height"] - 1)
    return clicks


def test_with_no_client_to_place_gamescopes_cursor_it_is_moved_from_the_corner(walk, gamescope, outputs):
    screen, daemon = walk(POINTER, "right-side-up")
    gamescope(daemon)
    wait_equal(outputs.kinds, {"keyboard", "mouse"})
    screen.down(1, *screen.at(0.75, 0.2))
    screen.move(1, *screen.at(0.5, 0.5))
    screen.up(1)
    wait_equal(lambda: len(clicks_in_gamescope(outputs)), 2)
    screen.tap(*screen.at(0.9, 0.1))
    wait_equal(lambda: len(clicks_in_gamescope(outputs)), 4)
    assert clicks_in_gamescope(outputs) == [
        pytest.approx(click, abs=1) for click in [(1, 960, 160), (0, 640, 400), (1, 1152, 80), (0, 1152, 80)]]


def test_a_click_is_released_when_gamescope_comes_or_goes(walk, gamescope, outputs):
    screen, daemon = walk(POINTER)
    screen.down(1, 100, 50)
    outputs.wait_held("KEY_W", "BTN_LEFT")
    client = gamescope(daemon)
    assert outputs.held() == set()
    screen.lift_all()
    screen.down(1, 100, 50)
    wait_equal(outputs["mouse"].held, {"BTN_LEFT"})
    client.close()
    outputs.wait_held()
    wait_for(lambda: "pointer" in outputs.kinds(), "the pointer to come back")
