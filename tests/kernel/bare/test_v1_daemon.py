"""The part of version 1 that needs a daemon with devices. See tests/v1/README.md."""

import json
import shutil

import pytest

from harness.programs import ZINPUTCTL, in_own_mounts, run
from harness.transcript import V1, Transcript, keeps
from harness.wait import wait_for

STATE_FILES = ["settings.json", "maps.json", "stacks.json"]


@pytest.fixture
def state(folder, monkeypatch):
    """A copy of the state that version 1 saved, where the daemon and zinputctl look for it."""
    path = shutil.copytree(V1 / "state", folder / "state/zinput")
    for name, value in {"STATE_DIRECTORY": path, "RUNTIME_DIRECTORY": path, "ZINPUT_DATADIR": V1}.items():
        monkeypatch.setenv(name, str(value))
    return path


def test_the_conversation_on_the_socket_goes_as_it_did(screen, daemon, cleanup):
    Transcript(cleanup, screen).play("conversation.txt")


def test_a_view_tells_how_far_a_strip_has_scrolled(screen, daemon):
    """Not in the conversation, since a slide that starts late is a press."""
    def slide():
        screen.down(1, 100, 90)
        screen.move(1, 70, 90)
        screen.up(1)
        with daemon.connect() as client:
            client.request("view")
            return [each["scroll"] for each in client.next_event("view")["controls"] if "scroll" in each]

    daemon.use(V1 / "maps/every-option.ini")
    assert wait_for(slide, "the strip to scroll") == [pytest.approx(2, abs=0.5)]


def test_a_map_is_refused_once_uinput_has_gone(start_daemon):
    daemon = start_daemon(prefix=in_own_mounts("true"))
    run("nsenter", "--mount", "--target", daemon.pid, "mount", "-t", "tmpfs", "none", "/dev")
    with daemon.connect() as client:
        assert client.ask("map use", b"[map]", size=5)["error"] == "no-device"


def test_commands_keep_their_json_fields(screen, daemon, cleanup):
    Transcript(cleanup, screen).play("json-with-daemon.txt")


def test_saved_state_is_taken_up_and_saved_again_whole(screen, start_daemon, state):
    daemon = start_daemon("--map", "doom")
    status = daemon.status()
    assert (status["sensitivity"], status["opacity"], status["orientation"]) == (2.5, 0.25, "upside-down")
    assert (status["stack"], status["paused_by"]) == (["default", "walk", "car"], ["player"])
    assert daemon.request("map get")["text"] == (V1 / "maps/every-option.ini").read_bytes().decode()

    for name in STATE_FILES:
        (state / name).unlink()
    daemon.request("opacity", value=0.25)
    daemon.request("pause")
    for name in STATE_FILES:
        old, new = (json.loads((path / name).read_text()) for path in (V1 / "state", state))
        assert keeps(old, new) and new["version"] == 1, name


@pytest.mark.parametrize("env, path", [({}, "fps.ini"), ({"SteamAppId": "440"}, "twin-stick.ini")])
def test_a_game_gets_the_map_that_was_saved_for_it(daemon, state, folder, monkeypatch, env, path):
    (folder / "true").symlink_to(ZINPUTCTL)
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    status = json.loads(daemon.ctl("run", "auto", "--", folder / "true", "status", "--json").stdout)
    assert status["map"]["path"] == str(V1 / "maps" / path)


@pytest.mark.parametrize("newer, left_whole", [
    ("settings.json", ["settings.json"]),
    ("maps.json", ["maps.json", "stacks.json"]),
    ("stacks.json", ["stacks.json"]),
])
def test_newer_saved_state_is_left_whole(screen, start_daemon, state, newer, left_whole):
    (state / newer).write_text(json.dumps({**json.loads((state / newer).read_text()), "version": 2}))
    before = {name: (state / name).read_bytes() for name in STATE_FILES}
    daemon = start_daemon("--map", "doom")
    assert f"{state / newer} is from a newer zinput (its version is 2, and ours 1)" in daemon.log
    status = daemon.status()
    assert (status["sensitivity"] == 2.5) == ("settings.json" not in left_whole)
    assert (status["paused_by"] == ["player"]) == ("maps.json" not in left_whole)
    assert ("car" in status["stack"]) == ("stacks.json" not in left_whole)

    daemon.request("sensitivity", value=3)
    daemon.request("resume")
    daemon.use(V1 / "maps/fps.ini")
    daemon.request("context push", name="cursor")
    assert daemon.stop() == 0
    assert [name for name in STATE_FILES if (state / name).read_bytes() == before[name]] == left_whole


def test_the_shipped_configuration_sets_nothing(screen, start_daemon, folder):
    daemon = start_daemon(config=(V1 / "conf/shipped.conf").read_text())
    daemon.wait_screens("free")
    assert (daemon.status()["map"], daemon.status()["screens"][0]["size_source"]) == (None, "device")


def test_each_option_of_the_configuration_means_what_it_did(screen, plug, start_daemon, folder):
    plug(name="Some Touchpad")
    plug(name="Not listed", vendor=1)
    plug(name="A, third", vendor=2)
    shutil.copy(V1 / "conf/panels.ini", folder)
    daemon = start_daemon(config=(V1 / "conf/every-option.conf").read_bytes().decode(), env={"ZINPUT_DATADIR": V1})
    daemon.wait_screens("grabbed", "grabbed")
    status = daemon.status()
    assert {each["name"] for each in status["screens"]} == {"Test touchscreen", "A, third"}
    builtin, = (each for each in status["screens"] if each["builtin"])
    assert (builtin["orientation"], builtin["width_mm"], builtin["height_mm"]) == ("upside-down", 190, 118)
    assert status["map"]["path"] == str(V1 / "maps/doom.ini")
