"""The Python tests: a group is a folder, and each kernel group gets one boot of the guest."""

import contextlib
import dataclasses
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from .stage import ROOT, Stage

TESTS = ROOT / "tests"
PYTEST = ["/usr/bin/python3", "-m", "pytest"]
NO_TESTS = 5  # pytest's exit status
GUEST_SECONDS = 2400
PASSED_ON = ("ZINPUT_SHARED", "ZINPUT_STORM_SECONDS", "ZINPUT_STORM_SEED")

HOST_SEAT = "seat-zinput-test"
HOST_RULES = "/run/udev/rules.d/70-zinput-test.rules"


@dataclasses.dataclass(frozen=True)
class Group:
    folder: Path
    guest: tuple[str, ...] | None = None  # the flags for scripts/guest
    workers: tuple[str, ...] = ()  # pytest-xdist's flags, for a run of the whole group
    gamescope: bool = False  # it needs the root that scripts/gamescope runs in
    on_request: bool = False  # too slow for CI: it runs only when it is named

    @property
    def is_quick(self) -> bool:
        return self.guest is None and not self.gamescope


# The slowest first, so that side by side they end together.
GROUPS = {
    "desktop": Group(TESTS / "kernel/desktop", ("--gpu",)),
    "handheld": Group(TESTS / "kernel/handheld", ("--panel", "left_side_up"), gamescope=True),
    "install": Group(TESTS / "kernel/install", ("--systemd",)),
    "bare": Group(TESTS / "kernel/bare", ()),
    "systemd": Group(TESTS / "kernel/systemd", ("--systemd",)),
    "gamescope": Group(TESTS / "gamescope", gamescope=True),
    "x11": Group(TESTS / "x11", workers=("-n3",)),  # they mostly wait for frames
    "cli": Group(TESTS / "cli", workers=("-n2", "--dist=loadfile")),
    "elsewhere": Group(TESTS / "kernel/elsewhere", ("--systemd", "--gpu"), gamescope=True, on_request=True),
    "wine": Group(TESTS / "wine", gamescope=True, on_request=True),
}
# Any other folder of Python tests is a group that runs on the host.
GROUPS |= {path.parent.name: Group(path.parent)
           for path in sorted(TESTS.glob("*/test_*.py")) if path.parent.name not in GROUPS}


def as_root(*command: str) -> list[str]:
    return ["sudo", *command] if os.geteuid() else list(command)


@contextlib.contextmanager
def private_seat() -> Iterator[None]:
    """Moves the tests' screens and the daemon's devices to a seat that no desktop reads."""
    rules = "".join(f'SUBSYSTEM=="input", {match}, ENV{{ID_SEAT}}="{HOST_SEAT}"\n'
                    for match in ('ATTRS{phys}=="zinput-test"', 'ATTRS{name}=="zinput *"'))
    script = f"mkdir -p {os.path.dirname(HOST_RULES)} && cat >{HOST_RULES} && udevadm control --reload"
    try:
        subprocess.run(as_root("sh", "-c", script), input=rules, text=True, check=True)
        yield
    finally:
        subprocess.run(as_root("sh", "-c", f"rm -f {HOST_RULES} && udevadm control --reload"))


@dataclasses.dataclass
class Run:
    """One group's share of a run. `arguments` are pytest's: what to run, and how."""

    name: str
    build: Path
    arguments: list[str]
    on_host: bool
    whole: bool

    def __post_init__(self) -> None:
        self.group = GROUPS[self.name]
        self.report = self.build / "test-logs" / f"{self.name}.xml"
        self.env = {"ZINPUT_BUILD": str(self.build), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
                    "PYTHONDONTWRITEBYTECODE": ""}
        self.env |= {name: os.environ[name] for name in PASSED_ON if os.environ.get(name)}

    def __call__(self, stage: Stage) -> None:
        if not (self.whole and self.group.guest is None or self._has_tests(stage)):
            return
        if self.group.gamescope:
            self._find_gamescope(stage)
        command = [*PYTEST, f"--junitxml={self.report}", *self.arguments]
        with_env = ["env", *(f"{name}={value}" for name, value in self.env.items())]
        if self.group.guest is None:
            workers = ["-p", "xdist.plugin", *self.group.workers] if self.whole and self.group.workers else []
            stage.run_tests(self.report, *with_env, *command, *workers)
        elif self.on_host and self.name == "bare":
            with private_seat():
                stage.run_tests(self.report, *as_root(*with_env, "ZINPUT_HOST=1", f"XDG_SEAT={HOST_SEAT}",
                                                      "PYTHONDONTWRITEBYTECODE=1", *command))
        elif self.on_host:
            stage.not_run.append(("all", "they take over the machine's display or services, so need the guest"))
        else:
            self._prepare(stage)
            stage.run_tests(self.report, *self._guest(self.group.guest), *with_env, *command)

    def _has_tests(self, stage: Stage) -> bool:
        """Saves a boot for nothing. It also compiles the tests, which is slow in the guest."""
        command = [*PYTEST, "--collect-only", "-q", *self.arguments]
        result = subprocess.run(command, cwd=ROOT, env={**os.environ, **self.env}, capture_output=True)
        if result.returncode not in (0, NO_TESTS):
            stage.run(*command, env=self.env)  # again, to show why
        return result.returncode == 0

    def _find_gamescope(self, stage: Stage) -> None:
        command = [str(ROOT / "scripts/gamescope"), "--root"]
        stage.run(*command)  # the first time, it downloads
        self.env["ZINPUT_GAMESCOPE_ROOT"] = subprocess.check_output(command, text=True).strip()

    def _prepare(self, stage: Stage) -> None:
        """Does on the host the work that would be slow under emulation."""
        if self.name == "systemd":
            shutil.rmtree(self.build / "staged", ignore_errors=True)
            stage.run("meson", "install", "-C", self.build, "--no-rebuild", "--quiet", "--destdir", "staged")
        if (script := self.group.folder / "prepare").exists():
            stage.run(script, env=self.env)

    def _guest(self, flags: tuple[str, ...]) -> list[str]:
        names = ("ZINPUT_BUILD", "ZINPUT_SHARED", "ZINPUT_GAMESCOPE_ROOT")
        folders = [self.env[name] for name in names if name in self.env]
        folders += [str(link.resolve()) for link in (self.build / "roots" / self.name).glob("*")]  # by `prepare`
        shares = [word for folder in folders if not Path(folder).is_relative_to(ROOT)
                  for word in ("--share", folder)]
        seconds = GUEST_SECONDS + int(self.env.get("ZINPUT_STORM_SECONDS", 0))
        return [str(ROOT / "scripts/guest"), *flags, *shares, "--timeout", str(seconds), "--"]
