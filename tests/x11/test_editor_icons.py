"""A button's icon, picked in zinput-editor with no keyboard."""

from harness.desk import JUMP
from harness.panel import save_from_panel, tap_in_panel


def test_the_icons_fit_across_the_screen_and_the_last_can_be_picked(launch, desk, own):
    editor = launch("own")
    editor.target("Add")
    desk.click(30, 80)
    editor.tap("Options")
    tap_in_panel(editor, desk, "Icon")
    editor.target("Fire")
    assert max(x + width for x, _, width, _ in (target["box"] for target in editor.look()["targets"])) <= 160
    tap_in_panel(editor, desk, "Dot")
    save_from_panel(editor, own, JUMP + "icon = dot\n")
