/* What the overlay tells the player, beside the controls. Each is a picture of its own. */
#pragma once

#include "draw.h"

/* Zero is none. */
struct sign {
	cairo_surface_t *picture;
	cairo_rectangle_int_t box; /* on a canvas of pixels */
};

/* A message of any length, of which a few lines are shown. detail may be NULL. */
struct sign sign_notice(const struct canvas *canvas, const char *title, const char *detail);
/* A pause's mark: one small line at the top edge. */
struct sign sign_mark(const struct canvas *canvas, const char *text);
/* Shows the swipe that opens the quick menu, where it begins. */
struct sign sign_hint(const struct canvas *canvas);

struct hold_look {
	bool left, right; /* with neither, there is no hold */
	bool resumes;
	double progress; /* from 0 to 1 */
};

/* An arc around one top corner. */
struct sign sign_hold(const struct canvas *canvas, const struct hold_look *hold, bool right);
