"""The window in front on a real X server, with a real window manager and with none."""

import os

import pytest
from Xlib import X, Xatom, protocol

from harness.windows import Game, Probe, check_cursor, identity
from harness.xvfb import HEIGHT, WIDTH, Xvfb, connect

MAX_TEXT = 256


@pytest.fixture
def bare(cleanup):
    return cleanup.enter_context(Xvfb())


@pytest.fixture
def desktop(bare, folder):
    manager = bare.start("openbox", "--sm-disable", "--startup", f"touch {folder}/managed")
    manager.wait_for((folder / "managed").exists, "it to manage the screen")
    return bare


def open_window(xvfb, name="plain", size=(WIDTH // 2 + 100, HEIGHT // 2 + 100), x=None):
    """It lies under the pointer, which starts in the middle."""
    x = x or xvfb.x
    window = x.screen().root.create_window(0, 0, *size, 0, X.CopyFromParent)
    window.set_wm_class(name, name)
    window.map()
    x.sync()
    return window


def focus(xvfb, window):
    xvfb.x.set_input_focus(window, X.RevertToPointerRoot, X.CurrentTime)
    xvfb.x.sync()


def activate(xvfb, window):
    """As a taskbar does it."""
    xvfb.root.send_event(protocol.event.ClientMessage(
        window=window, client_type=xvfb.x.get_atom("_NET_ACTIVE_WINDOW"), data=(32, [2, 0, 0, 0, 0])),
        event_mask=X.SubstructureRedirectMask)
    xvfb.x.sync()


def set_bytes(xvfb, window, name, kind, data):
    window.change_property(xvfb.x.get_atom(name), xvfb.x.get_atom(kind), 8, data)
    xvfb.x.sync()


def make_cursor(window, is_blank):
    bitmap = window.create_pixmap(1, 1, 1)
    bitmap.fill_rectangle(bitmap.create_gc(foreground=int(not is_blank)), 0, 0, 1, 1)
    return bitmap.create_cursor(bitmap, (0, 0, 0), (0, 0, 0), 0, 0)


def test_the_active_window_is_in_front_and_keeps_its_id_until_it_closes(desktop):
    window = open_window(desktop)
    probe = Probe(desktop.start)
    plain = probe.wait_front("plain", pid=os.getpid(), app=0, fullscreen=False)
    game = Game(desktop.start, "steam_app_620", "--title", "Pörtal")
    portal = probe.wait_front("steam_app_620", title="Pörtal", pid=game.pid, app=620, fullscreen=False)
    game.do("fullscreen")
    probe.wait_front(id=portal["id"], fullscreen=True)
    game.do("title Chamber 2")
    probe.wait_front(id=portal["id"], title="Chamber 2")

    activate(desktop, window)
    assert probe.wait_front("plain") == plain
    probe.wait_open(plain, portal)
    game.quit()
    probe.wait_open(plain)
    window.destroy()
    desktop.x.sync()
    probe.wait_nothing_in_front()
    probe.wait_open()
    assert probe.identities() == {identity(plain), identity(portal)}


def test_a_games_cursor_is_followed(desktop):
    probe, game = Probe(desktop.start), Game(desktop.start, "game", "--fullscreen")
    probe.wait_front("game", fullscreen=True)
    check_cursor(probe, game)


def test_the_desktops_own_window_is_no_window(desktop):
    probe, window = Probe(desktop.start), open_window(desktop)
    probe.wait_front("plain")
    window.change_property(desktop.x.get_atom("_NET_WM_WINDOW_TYPE"), Xatom.ATOM, 32,
                           [desktop.x.get_atom("_NET_WM_WINDOW_TYPE_DESKTOP")])
    desktop.x.sync()
    probe.wait_nothing_in_front()


def test_with_no_manager_the_focus_is_followed_and_a_window_that_covers_the_screen_is_full(bare):
    probe = Probe(bare.start)
    assert probe.ask()["front"] is None
    small, large = open_window(bare, "small"), open_window(bare, "large", (WIDTH, HEIGHT))
    inner = small.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    inner.map()
    focus(bare, inner)
    probe.wait_front("small", fullscreen=False)
    focus(bare, large)
    probe.wait_front("large", fullscreen=True)
    large.configure(x=1)
    bare.x.sync()
    probe.wait_front("large", fullscreen=False)
    focus(bare, X.PointerRoot)
    probe.wait_nothing_in_front()


def test_a_window_that_gets_a_closed_ones_number_is_another(bare):
    probe, numbers, ids = Probe(bare.start), set(), set()
    for _ in range(2):
        x = connect(bare.name)
        window = open_window(bare, x=x)
        focus(bare, window)
        numbers.add(window.id)
        ids.add(probe.wait_front("plain")["id"])
        x.close()
        probe.wait_open()
    assert (len(numbers), len(ids)) == (1, 2)


def test_a_title_or_a_class_is_text_whatever_it_holds(bare):
    probe, window = Probe(bare.start), open_window(bare)
    focus(bare, window)
    for name, kind, data, title in [
        ("WM_NAME", "STRING", b"Caf\xe9", "Café"),
        ("WM_NAME", "STRING", "Über".encode(), "Über"),
        ("WM_NAME", "STRING", b"\xff" * 5000, "ÿ" * (MAX_TEXT // 2)),
        ("_NET_WM_NAME", "UTF8_STRING", b"a\xffb\xed\xa0\x80\n%s\0more", "a?b???\n%s"),
        ("_NET_WM_NAME", "UTF8_STRING", "日".encode() * 50000, "日" * (MAX_TEXT // 3)),
    ]:
        set_bytes(bare, window, name, kind, data)
        probe.wait_front(title=title)
    for data, name in [(b"a\0B\xe4r", "Bär"), (b"alone", "alone"), (b"", ""), (b"x" * 9000, "x" * MAX_TEXT)]:
        set_bytes(bare, window, "WM_CLASS", "STRING", data)
        probe.wait_front(name)
    bare.set_numbers("WM_NAME", 1, window=window)
    bare.set_numbers("_NET_WM_NAME", 1, window=window)
    probe.wait_front(title="")


def test_the_app_is_steams_number_and_the_pid_is_the_servers_word(bare):
    probe, window = Probe(bare.start), open_window(bare)
    bare.set_numbers("_NET_WM_PID", 2, window=window)
    focus(bare, window)
    for number, app in [(440, 440), ("default", 0), (0xd1ce_5eed << 32 | 0x0200_0000, 0xd1ce_5eed), ("-1", 0),
                        ("9" * 30, 0), ("7x", 0)]:
        set_bytes(bare, window, "WM_CLASS", "STRING", f"a\0steam_app_{number}\0".encode())
        assert probe.wait_front(f"steam_app_{number}")["app"] == app
    bare.set_numbers("STEAM_GAME", 730, window=window)
    probe.wait_front(app=730, pid=os.getpid())


def test_a_grab_hides_the_cursor_and_that_of_another_place_says_nothing(bare):
    other = connect(bare.name)  # as xsetroot, it leaves its cursor behind
    other.screen().root.change_attributes(cursor=make_cursor(other.screen().root, is_blank=False))
    other.sync()
    other.close()
    probe, window = Probe(bare.start), open_window(bare)
    focus(bare, window)
    probe.wait_front("plain")
    assert probe.ask("watch")["cursor"] == "shown"
    for act, cursor in [
        (lambda: window.grab_pointer(True, 0, X.GrabModeAsync, X.GrabModeAsync, window,
                                     make_cursor(window, is_blank=True), X.CurrentTime), "hidden"),
        (lambda: bare.x.ungrab_pointer(X.CurrentTime), "shown"),
        (lambda: bare.root.warp_pointer(WIDTH - 1, HEIGHT - 1), "unknown"),
        (lambda: window.warp_pointer(5, 5), "shown"),
    ]:
        act()
        bare.x.sync()
        probe.wait_cursor(cursor)


def test_nothing_wakes_it_but_the_window_in_front(bare):
    probe, behind, window = Probe(bare.start), open_window(bare, "behind"), open_window(bare)
    focus(bare, behind)
    probe.wait_front("behind")
    focus(bare, window)
    probe.wait_front("plain")
    probe.ask("watch")
    probe.ask("unwatch")
    before = probe.ask()["wakes"]
    for step in range(10):
        behind.set_wm_name(str(step))
        window.change_attributes(cursor=make_cursor(window, is_blank=step % 2))
        bare.root.warp_pointer(*((5, 5) if step % 2 else (WIDTH - 1, HEIGHT - 1)))
        bare.x.sync()
    assert probe.ask()["wakes"] == before
