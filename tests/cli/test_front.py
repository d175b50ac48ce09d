"""Which map counts, by what a client says is in front. tests/windows and tests/x11 have real windows."""

import shutil
import signal

import pytest

from harness.front import Teller
from harness.wait import wait_equal

STEAM, DOOM, QUAKE = 769, 2280, 2310


def named(name, head=""):
    return (f"[map]\nname = {name}\n{head}\n[button all]\nzone = full\nkey = a\n"
            "[button other]\nzone = full\nkey = b\ncontext = items\n")


def live(daemon):
    status = daemon.status()
    return None if status["paused"] or not status["map"] else status["map"]["name"]


@pytest.fixture
def connect(daemon, cleanup):
    return lambda: cleanup.enter_context(daemon.connect())


@pytest.fixture
def overlay(daemon, cleanup):
    return cleanup.enter_context(Teller(daemon.socket))


def test_the_order_is_a_lease_then_the_games_own_then_the_base_map(daemon, overlay, connect):
    overlay.front("doom")
    assert live(daemon) is None
    daemon.use(named("Base"))
    assert live(daemon) == "Base"
    overlay.front("doom", named("Own"))
    assert (live(daemon), daemon.status()["map"]["game"]) == ("Own", "doom")
    holder = connect()
    holder.request("map use", lease=True, auto=True)
    assert live(daemon) == "Own"
    holder.use_map(named("Run"), lease=True)
    assert (live(daemon), daemon.status()["game"]["lease"]) == ("Run", "fixed")
    holder.close()
    wait_equal(lambda: live(daemon), "Own")
    overlay.front()
    assert live(daemon) == "Base"
    overlay.front("doom", off=True)
    assert daemon.status()["map"] is None


def test_a_desktops_lease_for_one_steam_game_leaves_another_its_own_map(daemon, overlay, connect):
    connect().use_map(named("Run"), lease=True, app=DOOM)
    overlay.front("quake", named("Own"), app=QUAKE, picked=True)
    assert live(daemon) == "Own"
    overlay.front("doom", named("Remembered"), app=DOOM)
    assert live(daemon) == "Run"


def test_a_pick_a_pause_and_top_reach_only_the_lease_of_the_game_in_front(daemon, overlay, connect):
    holders = {game: connect() for game in ("doom", "quake")}
    for game, holder in holders.items():
        holder.use_map(named(game), lease=True, game=game)
    overlay.front("heretic", named("Own"), by_process=True, picked=True)
    assert live(daemon) == "Own"
    overlay.front("doom", named("Remembered"), by_process=True)
    assert connect().use_map(named("Top"), top=True)["in_force"]
    overlay.request("menu")
    overlay.request("menu close", pause=True)
    overlay.front("quake", named("Remembered"), by_process=True)
    assert live(daemon) == "quake"
    holders["quake"].request("context")
    assert (holders["doom"].next_event("lease")["map"]["name"], holders["quake"].events) == ("Top", [])


def test_a_game_in_the_background_keeps_its_choice_and_its_pause_to_itself(daemon, overlay, connect):
    overlay.front("doom", named("Doom"))
    overlay.request("menu")
    overlay.request("menu close", pause=True)
    overlay.front("quake")
    assert daemon.request("resume")["paused_by"] == ["focus"]
    overlay.front()
    connect().use_map(named("Top"), top=True)
    assert (daemon.status()["base_map"]["name"], overlay.heard("game")) == ("Top", [])
    with Teller(daemon.socket) as second:
        second.front()
    overlay.front("doom", named("Doom"))
    assert daemon.status()["paused_by"] == ["player"]


def test_the_base_map_does_not_take_the_screen_when_the_teller_dies(daemon, overlay):
    daemon.use(named("Base"))
    overlay.front("doom", off=True)
    overlay.close()
    wait_equal(lambda: daemon.status()["game"], None)
    assert live(daemon) is None
    daemon.request("resume")
    assert live(daemon) == "Base"


def test_the_menus_keyboard_and_shortcut_end_with_the_teller(daemon):
    for then in "keyboard", "steam":
        with Teller(daemon.socket) as overlay:
            overlay.front()
            overlay.request("display", compositor="gamescope")
            overlay.request("menu")
            overlay.request("menu close", then=then)
        wait_equal(lambda: [daemon.status()[field] for field in ("map", "paused_by")], [None, []])


def test_a_game_keeps_its_map_and_stack_until_it_closes(daemon, overlay):
    overlay.front("doom", named("Doom"))
    daemon.request("context push", name="items")
    serial = daemon.status()["map"]["serial"]
    overlay.front()
    assert (daemon.status()["map"]["name"], daemon.status()["paused_by"]) == ("Doom", ["focus"])
    overlay.front("film")
    assert live(daemon) is None
    overlay.front("quake", named("Quake"))
    assert (live(daemon), daemon.status()["stack"]) == ("Quake", ["default"])
    overlay.front("doom", named("Doom"))
    assert (daemon.status()["map"]["serial"], daemon.status()["stack"]) == (serial, ["default", "items"])

    overlay.close_game("doom")
    overlay.close_game("quake")
    assert daemon.status()["map"] is None
    overlay.front("doom", named("Doom"))
    assert daemon.status()["stack"] == ["default"]


def test_without_its_teller_a_games_map_leaves_the_screen_alone(daemon, overlay):
    overlay.front("doom", named("Doom"), scale=1.2)
    overlay.close()
    wait_equal(lambda: [daemon.status()[field] for field in ("map", "game")], [None, None])


def test_a_map_that_is_refused_hides_the_base_map_and_the_last_games(daemon, overlay):
    daemon.use(named("Base"))
    overlay.front("doom", named("Doom"))
    assert overlay.front("quake", "[button broken]\nkey = nothing\n")["error"] == "bad-map"
    assert (daemon.status()["map"], daemon.status()["game"]["name"]) == (None, "quake")


def test_what_was_written_for_one_game_does_not_reach_the_next(daemon, overlay):
    overlay.front("doom", named("Doom"))
    daemon.request("virtual button", key="all", held=True, persist=True)
    overlay.front("doom", named("Edited"))
    assert daemon.status()["keys"] == ["KEY_A"]
    overlay.front("quake", named("Quake"))
    assert daemon.status()["keys"] == []


def test_under_gamescope_the_base_map_stays_free_for_a_game_with_none_of_its_own(daemon, overlay):
    def show(app):
        overlay.request("display", compositor="gamescope", app=app, apps=[STEAM, DOOM, QUAKE])
    show(STEAM)
    daemon.use(named("Base"))
    overlay.front("doom", named("Doom"), app=DOOM)
    assert live(daemon) is None
    show(DOOM)
    assert live(daemon) == "Doom"
    show(STEAM)
    assert (daemon.status()["map"]["name"], daemon.status()["paused_by"]) == ("Doom", ["focus"])
    overlay.front("quake", app=QUAKE)
    show(QUAKE)
    assert live(daemon) == "Base"


def test_a_pick_reaches_the_games_lease_and_ends_a_pause(daemon, overlay, connect):
    holder = connect()
    holder.use_map(named("Run"), lease=True)
    daemon.request("pause")
    overlay.front("doom", named("Picked"), picked=True)
    assert (live(daemon), holder.next_event("lease")["map"]["name"]) == ("Picked", "Picked")
    overlay.front("doom", off=True, picked=True)
    assert (daemon.status()["map"], holder.next_event("lease")["map"]) == (None, None)


def test_the_teller_hears_of_a_change_to_a_games_own_map(daemon, overlay, connect):
    overlay.front("doom", named("Doom"))
    overlay.front()
    editor = connect()
    assert editor.use_map(named("Base"))["in_force"]
    editor.request("map off")
    editor.use_map(named("Top"), top=True, path="/top.ini")
    text = named("Saved").encode()
    assert editor.request("map reload", text, size=len(text), path="/copy.ini", replaces="/top.ini")["replaced"] == 1
    assert [(event["game"], event["map"]["path"]) for event in overlay.heard("game")] == [
        ("doom", "/top.ini"), ("doom", "/copy.ini")]


def test_another_games_cursor_is_not_this_ones(daemon, overlay):
    def wait_stack(*names):
        wait_equal(lambda: daemon.status()["stack"], ["default", *names])
    overlay.front("doom", named("Doom", "cursor = items"))
    overlay.request("cursor shown")
    wait_stack("items")
    overlay.front("quake", named("Quake", "cursor = items"))
    assert daemon.status()["stack"] == ["default"]
    overlay.request("cursor shown")
    wait_stack("items")
    overlay.front("quake", named("Other", "cursor = items"), path="other.ini", picked=True)
    assert daemon.status()["stack"] == ["default", "items"]
    overlay.request("cursor hidden")
    wait_stack()


@pytest.mark.parametrize("fields, error", [
    ({"off": True}, "bad-request"), ({"games": [1]}, "bad-request"), ({"game": "doom", "scale": 2}, "limit"),
    ({"games": list("abcdefghi")}, "limit"),
])
def test_a_bad_request_is_refused(overlay, fields, error):
    assert overlay.ask("front", **fields)["error"] == error


@pytest.mark.parametrize("stops", [False, True], ids=["restart", "stop"])
def test_a_games_pause_outlasts_the_daemon_but_not_the_game(start_daemon, folder, monkeypatch, cleanup, stops):
    for name, path in ("STATE_DIRECTORY", folder / "var"), ("RUNTIME_DIRECTORY", folder / "run"):
        path.mkdir()
        monkeypatch.setenv(name, str(path))

    def start():
        daemon = start_daemon()
        overlay = cleanup.enter_context(Teller(daemon.socket))
        overlay.front("doom", named("Doom"))
        return daemon, overlay
    daemon, overlay = start()
    overlay.request("context push", name="items")
    overlay.request("menu")
    overlay.request("menu close", pause=True)
    daemon.stop(signal.SIGKILL)
    if stops:
        shutil.rmtree(folder / "run")
        (folder / "run").mkdir()

    daemon, overlay = start()
    assert (daemon.status()["paused_by"], daemon.status()["stack"]) == (["player"], ["default", "items"])
    overlay.close_game("doom")
    assert not (folder / "var/stopped.json").exists()
    overlay.front("doom", named("Doom"))
    assert live(daemon) == "Doom"
