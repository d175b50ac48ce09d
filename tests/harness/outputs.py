"""Reads event devices, as a compositor would."""

import collections
import contextlib
import functools
import os
import re
import select
import threading
import time

import evdev
from evdev import ecodes

from .uinput import EVENT
from .wait import wait_equal, wait_for

Event = collections.namedtuple("Event", "name value time")

# A code can have several names: these are the ones that tests do not use.
ALIASES = {"BTN_MOUSE", "BTN_GAMEPAD", "BTN_A", "BTN_B", "BTN_X", "BTN_Y", "BTN_DIGI", "KEY_MIN_INTERESTING"}
# Far longer than the daemon leaves between two steps of one motion.
STILL_SECONDS = 0.3
OWN_DEVICE = re.compile(rb'^N: Name="zinput (.*)"\n(?:.+\n)*?H: .*\b(event\d+)', re.MULTILINE)


@functools.cache
def code_name(kind, code):
    names = ecodes.bytype[kind][code]
    return names if isinstance(names, str) else next(name for name in names if name not in ALIASES)


def daemon_devices():
    """The nodes of the daemon's devices, by kind: {"keyboard": "/dev/input/event5"}."""
    with open("/proc/bus/input/devices", "rb") as listing:
        return {kind.decode(): f"/dev/input/{node.decode()}" for kind, node in OWN_DEVICE.findall(listing.read())}


class Reader:
    """Collects a device's events. A thread does it, since the kernel buffers only a few."""

    def __init__(self, path, grab=False):
        self._stream = evdev.InputDevice(path)
        self.device = evdev.InputDevice(path)  # for state: EVIOCGKEY drops the asker's unread key events
        if grab:
            self._stream.grab()
        self._events = []
        self._lock = threading.Lock()
        self._gone = False
        self._stop = os.eventfd(0)
        self._thread = threading.Thread(target=self._follow, daemon=True)
        self._thread.start()

    def _follow(self):
        while not self.gone and self._stop not in select.select([self._stream.fd, self._stop], [], [])[0]:
            pass

    def _drain(self):
        with self._lock:
            try:
                while True:
                    for seconds, micros, kind, code, value in EVENT.iter_unpack(
                            os.read(self._stream.fd, EVENT.size * 256)):
                        self._events.append(Event(code_name(kind, code), value, seconds + micros / 1e6))
            except BlockingIOError:
                pass
            except OSError:
                self._gone = True

    @property
    def gone(self):
        self._drain()
        return self._gone

    @property
    def events(self):
        """Everything so far, but for SYN_REPORT."""
        self._drain()
        events = [event for event in self._events if event.name != "SYN_REPORT"]
        assert all(event.name != "SYN_DROPPED" for event in events), "the reader fell behind"
        return events

    def held(self):
        """The keys that are down, by the kernel's word. It releases those of a device that goes."""
        try:
            return {code_name(ecodes.EV_KEY, code) for code in self.device.active_keys()}
        except (OSError, SystemError):  # python-evdev raises the second if the device has gone
            return set()

    def let_go(self):
        """Ends the grab, so that another reader gets events."""
        self._stream.ungrab()

    def axis(self, name):
        return self.device.absinfo(ecodes.ecodes[name]).value

    def clear(self):
        self._drain()
        self._events = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        os.eventfd_write(self._stop, 1)
        self._thread.join()
        os.close(self._stop)
        self._stream.close()
        self.device.close()


class Outputs(contextlib.ExitStack):
    """All the daemon's devices as one. Every call first opens those that are new."""

    def __init__(self, grab=True):
        super().__init__()
        self._grab = grab
        self._current = {}
        self._readers = []

    def refresh(self):
        self._current = {kind: reader for kind, reader in self._current.items() if not reader.gone}
        for kind, node in daemon_devices().items():
            if kind not in self._current:
                # It may be just coming or going, for which one of python-evdev's calls raises SystemError.
                with contextlib.suppress(OSError, SystemError):
                    self._current[kind] = self.enter_context(Reader(node, self._grab))
                    self._readers.append(self._current[kind])
        return self._current

    def __getitem__(self, kind):
        """The Reader of "keyboard", "mouse", "pointer", "gamepad" or "touchscreen"."""
        return wait_for(lambda: self.refresh().get(kind), f"the device zinput {kind}")

    def kinds(self):
        return set(self.refresh())

    def held(self):
        return {key for reader in self.refresh().values() for key in reader.held()}

    def wait_held(self, *keys):
        """Waits until these keys are down, and no others."""
        wait_equal(self.held, set(keys))

    def events(self):
        self.refresh()
        return sorted((event for reader in self._readers for event in reader.events), key=lambda e: e.time)

    def keys(self):
        """Each change so far: ["+KEY_W", "-KEY_W"]."""
        return ["-+"[event.value] + event.name for event in self.events() if event.name[:3] in ("KEY", "BTN")]

    def wait_keys(self, *changes):
        wait_equal(self.keys, list(changes))

    def wait_event(self, name, value):
        wait_for(lambda: any(event[:2] == (name, value) for event in self.events()), f"{name} {value}")

    def total(self, name):
        return sum(event.value for event in self.events() if event.name == name)

    def motion(self):
        return self.total("REL_X"), self.total("REL_Y")

    def final_motion(self, catch_up):
        """The motion once it has come and stopped, for a drag that is smooth or glides. `catch_up` asks the daemon
        anything, so that one that has been stalled is not taken for still."""
        def is_still():
            now = time.time()
            catch_up()
            return (events := self["mouse"].events) and events[-1].time < now - STILL_SECONDS
        wait_for(is_still, "the mouse to move and stop")
        return self.motion()

    def forget(self):
        """Closes every reader. Those of devices that have gone would use up a long run's descriptors."""
        self.close()
        self._current, self._readers = {}, []

    def clear(self):
        for reader in self._readers:
            reader.clear()
