"""Saved state that zinputd cannot take up or write. tests/kernel/bare/test_v1_daemon.py has that which it can."""

import json

import pytest

from harness.games import GAME

SETTINGS = [("sensitivity", "3"), ("opacity", "0.5"), ("orientation", "upside-down")]


@pytest.fixture
def state(folder, monkeypatch):
    (folder / "state").mkdir()
    for name in ("STATE_DIRECTORY", "RUNTIME_DIRECTORY"):
        monkeypatch.setenv(name, str(folder / "state"))
    return folder / "state"


@pytest.mark.parametrize("name, content", [
    ("settings.json", b'{"version":2,"id":18446744073709551615}'),
    ("settings.json", b'{"version":"2","opacity":0}'),
    ("settings.json", b""),
    ("maps.json", b'{"version":2,"start":"\\u0000"}'),
    ("stacks.json", b'{"version":1,"sta'),
])
def test_a_file_that_cannot_be_read_is_kept_and_saving_goes_on(start_daemon, state, name, content):
    (state / name).write_bytes(content)
    daemon = start_daemon()
    assert f"it is kept as {state / name}.unread" in daemon.log
    assert daemon.status()["opacity"] == 1
    assert "warning" not in daemon.request("sensitivity", value=3)
    daemon.use(GAME)
    assert (state / f"{name}.unread").read_bytes() == content
    assert json.loads((state / name).read_text())["version"] == 1


def test_a_file_with_no_version_is_read_as_the_first(start_daemon, state):
    (state / "settings.json").write_text('{"opacity":0.5}')
    assert start_daemon().status()["opacity"] == 0.5


def test_a_setting_that_a_newer_file_keeps_from_being_saved_says_so(start_daemon, state):
    path = state / "settings.json"
    path.write_text('{"version":2}')
    daemon = start_daemon()
    for setting, value in SETTINGS:
        assert daemon.ctl(setting, value).stderr == (
            f"zinputctl: warning: this lasts only until zinputd exits: {path} is from a newer zinput\n")
        shown = daemon.ctl(setting)
        assert (shown.stdout, shown.stderr) == (f"{value}\n", "")
    assert path.read_text() == '{"version":2}'


def test_a_setting_that_cannot_be_written_says_why(start_daemon, state):
    daemon = start_daemon()
    (state / "settings.json.new").mkdir()
    for setting, value in SETTINGS:
        assert f"cannot save {state}/settings.json: Is a directory" in daemon.ctl(setting, value).stderr
