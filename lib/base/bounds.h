#pragma once

#include "util.h"

enum {
	MAX_MAP_BYTES = 256 * 1024,
	MAX_CONTROLS = 512,
	MAX_NAME = 32,
	NAME_SIZE = MAX_NAME + 1,
	MAX_STORE_KEYS = 1024,
	MAX_CLAIMS = 1024,
	MAX_STACK = 32,
	MAX_FINGERS = 64,
	MAX_SCREENS = 16,
	MAX_CLIENTS = 64,
	MAX_OPEN_GAMES = 8,
	MAX_REQUEST_BYTES = 4096,
	MAX_CHORD_KEYS = 7,
	MAX_LIST_KEYS = 64,
	MAX_LIST_CONTEXTS = 64,
	MAX_STEPS = 256,
	MAX_WAIT_S = 60,
	MAX_SWIPES = 64,
	MAX_MIN_HOLD_MS = 1000,
	MAX_PROBLEMS = 1000,
};

#define MIN_SENSITIVITY 0.001
#define MAX_SENSITIVITY 1000.0
/* Of the controls, for one game. */
#define MIN_SCALE 0.7
#define MAX_SCALE 1.3
/* Where the quick menu's swipe begins. A quick finger is first seen some way in from the top edge. */
#define SWIPE_EDGE_MM 8.0
#define SWIPE_HALF_WIDTH_MM 20.0
/* How far in from a top corner the hold that pauses the controls begins. */
#define CORNER_HOLD_MM 15.0
/* Of a screen. */
#define MIN_SIDE_MM 20.0
#define MAX_SIDE_MM 3000.0

/* Within a share of the shorter side, so that a wrong size neither hides the corners nor spreads them over
 * the screen. */
static inline double corner_reach(double mm, double side)
{
	return clamp(mm, side / 10, side / 4);
}
