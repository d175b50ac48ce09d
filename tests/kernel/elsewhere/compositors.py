"""KWin and Mutter on the guest's display, with their own DRM backends and libinput, in a logind session."""

import contextlib
import os
import re
import signal
import socket
import struct

from harness.programs import BUILD, ROOT, Process, Rig, wait_opened
from harness.wait import TIMEOUT

ROOTS = BUILD / "roots/elsewhere"
START_TIMEOUT = 6 * TIMEOUT
COMMANDS = {
    "kwin": ("kwin_wayland", "--drm", "--xwayland", "--no-lockscreen", "--no-kactivities"),
    "mutter": ("mutter", "--wayland", "--display-server", "--"),
}
# The compositor starts this once it takes clients. It never ends, since Mutter would end with it.
ANNOUNCER = """#!/bin/sh
echo "ready: WAYLAND_DISPLAY=$WAYLAND_DISPLAY DISPLAY=$DISPLAY XAUTHORITY=$XAUTHORITY"
kill -STOP $$
"""


def listener_of(path):
    """The id of the process that made a socket."""
    with socket.socket(socket.AF_UNIX) as client:
        client.connect(str(path))
        return struct.unpack("3i", client.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]


class Compositor(Rig):
    """`env` is what a program of its session has."""

    def __init__(self, name, folder, session):
        super().__init__()
        self.name, self.folder = name, folder
        self.env = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_SESSION_ID": session.id,
                    "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
                    "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": 1}

    def _start(self):
        bus = self._start_in_root("dbus-daemon", "--session", "--address", self.env["DBUS_SESSION_BUS_ADDRESS"])
        bus.wait_for((self.folder / "bus").exists, "its socket")
        announcer = self.folder / "announce"
        announcer.write_text(ANNOUNCER)
        announcer.chmod(0o755)
        self.process = self._start_in_root(*COMMANDS[self.name], announcer)
        ready = self.process.wait_for(lambda: re.search(r"ready: (.*)\n", self.process.log), "its first client",
                                      START_TIMEOUT)
        self.env.update(word.split("=", 1) for word in ready[1].split())
        self.pid = listener_of(self.folder / self.env["WAYLAND_DISPLAY"])
        self.callback(self._stop)

    def _start_in_root(self, *command):
        process = self.enter_context(Process(ROOT / "scripts/in-root", ROOTS / self.name, *command, env=self.env,
                                             start_new_session=True))
        self.callback(process.kill_group)
        return process

    def _stop(self):
        """The next one cannot have the session before this one has left it."""
        with contextlib.suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGKILL)
        self.process.wait()

    def wait_inputs(self, *names):
        wait_opened(self.pid, *names)
