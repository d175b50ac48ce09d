/* The windows of a Wayland compositor. It says which is in front, and Xwayland what more an X11 one has. */
#pragma once

#include "xwayland.h"

struct toplevel {
	struct window window; /* as the compositor gives it */
	struct xwayland_match x11;
	uint64_t x11_id; /* of that window, once it has been followed: its number may go to another */
};

struct toplevels {
	struct window_source source;
	GPtrArray *all;
	struct toplevel *active;   /* NULL for none */
	bool is_stale;             /* the active one, or which it is, has changed */
	struct x_server *xwayland; /* only while one of them is its window, so that it can end when idle */
};

void toplevels_init(struct toplevels *toplevels, struct lookout *lookout);
void toplevels_clear(struct toplevels *toplevels);
struct toplevel *toplevels_add(struct toplevels *toplevels);
void toplevels_remove(struct toplevels *toplevels, struct toplevel *toplevel);
/* Takes the texts over. NULL leaves one as it is. */
void toplevels_rename(struct toplevels *toplevels, struct toplevel *toplevel, char *class, char *title);
/* For a source's update, once it has handled the compositor's news. */
bool toplevels_update(struct toplevels *toplevels);
