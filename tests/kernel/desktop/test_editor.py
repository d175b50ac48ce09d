"""zinput-editor under sway, by touch alone, beside the real daemon."""

import signal

import pytest
from evdev import AbsInfo
from evdev import ecodes as e

from harness.editor import Editor
from harness.programs import MAPS
from harness.shooter import MOST_TAPS_AND_DRAGS, check_shooter_plays, make_shooter
from harness.uinput import Device
from harness.wait import wait_equal, wait_for

JUMP = "[button jump]\nat = 30mm, -20mm\nsize = 14mm\nkey = space\n"


@pytest.fixture
def launch(sway, screen, daemon, folder):
    def launch(*arguments):
        sway.wait_inputs(screen.name)
        editor = Editor(sway.start, screen.tap, folder, *arguments)
        wait_for(lambda: [window for window in sway.windows() if window["fullscreen_mode"]], "the full screen")
        daemon.wait_screens("free")
        return editor
    return launch


def drag(screen, start, end):
    screen.down(1, *start)
    for step in range(1, 5):
        screen.move(1, *(a + (b - a) * step / 4 for a, b in zip(start, end)))
    screen.up(1)


def scroll_until(editor, screen, x, name, in_view):
    """Again if need be: a stall after the landing makes a long press, which does not scroll."""
    def scroll(view):
        if any(target["in_view"] for target in view["targets"] if target["name"] == name) == in_view:
            return True
        drag(screen, (x, 90), (x, 25))
    editor.wait(scroll, "the list to scroll")


def test_a_button_made_by_touch_gives_its_key_from_the_daemon(launch, sway, screen, daemon, outputs, folder):
    daemon.use(MAPS / "strategy.ini")  # the list scrolls to it, and Shooter is beside it
    editor = launch()
    editor.tap("Shooter")
    editor.wait_text("zinputctl run fps")
    editor.tap("Edit", "Add", "Button", "K")
    editor.wait_text("button · Key")
    drag(screen, (80, 74), (20, 45))
    wait_for(lambda: "20mm, 45mm" in (folder / "config/zinput/maps/fps-unsaved.ini").read_text(), "the drop")
    editor.tap("Save", "Save and use")
    editor.wait_text("Shooter takes over")
    editor.tap("Close")
    editor.wait_text("each top corner")
    editor.tap("Close and play")
    assert editor.process.wait() == 0

    added = "\n[button button]\nat = 20mm, 45mm\nsize = 14mm\nkey = k\n"
    saved = (folder / "config/zinput/maps/fps.ini").read_text()
    assert added in saved and saved.replace(added, "") == (MAPS / "fps.ini").read_text()
    daemon.wait_screens("grabbed")
    outputs.refresh()
    screen.tap(20, 45)
    outputs.wait_keys("+KEY_K", "-KEY_K")


def test_a_shooter_with_a_menu_takes_at_most_20_taps_and_drags_and_plays(launch, screen, folder):
    path, count = make_shooter(launch(), lambda start, end: drag(screen, start, end), folder / "config/zinput/maps")
    assert count <= MOST_TAPS_AND_DRAGS
    check_shooter_plays(path, folder)


def test_a_radials_labels_follow_its_keys_unless_they_were_typed(launch, sway, screen, write_map, folder):
    wheel = "[radial wheel]\nat = 30mm, -20mm\nsize = 14mm\n"
    editor = launch(write_map(wheel + "keys = mouse_left 2 3\nlabels = LMB, Pistol, 3\n", "guns"))
    screen.tap(30, 80)
    editor.tap("Main option", "Key 1", "Keyboard", "Q")
    editor.wait(lambda view: "Label 1" in view["texts"] and "LMB" not in view["texts"], "the old label to go")
    editor.tap("Key 2", "E", "Add a key", "Space", "Raise 4")
    editor.wait(lambda view: "Space|Key 3|Space|Label 3" in "|".join(view["texts"]), "the keys to change places")
    sway.save_screenshot("editor-labels")
    editor.tap("Done", "Save")
    editor.wait_text("Save “")
    editor.tap("Save")
    saved = folder / "config/zinput/maps/guns.ini"
    wait_equal(lambda: saved.exists() and saved.read_text(),
               wheel + "keys = q e space 3\nlabels = Q, Pistol, Space, 3\n")


def test_fingers_pinch_scroll_try_and_name_at_a_scale_of_2(launch, sway, screen, cleanup, write_map, folder):
    sway.command("output * mode --custom 1920x1200 scale 2")
    editor = launch(write_map(JUMP + "[stick move]\nzone = right\nkeys = wasd\n"))
    editor.wait(lambda view: view["size"] == [960, 600], "the window's size")
    screen.tap(30, 80)
    editor.wait_text("jump · Key")
    screen.down(1, 70, 70)
    screen.down(2, 90, 70)
    screen.move(2, 100, 70)
    editor.wait(lambda view: not view["targets"], "the tools to get out of the way")
    screen.lift_all()

    x, y = editor.centre("Move the tools")
    drag(screen, (x, y), (x + 20, y + 10))
    wait_for(lambda: editor.centre("Move the tools") == pytest.approx((x + 20, y + 10), abs=0.5), "the tools to move")
    editor.tap("Options")
    editor.wait_text("21mm")
    editor.target("Same as", in_view=False)
    scroll_until(editor, screen, 120, "Key", in_view=False)
    sway.save_screenshot("editor-scale-2")

    editor.tap("Done", "Add", "Ready-made")
    editor.target("Select", in_view=False)
    scroll_until(editor, screen, 40, "Select", in_view=True)

    editor.tap("Done", "Try it")
    editor.wait_text("Nothing is held")
    screen.down(1, 30, 80)
    screen.down(2, 120, 80)
    screen.move(2, 120, 60)
    editor.wait_text("W + Space")
    screen.lift_all()
    editor.wait_text("Nothing is held")

    pad = cleanup.enter_context(Device("Test gamepad", {
        e.EV_KEY: [e.BTN_A, e.BTN_B], e.EV_ABS: [(e.ABS_RZ, AbsInfo(0, 0, 255, 0, 0, 0))]}))
    editor.tap("Done", "Main option")
    editor.wait_text("press a real one")
    pad.report([(e.EV_ABS, e.ABS_RZ, 255), (e.EV_KEY, e.BTN_B, 1)])
    pad.report([(e.EV_ABS, e.ABS_RZ, 0), (e.EV_KEY, e.BTN_B, 0)])
    editor.wait_text("Pad R2 + Pad B")

    editor.tap("Save", "New name")
    editor.type("Q3")
    editor.wait_text("Save “Q3”")
    editor.tap("Save")
    saved = folder / "config/zinput/maps/q3.ini"
    wait_for(saved.exists, "the saved map")
    assert JUMP.replace("14mm", "21mm").replace("space", "pad_r2+pad_b") in saved.read_text()


def test_the_first_page_controls_the_daemon_which_has_the_screen_unless_the_editor_is_in_front(
        launch, sway, screen, daemon):
    editor = launch()
    x, y = editor.centre("Driving")
    drag(screen, (x, y), (x, y + 1.8))  # a finger rolls as it taps
    editor.wait_text("zinputctl run driving")
    editor.tap("Use")
    editor.wait_text("Driving takes over")
    assert daemon.status()["map"]["path"] == str(MAPS / "driving.ini")
    assert daemon.screens() == ["free"]

    editor.tap("Opacity")
    wait_equal(lambda: daemon.status()["opacity"], 0.5)
    x, y, width, height = editor.target("Sensitivity")["box"]
    drag(screen, (x + width / 2, y + height / 2), (x + width, y + height / 2))
    wait_for(lambda: daemon.status()["sensitivity"] > 1, "a higher sensitivity")

    sway.command("workspace elsewhere")
    daemon.wait_screens("grabbed")
    sway.command("workspace back_and_forth")
    daemon.wait_screens("free")

    editor.tap("Turn off")
    editor.wait_text("No map is in use")
    assert daemon.status()["map"] is None

    daemon.request("pause")
    editor.tap("Use")
    editor.wait_text("Driving takes over")
    editor.process.stop(signal.SIGKILL)
    daemon.wait_screens("grabbed")


def test_the_editor_outlives_the_daemon_and_keeps_the_screen_from_the_next(launch, daemon, start_daemon):
    editor = launch("--screen", "160x100mm")  # with no daemon, it would believe the emulated monitor
    editor.wait_text("No map is in use")
    daemon.stop()
    editor.wait_text("zinputd is not running")
    editor.target("Use", enabled=False)

    daemon = start_daemon()
    editor.wait_text("No map is in use")
    editor.tap("Driving", "Use")
    editor.wait_text("Driving takes over")
    assert daemon.status()["paused_by"] == ["client"]
    assert daemon.screens() == ["free"]
