"""Builds zinput and runs its tests. The real-kernel groups run in a QEMU guest, one boot each."""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from . import builds
from .groups import GROUPS, Run
from .stage import ROOT, Stage

ON_REQUEST = [name for name, group in GROUPS.items() if group.on_request]
USUAL_GROUPS = [name for name in GROUPS if name not in ON_REQUEST]
EVERY_TEST = [*USUAL_GROUPS, "unit"]
QUICK = [name for name in EVERY_TEST if name == "unit" or GROUPS[name].is_quick]
CHECKS = ["sanitize", "fuzz", "lint"]
NO_SHARED = "ZINPUT_SHARED"  # in the reason that the fixture `shared` gives


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/test", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET",
                        help=f"{', '.join(EVERY_TEST)} (the default is all of those); "
                        "quick (those that need neither the guest nor gamescope); "
                        f"{', '.join(ON_REQUEST + CHECKS)}; or a Python test's FILE or FILE::TEST")
    parser.add_argument("-k", metavar="EXPRESSION", help="only the Python tests whose names match")
    parser.add_argument("-x", action="store_true", help="stop a group at its first failure")
    parser.add_argument("-s", action="store_true", help="show what the Python tests print")
    parser.add_argument("-j", type=int, metavar="N",
                        help="run N stages side by side (default: one a core, up to 4; all, if none needs the guest)")
    parser.add_argument("--host", action="store_true", help="use this machine's uinput, and no guest")
    parser.add_argument("--no-build", action="store_true", help="test the programs as they were last built")
    parser.add_argument("--ci", action="store_true",
                        help=f"add {', '.join(CHECKS)}; warnings are failures, and so are tests that are not run, "
                        "unless for lack of ZINPUT_SHARED")
    options = parser.parse_intermixed_args()
    targets = options.targets or (USUAL_GROUPS if options.k else EVERY_TEST + CHECKS * options.ci)
    options.selection = {}
    for target in (each for target in targets for each in (QUICK if target == "quick" else [target])):
        name, paths = resolve(target)
        if name is None:
            parser.error(f"{target} is neither a group nor a file of one; see --help")
        options.selection.setdefault(name, []).extend(paths)
    if "sanitize" in options.selection:  # it runs the fuzzers too
        options.selection.pop("fuzz", None)
    if options.j is None:
        options.j = len(QUICK) if options.selection.keys() <= set(QUICK) else min(len(os.sched_getaffinity(0)), 4)
    return options


def resolve(target: str) -> tuple[str | None, list[str]]:
    """A target's stage, and the paths to give pytest."""
    if target in GROUPS:
        return target, [str(GROUPS[target].folder)]
    if target in EVERY_TEST + CHECKS:
        return target, []
    file, separator, test = target.partition("::")
    path = Path(file).resolve()
    names = (name for name, group in GROUPS.items() if path.exists() and path.is_relative_to(group.folder))
    return next(names, None), [f"{path}{separator}{test}"]


def install_packages(options: argparse.Namespace) -> None:
    """The sections of packages.txt that the chosen stages need, and no others."""
    known = (ROOT / "scripts/packages.txt").read_text().splitlines()
    sections = ["build", "test"]
    for name in options.selection:
        if name in GROUPS:
            sections += ["pytest"] if GROUPS[name].guest is None else ["pytest", "guest"]
        sections.append("sanitize" if name == "fuzz" else name)
    if subprocess.call([ROOT / "scripts/install-packages", *(name for name in sections if f"[{name}]" in known)]):
        sys.exit("scripts/test: the packages could not be installed\n0 passed, 1 failed")


def lint(stage: Stage, build: Path) -> None:
    """Nothing in it can time out, so it takes only the time that the tests leave."""
    stage.run("nice", "-n", "19", ROOT / "scripts/lint", env={"ZINPUT_BUILD": str(build)})
    stage.passed += 1


def plan(options: argparse.Namespace, build: Path) -> list[Stage]:
    narrowing = ["-x"] * options.x + ["-s"] * options.s + ["-k", options.k] * bool(options.k)
    others = {
        "unit": lambda stage: builds.meson_test(stage, build, "--no-rebuild"),
        "sanitize": lambda stage: builds.sanitized(stage, build),
        "fuzz": lambda stage: builds.sanitized(stage, build, "--suite", "fuzz"),
        "lint": lambda stage: lint(stage, build),
    }

    def run(name: str, paths: list[str]) -> Run:
        whole = paths == [str(GROUPS[name].folder)] and not narrowing
        return Run(name, build, [*paths, "-v", "--durations=5", *narrowing], options.host, whole)
    return [Stage(name, others.get(name) or run(name, paths)) for name, paths in options.selection.items()]


def perform_side_by_side(stages: list[Stage], jobs: int, logs: Path) -> None:
    print(f"Running {', '.join(stage.name for stage in stages)}. To follow one: tail -f {logs}/NAME.log")
    for stage in stages:
        stage.log = logs / f"{stage.name}.log"
        stage.log.write_text("")
    pool, background = ThreadPoolExecutor(jobs), ThreadPoolExecutor(1)
    try:
        for future in as_completed([(background if stage.name == "lint" else pool).submit(stage.perform)
                                    for stage in stages]):
            stage = future.result()
            if stage.failed and stage.log:
                print(f"\n===== {stage.name} failed =====\n{stage.log.read_text(errors='replace')}")
            print(stage)
    finally:
        pool.shutdown(cancel_futures=True)


def summarize(stages: list[Stage], strict: bool) -> bool:
    print("", *stages, "", sep="\n")
    failed = [f"FAILED   {stage.name}: {name}" for stage in stages for name in stage.failed]
    left_out: list[str] = []
    for stage in stages:
        for name, reason in stage.not_run:
            excused = not strict or NO_SHARED in reason and NO_SHARED not in os.environ
            (left_out if excused else failed).append(f"NOT RUN  {stage.name}: {name}: {reason}")
    passed = sum(stage.passed for stage in stages)
    if not passed and not failed:
        failed = ["FAILED   no test was run"]
    if left_out:
        print(*left_out, f"Left out, and not counted: {len(left_out)}", sep="\n")
    print(*failed, f"{passed} passed, {len(failed)} failed", sep="\n")
    return not failed


def zinput_is_in_use() -> bool:
    """The tests would take that daemon's devices for their own daemon's."""
    return 'N: Name="zinput ' in Path("/proc/bus/input/devices").read_text(errors="replace")


def main() -> bool:
    options = parse_arguments()
    build = Path(os.environ.get("ZINPUT_BUILD", ROOT / "build")).resolve()
    if shared := os.environ.pop("ZINPUT_SHARED", None):
        if not os.path.isdir(shared):
            sys.exit(f"scripts/test: ZINPUT_SHARED is {shared}, which is not a folder")
        os.environ["ZINPUT_SHARED"] = os.path.realpath(shared)
    if options.host and not os.path.exists("/dev/uinput"):
        sys.exit("scripts/test: there is no /dev/uinput: run 'sudo modprobe uinput', or leave out --host")
    if options.host and zinput_is_in_use():
        sys.exit("scripts/test: zinput is in use here: run 'zinputctl map off', or leave out --host")

    install_packages(options)
    done = []
    if not options.no_build and options.selection.keys() - {"sanitize", "fuzz"}:
        done = [Stage("build", lambda stage: builds.compile_all(stage, build, options.ci)).perform()]
        if done[0].failed:
            return summarize(done, options.ci)

    logs = build / "test-logs"
    logs.mkdir(parents=True, exist_ok=True)
    stages = plan(options, build)
    if len(stages) > 1 and options.j > 1 and not options.k:
        perform_side_by_side(stages, options.j, logs)
    else:
        for stage in stages:
            stage.perform()
    return summarize(done + stages, options.ci)


try:
    sys.exit(not main())
except KeyboardInterrupt:
    sys.exit(130)
