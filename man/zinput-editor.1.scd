zinput-editor(1)

# NAME

zinput-editor - pick touch controls, and lay out your own

# SYNOPSIS

*zinput-editor* [*--background* _FILE_] [*--screen* _WxHmm_] [*--socket* _PATH_] [_MAP_]

# DESCRIPTION

*zinput-editor* fills the screen and shows a map at its true size. All of it
works by touch alone, and by mouse or keyboard. _MAP_ is a map's name or file,
a Steam Input configuration (_.vdf_, _.bin_) or a Winlator layout (_.icp_), and is
opened for editing. The last two are imported for the screen.

Its first page picks the map in use or turns it off, sets the sensitivity and
the overlay's opacity, and shows a map's launch option. *Use* also ends the
player's pause. If the game that was last in front is running with a map of its
own, *Use* and *Turn off* apply to that game.

The list starts with the layouts that can be made from the Steam configurations
of the game that was last in front; see *game suggest* in *zinputctl*(1). *Use*
saves such a layout, and gives it to that game alone.

It starts *zinput-overlay*(1), unless that is running.

While its window is in front, *zinputd*(8) leaves the touchscreen alone. The
map takes over again when the window loses the focus or the editor ends, even
by a crash. Without the daemon, maps can still be edited, tried and saved.
The editor never waits for it, and says when it does not answer.

A saved map takes the place at once of its older version, of the maps of that
name that it hides, and of the file that it was opened from, in every game and
as the base map. If it has errors, or the daemon is away, the editor says that a
game keeps the old one. Removing a copy puts the map that it hid in its place.

*Share* saves a copy of a map, with its pictures, to a folder. After *Copy*, the
process outlives its window for up to 10 minutes, so that the text can be pasted;
it ends when another program has the clipboard.

# OPTIONS

*--background* _FILE_
	Lay the controls out over this picture of the game. It goes with the first
	map that is edited.

*--screen* _WxHmm_
	The size of the screen that the map is for. The default is the daemon's
	touchscreen; else the monitor, if the seat has touch; else a shorter side of
	94 mm, as on a 7-inch handheld.

*--socket* _PATH_
	The daemon's socket. The default is *$ZINPUT_SOCKET*, else _/run/zinput.sock_.

*--help*, *--version*
	Print the usage, or the version.

# EDITING

*New map*
	Starts with a trackpad for the game's menus, Esc and the keyboard. *Add* offers
	those to any map that lacks them, as *Menus and keyboard*.

*Add*
	*Ready-made* has controls such as Move, Fire and Jump, with their keys and a place
	under the thumbs. A tap adds one, and the next takes it away. *Your own* has a
	blank one of each kind.

Tap a control
	Selects it. Another tap selects the one beneath it.

Drag a control
	Moves it, and anchors it in mm to the nearest corner. It snaps to its
	neighbours, to the middle and to a grid of 1 mm. On a midline it is written as
	50%. One with a zone goes to the other half of the screen.

Pinch, or drag the blue handle
	Resizes the selected control. The pinch may be anywhere.

*Options*
	Every option of *zinput-map*(5), in groups and in a player's words. *Icon* also
	offers the PNGs in the folder _icons_ beside the map. A warning of *zinputctl check* shows as a
	badge on its control, and under its option. A stick that is given keys gets a
	*hysteresis*, which follows its size and threshold until you choose another.
	A dashed circle shows the range of the selected control's *aim*. Drag its
	crosshair to move it, for every control that has the same *aim*.

*More*, *All controls*
	Every control with its keys. A tap on a control selects it, and one on its keys
	changes them.

*More*, *Whole layout*
	Mirrors the layout for the other hand, scales it by a tenth, or grows buttons
	to 9 mm and fixed sticks to 20 mm as far as there is room. Each is one step to
	undo. Neighbouring buttons keep their pattern, and no change of size makes a
	new overlap.

A drawer's tab
	While it or something in it is selected, the drawer is open over the other
	controls, and *Add* puts buttons and grids into it. A hidden drawer's tab is
	drawn faint. *Copy* copies what is in it too, and *Delete* asks whether that
	goes too.

A swipe's tag
	Stands for a swipe that has a zone or no place. An edge swipe's is at its edge.

*Sequence*, *Text*
	A list of keys and waits, and a line to type. They replace a button's key, and a
	key replaces them. The selected button's are shown in full, with a sign for a
	space that could be missed, and the number of a character that cannot be seen.

The contexts' tabs
	One for each context; *default* is called Main. A tap on the open one renames or deletes it.

*Try it*
	Runs the unsaved map, and shows what it would send. Nothing is sent. A
	*text* is typed on a US layout.

A key is picked on a drawn keyboard, mouse or gamepad, or by pressing a real
one. *Combine* makes a chord, as does holding several real keys.

# KEYS

*Tab*, *Enter*, *Esc*
	Move among the buttons, press one, and go back. While a key is being picked,
	any key but *Tab* is taken as the answer; *Tab* leads to the drawn keys.

*Page Down*, *Page Up*
	Select the next or the previous control.

Arrows, *+*, *-*
	Move it by 1 mm, or by 5 with *Shift*; resize it.

*Enter*, *Delete*, *Ctrl+D*
	Open its options; delete it; copy it.

*Ctrl+N*, *Ctrl+T*, *Ctrl+S*, *Ctrl+Q*
	Add a control; try the map; save it; close the editor.

*Ctrl+Z*, *Ctrl+Shift+Z* or *Ctrl+Y*
	Undo and redo, up to 500 steps.

# ENVIRONMENT

*ZINPUT_TIMEOUT_MS*
	How long the daemon may take to answer before the editor says that it does
	not. The default is 1500.

# FILES

_$XDG_CONFIG_HOME/zinput/maps/NAME.ini_
	Where every map is saved, wherever it was opened from. The file is replaced
	atomically, and comments, order and untouched lines are kept. A shipped map's
	copy hides it, until the copy is removed.

_NAME-unsaved.ini_
	A copy of unsaved work, in the same folder. It goes when the work is saved or
	discarded, and stays if the editor is killed.

_NAME.ini.~1~_
	A map that was removed on the first page, or someone else's version that was
	replaced.

# EXIT STATUS

0 on success; 1 if there is no display or no such map; 2 for bad usage.

# SEE ALSO

*zinputctl*(1), *zinput-overlay*(1), *zinput-map*(5), *zinputd*(8)
