"""The guest as a player's machine: what to do once zinput is installed, and what removal must leave."""

import contextlib
import json
import os
import re
import shutil
from pathlib import Path

from harness.outputs import daemon_devices
from harness.programs import BUILD, ROOT, as_user, run
from harness.wait import wait_equal, wait_for

MADE = BUILD / "install"  # by ./prepare
CONFIG = Path("/etc/zinput/zinput.conf")
EDIT = "# The owner's own line\n"
JUMP = (145, 84)  # on the platformer map
SLOW = 600  # seconds, for an installer under emulation


def systemctl(*arguments, **options):
    return run("systemctl", *arguments, **options).stdout.strip()


def daemon_pid():
    return int(systemctl("show", "--value", "--property=MainPID", "zinput.service"))


def launch_options(text):
    return set(re.findall(r"[\w/]*zinputctl run \w+ -- %command%", text))


def edit_config():
    CONFIG.write_text(CONFIG.read_text() + EDIT)


def processes():
    names = []
    for path in Path("/proc").glob("[0-9]*/exe"):
        with contextlib.suppress(OSError):
            names.append(os.path.basename(os.readlink(path)))
    return [name for name in names if name.startswith("zinput")]


def files_in_etc():
    """Those of zinput's, but for the settings."""
    return run("find", "/etc", "-path", "/etc/zinput", "-prune", "-o", "-name", "*zinput*", "-print").stdout.split()


def forget_zinput():
    """Takes away what a removal keeps, so that the next installer has to make it again."""
    for folder in ("/etc/zinput", "/var/lib/zinput"):
        shutil.rmtree(folder, ignore_errors=True)
    for tool in ("userdel", "groupdel"):
        run(tool, "zinput", status=None)
    with contextlib.suppress(OSError):  # it has none
        os.removexattr("/dev/uinput", "system.posix_acl_access")
    os.chown("/dev/uinput", 0, 0)
    os.chmod("/dev/uinput", 0o600)


def share_uinput_as_steam_does():
    """Its udev rule has logind give the seat's user an ACL."""
    run("systemd-tmpfiles", "--create", "-", input="a+ /dev/uinput - - - - user:nobody:rw\n")
    assert "system.posix_acl_access" in os.listxattr("/dev/uinput")


class Player:
    def __init__(self, screen, outputs, display, start):
        self.screen, self.outputs, self.display, self._start = screen, outputs, display, start
        self.zinputctl = None

    def set_up(self, bindir):
        """The two commands that the manual gives."""
        self.zinputctl = f"{bindir}/zinputctl"
        run("udevadm", "control", "--reload")  # as any hotplug makes it do, before the service's group exists
        systemctl("enable", "--now", "zinput")
        run(self.zinputctl, "map", "use", "platformer")
        assert os.readlink(f"/proc/{daemon_pid()}/exe") == os.path.realpath(f"{bindir}/zinputd")
        run(*as_user("nobody"), self.zinputctl, "check", "platformer")

    def status(self):
        return json.loads(run(self.zinputctl, "status", "--json").stdout)

    def doctor(self, check, **options):
        findings = json.loads(run(self.zinputctl, "doctor", "--json", status=None, **options).stdout)["checks"]
        return next(finding for finding in findings if finding["check"] == check)

    def start_game(self, option, **env):
        """As Steam does: by a shell, with its own library in every program, and a PATH that is of no help."""
        env = {**self.display.env, "PATH": "/nowhere", "LD_PRELOAD": "libm.so.6", **env}
        game = self._start("/bin/sh", "-c", "exec " + option.replace("%command%", "/bin/sleep infinity"), env=env)
        game.wait_for(lambda: os.readlink(f"/proc/{game.pid}/exe").endswith("/sleep"), "the game")
        game.wait_for(lambda: self.status()["map"]["lease"], "its map")
        return game

    def check_launch_option(self, **env):
        """The one that the programs and the docs give. The overlay that it starts stays."""
        [option] = launch_options(self.doctor("launch")["message"])
        assert launch_options(run(self.zinputctl, "run", "--help").stdout) == {option}
        for page in ("README.md", "docs/install.md", "man/zinputctl.1.scd"):
            given = launch_options((ROOT / page).read_text())
            assert option in given and all(each.startswith("/") for each in given), page

        game = self.start_game(option, **env)
        assert self.status()["map"]["path"].endswith("/fps.ini")
        game.wait_for(lambda: self.display.find_window("zinput-overlay"), "the overlay's window")
        game.stop()
        wait_for(lambda: not self.status()["map"]["lease"], "the former map")
        return option

    def hold_jump(self):
        wait_equal(lambda: [screen["state"] for screen in self.status()["screens"]], ["grabbed"])
        self.outputs.wait_held()
        self.screen.down(1, *JUMP)
        self.outputs.wait_held("KEY_Z")

    def check_plays(self):
        self.hold_jump()
        self.screen.up(1)
        self.outputs.wait_held()

    def check_nothing_runs(self):
        wait_equal(processes, [])
        wait_for(lambda: not daemon_devices(), "the daemon's devices to go")
        assert systemctl("list-units", "--no-legend", "zinput*") == ""
        assert not os.path.exists("/run/zinput.sock")
