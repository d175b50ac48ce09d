"""What goes between the editor and other programs: shared maps, Steam's screenshots, and the launch option."""

import os
import re
import shutil
import subprocess

import cairo
import pytest

from harness.desk import JUMP
from harness.games import quit
from harness.programs import ZINPUTCTL, run
from harness.steam import Steam
from harness.wait import wait_equal

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
SHORTCUT = 0xd1ce_5eed


def write_picture(path, colour, age=0):
    picture = cairo.ImageSurface(cairo.FORMAT_RGB24, 16, 10)
    paint = cairo.Context(picture)
    paint.set_source_rgb(*(part / 255 for part in colour))
    paint.paint()
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.write_to_png(str(path))
    os.utime(path, (0, 1_700_000_000 - age))


def test_a_shared_map_opens_with_its_picture_on_another_machine(launch, desks_server, folder, maps):
    text = f"[map]\nname = Axes\n{JUMP}icon = axe.png\n"
    (maps / "mine.ini").write_text(text)
    write_picture(maps / "icons/axe.png", GREEN)
    (folder / "Downloads/out").mkdir(parents=True)
    editor = launch()
    editor.tap("Axes", "Share", "out", "Save here")
    editor.wait_text("Send the whole folder ~/Downloads/out/axes,")
    editor.tap("OK")

    shutil.rmtree(maps)
    write_picture(maps / "icons/axe.png", RED)
    editor.tap("Import", "out", "axes", "axes.ini")
    wait_equal(lambda: desks_server.pixel(240, 640)[1] > 200 > desks_server.pixel(240, 640)[0], True)
    editor.save()
    editor.wait_text("Saved as")
    assert (maps / "axes.ini").read_text() == text.replace("axe.png", "axe-2.png")
    red, green, _ = desks_server.pixel(240, 640)
    assert green > 200 > red


def test_sharing_asks_before_it_replaces_and_stays_open_after_a_failure(launch, folder, own):
    (folder / "gone").mkdir()
    (folder / "own.ini").write_text("theirs")
    editor = launch("own")
    editor.tap("More", "Share", "gone")
    editor.wait_text("/gone")
    (folder / "gone").rmdir()
    editor.tap("Save here")
    editor.wait_text("gone/own.ini: No such file or directory")
    editor.tap("OK", "Up", "Save here", "Keep both")
    editor.wait_text("Send the file ~/own-2.ini.")
    assert [(folder / name).read_text() for name in ("own.ini", "own-2.ini")] == ["theirs", JUMP]


def test_steams_screenshots_come_newest_first_under_their_games_names(launch, desks_server, folder, own):
    native = Steam(folder / ".local/share/Steam")
    flatpak = Steam(folder / ".var/app/com.valvesoftware.Steam/.local/share/Steam")
    native.install(620, "Moon <b>")
    flatpak.add_shortcuts({SHORTCUT: "By hand"})

    def shoot(steam, game, colour, age):
        write_picture(steam.path / f"userdata/1234/760/remote/{game}/screenshots/{age}_1.png", colour, age)

    shoot(flatpak, SHORTCUT & 0xffffff, GREEN, 1)
    for age in range(2, 10):
        shoot(native, 620, RED, age)
    shoot(native, 70, BLUE, 10)
    editor = launch("own")
    editor.tap("More", "Screenshot")
    editor.target("Other folders")
    names = [target["name"] for target in sorted(editor.look()["targets"], key=lambda it: it["box"][1::-1])]
    assert names[2:] == ["By hand", *["Moon <b>"] * 7, "By hand", "Moon <b>", "Game 70"]
    editor.tap("By hand")
    wait_equal(lambda: desks_server.pixel(900, 500), GREEN)
    editor.tap("More", "No screenshot", "More", "Screenshot", "Game 70")
    editor.target("Up")
    editor.tap("Game 70")
    wait_equal(lambda: desks_server.pixel(900, 500), BLUE)


def paste(server):
    return run("xclip", "-out", "-selection", "clipboard", env=server.env, status=None).stdout


def test_what_was_copied_outlasts_the_window_and_the_pause_does_not(launch, desks_server, real, start, own):
    real.use(own)
    editor = launch()
    wait_equal(lambda: real.status()["paused_by"], ["client"])
    option = editor.wait_text("run own -- %command%")
    editor.tap("Copy", "Close", "Close and play")
    wait_equal(lambda: real.status()["paused_by"], [])
    wait_equal(lambda: [window for window in desks_server.root.query_tree().children
                        if window.get_attributes().map_state], [])
    assert paste(desks_server) == paste(desks_server) == option

    start("xclip", "-quiet", "-selection", "clipboard", own, env=desks_server.env)
    assert editor.process.wait() == 0


NAMES = ["two  words", "it's \"so\"", "$HOME `id` \\ *;~", "100%s %command% %COMMAND%", "-h", "--", "Auto", "a.ini",
         "हिन्दी", "เกมที่ดี", "משחק", "what?", "fps", "Shooter", "twin", "TWIN"]


@pytest.mark.parametrize("names", [NAMES[:8], NAMES[8:]], ids=["signs", "scripts"])
def test_the_copied_launch_option_gives_the_map_that_was_shown(launch, desks_server, real, start, maps, names):
    for number, name in enumerate(names):
        (maps / f"{name}.ini").write_text(f"[map]\nname = map {number}\n{JUMP}")
    editor = launch()
    for number, name in enumerate(names):
        if name == "TWIN":  # the other hides it
            assert f"map {number}" not in editor.look()["texts"]
            continue
        editor.tap(f"map {number}")
        editor.target(f"map {number}", on=True)
        option = editor.wait_text(" -- %command%")
        editor.tap("Copy")
        wait_equal(lambda: paste(desks_server), option)
        line = re.sub("%command%", "sh -c 'echo playing; read -r status'", option, flags=re.IGNORECASE)
        game = start("sh", "-c", f"{ZINPUTCTL} {line.split(' ', 1)[1]}", stdin=subprocess.PIPE)
        game.wait_log("playing")
        assert real.status()["map"]["path"] == str(maps / f"{name}.ini"), option
        quit(game)
