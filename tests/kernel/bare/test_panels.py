"""Panels that are sideways, calibrated, or wrong about their size."""

import pytest
from evdev import ecodes

from harness.programs import MAPS, in_own_mounts
from harness.screen import TO_PANEL
from harness.wait import wait_equal

PROBE = "[button spot]\nat = 30mm, 20mm\nsize = 4mm\nkey = s\n[drag look]\nzone = right\n"
MATRICES = {"right-side-up": "0 1 0 -1 0 1", "left-side-up": "0 -1 1 1 0 0", "upside-down": "-1 0 1 0 -1 1"}


def assert_upright_and_true_to_size(screen, daemon, outputs):
    daemon.use(PROBE)
    outputs.clear()
    screen.tap(30, 20)
    outputs.wait_keys("+KEY_S", "-KEY_S")
    width, height = screen.size
    screen.down(1, width * 0.6, height * 0.5)
    screen.move(1, width * 0.6 + height * 0.25, height * 0.4)
    screen.up(1)
    wait_equal(lambda: any(outputs.motion()), True)
    assert outputs.motion() == pytest.approx((200, -80), abs=2)


def described(daemon, *fields):
    (screen,) = daemon.status()["screens"]
    return tuple(screen[field] for field in fields)


@pytest.mark.parametrize("mounted", TO_PANEL)
def test_the_flag_turns_a_panel_upright(plug, start_daemon, outputs, mounted):
    screen = plug(mounted=mounted)
    daemon = start_daemon("--orientation", mounted, config="orientation = upside-down")
    assert described(daemon, "orientation", "orientation_source") == (mounted, "flag")
    assert_upright_and_true_to_size(screen, daemon, outputs)


def test_the_configuration_turns_a_panel_upright(plug, start_daemon, outputs):
    screen = plug(mounted="left-side-up")
    assert_upright_and_true_to_size(screen, start_daemon(config="orientation = left-side-up"), outputs)


def test_a_portrait_panel_is_taken_for_right_side_up(plug, start_daemon, outputs):
    screen = plug(mounted="right-side-up")
    daemon = start_daemon()
    assert described(daemon, "orientation_source") == ("guess",)
    assert_upright_and_true_to_size(screen, daemon, outputs)


def test_the_orientation_is_corrected_live_under_a_finger(plug, start_daemon, outputs):
    screen = plug(mounted="left-side-up")
    daemon = start_daemon()
    daemon.use(PROBE)
    screen.down(1, 130, 80)  # where the wrong guess has put the button
    outputs.wait_held("KEY_S")
    daemon.ctl("orientation", "left-side-up")
    assert outputs.held() == set()
    screen.up(1)
    assert_upright_and_true_to_size(screen, daemon, outputs)
    assert daemon.request("orientation", name="auto")["orientation"] == "right-side-up"


def test_only_the_built_in_screen_is_turned(plug, start_daemon, outputs):
    monitor, panel = plug(), plug(mounted="left-side-up", bustype=ecodes.BUS_I2C)
    daemon = start_daemon("--orientation", "left-side-up")
    for screen in monitor, panel:
        assert_upright_and_true_to_size(screen, daemon, outputs)


@pytest.mark.parametrize("mounted", MATRICES)
def test_a_calibration_matrix_turns_a_panel_exactly_once(plug, start_daemon, outputs, udev_rule, mounted):
    udev_rule("Calibrated", LIBINPUT_CALIBRATION_MATRIX=MATRICES[mounted])
    screen = plug(name="Calibrated", mounted=mounted)
    daemon = start_daemon()
    assert described(daemon, "orientation", "orientation_source") == (mounted, "calibration")
    assert_upright_and_true_to_size(screen, daemon, outputs)
    daemon.request("orientation", name=mounted)
    assert_upright_and_true_to_size(screen, daemon, outputs)


@pytest.mark.parametrize("panel, source", [
    ({"size": (94 * 16 / 9, 94), "ranges": [(0, 1919), (0, 1079)], "resolution": 0}, "assumed"),
    ({"size": (150.4, 94), "ranges": [(0, 4095), (0, 4095)], "resolution": 0}, "assumed"),
    ({"size": (150.4, 94), "ranges": [(0, 1279), (0, 799)], "resolution": 200}, "assumed"),
    ({"ranges": [(0, 31999), (0, 31999)], "resolution": (200, 320)}, "device"),
    ({"ranges": [(-800, 799), (500, 1499)]}, "device"),
    ({"protocol": "single"}, "device"),
    ({"protocol": "A"}, "device"),
], ids=["no size", "no size nor shape", "absurd size", "oblong units", "offset axes", "single-touch", "protocol A"])
def test_lengths_are_true_on_odd_panels(plug, start_daemon, outputs, panel, source):
    screen = plug(**panel)
    daemon = start_daemon()
    assert described(daemon, "size_source") == (source,)
    assert_upright_and_true_to_size(screen, daemon, outputs)


def test_the_configuration_corrects_a_wrong_size(plug, start_daemon, outputs):
    screen = plug(resolution=5)
    assert_upright_and_true_to_size(screen, start_daemon(config="screen_size = 160x100"), outputs)


def test_a_client_tells_what_the_display_says_and_its_orientation_outlasts_it(plug, start_daemon, outputs):
    screen = plug(mounted="left-side-up", resolution=5)
    daemon = start_daemon()
    with daemon.connect() as client:
        client.request("display", orientation="left-side-up", width_mm=160, height_mm=100)
        assert_upright_and_true_to_size(screen, daemon, outputs)
    wait_equal(lambda: described(daemon, "orientation_source", "size_source"), ("display", "device"))


def on_machine(folder, vendor, product):
    """A command prefix under which the firmware has these names."""
    (folder / "dmi/id").mkdir(parents=True)
    (folder / "dmi/id/sys_vendor").write_text(f"{vendor}\n")
    (folder / "dmi/id/product_name").write_text(f"{product}\n")
    return in_own_mounts(f"mount --bind {folder}/dmi /sys/class/dmi")


@pytest.mark.parametrize("vendor, product, panel", [
    ("Valve", "Jupiter", {"size": (151, 94), "mounted": "right-side-up", "ranges": [(0, 799), (0, 1279)]}),
    ("Valve", "Galileo", {"size": (159, 100), "mounted": "right-side-up", "ranges": [(0, 799), (0, 1279)]}),
    ("LENOVO", "83E1", {"size": (190, 118), "mounted": "left-side-up", "ranges": [(0, 1599), (0, 2559)]}),
], ids=["Steam Deck LCD", "Steam Deck OLED", "Legion Go"])
def test_known_handhelds_need_no_configuration(plug, start_daemon, outputs, folder, vendor, product, panel):
    screen = plug(resolution=5, bustype=ecodes.BUS_I2C, **panel)
    daemon = start_daemon(prefix=on_machine(folder, vendor, product), env={"ZINPUT_DATADIR": MAPS.parent})
    assert described(daemon, "orientation_source", "size_source") == ("panel-data", "panel-data")
    assert_upright_and_true_to_size(screen, daemon, outputs)


def test_anyone_can_add_a_machine(plug, start_daemon, outputs, folder):
    screen = plug(mounted="upside-down", resolution=0)
    (folder / "panels.ini").write_text(
        "[Mine]\nvendor = Acme Inc.\nproduct = Pocket 2\norientation = upside-down\nscreen_size = 160x100\n")
    daemon = start_daemon(prefix=on_machine(folder, "Acme Inc.", "Pocket 2"))
    assert_upright_and_true_to_size(screen, daemon, outputs)
