"""Under sway, what a finger has copied in the editor can be pasted once the editor's window has gone."""

from harness.editor import Editor
from harness.programs import MAPS, run
from harness.wait import wait_equal, wait_for


def test_the_launch_option_outlasts_the_window_and_the_pause_does_not(sway, screen, daemon, folder):
    daemon.use(MAPS / "fps.ini")
    sway.wait_inputs(screen.name)
    editor = Editor(sway.start, screen.tap, folder)
    wait_for(lambda: [window for window in sway.windows() if window["fullscreen_mode"]], "the full screen")
    daemon.wait_screens("free")
    option = editor.wait_text("run fps -- %command%")
    editor.tap("Copy", "Close", "Close and play")
    wait_equal(sway.windows, [])
    daemon.wait_screens("grabbed")
    assert run("wl-paste", "--no-newline", env=sway.env).stdout == option

    sway.start("wl-copy", "--foreground", "something else")
    assert editor.process.wait() == 0
