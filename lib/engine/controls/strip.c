/* A strip: a row or a column of keys, which scrolls if it has more than it shows. */
#include "behaviour.h"

#include <math.h>

struct strip_grip {
	enum { STRIP_UNDECIDED, STRIP_PRESSING, STRIP_SCROLLING } phase;
	uint64_t since;
	double scroll, scroll_at_landing;
	unsigned cell;
};

static double hidden_cells(const struct control *strip)
{
	return (double)(strip->strip.keys.count - strip_visible_cells(strip));
}

/* Another context's strip may have scrolled the grip further than this one goes. */
static double scroll_of(const struct grip *grip)
{
	const struct strip_grip *state = grip->own;
	return fmin(state->scroll, hidden_cells(grip->control));
}

/* How many cells from the strip's start a place is. */
static double cells_along(const struct zinput_engine *engine, const struct finger *finger, double x, double y)
{
	const struct shape *shape = finger_shape(engine, finger);
	double share = strip_is_column(shape) ? (y - shape->y) / shape->half_height
					      : (x - shape->x) / shape->half_width;
	return (share + 1) / 2 * (double)strip_visible_cells(finger->grip->control);
}

static unsigned cell_under(const struct zinput_engine *engine, const struct grip *grip,
			   const struct finger *finger)
{
	double last = (double)strip_visible_cells(grip->control) - 1;
	return 1 + (unsigned)(scroll_of(grip) +
			      clamp(cells_along(engine, finger, finger->x, finger->y), 0, last));
}

static bool keeps_its_cell(const struct zinput_engine *engine, const struct grip *grip,
			   const struct finger *finger)
{
	const struct strip_grip *state = grip->own;
	double x = finger->x, y = finger->y;
	return state->cell && state->cell <= grip->control->strip.keys.count &&
	       cells_along(engine, finger, x + TREMOR_MM, y + TREMOR_MM) >= state->cell - 1 &&
	       cells_along(engine, finger, x - TREMOR_MM, y - TREMOR_MM) <= state->cell;
}

static void move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct strip_grip *state = grip->own;
	if (hidden_cells(grip->control) == 0) {
		state->phase = STRIP_PRESSING;
		if (!keeps_its_cell(engine, grip, finger))
			state->cell = cell_under(engine, grip, finger);
		grip_write(engine, grip)->held = state->cell;
		return;
	}

	stillness_follow(finger);
	if (state->phase == STRIP_UNDECIDED && finger->has_moved)
		state->phase = STRIP_SCROLLING;
	if (state->phase == STRIP_SCROLLING) {
		double moved = cells_along(engine, finger, finger->x, finger->y) -
			       cells_along(engine, finger, finger->start_x, finger->start_y);
		state->scroll = clamp(state->scroll_at_landing - moved, 0, hidden_cells(grip->control));
		state->cell = 0;
	}
}

static void land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	double scroll = scroll_of(grip);
	*(struct strip_grip *)grip->own = (struct strip_grip){STRIP_UNDECIDED, engine->now, scroll, scroll,
							      cell_under(engine, grip, finger)};
	move(engine, grip, finger);
	stillness_start(finger);
	grip_wake(engine, grip, 0);
}

static void settle(struct zinput_engine *engine, struct grip *grip)
{
	struct strip_grip *state = grip->own;
	struct finger *finger = finger_on(engine, grip, NULL);
	if (state->phase != STRIP_UNDECIDED || !finger->may_tap)
		return;
	/* One that creeps may be about to scroll, and is given as long again. */
	if (engine->now >= time_after(state->since, REST_TIME) && !finger_rests(finger)) {
		state->since = engine->now;
		stillness_start(finger);
	}
	if (engine->now < time_after(state->since, REST_TIME)) {
		grip_wake(engine, grip, time_after(state->since, REST_TIME));
		return;
	}
	state->phase = STRIP_PRESSING;
	grip_write(engine, grip)->held = state->cell;
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	struct strip_grip *state = grip->own;
	grip_write(engine, grip)->held = 0;
	if (state->phase == STRIP_UNDECIDED && finger->may_tap && !cancelled)
		grip_tap(engine, grip, state->cell);
	state->scroll = round(state->scroll);
	state->cell = 0;
	grip_wake(engine, grip, 0);
}

static struct hold *hold_of(struct action *action, unsigned cell)
{
	return cell && cell <= action->hold_count ? &action->holds[cell - 1] : NULL;
}

static void derive(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	if (action->sent.pushed != value->held && hold_of(action, action->sent.pushed))
		hold_set(&engine->output, hold_of(action, action->sent.pushed), false);
	action->sent.pushed = value->held;
	if (hold_of(action, value->held))
		hold_set(&engine->output, hold_of(action, value->held), true);
	if (hold_of(action, value->tapped))
		hold_tap(&engine->output, hold_of(action, value->tapped));
}

static void view(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	const struct strip_grip *state = grip->own;
	unsigned cell = grip->fingers ? state->cell : grip_value(engine, grip)->held;
	view->choice = cell <= action->hold_count ? cell : 0;
	view->scroll = scroll_of(grip);
}

BEHAVIOUR(strip, land, lift, derive, view, .grip_size = sizeof(struct strip_grip), .move = move,
	  .settle = settle);
