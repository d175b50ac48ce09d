"""zinputctl's commands against a daemon. Those that need a screen or keys are in tests/kernel/bare/test_ctl.py."""

import json
import socket
import subprocess

import pytest

from harness.games import GAME, ask
from harness.programs import MAPS, ZINPUTCTL
from harness.wait import TIMEOUT


def test_a_map_is_used_by_name_or_file_then_read_back_and_dropped(daemon, folder, write_map, monkeypatch):
    monkeypatch.setenv("ZINPUT_DATADIR", str(MAPS.parent))
    assert daemon.ctl("map", "use", "FPS").stdout == ""
    assert daemon.status()["map"]["path"] == str(MAPS / "fps.ini")

    (folder / "config/zinput/maps").mkdir(parents=True)
    own = write_map(GAME, "config/zinput/maps/fps")
    reply = ask(daemon, "map", "use", "fps")
    assert (reply["ok"], reply["in_force"], reply["map"]["path"]) == (True, True, str(own))

    daemon.ctl("map", "use", write_map(GAME + "; é", 'a "b"').name, cwd=folder)
    assert daemon.ctl("map", "get").stdout == GAME + "; é"
    assert ask(daemon, "map", "get")["map"]["path"] == f'{folder}/a "b".ini'

    assert ask(daemon, "map", "off") == {"ok": True, "map": None, "in_force": True}
    assert ask(daemon, "map", "get", status=1)["error"] == "no-map"
    assert "zinputctl map use NAME" in daemon.ctl("map", "reload", status=1).stderr


@pytest.mark.parametrize("setting, default, value, bad, status", [
    ("sensitivity", 1, 2.5, "0", 1), ("opacity", 1, 0.25, "-0.5", 1),
    ("orientation", "normal", "upside-down", "up", 2)])
def test_a_setting_is_shown_set_and_kept_from_a_bad_value(daemon, setting, default, value, bad, status):
    assert daemon.ctl(setting).stdout == f"{default}\n"
    assert ask(daemon, setting, value) == {"ok": True, setting: value}
    assert daemon.ctl(setting, bad, status=status).stderr.startswith(f"zinputctl: {setting}: ")
    assert daemon.status()[setting] == value


def test_a_command_that_will_have_no_effect_says_so(daemon):
    def warning(*words):
        return daemon.ctl(*words).stderr.removeprefix("zinputctl: warning: ")

    assert warning("virtual", "button", "jump", "up").startswith("no map is in use")
    daemon.use(GAME.replace("key = space", "key = space\nlabel = Hop"))
    assert [warning("virtual", "button", key, "up") for key in ("JUMP", "hop", "brake")] == ["", "", ""]
    assert warning("virtual", "button", "jmup", "down") == 'no button of the map reads "jmup"\n'
    assert "one that has a zone goes by that" in warning("virtual", "stick", "move", "0", "-1")
    assert [warning("context", "push", name) for name in ("car", "keyboard")] == ["", ""]
    assert warning("context", "push", "cat").endswith('did you mean "car"?\n')
    daemon.request("pause")
    assert "zinputctl resume" in warning("map", "use", MAPS / "fps.ini")


def test_a_write_that_nobody_undid_does_not_reach_the_next_game(daemon):
    daemon.use(GAME)
    daemon.ctl("virtual", "button", "jump", "down")
    daemon.request("map off")
    daemon.use(GAME)
    assert daemon.status()["keys"] == []


def test_a_notice_has_a_line_while_it_lasts(daemon, start):
    watch = start(ZINPUTCTL, "watch")
    watch.wait_log("claims:")
    with daemon.connect() as client:
        client.request("notice", title="No map", text="first\nsecond")
        assert daemon.ctl("status").stdout.splitlines()[-1] == "notice:      No map: first second"
        watch.wait_log("No map")
    watch.wait_log("notice:      none\n")
    assert watch.log.splitlines()[11:] == ["notice:      No map: first second", "notice:      none"]
    assert "notice" not in daemon.ctl("status").stdout


def test_watch_prints_nothing_for_a_corner_hold(daemon, folder, start):
    status = {**daemon.status(), "event": "status"}
    hold = {"left": True, "right": True, "since": 1, "until": 2.5}
    lines = [{"event": "hello", "protocol": 1}, {"id": 1, "ok": True}, status, {**status, "hold": hold},
             {**status, "opacity": 0.5}]
    with socket.create_server(str(folder / "other.sock"), family=socket.AF_UNIX) as listener:
        listener.settimeout(TIMEOUT)
        watch = start(ZINPUTCTL, "watch", "--socket", folder / "other.sock")
        with listener.accept()[0] as client, client.makefile("rw") as stream:
            print(json.dumps(lines[0]), file=stream, flush=True)
            stream.readline()
            print(*map(json.dumps, lines[1:]), sep="\n", file=stream, flush=True)
            watch.wait_log("0.5\n")
            assert watch.log.splitlines()[11:] == ["opacity:     0.5"]


def test_a_stream_ends_when_its_reader_or_the_daemon_goes(daemon, start):
    daemon.use(GAME)
    piped = start(ZINPUTCTL, "watch", stdout=subprocess.PIPE)
    piped.popen.stdout.readline()
    piped.popen.stdout.close()
    assert piped.wait() == 0

    streams = {"claims:": start(ZINPUTCTL, "watch"), "recording": start(ZINPUTCTL, "record"),
               "no control named: x": start(ZINPUTCTL, "claim", "x")}
    for text, stream in streams.items():
        stream.wait_log(text)
    assert daemon.stop() == 0
    for stream in streams.values():
        assert stream.wait() == 1
        assert stream.log.endswith("zinputctl: the connection to zinputd has ended\n")


def test_completion_offers_the_contexts_and_controls_of_the_map_in_force(daemon):
    daemon.use(GAME)
    assert daemon.ctl("--complete", "context", "set", "").stdout.split() == ["default", "car", "keyboard"]
    assert daemon.ctl("--complete", "virtual", "stick", "").stdout.split() == ["left"]
    assert daemon.ctl("--complete", "claim", "move", "").stdout.split() == ["move", "look", "jump", "enter", "brake"]
