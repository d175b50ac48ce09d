/* A pinch: a key for each step by which two fingers close or part. Over a drag, the drag feeds it. */
#include "kind.h"

#include <math.h>

#define STEP 50.0

static const struct map_option options[] = {
	{"keys", OPTION_KEYS, FIELD(pinch.keys),
	 "One key for fingers that close, and one for fingers that part.", .fallback = "wheel_down wheel_up",
	 .min = 2, .max = 2},
	{"sensitivity", OPTION_NUMBER, FIELD(pinch.sensitivity), "How many steps a pinch makes.",
	 .fallback = "1", .min = MIN_SENSITIVITY, .max = MAX_SENSITIVITY},
};

static const struct chord *chord(const struct control *control, size_t index)
{
	return nth_chord(&control->pinch.keys, index);
}

void pinch_follow(struct zinput_engine *engine, struct grip *pinch, struct pair *pair)
{
	struct pair moved = pair_of(pair->a, pair->b);
	grip_write(engine, pinch)->dx += (moved.distance - pair->distance) * pair->a->screen->delta_per_mm;
	*pair = moved;
}

static void land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	if (grip->fingers < 2)
		return;
	const struct finger *first = finger_on(engine, grip, NULL);
	grip->pair = pair_of(first, finger_on(engine, grip, first));
}

static void move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	if (grip->fingers >= 2)
		pinch_follow(engine, grip, &grip->pair);
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	land(engine, grip, finger);
}

static void derive(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	double steps =
		take_steps(&action->sent.remainder_x, value->dx * action->control->pinch.sensitivity, STEP);
	if (steps == 0)
		return;

	/* A step of the wheel has no length to stretch, so none need be lost to the minimum hold. */
	struct hold *hold = &action->holds[steps > 0];
	if (hold->chord->count == 1 && key_classify(hold->chord->keys[0]) == KEY_CLASS_WHEEL)
		output_turn_wheel(&engine->output, hold->chord->keys[0], fabs(steps));
	else
		hold_tap(engine, hold);
}

const struct kind pinch_kind = {
	.name = "pinch",
	.options = options,
	.option_count = LENGTH(options),
	.chord = chord,
	.land = land,
	.move = move,
	.lift = lift,
	.derive = derive,
	.view = view_finger,
};
