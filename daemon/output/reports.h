/* Turns the engine's output into evdev reports, each written whole. */
#pragma once

#include "bounds.h"
#include "cursor.h"

/* Half of what a keyboard's reader can buffer. */
enum { MAX_REPORT_EVENTS = 32 };

struct report {
	size_t count;
	struct input_event events[MAX_REPORT_EVENTS + 1];
};

/* Starts zeroed. */
struct reports {
	struct devices devices;
	struct report pending[DEVICES];
	uint64_t now;

	/* By screen: from the upright picture to what the compositor expects of a touchscreen. */
	unsigned touch_turns[MAX_SCREENS];
	unsigned touch_slots; /* a bit for each finger that is down */
	uint16_t tracking_id;

	struct cursor cursor;
};

void reports_send(struct reports *reports, struct zinput_engine *engine, uint64_t now);
/* Past the engine, which must have no key down. */
void reports_send_with_ctrl(struct reports *reports, uint16_t key, bool down, uint64_t now);
