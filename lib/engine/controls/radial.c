/* A radial menu: touch, slide to a slice, lift to choose. */
#include "behaviour.h"

#include <math.h>

#define MIN_SLIDE_MM 2.0

struct radial_grip {
	unsigned slice;
	bool has_left_centre;
};

static unsigned slice_under(const struct grip *grip, const struct finger *finger, unsigned before)
{
	size_t slices = grip->control->radial.keys.count;
	double dx = finger->x - grip->centre_x;
	double dy = finger->y - grip->centre_y;
	double margin = before ? TREMOR_MM : 0;
	/* The rim of a large fixed radial lies over its slices, and a plain tap there is no choice. */
	double slide = hypot(finger->x - finger->start_x, finger->y - finger->start_y);
	if (!finger->may_tap || slide < MIN_SLIDE_MM - margin || hypot(dx, dy) < RADIAL_DEAD_MM - margin)
		return 0;
	if (before && sector_is_near(slices, before - 1, dx, dy, margin))
		return before;
	return 1 + sector_of(slices, dx, dy);
}

static void land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	*(struct radial_grip *)grip->own = (struct radial_grip){0};
	grip_set_centre(engine, grip, finger);
}

static void move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct radial_grip *state = grip->own;
	state->slice = slice_under(grip, finger, state->slice);
	state->has_left_centre |= state->slice != 0;
}

static void cross(struct zinput_engine *engine, struct grip *grip, const struct control *before)
{
	*(struct radial_grip *)grip->own = (struct radial_grip){0};
}

/* A thumb that lingers is reading the slices, and may lift to choose none. */
static bool is_tap(const struct zinput_engine *engine, const struct grip *grip, const struct finger *finger)
{
	const struct radial_grip *state = grip->own;
	return finger->may_tap && !state->has_left_centre &&
	       engine->now - finger->landed_at < LONG_PRESS_TIME;
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	const struct radial_grip *state = grip->own;
	const struct radial_options *radial = &grip->control->radial;
	if (state->slice && !cancelled)
		grip_tap(engine, grip, state->slice);
	else if (radial->tap_key.count && !cancelled && is_tap(engine, grip, finger))
		grip_tap(engine, grip, (unsigned)radial->keys.count + 1); /* its hold follows the slices' */
}

static void derive(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	if (value->tapped && value->tapped <= action->hold_count)
		hold_tap(&engine->output, &action->holds[value->tapped - 1]);
}

static void view(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	if (!grip->fingers)
		return;
	view_centre(grip, view);
	view->choice = ((const struct radial_grip *)grip->own)->slice;
}

BEHAVIOUR(radial, land, lift, derive, view, .grip_size = sizeof(struct radial_grip), .move = move,
	  .cross = cross);
