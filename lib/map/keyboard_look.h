/* Where the built-in keyboard lies, and what goes with it when it moves to the top. */
#pragma once

#include "geometry.h"

/* Where it begins, down the screen, unless it has been moved. */
#define KEYBOARD_TOP_PERCENT 45.0

/* Bits of a view's keyboard. A map's own controls get only the first. */
enum keyboard_look {
	KEYBOARD_MOVED = 1,
	KEYBOARD_SECOND_PAGE = 2,
	KEYBOARD_COVERED = 4, /* this key, by the second page */
	KEYBOARD_SHIFT = 8,
	KEYBOARD_ALT = 16,
	KEYBOARD_ALTGR = 32,
};

struct shape keyboard_area(struct size_mm screen, bool is_moved);
/* How far down a control goes while the keyboard is at the top, in mm. What lies on the keyboard goes up with
 * it, and the rest is mirrored, so that it stays as near to the keyboard as it was. */
double keyboard_displacement(const struct zinput_map *map, const struct control *control,
			     struct size_mm screen);
