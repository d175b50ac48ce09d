"""A stage is a series of commands with one log and one result."""

import dataclasses
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]


class CommandFailed(Exception):
    pass


@dataclasses.dataclass
class Stage:
    name: str
    work: Callable[["Stage"], None]
    passed: int = 0
    failed: list[str] = dataclasses.field(default_factory=list)
    not_run: list[tuple[str, str]] = dataclasses.field(default_factory=list)  # what, and why
    seconds: float = 0
    cpu_seconds: float = 0
    log: Path | None = None  # without one, the output goes to the terminal

    def run(self, *command: str | Path, env: Mapping[str, str] | None = None) -> None:
        words = [str(word) for word in command]
        with open(self.log or os.dup(sys.stdout.fileno()), "ab") as output:
            process = subprocess.Popen(words, cwd=ROOT, env={**os.environ, **(env or {})},
                                       stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        _, ending, usage = os.wait4(process.pid, 0)
        self.cpu_seconds += usage.ru_utime + usage.ru_stime
        process.returncode = status = os.waitstatus_to_exitcode(ending)
        if status:
            raise CommandFailed(f"exit status {status} from: {shlex.join(words)}")

    def run_tests(self, report: Path, *command: str | Path, env: Mapping[str, str] | None = None) -> None:
        """Runs a command that writes a JUnit report, and counts what is in that."""
        report.unlink(missing_ok=True)
        try:
            self.run(*command, env=env)
        finally:
            if report.exists():
                self._count(report)

    def _count(self, report: Path) -> None:
        for case in ElementTree.parse(report).iter("testcase"):
            name = f"{case.get('classname')} {case.get('name')}"
            if case.find("failure") is not None or case.find("error") is not None:
                self.failed.append(name)
            elif (skip := case.find("skipped")) is not None:
                self.not_run.append((name, skip.get("message", "skipped")))
            else:
                self.passed += 1

    def perform(self) -> "Stage":
        start = time.monotonic()
        try:
            self.work(self)
        except (CommandFailed, OSError) as error:
            self.failed = self.failed or [str(error)]
        self.seconds = time.monotonic() - start
        return self

    def __str__(self) -> str:
        verdict = "FAILED" if self.failed else "ok"
        return (f"{self.name:<12}{verdict:<7}{self.seconds:5.0f} s, {self.cpu_seconds:4.0f} s of CPU  "
                f"passed: {self.passed}, failed: {len(self.failed)}, not run: {len(self.not_run)}")
