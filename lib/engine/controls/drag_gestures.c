/* One finger on a drag: tells its taps, long presses and drags apart. */
#include "drag_parts.h"

#include <sys/param.h>

/* How near a tap the next landing continues it. */
#define SECOND_TAP_MM 10.0

static bool may_yet_tap(const struct finger *finger)
{
	return finger->role == ROLE_UNDECIDED || finger->role == ROLE_AFTER_TAP;
}

uint64_t drag_tap_end(const struct grip *grip, const struct finger *finger)
{
	return time_after(finger->landed_at, grip->control->drag.long_key.count ? LONG_PRESS_TIME : TAP_TIME);
}

static void catch_up_pointer(struct zinput_engine *engine, struct grip *grip)
{
	struct drag_grip *state = grip->own;
	const struct finger *lead = state->lead;
	/* A key that waited is a click, unless the finger has moved. */
	if (!lead || !state->pointer_lags || (!lead->has_moved && !grip->control->drag.tap_key.count))
		return;
	state->pointer_lags = false;
	drag_point_at(engine, grip, lead->x, lead->y);
}

/* It outlasts a brief touch beside it, but a finger that moves shows it to be a palm's. */
static void end_palms_long_press(struct zinput_engine *engine, struct grip *grip)
{
	for (struct finger *other = NULL; (other = finger_on(engine, grip, other));)
		if (other->role == ROLE_ASIDE)
			other->gestures &= ~(unsigned)GESTURE_LONG;
	drag_write_held(engine, grip);
}

void drag_commit(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct drag_grip *state = grip->own;
	finger->role = ROLE_MOVING;
	finger->long_key_waits = false;
	finger_feed_drag(engine, grip, finger);
	if (finger->has_moved && grip->fingers > 1)
		end_palms_long_press(engine, grip);
	if (finger->key_waits) {
		finger->key_waits = false;
		finger->gestures |= GESTURE_TOUCH;
		drag_write_held(engine, grip);
		/* The game must see the press where the finger landed, as it is a corner of the selection. */
		state->pointer_rests_until = time_after(engine->now, MAX(engine->output.min_hold, 1));
		grip_wake(engine, grip, 0);
	}
	if (finger == state->lead && !state->pointer_rests_until)
		catch_up_pointer(engine, grip);
}

/* A game takes two clicks for a double click only on one place. */
static bool lands_on_last_tap(const struct zinput_engine *engine, const struct grip *grip,
			      const struct finger *finger)
{
	const struct drag_tap *tap = &((const struct drag_grip *)grip->own)->tap;
	const struct value *cursor = grip_value(engine, grip);
	double offset = finger->y - drag_cursor_y(grip, finger->y);
	return finger_is_within(finger, tap->x, tap->y, TAP_SLOP_MM) ||
	       finger_is_within(finger, cursor->x * grip->size.width, cursor->y * grip->size.height + offset,
				TAP_SLOP_MM);
}

void drag_begin_gesture(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	const struct drag_options *drag = &grip->control->drag;
	struct drag_grip *state = grip->own;
	struct drag_tap *tap = &state->tap;
	bool is_soon = tap->is_known && engine->now <= time_after(tap->at, SECOND_TAP_TIME);
	bool holds_tap =
		is_soon && tap->may_be_held && finger_is_within(finger, tap->x, tap->y, SECOND_TAP_MM);
	tap->is_known = false;

	finger->role = holds_tap ? ROLE_AFTER_TAP : ROLE_UNDECIDED;
	finger->key_waits = drag->key.count && !holds_tap &&
			    (drag->long_key.count || drag_has_pair_gestures(engine, grip, finger));
	finger->gestures = (finger->key_waits ? 0 : GESTURE_TOUCH) | (holds_tap ? GESTURE_TAP : 0);
	stillness_start(finger);

	state->lead = finger;
	state->pointer_lags = false;
	state->pointer_rests_until = 0;
	tap->is_repeated = is_soon && lands_on_last_tap(engine, grip, finger);
	if (!tap->is_repeated && drag_places_cursor(drag))
		grip_point_at(engine, grip, finger->x, drag_cursor_y(grip, finger->y));
	if (finger->key_waits || drag->long_key.count)
		grip_wake(engine, grip, 0);
}

/* Gives whether its motion is held back. */
static bool follow_possible_tap(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	const struct drag_options *drag = &grip->control->drag;
	if (!finger->has_moved && !drag->tap_key.count && !drag->long_key.count)
		return false;

	/* What it did before the last stretch of a long press was the roll of its landing. */
	if (engine->now <= time_after(finger->landed_at, LONG_PRESS_TIME - REST_TIME))
		stillness_start(finger);
	else
		stillness_follow(finger);

	if (finger->has_moved || (finger->role == ROLE_AFTER_TAP && !finger_rests(finger))) {
		drag_commit(engine, grip, finger);
		return false;
	}
	if (!drag->tap_key.count)
		return false;
	grip_wake(engine, grip, 0);
	return true;
}

void drag_follow_gesture(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct drag_grip *state = grip->own;
	bool points = grip->control->drag.output == DRAG_POINTER && finger == state->lead &&
		      (finger->dx != 0 || finger->dy != 0);
	state->pointer_lags |= points;
	if (may_yet_tap(finger) && follow_possible_tap(engine, grip, finger))
		return;

	finger_feed_drag(engine, grip, finger);
	if (points && !finger->key_waits && !state->pointer_rests_until) {
		state->pointer_lags = false;
		drag_point_at(engine, grip, finger->x, finger->y);
	}
}

static void decide_by_time(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	const struct drag_options *drag = &grip->control->drag;
	const struct drag_grip *state = grip->own;
	if (engine->now < drag_tap_end(grip, finger)) {
		grip_wake(engine, grip, drag_tap_end(grip, finger));
		return;
	}
	if (state->lead && state->lead != finger) {
		finger->role = ROLE_ASIDE;
		return;
	}
	bool is_long = drag->long_key.count && finger->may_tap && finger_rests(finger);
	finger->long_key_waits |= is_long && !drag->long_hold;
	if (finger->long_key_waits)
		return;
	if (is_long) {
		finger->key_waits = false;
		finger->gestures |= GESTURE_LONG;
		drag_write_held(engine, grip);
	}
	drag_commit(engine, grip, finger);
}

void drag_settle(struct zinput_engine *engine, struct grip *grip)
{
	struct drag_grip *state = grip->own;
	if (state->pair.phase == PAIR_UNDECIDED)
		drag_pair_settle(engine, grip);
	for (struct finger *finger = NULL; (finger = finger_on(engine, grip, finger));)
		if (finger->role == ROLE_UNDECIDED)
			decide_by_time(engine, grip, finger);
	if (state->pointer_rests_until > engine->now) {
		grip_wake(engine, grip, state->pointer_rests_until);
	} else if (state->pointer_rests_until) {
		state->pointer_rests_until = 0;
		catch_up_pointer(engine, grip);
	}
}

static void lift_from_tap(struct zinput_engine *engine, struct grip *grip, const struct finger *finger)
{
	const struct drag_options *drag = &grip->control->drag;
	struct drag_tap *tap = &((struct drag_grip *)grip->own)->tap;
	bool is_first = finger->role == ROLE_UNDECIDED;
	bool is_tap = engine->now < drag_tap_end(grip, finger) && drag->tap_key.count;
	/* A tap has one meaning: its own key if there is one, else the key that waited. */
	if (is_first && (is_tap || finger->key_waits))
		grip_tap(engine, grip,
			 grip_value(engine, grip)->tapped | (is_tap ? GESTURE_TAP : GESTURE_TOUCH));
	tap->is_known = is_tap;
	tap->may_be_held = is_first && drag->tap_hold;
	tap->at = engine->now;
	/* Or a row of quick taps would all click the first one's place. */
	if (!tap->is_repeated) {
		tap->x = finger->x;
		tap->y = finger->y;
	}
}

static void lift_from_drag(struct zinput_engine *engine, struct grip *grip, const struct finger *finger,
			   bool cancelled)
{
	struct value *value = grip_write(engine, grip);
	bool holds_a_key = finger->gestures & ~(unsigned)GESTURE_TOUCH || grip->control->drag.key.count;
	value->lifted = true;
	value->flicked = !cancelled && finger->has_moved && !holds_a_key;
}

/* A touch has one meaning, so not after a tap, a long press or a gesture of two. */
static bool sends_lift_key(const struct zinput_engine *engine, const struct grip *grip,
			   const struct finger *finger)
{
	const struct drag_grip *state = grip->own;
	return grip->control->drag.lift_key.count && finger == state->lead && finger->may_tap &&
	       finger->role <= ROLE_MOVING && !(finger->gestures & ~(unsigned)GESTURE_TOUCH) &&
	       !grip_value(engine, grip)->tapped;
}

void drag_lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	struct drag_grip *state = grip->own;
	if (finger->role == ROLE_PAIRED)
		drag_pair_lift(engine, grip, finger, cancelled);
	else if (finger->role == ROLE_MOVING)
		lift_from_drag(engine, grip, finger, cancelled);
	else if (finger->role == ROLE_UNDECIDED && finger->long_key_waits && !cancelled)
		grip_tap(engine, grip, GESTURE_LONG);
	else if (may_yet_tap(finger) && finger->may_tap && !cancelled)
		lift_from_tap(engine, grip, finger);

	if (!cancelled && sends_lift_key(engine, grip, finger))
		grip_tap(engine, grip, GESTURE_LIFT);

	if (finger == state->lead) {
		if (state->pointer_rests_until && !cancelled)
			catch_up_pointer(engine, grip);
		state->lead = NULL;
	}
	drag_write_held(engine, grip);
	if (!grip->fingers && grip->task.listed)
		grip_wake(engine, grip, 0);
}

/* A mouse button that a drag held as it moved the mouse, as to orbit, is no new click. */
static bool key_would_click(const struct control *before, const struct control *after)
{
	const struct drag_options *drag = &after->drag;
	bool orbits = before && !drag_places_cursor(drag) && chord_clicks(&before->drag.key);
	return chord_clicks(&drag->key) && !orbits;
}

void drag_cross(struct zinput_engine *engine, struct grip *grip, const struct control *before)
{
	struct drag_grip *state = grip->own;
	state->tap.is_known = state->pair.may_tap = false;
	for (struct finger *finger = NULL; (finger = finger_on(engine, grip, finger));) {
		finger->gestures &= key_would_click(before, grip->control) ? 0 : GESTURE_TOUCH;
		finger->key_waits = false;
		if (may_yet_tap(finger))
			drag_commit(engine, grip, finger);
	}
	drag_write_held(engine, grip);
}
