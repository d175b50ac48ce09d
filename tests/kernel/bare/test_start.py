"""What zinputd says where it cannot work. Mistakes that it finds without a device are in tests/cli."""

import functools
import os
import shutil
import signal

import pytest

from harness.daemon import refusal_to_start
from harness.programs import MAPS, ZINPUTD, as_user, in_own_mounts, run
from harness.uinput import Keyboard

JUMP = "[button jump]\nzone = full\nkey = space\n"


@pytest.fixture
def shipped_maps(monkeypatch):
    monkeypatch.setenv("ZINPUT_DATADIR", str(MAPS.parent))


@pytest.fixture
def refusal(folder, outputs):
    return functools.partial(refusal_to_start, folder)


def test_help_and_version_need_no_devices():
    without_devices = in_own_mounts("mount -t tmpfs none /dev")
    assert "hold both top corners" in run(*without_devices, ZINPUTD, "--help").stdout
    assert run(*without_devices, ZINPUTD, "--version").stdout.startswith("zinputd ")


def test_a_broken_map_in_the_configuration_leaves_the_screen_to_the_desktop(screen, start_daemon, write_map):
    path = write_map(JUMP.replace("space", "spcae"))
    daemon = start_daemon(config=f"map = {path}")
    assert f"{path}:3: " in daemon.log and "starting without the map" in daemon.log
    assert (daemon.status()["map"], daemon.screens()) == (None, ["free"])


def test_the_configuration_names_the_map_at_start(screen, start_daemon, shipped_maps):
    daemon = start_daemon(config="map = platformer")
    assert (daemon.status()["map"]["name"], daemon.screens()) == ("Platformer", ["grabbed"])


def test_a_device_that_is_no_touchscreen_is_refused(refusal, folder):
    with Keyboard() as keyboard:
        for path in keyboard.path, "/dev/null", folder:
            assert f"--device {path}: not a touchscreen" in refusal("--device", path)
    assert not (folder / "zinput.sock").exists()


def test_a_device_that_is_not_there_yet_is_waited_for(start_daemon, plug, folder):
    daemon = start_daemon("--device", folder / "panel")
    assert f"--device {folder}/panel: No such file or directory; waiting for it" in daemon.log
    screen = plug()
    (folder / "panel").symlink_to(screen.path)
    run("udevadm", "trigger", screen.path)
    daemon.wait_screens("free")


def test_no_uinput_says_how_to_load_it(refusal):
    assert "sudo modprobe uinput" in refusal(prefix=in_own_mounts("mount -t tmpfs none /dev"))


def as_nobody(folder, owners):
    """A command prefix under which the user is nobody, and each device of {path: user} is for that user alone."""
    mounts = [f"mount -t tmpfs none {folder}/nodes"]
    (folder / "nodes").mkdir()
    for number, (path, user) in enumerate(owners.items()):
        device = os.stat(path).st_rdev
        node = f"{folder}/nodes/{number}"
        mounts += [f"mknod -m 600 {node} c {os.major(device)} {os.minor(device)}", f"chown {user} {node}",
                   f"mount --bind {node} {path}"]
    shutil.chown(folder, "nobody")
    return [*in_own_mounts(*mounts), *as_user("nobody")]


def test_no_permission_for_uinput_says_what_to_do(refusal, folder):
    message = refusal(prefix=as_nobody(folder, {"/dev/uinput": "root"}))
    assert "/dev/uinput: Permission denied" in message and "systemctl enable --now zinput" in message


def test_no_permission_for_a_screen_says_what_to_do_and_is_tried_again(screen, start_daemon, write_map, folder):
    daemon = start_daemon("--map", write_map(JUMP),
                          prefix=as_nobody(folder, {"/dev/uinput": "nobody", screen.path: "root"}))
    assert daemon.screens() == ["denied"]
    assert f"({screen.path}): Permission denied" in daemon.log and 'group "input"' in daemon.log
    shutil.chown(f"/proc/{daemon.pid}/root{screen.path}", "nobody")
    daemon.wait_screens("grabbed")


def test_a_second_daemon_is_refused_and_disturbs_nothing(screen, daemon, outputs, refusal, shipped_maps):
    daemon.use(JUMP)
    screen.down(1, 80, 50)
    outputs.wait_held("KEY_SPACE")
    assert f"another zinputd is running on {daemon.socket}" in refusal("--map", "fps")
    assert (daemon.screens(), outputs.keys()) == (["grabbed"], ["+KEY_SPACE"])


def test_a_killed_daemon_leaves_nothing_in_the_way_of_the_next(screen, daemon, start_daemon, outputs):
    daemon.use(JUMP)
    daemon.stop(signal.SIGKILL)
    assert daemon.socket.exists() and not screen.is_grabbed()
    start_daemon().use(JUMP)
    screen.down(1, 80, 50)
    outputs.wait_held("KEY_SPACE")
