"""Saved state that zinputd cannot take up or write. tests/kernel/bare/test_v1_daemon.py has that which it can."""

import json
import signal

import pytest

from harness.games import GAME, in_force

SETTINGS = [("sensitivity", "3"), ("opacity", "0.5"), ("orientation", "upside-down")]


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


@pytest.mark.parametrize("blocked", ["maps.json", "stacks.json"])
def test_a_map_that_was_turned_off_stays_off_though_that_could_not_be_saved(start_daemon, state, write_map, blocked):
    config = f"map = {write_map(GAME)}\n"
    daemon = start_daemon(config=config)
    (state / f"{blocked}.new").mkdir()
    for command in ("pause",), ("resume",), ("map", "reload"), ("map", "off"):
        assert f"warning: cannot save {state}/{blocked}: Is a directory" in daemon.ctl(*command).stderr
    daemon.stop(signal.SIGKILL)

    (state / f"{blocked}.new").rmdir()
    daemon = start_daemon(config=config)
    assert in_force(daemon) is None
    daemon.use(GAME)
    daemon.stop(signal.SIGKILL)
    assert in_force(start_daemon(config=config)) == "Game"
