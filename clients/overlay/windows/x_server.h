/* A connection of our own to an X server, which may go at any time: Xlib would end the process with it. */
#pragma once

#include "window_source.h"

enum x_atom {
	X_ACTIVE_WINDOW,
	X_NAME,
	X_STATE,
	X_STATE_FULLSCREEN,
	X_TYPE,
	X_TYPE_DESKTOP,
	X_TYPE_DOCK,
	X_STEAM_GAME,
	X_ATOMS,
};

struct x_server {
	struct lookout *lookout;
	char *name;
	xcb_connection_t *connection;
	int fd;
	xcb_window_t root;
	xcb_atom_t atoms[X_ATOMS];
	bool has_pids, has_monitors;
	uint8_t cursor_event; /* 0 with no XFixes */

	GArray *known;         /* the open windows that have been followed, with their ids */
	xcb_window_t followed; /* the one whose changes we hear of, or none */
	bool is_stale;         /* something has changed; the source clears it */
	bool is_lost;

	bool watches_cursor, cursor_is_stale;
	enum cursor_state cursor;
};

/* NULL if it cannot be reached. */
struct x_server *x_server_open(struct lookout *lookout, const char *name);
void x_server_close(struct x_server *server);
/* Sends what is waiting, and reads the events. True if it, or its cursor, is stale. */
bool x_server_read(struct x_server *server);
/* From then on it is stale also when another window becomes active. */
void x_server_watch_focus(struct x_server *server);
/* Follows this window, or none, in place of the last. Gives its id, or 0 if it is gone. */
uint64_t x_server_follow(struct x_server *server, xcb_window_t window);
void x_server_watch_pointer(struct x_server *server, bool watch);
bool x_server_has(const struct x_server *server, uint64_t id);

/* Each gives an empty answer for a window that is gone. */
char *x_window_class(struct x_server *server, xcb_window_t window, char **instance);
char *x_window_title(struct x_server *server, xcb_window_t window);
/* False if there is no such property. */
bool x_window_number(struct x_server *server, xcb_window_t window, enum x_atom property, uint32_t *number);
bool x_window_is_desktop(struct x_server *server, xcb_window_t window);
/* The window that has the keyboard, or that holds the one that does. */
xcb_window_t x_window_with_focus(struct x_server *server);
/* Follows it, and makes it the source's front. False, with no front, if it is gone or none. */
bool x_window_to_front(struct window_source *source, struct x_server *server, xcb_window_t window);

/* Of the followed window. */
void x_cursor_update(struct x_server *server, bool watch);
