"""The overlay over a Windows program, in gamescope's own screenshot. tests/kernel/elsewhere has the keys."""

from pathlib import Path

import pytest

from harness.gamescope import GAMING_MODE, HEADLESS, Gamescope
from harness.picture import Picture
from harness.programs import ROOT, run
from harness.wine import Notepad

MAP = "[button jump]\nat = 25%, 50%\nsize = 40mm\nkey = space\nlabel = Jump\n"
ON_THE_BUTTON, BESIDE_IT = (320, 500), (900, 500)
WHITE = (255, 255, 255)


@pytest.fixture(scope="session")
def root():
    """Found before a test has a HOME of its own, whose cache is empty."""
    return Path(run(ROOT / "scripts/wine-root", timeout=None).stdout.strip())


def test_the_overlay_is_over_a_windows_program(root, daemon, cleanup):
    def shown():
        picture = Picture(gamescope.save_screenshot("wine"))
        return [picture.pixel(*ON_THE_BUTTON), picture.pixel(*BESIDE_IT)]

    def shows_a_translucent_button():
        button, page = shown()
        return page == WHITE and 100 < max(button) < 245

    gamescope = cleanup.enter_context(Gamescope(*HEADLESS, "-W", 1280, "-H", 800, *GAMING_MODE))
    notepad = Notepad(gamescope, root, text="A Windows program")
    notepad.process.wait_for(lambda: shown() == [WHITE, WHITE], "its white page")

    overlay = gamescope.start_overlay(daemon)
    daemon.use(MAP)
    overlay.wait_for(shows_a_translucent_button, "a translucent button over the page")
