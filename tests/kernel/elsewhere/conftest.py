"""These tests have a display and logind, for other people's desktops. `prepare` unpacks those."""

import pytest

from harness.outputs import Outputs
from harness.programs import run
from kernel.systemd import logind


@pytest.fixture
def outputs(cleanup):
    """Not grabbed here: the compositor is meant to get the keys."""
    return cleanup.enter_context(Outputs(grab=False))


@pytest.fixture(scope="session")
def session(real_kernel):
    """A login in front, through which a compositor opens its devices."""
    logind.configure()
    run("systemctl", "daemon-reload")
    session = logind.Session("root", terminal=2)
    session.activate()
    return session
