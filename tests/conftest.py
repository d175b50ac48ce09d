"""Fixtures for every Python test. See docs/testing.md."""

import contextlib
import os
import tempfile
from pathlib import Path

import pytest

from harness import programs
from harness.daemon import DaemonWithoutDevices


@pytest.fixture
def shared():
    """The folder with other people's files: recordings/ and winlator/."""
    if not programs.SHARED:
        pytest.skip("set ZINPUT_SHARED to the folder that holds recordings/ and winlator/")
    return programs.SHARED


@pytest.fixture
def cleanup():
    """An ExitStack that unwinds when the test ends."""
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def folder(cleanup):
    """Like tmp_path, but short enough for a socket's name and open to other users."""
    path = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="zinput-", dir="/tmp")))
    path.chmod(0o755)
    return path


@pytest.fixture(autouse=True)
def private_home(monkeypatch, folder):
    """Keeps the programs away from the maps, the state and the daemon of whoever runs the tests."""
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("ZINPUT_SOCKET", str(folder / "zinput.sock"))
    monkeypatch.setenv("ZINPUT_TIMEOUT_MS", "30000")  # a busy machine is no hung daemon
    for name in ("CONFIG", "STATE", "DATA", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(folder / name.lower()))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def start(cleanup):
    """Starts a program in the background. It is stopped, and its log shown, when the test ends."""
    return lambda *command, **options: cleanup.enter_context(programs.Process(*command, **options))


@pytest.fixture
def write_map(folder):
    """Saves a map's text, and gives its path."""
    def write(text, name="test"):
        path = folder / f"{name}.ini"
        path.write_text(text)
        return path
    return write


@pytest.fixture
def state(folder, monkeypatch):
    """The one folder in which daemons that are started from now on save their state."""
    (folder / "saved").mkdir()
    for name in ("STATE_DIRECTORY", "RUNTIME_DIRECTORY"):
        monkeypatch.setenv(name, str(folder / "saved"))
    return folder / "saved"


@pytest.fixture
def start_daemon(cleanup, folder):
    """Starts a daemon with no devices. Under tests/kernel, it is the real one."""
    return lambda *flags, **options: cleanup.enter_context(DaemonWithoutDevices(folder, *flags, **options))


@pytest.fixture
def daemon(start_daemon):
    return start_daemon()


def pytest_configure():
    os.umask(0o022)
