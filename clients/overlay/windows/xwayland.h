/* A Wayland compositor's X server, and which of its windows a toplevel is. */
#pragma once

#include "x_server.h"

/* NULL unless it is running: to connect would start one that waits for its first client. */
struct x_server *xwayland_open(struct lookout *lookout);

struct xwayland_search {
	const char *class, *title; /* as the compositor gives them */
	const GArray *taken;       /* the windows that other toplevels are */
	unsigned namesakes;        /* toplevels of that class that may be X11 windows, this one included */
};

struct xwayland_match {
	xcb_window_t window; /* none for a Wayland window */
	bool is_final;       /* else it is worth asking again */
};

struct xwayland_match xwayland_find(struct x_server *server, const struct xwayland_search *search);
