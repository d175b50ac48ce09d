/* X tells only of the picture that the pointer has now. Games hide it by making that transparent, be it
 * their window's or their grab's. XFixesHideCursor changes nothing that another client can see. */
#include "x_server.h"

#include "util.h"

#include <xcb/xfixes.h>

/* By its place, since Wine confines the pointer with a window of another process. Xwayland keeps the last
 * place of a pointer that has left for a Wayland window, but then has no window under it. */
static bool pointer_is_over(struct x_server *server, xcb_window_t window)
{
	xcb_connection_t *connection = server->connection;
	xcb_query_pointer_cookie_t asked_root = xcb_query_pointer(connection, server->root);
	xcb_query_pointer_cookie_t asked_window = xcb_query_pointer(connection, window);
	xcb_get_geometry_cookie_t asked_size = xcb_get_geometry(connection, window);
	AUTO_FREE xcb_query_pointer_reply_t *on_root = xcb_query_pointer_reply(connection, asked_root, NULL);
	AUTO_FREE xcb_query_pointer_reply_t *place = xcb_query_pointer_reply(connection, asked_window, NULL);
	AUTO_FREE xcb_get_geometry_reply_t *size = xcb_get_geometry_reply(connection, asked_size, NULL);

	return on_root && on_root->child && place && size && place->win_x >= 0 && place->win_y >= 0 &&
	       place->win_x < size->width && place->win_y < size->height;
}

static enum cursor_state read_cursor(struct x_server *server)
{
	xcb_connection_t *connection = server->connection;
	AUTO_FREE xcb_generic_error_t *error = NULL;
	AUTO_FREE xcb_xfixes_get_cursor_image_reply_t *image = xcb_xfixes_get_cursor_image_reply(
		connection, xcb_xfixes_get_cursor_image(connection), &error);
	if (!pointer_is_over(server, server->followed))
		return CURSOR_UNKNOWN;
	/* The picture of a program that has ended is refused. That is the desktop's arrow, not the game's. */
	if (!image)
		return error && error->error_code == XCB_ACCESS ? CURSOR_SHOWN : CURSOR_UNKNOWN;

	const uint32_t *pixels = xcb_xfixes_get_cursor_image_cursor_image(image);
	for (int i = xcb_xfixes_get_cursor_image_cursor_image_length(image); i-- > 0;)
		if (pixels[i] >> 24)
			return CURSOR_SHOWN;
	return CURSOR_HIDDEN;
}

void x_cursor_update(struct x_server *server, bool watch)
{
	watch = watch && server->followed && server->cursor_event;
	if (watch != server->watches_cursor) {
		x_server_watch_pointer(server, watch);
		server->cursor_is_stale = true;
	}
	if (watch && server->cursor_is_stale) {
		server->cursor_is_stale = false;
		server->cursor = read_cursor(server);
	}
}
