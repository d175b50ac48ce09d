"""Each test starts on a machine that has never had zinput. See ./prepare for what they install."""

import json
import os
from pathlib import Path

import pytest

from harness.programs import BUILD, run
from harness.xvfb import Xvfb
from machine import SLOW, Player, forget_zinput
from sessions import Sessions
from tarball import like_a_handheld


@pytest.fixture(scope="session", autouse=True)
def like_a_new_machine(real_kernel):
    """The guest's /usr starts as a copy of the host's, where zinput may be installed."""
    assert os.environ.get("ZINPUT_GUEST"), "these tests remove zinput from the machine"
    # Container images have this, to keep packages from starting or stopping services.
    Path("/usr/sbin/policy-rc.d").unlink(missing_ok=True)
    if packages := [path.stem.partition(":")[0] for path in Path("/var/lib/dpkg/info").glob("*zinput*.list")]:
        run("dpkg", "--purge", "--no-triggers", *packages, timeout=SLOW)
    installed = json.loads((BUILD / "meson-info/intro-installed.json").read_text())
    run("rm", "-rf", *(path for path in installed.values() if "zinput" in path))


@pytest.fixture(autouse=True)
def no_zinput(like_a_new_machine, monkeypatch):
    monkeypatch.delenv("ZINPUT_DATADIR", raising=False)
    forget_zinput()


@pytest.fixture(scope="module")
def handheld(like_a_new_machine):
    with like_a_handheld():
        yield


@pytest.fixture(scope="session")
def display():
    with Xvfb() as server:
        yield server


@pytest.fixture(scope="session")
def sessions(like_a_new_machine, display):
    with Xvfb() as gaming, Sessions(gaming, display) as sessions:
        yield sessions


@pytest.fixture
def player(screen, outputs, display, start, sessions):
    yield Player(screen, outputs, display, start)
    sessions.end()
    print(run("journalctl", "--unit=zinput*", "--unit=user@0.service", "--lines=60", "--output=cat").stdout)
