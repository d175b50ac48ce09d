#include "kind.h"

#include <math.h>

/* Far more steps than a device takes, and still a whole number. */
#define HUGE_DELTA 1e15

const struct chord *nth_chord(const struct chords *chords, size_t index)
{
	return index < chords->count ? &chords->items[index] : NULL;
}

void check_labelled_keys(struct zinput_map *map, const struct control *control, const struct chords *keys,
			 const struct strings *labels)
{
	if (!control_option_line(control, "keys"))
		control_problem(&map->errors, map, control, "keys", "a %s needs its keys",
				kind_name(control->kind));
	else if (keys->count && labels->count && labels->count != keys->count)
		control_problem(
			&map->errors, map, control, "labels",
			"there are %zu keys and %zu labels; give one for each, with commas between them",
			keys->count, labels->count);
}

const struct shape *finger_shape(const struct zinput_engine *engine, const struct finger *finger)
{
	return &finger->screen->shapes[finger->grip->control - engine->map->controls];
}

bool finger_has_moved(const struct finger *finger)
{
	double dx = finger->x - finger->start_x;
	double dy = finger->y - finger->start_y;
	return dx * dx + dy * dy > TAP_SLOP_MM * TAP_SLOP_MM;
}

void grip_set_centre(const struct zinput_engine *engine, struct grip *grip, const struct finger *finger)
{
	bool floats = grip->control->zone != ZONE_NONE;
	grip->centre_x = floats ? finger->x : finger_shape(engine, finger)->x;
	grip->centre_y = floats ? finger->y : finger_shape(engine, finger)->y;
}

double take_steps(double *remainder, double delta, double step)
{
	*remainder += clamp(delta, -HUGE_DELTA, HUGE_DELTA);
	double steps = trunc(*remainder / step + copysign(1e-9, *remainder));
	*remainder -= steps * step;
	return steps;
}

struct pair pair_of(const struct finger *a, const struct finger *b)
{
	return (struct pair){a, b, hypot(a->x - b->x, a->y - b->y), (a->x + b->x) / 2, (a->y + b->y) / 2};
}

void view_centre(const struct grip *grip, struct control_view *view)
{
	view->centre_x = grip->centre_x / grip->size.width;
	view->centre_y = grip->centre_y / grip->size.height;
}

void view_finger(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	if (!grip->fingers)
		return;
	struct place place = finger_place(finger_on(engine, grip, NULL));
	view->centre_x = place.x;
	view->centre_y = place.y;
}
