#include "button_aim.h"

#include <math.h>

/* A finger's roles. */
enum { AIM_NEAR, AIM_OUT, AIM_BACK };

struct slide {
	double x, y;
};

/* No longer than 1. */
static struct slide slide_of(const struct finger *finger)
{
	double x = finger->x - finger->start_x;
	double y = finger->y - finger->start_y;
	double length = fmax(hypot(x, y), AIM_SLIDE_MM);
	return (struct slide){x / length, y / length};
}

static void point(struct zinput_engine *engine, struct grip *grip, const struct finger *finger)
{
	struct shape range = control_aim_range(&engine->map->controls[grip->control->action], grip->size);
	struct slide slide = slide_of(finger);
	grip_point_at(engine, grip, range.x + slide.x * range.half_width,
		      range.y + slide.y * range.half_height);
}

void aim_move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	if (!finger_is_within(finger, finger->start_x, finger->start_y, TAP_SLOP_MM + TREMOR_MM))
		finger->role = AIM_OUT;
	else if (finger->role == AIM_OUT &&
		 finger_is_within(finger, finger->start_x, finger->start_y, TAP_SLOP_MM))
		finger->role = AIM_BACK;
	if (finger->has_moved && (finger->dx != 0 || finger->dy != 0))
		point(engine, grip, finger);
}

bool aim_lift(struct zinput_engine *engine, struct grip *grip, const struct finger *finger)
{
	/* Something else may have moved the cursor since. */
	if (finger->role != AIM_BACK && finger->has_moved && finger->may_tap)
		point(engine, grip, finger);
	return finger->role != AIM_BACK;
}

void aim_derive(struct zinput_engine *engine, struct action *action)
{
	const struct steps *sequence = &action->control->button.sequence;
	const struct chord *first = sequence->count ? &sequence->items[0].chord : action->holds->chord;
	for (const struct grip *grip = NULL;
	     !action->claimed && (grip = action_grip(engine, action, grip));) {
		const struct value *value = grip_value(engine, grip);
		action_point(engine, action, grip, value);
		engine->output.next_click_on_pointer |= value->pointed && chord_clicks(first);
	}
}

void aim_view(const struct zinput_engine *engine, const struct grip *grip, struct control_view *view)
{
	const struct finger *finger = finger_on(engine, grip, NULL);
	if (!finger || !finger->may_tap || finger->role == AIM_BACK)
		return;
	struct slide slide = slide_of(finger);
	view->centre_x = finger->start_x / grip->size.width;
	view->centre_y = finger->start_y / grip->size.height;
	view->x = slide.x;
	view->y = slide.y;
}
