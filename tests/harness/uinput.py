"""Input devices made through uinput."""

import errno
import fcntl
import os
import struct

import evdev
from evdev import ecodes

from .wait import wait_for

EVENT = struct.Struct("llHHi")
EVIOCGRAB = 0x40044590
UI_GET_SYSNAME_64 = 0x8040552C
PHYS = "zinput-test"  # by this, `scripts/test --host` keeps the devices from the desktop


def udev_knows(node):
    """libinput rejects a device until udev has tagged it.

    The node's record may still be that of the last device with its number. The parent's name is never reused,
    so once udev has a record of that and nothing queued, the old one has gone. The order of the checks matters.
    """
    number = os.stat(node).st_rdev
    parent = os.path.basename(os.readlink(f"/sys/class/input/{os.path.basename(node)}/device"))
    return (os.path.exists(f"/run/udev/data/+input:{parent}") and not os.path.exists("/run/udev/queue")
            and os.path.exists(f"/run/udev/data/c{os.major(number)}:{os.minor(number)}"))


class _UInput(evdev.UInput):
    def _find_device(self, *arguments):
        """python-evdev would sleep, then open whichever device has the same name."""


class Device:
    """A device that udev has announced. `events` is as for evdev.UInput; `path` is its node."""

    def __init__(self, name, events, **options):
        self.name = name
        self._uinput = _UInput(events, name, phys=PHYS, **options)
        sysname = fcntl.ioctl(self._uinput.fd, UI_GET_SYSNAME_64, bytes(64)).rstrip(b"\0").decode()
        self.path = next(f"/dev/input/{name}" for name in os.listdir(f"/sys/class/input/{sysname}")
                         if name.startswith("event"))
        wait_for(lambda: udev_knows(self.path), f"udev to announce {name}")

    def write(self, events):
        """Writes (type, code, value) triples in one system call."""
        os.write(self._uinput.fd, b"".join(EVENT.pack(0, 0, *event) for event in events))

    def report(self, events):
        self.write([*events, (ecodes.EV_SYN, ecodes.SYN_REPORT, 0)])

    def is_grabbed(self):
        with open(self.path, "rb", buffering=0) as node:
            try:
                fcntl.ioctl(node, EVIOCGRAB, 1)
            except OSError as error:
                assert error.errno == errno.EBUSY
                return True
        return False

    def unplug(self):
        self._uinput.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.unplug()


class Keyboard(Device):
    def __init__(self):
        super().__init__("Test keyboard", {ecodes.EV_KEY: range(ecodes.KEY_ESC, ecodes.KEY_COMPOSE)})

    def key(self, name, down):
        self.report([(ecodes.EV_KEY, ecodes.ecodes[name], int(down))])

    def tap(self, *names):
        """Presses the keys in order, then releases them: one key, or a chord."""
        for name in names:
            self.key(name, True)
        for name in reversed(names):
            self.key(name, False)


class Mouse(Device):
    def __init__(self):
        super().__init__("Test mouse", {ecodes.EV_KEY: [ecodes.BTN_LEFT], ecodes.EV_REL: [ecodes.REL_X, ecodes.REL_Y]})

    def move(self, dx, dy):
        self.report([(ecodes.EV_REL, ecodes.REL_X, dx), (ecodes.EV_REL, ecodes.REL_Y, dy)])
