"""Aiming, on real devices: the motion that the daemon's timer sends, and a skill's cursor."""

from evdev import ecodes

from harness.wait import wait_for

LOOK = "[drag look]\nzone = full\n"


def swipe(screen, *places):
    screen.down(1, places[0], 50)
    for x in places[1:]:
        screen.move(1, x, 50)


def test_a_drag_tilts_the_pads_stick_until_the_finger_rests(screen, daemon, outputs):
    daemon.use(LOOK + "output = pad_right\n")
    assert "mouse" not in outputs.kinds()
    pad = outputs["gamepad"]
    swipe(screen, 40, 60, 80, 100)
    daemon.catch_up()
    wait_for(lambda: pad.events and pad.events[-1].value == 0, "the stick to tilt and return")
    assert {event.name for event in pad.events} == {"ABS_RX"}
    tilts = [event.value / pad.device.absinfo(ecodes.ABS_RX).max for event in pad.events if event.value]
    assert min(tilts) >= 0.26, "it steps over the game's dead zone"
    assert pad.axis("ABS_RX") == 0


def test_a_smooth_drag_loses_no_count_at_a_rest_or_a_lift(screen, daemon, outputs):
    daemon.use(LOOK + "smooth = yes\n")
    swipe(screen, 40, 41, 42, 43, 44, 45)
    assert outputs.final_motion(daemon.catch_up) == (40, 0)
    for y in 49, 48, 47:
        screen.move(1, 45, y)
    screen.up(1)
    assert outputs.final_motion(daemon.catch_up) == (40, -24)
    assert {(event.name, event.value > 0) for event in outputs.events()} == {("REL_X", True), ("REL_Y", False)}


def test_a_flick_glides_on_and_ends_by_itself(screen, daemon, outputs):
    def glides():
        """Again if need be: a stall before the lift makes it no flick."""
        outputs.clear()
        swipe(screen, 20, 30, 40, 50)
        screen.up(1)
        return outputs.final_motion(daemon.catch_up)[0] > 30 + 1

    daemon.use(LOOK + "momentum = 0.3\nsensitivity = 0.125\n")  # a count for each millimetre
    wait_for(glides, "a glide")
    assert {(event.name, event.value > 0) for event in outputs.events()} == {("REL_X", True)}


def test_a_skills_button_points_the_cursor_and_sends_its_key_at_the_lift(screen, daemon, outputs, libinput):
    daemon.use("[button skill]\nat = 130mm, 70mm\nsize = 16mm\nkey = q\naim = 50%, 50%\naim_radius = 32mm\n")
    seen = libinput("pointer")
    screen.down(1, 130, 70)
    screen.move(1, 115, 70)
    seen.expect(("pointer", 30, 50))
    screen.move(1, 130, 55)
    seen.expect(("pointer", 50, 18))
    assert outputs.keys() == []
    screen.up(1)
    outputs.wait_keys("+KEY_Q", "-KEY_Q")
