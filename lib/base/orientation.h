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

/* For help texts and messages. */
#define ORIENTATION_CHOICES "normal, left-side-up, right-side-up or upside-down"

/* Ends with NULL. */
extern const char *const orientation_names[ORIENTATIONS + 1];

bool orientation_parse(const char *name, enum orientation *orientation, char **error);
/* The turn that a touchscreen's calibration matrix makes, or ORIENTATION_AUTO if it makes none. */
enum orientation orientation_of_matrix(const float matrix[6]);

/* "auto" counts as none. */
static inline unsigned orientation_turns(enum orientation orientation)
{
	return orientation == ORIENTATION_AUTO ? 0 : orientation - ORIENTATION_NORMAL;
}

static inline bool orientation_is_sideways(enum orientation orientation)
{
	return orientation_turns(orientation) % 2;
}
