"""A real gamescope that draws, and the daemon with no devices. tests/kernel/handheld has the input."""

import pytest

from harness.gamescope import GAMING_MODE, HEADLESS, Gamescope


@pytest.fixture(scope="session")
def gaming_mode():
    with Gamescope(*HEADLESS, "-W", 1280, "-H", 800, *GAMING_MODE) as gamescope:
        yield gamescope


@pytest.fixture
def gamescope(gaming_mode, daemon):
    with gaming_mode.borrowed():
        yield gaming_mode
        gaming_mode.set_scaler("auto")
