/* gamescope speaks through properties on its Xwayland servers, of which the first holds Steam and overlays.
 */
#include "text.h"
#include "x11.h"

#include <X11/Xatom.h>
#include <err.h>

enum { STEAM_APP = 769, UNSET = -1 };

static long read_number(Display *connection, Window window, Atom property)
{
	Atom type;
	int format = 0;
	unsigned long count = 0;
	unsigned long rest;
	unsigned char *data = NULL;
	long number = UNSET;

	if (XGetWindowProperty(connection, window, property, 0, 1, False, XA_CARDINAL, &type, &format, &count,
			       &rest, &data) == Success &&
	    format == 32 && count == 1)
		memcpy(&number, data, sizeof number);
	XFree(data);
	return number;
}

static long read_root(Display *connection, const char *property)
{
	return read_number(connection, DefaultRootWindow(connection),
			   XInternAtom(connection, property, False));
}

static bool root_has(Display *connection, const char *property)
{
	Atom wanted = XInternAtom(connection, property, False);
	int count = 0;
	Atom *atoms = XListProperties(connection, DefaultRootWindow(connection), &count);
	bool found = false;
	for (int i = 0; i < count; i++)
		found |= atoms[i] == wanted;
	XFree(atoms);
	return found;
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
	return id != UNSET || root_has(*connection, "GAMESCOPE_FOCUSED_APP");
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

static char *find_slot_holder(const struct x11 *x11)
{
	Window unused;
	Window *windows = NULL;
	unsigned count = 0;
	char *holder = NULL;

	XQueryTree(x11->connection, x11->root, &unused, &unused, &windows, &count);
	for (unsigned i = 0; i < count; i++) {
		if (windows[i] == x11->window)
			continue;
		/* MangoHud keeps its window while it is off, and only clears the property. */
		XSelectInput(x11->connection, windows[i], PropertyChangeMask);
		if (!holder &&
		    read_number(x11->connection, windows[i], x11->atoms[ATOM_EXTERNAL_OVERLAY]) > 0)
			holder = name_of(x11->connection, windows[i]);
	}
	XFree(windows);
	return holder;
}

static void read_state(struct x11 *x11)
{
	struct display *display = &x11->display;
	display->steam_in_front =
		read_number(x11->connection, x11->root, x11->atoms[ATOM_FOCUSED_APP]) == STEAM_APP;
	display->on_external_screen =
		read_number(x11->connection, x11->root, x11->atoms[ATOM_DISPLAY_IS_EXTERNAL]) > 0;

	char *holder = find_slot_holder(x11);
	if (holder && !display->slot_holder)
		warnx("%s also wants gamescope's one overlay slot; if the controls do not show, turn it off",
		      holder);
	free(display->slot_holder);
	display->slot_holder = holder;
	display->changed = true;
}

void gamescope_watch(struct x11 *x11)
{
	static const char *const names[GAMESCOPE_ATOMS] = {
		[ATOM_EXTERNAL_OVERLAY] = "GAMESCOPE_EXTERNAL_OVERLAY",
		[ATOM_FOCUSED_APP] = "GAMESCOPE_FOCUSED_APP",
		[ATOM_DISPLAY_IS_EXTERNAL] = "GAMESCOPE_DISPLAY_IS_EXTERNAL",
	};
	for (size_t i = 0; i < GAMESCOPE_ATOMS; i++)
		x11->atoms[i] = XInternAtom(x11->connection, names[i], False);
	XSelectInput(x11->connection, x11->root, SubstructureNotifyMask | PropertyChangeMask);
	read_state(x11);
}

void gamescope_handle(struct x11 *x11, const XEvent *event)
{
	bool matters = event->type == CreateNotify || event->type == DestroyNotify;
	for (size_t i = 0; event->type == PropertyNotify && i < GAMESCOPE_ATOMS; i++)
		matters |= event->xproperty.atom == x11->atoms[i];
	if (matters)
		read_state(x11);
}

void gamescope_claim_slot(struct x11 *x11)
{
	const long yes = 1;
	XChangeProperty(x11->connection, x11->window, x11->atoms[ATOM_EXTERNAL_OVERLAY], XA_CARDINAL, 32,
			PropModeReplace, (const unsigned char *)&yes, 1);
}
