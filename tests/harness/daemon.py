"""The built zinputd, with a socket and a configuration of its own."""

import contextlib
import signal
from pathlib import Path

from .client import Client
from .programs import ZINPUTD, ZINPUTD_WITHOUT_DEVICES, Process, run, zinputctl
from .wait import wait_equal, wait_for


def refusal_to_start(folder, *flags, status=1, config="", prefix=(), program=ZINPUTD):
    """Runs a daemon that must fail, and gives what it said."""
    (folder / "refused.conf").write_text(config)
    result = run(*prefix, program, "--config", folder / "refused.conf", *flags, status=status)
    assert result.stdout == ""
    return result.stderr


class Daemon(Process):
    """Ready once entered. `config` is the text of its zinput.conf; `prefix` goes before the command."""

    program = ZINPUTD

    def __init__(self, folder, outputs, *flags, config="", prefix=(), **options):
        self.socket = folder / "zinput.sock"
        self.outputs = outputs
        self._stopped = False
        (folder / "zinput.conf").write_text(config)
        super().__init__(*prefix, self.program, "--config", folder / "zinput.conf", "--socket", self.socket,
                         *flags, **options)

    def connect(self):
        return Client(self.socket)

    def request(self, command, **fields):
        """One request on a connection of its own: much quicker than zinputctl under emulation."""
        with self.connect() as client:
            reply = client.request(command, **fields)
        self._follow_devices()
        return reply

    def status(self):
        return self.request("status")

    def catch_up(self):
        """Returns once the daemon has played every touch so far: it takes its events in order of arrival."""
        self.request("context")

    @contextlib.contextmanager
    def stopped(self):
        """Meanwhile, events pile up unread."""
        self.popen.send_signal(signal.SIGSTOP)
        try:
            wait_for(lambda: "State:\tT" in Path(f"/proc/{self.pid}/status").read_text(), "zinputd to stop")
            yield
        finally:
            self.popen.send_signal(signal.SIGCONT)

    def ctl(self, *arguments, **options):
        result = zinputctl(*arguments, env={"ZINPUT_SOCKET": self.socket}, **options)
        self._follow_devices()
        return result

    def use(self, text_or_path):
        """Takes up a map, and waits until every screen is grabbed."""
        with self.connect() as client:
            if isinstance(text_or_path, Path):
                client.use_map(text_or_path.read_text(), path=str(text_or_path))
            else:
                client.use_map(text_or_path)
        self._wait_grabbed()

    def _follow_devices(self):
        self.outputs.refresh()

    def _wait_grabbed(self):
        wait_equal(lambda: set(self.screens()), {"grabbed"})

    def screens(self):
        return [screen["state"] for screen in self.status()["screens"]]

    def wait_screens(self, *states):
        """Waits for one screen in each state given: "grabbed", "free", "waiting", "busy"."""
        wait_equal(lambda: sorted(self.screens()), sorted(states))

    def wait(self):
        """A test that waits for the exit judges the status itself."""
        self._stopped = True
        return super().wait()

    def _answers(self):
        with contextlib.suppress(FileNotFoundError, ConnectionError):
            return self.status()

    def __enter__(self):
        try:
            self.wait_for(self._answers, "an answer on its socket")
        except BaseException:
            super().__exit__()
            raise
        return self

    def __exit__(self, *error):
        try:
            if not self._stopped:
                assert self.running, f"zinputd ended by itself, with {self.popen.returncode}"
                assert self.stop() == 0, "zinputd did not exit cleanly on SIGTERM"
        finally:
            super().__exit__(*error)


class DaemonWithoutDevices(Daemon):
    """For tests of the socket and its clients on the host: it makes no device, and is on a seat with no screen."""

    program = ZINPUTD_WITHOUT_DEVICES

    def __init__(self, folder, *flags, env=None, **options):
        super().__init__(folder, None, *flags, env={"XDG_SEAT": "seat-zinput-none", **(env or {})}, **options)

    def _follow_devices(self):
        pass

    def _wait_grabbed(self):
        assert self.screens() == []
