/* A pinch: a key for each step by which two fingers close or part. Over a drag, the drag feeds it. */
#include "behaviour.h"

#include <math.h>

#define STEP 50.0

static void land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	if (grip->fingers < 2)
		return;
	const struct finger *first = finger_on(engine, grip, NULL);
	*(struct pair *)grip->own = pair_of(first, finger_on(engine, grip, first));
}

static void move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	if (grip->fingers >= 2)
		pinch_follow(engine, grip, grip->own);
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
		hold_tap(&engine->output, hold);
}

BEHAVIOUR(pinch, land, lift, derive, view_finger, .grip_size = sizeof(struct pair), .move = move);
