"""The overlay on a real X server. With no uinput here, a script plays the daemon; tests/kernel/desktop has the
real one."""

import contextlib
import json
import socket
import threading

import pytest

from harness.programs import OVERLAY
from harness.xvfb import Xvfb

MAP = """
[button jump]
at = 40mm, 50mm
size = 40mm
label = .

[button brake]
context = car
at = 120mm, 50mm
size = 40mm
label = .
"""


class ScriptedDaemon(contextlib.ExitStack):
    """Serves one client. `requests` are all that it has sent."""

    def __init__(self, path):
        super().__init__()
        self.requests = []
        self.status = {"map": {"serial": 1}, "stack": ["default"], "paused": False, "paused_by": [], "opacity": 1,
                       "screens": [{"builtin": True, "width_mm": 160, "height_mm": 100}]}
        self._listener = self.enter_context(socket.socket(socket.AF_UNIX))
        self._listener.bind(str(path))
        self._listener.listen()
        self.callback(path.unlink)
        self.callback(self._listener.shutdown, socket.SHUT_RDWR)
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        with contextlib.suppress(OSError):
            self._client, _ = self._listener.accept()
            self.enter_context(self._client)
            self.callback(self._client.shutdown, socket.SHUT_RDWR)
            self.send(event="hello", protocol=1, version="0")
            with self._client.makefile() as lines:
                for line in lines:
                    self._answer(json.loads(line))

    def _answer(self, request):
        fields = {"map": self.status["map"], "text": MAP} if request["command"] == "map get" else {}
        self.send(id=request.get("id", 0), ok=True, **fields)
        if request["command"] == "subscribe":
            self.change()
        self.requests.append(request)

    def send(self, **message):
        self._client.sendall(json.dumps(message).encode() + b"\n")

    def change(self, **fields):
        self.status.update(fields)
        self.send(event="status", **self.status)

    def last(self, *commands):
        return next((request for request in self.requests[::-1] if request["command"] in commands), {})


@pytest.fixture
def xvfb(cleanup):
    return cleanup.enter_context(Xvfb())


@pytest.fixture
def start_daemon(cleanup, folder):
    return lambda: cleanup.enter_context(ScriptedDaemon(folder / "zinput.sock"))


@pytest.fixture
def start_overlay(xvfb):
    """Returns once its window is there."""
    def start():
        overlay = xvfb.start(OVERLAY)
        overlay.wait_for(lambda: xvfb.find_window("zinput-overlay"), "its window")
        return overlay
    return start
