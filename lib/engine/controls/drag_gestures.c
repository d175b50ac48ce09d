/* Tells a drag's taps, long presses, two-finger drags and pinches apart, and writes them to the store. */
#include "drag_gestures.h"

#include <math.h>
#include <sys/param.h>

/* How far two fingers move before it is clear what they do. */
#define PAIR_SLOP_MM 4.0
/* How near a tap the next landing continues it. */
#define SECOND_TAP_MM 10.0

static bool is_pinch(const struct zinput_engine *engine, const struct control *control)
{
	return control->kind == KIND_PINCH;
}

static bool has_pair_gestures(const struct drag_options *drag)
{
	return drag->two_finger != TWO_FINGER_NONE || drag->two_finger_tap_key.count ||
	       drag->two_finger_key.count;
}

static bool has_pair(const struct drag_grip *state)
{
	return state->phase >= DRAG_PAIR_UNDECIDED && state->phase != DRAG_SPENT;
}

static void point_at(struct zinput_engine *engine, struct grip *grip, double x, double y)
{
	if (grip->control->drag.output != DRAG_POINTER)
		return;
	struct value *value = grip_write(engine, grip);
	value->x = clamp(x / grip->size.width, 0, 1);
	value->y = clamp(y / grip->size.height, 0, 1);
	value->pointed = true;
}

/* From here on it is one finger's drag, and nothing else. */
static void commit(struct zinput_engine *engine, struct grip *grip)
{
	struct drag_grip *state = grip->own;
	state->phase = DRAG_MOVING;
	if (!state->key_waits)
		return;
	state->key_waits = false;
	grip_write(engine, grip)->held |= GESTURE_TOUCH;
	/* The game must see the press where the finger landed, as it is a corner of the selection. */
	state->pointer_rests_until = time_after(engine->now, MAX(engine->output.min_hold, 1));
	grip_wake(engine, grip, 0);
}

static void land_first(struct zinput_engine *engine, struct grip *grip, const struct finger *finger)
{
	const struct drag_options *drag = &grip->control->drag;
	struct drag_grip *state = grip->own;
	bool follows_tap = state->has_tapped &&
			   engine->now <= time_after(state->tapped_at, SECOND_TAP_TIME) &&
			   hypot(finger->x - state->tap_x, finger->y - state->tap_y) <= SECOND_TAP_MM;
	*state = (struct drag_grip){
		.phase = follows_tap ? DRAG_MOVING : DRAG_UNDECIDED,
		.lead = finger,
		.since = engine->now,
		.key_waits = drag->key.count && !follows_tap &&
			     (drag->long_key.count || has_pair_gestures(drag) ||
			      finger_hit(engine, finger, is_pinch)),
	};
	grip_write(engine, grip)->held =
		(state->key_waits ? 0 : GESTURE_TOUCH) | (follows_tap ? GESTURE_TAP : 0);
	point_at(engine, grip, finger->x, finger->y);
	if (state->key_waits || drag->long_key.count)
		grip_wake(engine, grip, 0);
}

static bool holds_a_key(const struct zinput_engine *engine, const struct grip *grip)
{
	unsigned held = grip_value(engine, grip)->held;
	return held & ~(unsigned)GESTURE_TOUCH || (held && grip->control->drag.key.count);
}

static bool start_pair(struct zinput_engine *engine, struct grip *grip, const struct finger *second)
{
	struct drag_grip *state = grip->own;
	const struct finger *first = finger_on(engine, grip, NULL);
	if (first == second)
		first = finger_on(engine, grip, first);
	struct grip *pinch = finger_hit(engine, second, is_pinch);
	if (pinch != finger_hit(engine, first, is_pinch))
		pinch = NULL;
	if ((!pinch && !has_pair_gestures(&grip->control->drag)) || holds_a_key(engine, grip))
		return false;

	*state = (struct drag_grip){
		.phase = DRAG_PAIR_UNDECIDED,
		.since = engine->now,
		.pair_may_tap =
			state->phase == DRAG_UNDECIDED && engine->now < time_after(state->since, TAP_TIME),
		.pair = pair_of(first, second),
		.pinch = pinch,
	};
	return true;
}

void drag_land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct drag_grip *state = grip->own;
	if (grip->fingers == 1)
		land_first(engine, grip, finger);
	else if (has_pair(state))
		state->pair_may_tap = false;
	else if ((grip->fingers > 2 || !start_pair(engine, grip, finger)) && state->phase == DRAG_UNDECIDED)
		commit(engine, grip);
}

static void follow_pair(struct zinput_engine *engine, struct grip *grip)
{
	const struct drag_options *drag = &grip->control->drag;
	struct drag_grip *state = grip->own;
	struct pair *pair = &state->pair;
	if (state->phase == DRAG_PINCHING) {
		pinch_follow(engine, state->pinch, pair);
		return;
	}

	struct pair moved = pair_of(pair->a, pair->b);
	double dx = (moved.x - pair->x) * pair->a->screen->delta_per_mm;
	double dy = (moved.y - pair->y) * pair->a->screen->delta_per_mm;
	*pair = moved;
	struct value *value = grip_write(engine, grip);
	if (drag->two_finger == TWO_FINGER_SCROLL) {
		value->scroll_dx += dx;
		value->scroll_dy += dy;
	} else {
		value->dx += dx;
		value->dy += dy;
		point_at(engine, grip, moved.x, moved.y);
	}
}

void drag_move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct drag_grip *state = grip->own;
	if (state->phase == DRAG_PAIR_UNDECIDED)
		grip_wake(engine, grip, 0);
	else if (has_pair(state))
		follow_pair(engine, grip);
	if (state->phase >= DRAG_PAIR_UNDECIDED)
		return;

	struct value *value = grip_write(engine, grip);
	value->dx += finger->dx;
	value->dy += finger->dy;
	if (state->phase == DRAG_UNDECIDED && finger_has_moved(finger))
		commit(engine, grip);
	if (!state->lead)
		state->lead = finger;
	if (finger == state->lead && !state->key_waits && !state->pointer_rests_until &&
	    (finger->dx != 0 || finger->dy != 0))
		point_at(engine, grip, finger->x, finger->y);
}

/* Judged once both fingers of a frame are in: one finger's move alone always looks like a pinch. */
static void decide_pair(struct zinput_engine *engine, struct grip *grip)
{
	struct drag_grip *state = grip->own;
	struct pair moved = pair_of(state->pair.a, state->pair.b);
	double spread = fabs(moved.distance - state->pair.distance);
	double travel = hypot(moved.x - state->pair.x, moved.y - state->pair.y);
	if (fmax(spread, travel) < PAIR_SLOP_MM)
		return;

	state->phase = state->pinch && spread > travel ? DRAG_PINCHING : DRAG_PANNING;
	if (state->phase == DRAG_PANNING)
		grip_write(engine, grip)->held |= GESTURE_TWO_FINGER_DRAG;
	/* Games zoom and scroll where the cursor is. */
	point_at(engine, grip, moved.x, moved.y);
	follow_pair(engine, grip);
}

/* Until then, a finger that has not moved is a tap when it lifts. */
static uint64_t tap_end(const struct grip *grip)
{
	const struct drag_grip *state = grip->own;
	return time_after(state->since, grip->control->drag.long_key.count ? LONG_PRESS_TIME : TAP_TIME);
}

static void decide_resting_finger(struct zinput_engine *engine, struct grip *grip)
{
	struct drag_grip *state = grip->own;
	if (engine->now < tap_end(grip)) {
		grip_wake(engine, grip, tap_end(grip));
		return;
	}
	if (grip->control->drag.long_key.count) {
		state->key_waits = false;
		grip_write(engine, grip)->held |= GESTURE_LONG;
	}
	commit(engine, grip);
}

void drag_settle(struct zinput_engine *engine, struct grip *grip)
{
	struct drag_grip *state = grip->own;
	if (state->phase == DRAG_PAIR_UNDECIDED) {
		decide_pair(engine, grip);
	} else if (state->phase == DRAG_UNDECIDED) {
		decide_resting_finger(engine, grip);
	} else if (state->pointer_rests_until > engine->now) {
		grip_wake(engine, grip, state->pointer_rests_until);
	} else if (state->pointer_rests_until) {
		state->pointer_rests_until = 0;
		if (state->lead && finger_has_moved(state->lead))
			point_at(engine, grip, state->lead->x, state->lead->y);
	}
}

static void lift_from_pair(struct zinput_engine *engine, struct grip *grip, bool cancelled)
{
	struct drag_grip *state = grip->own;
	struct value *value = grip_write(engine, grip);
	if (state->phase == DRAG_PAIR_UNDECIDED && state->pair_may_tap && !cancelled &&
	    engine->now < time_after(state->since, TAP_TIME))
		value->tapped |= GESTURE_TWO_FINGER_TAP;
	value->held &= GESTURE_TOUCH;
	/* The finger that is left would else click, or jerk the cursor. */
	state->phase = DRAG_SPENT;
}

static void lift_from_tap(struct zinput_engine *engine, struct grip *grip, const struct finger *finger)
{
	struct drag_grip *state = grip->own;
	bool is_tap = engine->now < tap_end(grip) && grip->control->drag.tap_key.count;
	/* A tap has one meaning: its own key if there is one, else the key that waited. */
	if (is_tap || state->key_waits)
		grip_write(engine, grip)->tapped |= is_tap ? GESTURE_TAP : GESTURE_TOUCH;
	state->has_tapped = is_tap;
	state->tapped_at = engine->now;
	state->tap_x = finger->x;
	state->tap_y = finger->y;
}

void drag_lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	struct drag_grip *state = grip->own;
	if (has_pair(state) && (finger == state->pair.a || finger == state->pair.b))
		lift_from_pair(engine, grip, cancelled);
	else if (state->phase == DRAG_UNDECIDED && !cancelled)
		lift_from_tap(engine, grip, finger);

	if (finger == state->lead) {
		if (state->pointer_rests_until && !cancelled && finger_has_moved(finger))
			point_at(engine, grip, finger->x, finger->y);
		state->lead = NULL;
	}
	if (!grip->fingers) {
		grip_write(engine, grip)->held = 0;
		if (grip->task.listed)
			grip_wake(engine, grip, 0);
	}
}
