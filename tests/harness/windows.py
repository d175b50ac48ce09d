"""A real program's window, and what the overlay's library makes of the windows on a desktop."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from .programs import BUILD
from .wait import TIMEOUT

PROBE = BUILD / "tests/windows/windows-probe"
SDL_WINDOW = Path(__file__).with_name("sdl_window.py")


def send_line(process, line):
    process.popen.stdin.write(f"{line}\n".encode())
    process.popen.stdin.flush()


class Game:
    """sdl_window.py, which has the flags and the commands. `start` is a rig's, and takes the `options`."""

    def __init__(self, start, name="game", *flags, **options):
        self.process = start(sys.executable, SDL_WINDOW, "--class", name, *flags, stdin=subprocess.PIPE, **options)
        self.pid = self.process.pid
        self.process.wait_log("ready ", 3 * TIMEOUT)

    def do(self, line):
        """Gives the time at which it began to, in microseconds of CLOCK_MONOTONIC."""
        def times():
            return re.findall(rf"^{line.split()[0]} (\d+)\n", self.process.log, re.MULTILINE)
        before = len(times())
        send_line(self.process, line)
        return int(self.process.wait_for(lambda: times()[before:], f"it to obey {line!r}")[0])

    def quit(self):
        self.do("quit")
        assert self.process.wait() == 0


class Probe:
    """`states` are all that it has told: each has front, open, cursor, wakes and time."""

    def __init__(self, start, **options):
        self.process = start(PROBE, stdin=subprocess.PIPE, **options)
        self._commands = 0
        self.process.wait_for(lambda: self.states, "its first line")

    @property
    def states(self):
        return [json.loads(line) for line in re.findall(r"^(\{.*)\n", self.process.log, re.MULTILINE)]

    def ask(self, command="tell"):
        """Gives the state right after "watch", "unwatch" or "tell"."""
        send_line(self.process, command)
        self._commands += 1
        return self.process.wait_for(lambda: [state for state in self.states if state["commands"] == self._commands],
                                     "its answer")[0]

    def wait(self, condition, what):
        return self.process.wait_for(lambda: condition(state := self.states[-1]) and state, what)

    def wait_front(self, name=None, **fields):
        """Gives the window, once it has that class and those fields."""
        wanted = fields if name is None else {"class": name, **fields}
        return self.wait(lambda state: state["front"] and wanted.items() <= state["front"].items(),
                         f"{wanted} in front")["front"]

    def wait_nothing_in_front(self):
        self.wait(lambda state: not state["front"], "nothing in front")

    def wait_open(self, *windows):
        self.wait(lambda state: set(state["open"]) == {window["id"] for window in windows}, f"only {windows}")

    def wait_cursor(self, cursor):
        return self.wait(lambda state: state["cursor"] == cursor, f"a cursor that is {cursor}")

    def sockets(self):
        """How many connections it has."""
        return sum("socket:" in os.path.realpath(link) for link in Path(f"/proc/{self.process.pid}/fd").iterdir())

    def identities(self):
        """Each (id, class, pid, app) that has been in front."""
        return {identity(state["front"]) for state in self.states if state["front"]}


def identity(window):
    return window["id"], window["class"], window["pid"], window["app"]


def check_cursor(probe, game):
    """The ways in which SDL hides it, for a game that is in front and shows it."""
    assert probe.ask()["cursor"] == "unknown"
    probe.ask("watch")
    probe.wait_cursor("shown")
    for command, cursor in [("hide", "hidden"), ("show", "shown"), ("relative", "hidden"), ("absolute", "shown"),
                            ("hide", "hidden")]:
        game.do(command)
        probe.wait_cursor(cursor)
    assert probe.ask("unwatch")["cursor"] == "unknown"
    assert probe.ask("watch")["cursor"] == "hidden"
