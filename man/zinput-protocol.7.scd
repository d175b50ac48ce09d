zinput-protocol(7)

# NAME

zinput-protocol - the control socket of zinputd

# DESCRIPTION

*zinputd*(8) listens on a Unix stream socket: its *--socket*, else
*$ZINPUT_SOCKET*, else _/run/zinput.sock_. Each message is one JSON object on
one line. Clients ignore the fields and events that they do not know.

The daemon speaks first:

	{"event":"hello","protocol":1,"version":"0.1.0"}

It serves root, its own user and the seat's active user. Anyone else gets a
refusal in place of the greeting, and is disconnected.

A client whose user leaves the seat stays connected, but until that user is back
it gets no events, its leases, claims, pause, *display*, *keymap* and *front* do not count,
and its requests are refused with *not-allowed*. Only *view*, *display*, *keymap*, *front*,
*cursor*, and *pause* and *resume* with *client* are taken meanwhile, to count later.

Under systemd, connecting starts a service that was stopped. A program that
reconnects by itself should not undo a stop: if its socket is the one that
_/run/zinput-on-demand.sock_ links to, it waits until _/run/zinput/running_ has a
write lock, which *F_OFD_GETLK* shows.

A request has a *command*, its arguments, and an optional *id*, a number or a
string that the reply repeats. Replies come in order. When one arrives, the
command has been applied and the output that was due has been written. A
reply may have a *warning*, for people: the command was applied, but will likely
have no effect, as for a context or a store key that no control has; or a setting
could not be saved.

	{"id":1,"command":"context push","name":"vehicle"}++
{"id":1,"ok":true,"stack":["default","vehicle"]}++
{"id":2,"ok":false,"error":"bad-request","message":"..."}

# REQUESTS

*status*
	Replies with the fields of *STATUS*.

*subscribe*
	Sends a *status* event now, and whenever the status changes. With *keys*
	false, a change of the held keys alone sends nothing. Changes are merged for a
	client that lags.

*map use* size, path, lease, auto, since, top, app, game
	The request is followed by *size* bytes of a map. *path* names it in
	messages and for a reload; the daemon never opens it. It becomes the base
	map or, with *lease* true, a lease that lasts as long as the connection, and
	replaces the connection's former lease. The newest lease is the map in force.
	A client that takes its lease again after a restart of the daemon keeps its
	place, its stack and its pause by *since*: when it first took it, in seconds
	of *CLOCK_MONOTONIC*, and the same each time. Without it, it keeps the last two
	only if it is back within 3 seconds.
	A lease with *auto* true stands for "whatever the player picks": it may have
	no map (leave out *size*), and then lets the one below show; its *path* is then
	a file that it awaits from a *map reload* with *replaces*. While the newest
	lease is such a one, or with *top* true, a *map use* or *map off* changes
	that lease in place of the base map, and its holder gets a *lease* event.
	With *top* true, they change the own map of the game that is or was last in
	front, if that map is in force.
	A lease's *app* is Steam's number for its game: under gamescope the map is live
	only over that one. It is *$SteamAppId* or, for a game that was added by hand,
	the upper 32 bits of *$SteamGameId*; 0 stands for a game that is about to start
	and has no number. See *zinputd*(8). Its *game* is the name by which *front* will
	know that game.
	Replies with *map*, and *in_force*: false if a lease or a game's own map hides
	the change.

*map reload* size, path, replaces
	The same, but replaces the map in force and keeps the stack. With *replaces*,
	it takes the place of each of the user's maps that has that path, be it in
	force or not; their holders get a *lease* or a *game* event, and the reply has only
	*replaced*, their number.

*map off* top
	Drops the base map. Replies as *map use* does.

*map get*
	Replies with the *map* in force and its *text*.

*context*, *context push* name, *context pop*, *context set* name, *context reset*
	Reply with the *stack*.

*sensitivity* value, *opacity* value
	Set the global sensitivity (0.001 to 1000), or the overlay's opacity (0 to 1),
	if a *value* is given. Reply with a field of the command's name.

*orientation* name
	Sets the panel's orientation if a *name* is given; *auto* undoes that.
	Replies with the *orientation* in force.

*pause* client, in_front, *resume* client
	Set or clear the player's pause or, with *client* true, this connection's own.
	With *in_front* true too, it does not count while gamescope has another process
	in front.
	Reply with *paused* and *paused_by*. On a locked screen, the player's *resume*
	is refused with *locked*.

*virtual stick* key, x, y++
*virtual button* key, held++
*virtual drag* key, dx, dy++
*virtual pointer* key, x, y++
*virtual pinch* key, delta++
*virtual radial* key, slice++
*virtual strip* key, cell++
*virtual reset*
	Write to the store. A write is undone when the client disconnects, unless it
	has *persist* true. Then it lasts until the lease of the game being played ends,
	if there is one, or until a game with its own map leaves the front.

*claim* names, *unclaim* names
	Claim controls for as long as the connection lasts, and get their *value*
	events. *claim* replies with *unknown*: the names that the map in force lacks.

*view*
	Asks for one *view* event. It comes as soon as the view differs from the last
	one sent to this client, so a client that asks once a frame gets merged updates.

*notice* title, text
	Has the overlay show this for some seconds. *text* is optional. It stays in the
	status until the connection ends or sends another, so an overlay that starts
	later shows it too. One with no *title* only takes the last away.

*record*
	Sends *touch* and *command* events, from when a map is in force.

*display* orientation, width_mm, height_mm, width, height, compositor, ...
	Tells what a client has learnt of the built-in panel, for as long as it stays
	connected, but for the orientations, which count until the next *display*.
	All are optional, and each request replaces the last. The sizes are
	of the upright screen, in millimetres and in the compositor's pixels.
	*compositor* is *gamescope* or *desktop*. *overlay_held_by* names another program
	that wants gamescope's one overlay slot.

	*orientation* is the compositor's, and *panel_orientation* the kernel's.
	*touch_orientation* is the one that the compositor takes *zinput touchscreen* to
	have, beyond udev's calibration; without it, that is the real screen's.

	*app* is Steam's number for the app that has gamescope's input, or 0 for none.
	If it is left out, no map is paused for what is in front. *pid* is the process of that
	window, or 0. *apps* lists the apps that have a window.

	With *places_cursor* true, the client gets *cursor* events under gamescope.

*keymap* name, levels, altgr
	Tells the keyboard layout on which a button's *text* is typed, for as long as the
	connection lasts. Each request replaces the last, and of several clients the
	newest counts. With none, the layout is US. *name* is for people: one line of at
	most 63 bytes.

	*levels* is two strings: what the keys type alone, and with Shift. With *altgr*,
	the evdev code of the Alt, Ctrl or Super key that gives the third level, two more
	follow: with that key, and with both.
	A string's character number N, from 0, is what the key of evdev code N types. A
	space stands for nothing, except on the space bar, and a string may end early. A
	dead key has the combining mark that it adds, from U+0300 to U+036F.

	Only the codes 2 to 13, 16 to 27, 30 to 41, 43 to 53, 57, 86, 89 and 124 may have a
	character, and none may have a control character. So a layout cannot make a
	*text* press Enter. This one has the first three keys of the top row:

	{"command":"keymap","name":"French","levels":["  &é\\"","  123"]}

*cursor* left, top, width, height, game_width, game_height, x, y, unasked
	Answers a *cursor* event. The first four are where the game is drawn, in the
	screen's pixels, and the next two its own size. *x* and *y* are the pixel of the
	game where the cursor now is; without them the daemon finds its way from the top
	left corner. Without the six, the game is taken to be the whole screen. With
	*unasked* true it answers nothing, and only tells where the game is.

*front* game, app, by_process, games, size, path, off, picked, sensitivity, scale, opacity, draws_menu
	Tells which game is in front, for as long as the connection lasts. All are
	optional, each request replaces the last, and of several clients the newest counts.
	*game* is any name for it; without one, no game is in front. *app* is Steam's
	number. Under gamescope the game counts only while *display* has that *app* too,
	so send *front* first. With *by_process* true the name is sure, so that on a
	desktop a lease with another *game* does not hide this one's own map.

	*size* bytes of the game's own map may follow, with its *path*. With *off* true
	the game has chosen none, which hides the base map; a *path* is then awaited as a
	lease's is. A map that is refused counts as *off*. The same text again changes
	nothing. A game keeps its stack, its devices and its pause while it is out of
	front, as long as it is among *games*, a list of at most 8.
	*picked* says that the player has just chosen: the map also replaces that of the
	game's lease, and the player's pause ends.

	While the game is in front, *sensitivity* multiplies the global one, *opacity*
	replaces the global one, and *scale* (0.7 to 1.3) multiplies each of a map's lengths
	in millimetres. With *draws_menu* true, this client presents the quick menu.

*cursor shown*, *cursor hidden*, *cursor was* state
	Tell what the game in front does with its cursor, for a map's *cursor*; see
	*zinput-map*(5). The last changes no context, and gives a recording its start:
	*state* is *shown*, *hidden* or *unknown*.

*menu*
	Opens the quick menu: everything is released, the screen is grabbed, and the
	client that presents it gets *menu* events. It is refused with *no-overlay* if there
	is no such client, with *locked* on a locked screen, and with *not-allowed* during
	a client's pause. It closes by itself for a lock, a sleep, a pause, another game in
	front, after 2 minutes with no touch, or when no screen could be grabbed for 4
	seconds.

*menu alive*
	The presenter sends this several times a second. The menu closes 0.9 seconds
	after the last.

*menu close* then, pause
	Closes it. The arguments count only from the presenter. *then* is *keyboard* or
	*cursor*, which put the map's context of that kind on top or, if it has none, a
	map of the daemon's own until the player leaves it; or, under gamescope, *steam* or
	*quick-access*, which press Ctrl+1 and Ctrl+2. With *pause* true the game is paused,
	as by the corners.

# STATUS

*map*
	The map in force, or null: *name*, *description*, *path*, *uid* (who chose it),
	*lease*, *serial*, which is new for each map taken up, *app* if it has a Steam
	game, and *game* if it is that game's own.

*base_map*
	The same, of the base map.

*stack*
	Context names, *default* first.

*paused*, *paused_by*
	The reasons: *player*, *lock*, *sleep*, *seat*, *client*, *focus* and *menu*.

*game*
	The game in front, or null: its *name*, *sensitivity* and *scale*, and if it has
	them its *app*, *opacity*, and *lease*, which is *auto* or *fixed*.

*last_game*
	The name of the game that this user has or last had in front, even if it has
	ended; or null.

*menu*, *menu_serial*, *menu_swipe*
	Whether the quick menu is open, a number that is new for each opening, and
	whether *zinput.conf*(5) lets a swipe open it.

*sensitivity*, *opacity*, *orientation*
	As set, or as detected.

*screens*
	Each has *name*, *id* (vendor:product), *device*, *builtin*, *width_mm* and
	*height_mm* (upright), *size_source*, *orientation*, *orientation_source*,
	*one_finger* (it says that it tracks no more), *grabbed*, and *state*:
	*grabbed*, *free*, *waiting* (for the last finger to lift), *busy* (another
	program holds it) or *denied*.

*devices*
	The names of the virtual devices that exist.

*keys*, *claims*
	The keys that are down, by their evdev names, and the names that are claimed.

*display*
	The last *display* request of a client that is still connected, or null.

*keymap*
	The layout that counts, with its *name*; or null, and the layout is then US.

*hold*
	The corner hold that is under way and would pause or resume, or null: *left*
	and *right* say which corners, and *since* and *until* when, in seconds of
	*CLOCK_MONOTONIC*.

*notice*
	The newest *notice* of a client that is still connected, or null: *title*,
	*text*, and *since*, which tells one from the next. The daemon adds its own for 8
	seconds when a *text* has a character that the layout lacks.

# EVENTS

*status*
	The fields of *STATUS*.

*lease* map
	The player has picked another map, or none, for this client's lease.

*game* game, map
	The same, for the own map of a game that this client has told of.

*menu* screen, finger, phase, x, y
	A finger that has landed since the menu opened. *x* and *y* are fractions of the
	upright screen, and *phase* is as in *touch*. No other client gets it.

*cursor* x, y, until
	Put the cursor at these fractions of the screen, unless *until* has passed, in
	seconds of *CLOCK_MONOTONIC*; and send *cursor* in any case. A click waits for
	that, for half a second at most. No other comes until this one is answered.

*value* name, kind
	A claimed control has changed. A *stick* has *x* and *y*. A *button* has
	*held*, *pressed* and *released*, and when it aims *x* and *y*. A *drag* has
	*dx*, *dy*, *held*, and with a pointer *x* and *y*. A *pinch* has *delta*, a
	*radial* *slice*, a *strip* *cell*, and a *touch* *fingers*, *x* and *y*. A *swipe*
	has *gesture*: 1 to 5 for up, left, down, right and a tap, and 0 once its fingers
	have lifted. A *grid* has the last *cell* that is held, and a *drawer* *held*, of its tab.

*view* map, context, controls, faded
	*map* is the serial of the map in force. *controls* lists those that are not at
	rest, each with its *index* in the map and those of *touched*, *on*, *latched*,
	*centre_x*, *centre_y*, *x*, *y*, *arms*, *choice*, *scroll*, *out*, *cells_low*,
	*cells_high*, *locked* and *keyboard* that are not zero. It is empty unless the screen is grabbed. *out* is
	true of an open drawer and of what is in it, and the last two have a bit for each cell of a grid
	that is held, 32 in each. *faded* is there, and true, once the map's *fade* has passed.
	*locked* is true of a *toggle = once* after a double tap. *keyboard* is a sum, while the
	built-in one is open: 1 if it is at the top and, for its keys, 2 on the second page, 4 if
	that covers the key, 8 for Shift, 16 for Alt and 32 for AltGr.

*touch* time, screen, width, height, width_mm, height_mm, touches
	One frame of a grabbed screen, as the map got it. *time* is in microseconds, and
	the sizes are of the upright screen, the millimetres divided by the game's *scale*.
	Each of *touches* has a *finger*, a *phase*
	(*down*, *move*, *up* or *cancel*) and, for the first two, *x* and *y*.

*command* time, request
	Anything else that has reached the engine, as the request that would do it: a
	change of map, stack, sensitivity, claims or pause, or a write to the store. A
	*map use* has only its *path*. The first events give the state to start from.

# ERRORS

*error* is one of these names. *message* is for people, and may change.

*bad-request*, *unknown-command*, *bad-map*, *no-map*, *limit*, *not-allowed*,
*locked*, *empty-stack*, *no-device*, *no-overlay*

# LIMITS

A request line has at most 4 KiB, and a map 256 KiB. There are at most 64
clients. One that stops reading is dropped, after 5 seconds or 256 KiB beyond
what the kernel buffers. Together they get a quarter of a core, and then wait.

# SEE ALSO

*zinputd*(8), *zinputctl*(1), *libzinput*(3)
