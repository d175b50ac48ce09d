"""The tarball, on a machine like a handheld: /usr is read-only, and lacks inih, jansson and utf8proc."""

import contextlib
import os
import re
import signal
from pathlib import Path

import pytest

from harness.installed import files_under, missing_from
from harness.programs import as_user, run
from harness.wait import wait_equal, wait_for
from machine import (CONFIG, EDIT, SLOW, daemon_pid, edit_config, files_in_etc, launch_options,
                     share_uinput_as_steam_does, systemctl)
from sessions import DESKTOP, DESKTOP_UNIT, ENV, GAMING_UNIT, PLUS, RUNTIME, STEAMOS
from tarball import BIN, PREFIX, UNINSTALL, changes_since, replace_program, snapshot, unpack

pytestmark = pytest.mark.usefixtures("handheld")


@pytest.fixture
def unpacked(folder, cleanup):
    return unpack(folder / "my downloads", "nobody", cleanup)


def install(unpacked, **options):
    return run(unpacked / "install.sh", timeout=SLOW, umask=0o077, **options)


def update_steamos(before):
    """Drops every addition to /etc that no keep-list names, and for good measure the service's user."""
    lines = "".join(path.read_text() for path in Path("/etc/atomic-update.conf.d").glob("*.conf")).splitlines()
    kept = [re.escape(line).replace(r"\*\*", ".*") for line in lines if line.startswith("/")]
    for path in snapshot().keys() - before.keys():
        if path.startswith("/etc/") and not any(re.fullmatch(pattern, path) for pattern in kept):
            os.unlink(path)
    run("userdel", "zinput")
    os.chown("/dev/uinput", 0, 0)
    systemctl("daemon-reload")


def check_steamos_session(player, sessions):
    """The overlay is the session's only one, and comes back after a crash or by doctor's advice."""
    sessions.check_overlay_starts()
    sessions.systemctl("start", DESKTOP_UNIT)
    assert sessions.show(DESKTOP_UNIT, "ActiveState") == "inactive"

    crashed = sessions.wait_gaming_overlay()
    os.kill(crashed, signal.SIGKILL)
    wait_for(lambda: int(sessions.show(GAMING_UNIT, "MainPID")) not in (0, crashed), "a new overlay")
    os.kill(sessions.wait_gaming_overlay(), signal.SIGTERM)
    sessions.wait_gaming_overlay_gone()
    run("sh", "-c", wait_for(lambda: player.doctor("overlay", env=ENV)["fix"], "doctor's advice"), env=ENV)
    sessions.wait_gaming_overlay()

    sessions.systemctl("stop", STEAMOS)
    sessions.wait_gaming_overlay_gone()


def check_desktop_session(player, sessions):
    assert (RUNTIME / "gamescope-environment").exists()
    sessions.systemctl("start", DESKTOP, GAMING_UNIT)
    wait_equal(lambda: sessions.show(GAMING_UNIT, "ActiveState"), "failed")
    run("sh", "-c", wait_for(lambda: player.doctor("overlay", env=ENV)["fix"], "doctor's advice"), env=ENV)
    wait_for(lambda: sessions.desktop.find_window("zinput-overlay"), "the overlay's window on the desktop")
    sessions.end()
    wait_for(lambda: not sessions.desktop.find_window("zinput-overlay"), "its window to go")


def check_session_plus(player, sessions):
    (RUNTIME / "gamescope-environment").write_text(f"DISPLAY={sessions.desktop.name}\nGAMESCOPE_WAYLAND_DISPLAY=old\n")
    sessions.systemctl("start", PLUS)
    assert "zinput-overlay-gaming" in wait_for(lambda: player.doctor("overlay", env=ENV)["fix"], "doctor's advice")
    sessions.step_plus()
    sessions.wait_gaming_overlay()
    sessions.step_plus()
    sessions.wait_gaming_overlay_gone()


def check_a_games_own_overlay(player, sessions):
    """zinputctl run starts one as a unit, but not beside the gaming session's."""
    def play():
        player.start_game(f"{BIN}/zinputctl run fps -- %command%", PATH="/usr/bin", **ENV).stop()
        wait_for(lambda: not player.status()["map"]["lease"], "the former map")

    def skipped():
        return "run-" in run("journalctl", "--output=cat", "--grep=Skipped due to 'exec-condition'", status=None).stdout

    sessions.check_overlay_starts()
    play()
    wait_for(skipped, "the game's overlay to be skipped")
    sessions.end()
    play()
    wait_for(lambda: sessions.desktop.find_window("zinput-overlay"), "the game's overlay")
    assert "On-screen touch controls" in sessions.systemctl("list-units", "--state=running", "run-*")


def test_it_installs_only_in_opt_and_etc_then_plays_and_goes(unpacked, player, sessions):
    before = snapshot()
    assert install(unpacked).stderr == ""
    changes = changes_since(before)
    assert [path for path in changes if not path.startswith(("/opt/zinput/", "/etc/"))] == []
    assert missing_from(changes) == []
    assert run("find", PREFIX, *files_in_etc(), "!", "-user", "root", "-o", "!", "-perm", "-o=r").stdout == ""
    found = run("sh", "-c", '. /etc/profile.d/zinput.sh; command -v "$@"; echo "$XDG_DATA_DIRS"', "sh", "zinputctl")
    assert found.stdout.split() == [f"{BIN}/zinputctl", f"/usr/local/share:/usr/share:{PREFIX}/share"]

    share_uinput_as_steam_does()
    player.set_up(BIN)
    player.check_plays()
    check_steamos_session(player, sessions)
    check_desktop_session(player, sessions)
    check_session_plus(player, sessions)
    check_a_games_own_overlay(player, sessions)
    sessions.check_overlay_starts()

    player.hold_jump()
    run(UNINSTALL, "--purge", timeout=SLOW)
    player.check_nothing_runs()
    sessions.check_overlay_is_forgotten()
    assert [path for path in changes_since(before) if "zinput" in path] == []
    assert list(Path("/etc/systemd/user").iterdir()) == []
    assert files_in_etc() == [] and os.listdir("/opt") == []


def test_its_launch_option_and_the_gaming_overlay_work_after_a_steamos_update(unpacked, player, sessions, folder):
    before = snapshot()
    printed = install(unpacked).stdout
    player.set_up(BIN)
    edit_config()
    Path("/etc/zinput/maps/ours.ini").write_text("")
    ours = files_in_etc()
    systemctl("stop", "zinput.socket", "zinput.service")

    update_steamos(before)
    assert files_in_etc() == ours
    assert CONFIG.read_text().endswith(EDIT) and os.listdir("/etc/zinput/maps") == ["ours.ini"]
    assert systemctl("is-enabled", "zinput.service", "zinput.socket").split() == ["enabled"] * 2
    systemctl("start", "zinput")
    run(BIN / "zinputctl", "map", "use", "platformer")
    sessions.systemctl("daemon-reload")
    sessions.check_overlay_starts()

    # Steam puts libraries of its own first, for the game.
    for library in (PREFIX / "lib").glob("lib*.so.*"):
        (folder / library.name).write_text("not the library that zinputctl was built with")
    assert launch_options(printed) == {player.check_launch_option(LD_LIBRARY_PATH=folder)}
    player.check_plays()


def test_an_upgrade_keeps_the_settings_and_the_map_where_opt_is_a_link(sessions, cleanup, request):
    os.rename("/opt", "/var/opt")  # as on Bazzite
    cleanup.callback(os.rename, "/var/opt", "/opt")
    os.symlink("var/opt", "/opt")
    cleanup.callback(os.unlink, "/opt")
    unpacked, player = map(request.getfixturevalue, ("unpacked", "player"))

    install(unpacked)
    player.set_up(BIN)
    player.check_launch_option()
    edit_config()
    # As from a tarball that had no unit for gaming mode.
    run("sh", "-c", f"rm -r /etc/systemd/user/*gam* {PREFIX}/libexec && sed -i /user.*gam/d {PREFIX}/etc-files")
    sessions.systemctl("daemon-reload")
    sessions.check_overlay_is_forgotten()
    obsolete = [PREFIX / "obsolete", Path("/etc/udev/rules.d/zinput-obsolete.rules")]
    for path in obsolete:
        path.touch()
    with open(PREFIX / "etc-files", "a") as listing:
        print(obsolete[1], file=listing)
    old = daemon_pid()

    install(unpacked)
    assert daemon_pid() not in (0, old)
    assert not any(path.exists() for path in obsolete)
    player.check_plays()
    sessions.check_overlay_starts()

    run(UNINSTALL, timeout=SLOW)
    player.check_nothing_runs()
    assert files_under("/etc/zinput") == {"/zinput.conf"} and CONFIG.read_text().endswith(EDIT)


def test_a_refusal_names_its_cause_and_changes_nothing(unpacked):
    before = snapshot()
    assert "needs root" in run(*as_user("nobody"), unpacked / "install.sh", status=1).stderr
    assert "sudo ./install.sh" in run(unpacked / "install.sh", "--prefix=/usr", status=2).stderr

    with contextlib.ExitStack() as undo:
        run("mount", "-t", "tmpfs", "other", "/usr/local/lib")
        undo.callback(run, "umount", "/usr/local/lib")
        run("install", "-D", "/dev/null", "/usr/local/lib/systemd/system/zinput.service")
        assert "already installed in another way" in install(unpacked, status=1).stderr

    replace_program(unpacked, "zinputd")
    assert "zinputd cannot run on this system: GLIBC_9.9 not found" in install(unpacked, status=1).stderr

    (unpacked / "opt/zinput/share/zinput/maps/fps.ini").write_text("")
    assert "unpack it again" in install(unpacked, status=1).stderr
    assert changes_since(before) == [] and os.listdir("/opt") == []
