#include "stillness.h"

#include <math.h>

/* What a tremor spans. */
#define REST_MM (0.6 + ROUNDING_MM)

void stillness_start(struct finger *finger)
{
	finger->stillness = (struct stillness){finger->x, finger->x, finger->y, finger->y, 0};
}

void stillness_follow(struct finger *finger)
{
	struct stillness *seen = &finger->stillness;
	*seen = (struct stillness){fmin(seen->left, finger->x), fmax(seen->right, finger->x),
				   fmin(seen->top, finger->y), fmax(seen->bottom, finger->y),
				   seen->path + hypot(finger->dx, finger->dy) / finger->screen->delta_per_mm};
}

bool finger_rests(const struct finger *finger)
{
	const struct stillness *seen = &finger->stillness;
	double width = seen->right - seen->left;
	double height = seen->bottom - seen->top;
	double diagonal = hypot(width, height);
	/* A tremor on both axes spans as much as a slanting creep does, but it goes to and fro. */
	bool wanders = seen->path > 1.5 * diagonal;
	return (wanders ? fmax(width, height) : diagonal) <= REST_MM;
}

void finger_rest_here(struct finger *finger)
{
	finger->progress = (struct progress){finger->x - finger->start_x, finger->y - finger->start_y};
}

bool finger_only_trembles(struct finger *finger, uint64_t now)
{
	struct progress *progress = &finger->progress;
	double x = finger->x - finger->start_x;
	double y = finger->y - finger->start_y;
	/* It has come to rest where it was before this move, not where it last made progress. */
	if (progress->lasts_until && now >= progress->lasts_until)
		*progress = (struct progress){x - finger->dx / finger->screen->delta_per_mm,
					      y - finger->dy / finger->screen->delta_per_mm};
	if (fmax(fabs(x - progress->x), fabs(y - progress->y)) > REST_MM)
		*progress = (struct progress){x, y, time_after(now, REST_TIME)};
	return now >= progress->lasts_until;
}

double finger_take_steady(const struct finger *finger, double *owed, signed char *heading)
{
	double taken = *owed;
	if (taken * *heading <= 0 && fabs(taken) <= REST_MM * finger->screen->delta_per_mm)
		return 0;
	*heading = taken > 0 ? 1 : -1;
	*owed = 0;
	return taken;
}
