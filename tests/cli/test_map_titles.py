"""A map is also found by the name that the editor shows."""

import json
import os

import pytest

from harness.programs import MAPS, zinputctl

TAP = "screen 100x100 100x100mm\n0 down 1 50 50\n100 up 1\n"


@pytest.fixture(autouse=True)
def maps(folder, monkeypatch):
    monkeypatch.setenv("ZINPUT_DATADIR", str(MAPS.parent))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder / "config"))
    path = folder / "config/zinput/maps"
    path.mkdir(parents=True)
    return path


def write(path, title, key):
    path.write_text(f"[map]\nname = {title}\n[button all]\nzone = full\nkey = {key}\n")


def played(name):
    return zinputctl("replay", name, "-", input=TAP).stdout.split()[2]


def test_every_shipped_map_is_found_by_its_title(daemon):
    listed = json.loads(zinputctl("map", "list", "--json").stdout)["maps"]
    assert len(listed) == len(list(MAPS.glob("*.ini")))
    for entry in listed:
        zinputctl("map", "use", entry["title"].upper())
        assert daemon.status()["map"]["path"] == entry["path"]


def test_a_game_stores_the_files_name_so_that_a_new_title_loses_nothing():
    reply = json.loads(zinputctl("game", "set", "steam:440", "Shooter", "--json").stdout)
    assert reply["game"]["map"] == "fps"


def test_a_files_name_comes_before_a_title(maps):
    write(maps / "one.ini", "two", "a")
    write(maps / "two.ini", "Été à Paris", "b")
    assert played("two") == played("éTÉ à paris") == "KEY_B"


def test_a_title_that_two_maps_have_is_refused_with_their_names(maps):
    write(maps / "mine.ini", "Shooter", "a")
    assert '2 maps are called "shooter"; choose one by its file\'s name: "fps", "mine"' in \
        zinputctl("check", "shooter", status=1).stderr


def test_a_copy_that_hides_a_shipped_map_is_the_only_one_of_its_title(maps):
    write(maps / "fps.ini", "Shooter", "a")
    assert played("Shooter") == "KEY_A"


def test_a_map_with_errors_is_found_and_a_pipe_is_not_waited_for(maps):
    os.mkfifo(maps / "a-pipe.ini")
    write(maps / "broken.ini", "My game", "no-such-key")
    result = zinputctl("check", "my game", status=1)
    assert "broken.ini:5" in result.stdout + result.stderr


def test_a_misspelt_title_gets_a_suggestion():
    assert 'did you mean "Shooter"?' in zinputctl("check", "Shoter", status=1).stderr
