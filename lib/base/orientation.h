/* Which side of a panel is at the top of the picture. */
#pragma once

#include <stdbool.h>

/* After "auto", each is a quarter turn on from the last. */
enum orientation {
	ORIENTATION_AUTO,
	ORIENTATION_NORMAL,
	ORIENTATION_LEFT_SIDE_UP,
	ORIENTATION_UPSIDE_DOWN,
	ORIENTATION_RIGHT_SIDE_UP,
	ORIENTATIONS,
};

/* From 0 to 1 across a screen. */
struct place {
	double x, y;
};

const char *orientation_name(enum orientation orientation);
/* Gives NULL, or a message to be freed. */
char *orientation_parse(const char *name, enum orientation *orientation);
/* The turn that a libinput calibration matrix makes, or ORIENTATION_AUTO if it makes none. */
enum orientation orientation_of_matrix(const float matrix[6]);
/* "auto" counts as none. */
unsigned orientation_turns(enum orientation orientation);

static inline struct place place_turn(struct place place, unsigned quarter_turns)
{
	switch (quarter_turns % 4) {
	case 1:
		return (struct place){1 - place.y, place.x};
	case 2:
		return (struct place){1 - place.x, 1 - place.y};
	case 3:
		return (struct place){place.y, 1 - place.x};
	default:
		return place;
	}
}
