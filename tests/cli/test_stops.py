"""What keeps the screen free outlasts a stop. tests/kernel/systemd/test_stopping.py has the real one."""

import json
import shutil
import signal

import pytest

from harness.games import GAME, in_force


@pytest.fixture(autouse=True)
def folders(folder, monkeypatch):
    for name, path in ("STATE_DIRECTORY", folder / "var"), ("RUNTIME_DIRECTORY", folder / "run"):
        path.mkdir()
        monkeypatch.setenv(name, str(path))


@pytest.fixture(params=[signal.SIGTERM, signal.SIGKILL], ids=["clean", "hung"])
def stop(request, folder):
    """As systemd does."""
    def stop(daemon):
        daemon.stop(request.param)
        shutil.rmtree(folder / "run")
        (folder / "run").mkdir()
    return stop


def test_a_pause_by_command_lasts_until_resume_or_a_reboot(start_daemon, stop, folder):
    daemon = start_daemon()
    daemon.request("pause")
    stop(daemon)
    daemon = start_daemon()
    assert daemon.status()["paused_by"] == ["player"]

    stop(daemon)
    saved = json.loads((folder / "var/stopped.json").read_text())
    (folder / "var/stopped.json").write_text(json.dumps({**saved, "boot": saved["boot"] - 60}))
    assert start_daemon().status()["paused_by"] == []


def test_the_configured_map_stays_off_until_another_is_named(start_daemon, stop, write_map):
    config = f"map = {write_map(GAME)}\n"
    daemon = start_daemon(config=config)
    daemon.request("map off")
    for _ in range(2):
        stop(daemon)
        daemon = start_daemon(config=config)
        assert in_force(daemon) is None
    stop(daemon)
    assert in_force(start_daemon(config=f"map = {write_map(GAME, 'other')}\n")) == "Game"


def test_the_panels_orientation_is_kept(start_daemon, stop):
    daemon = start_daemon()
    with daemon.connect() as overlay:
        overlay.request("display", orientation="left-side-up")
    daemon.catch_up()
    stop(daemon)
    assert start_daemon().status()["orientation"] == "left-side-up"


def test_a_command_that_comes_before_a_games_lease_is_back_says_so(daemon, start_daemon):
    with daemon.connect() as game:
        game.use_map(GAME, lease=True, since=1)
        daemon.stop()
    with start_daemon().connect() as game:
        assert "has not taken its map again" in game.request("map off", top=True)["warning"]
        game.use_map(GAME, lease=True, since=1)
        assert "warning" not in game.request("map off", top=True)


@pytest.mark.parametrize("change", ["another map", "full"])
def test_a_pause_outlasts_a_restart_that_drops_the_base_map(daemon, start_daemon, folder, write_map, change):
    if change == "full":
        (folder / "run/maps.json.new").mkdir()
    daemon.request("pause")
    daemon.stop(signal.SIGKILL)
    assert start_daemon(config=f"map = {write_map(GAME)}\n").status()["paused_by"] == ["player"]


def test_a_pause_that_a_stop_would_forget_says_so(daemon, folder):
    (folder / "var/stopped.json.new").mkdir()
    assert "a stop of the service would forget this" in daemon.ctl("pause").stderr
