"""The editor's panel of options, on a Desk."""

from .wait import wait_equal, wait_for

WHEEL_UP, WHEEL_DOWN = 4, 5


def tap_in_panel(editor, desk, *names):
    """Scrolls to each first."""
    def scroll_to(name):
        row = editor.target(name, in_view=None)
        if not row["in_view"]:
            desk.click(row["box"][0] + 2, 60, button=WHEEL_DOWN if row["box"][1] > 50 else WHEEL_UP)
            editor.wait(lambda view: row not in view["targets"], "the panel to scroll")
        return row["in_view"]

    for name in names:
        wait_for(lambda: scroll_to(name), name)
        editor.tap(name)


def save_from_panel(editor, path, expected):
    editor.tap("Done")
    editor.save()
    wait_equal(path.read_text, expected)
