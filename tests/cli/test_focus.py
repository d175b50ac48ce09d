"""Which map is live, by what a client says that gamescope has in front. tests/gamescope has the real one."""

import os

import pytest

from harness.wait import wait_equal

STEAM, DOOM, QUAKE, EDITOR = 769, 2280, 2310, 3000000001


def named(name):
    return f"[map]\nname = {name}\n[button all]\nzone = full\nkey = a\n"


class Session:
    def __init__(self, daemon, cleanup):
        self.daemon, self._cleanup = daemon, cleanup
        self.overlay = self.connect()
        self._open = {STEAM}

    def connect(self):
        return self._cleanup.enter_context(self.daemon.connect())

    def show(self, app, pid=1):
        """Gives the map that is live then."""
        self._open.add(app)
        self.overlay.request("display", compositor="gamescope", app=app, apps=list(self._open), pid=pid)
        return self.live()

    def quit(self, app):
        self._open.remove(app)
        self.show(STEAM)

    def live(self):
        status = self.daemon.status()
        return None if status["paused"] or not status["map"] else status["map"]["name"]

    def lease(self, name, **fields):
        holder = self.connect()
        holder.use_map(named(name), lease=True, **fields)
        return holder


@pytest.fixture
def session(daemon, cleanup):
    session = Session(daemon, cleanup)
    session.show(STEAM)
    return session


def test_a_lease_is_in_force_before_its_game_shows_and_while_another_app_does(session, daemon):
    """So its devices are there when the game starts, and stay."""
    session.lease("doom", app=DOOM)
    assert session.show(DOOM) == "doom"
    session.show(STEAM)
    session.lease("quake", app=QUAKE)
    for app in (STEAM, 0, 42):
        assert session.show(app) is None
        assert (daemon.status()["map"]["name"], daemon.status()["paused_by"]) == ("quake", ["focus"])
    assert [session.show(app) for app in (DOOM, STEAM)] == ["doom", None]
    assert daemon.status()["map"]["name"] == "doom"


@pytest.mark.parametrize("lease", [False, True], ids=["base map", "lease"])
def test_a_map_that_names_no_game_keeps_to_the_first_one_until_that_ends(session, lease):
    session.connect().use_map(named("mine"), lease=lease)
    assert [session.show(app) for app in (STEAM, DOOM, QUAKE, STEAM, DOOM)] == [None, "mine", None, None, "mine"]
    session.quit(DOOM)
    assert [session.show(app) for app in (QUAKE, DOOM)] == [None, "mine"], "it may only have changed windows"
    session.quit(DOOM)
    session.quit(QUAKE)
    assert session.show(QUAKE) == "mine"


def test_a_game_with_no_number_leaves_the_one_in_front_its_map_but_a_launchers_lease_does_not(session):
    session.lease("doom", app=DOOM)
    session.show(DOOM)
    session.lease("quake", app=0)
    assert [session.show(app) for app in (DOOM, QUAKE, DOOM)] == ["doom", "quake", "doom"]
    session.lease("menu")
    assert session.live() == "menu"


def test_the_player_is_told_that_a_map_waits_for_a_game(session, daemon, write_map):
    assert "wait for one" in daemon.ctl("map", "use", write_map(named("mine"))).stderr
    assert "another app is in front" in daemon.ctl("status").stdout


def test_a_game_with_its_own_map_leaves_the_base_map_for_another(session, daemon):
    daemon.use(named("base"))
    session.lease("doom", app=DOOM)
    assert [session.show(app) for app in (DOOM, QUAKE, DOOM)] == ["doom", "base", "doom"]


def test_a_pick_goes_to_the_game_in_front_and_not_to_the_newest(session, daemon):
    holders = {app: session.connect() for app in (DOOM, QUAKE)}
    for app, holder in holders.items():
        holder.request("map use", lease=True, auto=True, app=app)
    session.show(DOOM)
    daemon.use(named("picked"))
    assert holders[DOOM].next_event("lease")["map"]["name"] == "picked"
    assert [session.show(app) for app in (QUAKE, DOOM, 42)] == [None, "picked", None]
    daemon.use(named("base"))
    assert [session.show(app) for app in (42, QUAKE, DOOM)] == ["base", "base", "picked"]


def test_a_map_that_is_picked_in_the_editor_goes_to_the_game_and_not_to_the_editor(session):
    editor = session.connect()
    editor.request("pause", client=True, in_front=True)
    session.show(DOOM)
    session.show(EDITOR, pid=os.getpid())
    editor.use_map(named("picked"), top=True)
    assert session.live() is None
    editor.close()
    wait_equal(lambda: session.daemon.status()["paused_by"], ["focus"])
    session.quit(EDITOR)
    assert session.show(DOOM) == "picked"


def test_the_editors_pause_counts_while_the_process_in_front_is_not_known(session):
    session.lease("doom", app=DOOM)
    session.connect().request("pause", client=True, in_front=True)
    assert [session.show(DOOM, pid=pid) for pid in (1, 0)] == ["doom", None]


def test_a_plain_pause_counts_whatever_is_in_front(session):
    session.lease("doom", app=DOOM)
    session.connect().request("pause", client=True)
    assert session.show(DOOM) is None


def test_without_gamescope_the_newest_lease_is_live_and_the_editor_pauses_it(session):
    session.lease("doom", app=DOOM)
    session.lease("quake", app=QUAKE)
    session.show(DOOM)
    session.overlay.close()
    wait_equal(session.live, "quake")
    session.connect().request("pause", client=True, in_front=True)
    assert session.live() is None


@pytest.mark.parametrize("command, fields, cause", [
    ("display", {"apps": 620}, "apps must be a list of numbers"),
    ("display", {"apps": [620, "x"]}, "apps must be a number"),
    ("display", {"app": 2 ** 32}, "app must be from 0 to"),
    ("map use", {"size": 0, "app": 620}, "app is only for a lease"),
    ("cursor", {"game_width": 0}, "game_width must be from 1 to"),
], ids=str)
def test_a_bad_field_is_refused_by_name(session, command, fields, cause):
    assert cause in session.overlay.ask(command, **fields)["message"]


def test_the_base_map_keeps_to_its_game_through_a_restart(state, session, daemon, start_daemon):
    daemon.use(named("mine"))
    assert [session.show(app) for app in (DOOM, QUAKE)] == ["mine", None]
    daemon.stop()
    session.daemon = start_daemon()
    session.overlay = session.connect()
    assert [session.show(app) for app in (QUAKE, DOOM)] == [None, "mine"]
