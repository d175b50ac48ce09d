"""Plays a transcript from tests/v1, whose README has the format, and checks that what was said is still said."""

import contextlib
import itertools
import json
import math
import os
import shlex
import signal
import socket

from .programs import ROOT, ZINPUTCTL, Process
from .wait import TIMEOUT

V1 = ROOT / "tests/v1"

EVENTS = {"hello", "status", "lease", "value", "view", "touch", "command"}
# Only their type is promised: they are for people, or differ from run to run.
VARYING = {"message", "warning", "fix", "version", "time", "device"}
# Lists that a later version, or another machine, may add to.
GROWING = {"checks", "warnings", "maps"}


def keeps(old, new, field=None):
    """Whether `new` says all that `old` did. It may have more fields."""
    if type(old) is not type(new):
        return False
    if isinstance(old, dict):
        return all(name in new and keeps(value, new[name], name) for name, value in old.items())
    if isinstance(old, list) and field in GROWING:
        return all(any(keeps(item, other) for other in new) for item in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(keeps, old, new))
    if isinstance(old, float):
        return math.isclose(old, new, abs_tol=1e-9)  # processors round differently
    return field in VARYING or old == new


class Party:
    """A connection to the daemon, or a zinputctl."""

    def __init__(self, cleanup, connection, process=None):
        self.socket, self.process = cleanup.enter_context(connection), process
        self.socket.settimeout(TIMEOUT)
        self.lines = cleanup.enter_context(connection.makefile("rb"))

    def hear(self):
        """The next message that version 1 knows, or None at the end."""
        messages = map(json.loads, self.lines)
        return next((message for message in messages if message.get("event", "hello") in EVENTS), None)


class Transcript:
    def __init__(self, cleanup, screen=None):
        self.cleanup, self.screen, self.parties = cleanup, screen, {}

    def play(self, name):
        lines = enumerate((V1 / name).read_text().splitlines(), 1)
        for landing, steps in itertools.groupby(lines, lambda step: step[1].startswith("finger down ")):
            # Fingers that land one after another are meant as a pair, however slow the machine is.
            with self.screen.frame() if landing else contextlib.nullcontext():
                self._play_steps(name, steps)

    def _play_steps(self, name, steps):
        for number, line in steps:
            if line and not line.startswith("#"):
                try:
                    self.step(line)
                except (AssertionError, OSError) as error:
                    raise AssertionError(f"{name}:{number}: {line[:1000]}\n{error}") from error

    def step(self, line):
        name, verb, rest = [*line.split(" ", 2), ""][:3]
        party = self.parties.get(name)
        if name == "finger":
            finger, *place = rest.split()
            getattr(self.screen, verb)(finger, *map(float, place))
        elif verb == "connects":
            self.parties[name] = self._connect(int(rest.removeprefix("as user ") or os.geteuid()))
        elif verb == "runs":
            self.parties[name] = self._run(shlex.split(rest))
        elif verb == ">":
            party.socket.sendall(rest.encode() + b"\n")
        elif verb == "sends":
            party.socket.sendall((V1 / rest).read_bytes())
        elif verb == "<":
            heard = party.hear()
            assert keeps(json.loads(rest.replace("$V1", str(V1))), heard), f"it said {json.dumps(heard)}"
        elif verb == "stops":
            party.process.popen.send_signal(signal.SIGTERM)
        elif verb == "exits":
            assert (heard := party.hear()) is None, f"it also said {json.dumps(heard)}"
            assert (status := party.process.wait()) == int(rest), f"it exited with {status}"
        else:
            assert verb == "leaves", "no such step"
            party.socket.shutdown(socket.SHUT_WR)
            assert (heard := party.hear()) is None, f"it also said {json.dumps(heard)}"

    def _connect(self, user):
        party, own = Party(self.cleanup, socket.socket(socket.AF_UNIX)), os.geteuid()
        os.seteuid(user)
        try:
            party.socket.connect(os.environ["ZINPUT_SOCKET"])
        finally:
            os.seteuid(own)
        return party

    def _run(self, arguments):
        ours, theirs = socket.socketpair()
        with theirs:
            process = Process(ZINPUTCTL, *arguments, stdout=theirs, cwd=V1, env={"ZINPUT_DATADIR": V1})
        return Party(self.cleanup, ours, self.cleanup.enter_context(process))
