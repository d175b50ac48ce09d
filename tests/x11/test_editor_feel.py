"""The options for feel and aim, set and cleared in zinput-editor with no keyboard."""

import pytest

from harness.desk import JUMP, PIXELS_PER_MM
from harness.panel import save_from_panel, tap_in_panel
from harness.wait import wait_equal, wait_for

LOOK = "[drag look]\nat = 30mm, 70mm\nsize = 30mm\ntap_key = e\n"
STICK = "[stick move]\nat = 30mm, 75mm\nsize = 30mm\nkeys = wasd\n"


@pytest.mark.parametrize("text, there, lines, back", [
    (LOOK, ["Smoothing", "More: Acceleration", "More: Glide", "More: Glide", "Tap, then drag"],
     "smooth = yes\nacceleration = 0.1\nmomentum = 0.2\ntap_hold = no\n",
     ["Smoothing", "Less: Acceleration", "Less: Glide", "Less: Glide", "Tap, then drag"]),
    (LOOK + "output = pad_right\n", ["Less: Least tilt"], "dead_zone = 0.26\n", ["More: Least tilt"]),
    (JUMP + "toggle = yes\nslide = yes\n", ["Outlasts a menu", "Roll onto two"], "keep = yes\noverlap = yes\n",
     ["Outlasts a menu", "Roll onto two"]),
    (JUMP + "aim = 50%, 50%\n", ["More: Skill's range"], "aim_radius = 31%\n", ["Less: Skill's range"]),
    (JUMP, ["Less: Look speed"], "look_speed = 0.9\n", ["Less: Look speed"] * 9),
    (LOOK, ["Counts as looking", "More: Cursor lift"], "look = no\noffset = 1\n",
     ["Counts as looking", "Less: Cursor lift"]),
    (STICK, ["D-pad", "More: Extra reach"], "dpad = yes\nmargin = 1\n", ["D-pad", "Less: Extra reach"]),
], ids=["mouse", "pad", "button", "skill", "sights", "cursor", "d-pad"])
def test_each_option_is_set_by_taps_and_leaves_no_line_when_it_is_put_back(launch, desk, own, text, there, lines, back):
    own.write_text(text)
    editor = launch("own")
    editor.target("Add")
    desk.click(30, 80)
    for names, expected in (there, text + lines), (back, text):
        editor.tap("Options")
        tap_in_panel(editor, desk, *names)
        save_from_panel(editor, own, expected)


def test_a_buttons_aim_is_picked_typed_and_cleared_and_its_range_is_shown(launch, desk, desks_server, own):
    def blueness(x):
        red, _, blue = desks_server.pixel(x * PIXELS_PER_MM, 52 * PIXELS_PER_MM)
        return blue - red

    editor = launch("own")
    editor.target("Add")
    desk.click(30, 80)
    editor.tap("Options")
    tap_in_panel(editor, desk, "Aim a skill")
    editor.tap("Middle of the screen")
    editor.wait_text("50%, 50%")
    wait_for(lambda: blueness(52) > blueness(48) + 10, "a range of 30 mm around the middle")
    editor.tap("Aim a skill", "Type one")
    editor.type("50%, 60%")
    editor.target("Aim a skill")
    save_from_panel(editor, own, JUMP + "aim = 50%, 60%\n")

    editor.tap("Options")
    tap_in_panel(editor, desk, "Aim a skill")
    editor.tap("None")
    editor.target("Aim a skill")
    save_from_panel(editor, own, JUMP)


def test_a_skill_button_asks_for_its_key_and_aims_in_a_trial(launch, desk, own):
    editor = launch("own")
    editor.tap("Add", "Skill button", "Q", "Try it")
    editor.wait_text("Nothing is held")
    desk.drag((146, 86), (152, 86), (159, 86))
    editor.wait_text("Sent: Q")
    editor.wait_text("Pointer 69%, 50%")


def test_the_crosshair_is_dragged_with_snapping_as_one_step_to_undo(launch, desk, own):
    own.write_text(JUMP + "aim = 50%, 50%\n")
    editor = launch("own")
    editor.target("Add")
    desk.click(30, 80)
    editor.target("Options")
    desk.click(80, 50)
    desk.drag((82, 51), (85, 60), (82.6, 66.3))
    editor.save()
    wait_equal(own.read_text, JUMP + "aim = 50%, 65%\n")
    editor.tap("Undo")
    editor.save()
    wait_equal(own.read_text, JUMP + "aim = 50%, 50%\n")


def test_a_stick_is_made_to_walk_by_clicks_and_its_crosshair_is_dragged(launch, desk, own):
    stick = STICK.replace("keys = wasd\n", "")
    own.write_text(stick)
    editor = launch("own")
    editor.target("Add")
    desk.click(30, 80)
    editor.tap("Options", "Works as", "Click to move", "Extras", "Key while tilted", "Mouse", "Mouse left")
    editor.target("Extras")
    editor.tap("Done")
    editor.target("Options")
    desk.drag((80, 50), (85, 60), (80.6, 65.3))
    editor.save()
    wait_equal(own.read_text, stick + "output = pointer\ntilt_key = mouse_left\naim = 50%, 65%\n")


def test_an_output_names_the_gamepads_sticks_and_takes_smooth_away(launch, desk, own):
    own.write_text(LOOK + "smooth = yes\n")
    editor = launch("own")
    editor.target("Add")
    desk.click(30, 80)
    editor.tap("Options", "Works as")
    editor.target("Left stick")
    editor.tap("Right stick")
    editor.target("Works as")
    editor.wait_text("Right stick")
    save_from_panel(editor, own, LOOK + "output = pad_right\n")
