"""From a finger to a Windows program under gamescope, which draws nothing here. tests/wine has the picture."""

from compositors import ROOTS
from harness.gamescope import GAMING_MODE, on_the_guests_panel
from harness.wine import Notepad

MAP = """
[button letter]
at = 40mm, 50mm
size = 30mm
key = z

[button save]
at = 120mm, 50mm
size = 30mm
key = ctrl+s
"""


def test_a_windows_program_gets_a_key_and_a_chord(cleanup, screen, daemon, outputs):
    gamescope = cleanup.enter_context(on_the_guests_panel(*GAMING_MODE))
    notepad = Notepad(gamescope, (ROOTS / "wine").resolve())
    gamescope.start_overlay(daemon)
    daemon.use(MAP)
    gamescope.wait_inputs("zinput keyboard")

    screen.tap(40, 50)
    outputs.wait_keys("+KEY_Z", "-KEY_Z")
    screen.tap(120, 50)
    saved = notepad.process.wait_for(notepad.file.read_text, "Notepad to save what was typed")
    assert set(saved) == {"z"}  # under emulation a tap can last long enough to repeat
