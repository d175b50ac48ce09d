"""The guest's display is a portrait panel, which the kernel knows to be mounted left side up."""

import pytest

from harness.outputs import Outputs


@pytest.fixture
def outputs(cleanup):
    """Not grabbed here: the compositor is meant to get the keys."""
    return cleanup.enter_context(Outputs(grab=False))


@pytest.fixture
def screen(plug):
    return plug(mounted="left-side-up")
