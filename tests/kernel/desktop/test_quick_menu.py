"""The quick menu and the games' own maps under sway. tests/kernel/elsewhere has them on an installed machine."""

import pytest

from harness.doom import DoomOnSway
from harness.journey import play_twice
from harness.menu import Thumb
from harness.programs import OVERLAY, ROOT
from harness.sway import Sway
from harness.switching import switch_often


@pytest.fixture
def start_overlay(daemon, monkeypatch):
    monkeypatch.setenv("ZINPUT_DATADIR", str(ROOT / "config"))

    def start(sway):
        sway.start(OVERLAY).wait_for(lambda: daemon.status()["display"], "its report")
    return start


def test_a_new_player_sets_doom_up_by_touch_and_it_is_kept(screen, daemon, outputs, sway, start_overlay):
    start_overlay(sway)
    play_twice(Thumb(screen, daemon.status), outputs, lambda: DoomOnSway(sway, full_screen=True), sway.wait_inputs)


def test_switching_with_thumbs_down_leaves_no_key_and_no_device(screen, daemon, outputs, start_overlay, folder,
                                                                cleanup, start, write_map):
    sway = cleanup.enter_context(Sway(folder, xwayland="force"))
    start_overlay(sway)
    switch_often(12, sway, start, screen, daemon.status, outputs, write_map)
