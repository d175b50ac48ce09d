"""A touchscreen, the programs that read it, and the probe that times them."""

import collections
import contextlib
import os
import subprocess
import tempfile
from pathlib import Path

from evdev import ecodes as e

from harness.client import Client
from harness.outputs import daemon_devices
from harness.programs import BUILD, ROOT, ZINPUTD, Process
from harness.screen import Touchscreen
from harness.uinput import EVENT, udev_knows
from harness.wait import wait_for

PROGRAMS = BUILD / "tests/bench"
UNITS_A_MM = 8
# The guest's clock leaps over every wait for the disk. What limits a run is the guest's own time-out.
PATIENCE = 10**6

Times = collections.namedtuple("Times", "typical p99 cpu")


def unit_setting(name):
    lines = (ROOT / "systemd/zinput.service.in").read_text().splitlines()
    return next(line.split("=")[1] for line in lines if line.startswith(f"{name}="))


def real_time():
    """Goes before a command, to schedule it as zinput.service does."""
    return ["chrt", f"--{unit_setting('CPUSchedulingPolicy')}", unit_setting("CPUSchedulingPriority")]


def pack(frames, time_ms=0):
    stamp = divmod(round(time_ms * 1000), 10**6)
    return b"".join(EVENT.pack(*stamp, *event) for frame in frames for event in [*frame, (e.EV_SYN, e.SYN_REPORT, 0)])


def panel(*size_mm):
    return Touchscreen(size=size_mm, ranges=[(0, side * UNITS_A_MM - 1) for side in size_mm], resolution=UNITS_A_MM)


class Program(Process):
    def __init__(self, *command, env=None):
        # As for a service, a session of its own puts it in another scheduling group than the probe.
        super().__init__(*command, env=env, start_new_session=True)

    def proc(self, name):
        return Path("/proc", str(self.pid), name)

    def counter(self, field):
        """A number of /proc/PID/status."""
        fields = dict(line.split(":", 1) for line in self.proc("status").read_text().splitlines())
        return int(fields[field].split()[0])

    def cpu_us(self):
        return int(self.proc("schedstat").read_text().split()[0]) / 1000

    def wake_ups(self):
        return sum(int(path.read_text().split()[2]) for path in self.proc("task").glob("*/schedstat"))

    def __exit__(self, *error):
        if error[0]:
            super().__exit__(*error)  # shows the log
        else:
            assert self.running, self.log
            self.stop()


class Rig:
    def __init__(self):
        self.screen = panel(160, 100)
        self.folder = Path(tempfile.mkdtemp())
        self.socket = self.folder / "zinput.sock"

    @contextlib.contextmanager
    def square_screen(self):
        """Its unit is exactly a drag's. On an oblong, libinput's measure of the sides adds a count in 2000."""
        oblong = self.screen
        with panel(100, 100) as self.screen:
            yield
        self.screen = oblong

    def _settle(self):
        """udev would take the CPU from the first frames."""
        wait_for(lambda: all(map(udev_knows, daemon_devices().values())), "udev", PATIENCE)

    @contextlib.contextmanager
    def relay(self, route="libinput", prefix=(), env=None):
        with Program(*prefix, PROGRAMS / "bench-relay", route, self.screen.path, env=env) as relay:
            relay.wait_log("ready", PATIENCE)
            self._settle()
            yield relay

    @contextlib.contextmanager
    def daemon(self, map_text, prefix=(), env=None):
        def is_grabbed():
            with contextlib.suppress(FileNotFoundError, ConnectionError), self.connect() as client:
                return any(screen["grabbed"] for screen in client.request("status")["screens"])

        (self.folder / "map.ini").write_text(map_text)
        with Program(*prefix, ZINPUTD, "--config", "/dev/null", "--socket", self.socket,
                     "--map", self.folder / "map.ini", env=env) as daemon:
            daemon.wait_for(is_grabbed, "the grab", PATIENCE)
            self._settle()
            yield daemon

    def connect(self):
        client = Client(self.socket)
        client.socket.settimeout(None)
        return client

    def play(self, frames):
        os.write(self.screen._uinput.fd, pack(frames))

    def _probe(self, name, device, events, *arguments, prefix=()):
        screen = self.screen._uinput.fd
        command = [*prefix, PROGRAMS / name, screen, daemon_devices()[device], *arguments]
        return subprocess.run([str(word) for word in command], input=events, pass_fds=[screen],
                              stdout=subprocess.PIPE, check=True).stdout.decode()

    def time(self, program, gesture, frames=1000, pause_us=None, prefix=()):
        """`frames` is a whole number of the gesture's rounds. `prefix` goes before the probe."""
        assert frames % len(gesture.frames) == 0
        self.play(gesture.before)
        subprocess.run(["sleep", "0.1"], check=True)  # past the minimum hold
        said = self._probe("bench-probe", gesture.device, pack(gesture.frames), program.pid, frames,
                           gesture.pause_us if pause_us is None else pause_us, prefix=prefix)
        self.play(gesture.after)
        return Times(*map(float, said.split()))

    def stroke(self, timed_frames, end_ms):
        """Gives when each frame was written, and the mouse's motion until the end as (time, counts). All in ms."""
        events = b"".join(pack([frame], time) for time, frame in timed_frames)
        rows = [line.split() for line in self._probe("bench-stroke", "mouse", events, end_ms * 1000).splitlines()]
        return ([int(row[1]) / 1000 for row in rows if row[0] == "frame"],
                [(int(row[1]) / 1000, int(row[2])) for row in rows if row[0] == "move"])
