"""The overlay and the editor on a real X server. With no uinput here, a script plays the daemon;
tests/kernel/desktop has the real one."""

import contextlib
import functools
import json
import socket
import threading

import pytest

from harness.daemon import DaemonWithoutDevices
from harness.desk import JUMP, Desk
from harness.editor import Editor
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
    """Serves one client. `requests` are all that it has sent, and `replies` more fields for them, by command."""

    def __init__(self, path):
        super().__init__()
        self.requests = []
        self.replies = {}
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
            with self._client.makefile("rb") as lines:
                for line in lines:
                    request = json.loads(line)
                    lines.read(request.get("size", 0))  # a map
                    self._answer(request)

    def _answer(self, request):
        fields = {"map": self.status["map"], "text": MAP} if request["command"] == "map get" else {}
        fields.update(self.status if request["command"] == "status" else self.replies.get(request["command"], {}))
        self.send(**{"id": request.get("id", 0), "ok": True, **fields})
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
def start_real(cleanup, folder):
    """zinputd's own code, with no devices."""
    return lambda: cleanup.enter_context(DaemonWithoutDevices(folder))


@pytest.fixture
def real(start_real):
    return start_real()


@pytest.fixture
def start_overlay(xvfb):
    """Returns once its window is there."""
    def start():
        overlay = xvfb.start(OVERLAY)
        overlay.wait_for(lambda: xvfb.find_window("zinput-overlay"), "its window")
        return overlay
    return start


@pytest.fixture(scope="module")
def servers():
    with contextlib.ExitStack() as stack:
        yield functools.cache(lambda: stack.enter_context(Xvfb()))


@pytest.fixture
def desks_server(servers):
    """An editor leaves nothing on its server, so one serves until a test stops it."""
    if servers().process.popen.poll() is not None:
        servers.cache_clear()
    return servers()


@pytest.fixture
def desk(desks_server):
    desk = Desk(desks_server)
    desk.point(80, 99)
    return desk


@pytest.fixture
def launch(start, desks_server, desk, folder):
    return functools.partial(Editor, start, desk.click, folder, "--screen", "160x100mm", env=desks_server.env)


@pytest.fixture
def maps(folder):
    path = folder / "config/zinput/maps"
    path.mkdir(parents=True)
    return path


@pytest.fixture
def own(maps):
    path = maps / "own.ini"
    path.write_text(JUMP)
    return path
