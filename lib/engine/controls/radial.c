/* A radial menu: touch, slide to a slice, lift to choose. */
#include "kind.h"

#include <math.h>

#define MIN_SLIDE_MM 2.0

static const struct map_option options[] = {
	{"keys", OPTION_KEYS, FIELD(radial.keys), "A key for each slice, clockwise from the top.", .min = 2,
	 .max = MAX_LIST_KEYS},
	{"labels", OPTION_LABELS, FIELD(radial.labels), "The text on each slice."},
	{"radius", OPTION_LENGTH, FIELD(radial.radius), "How large the open menu is drawn.",
	 .fallback = "22mm"},
};

static void check(struct zinput_map *map, const struct control *control)
{
	check_labelled_keys(map, control, &control->radial.keys, &control->radial.labels);
}

static const struct chord *chord(const struct control *control, size_t index)
{
	return nth_chord(&control->radial.keys, index);
}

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
		hold_tap(engine, &action->holds[value->tapped - 1]);
}

static void view(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	if (!grip->fingers)
		return;
	view_centre(grip, view);
	view->choice = slice_under(grip, finger_on(engine, grip, NULL));
}

const struct kind radial_kind = {
	.name = "radial",
	.options = options,
	.option_count = LENGTH(options),
	.takes_one_finger = true,
	.check = check,
	.chord = chord,
	.land = land,
	.lift = lift,
	.derive = derive,
	.view = view,
};
