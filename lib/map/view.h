/* How each control looks right now: all that the overlay and the editor need, beside the map, to draw it. */
#pragma once

#include "map.h"

/* All zero is a control at rest. Places are from 0 to 1 across the screen. */
struct control_view {
	bool touched; /* a finger is on it; a radial is open */
	bool on; /* a button's action is held or latched, or it plays; a stick is at its rim, with outer_key
		  */
	bool latched; /* a toggle that is on; a stick locked by outer_lock; a drawer with such a toggle in it
		       */
	bool locked;  /* a latch of "toggle = once" that outlasts a key */
	bool out;     /* a drawer is open; a control's drawer is */
	/* While a stick is touched or latched, or a radial is touched: its centre.
	 * While a button with "aim" is touched, and its lift would send the key: where the finger landed.
	 * While a drag, a pinch or a touch region is touched: where its finger is. */
	double centre_x, centre_y;
	double x, y;     /* a stick's tilt; a button's slide, as a share of AIM_SLIDE_MM */
	unsigned arms;   /* a stick's arms that are pushed: a bit for each enum arm */
	unsigned choice; /* the radial's slice or the strip's cell under the finger, or a swipe's gesture;
			    from 1 */
	unsigned cells_low,
		cells_high; /* a bit for each of a grid's cells that is held: the first 32, and the rest */
	double scroll;      /* of a strip, in cells */
	unsigned keyboard;  /* while the built-in one is open: a bit for each enum keyboard_look */
};

/* Unless it is hidden, a control is shown if it is in the context, or is not at rest: a button that holds a
 * context open stays. One in a drawer is shown while that is open in one of its contexts, or a finger is
 * still on it. Even a hidden drawer has its panel and its latch. The keyboard's second page is never at rest
 * while it is open. */
bool control_is_shown(const struct control *control, const char *context, const struct control_view *view);
bool view_equals(const struct control_view *a, const struct control_view *b);
