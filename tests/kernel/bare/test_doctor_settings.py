"""zinputctl doctor on the system's settings. It takes root to stand in for /etc/zinput and /run."""

import json
import shutil

import pytest

from harness.programs import ZINPUTCTL, ZINPUTD, in_own_mounts, run

CONFIG, PANELS = "/etc/zinput/zinput.conf", "/etc/zinput/panels.ini"


@pytest.fixture
def doctor(folder):
    """Gives the findings on the settings and the service, with the test's folder as /run and its etc as /etc."""
    (folder / "etc/zinput").mkdir(parents=True)
    for program in ZINPUTCTL, ZINPUTD:
        shutil.copy(program, folder)
    mounts = in_own_mounts(f"mount -n --bind {folder}/etc /etc", f"mount -n --bind {folder} /run")

    def examine(socket="/run/zinput.sock"):
        report = run(*mounts, folder / "zinputctl", "doctor", "--json", "--socket", socket, status=1).stdout
        return [(each["state"], each["message"], each["fix"]) for each in json.loads(report)["checks"]
                if each["check"] in ("settings", "service")]
    return examine


def test_each_wrong_line_is_named_but_only_for_the_systems_socket(doctor, folder):
    (folder / CONFIG[1:]).write_text("# Mine\norientation = sideways\ncolour = red\n")
    *lines, service = doctor()
    assert [(state, message.split()[:2], fix) for state, message, fix in lines] == [
        ("problem", [f"{CONFIG}:2:", "orientation:"], f"sudoedit {CONFIG}"),
        ("problem", [f"{CONFIG}:3:", "colour:"], f"sudoedit {CONFIG}")]
    assert "cannot start until its settings are mended" in service[1]

    [service] = doctor(folder / "other.sock")
    assert "not the service's socket" in service[1]


def test_a_daemon_that_would_not_start_again_is_told_of(doctor, folder, start_daemon):
    start_daemon()
    (folder / PANELS[1:]).write_text("[Mine]\nvendor = Me\n")
    panels, service = doctor()
    assert panels == ("problem", f"{PANELS}:1: this section needs a vendor and a product", f"sudoedit {PANELS}")
    assert "still running on its older settings" in service[1]


def test_a_file_that_cannot_be_read_is_to_be_set_aside(doctor, folder):
    (folder / CONFIG[1:]).mkdir()
    assert doctor()[0] == ("problem", f"{CONFIG}: Is a directory", f"sudo mv {CONFIG} {CONFIG}.unread")
    (folder / CONFIG[1:]).rename(folder / f"{CONFIG[1:]}.unread")
    assert doctor()[0][0] == "ok"
