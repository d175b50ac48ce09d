/* Two fingers on a drag: their tap, their drag, and the pinch that shares them. */
#include "drag_parts.h"

#include <math.h>

/* How far two fingers move before it is clear what they do. */
#define PAIR_SLOP_MM 4.0

static bool is_pinch(const struct zinput_engine *engine, const struct control *control)
{
	return control->kind == KIND_PINCH;
}

static bool has_own_gestures(const struct drag_options *drag)
{
	return drag->two_finger != TWO_FINGER_NONE || drag->two_finger_tap_key.count ||
	       drag->two_finger_key.count;
}

bool drag_has_pair_gestures(const struct zinput_engine *engine, const struct grip *grip,
			    const struct finger *finger)
{
	return has_own_gestures(&grip->control->drag) || finger_hit(engine, finger, is_pinch);
}

bool drag_pair_start(struct zinput_engine *engine, struct grip *grip, struct finger *first,
		     struct finger *second)
{
	const struct drag_options *drag = &grip->control->drag;
	struct drag_grip *state = grip->own;
	struct grip *pinch = finger_hit(engine, second, is_pinch);
	if (pinch != finger_hit(engine, first, is_pinch))
		pinch = NULL;
	bool holds_a_key = first->gestures & ~(unsigned)GESTURE_TOUCH || (first->gestures && drag->key.count);
	if ((!pinch && !has_own_gestures(drag)) || holds_a_key)
		return false;

	*state = (struct drag_grip){.pair = {
					    .phase = PAIR_UNDECIDED,
					    .fingers = pair_of(first, second),
					    .since = engine->now,
					    .may_tap = first->role == ROLE_UNDECIDED && first->may_tap,
					    .pinch = pinch,
				    }};
	first->role = second->role = ROLE_PAIRED;
	return true;
}

static void follow(struct zinput_engine *engine, struct grip *grip)
{
	struct drag_pair *state = &((struct drag_grip *)grip->own)->pair;
	struct pair *pair = &state->fingers;
	if (state->phase == PAIR_PINCHING) {
		pinch_follow(engine, state->pinch, pair);
		return;
	}

	struct pair moved = pair_of(pair->a, pair->b);
	double dx = (moved.x - pair->x) * pair->a->screen->delta_per_mm;
	double dy = (moved.y - pair->y) * pair->a->screen->delta_per_mm;
	*pair = moved;
	struct value *value = grip_write(engine, grip);
	if (grip->control->drag.two_finger == TWO_FINGER_SCROLL) {
		value->scroll_dx += dx;
		value->scroll_dy += dy;
	} else {
		value->dx += dx;
		value->dy += dy;
		drag_point_at(engine, grip, moved.x, moved.y);
	}
}

void drag_pair_move(struct zinput_engine *engine, struct grip *grip)
{
	const struct drag_grip *state = grip->own;
	if (state->pair.phase == PAIR_UNDECIDED)
		grip_wake(engine, grip, 0);
	else
		follow(engine, grip);
}

/* Judged once both fingers of a frame are in: one finger's move alone always looks like a pinch. */
void drag_pair_settle(struct zinput_engine *engine, struct grip *grip)
{
	struct drag_pair *state = &((struct drag_grip *)grip->own)->pair;
	struct pair moved = pair_of(state->fingers.a, state->fingers.b);
	double spread = fabs(moved.distance - state->fingers.distance);
	double travel = hypot(moved.x - state->fingers.x, moved.y - state->fingers.y);
	if (fmax(spread, travel) < PAIR_SLOP_MM)
		return;

	state->phase = state->pinch && spread > travel ? PAIR_PINCHING : PAIR_PANNING;
	drag_write_held(engine, grip);
	/* Games zoom and scroll where the cursor is. */
	drag_point_at(engine, grip, moved.x, moved.y);
	follow(engine, grip);
}

void drag_pair_lift(struct zinput_engine *engine, struct grip *grip, const struct finger *finger,
		    bool cancelled)
{
	const struct drag_options *drag = &grip->control->drag;
	struct drag_pair *state = &((struct drag_grip *)grip->own)->pair;
	struct value *value = grip_write(engine, grip);
	bool is_undecided = state->phase == PAIR_UNDECIDED;
	bool is_brief = engine->now < time_after(state->since, TAP_TIME);
	bool taps =
		is_undecided && is_brief && state->may_tap && !cancelled && drag->two_finger_tap_key.count;
	/* One that came and went without moving was a stray. The other may then carry on. */
	bool was_stray = (is_undecided || is_brief) && !taps && !finger->has_moved;
	if (taps)
		grip_tap(engine, grip, value->tapped | GESTURE_TWO_FINGER_TAP);
	if (state->phase == PAIR_PANNING) {
		value->lifted = true;
		value->flicked = !cancelled && !was_stray && !drag->two_finger_key.count;
	}

	for (struct finger *other = NULL; (other = finger_on(engine, grip, other));) {
		if (other->role != ROLE_PAIRED)
			continue;
		other->role = was_stray ? ROLE_ASIDE : ROLE_SPENT;
		if (!is_undecided)
			other->owed_dx = other->owed_dy = 0;
	}
	state->phase = PAIR_NONE;
}
