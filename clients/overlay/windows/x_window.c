/* What an X server says of a window. */
#include "x_server.h"

#include "util.h"

#include <xcb/randr.h>
#include <xcb/res.h>

enum { MAX_PROPERTY_WORDS = 1024 };

/* NULL unless it is there, with items of that many bits. */
static xcb_get_property_reply_t *read_property(struct x_server *server, xcb_window_t window,
					       xcb_atom_t property, uint8_t format)
{
	xcb_get_property_reply_t *reply =
		xcb_get_property_reply(server->connection,
				       xcb_get_property(server->connection, false, window, property,
							XCB_ATOM_ANY, 0, MAX_PROPERTY_WORDS),
				       NULL);
	if (reply && reply->format == format)
		return reply;
	free(reply);
	return NULL;
}

bool x_window_number(struct x_server *server, xcb_window_t window, enum x_atom property, uint32_t *number)
{
	AUTO_FREE xcb_get_property_reply_t *reply =
		read_property(server, window, server->atoms[property], 32);
	*number = reply && reply->value_len ? *(const uint32_t *)xcb_get_property_value(reply) : 0;
	return reply;
}

static bool lists(struct x_server *server, xcb_window_t window, enum x_atom property, enum x_atom item)
{
	AUTO_FREE xcb_get_property_reply_t *reply =
		read_property(server, window, server->atoms[property], 32);
	for (uint32_t i = 0; reply && i < reply->value_len; i++)
		if (((const xcb_atom_t *)xcb_get_property_value(reply))[i] == server->atoms[item])
			return true;
	return false;
}

bool x_window_is_desktop(struct x_server *server, xcb_window_t window)
{
	return lists(server, window, X_TYPE, X_TYPE_DESKTOP) || lists(server, window, X_TYPE, X_TYPE_DOCK);
}

char *x_window_class(struct x_server *server, xcb_window_t window, char **instance)
{
	AUTO_FREE xcb_get_property_reply_t *reply = read_property(server, window, XCB_ATOM_WM_CLASS, 8);
	const char *names = reply ? xcb_get_property_value(reply) : "";
	size_t size = reply ? reply->value_len : 0;
	if (instance)
		*instance = window_text(names, size, true);

	/* The instance comes first, and stands in for a class that is missing. */
	size_t start = strnlen(names, size) + 1;
	if (start >= size || !names[start])
		start = 0;
	return window_text(names + start, size - start, true);
}

char *x_window_title(struct x_server *server, xcb_window_t window)
{
	AUTO_FREE xcb_get_property_reply_t *utf8 = read_property(server, window, server->atoms[X_NAME], 8);
	if (utf8 && utf8->value_len)
		return window_text(xcb_get_property_value(utf8), utf8->value_len, false);
	AUTO_FREE xcb_get_property_reply_t *old = read_property(server, window, XCB_ATOM_WM_NAME, 8);
	return old ? window_text(xcb_get_property_value(old), old->value_len, true) : text_copy("");
}

/* _NET_WM_PID is what the program believes, which in a container is another number. */
static pid_t read_pid(struct x_server *server, xcb_window_t window)
{
	if (!server->has_pids)
		return 0;
	xcb_res_client_id_spec_t wanted = {window, XCB_RES_CLIENT_ID_MASK_LOCAL_CLIENT_PID};
	AUTO_FREE xcb_res_query_client_ids_reply_t *reply = xcb_res_query_client_ids_reply(
		server->connection, xcb_res_query_client_ids(server->connection, 1, &wanted), NULL);
	if (!reply || reply->num_ids == 0)
		return 0;
	const xcb_res_client_id_value_t *id = xcb_res_query_client_ids_ids_iterator(reply).data;
	return id->length ? (pid_t)*xcb_res_client_id_value_value(id) : 0;
}

static bool covers_a_monitor(struct x_server *server, xcb_window_t window)
{
	if (!server->has_monitors)
		return false;
	xcb_connection_t *connection = server->connection;
	AUTO_FREE xcb_get_geometry_reply_t *size =
		xcb_get_geometry_reply(connection, xcb_get_geometry(connection, window), NULL);
	AUTO_FREE xcb_translate_coordinates_reply_t *corner = xcb_translate_coordinates_reply(
		connection, xcb_translate_coordinates(connection, window, server->root, 0, 0), NULL);
	AUTO_FREE xcb_randr_get_monitors_reply_t *monitors = xcb_randr_get_monitors_reply(
		connection, xcb_randr_get_monitors(connection, server->root, true), NULL);
	if (!size || !corner || !monitors)
		return false;

	for (xcb_randr_monitor_info_iterator_t each = xcb_randr_get_monitors_monitors_iterator(monitors);
	     each.rem; xcb_randr_monitor_info_next(&each)) {
		const xcb_randr_monitor_info_t *monitor = each.data;
		if (corner->dst_x <= monitor->x &&
		    corner->dst_x + size->width >= monitor->x + monitor->width &&
		    corner->dst_y <= monitor->y &&
		    corner->dst_y + size->height >= monitor->y + monitor->height)
			return true;
	}
	return false;
}

xcb_window_t x_window_with_focus(struct x_server *server)
{
	xcb_connection_t *connection = server->connection;
	AUTO_FREE xcb_get_input_focus_reply_t *focus =
		xcb_get_input_focus_reply(connection, xcb_get_input_focus(connection), NULL);
	if (!focus || focus->focus <= XCB_INPUT_FOCUS_POINTER_ROOT || focus->focus == server->root)
		return XCB_NONE;

	for (xcb_window_t window = focus->focus;;) {
		AUTO_FREE xcb_get_property_reply_t *class =
			read_property(server, window, XCB_ATOM_WM_CLASS, 8);
		AUTO_FREE xcb_query_tree_reply_t *tree =
			xcb_query_tree_reply(connection, xcb_query_tree(connection, window), NULL);
		if (!tree)
			return XCB_NONE;
		if (class || tree->parent == tree->root)
			return window;
		window = tree->parent;
	}
}

bool x_window_to_front(struct window_source *source, struct x_server *server, xcb_window_t window)
{
	source_clear_front(source);
	struct window front = {.id = x_server_follow(server, window)};
	if (!front.id)
		return false;

	front.class = x_window_class(server, window, NULL);
	front.title = x_window_title(server, window);
	front.pid = read_pid(server, window);
	front.is_fullscreen =
		lists(server, window, X_STATE, X_STATE_FULLSCREEN) || covers_a_monitor(server, window);
	x_window_number(server, window, X_STEAM_GAME, &front.app);
	if (!front.app)
		front.app = window_class_app(front.class);

	/* One that went in the midst of those questions would seem to be another program's. */
	AUTO_FREE xcb_get_geometry_reply_t *still_there = xcb_get_geometry_reply(
		server->connection, xcb_get_geometry(server->connection, window), NULL);
	if (!still_there) {
		window_clear(&front);
		return false;
	}
	source->front = front;
	source->server = server;
	return true;
}
