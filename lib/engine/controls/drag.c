/* A drag: the mouse, the wheel or the pointer, and a key for each gesture. Its fingers are in
 * drag_gestures.c. */
#include "kind.h"

#include <sys/param.h>

#define SCROLL_STEP 40.0

static const struct map_option options[] = {
	{"output", OPTION_CHOICE, FIELD(drag.output), "What it moves.", .fallback = "mouse",
	 .choices = (const char *const[]){"mouse", "scroll", "pointer", "none", NULL}},
	{"sensitivity", OPTION_NUMBER, FIELD(drag.sensitivity), "How far it moves the mouse or the wheel.",
	 .fallback = "1", .min = MIN_SENSITIVITY, .max = MAX_SENSITIVITY},
	{"axis", OPTION_CHOICE, FIELD(drag.axis), "Moves along one axis only.", .fallback = "both",
	 .choices = (const char *const[]){"both", "x", "y", NULL}},
	{"invert", OPTION_CHOICE, FIELD(drag.invert), "Flips an axis.", .fallback = "none",
	 .choices = (const char *const[]){"none", "x", "y", "both", NULL}},
	{"key", OPTION_KEY, FIELD(drag.key), "Held while it is touched."},
	{"tap_key", OPTION_KEY, FIELD(drag.tap_key), "Sent by a tap, and held by a tap and then a drag."},
	{"long_key", OPTION_KEY, FIELD(drag.long_key), "Held by a finger that rests."},
	{"two_finger_tap_key", OPTION_KEY, FIELD(drag.two_finger_tap_key), "Sent by a tap of two fingers."},
	{"two_finger", OPTION_CHOICE, FIELD(drag.two_finger), "What two fingers that move together do.",
	 .fallback = "none", .choices = (const char *const[]){"none", "scroll", NULL}},
	{"two_finger_key", OPTION_KEY, FIELD(drag.two_finger_key), "Held while two fingers move together."},
};

static unsigned devices(const struct control *control)
{
	const struct drag_options *drag = &control->drag;
	/* A pointer needs the mouse too, for compositors that take only relative motion. */
	bool needs_mouse = drag->output != DRAG_NONE || drag->two_finger == TWO_FINGER_SCROLL;
	return (unsigned)needs_mouse << ZINPUT_DEVICE_MOUSE | (unsigned)(drag->output == DRAG_POINTER)
								      << ZINPUT_DEVICE_POINTER;
}

/* In the order of the bits of enum gesture. */
static const struct chord *chord(const struct control *control, size_t index)
{
	const struct drag_options *drag = &control->drag;
	const struct chord *chords[GESTURES] = {&drag->key, &drag->tap_key, &drag->long_key,
						&drag->two_finger_tap_key, &drag->two_finger_key};
	return index < GESTURES ? chords[index] : NULL;
}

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
	if (drag->output == DRAG_MOUSE)
		output_move(&engine->output, value->dx * scale_x * engine->sensitivity,
			    value->dy * scale_y * engine->sensitivity);
	else if (drag->output == DRAG_SCROLL)
		scroll(engine, action, value->dx * scale_x, value->dy * scale_y);
	else if (drag->output == DRAG_POINTER)
		point(engine, action, value);
	if (drag->two_finger == TWO_FINGER_SCROLL)
		scroll(engine, action, value->scroll_dx * scale_x, value->scroll_dy * scale_y);
	if (!has_keys(drag))
		return;

	for (unsigned gesture = 0; gesture < GESTURES; gesture++) {
		hold_set(engine, &action->holds[gesture], value->held >> gesture & 1);
		if (value->tapped >> gesture & 1)
			hold_tap(engine, &action->holds[gesture]);
	}
}

const struct kind drag_kind = {
	.name = "drag",
	.options = options,
	.option_count = LENGTH(options),
	.devices = devices,
	.chord = chord,
	.land = drag_land,
	.move = drag_move,
	.lift = drag_lift,
	.settle = drag_settle,
	.derive = derive,
	.view = view_finger,
};
