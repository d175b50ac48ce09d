/* An X11 desktop, and the X11 windows of a compositor that tells nothing itself, such as GNOME's. */
#include "util.h"
#include "xwayland.h"

struct from_x11 {
	struct window_source source;
	struct x_server *server;
};

static xcb_window_t find_front(struct x_server *server)
{
	xcb_window_t window;
	bool has_manager = x_window_number(server, server->root, X_ACTIVE_WINDOW, &window);
	if (!has_manager)
		window = x_window_with_focus(server);
	if (!window || window == server->root)
		return XCB_NONE;

	/* While a Wayland window is in front, Mutter names a hidden one of its own. */
	AUTO_FREE xcb_get_window_attributes_reply_t *attributes = xcb_get_window_attributes_reply(
		server->connection, xcb_get_window_attributes(server->connection, window), NULL);
	if (!attributes || (has_manager && attributes->override_redirect) ||
	    x_window_is_desktop(server, window))
		return XCB_NONE;
	return window;
}

static bool update(struct window_source *source)
{
	struct x_server *server = ((struct from_x11 *)source)->server;
	if (!server->is_stale)
		return false;
	server->is_stale = false;
	source->is_lost = server->is_lost;
	x_window_to_front(source, server, find_front(server));
	return true;
}

static bool is_open(const struct window_source *source, uint64_t id)
{
	return x_server_has(((const struct from_x11 *)source)->server, id);
}

static void close_source(struct window_source *source)
{
	x_server_close(((struct from_x11 *)source)->server);
	free(source);
}

struct window_source *source_from_x11(struct lookout *lookout)
{
	const struct display *display = lookout->display;
	struct x_server *server =
		display->is_wayland ? xwayland_open(lookout) : x_server_open(lookout, display->name);
	if (!server)
		return NULL;
	x_server_watch_focus(server);
	server->is_stale = true;

	struct from_x11 *x11 = allocate(1, sizeof *x11);
	*x11 = (struct from_x11){{update, is_open, close_source, lookout}, server};
	return &x11->source;
}
