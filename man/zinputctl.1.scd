zinputctl(1)

# NAME

zinputctl - control zinputd, and check and try maps

# SYNOPSIS

*zinputctl* _COMMAND_ [_ARGUMENT_...] [_OPTION_...]

*zinputctl run* _MAP_ *--* _COMMAND_...

# DESCRIPTION

*zinputctl* is a client of *zinputd*(8), which serves root, its own user and the
user at the screen. When a command returns it has been applied, and the keys
that were due have been sent. *map list*, the *game* commands, *check*, *replay*
and *import* need no daemon.

While a map is in use, the desktop gets no touches. To get the screen back, hold
both top corners for 1.5 s (either for 4 s, on a screen that tracks one finger),
or run *zinputctl map off*.

# OPTIONS

Options may stand anywhere before *--*. A negative number is not an option.

*--json*
	Print JSON, one object a line. A reply, a refusal or an event has the fields
	that *zinput-protocol*(7) gives. Not for *run* and *import*.

*--socket* _PATH_
	The daemon's socket. The default is *$ZINPUT_SOCKET*, else _/run/zinput.sock_.

*--top*
	With *map use* and *map off*: change the running game's map, not the base map.
	That is the one that it has by *run*, or its own if that is in force.

*--screen* _WxHmm_
	With *check*, *import* and *game suggest*: the screen that the map is for. The
	default is 151x94mm, a Steam Deck, but the last two first ask a daemon that is
	running already.

*-h*, *--help*
	Show the help of *zinputctl*, or of a command.

*-V*, *--version*
	Show the version.

# STATE

*status*
	Show the map in force, the base map, the contexts, the reasons for a pause,
	the settings, the screens, the virtual devices, held keys, claims and any notice.
	The game in front has a line, with its key and its own settings, and so has the
	quick menu while it is open, and the keyboard layout once the overlay has told it.

*watch*
	Show the status, then each line that changes, until interrupted.

*menu*
	Open the quick menu, as a swipe down from the middle of the top edge does. It
	is refused if no *zinput-overlay*(1) is there to draw it. While it is open the
	game gets nothing, and *menu* is among the reasons for a pause.

*pause*, *resume*
	Release everything and give the screen back, or end that pause. Unlike a pause
	by the corners, it outlasts the game. Other reasons for a pause, such as a
	locked screen, stay, and *resume* names them.

*sensitivity* [_N_]
	Show or set the factor on all mouse motion, from 0.001 to 1000.

*opacity* [_N_]
	Show or set the overlay's opacity, from 0 to 1.

*orientation* [_NAME_]
	Show or correct how the panel is mounted: *normal*, *left-side-up*,
	*right-side-up* or *upside-down*. *auto* undoes the correction.

# MAPS

A word with a */* or ending in *.ini* is a file. Any other is a name, in any
letter case, and is looked up in the folders under *FILES*. If no file has that name, it is
the name that the editor and the quick menu show, such as *Shooter* for *fps*; one
that several maps have is refused. The format is in *zinput-map*(5).

A name or a path may hold any bytes. Those that are not UTF-8 are shown as *?*,
and so, outside JSON, are control characters. That spelling leads to the file
too, on a command line and in a trace. If it fits several files it is refused.
The daemon knows a path only by its spelling in JSON, so *map reload* and *run*
refuse a file that shares it with another; rename one of them.

*map list*
	List the names with their descriptions; in a pipe, with a tab between them.

*map use* _NAME_|_FILE_
	Make this the base map, and start its contexts afresh. A map with an error
	changes nothing. A game that has a map by *run*, or one of its own, keeps it
	unless *--top* is given.

*map reload*
	Read the file of the map in force again, and keep the contexts. A file that
	another user chose is not read.

*map off*
	Drop the base map.

*map get*
	Print the text of the map in force.

*check* _FILE_...
	List the errors of each map or, if it has none, its warnings, on stderr. _FILE_
	may be a name, or *-* for stdin. Warnings alone leave the exit status 0.
	Warnings are for controls that overlap, are too small or leave the screen,
	contexts with no way out, and options that do nothing beside the others.
	Another is for controls that can make, alone or together, Steam's
	Shift+Tab, Ctrl+1 or Ctrl+2, or Ctrl+Alt with an F-key, Delete or Backspace;
	see *avoid* in *zinput-map*(5). Others are for a swipe that does nothing or that
	no fingers can make, a drawer that is empty or cannot be opened or closed, and
	a *text* with a character that the US layout lacks.

*import* _FILE_
	Print a Steam Input configuration (_.vdf_, for any controller) or a Winlator layout
	(_.icp_) as a map. The format is known from the content, and *-* is stdin. What cannot be
	carried over is named on stderr. The map never has a *text*, a *command*, or Ctrl+Alt
	with an F-key. A configuration may be 4 MiB and 64 levels deep, and a Winlator
	layout 1 MiB.

# CONTEXTS

Only the controls of the context on top of the stack take part. Each of these
prints the stack, bottom first.

*context*
	Change nothing.

*context push* _NAME_, *context pop*
	Put a context on top, or go back to the one below. *default* cannot be popped.

*context set* _NAME_, *context reset*
	Replace all that is above *default*, or remove it.

# THE STORE

These write where fingers do, and the value stays after *zinputctl* has exited;
one that is written while a game has its map by *run*, until that game ends.
_KEY_ is a control's zone, else its name; for a button it is its id, label or
zone. Writes are ignored during a pause.

*virtual stick* _KEY_ _X_ _Y_
	Tilt a stick, from -1 to 1. _Y_ is positive downwards.

*virtual button* _KEY_ *down*|*up*
	Hold a button, or let it go.

*virtual drag* _KEY_ _DX_ _DY_
	Move a drag. 800 is the screen's shorter side.

*virtual pointer* _KEY_ _X_ _Y_
	Place a pointer, from 0 to 1 across the screen.

*virtual pinch* _KEY_ _DELTA_
	Pinch, in a drag's units. _DELTA_ is positive as fingers part.

*virtual radial* _KEY_ _N_
	Choose a slice, from 1.

*virtual strip* _KEY_ _N_
	Hold a cell, from 1. 0 lets go.

*virtual reset*
	Clear every value.

*claim* _NAME_...
	Take these controls from the game, and print their values until interrupted,
	as in *move stick x=0 y=-1* or *fire button held pressed*.

# A MAP FOR EACH GAME

The map in force is the first of these:

. the one that *run* holds;
. the own map of the game in front, picked in the quick menu or by *game set*;
. the base map.

With none of them the touchscreen is left alone. It is *zinput-overlay*(1) that
follows the game in front, so a game's own map and settings need it to be running.
While a game's own map is in force, *map use --top* changes that.

*game list*
	List each game's key, title, map and settings; in a pipe, with tabs between
	them. A map is marked *(gone)* or *(broken)*, and an entry that cannot be used
	*(unreadable)*. Games for which nothing is chosen are left out.

*game set* _GAME_ _MAP_
	Give the game a map, and keep its settings. _MAP_ is a name or a file, and is
	refused if it has an error. With *none* the game has no map, not even the base
	map. A game in front gets it at once, unless it has a map by *run*: that one
	stays until the game ends, or until *map use --top*.

*game forget* _GAME_
	Drop the game's map and settings.

*game suggest* _GAME_
	List the layouts that can be made from the game's controller configurations in
	the user's Steam folders, as the quick menu offers them: at most 8, and first the
	one that Steam uses. They are for the screen that *import* would take. It writes
	nothing. On stderr it has the commands that take the first one up, and the files
	that it has passed over. With none it says where it has looked, and the exit
	status is still 0. _GAME_ may also be the game's name in Steam.

_GAME_ is a key, a Steam id, a program's name or a title, the last two in any
letter case. A word that fits several games is refused, with their keys. For
*game set*, one that fits none is a new game's Steam id or program.

With *--json*, *game list* prints *games*, and *set* and *forget* print one *game*.
Each has *game* (its key), *title*, *map*, *path*, *sensitivity*, *scale*,
*opacity* and *warning*, which are null if not set, and a *state*: *ok*, *gone*,
*broken*, *off*, *unset* or *unreadable*. A refusal's *error* is *no-game*,
*ambiguous* (with the keys in *games*), *no-map*, *bad-map* or *not-saved*.

*game suggest* prints *game*, *title*, *layouts*, *more* (true if some were left
out), *skipped* (why files were passed over, for the first 10) and *folders* (where
it has looked). A layout has *name*, *title* and *file* (the configuration's),
*in_use* (by Steam), *saved* (the path of the user's copy, or null), *notes* (what
was not carried over) and *text* (the map).

## Keys

A Steam game's key is *steam-*_ID_, by gamescope's app id, *$SteamAppId*,
*$SteamGameId* or a window of a class such as *steam_app_440*. For a game that was
added to Steam by hand, _ID_ is its long game id.

Any other's is *program-*_NAME_. For *run*, _NAME_ is the program's, without its
folder. For a window it is the class, else the program. But if the class, the
program, the script that started it or its Flatpak id has an entry already, in any
letter case, that is the one. So a map that *run* has remembered needs no launch
option any more. A name that many games share, such as *SDL_App* or
*explorer.exe*, counts only if there is no other.

Wrappers and interpreters are passed over, with their options:

[[ *Command*
:[ *NAME*
|  env A=1 gamemoderun mangohud ./doom
:  doom
|  gamescope -f -- wine start /unix /games/Doom.exe
:  Doom.exe
|  flatpak run --branch=stable org.zdoom.GZDoom
:  org.zdoom.GZDoom
|  sh doom.sh
:  doom.sh
|  java -Xmx2G -jar doom.jar
:  doom.jar

Two games whose programs have one name, such as _start.sh_, share an entry. So do
those behind a *sh -c* that runs several commands.

## A launch option

*run* _MAP_ *--* _COMMAND_...
	Use _MAP_ for as long as _COMMAND_ runs.

As a Steam launch option it needs its whole path, which Steam's *PATH* may lack.
*doctor* prints the one for this machine. After installing from the tarball, the
Debian packages or source, it is:

```
/opt/zinput/bin/zinputctl run fps -- %command%
/usr/bin/zinputctl run fps -- %command%
/usr/local/bin/zinputctl run fps -- %command%
```

*zinputctl* becomes the command, so signals and the exit status are the game's
own. A process named *zinput-lease* holds the map until that process ends, in
whatever way; the former map then comes back, with its contexts. Of games that
overlap, the newest that is still running has its map in force; in Steam's
gaming mode, the one in front. A launcher that exits before its game does ends
the lease early. Otherwise it ends a moment after the game does, and under *auto*
a *map use* in that moment still goes to the lease, not to the base map.

If the daemon is missing, or the map is missing or broken, *run* warns and the
game still starts; a daemon that hangs holds it up for a second. The map is taken
up when the daemon starts or restarts. On a display, *run* also starts
*zinput-overlay*(1), which shows what is wrong with the map, since Steam hides
stderr; it can show nothing while the daemon is away. A game whose map is wrong
is treated as under *auto*, and gets its map once that is mended in the editor.

With *auto* for _MAP_, the game gets the map that was last chosen while it ran,
in the quick menu, by *map use*, in *zinput-editor*(1) or by an earlier *run*; or
the one that *game set* gave it. Until there is one,
the base map stays in force. *map off* forgets the choice, and leaves the game
with no map until it ends. A game that is set to *none* starts with no map from
*run*, and is not asked to pick one.

zinput 0.1 kept one entry for all games behind a wrapper, such as *program-wine*.
*auto* still takes its map for a game that has none of its own, and never changes
it; *map off* then sets that game to *none*. *game forget wine* drops it for all.

# TRACES

*replay* _MAP_ _TRACE_
	Run the daemon's engine on a trace, and print what the devices would get.
	Either may be *-* for stdin. A trace with an error prints only the error.

*record*
	Print real touches as a trace, until interrupted. It begins once a map is in
	force, and names that map in a comment. Changes of the map, the contexts, the
	sensitivity, the pause and the claims are in it, and so are *virtual* writes.
	A trace shows all that was typed on the map's keyboard.

```
screen 1280x800 160x100mm
0    down 1 200 400         # ms, finger, x, y
8    move 1 200 300         # prints "8 down KEY_W"
20   context push vehicle   # prints "20 up KEY_W"
30   up 1
```

*screen* _WxH_ _WxHmm_ [_N_]
	The upright screen of the touches that follow: its size in their units, then in
	millimetres. _N_, from 0 to 15, tells screens apart.

_TIME_ *down*|*move* _FINGER_ _X_ _Y_++
_TIME_ *up*|*cancel* _FINGER_
	Touch lines in a row with the same time are one frame.

_TIME_ _COMMAND_
	*map use*, *map reload*, *map off*, *context*, *sensitivity*, *pause*, *resume*,
	*virtual* or *claim*, spelt as above, or *unclaim* _NAME_. A map's path is
	relative to the trace.

_TIME_ *cursor shown*|*hidden*
	The game shows its cursor, or hides it; see *cursor* in *zinput-map*(5).

Times are milliseconds with at most three decimals, and never go back. Timers
that are due by a line's time run before it, and run out at the end. A word that
starts with *#* or *;* begins a comment, and quotes protect a word with spaces.
Letter case, spacing, line endings and a byte order mark change nothing.

Each output line has a time, and then:

*down* _KEY_, *up* _KEY_
	A key or a button, by its evdev name.

*move* _DX_ _DY_, *wheel* _DX_ _DY_
	Mouse counts, or wheel steps (positive to the right and up).

*pointer* _X_ _Y_
	The absolute pointer's place, in the trace's units.

*axis* _NAME_ _VALUE_
	A gamepad's axis.

*touch down*|*move* _SLOT_ _X_ _Y_, *touch up* _SLOT_
	A finger that is passed through.

*command* _NAME_
	A button's or a swipe's *command*. A *pause* is carried out; there is no menu to open.

A text is typed on the US layout, and its steps are played to their end, past that of the trace.

A recording starts from rest: it lacks fingers, latched buttons, store values and
the keyboard's page and place from before it began, and the writes that a
client's exit undoes. A replay reads
maps as they are now. Its timers are exact, while the daemon's can run late on a
busy machine.

# TROUBLE

*doctor*
	Check the settings, the service, uinput, permissions, the screens with their
	orientation, size and grab, the gamepad, the overlay, and that the context has
	controls; and print the launch option for Steam. Each line is *ok*, a *warning*
	or a *problem*, followed by the command that mends it, where there is one. Only
	a problem makes the exit status 1. With *--json*, *checks* lists each one's
	*check*, *state*, *message* and *fix*.

*settings*
	Names each wrong line of _zinput.conf_ or a _panels.ini_, by running
	*zinputd --check*, and any of them that the service may not read. The daemon
	cannot start until they are mended; one that is running keeps its older
	settings. They are checked only for _/run/zinput.sock_.

*screens*
	A screen that is *denied* in the status has one of three causes. It has the udev
	property *LIBINPUT_IGNORE_DEVICE*, and *doctor* names the files with a rule that
	sets it. Or the daemon may not read the device, which is listed under
	*permissions*. Or the daemon's log gives another reason.

*corners*
	The screen tracks one finger. To get it back, hold one finger in a top corner
	for 4 s.

If a game ignores the map's gamepad, run *doctor* while the map is in use. It
does not disturb the game.

*player*
	Another pad came first, so *zinput gamepad* may be player 2. In Steam's quick
	access menu, choose _Rearrange controller order_ and put it first. *doctor*
	cannot see that order, so the warning stays.

*gamepad*
	Another program has grabbed or hidden the pad. Close that program, or have it
	ignore the name *zinput gamepad*. If it is Handheld Daemon, which has taken the
	pad for the built-in controller, quit the game or turn the map off until the
	built-in one works again, or disable its controller emulation.

gamescope has one slot for an overlay, and *zinput-overlay*(1) takes it. So Steam's
performance overlay is hidden while the controls or a pause's mark are shown, and
is back when they are off. To see both, run MangoHud inside the game: put *mangohud*
before *%command%*.

For a bug report, send the output of *doctor* and *map get*, and a trace from
*record*.

# COMPLETION

Completions are installed for bash, zsh and fish. They offer commands, options,
games and map names, and the contexts and controls of the map in force.

# ENVIRONMENT

*ZINPUT_SOCKET*
	The daemon's socket.

*ZINPUT_TIMEOUT_MS*
	How long to wait for each answer of the daemon's, up to an hour. The default is
	1500. *run* holds a game up for two thirds of it. The overlay and the editor
	read it too.

*ZINPUT_GAME*
	Set by *run* to the game's key, so that the overlay knows its windows whatever
	they are called.

*ZINPUT_DATADIR*
	The folder whose _maps_ holds the shipped maps, in place of the installed one.

# FILES

_$XDG_CONFIG_HOME/zinput/maps_, _/etc/zinput/maps_, _/usr/share/zinput/maps_
	The user's, the machine's and the shipped maps. The first of a name wins. The
	last folder follows the installation's prefix.

_$XDG_STATE_HOME/zinput/games_
	A file for each game, named by its key. Its first line is the map, or empty. A
	name that holds a line break is spelt with *?*, as under *MAPS*. Any of these
	lines may follow:

```
off = yes
sensitivity = 1.5
size = 1.1
opacity = 0.6
hinted = yes
title = Chocolate Doom
```

*off* stands for *none*, and wins over a map. *size* is from 0.7 to 1.3. *hinted*
says that the swipe has been shown. Letter case, spacing, line endings, a byte order
mark and a decimal comma change nothing. A line with a wrong value is passed over,
and *game list* and *run auto* name it. Unknown lines are kept, up to a *version*
line. A file with *version* _N_, above 1, is from a newer zinput, and is neither read
nor changed.

# EXIT STATUS

0 done, 1 refused or failed, 2 bad usage. *watch*, *claim* and *record* exit
with 0 on SIGINT and SIGTERM, and with 1 if the daemon goes. *run* exits as the
command does: 127 if it is not found, and 126 if it cannot be run.

# SEE ALSO

*zinputd*(8), *zinput-map*(5), *zinput-overlay*(1), *zinput-editor*(1),
*zinput-protocol*(7)
