/* A drag: the mouse, the wheel or the pointer, and a key for each gesture. Its fingers are in
 * drag_gestures.c. */
#include "drag_gestures.h"

#include <sys/param.h>

#define SCROLL_STEP 40.0

/* The content follows the finger, so a finger that moves down turns the wheel up. */
static void scroll(struct zinput_engine *engine, struct action *action, double dx, double dy)
{
	output_turn_wheel(&engine->output, KEY_WHEEL_LEFT,
			  take_steps(&action->sent.remainder_x, dx, SCROLL_STEP));
	output_turn_wheel(&engine->output, KEY_WHEEL_UP,
			  take_steps(&action->sent.remainder_y, dy, SCROLL_STEP));
}

static void point(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	action->sent.has_place_to_send |= value->pointed;
	if (!action->sent.has_place_to_send)
		return;

	/* A click that is being stretched ends where it began, or the next tap would turn it into a drag. */
	for (const struct hold *hold = action->holds; hold < action->holds + GESTURES; hold++) {
		if (hold->down && (!hold->wanted || hold->waiting)) {
			action_wake(engine, action, MAX(hold->until, engine->now));
			return;
		}
	}

	const struct grip *grip = grip_of(engine, action->control);
	output_point(&engine->output, (struct place){grip->screen, value->x, value->y});
	action->sent.has_place_to_send = false;
}

static bool has_keys(const struct drag_options *drag)
{
	return drag->key.count || drag->tap_key.count || drag->long_key.count ||
	       drag->two_finger_tap_key.count || drag->two_finger_key.count;
}

static void derive(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	const struct drag_options *drag = &action->control->drag;
	double scale_x = drag->invert & INVERT_X ? -drag->sensitivity : drag->sensitivity;
	double scale_y = drag->invert & INVERT_Y ? -drag->sensitivity : drag->sensitivity;
	if (drag->axis != AXIS_BOTH)
		*(drag->axis == AXIS_X ? &scale_y : &scale_x) = 0;
	double dx = (value->dx - value->withheld_dx) * scale_x;
	double dy = (value->dy - value->withheld_dy) * scale_y;
	if (drag->output == DRAG_MOUSE)
		output_move(&engine->output, dx * engine->sensitivity, dy * engine->sensitivity);
	else if (drag->output == DRAG_SCROLL)
		scroll(engine, action, dx, dy);
	else if (drag->output == DRAG_POINTER)
		point(engine, action, value);
	if (drag->two_finger == TWO_FINGER_SCROLL)
		scroll(engine, action, value->scroll_dx * scale_x, value->scroll_dy * scale_y);
	if (!has_keys(drag))
		return;

	/* The options that are keys come in the order of the gestures' bits. */
	for (unsigned gesture = 0; gesture < GESTURES; gesture++) {
		hold_set(&engine->output, &action->holds[gesture], value->held >> gesture & 1);
		if (value->tapped >> gesture & 1)
			hold_tap(&engine->output, &action->holds[gesture]);
	}
}

BEHAVIOUR(drag, drag_land, drag_lift, derive, view_finger, .grip_size = sizeof(struct drag_grip),
	  .move = drag_move, .settle = drag_settle);
