"""zinputctl import: the map is made for the user's screen."""

import json
import socket
import threading

import pytest

from harness.icp import Imported, element, layout
from harness.programs import zinputctl

# Its buttons are 9 mm across on the assumed screen, and would be 6 mm on this one.
SOURCE = layout(element(x=0.1), element(x=0.16), element(x=1, y=1))
SMALL = {"builtin": True, "width_mm": 110, "height_mm": 62}


@pytest.fixture
def listener(cleanup, folder):
    server = cleanup.enter_context(socket.socket(socket.AF_UNIX))
    server.bind(str(folder / "stand-in.sock"))
    server.listen()
    return server


def answer_status(listener, screens):
    with listener.accept()[0] as peer, peer.makefile("rw", buffering=1) as lines:
        print(json.dumps({"ok": True, "protocol": 1, "version": "1"}), file=lines, flush=True)
        print(json.dumps({"ok": True, "id": json.loads(lines.readline())["id"], "screens": screens}),
              file=lines, flush=True)
        lines.read()


def imported(folder, *flags):
    path = folder / "layout.icp"
    path.write_text(json.dumps(SOURCE))
    result = zinputctl("import", *flags, path)
    return result.stdout, result.stderr


@pytest.mark.parametrize("screen", ["110x62mm", "151x94mm", "94x151mm", "344x194mm", "3000x20mm"])
def test_the_map_fits_the_screen_that_is_given(folder, screen):
    assert Imported(SOURCE, folder, "--screen", screen).misplaced() == []


def test_a_bad_screen_is_a_usage_error():
    assert "not pixels" in zinputctl("import", "--screen", "1280x800", "x", status=2).stderr


@pytest.mark.parametrize("screens", [[SMALL], [{"builtin": False, "width_mm": 500, "height_mm": 300}, SMALL],
                                     [{**SMALL, "builtin": False}]])
def test_a_running_daemon_is_asked_for_its_screen(folder, listener, screens):
    threading.Thread(target=answer_status, args=(listener, screens), daemon=True).start()
    asked = imported(folder, "--socket", listener.getsockname())
    assert asked == imported(folder, "--screen", "110x62mm") != imported(folder)


def test_a_daemon_with_no_screen_leaves_the_assumed_one(folder, daemon):
    assert imported(folder) == imported(folder, "--screen", "151x94mm")


def test_a_daemon_that_hangs_leaves_the_assumed_one_in_silence(folder, listener, monkeypatch):
    monkeypatch.setenv("ZINPUT_TIMEOUT_MS", "50")
    assert imported(folder, "--socket", listener.getsockname()) == imported(folder, "--screen", "151x94mm")


def test_with_no_room_the_overlaps_are_named(folder):
    game = Imported(layout(*(element(x=i / 20) for i in range(20))), folder, "--screen", "30x20mm")
    assert "no room" in game.notes
