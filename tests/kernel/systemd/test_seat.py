"""The lock, sleep and other users, as the real logind tells of them."""

import pwd
import time

import logind
from harness.wait import wait_equal, wait_for
from service import OTHER_MAP, connect_as

CORNER_HOLD_SECONDS = 1.5
# All but those that only note a wish, which counts once their user is back.
REQUESTS = [
    ("status", {}), ("subscribe", {}), ("record", {}), ("map get", {}), ("map off", {}),
    ("map use", {"body": OTHER_MAP.encode(), "size": len(OTHER_MAP)}),
    ("map reload", {"body": OTHER_MAP.encode(), "size": len(OTHER_MAP)}),
    ("context push", {"name": "vehicle"}), ("sensitivity", {"value": 2}), ("opacity", {"value": 0.5}),
    ("orientation", {"name": "upside-down"}), ("pause", {}), ("resume", {}), ("claim", {"names": ["use"]}),
    ("menu", {}), ("menu close", {}), ("menu alive", {}), ("cursor shown", {}),
    ("virtual button", {"key": "use", "held": True}), ("virtual drag", {"key": "right", "dx": 5, "dy": 5}),
]


def watch_everything(client):
    client.request("subscribe")
    client.request("record")
    client.request("claim", names=["look"])
    client.request("view")


def news(client):
    """The events that the daemon has sent by now."""
    for _ in range(2):  # watchers are told after a reply
        client.ask("context")
    events, client.events = client.events, []
    return events


def hold_corners(service, until):
    with service.screen.frame():
        service.screen.down("left", 4, 4)
        service.screen.down("right", 156, 4)
    until()
    service.screen.lift_all()


def test_the_lock_gives_the_screen_back_and_no_client_learns_the_pin(playing, alice):
    with connect_as(alice.uid) as spy:
        watch_everything(spy)
        alice.set_locked(True)
        playing.outputs.wait_keys("+KEY_SPACE", "-KEY_SPACE")
        playing.wait_paused_by("lock")
        playing.lift()
        wait_equal(lambda: playing.status()["devices"], ["zinput keyboard"])
        spy.request("virtual button", key="jump", held=True)
        spy.request("view")
        news(spy)
        assert playing.outputs.keys() == ["+KEY_SPACE", "-KEY_SPACE"]

        spy.request("view")
        playing.screen.down("pin", 120, 50)
        playing.screen.move("pin", 130, 60)
        assert news(spy) == []
        playing.screen.up("pin")
        playing.check_given_back()
        assert news(spy) == []

        alice.set_locked(False)
        playing.check_plays("KEY_SPACE")
        playing.screen.tap(120, 50)
        assert {event["event"] for event in news(spy)} == {"status", "view", "touch", "command", "value"}


def test_nothing_opens_the_menu_on_a_locked_screen(service, alice):
    with connect_as(alice.uid) as overlay:
        overlay.request("front", game="doom", draws_menu=True)
        alice.set_locked(True)
        service.wait_paused_by("lock")
        service.screen.down("pin", 80, 2)
        service.screen.move("pin", 80, 30)
        service.screen.up("pin")
        assert overlay.ask("menu")["error"] == "locked"
        assert (service.status()["menu_serial"], news(overlay)) == (0, [])
        service.wait_screens("free")


def test_the_corners_are_the_way_out_but_nothing_resumes_a_locked_screen(playing, alice):
    def long_enough():
        playing.status()  # by its reply, the daemon has begun to count
        time.sleep(CORNER_HOLD_SECONDS + 0.1)
        playing.status()

    hold_corners(playing, lambda: playing.wait_paused_by("player"))
    playing.outputs.wait_keys("+KEY_SPACE", "-KEY_SPACE")
    alice.set_locked(True)
    playing.wait_paused_by("player", "lock")
    for uid in (alice.uid, 0):
        with connect_as(uid) as client:
            assert client.ask("resume")["error"] == "locked"
    hold_corners(playing, long_enough)
    assert set(playing.status()["paused_by"]) == {"player", "lock"}

    alice.set_locked(False)
    playing.wait_paused_by("player")
    hold_corners(playing, playing.wait_paused_by)
    playing.check_plays("KEY_SPACE")


def test_a_screen_stays_given_back_if_the_daemon_restarts_or_the_user_returns_while_locked(playing, alice, bob):
    alice.set_locked(True)
    playing.lift()
    playing.restart()
    playing.wait_paused_by("lock")
    playing.check_given_back()

    bob.activate()
    playing.wait_paused_by("seat")
    alice.activate()
    playing.wait_paused_by("lock")
    playing.check_given_back()
    alice.set_locked(False)
    playing.check_plays("KEY_SPACE")


def test_keys_are_released_before_the_machine_sleeps(playing):
    pid = playing.pid
    for _ in range(2):  # the inhibitor is good for one sleep
        wait_equal(lambda: logind.inhibitors(pid), [("sleep", "delay")])
        with logind.asleep():
            assert playing.outputs.held() == set()
            assert playing.status()["paused_by"] == ["sleep"]
            playing.lift()
            playing.check_given_back()
        playing.hold("KEY_SPACE")
    playing.lift()


def test_without_polkit_logind_does_not_wait_but_keys_are_still_released(stopped_service):
    service = stopped_service
    with logind.without("polkit.service"):
        service.start()
        wait_for(lambda: "will not wait for us" in service.journal(), "the warning")
        service.use()
        service.hold("KEY_SPACE")
        assert logind.inhibitors(service.pid) == []
        with logind.asleep():
            service.outputs.wait_keys("+KEY_SPACE", "-KEY_SPACE")
            service.lift()
        service.check_plays("KEY_SPACE")


def test_a_map_leaves_with_its_user_and_comes_back_with_her(playing, alice, bob):
    playing.request("context push", name="vehicle")
    playing.lift()
    playing.hold("KEY_B")
    with connect_as(alice.uid) as hers:
        watch_everything(hers)
        bob.activate()
        playing.outputs.wait_held()
        playing.lift()
        playing.check_given_back()
        assert playing.request("status", uid=bob.uid)["map"] is None
        with connect_as(alice.uid) as another:
            assert another.hello["error"] == "not-allowed"
        news(hers)

        playing.use(OTHER_MAP + "[drag look]\nzone = right\n", uid=bob.uid)
        playing.hold("KEY_E")
        before = playing.status()
        for command, fields in REQUESTS:
            assert hers.ask(command, **fields).get("error") == "not-allowed", command
        for command, fields in [("view", {}), ("pause", {"client": True}), ("display", {"orientation": "upside-down"}),
                                ("display", {}), ("resume", {"client": True})]:
            hers.request(command, **fields)
            assert playing.status() == before, command
        playing.screen.down("aim", 120, 50)
        playing.screen.move("aim", 130, 50)
        playing.screen.up("aim")
        wait_equal(playing.outputs.motion, (80, 0))  # her claim does not count
        assert news(hers) == []

        alice.activate()
        playing.outputs.wait_held()
        playing.lift()
        playing.check_plays("KEY_B")
        assert hers.request("status")["claims"] == ["look"]


def test_the_login_screen_gets_the_screen_and_may_not_use_the_socket(stopped_service, alice, greeter):
    service = stopped_service
    logind.switch_to_terminal(logind.EMPTY_TERMINAL)
    service.start()
    service.use()  # with nobody at the seat, it is for whoever comes
    service.hold("KEY_SPACE")

    greeter.activate()
    service.outputs.wait_keys("+KEY_SPACE", "-KEY_SPACE")
    service.lift()
    assert service.request("resume")["paused_by"] == ["seat"]
    service.check_given_back()
    with connect_as(greeter.uid) as client:
        assert client.hello["error"] == "not-allowed"

    alice.activate()
    service.check_plays("KEY_SPACE")


def test_a_stranger_is_turned_away_while_the_player_plays(playing, bob):
    for uid in (bob.uid, pwd.getpwnam("nobody").pw_uid):
        with connect_as(uid) as stranger:
            assert stranger.hello["error"] == "not-allowed"
            assert stranger.receive() is None
    assert "not the one at the screen" in bob.zinputctl("context", "push", "vehicle", status=1).stderr
    assert playing.request("status", uid=pwd.getpwnam("zinput").pw_uid)["keys"] == ["KEY_SPACE"]
    playing.lift()
    assert playing.outputs.keys() == ["+KEY_SPACE", "-KEY_SPACE"]


def test_a_user_in_the_background_cannot_use_up_the_connections(service, alice, bob, cleanup):
    for _ in range(64):
        assert cleanup.enter_context(connect_as(alice.uid)).hello["event"] == "hello"
    bob.activate()
    service.use(OTHER_MAP, uid=bob.uid)
    service.check_plays("KEY_E")


def test_the_lock_outlasts_the_system_bus_and_is_followed_again_when_that_is_back(playing, alice):
    alice.set_locked(True)
    playing.wait_paused_by("lock")
    playing.lift()
    with logind.without_bus():
        wait_for(lambda: "lost the system bus" in playing.journal(), "the daemon to notice")
        assert playing.status()["paused_by"] == ["lock"]
    alice.set_locked(False)
    playing.hold("KEY_SPACE")
    alice.set_locked(True)
    playing.outputs.wait_held()
    playing.wait_paused_by("lock")
