"""zinput-overlay and the real daemon, on Xwayland."""

import os
import pwd

import pytest
from Xlib import X

from harness.programs import OVERLAY
from harness.scanout import pixel_at
from harness.sway import CONFIG, USER, Sway
from harness.wait import wait_equal, wait_for
from harness.xvfb import connect

BUTTON_MAP = "[button jump]\nat = 40mm, 50mm\nsize = 40mm\nkey = space\nlabel = .\n"
ON_THE_BUTTON = (320, 500)


@pytest.fixture
def xwayland(cleanup, folder):
    """Sway, and a connection to its Xwayland, which is told to serve root too."""
    sway = cleanup.enter_context(Sway(folder, CONFIG.replace("xwayland disable", "xwayland force")))
    name = sway.folder / "display"
    sway.command(f"exec printf $DISPLAY >{name}")
    wait_for(lambda: name.exists() and name.read_text(), "Xwayland's name")
    os.seteuid(pwd.getpwnam(USER).pw_uid)
    try:
        x = connect(name.read_text())
    finally:
        os.seteuid(0)
    cleanup.callback(x.close)
    x.change_hosts(X.HostInsert, X.FamilyServerInterpreted, b"localuser\0root")
    x.sync()
    return sway, x


def test_on_xwayland_it_is_over_the_game_and_leaves_it_the_keyboard(xwayland, start, screen, daemon):
    """As on GNOME, which has no layer-shell."""
    def got_a_key():
        return any(x.next_event().type == X.KeyPress for _ in range(x.pending_events()))

    sway, x = xwayland
    daemon.use(BUTTON_MAP)
    sway.wait_inputs("zinput keyboard")
    game = x.screen().root.create_window(0, 0, 1280, 800, 0, X.CopyFromParent, background_pixel=0x00ff00,
                                         event_mask=X.KeyPressMask)
    game.map()
    x.sync()
    wait_equal(lambda: pixel_at(*ON_THE_BUTTON), (0, 255, 0))

    overlay = start(OVERLAY, env={"DISPLAY": x.get_display_name()})
    overlay.wait_for(lambda: 100 < pixel_at(*ON_THE_BUTTON)[1] < 230, "a translucent button")
    assert pixel_at(900, 600) == (0, 255, 0)
    screen.down(1, 40, 50)
    wait_for(lambda: pixel_at(*ON_THE_BUTTON)[2] > 200, "the button to light up")
    wait_for(got_a_key, "the key to reach the game")
