/* A floating control takes one finger, and a palm may get there first. It yields to a finger that moves. */
#include "steps.h"

static bool is_full(const struct zinput_engine *engine, const struct control *control)
{
	return kind_schema(control->kind)->takes_one_finger && grip_of(engine, control)->fingers;
}

static bool has_room(const struct zinput_engine *engine, const struct control *control)
{
	return !is_full(engine, control);
}

/* A finger that rests on a strip, or on a fixed stick, holds a key. */
static bool has_room_or_may_yield(const struct zinput_engine *engine, const struct control *control)
{
	if (!is_full(engine, control))
		return true;
	const struct finger *holder = finger_on(engine, grip_of(engine, control), NULL);
	return (control->zone != ZONE_NONE || control_floats(control)) && control->kind != KIND_STRIP &&
	       !holder->has_moved;
}

struct grip *yielding_hit(const struct zinput_engine *engine, struct finger *finger)
{
	struct grip *grip = finger_hit(engine, finger, has_room_or_may_yield);
	if (!grip || !grip->fingers || !is_full(engine, grip->control))
		return grip;
	/* Two that land together are both meant, if there is a control for each. */
	struct grip *under = finger_hit(engine, finger, has_room);
	if (!under || !fingers_are_a_pair(finger_on(engine, grip, NULL), finger))
		finger->awaits = grip;
	return under;
}

bool yielding_waits(struct zinput_engine *engine, struct finger *finger)
{
	struct grip *awaited = finger->awaits;
	struct finger *holder = finger_on(engine, awaited, NULL);
	bool is_taken = holder && holder->has_moved;
	if (!finger->has_moved && !(is_taken && finger->grip))
		return true;

	finger->awaits = NULL;
	if (is_taken) {
		/* The control under it gets the motion that was held back. */
		finger->dx = (finger->x - finger->start_x) * finger->screen->delta_per_mm;
		finger->dy = (finger->y - finger->start_y) * finger->screen->delta_per_mm;
		return false;
	}
	if (holder) {
		finger_detach(engine, holder, true);
		holder->awaits = awaited;
	}
	finger_leave_all(engine, finger, true);
	finger->slides = false;
	finger_attach(engine, finger, awaited);
	return false;
}
