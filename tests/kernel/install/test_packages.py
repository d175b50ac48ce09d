"""The Debian packages. ./prepare has already put them through lintian."""

import os

from harness.installed import missing_from
from harness.programs import run
from machine import CONFIG, EDIT, MADE, SLOW, daemon_pid, edit_config, files_in_etc

PACKAGES = ["zinput", "zinput-gui", "libzinput1", "libzinput-dev"]


def deb(package):
    [path] = (MADE / "packages").glob(f"{package}_*.deb")
    return path


def dpkg(*arguments):
    # The triggers are other packages', and take minutes under emulation.
    return run("dpkg", "--no-triggers", *arguments, timeout=SLOW)


def test_the_daemon_needs_no_graphical_library():
    needs = run("dpkg-deb", "--field", deb("zinput"), "Depends", "Recommends").stdout
    assert "libinput10" in needs
    assert [name for name in ("gtk", "glib", "cairo", "pango", "libx11", "wayland", "-gui") if name in needs] == []


def test_the_packages_play_upgrade_and_go(player, sessions, cleanup):
    cleanup.callback(lambda: os.path.exists(CONFIG) and dpkg("--purge", *PACKAGES))
    dpkg("--install", *map(deb, PACKAGES))
    files = run("dpkg-query", "--listfiles", *PACKAGES).stdout.splitlines()
    assert missing_from(files) == []
    player.set_up("/usr/bin")
    player.check_plays()
    player.check_launch_option()
    sessions.check_overlay_starts()

    edit_config()
    old = daemon_pid()
    dpkg("--install", deb("zinput"), deb("zinput-gui"))
    assert daemon_pid() not in (0, old)
    assert CONFIG.read_text().endswith(EDIT)

    player.hold_jump()
    dpkg("--remove", *PACKAGES)
    player.check_nothing_runs()
    sessions.check_overlay_is_forgotten()
    assert CONFIG.read_text().endswith(EDIT)

    dpkg("--purge", *PACKAGES)
    assert files_in_etc() == []
    assert [path for path in (*files, "/var/lib/zinput") if "zinput" in path and os.path.lexists(path)] == []
