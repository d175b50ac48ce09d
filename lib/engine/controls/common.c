#include "behaviour.h"

#include <math.h>

/* Far more steps than a device takes, and still a whole number. */
#define HUGE_DELTA 1e15

const struct shape *finger_shape(const struct zinput_engine *engine, const struct finger *finger)
{
	return &finger->screen->shapes[finger->grip->control->index];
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

void pinch_follow(struct zinput_engine *engine, struct grip *pinch, struct pair *pair)
{
	struct pair moved = pair_of(pair->a, pair->b);
	grip_write(engine, pinch)->dx += (moved.distance - pair->distance) * pair->a->screen->delta_per_mm;
	*pair = moved;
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
