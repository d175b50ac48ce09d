"""zinputctl doctor, where it needs no devices. The rest is in tests/kernel."""

import json
import os
import shutil
import socket

import pytest

from harness.programs import ZINPUTCTL, run
from harness.wait import TIMEOUT


def finding(report, check):
    return next(each for each in json.loads(report)["checks"] if each["check"] == check)


@pytest.fixture
def listener(folder):
    with socket.create_server(str(folder / "zinput.sock"), family=socket.AF_UNIX) as listener:
        listener.settimeout(TIMEOUT)
        yield listener


def answer(listener, status):
    """Plays a daemon that gives this reply to every request of one client."""
    with listener.accept()[0] as client, client.makefile("rw") as lines:
        print(json.dumps({"event": "hello", "protocol": 1, "version": "0"}), file=lines, flush=True)
        requests = client.makefile()
        for request in map(json.loads, requests):
            requests.read(request.get("size", 0))
            print(json.dumps({"id": request.get("id", 0), "ok": True, **status}), file=lines, flush=True)


@pytest.fixture
def told(listener, start):
    """What a command prints when the daemon has this status."""
    def ask(status, *words):
        command = start(ZINPUTCTL, *words)
        answer(listener, status)
        command.wait()
        return command.log
    return ask


@pytest.mark.parametrize("reasons, state, words, fix", [
    (["focus"], "ok", "while Steam or another app is in front", None),
    (["player", "focus"], "warning", "paused by: player", "zinputctl resume")])
def test_another_app_in_front_is_no_fault_but_hides_no_other_pause(told, reasons, state, words, fix):
    status = {"paused_by": reasons, "screens": [{"name": "Panel", "state": "free"}]}
    grab = finding(told(status, "doctor", "--json"), "grab")
    assert (grab["state"], grab["fix"]) == (state, fix) and words in grab["message"]


@pytest.mark.parametrize("one_finger", [[False], [True], [True, False]], ids=str)
def test_the_way_out_that_is_told_is_the_one_that_each_screen_has(told, listener, start, write_map, one_finger):
    status = {"screens": [{"name": "Panel", "state": "free", "one_finger": each} for each in one_finger]}
    way_out = "hold one finger in a top corner for 4 s"
    for command in "doctor", "status":
        assert told(status, command).count(way_out) == sum(one_finger)

    with open((ends := os.openpty())[0], "rb", buffering=0) as shown, open(ends[1], "wb") as terminal:
        use = start(ZINPUTCTL, "map", "use", write_map("[map]"), stdout=terminal)
        answer(listener, status)
        assert use.wait() == 0
        terminal.close()
        hint = shown.readline().decode()
    assert (way_out in hint, "both top corners" in hint) == (any(one_finger), not all(one_finger))


def test_a_screen_that_the_daemon_may_read_is_not_put_down_to_permissions(told, folder):
    (folder / "node").touch()
    report = told({"screens": [{"name": "Panel", "state": "denied", "device": f"{folder}/node"}]}, "doctor")
    assert f"cannot open {folder}/node, or libinput does not take it" in report and "group input" not in report


@pytest.mark.parametrize("greets", [False, True])
def test_a_hung_daemon_is_waited_for_only_once(listener, start, greets):
    doctor = start(ZINPUTCTL, "doctor", "--json", env={"ZINPUT_TIMEOUT_MS": 300})
    with listener.accept()[0] as client:
        if greets:
            client.sendall(b'{"event": "hello", "protocol": 1, "version": "0"}\n')
        assert doctor.wait() == 1
        assert len(client.makefile().readlines()) <= greets
    assert "does not answer" in finding(doctor.log, "service")["message"]
    listener.setblocking(False)
    with pytest.raises(BlockingIOError):
        listener.accept()


def test_a_daemon_that_hangs_up_is_not_answered_with_the_advice_to_run_doctor(listener, start):
    doctor = start(ZINPUTCTL, "doctor", "--json")
    listener.accept()[0].close()
    assert doctor.wait() == 1
    assert finding(doctor.log, "service")["message"].endswith("at once; its log says why")


def test_the_launch_option_runs_from_wherever_the_program_is(folder):
    (folder / "Bob's programs").mkdir()
    program = shutil.copy(ZINPUTCTL, folder / "Bob's programs")
    option = finding(run(program, "doctor", "--json", status=None).stdout, "launch")["message"].split(": ", 1)[1]
    assert run("/bin/sh", "-c", option.replace("%command%", "/bin/echo playing"),
               env={"PATH": "/nowhere"}).stdout == "playing\n"
