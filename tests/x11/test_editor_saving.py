"""What is saved or removed in the editor reaches the games that use it, whatever its file is called."""

import os

import cairo
import pytest

from harness.desk import JUMP
from harness.games import quit, start_game
from harness.wait import wait_equal

MOVED = JUMP.replace("30mm", "40mm")
IN_FORCE = "It is in force now"
ODD_NAME = os.fsdecode(b"caf\xe9\nnoir")


@pytest.fixture
def shipped(folder, monkeypatch):
    path = folder / "data/maps/Doom.ini"
    path.parent.mkdir(parents=True)
    path.write_text(JUMP)
    monkeypatch.setenv("ZINPUT_DATADIR", str(folder / "data"))
    return path


@pytest.fixture
def open_editor(launch, desks_server, shipped):
    return lambda *words: launch(*words, env={**desks_server.env, "ZINPUT_DATADIR": shipped.parents[1]})


def move_jump(desk, editor):
    editor.target("Add")
    desk.drag((30, 80), (35, 80), (40, 80))
    editor.target("Undo")


def text_in_force(daemon):
    return daemon.request("map get")["text"]


def test_a_saved_copy_takes_the_shipped_maps_place_in_every_game_until_it_is_removed(
        open_editor, desk, real, start, shipped, maps, write_map):
    real.use(shipped)
    below, game = start_game(start, "doom"), start_game(start, "DOOM")
    real.request("context push", name="car")
    editor = open_editor(write_map(JUMP, "doom"))
    move_jump(desk, editor)
    editor.save()
    editor.wait_text(IN_FORCE)
    status = real.status()
    assert text_in_force(real) == MOVED and status["stack"] == ["default", "car"]
    assert status["map"]["path"] == status["base_map"]["path"] == str(maps / "doom.ini")
    quit(game)
    wait_equal(lambda: real.status()["stack"], ["default"])
    assert text_in_force(real) == MOVED and real.status()["map"]["lease"]

    editor.tap("Maps", "Remove")
    editor.wait_text("Remove your map")
    editor.tap("Remove")
    editor.wait_text("The map that it hid is now in use")
    assert text_in_force(real) == JUMP
    quit(below)


def test_a_save_on_the_way_out_reaches_a_game_that_was_given_the_file(
        open_editor, desk, real, start, folder, write_map):
    path = write_map(JUMP)
    game = start_game(start, f"{folder}/./{path.name}")
    editor = open_editor(path)
    move_jump(desk, editor)
    desk.press("ctrl+q")
    editor.wait_text("Save the changes")
    editor.tap("Save", "Close and play")
    assert editor.process.wait() == 0
    assert text_in_force(real) == MOVED
    quit(game)


def test_a_save_that_cannot_take_effect_says_why_and_another_name_is_another_map(open_editor, desk, real, own):
    real.use(own)
    own.write_text(MOVED + "what\n")
    editor = open_editor("own")
    editor.tap("Back")
    editor.save()
    editor.wait_text("It has errors, so a game that uses it keeps the old version")

    editor.tap("Maps")
    editor.target("Edit")
    own.write_text(MOVED)
    editor.tap("Edit")
    editor.save("New name")
    editor.type("b")
    editor.wait_text("Save “b”")
    editor.tap("Save", "Maps", "own", "Remove")
    editor.wait_text("Remove your map")
    editor.tap("Remove")
    editor.wait_text("It stays in use until you turn it off")
    assert text_in_force(real) == JUMP


def test_a_save_on_the_way_out_with_no_daemon_says_so_before_closing(open_editor, desk):
    editor = open_editor("doom")
    move_jump(desk, editor)
    desk.press("ctrl+q")
    editor.wait_text("Save the changes")
    editor.tap("Save")
    editor.wait_text("keeps the old version: zinputd is not running")
    editor.tap("Close")
    assert editor.process.wait() == 0


def test_a_file_name_that_is_not_text_works_but_for_the_launch_option(open_editor, desk, real, start, folder, maps):
    path = maps / f"{ODD_NAME}.ini"
    path.write_text(JUMP)
    (folder / ODD_NAME).mkdir()
    picture = folder / ODD_NAME / f"{ODD_NAME}.png"
    with picture.open("wb") as stream:
        cairo.ImageSurface(cairo.FORMAT_RGB24, 16, 10).write_to_png(stream)
    game = start_game(start, ODD_NAME)
    editor = open_editor("--background", picture.with_suffix(".jpg"), ODD_NAME)
    editor.wait_text("This picture cannot be opened")
    editor.tap("OK", "More", "Screenshot", "caf??noir", "caf??noir.png")
    move_jump(desk, editor)
    editor.save()
    editor.wait_text(f"caf??noir.ini. {IN_FORCE}")
    assert list(maps.iterdir()) == [path] and path.read_text() == text_in_force(real) == MOVED

    twin = maps / os.fsdecode(b"caf\xe8\nnoir.ini")
    twin.write_text(JUMP)
    editor.save()
    editor.wait_text("cannot tell")
    twin.unlink()

    editor.tap("Maps")
    editor.wait_text("In use")
    editor.wait_text("“caf??noir” is not plain text")
    editor.target("Copy", enabled=False)
    assert "WARNING" not in editor.process.log
    quit(game)
