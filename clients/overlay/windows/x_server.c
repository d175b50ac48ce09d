#include "x_server.h"

#include "util.h"

#include <xcb/randr.h>
#include <xcb/res.h>
#include <xcb/xfixes.h>

/* The server gives a closed window's number to the next program, so that is no id. */
struct known_window {
	xcb_window_t window;
	uint64_t id;
};

static void find_atoms(struct x_server *server)
{
	static const char *const names[X_ATOMS] = {
		[X_ACTIVE_WINDOW] = "_NET_ACTIVE_WINDOW",
		[X_NAME] = "_NET_WM_NAME",
		[X_STATE] = "_NET_WM_STATE",
		[X_STATE_FULLSCREEN] = "_NET_WM_STATE_FULLSCREEN",
		[X_TYPE] = "_NET_WM_WINDOW_TYPE",
		[X_TYPE_DESKTOP] = "_NET_WM_WINDOW_TYPE_DESKTOP",
		[X_TYPE_DOCK] = "_NET_WM_WINDOW_TYPE_DOCK",
		[X_STEAM_GAME] = "STEAM_GAME",
	};
	xcb_intern_atom_cookie_t asked[X_ATOMS];
	for (size_t i = 0; i < X_ATOMS; i++)
		asked[i] = xcb_intern_atom(server->connection, false, strlen(names[i]), names[i]);
	for (size_t i = 0; i < X_ATOMS; i++) {
		AUTO_FREE xcb_intern_atom_reply_t *reply =
			xcb_intern_atom_reply(server->connection, asked[i], NULL);
		server->atoms[i] = reply ? reply->atom : XCB_NONE;
	}
}

/* xcb closes the connection at a request to an extension that is not there. */
static const xcb_query_extension_reply_t *extension(struct x_server *server, xcb_extension_t *id)
{
	const xcb_query_extension_reply_t *reply = xcb_get_extension_data(server->connection, id);
	return reply && reply->present ? reply : NULL;
}

static void find_extensions(struct x_server *server)
{
	xcb_connection_t *connection = server->connection;
	server->has_pids = extension(server, &xcb_res_id);
	server->has_monitors = extension(server, &xcb_randr_id);
	if (server->has_monitors)
		xcb_discard_reply(connection, xcb_randr_query_version(connection, 1, 5).sequence);

	const xcb_query_extension_reply_t *fixes = extension(server, &xcb_xfixes_id);
	if (fixes) {
		xcb_discard_reply(connection, xcb_xfixes_query_version(connection, 4, 0).sequence);
		server->cursor_event = fixes->first_event + XCB_XFIXES_CURSOR_NOTIFY;
	}
}

struct x_server *x_server_open(struct lookout *lookout, const char *name)
{
	int screen = 0;
	xcb_connection_t *connection = xcb_connect(name, &screen);
	if (xcb_connection_has_error(connection)) {
		xcb_disconnect(connection);
		return NULL;
	}
	xcb_screen_iterator_t screens = xcb_setup_roots_iterator(xcb_get_setup(connection));
	while (screen-- > 0)
		xcb_screen_next(&screens);

	struct x_server *server = allocate(1, sizeof *server);
	*server = (struct x_server){
		.lookout = lookout,
		.name = text_copy(name),
		.connection = connection,
		.fd = xcb_get_file_descriptor(connection),
		.root = screens.data->root,
		.known = g_array_new(false, false, sizeof(struct known_window)),
	};
	lookout_add(lookout, server->fd);
	g_ptr_array_add(lookout->servers, server);
	find_atoms(server);
	find_extensions(server);
	return server;
}

void x_server_close(struct x_server *server)
{
	g_ptr_array_remove(server->lookout->servers, server);
	lookout_remove(server->lookout, server->fd);
	xcb_disconnect(server->connection);
	g_array_unref(server->known);
	free(server->name);
	free(server);
}

static struct known_window *find_known(const struct x_server *server, xcb_window_t window)
{
	for (unsigned i = 0; i < server->known->len; i++)
		if (g_array_index(server->known, struct known_window, i).window == window)
			return &g_array_index(server->known, struct known_window, i);
	return NULL;
}

bool x_server_has(const struct x_server *server, uint64_t id)
{
	for (unsigned i = 0; i < server->known->len; i++)
		if (g_array_index(server->known, struct known_window, i).id == id)
			return true;
	return false;
}

static void forget(struct x_server *server, xcb_window_t window)
{
	struct known_window *known = find_known(server, window);
	if (known)
		g_array_remove_index_fast(server->known,
					  known - (struct known_window *)(void *)server->known->data);
	if (window == server->followed)
		server->followed = XCB_NONE;
	server->is_stale = true;
}

static bool property_matters(const struct x_server *server, xcb_atom_t atom)
{
	for (size_t i = 0; i < X_ATOMS; i++)
		if (atom == server->atoms[i])
			return true;
	return atom == XCB_ATOM_WM_NAME || atom == XCB_ATOM_WM_CLASS;
}

static void handle(struct x_server *server, const xcb_generic_event_t *event)
{
	uint8_t type = event->response_type & 0x7f;
	switch (type) {
	case XCB_DESTROY_NOTIFY:
		forget(server, ((const xcb_destroy_notify_event_t *)event)->window);
		break;
	case XCB_PROPERTY_NOTIFY:
		server->is_stale |=
			property_matters(server, ((const xcb_property_notify_event_t *)event)->atom);
		break;
	case XCB_CONFIGURE_NOTIFY:
	case XCB_MAP_NOTIFY:
	case XCB_UNMAP_NOTIFY:
	case XCB_FOCUS_IN:
	case XCB_FOCUS_OUT:
		server->is_stale = server->cursor_is_stale = true;
		break;
	case XCB_ENTER_NOTIFY:
	case XCB_LEAVE_NOTIFY:
		server->cursor_is_stale = true;
		break;
	default: /* 0 is an error: a window has gone since we heard of it */
		server->cursor_is_stale |= type && type == server->cursor_event;
	}
}

bool x_server_read(struct x_server *server)
{
	xcb_flush(server->connection);
	for (xcb_generic_event_t *event = xcb_poll_for_event(server->connection); event;
	     event = xcb_poll_for_queued_event(server->connection)) {
		handle(server, event);
		free(event);
	}
	if (xcb_connection_has_error(server->connection)) {
		server->is_lost = server->is_stale = true;
		g_array_set_size(server->known, 0);
	}
	return server->is_stale || (server->watches_cursor && server->cursor_is_stale);
}

/* False if the window is gone. */
static bool select_events(struct x_server *server, xcb_window_t window, uint32_t events)
{
	AUTO_FREE xcb_generic_error_t *error = xcb_request_check(
		server->connection,
		xcb_change_window_attributes_checked(server->connection, window, XCB_CW_EVENT_MASK, &events));
	return !error && !xcb_connection_has_error(server->connection);
}

void x_server_watch_focus(struct x_server *server)
{
	select_events(server, server->root, XCB_EVENT_MASK_PROPERTY_CHANGE | XCB_EVENT_MASK_FOCUS_CHANGE);
}

static uint32_t events_of_followed(const struct x_server *server)
{
	return XCB_EVENT_MASK_STRUCTURE_NOTIFY | XCB_EVENT_MASK_PROPERTY_CHANGE |
	       XCB_EVENT_MASK_FOCUS_CHANGE |
	       (server->watches_cursor ? XCB_EVENT_MASK_ENTER_WINDOW | XCB_EVENT_MASK_LEAVE_WINDOW : 0);
}

uint64_t x_server_follow(struct x_server *server, xcb_window_t window)
{
	if (window != server->followed) {
		/* Of one that is behind, only its end matters. */
		if (server->followed)
			select_events(server, server->followed, XCB_EVENT_MASK_STRUCTURE_NOTIFY);
		bool exists = window && select_events(server, window, events_of_followed(server));
		server->followed = exists ? window : XCB_NONE;
		server->cursor_is_stale = true;
	}
	if (!server->followed)
		return 0;

	const struct known_window *known = find_known(server, window);
	if (known)
		return known->id;
	struct known_window added = {window, ++server->lookout->last_id};
	g_array_append_val(server->known, added);
	return added.id;
}

void x_server_watch_pointer(struct x_server *server, bool watch)
{
	server->watches_cursor = watch;
	xcb_xfixes_select_cursor_input(server->connection, server->root,
				       watch ? XCB_XFIXES_CURSOR_NOTIFY_MASK_DISPLAY_CURSOR : 0);
	if (server->followed)
		select_events(server, server->followed, events_of_followed(server));
}
