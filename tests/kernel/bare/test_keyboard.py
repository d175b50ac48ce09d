"""The built-in keyboard at the top of the screen, where the daemon's own two gestures start."""

from harness.front import Teller
from harness.wait import wait_equal, wait_for

CHAT = "[button chat]\nat = 150mm, 50mm\nsize = 10mm\nswitch = push keyboard\n"


def test_at_the_top_it_types_the_rest_points_and_the_ways_out_type_nothing(screen, daemon, outputs, cleanup):
    overlay = cleanup.enter_context(Teller(daemon.socket))
    overlay.front("openttd", CHAT)
    daemon.wait_screens("grabbed")
    devices = outputs.kinds()
    assert devices == {"keyboard", "mouse", "pointer"}

    screen.tap(150, 50)
    screen.tap(108, 94)
    screen.tap(74, 5)
    typed = ["+KEY_7", "-KEY_7"]
    outputs.wait_keys(*typed)
    # No tap, as the guest can take longer over one than a click allows.
    screen.down("beside", 60, 85)
    screen.move("beside", 70, 85)
    screen.up("beside")
    wait_for(lambda: any(event.name == "ABS_X" for event in outputs.events()), "the cursor to be placed")
    assert outputs.kinds() == devices

    screen.down("swipe", 80, 2)
    screen.move("swipe", 80, 4)
    screen.move("swipe", 81, 22)
    wait_equal(lambda: daemon.status()["paused_by"], ["menu"])
    screen.up("swipe")
    overlay.request("menu close")

    with screen.frame():
        screen.down("left", 6, 6)
        screen.down("right", 154, 6)
    wait_equal(lambda: daemon.status()["paused_by"], ["player"])
    assert outputs.keys() == typed
