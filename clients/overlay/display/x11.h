/* What the parts of the X11 backend share: the connection with its outputs, the window, and gamescope. */
#pragma once

#include "display.h"

#include <X11/Xutil.h>

enum gamescope_atom { ATOM_EXTERNAL_OVERLAY, ATOM_FOCUSED_APP, ATOM_DISPLAY_IS_EXTERNAL, GAMESCOPE_ATOMS };

struct x11 {
	struct display display;
	Display *connection;
	Window root;
	bool xwayland;
	int randr_events, fixes_events;
	Atom compositor_selection;
	Atom atoms[GAMESCOPE_ATOMS];

	XVisualInfo visual;
	Colormap colormap;
	Window window; /* None while nothing is shown */
	cairo_surface_t *picture, *target;
	Pixmap shape; /* only with no compositor */
	cairo_surface_t *shape_target;
};

void x11_show(struct display *display, const struct monitor *output);
void x11_present(struct display *display, struct scene *scene, const cairo_region_t *damage);
void x11_expose(struct x11 *x11, const XExposeEvent *event);

/* If the connection is to gamescope, swaps it for one to its first Xwayland, and gives true. */
bool gamescope_connect(Display **connection);
void gamescope_watch(struct x11 *x11);
void gamescope_handle(struct x11 *x11, const XEvent *event);
/* Before the window is mapped, or gamescope would take it for a game. */
void gamescope_claim_slot(struct x11 *x11);
