"""The editor offers what Steam's folders give for the game that was last in front."""

import json

import pytest

from harness.editor import Editor
from harness.front import Teller
from harness.programs import zinputctl
from harness.steam import Steam, configuration
from harness.wait import wait_equal

NAME = "Moon <b>Miner"


@pytest.fixture
def steam(folder):
    steam = Steam(folder / ".local/share/Steam")
    steam.install(620, NAME)
    return steam


@pytest.fixture
def played(real, cleanup):
    """A game has been in front, and has left it for the editor."""
    overlay = cleanup.enter_context(Teller(real.socket))
    overlay.front("steam-620", app=620)
    overlay.front()
    assert (real.status()["game"], real.status()["last_game"]) == (None, "steam-620")


def chosen():
    return [(game["game"], game["map"]) for game in json.loads(zinputctl("game", "list", "--json").stdout)["games"]]


def rows(editor):
    return [target["name"] for target in editor.look()["targets"] if target["name"] in (NAME, "Doom", "own")]


def test_use_saves_an_offer_once_and_gives_it_to_the_game_alone(launch, steam, played, real, own, maps):
    steam.keep(620, configuration("Mine"))
    editor = launch()
    editor.wait_text("From Steam · Mine")
    assert rows(editor) == [NAME, "own", "Doom"]
    editor.tap("Use")
    editor.wait_text("Yours · moon-b-miner")
    editor.wait_text("now has this layout")
    assert rows(editor) == [NAME, "own", "Doom"]
    assert chosen() == [("steam-620", "moon-b-miner")] and real.status()["base_map"] is None

    editor.tap("Remove")
    editor.wait_text("Remove your map")
    editor.tap("Remove")
    editor.wait_text("From Steam · Mine")


def test_an_offer_is_edited_and_then_goes_to_the_game(launch, steam, played, real, maps):
    steam.keep(620, configuration("Mine"))
    editor = launch()
    editor.wait_text("From Steam · Mine")
    editor.tap("Edit")
    editor.save("Save and use")
    wait_equal(chosen, [("steam-620", "moon-b-miner")])
    editor.wait_text("Yours · moon-b-miner")
    assert [path.name for path in maps.iterdir()] == ["moon-b-miner.ini"] and real.status()["base_map"] is None


def test_import_reaches_steams_files_and_takes_a_bin(launch, steam, maps):
    path = steam.keep(620, configuration("Theirs"), "1_legacy.bin")
    editor = launch()
    editor.tap("Import")
    editor.wait_text("Import a layout")
    editor.tap("Steam", "1234", "config", "620", path.name)
    editor.save()
    editor.wait_text("Saved as")
    assert (maps / "theirs.ini").read_text() == zinputctl("import", path, "--screen", "160x100mm").stdout


def test_a_file_on_the_command_line_is_imported_for_the_daemons_screen(start, desks_server, desk, start_daemon, steam,
                                                                       folder, maps):
    start_daemon().status["screens"][0].update(width_mm=128, height_mm=80)
    path = steam.keep(620, configuration("Theirs"))
    editor = Editor(start, desk.click, folder, path, env=desks_server.env)
    editor.save()
    editor.wait_text("Saved as")
    assert (maps / "theirs.ini").read_text() == zinputctl("import", path, "--screen", "128x80mm").stdout
