"""zinputctl's command line, and its commands that need no daemon."""

import json
import re

import pytest

from harness.programs import MAPS, ROOT, ZINPUTCTL, run, zinputctl

JUMP = "[button jump]\nzone = full\nkey = space\n"
TAP = "screen 100x100 160x100mm\n0 down 1 50 50\n1.5 up 1\n"

EXAMPLES = {"NAME|FILE": "fps", "NAME": "car", "NAME...": "jump", "down|up": "up", "KEY": "left"}
NEED_NO_DAEMON = ("map list", "game list", "game set", "game forget", "game suggest", "run", "check", "replay",
                  "import", "doctor")


@pytest.fixture(scope="module")
def usages():
    """From the help: {"virtual stick": ["KEY", "X", "Y"]}."""
    table = zinputctl("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    rows = [re.match(r"  ([a-z]+(?: [a-z]+)?)(.*?)  ", line) for line in table.splitlines()]
    assert len(rows) > 30
    return {row[1]: row[2].split() for row in rows}


def test_every_command_has_help_and_is_in_the_manual(usages):
    manual = (ROOT / "man/zinputctl.1.scd").read_text()
    for name, arguments in usages.items():
        text = zinputctl(*name.split(), "--help").stdout
        assert text.startswith(" ".join(["Usage: zinputctl", name, *arguments]) + "\n")
        assert text == zinputctl("help", *name.split()).stdout
        assert all(f"*{word}*" in manual for word in [name, *re.findall(r"--[a-z]+", text)]), name


def test_with_no_daemon_every_command_says_how_to_start_it(usages, folder):
    for name in usages.keys() - NEED_NO_DAEMON:
        words = [*name.split(), *(EXAMPLES.get(word, "1") for word in usages[name] if word[0] != "[")]
        plain = zinputctl(*words, status=1)
        assert plain.stdout == ""
        assert f"{folder}/zinput.sock; start it with: sudo systemctl enable --now zinput" in plain.stderr
        assert json.loads(zinputctl("--json", *words, status=1).stdout)["error"] == "disconnected"


def test_the_flag_names_the_socket_before_the_variable(folder):
    assert f"{folder}/other;" in zinputctl("status", f"--socket={folder}/other", status=1).stderr


def test_the_version_is_the_projects():
    version = re.search(r" version: '(.*)'", (ROOT / "meson.build").read_text())[1]
    assert zinputctl("--version").stdout == f"zinputctl {version}\n"


@pytest.mark.parametrize("line, message", [
    ("", "a command is missing"),
    ("stauts", 'did you mean "status"?'),
    ("use fps", 'did you mean "map use"?'),
    ("map", "map needs one of: list, use, reload, off, get"),
    ("map sue fps", 'did you mean "use"?'),
    ("game", "game needs one of: list, set, forget"),
    ("game set doom", "expected: game set GAME MAP"),
    ("map use", "NAME|FILE is missing"),
    ("context push a,b", '"a,b"'),
    ("status now", '"now" is a word too many'),
    ("watch now", "watch takes no arguments"),
    ("sensitivity 1,5", "write 1.5"),
    ("virtual stick left 1", "Y is missing"),
    ("status --jsno", 'unknown option "--jsno"'),
    ("status --socket", "--socket needs a value"),
    ("status --top", "--top is only for"),
    ("import --json x", "import does not take --json"),
    ("check --screen big x", "such as 151x94mm"),
    ("check --screen 1280x800 x", "not pixels"),
    ("replay - -", "cannot both come from stdin"),
    ("run fps game", "expected: run MAP -- COMMAND..."),
    ("run -- game", "expected: run MAP -- COMMAND..."),
    ("run fps --", "expected: run MAP -- COMMAND..."),
])
def test_bad_usage_is_named_before_any_daemon_is_asked(line, message):
    result = zinputctl(*line.split(), status=2)
    assert result.stdout == ""
    assert message in result.stderr
    assert result.stderr.endswith("--help'.\n")


def test_output_that_cannot_be_written_is_a_failure():
    assert "No space left" in run("sh", "-c", '"$0" --help >/dev/full', ZINPUTCTL, status=1).stderr


def test_map_list_shows_the_first_of_each_name_as_plain_text(folder, write_map):
    (folder / "config/zinput/maps").mkdir(parents=True)
    own = write_map("[map]\ndescription = Mine\n" + JUMP, "config/zinput/maps/FPS")
    write_map("[button", "config/zinput/maps/bad\033[2J\udcff")
    env = {"ZINPUT_DATADIR": MAPS.parent}

    lines = zinputctl("map", "list", env=env).stdout.splitlines()
    assert {"FPS\tMine", "bad?[2J?\t(has errors: see zinputctl check)"} < set(lines)
    maps = {entry["name"]: entry for entry in json.loads(zinputctl("map", "list", "--json", env=env).stdout)["maps"]}
    assert maps["FPS"] == {"name": "FPS", "path": str(own), "folder": "user", "valid": True, "title": "FPS",
                           "description": "Mine"}
    assert "fps" not in maps and maps["doom"]["folder"] == "shipped"


def test_check_lists_every_files_problems_and_fails_only_for_errors(folder, write_map):
    write_map(JUMP, "good")
    write_map("[button a]\nat = 160mm, 9mm\nsize = 9mm\nkey = a\n", "wide")
    write_map("[button a]\nzone = lfet\nkey = spcae\n", "bad")
    assert zinputctl("check", "good.ini", "-", input=JUMP, cwd=folder).stderr == ""
    assert zinputctl("check", "wide.ini", cwd=folder).stderr.startswith("wide.ini:2: warning: [button a]")
    assert zinputctl("check", "wide.ini", "--screen", "200x120mm", cwd=folder).stderr == ""

    files = "bad.ini", "missing.ini", "wide.ini"
    lines = zinputctl("check", *files, cwd=folder, status=1).stderr.splitlines()
    assert [line.split(" ")[0] for line in lines] == ["bad.ini:2:", "bad.ini:3:", "zinputctl:", "wide.ini:2:"]
    report = json.loads(zinputctl("check", "--json", *files, cwd=folder, status=1).stdout)
    assert report["ok"] is False
    assert [(entry["path"], [error["line"] for error in entry["errors"]], len(entry["warnings"]))
            for entry in report["files"]] == [("bad.ini", [2, 3], 0), ("missing.ini", [0], 0), ("wide.ini", [], 1)]


def test_replay_takes_either_file_from_stdin_and_prints_json(folder, write_map):
    (folder / "trace").write_text(TAP)
    assert zinputctl("replay", "-", folder / "trace", input=JUMP).stdout == "0 down KEY_SPACE\n35 up KEY_SPACE\n"
    lines = zinputctl("replay", "--json", write_map(JUMP), "-", input=TAP + "2 pause\n").stdout.splitlines()
    assert list(map(json.loads, lines)) == [{"time": 0, "device": "keyboard", "event": "down", "key": "KEY_SPACE"},
                                            {"time": 2, "device": "keyboard", "event": "up", "key": "KEY_SPACE"}]


def test_replay_prints_a_buttons_command_which_is_never_a_program(write_map):
    button = "[button menu]\nzone = full\ncommand = {}\n"
    result = zinputctl("replay", "--json", write_map(button.format("Menu")), "-", input=TAP)
    assert json.loads(result.stdout) == {"time": 0, "event": "command", "command": "menu"}
    result = zinputctl("replay", write_map(button.format("/bin/sh")), "-", input=TAP, status=1)
    assert ':3: [button menu] command: expected none, menu or pause' in result.stderr


def test_a_broken_trace_prints_only_its_error_and_an_empty_one_a_warning(write_map):
    result = zinputctl("replay", write_map(JUMP), "-", input=TAP + "50 context pop\n", status=1)
    assert (result.stdout, result.stderr) == ("", 'stdin:4: only "default" is left, and it cannot be popped\n')
    assert zinputctl("replay", write_map(JUMP), "-").stderr == "stdin: warning: this trace is empty\n"


def test_the_manuals_trace_prints_what_it_says(write_map):
    trace = re.search(r"```\n(screen.*?)```", (ROOT / "man/zinputctl.1.scd").read_text(), re.S)[1]
    output = zinputctl("replay", write_map("[stick move]\nzone = left\nkeys = wasd\n"), "-", input=trace).stdout
    assert output.splitlines() == re.findall(r'prints "(.*)"', trace) != []
