/* Looks along one vertical line after another, outwards, for the nearest point that no shape rules out. */
#include "vacancy.h"

#include <math.h>

/* Across the screen. */
enum { LINES = 400 };

struct span {
	double top, bottom;
};

static int by_top(const void *a, const void *b)
{
	double difference = ((const struct span *)a)->top - ((const struct span *)b)->top;
	return (difference > 0) - (difference < 0);
}

/* Where on the line at x the shape's centre cannot be, from the top. Gives how many. */
static size_t rule_out(const struct crowd *crowd, const struct shape *shape, double x, struct span *spans)
{
	size_t count = 0;
	for (const struct shape *other = crowd->shapes; other < crowd->shapes + crowd->count; other++) {
		double depth = shape->half_width + other->half_width + crowd->gap - fabs(x - other->x);
		if (depth <= ROUNDING_MM)
			continue;
		double corner = crowd->gap + (shape->round ? shape->half_width : 0) +
				(other->round ? other->half_width : 0);
		double half = shape->half_height + other->half_height + crowd->gap;
		if (depth < corner)
			half -= corner - sqrt(depth * (2 * corner - depth));
		spans[count++] = (struct span){other->y - half, other->y + half};
	}
	qsort(spans, count, sizeof *spans, by_top);
	return count;
}

/* Infinite if the line is full. */
static double nearest_free_y(const struct crowd *crowd, const struct shape *shape, double x)
{
	struct span spans[MAX_CONTROLS];
	size_t count = rule_out(crowd, shape, x, spans);
	double top = shape->half_height + crowd->gap, last = crowd->screen.height - top;
	double nearest = INFINITY;

	for (size_t i = 0; i <= count; i++) {
		double bottom = i < count ? fmin(spans[i].top, last) : last;
		double y = clamp(shape->y, top, bottom);
		if (top <= bottom + ROUNDING_MM && fabs(y - shape->y) < fabs(nearest - shape->y))
			nearest = y;
		if (i < count)
			top = fmax(top, spans[i].bottom);
	}
	return nearest;
}

void crowd_keep_on_screen(const struct crowd *crowd, struct shape *shape)
{
	double left = shape->half_width + crowd->gap, top = shape->half_height + crowd->gap;
	shape->x = clamp(shape->x, left, crowd->screen.width - left);
	shape->y = clamp(shape->y, top, crowd->screen.height - top);
}

bool crowd_find_vacancy(const struct crowd *crowd, struct shape *shape, double within)
{
	struct shape start = *shape, found = {NAN};
	double left = shape->half_width + crowd->gap, right = crowd->screen.width - left;

	crowd_keep_on_screen(crowd, &start);
	for (int line = 0; abs(line) <= LINES; line = (line <= 0) - line) {
		double x = start.x + line * crowd->screen.width / LINES;
		if (fabs(x - start.x) >= within)
			break;
		if (x < left - ROUNDING_MM || x > right + ROUNDING_MM)
			continue;
		double y = nearest_free_y(crowd, shape, x);
		double distance = hypot(x - shape->x, y - shape->y);
		if (distance < within) {
			within = distance;
			found = (struct shape){x, y, shape->half_width, shape->half_height, shape->round};
		}
	}
	if (!isnan(found.x))
		*shape = found;
	return !isnan(found.x);
}
