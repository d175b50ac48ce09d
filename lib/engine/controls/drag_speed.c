/* What a drag makes of a finger's speed: acceleration, and the glide after a flick. */
#include "drag_parts.h"

#include <math.h>
#include <sys/param.h>

/* Times in microseconds. */
enum {
	SECOND = 1000000,
	/* Evens out the panel's jitter and its coarse steps, and forgets a turn within two reports. */
	SPEED_MEMORY = 12000,
	/* With no report for twice the last interval, within these bounds, a finger has stopped. */
	SOONEST_STOP = 25000,
	LATEST_STOP = 50000,
	GLIDE_STEP = 8000,
};

/* Speeds. */
#define FINE_AIM 200.0
#define SWIPE 2200.0
#define FLICK 300.0
#define FASTEST_GLIDE 8000.0
/* A shorter run is a thumb that rolls as it lifts. */
#define SHORTEST_FLICK 20.0
/* In multiples of the option. */
#define MOST_ACCELERATION 3.0

static double gain_of(const struct action *action)
{
	const struct drag_speed *speed = action->own;
	double excess = (hypot(speed->x, speed->y) - FINE_AIM) / (SWIPE - FINE_AIM);
	return 1 + action->control->drag.acceleration * clamp(excess, 0, MOST_ACCELERATION);
}

static void measure(const struct zinput_engine *engine, struct action *action, double dx, double dy)
{
	struct drag_speed *speed = action->own;
	uint64_t interval = speed->is_timed ? engine->now - speed->reported_at : LATEST_STOP;
	bool was_slow = interval > LATEST_STOP || hypot(speed->x, speed->y) < FLICK / 2;
	speed->run = (was_slow ? 0 : speed->run) + hypot(dx, dy);
	/* A tilt ends after LATEST_STOP, and must carry the whole of this motion by then. */
	if (drag_tilts(&action->control->drag))
		interval = MIN(interval, LATEST_STOP);
	double span = (double)interval + SPEED_MEMORY;
	speed->x = (speed->x * SPEED_MEMORY + dx * SECOND) / span;
	speed->y = (speed->y * SPEED_MEMORY + dy * SECOND) / span;
	speed->is_timed = true;
	speed->reported_at = engine->now;
	speed->stops_at = time_after(engine->now, 2 * MAX(MIN(interval, LATEST_STOP / 2), SOONEST_STOP / 2));
}

static void accelerate(const struct zinput_engine *engine, struct action *action, struct drag_motion *motion)
{
	struct drag_speed *speed = action->own;
	bool scrolls = motion->scroll_dx != 0 || motion->scroll_dy != 0;
	double *dx = scrolls ? &motion->scroll_dx : &motion->dx;
	double *dy = scrolls ? &motion->scroll_dy : &motion->dy;
	if (*dx == 0 && *dy == 0)
		return;
	*dx = clamp(*dx, -HUGE_MOTION, HUGE_MOTION);
	*dy = clamp(*dy, -HUGE_MOTION, HUGE_MOTION);
	speed->scrolls = scrolls;
	measure(engine, action, *dx, *dy);
	double gain = gain_of(action);
	*dx *= gain;
	*dy *= gain;
}

static void start_glide(const struct zinput_engine *engine, struct action *action)
{
	const struct drag_options *drag = &action->control->drag;
	struct drag_speed *speed = action->own;
	double length = hypot(speed->x, speed->y);
	bool moves = speed->scrolls || (drag->output != DRAG_POINTER && drag->output != DRAG_NONE);
	if (drag->momentum == 0 || !moves || length < FLICK || speed->run < SHORTEST_FLICK ||
	    engine->now - speed->reported_at > LATEST_STOP)
		return;
	double scale = gain_of(action) * fmin(1, FASTEST_GLIDE / length);
	speed->glide = (struct drag_glide){true, speed->x * scale, speed->y * scale, engine->now,
					   0,    engine->landings};
}

/* The share of its first speed that is left. It eases out, as the square of the time that is left. */
static double glide_pace(const struct drag_glide *glide)
{
	return glide->is_on ? pow(1 - glide->done, 2) : 0;
}

static void add_glide(struct zinput_engine *engine, struct action *action, struct drag_motion *motion)
{
	struct drag_speed *speed = action->own;
	struct drag_glide *glide = &speed->glide;
	double seconds = action->control->drag.momentum;
	double done = fmin((double)(engine->now - glide->since) / SECOND / seconds, 1);
	double at_first_speed = (pow(1 - glide->done, 3) - pow(1 - done, 3)) * seconds / 3;
	*(speed->scrolls ? &motion->scroll_dx : &motion->dx) += glide->x * at_first_speed;
	*(speed->scrolls ? &motion->scroll_dy : &motion->dy) += glide->y * at_first_speed;
	glide->done = done;
	/* Its last twentieth would carry next to nothing. */
	glide->is_on = done < 0.95;
	if (glide->is_on)
		action_wake(engine, action, time_after(engine->now, GLIDE_STEP));
}

void drag_follow_speed(struct zinput_engine *engine, struct action *action, const struct value *value,
		       struct drag_motion *motion)
{
	struct drag_speed *speed = action->own;
	if (!action->sent.knows_speed)
		*speed = (struct drag_speed){0};
	action->sent.knows_speed = true;
	if (value->landed) {
		speed->glide.is_on = false;
		if (engine->now >= speed->stops_at)
			*speed = (struct drag_speed){.is_timed = true, .reported_at = engine->now};
	}

	accelerate(engine, action, motion);
	if (value->flicked && !value->landed)
		start_glide(engine, action);
	if (value->lifted) {
		speed->x = speed->y = 0;
		speed->stops_at = 0;
	}
	/* The next touch may be a click, or a modifier that turns the wheel into a zoom. */
	if (speed->scrolls || action->control->drag.output == DRAG_SCROLL)
		speed->glide.is_on &= speed->glide.landings == engine->landings;
	if (speed->glide.is_on)
		add_glide(engine, action, motion);
}

struct drag_motion drag_present_speed(struct zinput_engine *engine, struct action *action)
{
	const struct drag_speed *speed = action->own;
	if (speed->scrolls)
		return (struct drag_motion){0};
	double gain = 0;
	if (engine->now < speed->stops_at) {
		gain = gain_of(action);
		action_wake(engine, action, speed->stops_at);
	}
	double pace = glide_pace(&speed->glide);
	return (struct drag_motion){speed->x * gain + speed->glide.x * pace,
				    speed->y * gain + speed->glide.y * pace};
}

bool drag_glides(const struct zinput_engine *engine, const struct grip *grip)
{
	const struct action *action = &engine->actions[grip->control->action];
	const struct drag_glide *glide = &((const struct drag_speed *)action->own)->glide;
	return glide->is_on && action->sent.knows_speed &&
	       hypot(glide->x, glide->y) * glide_pace(glide) >= FLICK / 3;
}
