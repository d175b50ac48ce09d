/* gamescope speaks through properties on its Xwayland servers, of which the first holds Steam and overlays.
 */
#include "text.h"
#include "x11.h"

#include <X11/Xatom.h>
#include <err.h>

enum { MAX_NUMBERS = 3 * 256, MAX_REREADS = 4 };

/* Gives how many there are, or UNSET. */
static long read_numbers(Display *connection, Window window, Atom property, long *numbers, long most)
{
	Atom type;
	int format = 0;
	unsigned long count = 0;
	unsigned long rest;
	unsigned char *data = NULL;

	bool exists = XGetWindowProperty(connection, window, property, 0, most, False, XA_CARDINAL, &type,
					 &format, &count, &rest, &data) == Success &&
		      type == XA_CARDINAL && format == 32;
	/* Xlib extends the sign, and the app of a game that was added by hand has its top bit set. */
	for (unsigned long i = 0; exists && i < count; i++)
		numbers[i] = (uint32_t)((const long *)(void *)data)[i];
	XFree(data);
	return exists ? (long)count : UNSET;
}

static long read_number(Display *connection, Window window, Atom property)
{
	long number = UNSET;
	read_numbers(connection, window, property, &number, 1);
	return number;
}

long gamescope_number(const struct x11 *x11, enum gamescope_atom atom)
{
	return read_number(x11->connection, x11->root, x11->atoms[atom]);
}

static long read_root(Display *connection, const char *property)
{
	return read_number(connection, DefaultRootWindow(connection),
			   XInternAtom(connection, property, False));
}

static long server_id(Display *connection)
{
	return read_root(connection, "GAMESCOPE_XWAYLAND_SERVER_ID");
}

/* Each server took the lowest free display number in turn, so the first has a lower one than the game's. */
static Display *find_first_server(Display *game, long id)
{
	const char *colon = strrchr(DisplayString(game), ':');
	for (long number = strtol(colon ? colon + 1 : "", NULL, 10) - id; number >= 0; number--) {
		g_autofree char *name = g_strdup_printf(":%ld", number);
		Display *other = XOpenDisplay(name);
		if (!other)
			continue;
		if (server_id(other) == 0 &&
		    read_root(other, "GAMESCOPE_PID") == read_root(game, "GAMESCOPE_PID"))
			return other;
		XCloseDisplay(other);
	}
	return NULL;
}

bool gamescope_connect(Display **connection)
{
	long id = server_id(*connection);
	if (id > 0) {
		Display *first = find_first_server(*connection, id);
		if (!first)
			errx(EXIT_FAILURE,
			     "cannot find gamescope's first Xwayland; set DISPLAY to it, usually :0");
		XCloseDisplay(*connection);
		*connection = first;
	}
	/* Older releases, such as 3.11.49, do not number their servers. */
	return id != UNSET ||
	       read_numbers(*connection, DefaultRootWindow(*connection),
			    XInternAtom(*connection, "GAMESCOPE_FOCUSED_APP", False), &id, 1) != UNSET;
}

static char *name_of(Display *connection, Window window)
{
	XClassHint class = {0};
	char *title = NULL;
	XGetClassHint(connection, window, &class);
	XFetchName(connection, window, &title);

	const char *name = class.res_class && *class.res_class ? class.res_class : title;
	char *excerpt = text_copy(EXCERPT(name && *name ? name : "another program"));
	XFree(class.res_name);
	XFree(class.res_class);
	XFree(title);
	return excerpt;
}

static Window find_rival(const struct x11 *x11)
{
	Window unused;
	Window *windows = NULL;
	unsigned count = 0;
	Window rival = None;

	XQueryTree(x11->connection, x11->root, &unused, &unused, &windows, &count);
	for (unsigned i = 0; i < count; i++) {
		if (windows[i] == x11->window)
			continue;
		/* MangoHud keeps its window while it is off, and only clears the property. */
		XSelectInput(x11->connection, windows[i], PropertyChangeMask);
		if (read_number(x11->connection, windows[i], x11->atoms[ATOM_EXTERNAL_OVERLAY]) > 0)
			rival = windows[i];
	}
	XFree(windows);
	return rival;
}

/* The topmost overlay gets the slot, and controls that work unseen would be the worse loss. Only an overlay
 * is a reason: gamescope raises Steam's window again each time, and the two would never stop. */
static void rise_above_rival(struct x11 *x11)
{
	if (x11->window)
		XRaiseWindow(x11->connection, x11->window);
}

static void add_open_app(struct front *front, uint32_t app)
{
	for (size_t i = 0; i < front->open_count; i++)
		if (front->open[i] == app)
			return;
	if (front->open_count < MAX_OPEN_APPS)
		front->open[front->open_count++] = app;
}

void gamescope_focus_server(const struct x11 *x11, char name[SERVER_NAME_SIZE])
{
	/* The name is sent as if it were numbers, so only its first four bytes are sure to arrive. */
	uint32_t packed = GUINT32_TO_LE((uint32_t)gamescope_number(x11, ATOM_FOCUS_DISPLAY));
	memset(name, 0, SERVER_NAME_SIZE);
	memcpy(name, &packed, sizeof packed);
}

static struct front read_focus(const struct x11 *x11)
{
	long app = 0;
	bool is_told =
		read_numbers(x11->connection, x11->root, x11->atoms[ATOM_FOCUSED_APP], &app, 1) != UNSET;
	long drawn = gamescope_number(x11, ATOM_DRAWN_APP);
	long window = gamescope_number(x11, ATOM_FOCUSED_WINDOW);
	struct front front = {
		.is_told = is_told,
		.app = (uint32_t)app,
		.drawn_app = (uint32_t)(drawn == UNSET ? app : drawn),
		.window = window == UNSET ? 0 : (uint32_t)window,
	};
	gamescope_focus_server(x11, front.server);
	return front;
}

/* A switch between two of our questions would give one game's window to another game. */
static struct front read_steady_focus(const struct x11 *x11)
{
	struct front front = read_focus(x11);
	for (int tries = 0; tries < MAX_REREADS; tries++) {
		struct front again = read_focus(x11);
		if (again.app == front.app && again.drawn_app == front.drawn_app &&
		    again.window == front.window && g_str_equal(again.server, front.server))
			break;
		front = again;
	}
	return front;
}

static struct front read_front(const struct x11 *x11)
{
	struct front front = read_steady_focus(x11);
	if (!front.is_told)
		return front;

	/* gamescope names only the window that is drawn. What takes the input over it is on the first server.
	 */
	uint32_t drawn = front.window;
	if (front.app != front.drawn_app) {
		front.window = 0;
		g_strlcpy(front.server, x11->display.name, sizeof front.server);
	}
	long windows[MAX_NUMBERS]; /* of each, its id, its app and its process */
	long count = read_numbers(x11->connection, x11->root, x11->atoms[ATOM_FOCUSABLE_WINDOWS], windows,
				  MAX_NUMBERS);
	for (long i = 0; i + 2 < count; i += 3) {
		add_open_app(&front, (uint32_t)windows[i + 1]);
		if (windows[i + 1] != front.app)
			continue;
		if (windows[i] == drawn)
			front.pid = (uint32_t)windows[i + 2];
		if (!front.window && front.app != front.drawn_app)
			front.window = (uint32_t)windows[i];
	}
	return front;
}

void gamescope_read_state(struct x11 *x11)
{
	struct display *display = &x11->display;
	display->front = read_front(x11);
	display->on_external_screen = gamescope_number(x11, ATOM_DISPLAY_IS_EXTERNAL) > 0;
	display->changed = true;
	x11->state_is_stale = false;

	Window rival = find_rival(x11);
	if (rival == x11->rival)
		return;
	x11->rival = rival;
	free(display->slot_holder);
	display->slot_holder = rival ? name_of(x11->connection, rival) : NULL;
	if (rival) {
		warnx("gamescope shows one overlay at a time, so %s is hidden while the controls are drawn",
		      display->slot_holder);
		rise_above_rival(x11);
	}
}

void gamescope_watch(struct x11 *x11)
{
	static const char *const names[GAMESCOPE_ATOMS] = {
		[ATOM_EXTERNAL_OVERLAY] = "GAMESCOPE_EXTERNAL_OVERLAY",
		[ATOM_FOCUSED_APP] = "GAMESCOPE_FOCUSED_APP",
		[ATOM_DRAWN_APP] = "GAMESCOPE_FOCUSED_APP_GFX",
		[ATOM_FOCUSED_WINDOW] = "GAMESCOPE_FOCUSED_WINDOW",
		[ATOM_FOCUSABLE_WINDOWS] = "GAMESCOPE_FOCUSABLE_WINDOWS",
		[ATOM_FOCUS_DISPLAY] = "GAMESCOPE_FOCUS_DISPLAY",
		[ATOM_SCALER] = "GAMESCOPE_NEW_SCALING_SCALER",
		[ATOM_DISPLAY_IS_EXTERNAL] = "GAMESCOPE_DISPLAY_IS_EXTERNAL",
	};
	for (size_t i = 0; i < GAMESCOPE_ATOMS; i++)
		x11->atoms[i] = XInternAtom(x11->connection, names[i], False);
	XSelectInput(x11->connection, x11->root, SubstructureNotifyMask | PropertyChangeMask);
	gamescope_read_state(x11);

	x11->socket = gamescope_socket_open();
	x11->flags = gamescope_flags_read(
		x11->socket.pid ? x11->socket.pid : (pid_t)read_root(x11->connection, "GAMESCOPE_PID"));
	if (x11->socket.leaves_touches_unturned && x11->socket.drives_a_screen)
		x11->display.touch_orientation = ORIENTATION_NORMAL;
	if (!x11->socket.connection)
		warnx("cannot reach gamescope's Wayland socket, so touches and the cursor may be misplaced; "
		      "set GAMESCOPE_WAYLAND_DISPLAY");
}

void gamescope_handle(struct x11 *x11, const XEvent *event)
{
	bool matters = event->type == CreateNotify || event->type == DestroyNotify;
	for (size_t i = 0; event->type == PropertyNotify && i < GAMESCOPE_ATOMS; i++)
		matters |= event->xproperty.atom == x11->atoms[i];
	x11->state_is_stale |= matters;

	if ((event->type == MapNotify && event->xmap.window == x11->rival) ||
	    (event->type == ConfigureNotify && event->xconfigure.window == x11->rival))
		rise_above_rival(x11);
}

void gamescope_claim_slot(struct x11 *x11)
{
	const long yes = 1;
	XChangeProperty(x11->connection, x11->window, x11->atoms[ATOM_EXTERNAL_OVERLAY], XA_CARDINAL, 32,
			PropModeReplace, (const unsigned char *)&yes, 1);
}
