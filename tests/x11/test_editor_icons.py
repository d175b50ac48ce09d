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


def test_a_png_beside_the_map_is_offered_and_one_that_cannot_be_used_is_named(launch, desk, desks_server, own):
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
    editor.wait_text("“broken.png”, “wide.png”.")
    x, y = editor.centre("My axe.png")
    wait_equal(lambda: desks_server.pixel(round(x * PIXELS_PER_MM), round((y - 1) * PIXELS_PER_MM)), (0, 255, 0))
    editor.tap("My axe.png")
    editor.target("Icon")
    save_from_panel(editor, own, JUMP + "icon = My axe.png\n")


def test_a_picked_picture_is_shrunk_and_copied_beside_its_namesake(launch, desk, folder, own):
    icons = own.parent / "icons"
    icons.mkdir()
    (icons / "my-axe.png").write_text("another's")
    cairo.ImageSurface(cairo.FORMAT_RGB24, 2000, 1000).write_to_png(str(folder / "My axe.png"))
    (folder / "broken.png").write_text("no picture")
    editor = launch("own")
    editor.target("Add")
    desk.click(30, 80)
    editor.tap("Options", "Icon", "Your own picture", "broken.png")
    editor.wait_text("This picture cannot be used")
    editor.tap("OK", "Your own picture", "My axe.png")
    editor.target("Icon")
    save_from_panel(editor, own, JUMP + "icon = my-axe-2.png\n")
    copy = cairo.ImageSurface.create_from_png(str(icons / "my-axe-2.png"))
    assert (copy.get_width(), copy.get_height()) == (480, 240)
    assert (icons / "my-axe.png").read_text() == "another's"


def test_a_shipped_map_takes_a_picked_picture_into_the_users_folder(launch, desk, folder, maps):
    cairo.ImageSurface(cairo.FORMAT_RGB24, 16, 16).write_to_png(str(folder / ("long" * 20 + ".png")))
    editor = launch("fps")
    editor.tap("More", "All controls", "Menu", "Options")
    tap_in_panel(editor, desk, "Icon")
    editor.tap("Your own picture", "long" * 20 + ".png")
    editor.wait_text("long" * 7 + ".png")
    assert (maps / "icons" / ("long" * 7 + ".png")).read_bytes() == (folder / ("long" * 20 + ".png")).read_bytes()
