"""Drawers, grids, swipes, sequences and texts, made in zinput-editor with no keyboard."""

from harness.desk import JUMP
from harness.panel import save_from_panel, tap_in_panel
from harness.wait import wait_for


def save(editor, path, *parts):
    editor.save()
    wait_for(lambda: all(part in path.read_text() for part in parts), f"{parts} in the map")


def test_a_new_drawer_takes_a_button_and_an_edge_swipe_and_plays_in_a_trial(launch, desk, own):
    editor = launch("own")
    editor.tap("Add", "Drawer", "Add", "Button", "Q", "Add", "Edge swipe", "No key", "Options")
    tap_in_panel(editor, desk, "Opens a drawer")
    editor.tap("drawer")
    editor.target("Opens a drawer")
    editor.tap("Done")
    save(editor, own, "[button button]\ndrawer = drawer\n", "[swipe edge]\nfrom = right\nopen = drawer\n")

    editor.tap("Try it")
    editor.wait_text("Nothing is held")
    desk.drag((159, 80), (154, 80), (140, 80))
    editor.look()
    desk.click(119, 34)
    editor.wait_text("Sent: 1")
    desk.click(131, 34)
    desk.click(30, 80)
    editor.wait_text("Sent: 1, Space")


def test_a_member_moves_while_its_drawer_is_open_and_stays_when_that_is_deleted(launch, desk, own):
    own.write_text(JUMP + "[grid g]\ndrawer = d\nat = 30mm, -20mm\nsize = 30mm\nkeys = 1 2 3 4\n"
                          "[drawer d]\nat = 5mm, 50mm\nsize = 10mm\nhidden = yes\n")
    editor = launch("own")
    editor.target("Add")
    desk.click(5, 50)
    editor.wait_text("d · Stays open")
    desk.drag((30, 80), (40, 75), (50, 70))
    editor.wait_text("g · Keys")
    desk.click(5, 50)
    editor.wait_text("d · Stays open")
    editor.tap("Delete", "Keep what is in it")
    save(editor, own, JUMP + "[grid g]\nat = 50mm, -30mm\n")
    assert "drawer" not in own.read_text()


def test_a_sequence_is_built_from_the_key_and_tried(launch, desk, own):
    editor = launch("own")
    editor.target("Add")
    desk.click(30, 80)
    editor.tap("Options")
    tap_in_panel(editor, desk, "Sequence")
    editor.tap("Add a key", "E", "Add a wait", "Shorten 3", "Raise 3", "Add a key", "Q", "Remove 3", "Step 2")
    editor.type("75")
    editor.wait_text("Wait 75 ms")
    editor.tap("Done")
    editor.wait_text("Space, Wait 75 ms, Q")
    save_from_panel(editor, own, JUMP.replace("key = space", "sequence = space, wait 75ms, q"))
    editor.tap("Try it")
    editor.wait_text("Nothing is held")
    desk.click(30, 80)
    editor.wait_text("Sent: Space, Q")


def test_a_text_keeps_its_spaces_and_is_shown_whole(launch, desk, own):
    long = "<b>" + "w" * 250 + "end"
    own.write_text(JUMP.replace("key = space", f"text = {long}"))
    editor = launch("own")
    editor.target("Add")
    desk.click(30, 80)
    editor.wait_text(f"Types “{long}”")
    editor.tap("Options")
    editor.wait_text(f"“{long}”")
    editor.tap("Done", "Add", "Text button")
    editor.type("/s < ")
    editor.wait_text("Types “/s <␣”")
    save(editor, own, 'text = "/s < "\n')
