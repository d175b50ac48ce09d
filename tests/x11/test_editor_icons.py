"""A button's icon, picked in zinput-editor with no keyboard."""

import cairo

from harness.desk import JUMP, PIXELS_PER_MM
from harness.panel import save_from_panel, tap_in_panel
from harness.wait import wait_equal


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


def test_a_png_beside_the_map_is_offered_and_one_that_cannot_be_used_is_counted(launch, desk, desks_server, own):
    icons = own.parent / "icons"
    icons.mkdir()
    picture = cairo.ImageSurface(cairo.FORMAT_RGB24, 16, 16)
    paint = cairo.Context(picture)
    paint.set_source_rgb(0, 1, 0)
    paint.paint()
    picture.write_to_png(str(icons / "My axe.png"))
    cairo.ImageSurface(cairo.FORMAT_RGB24, 1025, 1).write_to_png(str(icons / "wide.png"))
    (icons / "broken.png").write_text("no picture")
    editor = launch("own")
    editor.target("Add")
    desk.click(30, 80)
    editor.tap("Options", "Icon")
    editor.wait_text("2 there cannot be shown")
    x, y = editor.centre("My axe.png")
    wait_equal(lambda: desks_server.pixel(round(x * PIXELS_PER_MM), round((y - 1) * PIXELS_PER_MM)), (0, 255, 0))
    editor.tap("My axe.png")
    editor.target("Icon")
    save_from_panel(editor, own, JUMP + "icon = My axe.png\n")
