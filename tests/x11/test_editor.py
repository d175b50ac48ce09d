"""zinput-editor by mouse and keyboard, with no daemon. tests/kernel/desktop drives it by touch."""

import json
import signal

import cairo
import pytest
from Xlib import X

from harness.desk import JUMP, PIXELS_PER_MM
from harness.panel import tap_in_panel
from harness.programs import MAPS, zinputctl
from harness.wait import wait_equal, wait_for


@pytest.fixture
def xvfb(desks_server):
    return desks_server


def wait_file(path, text):
    wait_equal(lambda: path.exists() and path.read_text(), text)


def activate(editor, desk, name):
    for _ in range(80):
        focused = [target["name"] for target in editor.look()["targets"] if target["focused"]]
        if focused == [name]:
            return desk.press("Return")
        desk.press("Tab")
        editor.wait(lambda view: [target["name"] for target in view["targets"] if target["focused"]] != focused,
                    "the focus to move")
    raise AssertionError(f"Tab never reaches {name}")


def test_a_scroll_bar_is_a_thin_line_whatever_the_theme(launch, xvfb):
    editor = launch(env={**xvfb.env, "GTK_THEME": "Raleigh"})
    row, below = (editor.target(name)["box"] for name in ("Doom", "Import"))
    assert below[0] + below[2] - (row[0] + row[2]) < 2


def test_a_drag_and_the_handle_each_change_one_line(launch, desk, own):
    editor = launch("own")
    desk.drag((30, 80), (60, 70), (140.3, 60.2))
    editor.wait_text("jump · Key")
    desk.drag((132.5, 52.5), (131, 51), (130.4, 50.4))
    editor.tap("Copy")
    editor.wait_text("jump-2")
    editor.tap("Undo")
    editor.target("Redo")
    editor.save()
    wait_file(own, JUMP.replace("30mm, -20mm", "-20mm, -40mm").replace("14mm", "20mm"))


def test_the_keyboard_alone_makes_and_names_a_map(launch, desk, maps):
    editor = launch()

    activate(editor, desk, "New map")
    editor.target("Add")
    desk.press("ctrl+n")
    editor.wait_text("Add a control")
    activate(editor, desk, "Your own")
    activate(editor, desk, "Button")
    editor.wait_text("press a real one")
    desk.press("ctrl+Escape")
    editor.wait_text("Ctrl + Esc")
    desk.press("shift+Left", "Down", "equal", "ctrl+s")
    editor.target("Save and use", focused=True)
    activate(editor, desk, "Save")
    editor.wait_text("Name the map")
    desk.press("shift+q", "space", "3", "Return")
    saved = maps / "q-3.ini"
    wait_for(saved.exists, "the saved map")
    assert saved.read_text().startswith("[map]\nname = Q 3\n")
    assert "\n[button button]\nat = 75mm, -25mm\nsize = 15mm\nkey = ctrl+esc\n" in saved.read_text()
    desk.press("ctrl+q")
    assert editor.process.wait() == 0


def test_keys_come_from_the_drawn_mouse_and_gamepad_and_from_a_real_mouse(launch, desk, own):
    editor = launch("own")
    desk.click(30, 80)
    editor.tap("Main option", "Mouse", "Wheel up")
    editor.wait_text("jump · Key")
    editor.wait_text("Wheel up")
    editor.tap("Main option")
    editor.target("Wheel up", on=True)
    desk.click(80, 60, button=3)
    editor.wait_text("Mouse right")
    editor.tap("Main option", "Combine", "Gamepad", "Pad R2", "Done")
    editor.wait_text("jump · Key")
    editor.save()
    wait_file(own, JUMP.replace("space", "mouse_right+pad_r2"))


def test_a_label_stays_text_and_a_bad_value_is_explained(launch, desk, own):
    editor = launch("own")
    desk.click(30, 80)
    editor.tap("Options", "Size")
    editor.type("big")
    editor.wait_text("Expected one or two lengths")
    editor.type("18")
    editor.tap("Label")
    editor.target("Text", focused=True)
    desk.press("shift+comma", "b", "shift+period", "space", "semicolon", "shift+7", "Return")
    editor.target("Label")
    editor.wait_text("<b> ;&")
    editor.tap("Done")
    editor.save()
    wait_file(own, JUMP.replace("14mm", "18mm") + 'label = "<b> ;&"\n')


def test_a_maps_avoided_chords_are_typed_in_its_settings(launch, desk, own):
    editor = launch("own")
    editor.tap("More", "Map settings")
    tap_in_panel(editor, desk, "Shortcuts to avoid")
    editor.type("tab")
    editor.wait_text("Expected modifiers and one other key")
    editor.type("alt+tab")
    editor.wait_text("Alt + Tab")
    editor.tap("Done")
    editor.save()
    wait_for(lambda: "avoid = alt+tab\n" in own.read_text(), "the option in the file")


def test_the_cursors_context_is_picked_in_the_maps_settings_and_cleared_there(launch, own):
    editor = launch("own")
    editor.tap("More", "Map settings", "When the cursor shows", "Keyboard", "Done")
    editor.save()
    wait_for(lambda: "cursor = keyboard\n" in own.read_text(), "the option in the file")
    editor.tap("More", "Map settings", "When the cursor shows", "None", "Done")
    editor.save()
    wait_for(lambda: "cursor" not in own.read_text(), "the option to go")


def test_a_hidden_button_is_faint_and_can_be_brought_back_and_given_a_command(launch, desk, xvfb, own):
    own.write_text(JUMP + "color = red\nhidden = yes\n")
    editor = launch("own")

    def redness(x):
        red, _, blue = xvfb.pixel(round(x * PIXELS_PER_MM), 77 * PIXELS_PER_MM)
        return red - blue

    editor.target("Add")
    wait_for(lambda: redness(30) > redness(12) + 5, "the hidden button to show")
    faint = redness(30)
    desk.click(30, 80)
    editor.tap("Options")
    editor.target("Done")
    activate(editor, desk, "Quick menu or pause")
    editor.tap("Quick menu")
    editor.target("Done")
    activate(editor, desk, "Hidden")
    wait_for(lambda: redness(33) > faint + 20, "the button to be drawn in full")
    editor.tap("Done")
    editor.save()
    wait_file(own, JUMP + "color = red\ncommand = menu\n")


def test_try_it_runs_the_unsaved_map(launch, desk, own):
    editor = launch("own")
    desk.drag((30, 80), (60, 70), (120, 70))
    editor.tap("Main option", "E", "Try it")
    editor.wait_text("Nothing is held")
    desk.click(30, 80)
    desk.point(120, 70)
    desk.send(X.ButtonPress, 1)
    editor.wait(lambda view: view["texts"][:2] == ["E", "Sent: E"], "E to be held")
    desk.send(X.ButtonRelease, 1)
    editor.wait_text("Nothing is held")
    assert own.read_text() == JUMP


def test_a_warning_is_shown_on_its_control(launch, desk, xvfb, write_map):
    editor = launch(write_map(JUMP.replace("14mm", "6mm")))
    badge = [round(mm * PIXELS_PER_MM) for mm in (30 - 2.12 - 1.2, 80 - 2.12)]
    wait_equal(lambda: xvfb.pixel(*badge), (255, 194, 51))
    desk.click(30, 80)
    editor.wait_text("too small to hit")


def test_a_map_with_errors_opens_with_them_listed_and_can_be_mended(launch, own):
    own.write_text(JUMP.replace("space", "spcae") + "what\n")
    editor = launch("own")
    editor.wait_text('did you mean "space"?')
    editor.tap("Line 6", "Clear", "Done")
    editor.tap(editor.wait_text("spcae"), "Key", "Space", "Done")
    editor.save()
    wait_file(own, JUMP)


def test_leaving_with_unsaved_work_asks_first(launch, desk, own):
    editor = launch("own")
    desk.click(30, 80)
    editor.tap("Delete", "Maps", "Cancel")
    editor.target("Undo")
    desk.press("ctrl+q")
    editor.tap("Discard")
    assert editor.process.wait() == 0
    assert [path.read_text() for path in own.parent.iterdir()] == [JUMP]


def test_a_file_that_changed_meanwhile_loses_neither_version(launch, desk, own, maps):
    editor = launch("own")
    own.write_text(JUMP + "; theirs\n")
    desk.drag((30, 80), (35, 80), (40, 80))
    editor.save()
    editor.tap("Keep both")
    wait_file(maps / "own-2.ini", JUMP.replace("30mm", "40mm"))
    assert own.read_text() == JUMP + "; theirs\n"


def test_a_failed_save_keeps_the_work_for_the_next(launch, desk, folder):
    (folder / "config").write_text("a file, where a folder belongs")
    editor = launch("fps")
    desk.click(150, 73)
    editor.tap("Delete", "Maps")
    editor.wait_text("Save the changes")
    editor.tap("Save")
    editor.wait_text("Not a directory")
    (folder / "config").unlink()
    editor.tap("OK")
    editor.save()
    saved = folder / "config/zinput/maps/fps.ini"
    wait_for(saved.exists, "the saved map")
    assert "[button jump]" in (MAPS / "fps.ini").read_text() and "[button jump]" not in saved.read_text()


@pytest.mark.parametrize("end", ["crash", "display"])
def test_an_editor_that_must_end_leaves_its_unsaved_work(launch, desk, xvfb, own, maps, end):
    editor = launch("own")
    desk.drag((30, 80), (35, 80), (40, 80))
    editor.target("Undo")
    if end == "crash":
        editor.process.stop(signal.SIGKILL)
    else:
        xvfb.process.stop()
    editor.process.wait()
    assert (maps / "own-unsaved.ini").read_text() == JUMP.replace("30mm", "40mm")
    assert own.read_text() == JUMP


def test_a_winlator_layout_and_a_screenshot_are_picked_from_the_folders(launch, xvfb, folder, maps):
    (folder / "Downloads").mkdir()
    layout = folder / "Downloads/quake.icp"
    layout.write_text(json.dumps({"name": "Quake", "elements": [
        {"type": "BUTTON", "shape": "CIRCLE", "bindings": ["KEY_E"], "scale": 1, "x": 0.2, "y": 0.8}]}))
    picture = cairo.ImageSurface(cairo.FORMAT_RGB24, 16, 10)
    paint = cairo.Context(picture)
    paint.set_source_rgb(0, 1, 0)
    paint.paint()
    picture.write_to_png(str(folder / "game.png"))

    editor = launch()
    editor.tap("Import", "quake.icp", "More", "Screenshot", "game.png")
    wait_equal(lambda: xvfb.pixel(900, 500), (0, 255, 0))
    editor.save()
    wait_file(maps / "quake.ini", zinputctl("import", "--screen", "160x100mm", layout).stdout)

    editor.tap("Maps", "New map")
    editor.target("Try it")
    wait_for(lambda: xvfb.pixel(900, 500) != (0, 255, 0), "the plain grid")
    editor.tap("Save")
    editor.wait_text("You give it a name next")
    editor.tap("Cancel", "Maps", "Edit")
    wait_equal(lambda: xvfb.pixel(900, 500), (0, 255, 0))


def test_an_imported_map_is_unsaved_work_and_a_cut_layout_is_called_damaged(launch, folder, maps):
    (folder / "gift.ini").write_text(JUMP)
    (folder / "cut.icp").write_text('{"name": "Qua')
    editor = launch()
    editor.tap("Import", "cut.icp")
    assert "damaged or incomplete: bad JSON" in editor.wait_text("bad JSON")
    editor.tap("OK", "Import", "gift.ini", "Maps")
    editor.wait_text("among your maps?")
    editor.tap("Save")
    wait_file(maps / "gift.ini", JUMP)


def test_all_of_the_action_rpgs_tabs_are_in_view(launch):
    editor = launch("arpg")
    (x, _, width, _), plus = editor.target("Keyboard")["box"], editor.target("New context")["box"]
    assert x + width <= plus[0] + 0.01


def test_a_context_gets_a_tab_and_the_buttons_to_reach_it(launch, own):
    editor = launch("own")
    editor.tap("New context")
    editor.type("car")
    editor.target("Car", on=True)
    editor.tap("Add", "Radial menu", "Main option", "Add a key", "F", "Label 5")
    editor.type("Horn")
    editor.tap("Remove 1")
    editor.wait(lambda view: "Key 5" not in view["texts"], "one key less")
    editor.tap("Done")
    editor.save()
    wait_for(lambda: own.read_text() != JUMP, "the saved map")
    assert own.read_text().endswith("keys = 2 3 4 f\nlabels = 2, 3, 4, Horn\n")
    report = zinputctl("check", own)
    assert report.stdout + report.stderr == ""


def test_removing_ones_own_copy_brings_the_shipped_map_back(launch, maps):
    (maps / "fps.ini").write_text(JUMP)
    editor = launch()
    editor.wait_text("zinputd is not running")
    editor.wait_text("zinputctl run fps -- %command%")
    editor.target("Use", enabled=False)
    editor.tap("Remove")
    editor.wait_text("Remove your map")
    editor.tap("Remove")
    editor.target("Shooter")
    assert [path.read_text() for path in maps.iterdir()] == [JUMP]


def test_it_starts_the_overlay_so_that_a_map_in_use_can_be_seen(launch, xvfb, folder):
    (folder / "bin").mkdir()
    overlay = folder / "bin/zinput-overlay"
    overlay.write_text('#!/bin/sh\necho "$DISPLAY $ZINPUT_SOCKET" >~/started\n')
    overlay.chmod(0o755)
    launch("--socket", folder / "other.sock", env={**xvfb.env, "PATH": overlay.parent})
    started = folder / "started"
    wait_equal(lambda: started.exists() and started.read_text(), f"{xvfb.env['DISPLAY']} {folder}/other.sock\n")
