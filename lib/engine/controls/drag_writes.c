/* What a drag's fingers write to the store. */
#include "drag_parts.h"

/* The offset runs out towards the bottom edge, so that the cursor can get there too. */
double drag_cursor_y(const struct grip *grip, double y)
{
	return y - clamp((grip->size.height - y) / 2, 0, grip->control->drag.offset);
}

void drag_point_at(struct zinput_engine *engine, struct grip *grip, double x, double y)
{
	if (grip->control->drag.output == DRAG_POINTER)
		grip_point_at(engine, grip, x, drag_cursor_y(grip, y));
}

void drag_write_held(struct zinput_engine *engine, struct grip *grip)
{
	const struct drag_grip *state = grip->own;
	unsigned held = state->pair.phase == PAIR_PANNING ? GESTURE_TWO_FINGER_DRAG : 0;
	/* With no key to wait for, a program that claims the drag hears of any touch. */
	if (grip->fingers && !grip->control->drag.key.count)
		held |= GESTURE_TOUCH;
	for (const struct finger *finger = NULL; (finger = finger_on(engine, grip, finger));)
		held |= finger->gestures;
	grip_write(engine, grip)->held = held;
}
