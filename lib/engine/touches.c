/* Gives each finger that lands to a control, and keeps it there. */
#include "routing.h"

#include "drawers.h"

#include <errno.h>
#include <math.h>
#include <sys/param.h>

static struct finger *find_unused(struct zinput_engine *engine)
{
	size_t index = 0;
	while (index < engine->fingers_end && engine->fingers[index].used)
		index++;
	return index < LENGTH(engine->fingers) ? &engine->fingers[index] : NULL;
}

static int land(struct zinput_engine *engine, const struct screen *screen, int32_t id, double x, double y)
{
	if (engine->fingers_down == MAX_FINGERS)
		return -ENOSPC;
	if (engine->keyboard.has_waiting_keys && keyboard_make_way(engine, screen, x, y))
		zinput_engine_advance(engine, engine->now);
	if (!find_unused(engine))
		zinput_engine_advance(engine, engine->now);

	struct finger *finger = find_unused(engine);
	*finger = (struct finger){.used = true,
				  .down = true,
				  .edged = true,
				  .may_tap = true,
				  .landed_at = engine->now,
				  .id = id,
				  .contact = NO_CONTACT,
				  .screen = screen};
	engine->fingers_end = MAX(engine->fingers_end, (size_t)(finger - engine->fingers) + 1);
	engine->fingers_down++;
	engine->landings++;
	engine->has_edges = true;
	finger_put(finger, x, y);
	finger->start_x = finger->x;
	finger->start_y = finger->y;

	struct grip *grip = finger_find_grip(engine, finger);
	if (engine->swiping.active)
		swipes_land(engine, finger, grip);
	else
		finger_give(engine, finger, grip);
	return 0;
}

static struct finger *find_finger(struct zinput_engine *engine, const struct screen *screen, int32_t id)
{
	for (struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++)
		if (finger->id == id && finger->screen == screen && finger->used)
			return finger;
	return NULL;
}

static bool is_watched(const struct finger *finger)
{
	return finger->watch.swipes || finger->watch.lag;
}

/* One that was held back lands only now, and needs a frame for that before it lifts. */
static void end_watch(struct zinput_engine *engine, struct finger *finger, bool cancelled)
{
	swipes_catch_up(engine, finger);
	swipes_see_lift(engine, finger, cancelled);
	if (finger->edged)
		zinput_engine_advance(engine, engine->now);
	swipes_catch_up(engine, finger);
	finger->watch = (struct watch){0};
}

/* Lifts the finger if it is down. A second landing or lift in one frame starts a new frame, so that no tap is
 * lost. */
static void end_touch(struct zinput_engine *engine, struct finger *finger, enum zinput_touch_phase phase)
{
	if (finger->edged && (finger->down || phase == ZINPUT_TOUCH_DOWN))
		zinput_engine_advance(engine, engine->now);
	if (is_watched(finger))
		end_watch(engine, finger, phase != ZINPUT_TOUCH_UP);
	if (finger->waiting_key && keyboard_end_wait(engine, finger, phase == ZINPUT_TOUCH_UP))
		zinput_engine_advance(engine, engine->now);
	if (!finger->down)
		return;
	finger_lift(engine, finger, phase != ZINPUT_TOUCH_UP);
	if (phase == ZINPUT_TOUCH_DOWN)
		zinput_engine_advance(engine, engine->now);
}

int zinput_engine_touch(struct zinput_engine *engine, uint64_t time, uint32_t screen, int32_t finger,
			enum zinput_touch_phase phase, double x, double y)
{
	size_t index = engine_find_screen(engine, screen);
	if (index == engine->screen_count)
		return -ENODEV;
	if (phase > ZINPUT_TOUCH_CANCEL || (phase <= ZINPUT_TOUCH_MOVE && (!isfinite(x) || !isfinite(y))))
		return -EINVAL;
	if (!engine->map || engine->paused)
		return 0;

	engine_set_time(engine, time);
	struct finger *known = find_finger(engine, engine->screens[index], finger);
	if (known && phase != ZINPUT_TOUCH_MOVE)
		end_touch(engine, known, phase);
	else if (known && is_watched(known))
		swipes_move(engine, known, x, y);
	else if (known && known->down)
		finger_move(engine, known, x, y);
	return phase == ZINPUT_TOUCH_DOWN ? land(engine, engine->screens[index], finger, x, y) : 0;
}

void engine_leave_to_menu(struct zinput_engine *engine, uint32_t screen, int32_t finger)
{
	size_t index = engine_find_screen(engine, screen);
	struct finger *known =
		index < engine->screen_count ? find_finger(engine, engine->screens[index], finger) : NULL;
	if (known)
		known->watch.is_the_menus = true;
}

static bool is_background(const struct screen *screen, const struct control *control)
{
	double quarter = screen->size.width * screen->size.height / 4;
	return control->zone != ZONE_NONE ||
	       (control_is_background(control) &&
		!area_wins(shape_area(&screen->shapes[control->index]), quarter, false));
}

bool engine_has_placed_control_at(const struct zinput_engine *engine, uint32_t screen, double x, double y)
{
	size_t index = engine_find_screen(engine, screen);
	if (index == engine->screen_count || !engine->map || engine->paused || !isfinite(x) || !isfinite(y))
		return false;

	struct finger finger = {.screen = engine->screens[index]};
	finger_put(&finger, x, y);
	if (drawer_under(engine, &finger))
		return true;
	for (int i = 0; i < engine->map->count; i++) {
		const struct control *control = &engine->map->controls[i];
		struct shape bounds = control_bounds(control, &finger.screen->shapes[i]);
		if (control_set_has(&engine->in_the_open, i) && !control->hidden &&
		    !control_is_key(engine->map, control) && control->kind != KIND_SWIPE &&
		    shape_contains(&bounds, finger.x, finger.y) && !is_background(finger.screen, control))
			return true;
	}
	return false;
}
