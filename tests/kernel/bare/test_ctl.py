"""zinputctl's commands, with a screen and the daemon's devices. What needs neither is in tests/cli."""

import json
import os
import re
import signal

import pytest

from harness.games import GAME, ask
from harness.outputs import Reader
from harness.programs import ZINPUTCTL, in_own_mounts, run, zinputctl
from harness.wait import wait_equal
from test_start import as_nobody

JUMP, ENTER = (140, 80), (140, 50)


def rows(text):
    return [tuple(part.strip() for part in line.split(":", 1)) for line in text.splitlines()]


def test_status_shows_the_state_in_words_and_as_json(screen, daemon, outputs, write_map):
    path = write_map(GAME)
    daemon.use(path)
    screen.down(1, *JUMP)
    outputs.wait_held("KEY_SPACE")
    with daemon.connect() as client:
        client.request("claim", names=["look"])
        assert rows(daemon.ctl("status").stdout) == [
            ("map", f"Game ({path})"), ("base map", f"Game ({path})"), ("stack", "default"), ("paused", "no"),
            ("sensitivity", "1"), ("opacity", "1"), ("orientation", "normal"),
            ("screen", f"Test touchscreen (1234:5678, {screen.path}), 160x100 mm, normal, grabbed"),
            ("devices", "zinput keyboard, zinput mouse"), ("keys", "KEY_SPACE"), ("claims", "look")]
        assert ask(daemon, "status") == daemon.status()


def test_a_reload_keeps_the_stack_and_a_broken_map_changes_nothing(daemon, outputs, write_map):
    path = write_map(GAME)
    daemon.use(path)
    daemon.request("context push", name="car")
    daemon.request("virtual button", key="brake", held=True, persist=True)
    before = daemon.status()

    write_map(GAME.replace("space", "spcae"))
    assert daemon.ctl("map", "reload", status=1).stderr == (
        f'{path}:11: [button jump] key: unknown key "spcae"; did you mean "space"?\n')
    assert ask(daemon, "map", "use", path, status=1)["error"] == "bad-map"
    assert ask(daemon, "map", "use", "nothing", status=1)["error"] == "no-map"
    assert daemon.status() == before

    write_map(GAME.replace("key = b", "key = n"))
    assert ask(daemon, "map", "reload")["map"]["serial"] != before["map"]["serial"]
    assert outputs.keys() == ["+KEY_B", "-KEY_B", "+KEY_N"]


def test_a_file_that_another_user_chose_is_not_read_again(start_daemon, write_map, folder):
    daemon = start_daemon("--map", write_map(GAME), prefix=as_nobody(folder, {"/dev/uinput": "nobody"}))
    assert ask(daemon, "map", "reload", status=1)["error"] == "not-allowed"


def test_context_commands_print_the_stack_and_have_taken_effect_on_return(daemon, outputs):
    daemon.use(GAME)
    daemon.request("virtual button", key="brake", held=True, persist=True)
    assert daemon.ctl("context", "push", "Car").stdout == "default car\n"
    assert outputs.held() == {"KEY_B"}
    assert ask(daemon, "context", "push", "menu") == {
        "ok": True, "stack": ["default", "car", "menu"], "warning": 'the context "menu" has no controls of its own'}
    assert outputs.held() == set()
    assert daemon.ctl("context", "pop").stdout == "default car\n"
    assert daemon.ctl("context", "set", "menu").stdout == "default menu\n"
    assert ask(daemon, "context")["stack"] == ["default", "menu"]
    assert daemon.ctl("context", "reset").stdout == "default\n"

    refused = daemon.ctl("context", "pop", "--json", status=1)
    assert json.loads(refused.stdout)["error"] == "empty-stack"
    assert refused.stderr == 'zinputctl: only "default" is left, and it cannot be popped\n'


def test_resume_ends_only_the_players_pause_and_names_what_is_left(screen, daemon, outputs):
    daemon.use(GAME)
    screen.down(1, *JUMP)
    outputs.wait_held("KEY_SPACE")
    assert ask(daemon, "pause") == {"ok": True, "paused": True, "paused_by": ["player"]}
    assert (outputs.held(), daemon.screens()) == (set(), ["free"])
    screen.up(1)
    with daemon.connect() as client:
        client.request("pause", client=True)
        assert daemon.ctl("resume").stderr == "zinputctl: still paused by: client\n"
    daemon.wait_screens("grabbed")
    assert ask(daemon, "resume") == {"ok": True, "paused": False, "paused_by": []}


def test_every_virtual_write_reaches_its_device_and_outlasts_the_command(daemon, outputs):
    daemon.use(GAME + "[pinch zoom]\nzone = right\nkeys = o i\n"
               "[radial wheel]\nat = 100mm, 20mm\nsize = 20mm\nkeys = 1 2 3\n"
               "[strip bar]\nat = 60mm, 90mm\nsize = 30mm, 10mm\nkeys = 7 8 9\n"
               "[drag cursor]\nzone = full\noutput = pointer\ncontext = menu\n")
    assert ask(daemon, "virtual", "stick", "left", "-1", "-.6") == {"ok": True}
    daemon.ctl("virtual", "button", "jump", "down")
    daemon.ctl("virtual", "strip", "bar", "2")
    daemon.ctl("virtual", "drag", "right", "12", "-7")
    assert (outputs.held(), outputs.motion()) == ({"KEY_A", "KEY_W", "KEY_SPACE", "KEY_8"}, (12, -7))
    daemon.ctl("virtual", "button", "jump", "up")
    outputs.wait_held("KEY_A", "KEY_W", "KEY_8")
    daemon.ctl("virtual", "reset")
    outputs.wait_held()

    outputs.clear()
    daemon.ctl("virtual", "radial", "wheel", "3")
    outputs.wait_keys("+KEY_3", "-KEY_3")
    daemon.ctl("virtual", "pinch", "right", "100")
    outputs.wait_event("KEY_I", 1)

    daemon.request("context push", name="menu")
    daemon.ctl("virtual", "pointer", "full", "0.25", "0.75")
    steps = outputs["pointer"].device.absinfo(0).max + 1
    assert [outputs["pointer"].axis(name) / steps for name in ("ABS_X", "ABS_Y")] == [0.25, 0.75]


def test_watch_shows_the_status_and_then_only_what_changes(screen, daemon, start):
    daemon.use(GAME)
    words, objects = start(ZINPUTCTL, "watch"), start(ZINPUTCTL, "watch", "--json")
    words.wait_log("claims:")
    objects.wait_log("\n")
    screen.down(1, *JUMP)
    words.wait_log("KEY_SPACE")
    daemon.request("context push", name="car")
    objects.wait_log('"car"')
    words.wait_log("car")

    assert (words.stop(signal.SIGINT), objects.stop(signal.SIGTERM)) == (0, 0)
    assert rows(words.log)[11:] == [("keys", "KEY_SPACE"), ("stack", "default car"), ("keys", "none")]
    assert [(event["event"], event["keys"]) for event in map(json.loads, objects.log.splitlines())] == [
        ("status", []), ("status", ["KEY_SPACE"]), ("status", [])]


def test_claim_prints_what_the_game_no_longer_gets(screen, daemon, outputs, start):
    daemon.use(GAME)
    words, objects = start(ZINPUTCTL, "claim", "Jump", "move"), start(ZINPUTCTL, "claim", "look", "--json")
    wait_equal(lambda: sorted(daemon.status()["claims"]), ["jump", "look", "move"])
    screen.down(1, 40, 50)
    screen.move(1, 40, 20)
    screen.down(2, *JUMP)
    screen.down(3, 100, 50)
    screen.move(3, 110, 50)
    words.wait_log("move stick x=0 y=-1\njump button held pressed\n")
    objects.wait_log('"dx":80.')
    assert json.loads(objects.log.splitlines()[-1]) == {
        "event": "value", "name": "look", "kind": "drag", "dx": pytest.approx(80, abs=0.1), "dy": 0, "held": True}
    assert outputs.events() == []

    assert words.stop(signal.SIGINT) == 0
    outputs.wait_held("KEY_W", "KEY_SPACE")


@pytest.fixture
def record(start, folder, cleanup):
    """Starts a recording, and gives a function that ends it and returns the trace's path."""
    def begin(*options):
        path = folder / "trace"
        recorder = start(ZINPUTCTL, "record", *options, stdout=cleanup.enter_context(path.open("w")))
        recorder.wait_log("recording until interrupted")

        def finish(daemon):
            daemon.status()  # by its reply, all earlier events have been sent
            assert recorder.stop(signal.SIGINT) == 0
            print(path.read_text())
            return path
        return finish
    return begin


def assert_replays_alike(map_name, trace, outputs):
    result = zinputctl("replay", map_name, trace)
    lines = [line.split()[1:] for line in result.stdout.splitlines()]
    assert result.stderr == ""
    assert [{"down": "+", "up": "-"}[verb] + rest[0] for verb, *rest in lines if verb != "move"] == outputs.keys()
    assert tuple(sum(int(line[axis]) for line in lines if line[0] == "move") for axis in (1, 2)) == outputs.motion()


def test_a_recording_replays_to_what_the_daemon_sent(screen, daemon, outputs, record, write_map, folder):
    path = write_map(GAME)
    daemon.use(path)
    daemon.request("sensitivity", value=2)
    daemon.request("context push", name="car")
    finish = record()

    screen.down(1, *JUMP)
    outputs.wait_held("KEY_B")
    daemon.request("context pop")
    screen.up(1)
    with screen.frame():
        screen.down(1, 40, 50)
        screen.down(2, 100, 30)
    with screen.frame():
        screen.move(1, 40, 20)
        screen.move(2, 110.3, 25)
    outputs.wait_held("KEY_W")
    daemon.request("sensitivity", value=0.5)
    screen.move(2, 90, 25)
    with daemon.connect() as client:
        client.request("claim", names=["move"])
        outputs.wait_held()
    outputs.wait_held("KEY_W")
    daemon.request("virtual button", key="jump", held=True, persist=True)
    screen.down(3, *ENTER)
    outputs.wait_held()
    daemon.request("context reset")
    daemon.request("pause")
    screen.lift_all()
    daemon.request("resume")
    daemon.wait_screens("grabbed")

    (folder / "config/zinput/maps").mkdir(parents=True)
    daemon.use(write_map(GAME.replace("space", "x"), "config/zinput/maps/an #other"))
    screen.down(1, *JUMP)
    outputs.wait_held("KEY_X")
    screen.unplug()
    outputs.wait_held()

    trace = finish(daemon)
    assert " ".join(outputs.keys()).replace("KEY_", "") == "+B -B +W -W +W +SPACE -W -SPACE +SPACE -SPACE +X -X"
    assert outputs.motion() == (84, -80)
    assert_replays_alike(path, trace, outputs)
    assert f"# map: {path}\n" in trace.read_text()
    assert ' map use "an #other"\n' in trace.read_text()


def test_a_recording_begins_with_the_first_map_and_tells_screens_apart(plug, start_daemon, outputs, record, write_map):
    sideways = plug(mounted="right-side-up")
    daemon = start_daemon()
    daemon.wait_screens("free")
    large = plug(name="Large", size=(320, 200))
    daemon.wait_screens("free", "free")
    finish = record()
    sideways.tap(*JUMP)
    daemon.request("context push", name="car")

    path = write_map(GAME)
    daemon.use(path)
    sideways.down(1, *JUMP)
    outputs.wait_held("KEY_SPACE")
    large.down(1, 140, 150)
    large.move(1, 100, 150)
    outputs.wait_held("KEY_SPACE", "KEY_A")
    sideways.up(1)
    outputs.wait_held("KEY_A")
    large.up(1)
    outputs.wait_held()
    assert_replays_alike(path, finish(daemon), outputs)


def test_a_finger_from_before_the_recording_is_left_out(screen, daemon, outputs, record, write_map):
    daemon.use(write_map(GAME))
    screen.down(1, *JUMP)
    outputs.wait_held("KEY_SPACE")
    finish = record()
    screen.move(1, 141, 80)
    screen.up(1)
    screen.tap(40, 50)
    assert re.findall(r"^[\d.]+ +(.*)", finish(daemon).read_text(), re.M) == ["sensitivity 1", "down 0 400 500", "up 0"]


def test_record_as_json_prints_the_daemons_events(screen, daemon, record):
    daemon.use(GAME)
    finish = record("--json")
    screen.down(1, 40, 50)
    daemon.request("context push", name="car")
    *_, touch, command = map(json.loads, finish(daemon).read_text().splitlines())
    assert touch["touches"] == [{"finger": 0, "phase": "down", "x": 400, "y": 500}]
    assert command["request"] == {"command": "context push", "name": "car"}
    assert touch["time"] <= command["time"]


def doctor(status=0):
    """The findings that are not ok, by check."""
    report = json.loads(zinputctl("doctor", "--json", status=status).stdout)
    assert report["ok"] == (status == 0)
    return {finding["check"]: finding for finding in report["checks"] if finding["state"] != "ok"}


def test_doctor_finds_nothing_wrong_with_a_sound_machine(daemon):
    daemon.use(GAME)
    assert list(doctor()) == ["overlay"]
    with daemon.connect() as overlay:
        overlay.request("display", compositor="gamescope")
        assert [line.split()[:2] for line in zinputctl("doctor").stdout.splitlines()] == [
            ["ok", check]
            for check in "service uinput permissions screens orientation size grab overlay launch".split()]
        overlay.request("display", compositor="gamescope", overlay_held_by="mangoapp")
        assert doctor()["overlay"]["message"].startswith("mangoapp is hidden while the controls are shown")


def test_doctor_finds_a_context_with_no_controls_and_map_off_frees_the_screen(daemon):
    daemon.use(GAME)
    daemon.request("context push", name="cat")
    assert doctor()["context"]["fix"] == "zinputctl context reset"
    daemon.ctl("map", "off")
    assert daemon.screens() == ["free"]


def test_doctor_finds_no_daemon_no_screen_and_a_screen_that_is_left_out(start_daemon, plug):
    findings = doctor(status=1)
    assert (list(findings), findings["screens"]["fix"]) == (["service", "screens"], "sudo libinput list-devices")
    plug()
    assert list(doctor(status=1)) == ["service"]
    start_daemon(config="ignore = 1234:5678\n")
    assert re.search(r"^problem +screens +zinputd uses none.*\n +run: sudoedit \S+/zinput.conf",
                     zinputctl("doctor", status=1).stdout, re.M)


def test_doctor_finds_no_uinput(daemon):
    hidden = run(*in_own_mounts("mount -t tmpfs none /dev"), ZINPUTCTL, "doctor", status=1)
    assert re.search(r"^problem +uinput .*\n +run: sudo modprobe uinput$", hidden.stdout, re.M)


def test_doctor_finds_what_the_daemon_may_not_open(screen, start_daemon, folder):
    daemon = start_daemon(prefix=as_nobody(folder, {"/dev/uinput": "nobody", screen.path: "root"}))
    daemon.wait_screens("denied")
    assert f"{screen.path}: its user needs the group input" in doctor(status=1)["permissions"]["message"]


def test_doctor_and_the_log_name_the_property_that_hides_a_screen(plug, start_daemon, udev_rule):
    udev_rule("Hidden", LIBINPUT_IGNORE_DEVICE="yes")
    hidden = plug(name="Hidden")
    daemon = start_daemon()
    daemon.wait_screens("denied")
    assert f"({hidden.path}): it has the udev property LIBINPUT_IGNORE_DEVICE" in daemon.log

    findings = doctor(status=1)
    assert list(findings) == ["screens"]
    assert re.search(r"LIBINPUT_IGNORE_DEVICE.* /run/udev/rules.d/99-zinput-test", findings["screens"]["message"])
    run("sh", "-c", """sudo() { "$@"; }; sudoedit() { sed -i 's/"yes"/"0"/' "$1"; }; """ + findings["screens"]["fix"])
    daemon.wait_screens("free")


def test_doctors_commands_mend_a_guessed_orientation_and_a_pause(plug, start_daemon):
    plug(mounted="left-side-up", resolution=0)
    daemon = start_daemon()
    daemon.wait_screens("free")
    daemon.request("pause")
    findings = doctor()
    assert list(findings) == ["orientation", "size", "grab"]
    assert "screen_size" in findings["size"]["message"]
    for check in ("orientation", "grab"):
        run("sh", "-c", findings[check]["fix"], env={"PATH": f"{ZINPUTCTL.parent}:{os.environ['PATH']}"})
    assert list(doctor()) == ["size"]


def test_doctor_finds_a_screen_that_another_program_holds(screen, daemon):
    with Reader(screen.path, grab=True), daemon.connect() as client:
        client.use_map(GAME)
        daemon.wait_screens("busy")
        assert doctor(status=1)["grab"]["fix"] == f"sudo fuser -v {screen.path}"
    daemon.wait_screens("grabbed")
    assert "grab" not in doctor()
