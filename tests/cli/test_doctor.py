"""zinputctl doctor, where it needs no devices. The rest is in tests/kernel."""

import json
import shutil
import socket

import pytest

from harness.programs import ZINPUTCTL, run
from harness.wait import TIMEOUT


def finding(report, check):
    return next(each for each in json.loads(report)["checks"] if each["check"] == check)


@pytest.mark.parametrize("reasons, state, words, fix", [
    (["focus"], "ok", "while Steam or another app is in front", None),
    (["player", "focus"], "warning", "paused by: player", "zinputctl resume")])
def test_another_app_in_front_is_no_fault_but_hides_no_other_pause(folder, start, reasons, state, words, fix):
    status = {"ok": True, "paused_by": reasons, "screens": [{"name": "Panel", "state": "free"}]}
    with socket.create_server(str(folder / "zinput.sock"), family=socket.AF_UNIX) as listener:
        listener.settimeout(TIMEOUT)
        doctor = start(ZINPUTCTL, "doctor", "--json")
        with listener.accept()[0] as client, client.makefile("rw") as lines:
            print(json.dumps({"event": "hello", "protocol": 1, "version": "0"}), file=lines, flush=True)
            for request in map(json.loads, client.makefile()):
                print(json.dumps({"id": request.get("id", 0), **status}), file=lines, flush=True)
    doctor.wait()
    grab = finding(doctor.log, "grab")
    assert (grab["state"], grab["fix"]) == (state, fix) and words in grab["message"]


def test_the_launch_option_runs_from_wherever_the_program_is(folder):
    (folder / "Bob's programs").mkdir()
    program = shutil.copy(ZINPUTCTL, folder / "Bob's programs")
    option = finding(run(program, "doctor", "--json", status=None).stdout, "launch")["message"].split(": ", 1)[1]
    assert run("/bin/sh", "-c", option.replace("%command%", "/bin/echo playing"),
               env={"PATH": "/nowhere"}).stdout == "playing\n"
