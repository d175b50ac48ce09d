"""The build under test, installed and removed as the README says."""

from pathlib import Path

from harness.installed import missing_from
from harness.programs import BUILD, ROOT, run
from machine import CONFIG, EDIT, SLOW, edit_config, files_in_etc

UNINSTALL = [ROOT / "scripts/uninstall", *([] if BUILD == ROOT / "build" else [BUILD])]


def installed_files():
    folders = [Path("/usr/local", name) for name in ("bin", "include", "lib", "libexec", "share")]
    return run("find", *filter(Path.exists, folders), "/etc",
               "(", "-name", "python*", "-o", "-name", "node_modules", ")", "-prune",
               "-o", "-path", "*zinput*", "!", "-type", "d", "-print", timeout=SLOW).stdout.splitlines()


def test_meson_install_plays_and_goes(player, sessions, cleanup):
    # The removal goes by Meson's log of the last install, which the host's own installs would replace.
    run("mount", "-t", "tmpfs", "logs", BUILD / "meson-logs")
    cleanup.callback(run, "umount", BUILD / "meson-logs")
    cleanup.callback(run, *UNINSTALL, status=None)
    run("meson", "install", "-C", BUILD, "--no-rebuild", timeout=SLOW)
    assert missing_from(installed_files()) == []
    player.set_up("/usr/local/bin")
    player.check_plays()
    player.check_launch_option()
    sessions.check_overlay_starts()

    edit_config()
    player.hold_jump()
    run(*UNINSTALL, timeout=SLOW)
    player.check_nothing_runs()
    sessions.check_overlay_is_forgotten()
    assert installed_files() == [str(CONFIG)]
    assert CONFIG.read_text().endswith(EDIT)
    assert files_in_etc() == []
