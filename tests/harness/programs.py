"""Where the built programs are, and how to run them."""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

from .wait import TIMEOUT, wait_for

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("ZINPUT_BUILD", ROOT / "build"))
SHARED = Path(os.environ["ZINPUT_SHARED"]) if os.environ.get("ZINPUT_SHARED") else None
MAPS = ROOT / "config/maps"

ZINPUTD = BUILD / "daemon/zinputd"
ZINPUTD_WITHOUT_DEVICES = BUILD / "tests/daemon/zinputd-without-devices"
ZINPUTCTL = BUILD / "clients/ctl/zinputctl"
OVERLAY = BUILD / "clients/overlay/zinput-overlay"
EDITOR = BUILD / "clients/editor/zinput-editor"


def shared_files(pattern):
    """Paths to parametrize a test with. Without the folder there is one, for `shared` to report."""
    if not SHARED:
        return [Path(pattern)]
    paths = sorted(SHARED.glob(pattern))
    assert paths, f"{SHARED} holds no {pattern}"
    return paths


def as_user(user, *groups):
    """Goes before a command, to run it as another user."""
    supplementary = ["--groups", ",".join(groups)] if groups else ["--clear-groups"]
    return ["setpriv", "--reuid", user, "--regid", "nogroup", *supplementary]


def in_own_mounts(*commands):
    """Goes before a command, to run it after shell commands whose mounts nobody else sees."""
    return ["unshare", "--mount", "sh", "-c", " && ".join([*commands, 'exec "$@"']), "sh"]


def _environment(changes):
    return {**os.environ, **{name: str(value) for name, value in changes.items()}} if changes else None


def run(*command, status=0, env=None, input="", timeout=TIMEOUT, **options):
    """Runs a command to its end, and checks its status unless that is None. `env` adds variables."""
    result = subprocess.run([str(word) for word in command], env=_environment(env), input=input,
                            capture_output=True, text=isinstance(input, str), timeout=timeout, **options)
    assert status in (None, result.returncode), (
        f"{' '.join(result.args)} exited with {result.returncode}, not {status}:\n"
        f"{result.stdout}{result.stderr}")
    return result


def zinputctl(*arguments, **options):
    return run(ZINPUTCTL, *arguments, **options)


def wait_opened(pid, *names):
    """Waits until a process has these input devices open. What one sends before that is lost."""
    def opened():
        found = set()
        for link in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(OSError):  # it has just been closed, or unplugged
                if node := re.fullmatch(r"/dev/input/(event\d+)", os.readlink(link)):
                    found.add(Path(f"/sys/class/input/{node[1]}/device/name").read_text().strip())
        return found
    wait_for(lambda: set(names) <= opened(), f"process {pid} to open {names}")


class Rig(contextlib.ExitStack):
    """Programs that _start() brings up when it is entered. If that fails, those that it has started are ended."""

    def __enter__(self):
        with contextlib.ExitStack() as undo:
            undo.push(self)
            self._start()
            undo.pop_all()
        return self


class Process:
    """A program in the background. Its output, both streams, is in `log`."""

    def __init__(self, *command, env=None, **options):
        self.command = [str(word) for word in command]
        self._log = tempfile.NamedTemporaryFile("ab", prefix="zinput-log-", dir="/tmp")
        self.log_path = Path(self._log.name)
        options = {"stdin": subprocess.DEVNULL, "stdout": self._log, "stderr": self._log, **options}
        self.popen = subprocess.Popen(self.command, env=_environment(env), **options)
        self.pid = self.popen.pid

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    @property
    def running(self):
        return self.popen.poll() is None

    def wait_for(self, condition, what, timeout=TIMEOUT):
        """As wait_for(), but gives up at once if the program ends."""
        def check():
            running = self.running
            value = condition()
            assert value or running, f"{self.command[0]} ended with {self.popen.returncode} before {what}"
            return value
        return wait_for(check, what, timeout)

    def wait_log(self, text, timeout=TIMEOUT):
        self.wait_for(lambda: text in self.log, f"{text!r} in its log", timeout)

    def wait(self):
        return self.popen.wait(TIMEOUT)

    def stop(self, number=signal.SIGTERM):
        """Sends a signal, and returns the exit status."""
        self.popen.send_signal(number)
        return self.wait()

    def kill_group(self):
        """For one that was started with start_new_session: ends all that it has started too."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.popen.kill()
        self.wait()
        print(f"--- {' '.join(self.command)}\n{self.log}")  # pytest shows it if the test fails
        self._log.close()
