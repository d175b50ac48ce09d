"""The editor beside a daemon that is hung, that warns, or that has an odd screen."""

import contextlib
import json
import os
import socket

import pytest

from harness.desk import JUMP
from harness.programs import MAPS
from harness.wait import wait_equal, wait_for

FOREVER, AT_ONCE = "3600000", "100"
READY = "found no touchscreen"


@pytest.fixture
def mute(cleanup, folder):
    listener = cleanup.enter_context(socket.socket(socket.AF_UNIX))
    listener.bind(str(folder / "zinput.sock"))
    listener.listen(0)
    return listener


def fill_backlog(cleanup, listener):
    with contextlib.suppress(BlockingIOError):
        while True:
            client = cleanup.enter_context(socket.socket(socket.AF_UNIX))
            client.setblocking(False)
            client.connect(listener.getsockname())


def test_it_sends_its_pause_and_works_before_any_greeting(launch, mute, monkeypatch):
    monkeypatch.setenv("ZINPUT_TIMEOUT_MS", FOREVER)
    editor = launch()
    editor.wait_text("Waiting for zinputd")
    with mute.accept()[0] as connection, connection.makefile() as lines:
        assert json.loads(lines.readline())["command"] == "pause"
        editor.tap("New map", "Maps", "Close")
        editor.wait_text("A map may take over")
        editor.tap("Close anyway")
        assert editor.process.wait() == 0


def test_it_does_not_wait_for_a_socket_that_takes_no_more_clients(launch, mute, cleanup, own, monkeypatch):
    monkeypatch.setenv("ZINPUT_TIMEOUT_MS", FOREVER)
    fill_backlog(cleanup, mute)
    editor = launch("own")
    editor.wait_text("zinputd does not answer")
    editor.tap("Maps", "Close")
    editor.target("Close anyway")


def test_it_tells_of_a_mute_socket_and_finds_the_daemon_that_takes_its_place(launch, mute, start_real, monkeypatch):
    monkeypatch.setenv("ZINPUT_TIMEOUT_MS", AT_ONCE)
    editor = launch()
    editor.wait_text("zinputd does not answer")
    os.unlink(mute.getsockname())
    daemon = start_real()
    editor.wait_text(READY)
    assert daemon.status()["paused_by"] == ["client"]


def test_no_request_waits_for_a_hung_daemon_and_each_is_carried_out_later(launch, desk, real, own, monkeypatch):
    monkeypatch.setenv("ZINPUT_TIMEOUT_MS", FOREVER)
    own.write_text(JUMP + f"; {'more than a socket holds ' * 4}\n" * 2000)
    editor = launch()
    editor.wait_text(READY)
    with real.stopped():
        editor.tap("Opacity", "Use", "Edit")
        editor.target("Add")
        desk.drag((30, 80), (35, 80), (40, 80))
        editor.save("Save and use")
        editor.wait_text("Saved as")
        editor.tap("Maps", "Close")
        editor.wait_text("Waiting for zinputd")
    editor.wait_text("“own” will take over")
    assert real.request("map get")["text"] == own.read_text()
    assert real.status()["opacity"] == 0.5


def test_a_daemon_that_hangs_is_told_of_and_keeps_the_editors_pause(launch, desk, real, own, monkeypatch):
    monkeypatch.setenv("ZINPUT_TIMEOUT_MS", AT_ONCE)
    real.use(own)
    editor = launch("own")
    wait_equal(lambda: real.status()["paused_by"], ["client"])
    desk.drag((30, 80), (35, 80), (40, 80))
    with real.stopped():
        editor.save()
        editor.wait_text("keeps the old version: zinputd does not answer")
        editor.tap("Maps")
        editor.target("Use", enabled=False)
    assert real.status()["paused_by"] == ["client"]
    editor.target("Use")
    wait_for(lambda: "40mm" in real.request("map get")["text"], "the saved map")


def test_the_map_in_use_is_picked_when_the_status_comes(launch, real):
    real.use(MAPS / "driving.ini")
    with real.stopped():
        editor = launch()
        editor.target("Action RPG", on=True)
    editor.target("Driving", on=True)


def test_a_turn_off_wins_over_the_use_before_it(launch, real, own):
    real.use(own)
    real.request("pause")
    editor = launch()
    editor.wait_text(READY)
    with real.stopped():
        editor.tap("Use", "Turn off", "Close")
        editor.wait_text("Waiting for zinputd")
    assert editor.process.wait() == 0
    assert real.status()["map"] is None


def test_a_setting_that_cannot_be_saved_says_so_and_a_pause_that_has_ended_does_not(
        launch, start_real, folder, own, monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", str(folder))
    (folder / "settings.json.new").mkdir()
    start_real().request("pause")
    editor = launch()
    editor.tap("Use", "Close")
    editor.wait_text("“own” will take over")
    editor.tap("Cancel")
    editor.target("Opacity")
    assert not any("Warning" in text for text in editor.look()["texts"])
    editor.tap("Opacity")
    editor.wait_text("Warning: this lasts only until zinputd exits")


def test_the_way_out_fits_the_screen_and_a_last_warning_is_read_before_closing(launch, daemon):
    screen = {"builtin": True, "width_mm": 160, "height_mm": 100}
    daemon.status.update(map={"name": "Doom"}, screens=[screen])
    editor = launch()
    editor.wait_text("hold both top corners.")
    daemon.change(screens=[screen, {"one_finger": True}])
    editor.wait_text("both top corners, or one for 4 seconds")
    daemon.change(screens=[{**screen, "one_finger": True}])
    editor.wait_text("hold a top corner for 4 seconds")
    editor.tap("Close")
    editor.wait_text("hold one finger in a top corner for 4 seconds")

    daemon.status["map"] = None
    daemon.replies["map off"] = {"warning": "the disk is full"}
    editor.tap("Turn off and close")
    editor.wait_text("Before you go")
    editor.wait_text("Warning: the disk is full")
    editor.tap("Close")
    assert editor.process.wait() == 0


def test_the_list_opens_at_the_map_in_use(launch, real):
    real.use(MAPS / "twin-stick.ini")
    launch().target("Twin stick", on=True)
