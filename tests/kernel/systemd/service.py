"""The installed zinput.service, and a player who uses it."""

import contextlib
import ctypes
import json
import os
import re
import shutil
import signal
import socket
import time
from pathlib import Path

from harness.client import Client
from harness.games import lease_holders
from harness.outputs import Reader
from harness.programs import run
from harness.wait import wait_equal, wait_for

UNITS = ("zinput.socket", "zinput.service")
CONFIG = Path("/etc/zinput/zinput.conf")
RUNTIME = Path("/run/zinput")
STATE = Path("/var/lib/zinput")
PTRACE_SEIZE, PTRACE_INTERRUPT = 0x4206, 0x4207

MAP = """
[map]
name = Base

[button jump]
at = 40mm, 60mm
size = 20mm
key = space

[button brake]
at = 40mm, 60mm
size = 20mm
key = b
context = vehicle

[drag look]
zone = right
"""
OTHER_MAP = "[map]\nname = Other\n[button use]\nat = 40mm, 60mm\nsize = 20mm\nkey = e\n"
BUTTON = (40, 60)


def connect_as(uid):
    """A connection that the kernel says is that user's."""
    os.seteuid(uid)
    try:
        return Client()
    finally:
        os.seteuid(0)


def wait_for_retries():
    """Until a game's lease, which has no daemon, has twice looked for one: it sleeps between its tries."""
    status = Path(f"/proc/{lease_holders()[0]}/status")

    def sleeps():
        return int(re.search(r"^voluntary_ctxt_switches:\s*(\d+)", status.read_text(), re.MULTILINE)[1])
    first = sleeps()
    wait_for(lambda: sleeps() > first + 2, "the lease's next tries")


class Service:
    """Requests are root's, unless a uid is given. When the test ends it is stopped, and its state wiped."""

    def __init__(self, screen, outputs):
        self.screen, self.outputs = screen, outputs
        self._since = time.time()
        self._shipped_config = CONFIG.read_bytes()

    def start(self):
        run("systemctl", "start", *UNITS)

    def stop(self):
        run("systemctl", "stop", *UNITS)

    def stop_hung(self):
        """Stops a daemon that SIGCONT, which systemd sends along, does not wake. It is spared the time-out."""
        pid, libc = self.pid, ctypes.CDLL(None)
        assert libc.ptrace(PTRACE_SEIZE, pid, 0, 0) == libc.ptrace(PTRACE_INTERRUPT, pid, 0, 0) == 0
        os.waitpid(pid, 0)
        with socket.socket(socket.AF_UNIX) as impatient:  # its connection stays in the backlog
            impatient.connect("/run/zinput.sock")
        run("systemctl", "stop", "--no-block", "zinput.service")
        wait_for(lambda: self.show("ActiveState")["ActiveState"] == "deactivating", "the stop")
        os.kill(pid, signal.SIGKILL)
        while os.WIFSTOPPED(os.waitpid(pid, 0)[1]):
            pass
        wait_for(lambda: self.show("ActiveState")["ActiveState"] != "deactivating", "the stop to end")

    def restart(self):
        run("systemctl", "restart", "zinput.service")

    def reboot(self):
        """All that a reboot is to the service: it stops, /run is emptied, and it starts in a later boot."""
        self.stop()
        shutil.rmtree(RUNTIME, ignore_errors=True)
        with contextlib.suppress(FileNotFoundError):
            stopped = json.loads((STATE / "stopped.json").read_text())
            (STATE / "stopped.json").write_text(json.dumps({**stopped, "boot": stopped["boot"] - 60}))
        self.start()

    def show(self, *names):
        lines = run("systemctl", "show", "zinput.service", "--property", ",".join(names)).stdout.splitlines()
        return dict(line.split("=", 1) for line in lines)

    @property
    def pid(self):
        return int(self.show("MainPID")["MainPID"])

    def wait_replaced(self, pid):
        """Waits for systemd to start another daemon of its own accord, with no client knocking."""
        def is_replaced():
            now = self.show("MainPID", "ActiveState")
            return now["ActiveState"] == "active" and now["MainPID"] not in ("0", str(pid))
        wait_for(is_replaced, "the service to be restarted")

    def journal(self):
        return run("journalctl", "--unit=zinput.service", "--output=cat", f"--since=@{self._since:.6f}").stdout

    def request(self, command, uid=0, **fields):
        with connect_as(uid) as client:
            return client.request(command, **fields)

    def status(self):
        return self.request("status")

    def map_name(self):
        return (self.status()["map"] or {}).get("name")

    def use(self, text=MAP, uid=0):
        with connect_as(uid) as client:
            client.use_map(text)

    def wait_paused_by(self, *reasons):
        wait_equal(lambda: set(self.status()["paused_by"]), set(reasons))

    def wait_screens(self, *states):
        wait_equal(lambda: [screen["state"] for screen in self.status()["screens"]], list(states))

    def hold(self, key):
        """Puts a finger on the button, once the screen is grabbed, and waits for its key."""
        self.wait_screens("grabbed")
        self.outputs.wait_held()
        self.screen.down("thumb", *BUTTON)
        self.outputs.wait_held(key)

    def lift(self):
        self.screen.up("thumb")
        self.outputs.wait_held()

    def check_plays(self, key):
        self.hold(key)
        self.lift()

    def check_given_back(self):
        """A tap on the button reaches the compositor, and types nothing."""
        self.wait_screens("free")
        self.outputs.wait_held()
        self.outputs.clear()
        with Reader(self.screen.path) as compositor:
            self.screen.tap(*BUTTON)
            touches = [event.value for event in compositor.events if event.name == "BTN_TOUCH"]
        assert touches == [1, 0]
        self.status()  # by its reply, the daemon has had the tap too
        assert self.outputs.keys() == []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        try:
            run("systemctl", "stop", "zinput.service")  # with the socket, the set-up unit would run for each test
            print(f"--- zinput.service\n{self.journal()}")
        finally:
            with contextlib.suppress(AssertionError):  # units that have not failed may be unloaded
                run("systemctl", "reset-failed", *UNITS)
            CONFIG.write_bytes(self._shipped_config)
            for folder in (RUNTIME, STATE):
                shutil.rmtree(folder, ignore_errors=True)
