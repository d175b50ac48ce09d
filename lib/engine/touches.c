/* Gives each finger that lands to a control, and keeps it there. */
#include "steps.h"

#include <errno.h>
#include <math.h>
#include <sys/param.h>

static bool is_drag(const struct zinput_engine *engine, const struct control *control)
{
	return control->kind == KIND_DRAG;
}

static void place(struct finger *finger, double x, double y)
{
	const struct screen *screen = finger->screen;
	x = clamp(x, 0, screen->width);
	y = clamp(y, 0, screen->height);
	finger->dx = (x - finger->unit_x) * screen->delta_per_x;
	finger->dy = (y - finger->unit_y) * screen->delta_per_y;
	finger->unit_x = x;
	finger->unit_y = y;
	finger->x = x * screen->size.width / screen->width;
	finger->y = y * screen->size.height / screen->height;
}

static void move(struct zinput_engine *engine, struct finger *finger, double x, double y)
{
	place(finger, x, y);
	if (!finger->has_moved)
		finger->has_moved = !finger_is_within(finger, finger->start_x, finger->start_y, TAP_SLOP_MM);
	if (finger->awaits && yielding_waits(engine, finger))
		return;
	struct grip *grip = finger->grip;
	if (grip && behaviours[grip->control->kind]->move)
		behaviours[grip->control->kind]->move(engine, grip, finger);
	if (finger->slides)
		sliding_follow(engine, finger);
}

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
	place(finger, x, y);
	finger->start_x = finger->x;
	finger->start_y = finger->y;

	struct grip *grip = yielding_hit(engine, finger);
	if (engine->overlapping) {
		struct grip *hit = grip;
		grip = sliding_widen_hit(engine, finger, hit);
		finger->awaits = grip == hit ? finger->awaits : NULL;
	}
	/* A pinch shares the fingers of a drag in the same place, which tells the two gestures apart. */
	struct grip *drag =
		grip && grip->control->kind == KIND_PINCH ? finger_hit(engine, finger, is_drag) : NULL;
	finger->slides = !grip || control_slides(engine, grip->control);
	finger_attach(engine, finger, drag ? drag : grip);
	if (finger->slides)
		sliding_brush(engine, finger);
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

/* Lifts the finger if it is down. A second landing or lift in one frame starts a new frame, so that no tap is
 * lost. */
static void end_touch(struct zinput_engine *engine, struct finger *finger, enum zinput_touch_phase phase)
{
	if (finger->edged && (finger->down || phase == ZINPUT_TOUCH_DOWN))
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
	else if (known && known->down)
		move(engine, known, x, y);
	return phase == ZINPUT_TOUCH_DOWN ? land(engine, engine->screens[index], finger, x, y) : 0;
}

static bool is_background(const struct screen *screen, const struct control *control)
{
	double quarter = screen->size.width * screen->size.height / 4;
	return control->zone != ZONE_NONE ||
	       (kind_schema(control->kind)->is_surface &&
		!area_wins(shape_area(&screen->shapes[control->index]), quarter, false));
}

bool engine_has_placed_control_at(const struct zinput_engine *engine, uint32_t screen, double x, double y)
{
	size_t index = engine_find_screen(engine, screen);
	if (index == engine->screen_count || !engine->map || engine->paused || !isfinite(x) || !isfinite(y))
		return false;

	struct finger finger = {.screen = engine->screens[index]};
	place(&finger, x, y);
	for (int i = 0; i < engine->map->count; i++) {
		const struct control *control = &engine->map->controls[i];
		if (control_set_has(&engine->active, i) && !control->hidden &&
		    shape_contains(&finger.screen->shapes[i], finger.x, finger.y) &&
		    !is_background(finger.screen, control))
			return true;
	}
	return false;
}
