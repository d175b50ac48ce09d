"""zinputctl game, and what it and zinputctl run make of the games' files."""

import fcntl
import json
import os
import socket
import subprocess

import pytest

from harness.games import in_force, quit, start_game, wait_map, write_letter_maps
from harness.programs import ZINPUTCTL, run, zinputctl
from harness.wait import TIMEOUT, wait_equal

SETTINGS = "sensitivity = 1.5\nsize = 1.1\nopacity = 0.5\n"
SEEN = "hinted = yes\ntitle = Doom\n"


@pytest.fixture(autouse=True)
def maps(folder, write_map):
    return write_letter_maps(folder, write_map)


@pytest.fixture
def games(folder):
    path = folder / "state/zinput/games"
    path.mkdir(parents=True)
    return path


def ask(*words, status=0):
    return json.loads(zinputctl("game", *words, "--json", status=status).stdout)


def files(games):
    return {path.name: path.read_text() for path in games.iterdir()}


@pytest.mark.parametrize("word, key", [
    ("440", "steam-440"), ("steam-440", "steam-440"), ("3000000000", f"steam-{3000000000 << 32 | 0x02000000}"),
    ("doom", "program-doom"), ("/usr/games/doom", "program-doom"), ("program-doom", "program-doom"),
    ("C:\\Games\\Doom.exe", "program-Doom.exe"), ("../../up", "program-up"), ("x" * 5000, "program-" + "x" * 200),
], ids=lambda word: word[:24])
def test_a_new_game_is_set_listed_and_forgotten(folder, word, key):
    games = folder / "state/zinput/games"
    assert ask("set", word, "A")["game"]["game"] == key
    assert files(games) == {key: "a\n"}
    assert zinputctl("game", "list").stdout == f"{key}\t\ta\t\n"
    assert zinputctl("game", "forget", word).stdout == ""
    assert files(games) == {}
    assert ask("list") == {"ok": True, "games": []}


def test_a_word_that_was_taken_for_a_new_program_is_named(games):
    assert "added program-Half Lfie" in zinputctl("game", "set", "Half Lfie", "a").stderr
    assert zinputctl("game", "set", "half lfie", "b").stderr == ""


@pytest.mark.parametrize("word", ["", "0", "769", "9" * 30, "steam-", "program-", "folder/", "wine"])
def test_a_word_that_is_no_game_is_refused(games, word):
    assert ask("set", word, "a", status=1)["error"] == "no-game"
    assert ask("forget", word, status=1)["error"] == "no-game"
    assert files(games) == {}


def test_set_keeps_the_settings_and_forget_only_what_the_player_did_not_choose(games):
    path = games / "steam-1"
    path.write_text(f"a\n{SETTINGS}{SEEN}colour = red\n")
    zinputctl("game", "set", "doom", "None")
    assert path.read_text() == f"\noff = yes\n{SETTINGS}{SEEN}colour = red\n"
    zinputctl("game", "set", "DOOM", "b")
    assert path.read_text() == f"b\n{SETTINGS}{SEEN}colour = red\n"
    zinputctl("game", "forget", "1")
    assert path.read_text() == f"\n{SEEN}colour = red\n"


def test_a_word_that_fits_several_games_names_them(games):
    before = {"steam-1": "a\ntitle = 2048\n", "steam-2048": "a\n", "program-2048": "a\n"}
    for key, text in before.items():
        (games / key).write_text(text)
    assert "name one of: program-2048, steam-1, steam-2048" in zinputctl("game", "set", "2048", "b", status=1).stderr
    assert ask("forget", "2048", status=1)["games"] == sorted(before)
    assert files(games) == before
    assert ask("set", "steam-2048", "b")["game"]["map"] == "b"


def test_a_map_is_checked_before_it_is_stored(games, folder, write_map):
    write_map("[button a]\nkey = spcae\n", "broken")
    write_map("[map]\n", "mine")
    assert ask("set", "1", "nothing", status=1)["error"] == "no-map"
    assert ask("set", "1", "/dev/stdin", status=1)["error"] == "no-map"
    assert '"spcae"' in zinputctl("game", "set", "1", "broken.ini", cwd=folder, status=1).stderr
    assert files(games) == {}
    zinputctl("game", "set", "1", "mine.ini", cwd=folder)
    assert files(games) == {"steam-1": f"{folder}/mine.ini\n"}


def test_the_list_marks_what_is_wrong_and_leaves_out_what_is_no_choice(games, maps):
    maps["b"].write_text("[button")
    os.mkfifo(games / "steam-8")
    for name, text in {
        "steam-1": f"a\n{SETTINGS}title = \033[2J\t%s <b>\n", "steam-2": "b\n", "steam-3": "lost\n",
        "steam-4": "\noff\n", "steam-5": "\nsize 1.2\n", "steam-6": f"\n{SEEN}", "steam-7": "a\nversion 2\n",
        "program-x": "a\n", "program-x.1": "a\n", "program-x.4321": "a\n", "steam-9.4321": "a\n", ".new-abcdef": "a\n",
    }.items():
        (games / name).write_text(text)
    result = zinputctl("game", "list")
    assert [line.split("\t") for line in result.stdout.splitlines()] == [
        ["program-x", "", "a", ""], ["program-x.1", "", "a", ""],
        ["steam-1", "?[2J?%s <b>", "a", "sensitivity 1.5, size 1.1, opacity 0.5"],
        ["steam-2", "", "b (broken)", ""], ["steam-3", "", "lost (gone)", ""], ["steam-4", "", "none", ""],
        ["steam-5", "", "", "size 1.2"], ["steam-7", "", "(unreadable)", ""], ["steam-8", "", "(unreadable)", ""]]
    assert "steam-7 is from a newer zinput" in result.stderr and "steam-8 is not a plain file" in result.stderr
    listed = ask("list")["games"][2:]
    assert [game["state"] for game in listed] == ["ok", "broken", "gone", "off", "unset", "unreadable", "unreadable"]
    assert listed[0] == {"game": "steam-1", "title": "?[2J?%s <b>", "map": "a", "path": str(maps["a"]), "state": "ok",
                         "sensitivity": 1.5, "scale": 1.1, "opacity": 0.5, "warning": None}


def test_on_a_terminal_the_list_is_in_columns(games, cleanup):
    (games / "steam-1").write_text("a\ntitle = Ōkami HD\nsize = 1.2\n")
    reader, terminal = os.openpty()
    cleanup.callback(os.close, reader)
    cleanup.callback(os.close, terminal)
    run("sh", "-c", '"$0" game list >"$1"', ZINPUTCTL, os.ttyname(terminal))
    with open(reader, closefd=False, encoding="utf-8") as lines:
        assert [lines.readline(), lines.readline()] == ["GAME     TITLE     MAP  SETTINGS\n",
                                                        "steam-1  Ōkami HD  a    size 1.2\n"]


@pytest.mark.parametrize("text", [
    "a\r\nsensitivity = 1.5\r\n", "\ufeffa\nsensitivity = 1.5", "a\rsensitivity = 1.5\r",
    " a \t\n\n\tSensitivity=1,5  \n", "a\nsensitivity 1.50\noff = no\n",
])
def test_a_file_that_was_saved_by_hand_reads_as_a_clean_one(games, text):
    (games / "steam-1").write_bytes(text.encode())
    assert zinputctl("game", "list").stdout == "steam-1\t\ta\tsensitivity 1.5\n"
    zinputctl("game", "set", "1", "b")
    assert (games / "steam-1").read_bytes() == b"b\nsensitivity = 1.5\n"


@pytest.mark.parametrize("line", ["size = 2", "size = big", "size = nan", "size", "off = perhaps"])
def test_a_wrong_value_is_named_and_costs_the_game_nothing_else(games, line):
    (games / "steam-1").write_text(f"a\n{line}\n")
    result = zinputctl("game", "list")
    assert result.stdout == "steam-1\t\ta\t\n"
    assert f"{games}/steam-1:2: {line.split()[0]}: expected" in result.stderr
    assert "steam-1:2:" in zinputctl("run", "auto", "--", "true", env={"SteamAppId": "1"}).stderr
    zinputctl("game", "set", "1", "b")
    assert files(games) == {"steam-1": f"b\n{line}\n"}
    zinputctl("game", "forget", "1")
    assert files(games) == {}


def test_a_file_in_utf16_is_named_and_can_be_replaced(games):
    (games / "steam-1").write_text("a\n", encoding="utf-16")
    assert "is not UTF-8 text" in zinputctl("game", "list").stderr
    zinputctl("game", "set", "1", "b")
    assert files(games) == {"steam-1": "b\n"}


@pytest.mark.parametrize("words", [["set", "1", "b"], ["set", "1", "none"], ["forget", "1"]])
def test_a_newer_file_is_not_changed(games, words):
    (games / "steam-1").write_text("a\nsize = 1\nversion 2\n")
    assert "from a newer zinput" in ask(*words, status=1)["message"]
    assert files(games) == {"steam-1": "a\nsize = 1\nversion 2\n"}


def test_a_game_whose_name_is_not_text_goes_by_its_listed_spelling(games):
    (games / "program-caf\udce9").write_text("a\n")
    assert zinputctl("game", "list").stdout == "program-caf?\t\ta\t\n"
    for word, name in ("program-caf?", "b"), ("caf?", "c"), ("caf\udce9", "a"):
        zinputctl("game", "set", word, name)
        assert files(games) == {"program-caf\udce9": f"{name}\n"}


def test_a_writer_that_is_frozen_holds_nobody_up_for_long(games, cleanup):
    lock = os.open(games, os.O_RDONLY)
    cleanup.callback(os.close, lock)
    fcntl.flock(lock, fcntl.LOCK_EX)
    assert ask("set", "1", "a")["ok"]


def test_with_no_home_set_says_so_and_run_plays():
    homeless = "env", "-u", "HOME", "-u", "XDG_STATE_HOME", ZINPUTCTL
    assert "no home" in run(*homeless, "game", "set", "1", "a", status=1).stderr
    assert "no home" not in run(*homeless, "run", "a", "--", "true").stderr


def test_run_keeps_the_rest_of_an_entry(daemon, games, start):
    path = games / "program-sh"
    path.write_text(f"\noff = yes\n{SETTINGS}{SEEN}")
    start_game(start, "a")
    assert path.read_text() == f"a\n{SETTINGS}{SEEN}"
    daemon.ctl("map", "off", "--top")
    wait_equal(path.read_text, f"\n{SETTINGS}{SEEN}")


def test_auto_does_not_ask_a_game_that_is_off_and_a_choice_ends_that(daemon, games, start):
    zinputctl("game", "set", "program-sh", "none")
    game = start_game(start, "auto")
    assert (game.log, in_force(daemon), daemon.status()["notice"]) == ("playing\n", None, None)
    daemon.ctl("map", "use", "b")
    wait_equal((games / "program-sh").read_text, "b\n")


def test_an_off_that_was_written_during_the_game_outlasts_its_map(daemon, games, start):
    start_game(start, "a")
    (games / "program-sh").write_text("a\noff\n")
    daemon.ctl("map", "off", "--top")
    wait_equal((games / "program-sh").read_text, "\noff = yes\n")


def test_a_shared_entry_serves_until_the_game_has_its_own_and_is_never_written(daemon, games, start, folder):
    (games / "program-sh").write_text("a\n")
    (games / "program-one.sh").write_text(f"\n{SETTINGS}{SEEN}")

    def play(name):
        (folder / name).write_text("echo playing; read -r status")
        game = start(ZINPUTCTL, "run", "auto", "--", "sh", folder / name, stdin=subprocess.PIPE)
        game.wait_log("playing")
        return game

    def end(game):
        quit(game)
        wait_map(daemon, None)

    game = play("one.sh")
    assert in_force(daemon) == "a"
    daemon.ctl("map", "use", "b")
    wait_equal((games / "program-one.sh").read_text, f"b\n{SETTINGS}{SEEN}")
    end(game)

    game = play("two.sh")
    assert in_force(daemon) == "a"
    daemon.ctl("map", "off")
    wait_equal(lambda: (games / "program-two.sh").exists(), True)
    end(game)
    play("two.sh")
    assert in_force(daemon) is None
    play("one.sh")
    assert in_force(daemon) == "b"
    assert (games / "program-sh").read_text() == "a\n"


def test_watch_shows_the_game_and_the_menu_as_they_come_and_go(daemon, folder, start):
    status = {**daemon.status(), "event": "status", "game": None, "menu": False}
    playing = {**status, "map": {"name": "Doom", "game": "steam-1"}, "menu": True, "paused_by": ["menu"],
               "game": {"name": "steam-1", "app": 1, "sensitivity": 2, "scale": 1.1, "opacity": None}}
    lines = [{"event": "hello", "protocol": 1}, {"id": 1, "ok": True}, status, playing, {**status, "opacity": 0.5}]
    with socket.create_server(str(folder / "other.sock"), family=socket.AF_UNIX) as listener:
        listener.settimeout(TIMEOUT)
        watch = start(ZINPUTCTL, "watch", "--socket", folder / "other.sock")
        with listener.accept()[0] as client, client.makefile("rw") as stream:
            print(json.dumps(lines[0]), file=stream, flush=True)
            stream.readline()
            print(*map(json.dumps, lines[1:]), sep="\n", file=stream, flush=True)
            watch.wait_log("0.5\n")
            assert [" ".join(line.split()) for line in watch.log.splitlines()[11:]] == [
                "map: Doom, steam-1's own", "game: steam-1 (app 1), sensitivity 2, size 1.1", "menu: open",
                "paused: by menu", "map: none", "game: none", "menu: closed", "paused: no", "opacity: 0.5"]
