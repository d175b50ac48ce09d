/* Where a finger is, and which control it goes to. Inline, as every touch comes this way. */
#pragma once

#include "steps.h"

static inline void finger_put(struct finger *finger, double x, double y)
{
	const struct screen *screen = finger->screen;
	x = clamp(x, 0, screen->width);
	y = clamp(y, 0, screen->height);
	finger->dx = (x - finger->unit_x) * screen->delta_per_x;
	finger->dy = (y - finger->unit_y) * screen->delta_per_y;
	finger->unit_x = x;
	finger->unit_y = y;
	finger->x = x * screen->size.width / screen->width;
	finger->y = y * screen->size.height / screen->height;
}

static inline void finger_move(struct zinput_engine *engine, struct finger *finger, double x, double y)
{
	finger_put(finger, x, y);
	if (!finger->has_moved)
		finger->has_moved = !finger_is_within(finger, finger->start_x, finger->start_y, TAP_SLOP_MM);
	if (finger->awaits && yielding_waits(engine, finger))
		return;
	struct grip *grip = finger->grip;
	if (grip && behaviours[grip->control->kind]->move)
		behaviours[grip->control->kind]->move(engine, grip, finger);
	if (finger->slides)
		sliding_follow(engine, finger);
}

/* The grip that a finger has landed on, or NULL. */
static inline struct grip *finger_find_grip(const struct zinput_engine *engine, struct finger *finger)
{
	struct grip *hit = yielding_hit(engine, finger);
	if (!engine->overlapping)
		return hit;
	struct grip *grip = sliding_widen_hit(engine, finger, hit);
	finger->awaits = grip == hit ? finger->awaits : NULL;
	return grip;
}

static inline bool control_is_drag(const struct zinput_engine *engine, const struct control *control)
{
	return control->kind == KIND_DRAG;
}

static inline void finger_give(struct zinput_engine *engine, struct finger *finger, struct grip *grip)
{
	/* A pinch shares the fingers of a drag in the same place, which tells the two gestures apart. */
	struct grip *drag = grip && grip->control->kind == KIND_PINCH
				    ? finger_hit(engine, finger, control_is_drag)
				    : NULL;
	finger->slides = !grip || control_slides(engine, grip->control);
	if (engine->keyboard.is_open)
		keyboard_give(engine, finger, drag ? drag : grip);
	else
		finger_attach(engine, finger, drag ? drag : grip);
	if (finger->slides)
		sliding_brush(engine, finger);
}
