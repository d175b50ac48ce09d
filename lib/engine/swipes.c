/* Swipes watch fingers that other controls have, and hold back those at their edges. */
#include "routing.h"

#include "drawers.h"

#include <sys/param.h>

enum { HOLD_BACK_TIME = 150000 };

static bool is_surface(const struct zinput_engine *engine, const struct control *control)
{
	return kind_schema(control->kind)->is_surface;
}

static bool is_on_a_drawer(const struct control *control)
{
	return control->kind == KIND_DRAWER || control->in_drawer != NO_CONTROL;
}

static bool lies_over(const struct finger *finger, const struct control *swipe, const struct control *hit)
{
	const struct shape *shapes = finger->screen->shapes;
	return swipe->swipe.from == EDGE_NONE && !is_on_a_drawer(hit) &&
	       area_wins(shape_area(&shapes[swipe->index]), shape_area(&shapes[hit->index]), false);
}

static uint64_t swipes_from_top(const struct zinput_engine *engine)
{
	uint64_t found = 0;
	for (uint64_t bits = engine->swiping.at_edges; bits; bits &= bits - 1)
		if (first_swipe(engine, bits)->swipe.from == EDGE_TOP)
			found |= swipe_bit(first_swipe(engine, bits));
	return found;
}

/* Those that may watch a finger on a control that is no surface. */
static uint64_t sharing_swipes(const struct zinput_engine *engine, const struct finger *finger,
			       const struct control *hit)
{
	const struct swiping *swiping = &engine->swiping;
	if (control_is_key(engine->map, hit))
		return swipes_from_top(engine);
	if (hit->kind == KIND_DRAWER)
		return finger_is_on_tab(finger, hit) ? 0 : swiping->at_edges;
	return hit->zone != ZONE_NONE && hit->in_drawer == NO_CONTROL ? swiping->at_edges | swiping->of_many
								      : 0;
}

static void choose_watchers(struct zinput_engine *engine, struct finger *finger, uint64_t among,
			    const struct grip *grip)
{
	const struct control *hit = grip && !is_surface(engine, grip->control) ? grip->control : NULL;
	struct watch *watch = &finger->watch;
	uint64_t over_hit = 0;
	watch->swipes = 0;
	watch->skips_hit = false;
	for (uint64_t bits = among; bits; bits &= bits - 1) {
		const struct control *swipe = first_swipe(engine, bits);
		if (!shape_contains(&finger->screen->shapes[swipe->index], finger->x, finger->y))
			continue;
		watch->swipes |= swipe_bit(swipe);
		if (hit && lies_over(finger, swipe, hit)) {
			over_hit |= swipe_bit(swipe);
			watch->skips_hit |= swipe->swipe.fingers == 1;
		}
	}
	if (hit && !watch->skips_hit)
		watch->swipes &= over_hit | sharing_swipes(engine, finger, hit);
}

static void pass_on(struct zinput_engine *engine, struct finger *finger, struct grip *hit)
{
	if (finger->watch.skips_hit) {
		finger->awaits = NULL;
		hit = finger_hit(engine, finger, is_surface);
	}
	finger_give(engine, finger, hit);
}

void swipes_land(struct zinput_engine *engine, struct finger *finger, struct grip *hit)
{
	struct swiping *swiping = &engine->swiping;
	struct watch *watch = &finger->watch;
	choose_watchers(engine, finger, swiping->active, hit);
	if (watch->swipes) {
		swiping->group +=
			engine->now >= swiping->group_ends_at || finger->screen->id != swiping->screen;
		swiping->group_ends_at = time_after(engine->now, PAIR_TIME + 1);
		swiping->screen = finger->screen->id;
		swiping->is_busy = watch->may_tap = true;
		watch->group = swiping->group;
		watch->start_x = finger->x;
		watch->start_y = finger->y;
	}
	if (!(watch->swipes & swiping->at_edges)) {
		pass_on(engine, finger, hit);
		return;
	}
	finger->awaits = NULL;
	watch->lag = LAG_HELD_BACK;
	watch->unit_x = finger->unit_x;
	watch->unit_y = finger->unit_y;
}

/* It lands where it did, and moves in the next tick, as a game takes the first place for the touch's. */
static void stop_holding_back(struct zinput_engine *engine, struct finger *finger)
{
	struct watch *watch = &finger->watch;
	double x = finger->unit_x, y = finger->unit_y;
	finger_put(finger, watch->unit_x, watch->unit_y);
	watch->lag = LAG_BEHIND;
	watch->unit_x = x;
	watch->unit_y = y;
	finger->has_moved = false;
	finger->edged = engine->has_edges = true;

	/* A drawer may have opened or closed there meanwhile. */
	struct grip *hit = finger_find_grip(engine, finger);
	choose_watchers(engine, finger, watch->swipes & ~engine->swiping.at_edges, hit);
	pass_on(engine, finger, hit);
}

void swipes_move(struct zinput_engine *engine, struct finger *finger, double x, double y)
{
	struct watch *watch = &finger->watch;
	if (watch->lag == LAG_BEHIND)
		watch->lag = LAG_NONE;
	finger_move(engine, finger, x, y);
	watch->has_moved |= !finger_is_within(finger, watch->start_x, watch->start_y, TAP_SLOP_MM);
}

void swipes_catch_up(struct zinput_engine *engine, struct finger *finger)
{
	if (finger->watch.lag == LAG_BEHIND)
		swipes_move(engine, finger, finger->watch.unit_x, finger->watch.unit_y);
}

void swipes_see_lift(struct zinput_engine *engine, struct finger *finger, bool cancelled)
{
	if (!cancelled)
		swipes_judge(engine, finger, MOMENT_LIFT);
	swipes_end_group(engine, finger);
	finger->watch.swipes = 0;
	if (finger->watch.lag == LAG_HELD_BACK && !cancelled)
		stop_holding_back(engine, finger);
}

static uint64_t due_time(const struct finger *finger)
{
	if (finger->watch.lag == LAG_HELD_BACK)
		return time_after(finger->landed_at, HOLD_BACK_TIME);
	return finger->watch.lag == LAG_BEHIND ? 0 : ZINPUT_NO_DEADLINE;
}

static bool has_waited(const struct zinput_engine *engine, const struct finger *finger)
{
	return finger->watch.lag == LAG_HELD_BACK && due_time(finger) <= engine->now;
}

void swipes_settle(struct zinput_engine *engine)
{
	struct swiping *swiping = &engine->swiping;
	struct finger *end = engine->fingers + engine->fingers_end;
	swiping->due = ZINPUT_NO_DEADLINE;
	for (struct finger *finger = engine->fingers; finger < end; finger++)
		if (!finger->edged)
			swipes_catch_up(engine, finger);
	for (struct finger *finger = engine->fingers; finger < end; finger++)
		if (finger->watch.swipes && finger->watch.has_moved && finger->watch.lag != LAG_BEHIND)
			swipes_judge(engine, finger,
				     has_waited(engine, finger) ? MOMENT_HOLD_ENDS : MOMENT_FRAME);

	swiping->is_busy = false;
	for (struct finger *finger = engine->fingers; finger < end; finger++) {
		const struct watch *watch = &finger->watch;
		if (has_waited(engine, finger) ||
		    (watch->lag == LAG_HELD_BACK && !(watch->swipes & swiping->at_edges)))
			stop_holding_back(engine, finger);
		swiping->is_busy |= watch->swipes || watch->lag;
		swiping->due = MIN(swiping->due, due_time(finger));
	}
	swiping->is_busy |= swiping->due != ZINPUT_NO_DEADLINE;
}

void swipes_let_through(struct zinput_engine *engine)
{
	for (struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++) {
		if (finger->watch.lag == LAG_HELD_BACK) {
			stop_holding_back(engine, finger);
			engine->swiping.due = 0;
		}
	}
}

void swipes_activate(struct zinput_engine *engine, bool context_changed)
{
	struct swiping *swiping = &engine->swiping;
	swiping->active = swiping->at_edges = swiping->of_many = 0;
	for (int number = 0; number < engine->map->swipe_count; number++) {
		const struct control *swipe = &engine->map->controls[engine->map->swipes[number]];
		if (swipe->hidden || !control_set_has(&engine->active, swipe->index))
			continue;
		swiping->active |= swipe_bit(swipe);
		swiping->of_many |= swipe->swipe.fingers > FEW_FINGERS ? swipe_bit(swipe) : 0;
		swiping->at_edges |= swipe->swipe.from == EDGE_NONE ? 0 : swipe_bit(swipe);
	}
	for (struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++)
		finger->watch.swipes &= context_changed ? 0 : swiping->active;
}
