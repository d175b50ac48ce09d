"""These tests have a display, for a real compositor."""

import pytest

from harness.doom import DoomOnSway
from harness.outputs import Outputs
from harness.sway import Sway


@pytest.fixture
def outputs(cleanup):
    """Not grabbed here: the compositor is meant to get the keys."""
    return cleanup.enter_context(Outputs(grab=False))


@pytest.fixture
def sway(cleanup, folder):
    return cleanup.enter_context(Sway(folder))


@pytest.fixture
def doom(sway):
    """Chocolate Doom under `sway`, ready to play its first level, and recording a demo."""
    return DoomOnSway(sway)
