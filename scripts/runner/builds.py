"""The Meson builds, and the tests that Meson runs."""

import json
from pathlib import Path

from .stage import Stage

ORDINARY = {"tests": "enabled"}
STRICT = {"tests": "enabled", "gui": "enabled", "man": "enabled", "werror": "true"}
SANITIZED = {**STRICT, "man": "disabled", "fuzzers": "true", "b_sanitize": "address,undefined", "b_lundef": "false",
             "optimization": "1"}


def options_of(build: Path) -> dict[str, str]:
    options = json.loads((build / "meson-info/intro-buildoptions.json").read_text())
    values = {option["name"]: option["value"] for option in options}
    return {name: ",".join(value) if isinstance(value, list) else str(value).lower() for name, value in values.items()}


def configure(stage: Stage, build: Path, options: dict[str, str], **env: str) -> None:
    flags = [f"-D{name}={value}" for name, value in options.items()]
    if not (build / "build.ninja").exists():
        stage.run("meson", "setup", build, *flags, env=env)
    elif not options.items() <= options_of(build).items():
        stage.run("meson", "configure", build, *flags)


def compile_all(stage: Stage, build: Path, strict: bool) -> None:
    # After an edit of the library most of the build is linking, which gold does in half the time.
    configure(stage, build, STRICT if strict else ORDINARY, CC_LD="gold")
    stage.run("ninja", "-C", build)


def meson_test(stage: Stage, build: Path, *selection: str) -> None:
    stage.run_tests(build / "meson-logs/testlog.junit.xml", "meson", "test", "-C", build, "--print-errorlogs",
                    "--timeout-multiplier", "10", *selection,
                    env={"UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1", "CK_TIMEOUT_MULTIPLIER": "10"})


def sanitized(stage: Stage, build: Path, *selection: str) -> None:
    """Meson builds only what the tests that it runs need."""
    build = build.with_name(f"{build.name}-fuzz")
    configure(stage, build, SANITIZED, CC="clang")
    meson_test(stage, build, *selection)
