#include "behaviour.h"

#include "cursor_turns.h"

#include <math.h>
#include <sys/param.h>

const struct shape *finger_shape(const struct zinput_engine *engine, const struct finger *finger)
{
	return &finger->screen->shapes[finger->grip->control->index];
}

void grip_set_centre(const struct zinput_engine *engine, struct grip *grip, const struct finger *finger)
{
	bool floats = grip->control->zone != ZONE_NONE || control_floats(grip->control);
	grip->centre_x = floats ? finger->start_x : finger_shape(engine, finger)->x;
	grip->centre_y = floats ? finger->start_y : finger_shape(engine, finger)->y;
}

void finger_feed_drag(struct zinput_engine *engine, struct grip *drag, struct finger *finger)
{
	/* The least motion tilts a stick past the game's dead zone, so a tremor must neither start nor turn
	 * it. */
	if (!drag->control || !drag_tilts(&drag->control->drag)) {
		finger_pay_motion(grip_write(engine, drag), finger);
	} else if (!finger_only_trembles(finger, engine->now)) {
		struct value *value = grip_write(engine, drag);
		value->dx += finger_take_steady(finger, &finger->owed_dx, &finger->heading_x);
		value->dy += finger_take_steady(finger, &finger->owed_dy, &finger->heading_y);
	}
}

void grip_tap(struct zinput_engine *engine, struct grip *grip, unsigned tapped)
{
	struct value *value = grip_write(engine, grip);
	value->tapped = tapped;
	value->lifted = true;
}

void grip_point_at(struct zinput_engine *engine, struct grip *grip, double x, double y)
{
	struct value *value = grip_write(engine, grip);
	value->x = clamp(x / grip->size.width, 0, 1);
	value->y = clamp(y / grip->size.height, 0, 1);
	value->pointed = true;
}

void action_point(struct zinput_engine *engine, struct action *action, const struct grip *grip,
		  const struct value *value)
{
	if (value->pointed && !cursor_take(engine, action))
		return;
	if (value->pointed)
		action->sent.place = (struct place){grip->screen, value->x, value->y};
	action->sent.has_place_to_send |= value->pointed;
	if (!action->sent.has_place_to_send)
		return;

	/* A click that is being stretched ends where it began, or the next tap would turn it into a drag. */
	for (const struct hold *hold = action->holds; hold < action->holds + action->hold_count; hold++) {
		if (hold->down && (!hold->wanted || hold->waiting)) {
			action_wake(engine, action, MAX(hold->until, engine->now));
			return;
		}
	}
	output_point(&engine->output, action->sent.place);
	action->sent.has_place_to_send = false;
}

void action_tilt(struct zinput_engine *engine, struct action *action, enum analog analog, double x, double y)
{
	int64_t whole_x = llround(x * ANALOG_FULL);
	int64_t whole_y = llround(y * ANALOG_FULL);
	int64_t *sent = action->sent.analog[analog];
	output_add_analog(&engine->output, analog, whole_x - sent[0], whole_y - sent[1]);
	sent[0] = whole_x;
	sent[1] = whole_y;
}

void action_scale_look(struct zinput_engine *engine, struct action *action, bool scales)
{
	if (scales == action->sent.scales_look)
		return;
	action->sent.scales_look = scales;
	engine->look_speed = 1;
	for (int i = 0; i < engine->map->count; i++)
		if (engine->actions[i].sent.scales_look)
			engine->look_speed *= engine->map->controls[i].button.look_speed;
}

double take_steps(double *remainder, double delta, double step)
{
	*remainder += clamp(delta, -HUGE_MOTION, HUGE_MOTION);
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

void view_place(const struct finger *finger, struct control_view *view)
{
	struct place place = finger_place(finger);
	view->centre_x = place.x;
	view->centre_y = place.y;
}

void view_finger(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	if (grip->fingers)
		view_place(finger_on(engine, grip, NULL), view);
}
