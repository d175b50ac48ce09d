/* A strip: a row or a column of keys, which scrolls if it has more than it shows. */
#include "kind.h"

#include <math.h>

static const struct map_option options[] = {
	{"keys", OPTION_KEYS, FIELD(strip.keys), "A key for each cell.", .min = 1, .max = MAX_LIST_KEYS},
	{"labels", OPTION_LABELS, FIELD(strip.labels), "The text on each cell."},
	{"visible", OPTION_COUNT, FIELD(strip.visible), "How many cells it shows; the rest scroll.", .min = 1,
	 .max = MAX_LIST_KEYS},
};

static void check(struct zinput_map *map, const struct control *control)
{
	check_labelled_keys(map, control, &control->strip.keys, &control->strip.labels);
}

static const struct chord *chord(const struct control *control, size_t index)
{
	return nth_chord(&control->strip.keys, index);
}

static double hidden_cells(const struct control *strip)
{
	return (double)(strip->strip.keys.count - strip_visible_cells(strip));
}

/* Another context's strip may have scrolled the grip further than this one goes. */
static double scroll_of(const struct grip *grip)
{
	return fmin(grip->strip.scroll, hidden_cells(grip->control));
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

static void move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct strip_grip *state = &grip->strip;
	if (hidden_cells(grip->control) == 0) {
		state->phase = STRIP_PRESSING;
		grip_write(engine, grip)->held = state->cell = cell_under(engine, grip, finger);
		return;
	}

	if (state->phase == STRIP_UNDECIDED && finger_has_moved(finger))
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
	grip->strip = (struct strip_grip){STRIP_UNDECIDED, engine->now, scroll, scroll,
					  cell_under(engine, grip, finger)};
	move(engine, grip, finger);
	grip_wake(engine, grip, 0);
}

static void settle(struct zinput_engine *engine, struct grip *grip)
{
	struct strip_grip *state = &grip->strip;
	if (state->phase != STRIP_UNDECIDED)
		return;
	if (engine->now < state->since + TAP_TIME) {
		grip_wake(engine, grip, state->since + TAP_TIME);
		return;
	}
	state->phase = STRIP_PRESSING;
	grip_write(engine, grip)->held = state->cell;
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	struct strip_grip *state = &grip->strip;
	struct value *value = grip_write(engine, grip);
	value->held = 0;
	if (state->phase == STRIP_UNDECIDED && !cancelled)
		value->tapped = state->cell;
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
		hold_set(engine, hold_of(action, action->sent.pushed), false);
	action->sent.pushed = value->held;
	if (hold_of(action, value->held))
		hold_set(engine, hold_of(action, value->held), true);
	if (hold_of(action, value->tapped))
		hold_tap(engine, hold_of(action, value->tapped));
}

static void view(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	unsigned cell = grip->fingers ? grip->strip.cell : grip_value(engine, grip)->held;
	view->choice = cell <= action->hold_count ? cell : 0;
	view->scroll = scroll_of(grip);
}

const struct kind strip_kind = {
	.name = "strip",
	.options = options,
	.option_count = LENGTH(options),
	.takes_one_finger = true,
	.check = check,
	.chord = chord,
	.land = land,
	.move = move,
	.lift = lift,
	.settle = settle,
	.derive = derive,
	.view = view,
};
