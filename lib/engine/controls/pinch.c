/* A pinch: a key for each step by which two fingers close or part. Over a drag, the drag feeds it. */
#include "behaviour.h"

#include <math.h>

#define STEP 50.0

/* Of two that landed far apart in time, one may be a palm until both have moved. */
static bool pinches(const struct pair *pair)
{
	return pair->a &&
	       (fingers_are_a_pair(pair->a, pair->b) || (pair->a->has_moved && pair->b->has_moved));
}

static struct pair last_two(const struct zinput_engine *engine, const struct grip *grip)
{
	const struct finger *last = NULL, *before = NULL;
	for (const struct finger *finger = NULL; (finger = finger_on(engine, grip, finger));) {
		if (!last || finger->landed_at > last->landed_at) {
			before = last;
			last = finger;
		} else if (!before || finger->landed_at > before->landed_at) {
			before = finger;
		}
	}
	return before ? pair_of(before, last) : (struct pair){0};
}

static void land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct pair *pair = grip->own;
	struct pair newer = last_two(engine, grip);
	bool yields = pinches(&newer) && pair->a && !pair->a->has_moved && !pair->b->has_moved &&
		      !fingers_are_a_pair(pair->b, finger);
	if (!pinches(pair) || yields)
		*pair = newer;
}

static void move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	if (pinches(grip->own))
		pinch_follow(engine, grip, grip->own);
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	struct pair *pair = grip->own;
	if (finger == pair->a || finger == pair->b)
		*pair = last_two(engine, grip);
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
