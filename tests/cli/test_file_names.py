"""A file whose name is not UTF-8, or holds a line's end, works or is refused by name."""

import json
import signal

import pytest

from harness.games import ask, in_force, quit, start_game, wait_map
from harness.programs import OVERLAY, ZINPUTCTL, run, zinputctl
from harness.wait import wait_for

TAP = "screen 100x100 100x100mm\n0 down 1 50 50\n100 up 1\n"
SHOWN = {"caf\udce9": "caf?", "a\nversion 2": "a?version 2", "\udcff\r\n?": "????"}

every_name = pytest.mark.parametrize("name", SHOWN, ids=["latin-1", "newline", "both"])


@pytest.fixture(autouse=True)
def no_shipped_maps(monkeypatch, folder):
    monkeypatch.setenv("ZINPUT_DATADIR", str(folder))


def write(path, key):
    """A map that is named after the key that the whole screen gives."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"[map]\nname = {key}\n[button all]\nzone = full\nkey = {key}\n")
    return path


def played(*arguments, **options):
    return zinputctl("replay", *arguments, **options).stdout.split()[2]


def map_of_a_game(map_name, program=ZINPUTCTL):
    result = zinputctl("run", map_name, "--", program, "status", "--json")
    return (json.loads(result.stdout)["map"] or {}).get("name"), result.stderr


@pytest.fixture
def maps(folder):
    return folder / "config/zinput/maps"


@every_name
def test_a_file_is_used_shown_and_reloaded(daemon, folder, name):
    path, shown = write(folder / name / f"{name}.ini", "a"), f"{folder}/{SHOWN[name]}/{SHOWN[name]}.ini"
    daemon.ctl("map", "use", path.name, cwd=path.parent)
    assert daemon.ctl("status").stdout.splitlines()[0] == f"map:         a ({shown})"
    write(path, "b")
    assert ask(daemon, "map", "reload")["map"]["name"] == "b"
    path.unlink()
    assert daemon.ctl("map", "reload", status=1).stderr == f"{shown}: No such file or directory\n"


@every_name
def test_a_map_goes_by_its_own_name_and_by_what_the_list_shows(daemon, maps, name):
    write(maps / f"{name}.ini", "a")
    assert zinputctl("map", "list").stdout == f"{SHOWN[name]}\t\n"
    [entry] = ask(daemon, "map", "list")["maps"]
    for word in name.upper(), SHOWN[name], entry["name"], entry["path"]:
        assert ask(daemon, "map", "use", word)["map"]["name"] == "a"
        assert ask(daemon, "check", word)["ok"]


@pytest.mark.parametrize("twin", ["x\udcfe", "x?"], ids=["latin-1", "question mark"])
def test_files_that_are_shown_alike_are_never_taken_for_each_other(daemon, maps, twin):
    keys = {"x\udcff": "a", twin: "b"}
    paths = {name: write(maps / f"{name}.ini", key) for name, key in keys.items()}
    assert len(ask(daemon, "map", "list")["maps"]) == 2
    for name, key in keys.items():
        assert [ask(daemon, "map", "use", word)["map"]["name"] for word in (name, paths[name])] == [key, key]
        assert f"{maps}/x?.ini: this fits 2 files" in daemon.ctl("map", "reload", status=1).stderr
        assert in_force(daemon) == key


def test_a_name_that_fits_two_maps_is_refused(maps):
    write(maps / "x\udcff.ini", "a")
    write(maps / "x\n.ini", "b")
    assert "x?: this fits 2 files" in zinputctl("check", "x?", status=1).stderr


@every_name
def test_a_file_is_checked_replayed_imported_and_drawn(folder, name):
    path, trace, layout = write(folder / name / f"{name}.ini", "a"), folder / name / name, folder / f"{name}.icp"
    assert zinputctl("check", path).stderr == ""
    trace.write_text(TAP)
    assert played(path, trace) == "KEY_A"
    run(OVERLAY, "--render", folder / f"{name}.png", "--size", "160x100", path)
    assert (folder / f"{name}.png").read_bytes().startswith(b"\x89PNG")

    button = {"type": "BUTTON", "shape": "CIRCLE", "x": 0.5, "y": 0.5, "scale": 1, "bindings": ["KEY_B"]}
    layout.write_text(json.dumps({"name": "Odd", "elements": [button, {**button, "type": "UNHEARD_OF"}]}))
    imported = zinputctl("import", layout)
    assert "key = b" in imported.stdout
    assert imported.stderr.startswith(f"zinputctl: {folder}/{SHOWN[name]}.icp: ")


@every_name
def test_a_fault_in_a_file_is_one_line_that_names_it(folder, name):
    path, good = folder / f"{name}.ini", write(folder / "good.ini", "a")
    path.write_text("nonsense\n")
    for command in ((ZINPUTCTL, "check", path), (ZINPUTCTL, "import", path), (ZINPUTCTL, "replay", path, "-"),
                    (ZINPUTCTL, "replay", good, path), (OVERLAY, "--render", folder / "out.png", path)):
        [line] = run(*command, status=1).stderr.splitlines()
        assert f"{folder}/{SHOWN[name]}.ini:" in line
    assert json.loads(zinputctl("check", path, "--json", status=1).stdout)["files"][0]["errors"][0]["line"] == 1


@every_name
def test_a_trace_names_a_map_beside_it_as_it_is_shown(folder, name):
    write(folder / name / f"{name}.ini", "b")
    trace = folder / name / "trace"
    trace.write_text(f'0 map use "{SHOWN[name]}.ini"\n{TAP}')
    assert played(write(folder / "first.ini", "a"), trace) == "KEY_B"


@pytest.fixture
def record(daemon, start):
    """Gives the trace of a change from the map in force to another."""
    def change_to(path):
        recorder = start(ZINPUTCTL, "record")
        recorder.wait_log("# map: ")
        daemon.ctl("map", "use", path)
        daemon.request("context push", name="last")
        recorder.wait_log("context push last")
        assert recorder.stop(signal.SIGINT) == 0
        return [line for line in recorder.log.splitlines() if "map" in line]
    return change_to


@every_name
def test_a_recording_names_its_maps_so_that_a_replay_finds_them(daemon, folder, maps, record, name):
    daemon.ctl("map", "use", write(maps / f"{name}.ini", "a"))
    comment, change = record(write(folder / f"{name}.ini", "b"))
    assert comment == f"# map: {SHOWN[name]}"
    assert played(SHOWN[name], "-", input=TAP) == "KEY_A"
    assert played(SHOWN[name], "-", input=f"0 {change.split(maxsplit=1)[1]}\n{TAP}") == "KEY_B"


def test_a_recording_says_which_map_it_cannot_name(daemon, folder, record):
    daemon.ctl("map", "use", write(folder / "x?.ini", "a"))
    lines = record(write(folder / "x\udcff.ini", "b"))
    assert any("warning: a trace cannot name the new map" in line for line in lines)
    assert any(f"map off # in place of {folder}/x?.ini: this fits 2 files" in line for line in lines)


@every_name
@pytest.mark.parametrize("place", ["config/zinput/maps", "elsewhere"])
def test_a_games_map_is_remembered_on_one_line(daemon, folder, monkeypatch, name, place):
    home = folder / name
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.delenv("XDG_STATE_HOME")
    path, game = write(home / place / f"{name}.ini", "a"), home / name
    game.symlink_to(ZINPUTCTL)
    assert map_of_a_game(path, game) == ("a", "")
    assert len((home / f".local/state/zinput/games/program-{name}").read_bytes().splitlines()) == 1
    assert map_of_a_game("auto", game) == ("a", "")


@every_name
def test_a_map_that_is_chosen_during_a_game_is_remembered(daemon, folder, start, monkeypatch, name):
    monkeypatch.setenv("SteamAppId", "7")
    game = start_game(start, "auto")
    daemon.ctl("map", "use", "--top", write(folder / name / f"{name}.ini", "a"))
    wait_for((folder / "state/zinput/games/steam-7").exists, "the game's file")
    quit(game)
    assert map_of_a_game("auto") == ("a", "")


@pytest.mark.parametrize("twin", ["x\r", "x?"], ids=["return", "question mark"])
def test_a_map_that_no_line_can_name_is_played_but_not_remembered(daemon, folder, maps, twin):
    write(maps / f"{twin}.ini", "b")
    name, said = map_of_a_game(write(maps / "x\n.ini", "a"))
    assert name == "a" and "warning: cannot remember this game's map in " in said and ": x?: " in said
    assert not (folder / "state/zinput/games/program-zinputctl").exists()


@pytest.mark.parametrize("name", SHOWN)
def test_a_games_map_is_found_again_after_a_restart(daemon, start_daemon, folder, start, name):
    start_game(start, write(folder / "first.ini", "a"))
    daemon.ctl("map", "use", "--top", write(folder / name / f"{name}.ini", "b"))
    daemon.stop()
    wait_map(start_daemon(), "b")
