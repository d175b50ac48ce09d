"""A green full-screen window that prints what it is sent. GDK_BACKEND makes it a Wayland or an X11 client."""

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, Gtk  # noqa: E402


def say(*words):
    print("game:", *words, flush=True)
    return Gdk.EVENT_STOP  # else GTK offers a click to the window again


style = Gtk.CssProvider()
style.load_from_data(b"window { background: #00ff00; }")
window = Gtk.Window()
window.set_titlebar(Gtk.Box())  # else GTK asks for a frame without end, of a KWin that has no theme for one
window.get_style_context().add_provider(style, Gtk.STYLE_PROVIDER_PRIORITY_USER)
window.add_events(Gdk.EventMask.BUTTON_PRESS_MASK)
window.connect("notify::is-active", lambda *_: say("focused" if window.is_active() else "unfocused"))
window.connect("key-press-event", lambda _, event: say("down", Gdk.keyval_name(event.keyval)))
window.connect("key-release-event", lambda _, event: say("up", Gdk.keyval_name(event.keyval)))
window.connect("button-press-event", lambda _, event: say("click", round(event.x), round(event.y)))
window.fullscreen()
window.show()
Gtk.main()
