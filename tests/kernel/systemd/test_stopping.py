"""A service that is stopped, or cannot start or save, while a game runs."""

import json
import os
import signal
import subprocess

import pytest

from harness.games import start_game
from harness.programs import run, zinputctl
from harness.wait import wait_equal
from service import CONFIG, MAP, OTHER_MAP, RUNTIME, STATE, wait_for_retries


@pytest.fixture
def game(service, start, write_map):
    """Its map is in force, paused, and in the vehicle."""
    game = start_game(start, write_map(MAP))
    service.request("context push", name="vehicle")
    service.request("pause")
    return game


def play_of(service):
    status = service.status()
    return (status["map"] or {}).get("name"), status["stack"], status["paused_by"]


def test_a_stop_stays_until_a_command_and_the_game_is_then_as_it_was(service, game):
    run("systemctl", "stop", "zinput.service")
    zinputctl("--complete", "context", "push", "")
    wait_for_retries()
    assert service.show("ActiveState") == {"ActiveState": "inactive"}

    zinputctl("status")
    wait_equal(lambda: play_of(service), ("Base", ["default", "vehicle"], ["player"]))


def test_so_it_is_with_a_daemon_that_hung_and_a_client_that_gave_up_on_it(service, game):
    service.stop_hung()
    wait_for_retries()
    assert service.show("ActiveState") == {"ActiveState": "failed"}
    wait_equal(lambda: play_of(service), ("Base", ["default", "vehicle"], ["player"]))


def test_a_wrong_line_of_the_settings_fails_the_service_once_and_doctor_names_it(stopped_service, start, write_map):
    service = stopped_service
    CONFIG.write_text("# Ours\norientation = sideways\n")
    run("systemctl", "start", "zinput.socket")
    # It is told so: the time-out is far off.
    assert "see why with: zinputctl doctor" in zinputctl("status", env={"ZINPUT_TIMEOUT_MS": 600_000}, status=1).stderr
    assert "without touch controls" in start_game(start, write_map(MAP)).log
    wait_for_retries()
    assert service.show("ActiveState", "NRestarts") == {"ActiveState": "failed", "NRestarts": "0"}
    assert service.journal().count("zinput.conf:2") == 2
    assert "zinput.conf:2" in run("zinputctl", "doctor", status=1).stdout

    CONFIG.write_text("")
    service.restart()
    wait_equal(service.map_name, "Base")


def test_doctor_names_settings_that_the_service_may_not_read(service, cleanup):
    cleanup.callback(CONFIG.chmod, CONFIG.stat().st_mode)
    CONFIG.chmod(0o600)
    settings = json.loads(run("zinputctl", "doctor", "--json", status=1).stdout)["checks"][0]
    assert settings["message"] == f"{CONFIG}: the user zinput may not read it"
    assert settings["fix"] == f"sudo chmod a+rX {CONFIG} && sudo systemctl restart zinput"


def fill(folder):
    subprocess.run(["dd", "if=/dev/zero", f"of={folder}/filler"], capture_output=True)


def test_with_its_folders_full_commands_warn_and_a_map_stays_off(stopped_service, cleanup):
    service = stopped_service
    other = CONFIG.with_name("other.ini")
    other.write_text(OTHER_MAP)
    CONFIG.write_text(f"map = {other}\n")
    for folder in RUNTIME, STATE:
        folder.mkdir(exist_ok=True)
        run("mount", "-t", "tmpfs", "-o", "size=64k", "tmpfs", folder)
        cleanup.callback(run, "umount", "--lazy", folder)
    service.start()
    service.use()
    fill(RUNTIME)
    fill(STATE)
    for command in ("sensitivity", "2"), ("map", "off"):
        assert "No space left on device" in zinputctl(*command).stderr

    pid = service.pid
    os.kill(pid, signal.SIGKILL)
    service.wait_replaced(pid)
    assert service.map_name() is None
    service.check_given_back()
