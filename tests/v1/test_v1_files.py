"""Maps, traces and games' files, and the JSON of the commands that need no daemon."""

import json

import pytest

from harness.programs import zinputctl
from harness.transcript import V1, Transcript, keeps

MAPS = sorted(path.stem for path in (V1 / "maps").iterdir())


def replay(map_name, trace, *flags):
    return zinputctl("replay", V1 / f"maps/{map_name}.ini", V1 / f"traces/{trace}.trace", *flags,
                     env={"ZINPUT_DATADIR": V1}).stdout


@pytest.mark.parametrize("map_name, trace", [(name, "sweep") for name in MAPS] + [("every-option", "tour")])
def test_a_map_and_a_trace_give_the_same_output(map_name, trace):
    assert replay(map_name, trace) == (V1 / f"replays/{map_name}.{trace}.txt").read_text()


def test_a_replay_keeps_its_json_fields():
    old = (V1 / "replays/every-option.tour.jsonl").read_text().splitlines()
    new = replay("every-option", "tour", "--json").splitlines()
    assert len(old) == len(new)
    for was, now in zip(map(json.loads, old), map(json.loads, new)):
        assert now.items() >= was.items()


def test_commands_that_need_no_daemon_keep_their_json_fields(cleanup):
    Transcript(cleanup).play("json-without-daemon.txt")


@pytest.mark.parametrize("map_name", ["auto", "doom"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_games_file_is_left_whole_if_it_is_newer(folder, map_name, version):
    path, text = folder / "state/zinput/games/program-true", f"fps\nversion {version}\nmore\n"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    said = zinputctl("run", map_name, "--", "true", env={"ZINPUT_DATADIR": V1}).stderr
    assert (f"{path} is from a newer zinput" in said) == (version == 2)
    assert ("no map is chosen" in said) == (version == 2 and map_name == "auto")
    assert path.read_text() == ("doom\n" if (version, map_name) == (1, "doom") else text)


@pytest.mark.parametrize("new, kept", [
    ({"ok": True, "stack": ["a"], "message": "other words", "added": 1}, True),
    ({"ok": True, "stack": ["a"]}, False),
    ({"ok": 1, "stack": ["a"], "message": ""}, False),
    ({"ok": True, "stack": ["b"], "message": ""}, False),
    ({"ok": True, "stack": ["a", "b"], "message": ""}, False),
    ({"ok": True, "stack": ["a"], "message": None}, False),
])
def test_a_transcript_lets_fields_be_added_but_not_changed_or_dropped(new, kept):
    assert keeps({"ok": True, "stack": ["a"], "message": "words"}, new) == kept
