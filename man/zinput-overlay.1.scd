zinput-overlay(1)

# NAME

zinput-overlay - draw zinput's touch controls and quick menu over the game

# SYNOPSIS

*zinput-overlay* [*--socket* _PATH_] [*--output* _NAME_] [*--respawn*]

*zinput-overlay* *--render* _OUT.png_ [*--size* _WxH_] [*--screen* _WxHmm_]
\[*--context* _NAME_] [*--open* _DRAWER_]... _MAP_

# DESCRIPTION

*zinput-overlay* draws the controls of the map that *zinputd*(8) has in force.
It tells the daemon which game is in front, and gives it that game's own map.
It needs no privileges, and takes no input from the display. It waits for the daemon, and
survives its restart. With nothing to show, as while the screen is locked, it has
no surface.

The controls fade to half their opacity after 5 s with no touch.
*zinputctl opacity* sets the opacity of all controls, and a map sets each one's
*label*, *icon*, *color* and *opacity*. An icon that is a PNG is read from the
folder *icons* beside the map's file, when the map is taken up or reloaded. If
it cannot be shown, the label is; see *zinput-map*(5).

Once a map's *fade* has passed, the controls fade out in 0.5 s, but for latched
ones and a drawer that stays open.
With nothing left to show it has no surface, until a touch or another context
brings them back. Notices and the quick menu do not fade with them.

The built-in keyboard's labels follow the keyboard layout. A map's own labels do
not change.

A short notice names a new map or context. A hold of the top corners shows as an
arc that fills around each. While the player's pause is the only one, a small
mark at the top edge says how to resume. These are shown at any opacity.

A program's *notice* (see *zinput-protocol*(7)) is shown for 8 s, with a map or
without, and waits while the screen is locked. Under gamescope, one that came
while Steam was in front is shown again over the first other app.

A desktop starts it at login, and gaming mode with its session. So do
*zinputctl run* and *zinput-editor*(1). A second one on the same display exits at once, with status 0. It also exits when
its display does. Started in any of these ways, it comes back after a crash or a
kill.

# OPTIONS

*--socket* _PATH_
	The daemon's socket. The default is *$ZINPUT_SOCKET*, else _/run/zinput.sock_.

*--output* _NAME_
	Draw on this output, such as _DP-1_. If it is not there, wait for it. If it
	goes away, pause the map until it is back.

*--respawn*
	Run in a child process, and start another when it dies by a signal other than
	SIGTERM, SIGINT or SIGHUP. The delay doubles from 0.1 s to 5 s, and is 0.1 s
	again after a child has lived for 10 s. The two processes end together. This is
	for where no service manager restarts it.

*--render* _OUT.png_
	Write a picture of _MAP_, a name or a file, on a transparent background, and
	exit. This needs no display and no daemon.

*--size* _WxH_
	The picture's size, from 16 to 8192 pixels a side. The default is 1280x800.

*--screen* _WxHmm_
	The screen that the picture stands for. By default its shorter side is 94 mm,
	as on a 7-inch handheld.

*--context* _NAME_
	The context to draw. The default is the one that the map starts in.

*--open* _DRAWER_
	Draw this drawer open. It must be in the context that is drawn. The option may be
	given more than once.

*--help*, *--version*
	Print the usage, or the version.

# GAMES

A window is a game if it is a Steam game's, is full screen, was started by
*zinputctl run*, or has something chosen for it; see *game* in *zinputctl*(1). A
change to its entry counts at once. If its map is gone or broken, a notice says
so, and the game keeps its touchscreen.

The window in front is known under gamescope, X11, wlroots and KDE, and on GNOME
if it is an X11 window. The cursor, for a map's *cursor*, is known only of X11
windows, which Wine's and Proton's usually are.

The first time that each Steam game is in front, a hint shows the menu's swipe.

# THE QUICK MENU

It opens by a swipe down from the middle of the top edge (see *zinputd*(8)), by a
button with *command = menu*, and by *zinputctl menu*. It has:

- first, in green, the layouts that can be made from the game's configurations
  in Steam (see *game suggest* in *zinputctl*(1)), each of which is saved among
  the user's maps when it is tapped;
- the other layouts, and *None*, one of which becomes the game's own;
- *Adjust*, for the game's look sensitivity, size and opacity;
- *Arrange*, which moves, resizes, hides and re-keys controls, and saves the
  user's copy of the map;
- the keyboard, the cursor and pause, and under gamescope Steam's two menus.

With no game in front it sets the base map, and the global sensitivity and
opacity. An overlay that hangs for 0.9 s with the menu open is killed.

# DISPLAYS

It uses *$WAYLAND_DISPLAY* if that compositor has layer-shell and is not
gamescope, and otherwise *$DISPLAY*.

Wayland
	A surface on the overlay layer, in the output's real pixels at any scale.

X11 and Xwayland
	A window above the others, with no input area. While no compositing manager
	runs, it shows only outlines and captions, and they are opaque.

gamescope
	The external overlay, on gamescope's first Xwayland. It tells the daemon which
	app is in front, and puts the cursor under a finger, for which it needs
	*$GAMESCOPE_WAYLAND_DISPLAY*, or else _gamescope-0_. gamescope shows one such
	overlay, so Steam's performance overlay (MangoHud) is hidden while the controls,
	a notice or the pause's mark are drawn.

# THE PANEL

A built-in touchscreen's controls are drawn on the built-in panel: the output
whose name starts with eDP, DSI, LVDS or DPI. Another touchscreen's are drawn on
the output that is nearest to it in size. Only one output is drawn on.

The overlay tells the daemon the panel's rotation and size, so that touches
follow the picture. Where the compositor does not tell the rotation, it asks the
kernel, and reads gamescope's *--force-orientation*. *zinput.conf*(5) and
*zinputctl orientation* override that.
While the panel is disabled, as in a dock, and there is no other touchscreen,
the map is paused. A panel that is only blanked does not pause it.

# FILES

_/etc/xdg/autostart/zinput-overlay.desktop_
	Starts it with the desktop.

_/usr/lib/systemd/user/zinput-overlay.service_
	For sessions that reach *graphical-session.target* and have no autostart:
	*systemctl --user enable --now zinput-overlay*.

_/usr/lib/systemd/user/zinput-overlay-gaming.service_
	Starts it with Steam's gaming mode. It needs no enabling.

_$XDG_STATE_HOME/zinput/games/_
	What is chosen for each game.

_$XDG_RUNTIME_DIR/zinput-overlay-DISPLAY.lock_
	Held while it runs.

# EXIT STATUS

0 on success; 1 if there is no display, or the map or the picture cannot be
read or written; 2 for bad usage.

# SEE ALSO

*zinputctl*(1), *zinput-editor*(1), *zinput-map*(5), *zinputd*(8)
