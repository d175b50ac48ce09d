/* A radial menu: touch, slide to a slice, lift to choose. */
#include "behaviour.h"

#include <math.h>

#define MIN_SLIDE_MM 2.0

static unsigned slice_under(const struct grip *grip, const struct finger *finger)
{
	/* The rim of a large fixed radial lies over its slices, and a plain tap there is no choice. */
	if (hypot(finger->x - finger->start_x, finger->y - finger->start_y) < MIN_SLIDE_MM)
		return 0;
	return radial_slice(grip->control->radial.keys.count, finger->x - grip->centre_x,
			    finger->y - grip->centre_y);
}

static void land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	grip_set_centre(engine, grip, finger);
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	unsigned slice = slice_under(grip, finger);
	if (slice && !cancelled)
		grip_write(engine, grip)->tapped = slice;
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
	view->choice = slice_under(grip, finger_on(engine, grip, NULL));
}

BEHAVIOUR(radial, land, lift, derive, view);
