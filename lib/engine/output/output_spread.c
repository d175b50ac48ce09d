/* Spreads the mouse's motion over the panel's period. The panel and the game tick at different rates, so
 * whole reports would give one frame twice the motion of the next. */
#include "output_parts.h"

#include <math.h>
#include <sys/param.h>

/* In microseconds. */
enum {
	/* As often as a fast mouse reports. */
	SHORTEST_STEP = 1000,
	USUAL_PERIOD = 8000,
	/* A longer gap is a finger's rest. */
	LONGEST_PERIOD = 26000,
};

void output_spread(struct output *output, double dx, double dy)
{
	if (dx == 0 && dy == 0)
		return;
	struct spread *spread = &output->spread;
	spread->new_dx += clamp(dx, -HUGE_MOTION, HUGE_MOTION);
	spread->new_dy += clamp(dy, -HUGE_MOTION, HUGE_MOTION);
	spread->has_news = spread->is_busy = true;
}

static void note_report(struct spread *spread, uint64_t now)
{
	uint64_t interval = now - spread->reported_at;
	if (spread->has_reported && interval <= LONGEST_PERIOD)
		spread->intervals[spread->interval_count++ % SPREAD_INTERVALS] = (uint32_t)interval;
	spread->has_reported = true;
	spread->reported_at = now;
}

/* The median interval: a report may come late, or be left out when the finger has not moved a whole unit. */
static uint64_t period_of(const struct spread *spread)
{
	size_t count = MIN(spread->interval_count, SPREAD_INTERVALS);
	uint32_t median = count ? UINT32_MAX : USUAL_PERIOD;
	for (size_t i = 0; i < count; i++) {
		size_t no_longer = 0;
		for (size_t j = 0; j < count; j++)
			no_longer += spread->intervals[j] <= spread->intervals[i];
		if (2 * no_longer >= count)
			median = MIN(median, spread->intervals[i]);
	}
	return median;
}

static void take_news(struct spread *spread, uint64_t now)
{
	note_report(spread, now);
	spread->dx += spread->new_dx;
	spread->dy += spread->new_dy;
	output_drop_spread_news(spread);
	spread->ends_at = time_after(now, period_of(spread));
	/* A step that is about to come keeps its time, so that the steps stay even. */
	if (spread->next_step > time_after(now, SHORTEST_STEP))
		spread->next_step = now;
}

void output_flush_spread(struct output *output)
{
	struct spread *spread = &output->spread;
	uint64_t now = output->now;
	if (spread->has_news)
		take_news(spread, now);
	if (now < spread->next_step)
		return;

	/* Each step sends what is due until the next, and none comes sooner than a whole count does. */
	double left = spread->ends_at > now ? (double)(spread->ends_at - now) : 0;
	double counts = fmax(fmax(fabs(spread->dx), fabs(spread->dy)), 1);
	double step = fmax(left / counts, SHORTEST_STEP);
	double share = step < left ? step / left : 1;
	output_move(output, spread->dx * share, spread->dy * share);
	spread->dx -= spread->dx * share;
	spread->dy -= spread->dy * share;
	spread->is_busy = share < 1;
	spread->next_step = spread->is_busy ? time_after(now, (uint64_t)step) : 0;
}
