/* Several fingers on a drag: which are a pair, which is at work, and which may be a palm. */
#include "drag_parts.h"

static bool is_at_work(const struct finger *finger)
{
	return finger->role == ROLE_AFTER_TAP ||
	       (finger->role == ROLE_MOVING && (finger->has_moved || finger->gestures & GESTURE_TAP));
}

/* All that its fingers can do is add up. */
static bool is_plain(const struct zinput_engine *engine, const struct grip *grip, const struct finger *finger)
{
	const struct drag_options *drag = &grip->control->drag;
	return drag->output != DRAG_POINTER && !drag->tap_key.count && !drag->long_key.count &&
	       !drag_has_pair_gestures(engine, grip, finger);
}

static void set_aside(struct finger *finger)
{
	finger->role = ROLE_ASIDE;
	finger_rest_here(finger);
}

/* The others, unless they are at work, make way for it. */
static void set_others_aside(struct zinput_engine *engine, struct grip *grip, const struct finger *finger)
{
	bool points = grip->control->drag.output == DRAG_POINTER;
	for (struct finger *other = NULL; (other = finger_on(engine, grip, other));) {
		if (other == finger || other->role >= ROLE_PAIRED || is_at_work(other))
			continue;
		if (points) {
			/* Its key must go up before the cursor leaves, or the game sees a drag. */
			grip_write(engine, grip)->interrupted |= other->gestures != 0;
			other->gestures = 0;
			other->key_waits = false;
		}
		/* Beside the mouse's new finger, an old one may still end as the tap that it was meant for.
		 */
		bool may_tap = other->role == ROLE_UNDECIDED && engine->now < drag_tap_end(grip, other);
		if (points || finger->role == ROLE_PAIRED || !may_tap || is_plain(engine, grip, finger))
			set_aside(other);
	}
}

void drag_yield_to_walk(struct zinput_engine *engine, const struct finger *thumb)
{
	for (struct finger *other = engine->fingers; other < engine->fingers + engine->fingers_end; other++) {
		struct grip *grip = other->grip;
		bool was_there = other->landed_at <= thumb->landed_at || fingers_are_a_pair(thumb, other);
		if (!grip || grip->control->kind != KIND_DRAG || grip->control->drag.output != DRAG_POINTER ||
		    other->role >= ROLE_ASIDE || !was_there || !finger_has_lain_still(engine, other))
			continue;
		set_others_aside(engine, grip, thumb);
		drag_write_held(engine, grip);
	}
}

/* What the fingers that are there already mean for one that lands. */
struct company {
	struct finger *partner;
	bool is_busy;
};

static struct company company_of(const struct zinput_engine *engine, const struct grip *grip,
				 const struct finger *finger)
{
	struct company company = {0};
	struct finger *left_over = NULL;
	for (struct finger *other = NULL; (other = finger_on(engine, grip, other));) {
		if (other == finger)
			continue;
		if (other->role == ROLE_SPENT)
			left_over = other->has_moved ? other : left_over;
		else if (!company.partner && fingers_are_a_pair(other, finger))
			company.partner = other;
		else
			company.is_busy |= is_at_work(other);
	}
	/* One finger of a scroll or a pinch may lift, and land again for another stroke. */
	if (!company.partner)
		company.partner = left_over;
	return company;
}

/* It lands beside a finger that keeps the drag. */
static void join(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool is_partner)
{
	const struct drag_options *drag = &grip->control->drag;
	bool shares = is_partner || is_plain(engine, grip, finger);
	finger->role = is_partner && drag->output != DRAG_POINTER ? ROLE_MOVING : ROLE_ASIDE;
	finger->gestures = shares && finger->may_tap ? GESTURE_TOUCH : 0;
	finger->key_waits = !shares && drag->key.count;
}

void drag_land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct drag_grip *state = grip->own;
	struct company company = company_of(engine, grip, finger);
	struct finger *partner = company.is_busy ? NULL : company.partner;
	grip_write(engine, grip)->landed = true;
	finger->may_tap = !drag_glides(engine, grip);

	if (state->pair.phase != PAIR_NONE) {
		state->pair.may_tap = false;
		finger->role = ROLE_SPENT;
	} else if (partner && drag_pair_start(engine, grip, partner, finger)) {
		set_others_aside(engine, grip, finger);
	} else if (company.is_busy || (partner && partner->role != ROLE_SPENT)) {
		if (partner && partner->role == ROLE_UNDECIDED)
			drag_commit(engine, grip, partner);
		join(engine, grip, finger, partner);
	} else {
		set_others_aside(engine, grip, finger);
		drag_begin_gesture(engine, grip, finger);
	}
	drag_write_held(engine, grip);
}

/* Where it could take nothing from another finger, more than a tremor is enough. */
static bool stirs(const struct zinput_engine *engine, const struct grip *grip, struct finger *finger)
{
	return finger->has_moved ||
	       (is_plain(engine, grip, finger) && !finger_only_trembles(finger, engine->now));
}

/* Gives whether a finger that was aside, and has now moved, takes part from here on. */
static bool step_in(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct drag_grip *state = grip->own;
	const struct finger *lead = state->lead;
	bool points = grip->control->drag.output == DRAG_POINTER;
	/* Of a pair too, one that has lain still for so long is a palm. */
	bool is_partner =
		lead && fingers_are_a_pair(lead, finger) && engine->now - lead->landed_at < LONG_PRESS_TIME;
	bool lead_stays = is_partner || (lead && is_at_work(lead));
	if (state->pair.phase != PAIR_NONE || (points && lead_stays)) {
		/* It must move afresh, or its tremor would take over when the others have lifted. */
		finger->start_x = finger->x;
		finger->start_y = finger->y;
		finger->has_moved = false;
		finger->owed_dx = finger->owed_dy = 0;
		set_aside(finger);
		return false;
	}

	if (!lead_stays) {
		set_others_aside(engine, grip, finger);
		drag_write_held(engine, grip);
		state->lead = finger;
	}
	if (finger->key_waits)
		drag_point_at(engine, grip, finger->start_x, finger->start_y);
	drag_commit(engine, grip, finger);
	return true;
}

void drag_move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	finger_owe_motion(finger);
	/* Looking around is most of all that a finger does, so it takes the shortest way. */
	if (finger->role == ROLE_MOVING && grip->control->drag.output == DRAG_MOUSE)
		finger_pay_motion(grip_write(engine, grip), finger);
	else if (finger->role <= ROLE_MOVING ||
		 (finger->role == ROLE_ASIDE && stirs(engine, grip, finger) && step_in(engine, grip, finger)))
		drag_follow_gesture(engine, grip, finger);
	else if (finger->role == ROLE_PAIRED)
		drag_pair_move(engine, grip);
}
