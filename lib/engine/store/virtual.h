/* The store as the engine and the daemon see it: by index, so that a touch compares no strings. */
#pragma once

#include "kinds.h"

/* What a drag's fingers are doing, as bits of held and tapped. */
enum gesture {
	GESTURE_TOUCH = 1 << 0, /* drives key */
	GESTURE_TAP = 1 << 1,   /* held during a tap-then-drag */
	GESTURE_LONG = 1 << 2,
	GESTURE_TWO_FINGER_TAP = 1 << 3,
	GESTURE_TWO_FINGER_DRAG = 1 << 4,
	GESTURE_LIFT = 1 << 5,
	GESTURES = 6,
};

/* The value of one key. Each family uses a part of it. */
struct value {
	double x, y;   /* a stick's tilt; a pointer's or a touch's place */
	unsigned held; /* a button's or a stick's 1; a strip's cell; a drag's gestures; a touch's count of
			  fingers */
	float margin;  /* a stick's, as a tilt: by how much the finger that wrote it may tremble */

	/* The rest is cleared at the frame boundary. */
	unsigned tapped; /* a radial's slice; a strip's cell; a drag's gestures */
	bool pointed;    /* a drag's or a button's x and y were written */
	bool landed : 1, lifted : 1, flicked : 1, cancelled : 1; /* a finger */
	bool interrupted : 1; /* what a finger had begun, on a button or a pointer, is not to be finished */
	double dx, dy;        /* a drag's sum; a pinch's, in dx */
	double scroll_dx, scroll_dy;
	double withheld_dx, withheld_dy; /* the part of the sum that came from claimed buttons */
};

/* Who writes by name from now on. Writer 0, the default, is for writes that persist. */
void virtual_set_writer(struct zinput_virtual *store, uint32_t writer);
/* Clears each value that this writer was the last to write. */
void virtual_undo(struct zinput_virtual *store, uint32_t writer);
