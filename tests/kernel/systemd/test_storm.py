"""A seeded storm. $ZINPUT_STORM_SECONDS makes it a long one, and $ZINPUT_STORM_SEED another."""

import os
import time
from random import Random

import pytest

from harness.sway import CONFIG, Sway
from storm import Storm

SECONDS = int(os.environ.get("ZINPUT_STORM_SECONDS", 0))
SEED = os.environ.get("ZINPUT_STORM_SEED", "1")
PANELS = {
    "multi-touch": {},
    "single-touch": {"protocol": "single", "mounted": "upside-down"},
    "turned": {"mounted": "left-side-up"},
}


@pytest.fixture(params=PANELS)
def panel(request):
    return request.param


@pytest.fixture
def screen(plug, panel):
    return plug(**PANELS[panel])


def choose_blows(random, panel):
    """The short storm deals each blow once, in the panels' turn."""
    if not SECONDS:
        blows = Random(SEED).sample(Storm.BLOWS, len(Storm.BLOWS))
        yield from blows[list(PANELS).index(panel)::len(PANELS)]
    end = time.monotonic() + SECONDS / len(PANELS)
    while time.monotonic() < end:
        yield random.choice(3 * Storm.BLOWS + Storm.RARE_BLOWS)


def test_after_every_blow_the_way_out_frees_the_screen_and_no_key_is_down(service, panel, cleanup, folder, start,
                                                                          write_map):
    random = Random(f"{SEED} {panel}")
    sway = cleanup.enter_context(Sway(folder, f"{CONFIG}output * mode 320x200\n", headless=True))
    with Storm(random, service, sway, start, write_map) as storm:
        storm.step(Storm.start_game)
        for blow in choose_blows(random, panel):
            storm.step(blow)
