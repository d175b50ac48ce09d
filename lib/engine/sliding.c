/* Fingers that roll from one sliding button to the next, and that hold several which overlap. */
#include "steps.h"

#include "drawers.h"

#include <math.h>

#define OVERLAP_MM 2.0
/* A finger that goes this far in one report means to get somewhere, and needs only half the margin. */
#define STRIDE_MM 4.0

static double distance_to(const struct finger *finger, const struct grip *grip)
{
	return shape_distance(&finger->screen->shapes[grip->control->index], finger->x, finger->y);
}

/* A drawer that opens or closes takes nothing from a finger. */
static double reach_to(const struct zinput_engine *engine, const struct finger *finger,
		       const struct grip *grip)
{
	bool is_plain = !engine->open_drawers && grip->control->in_drawer == NO_CONTROL;
	bool reaches = is_plain || finger_brushes(engine, finger, grip) ||
		       finger_may_reach(engine, finger, grip->control);
	return reaches ? distance_to(finger, grip) : INFINITY;
}

static struct grip *nearest_overlapping(const struct zinput_engine *engine, const struct finger *finger)
{
	struct grip *nearest = NULL;
	double least = OVERLAP_MM + ROUNDING_MM;
	for (struct grip *grip = engine->overlapping; grip; grip = grip->next_overlapping) {
		double distance = reach_to(engine, finger, grip);
		if (distance < least) {
			nearest = grip;
			least = distance;
		}
	}
	return nearest;
}

static bool lies_over(const struct finger *finger, const struct grip *a, const struct grip *b)
{
	const struct shape *shapes = finger->screen->shapes;
	return control_wins(a->control, shape_area(&shapes[a->control->index]), b->control,
			    shape_area(&shapes[b->control->index]));
}

struct grip *sliding_widen_hit(const struct zinput_engine *engine, const struct finger *finger,
			       struct grip *hit)
{
	if (hit && !control_is_background(hit->control))
		return hit;
	struct grip *near = nearest_overlapping(engine, finger);
	return near && (!hit || lies_over(finger, near, hit)) ? near : hit;
}

void sliding_brush(struct zinput_engine *engine, struct finger *finger)
{
	for (struct grip *grip = engine->overlapping; grip; grip = grip->next_overlapping) {
		double reach = OVERLAP_MM + (finger_brushes(engine, finger, grip) ? TREMOR_MM : ROUNDING_MM);
		finger_set_brushing(engine, finger, grip, reach_to(engine, finger, grip) <= reach, false);
	}
}

static bool is_in_corner(const struct finger *finger, double margin)
{
	const struct control *control = finger->grip->control;
	struct shape bounds = control_bounds(control, &finger->screen->shapes[control->index]);
	return shape_distance(&bounds, finger->x, finger->y) <= margin;
}

static bool keeps_its_button(const struct finger *finger, const struct grip *under)
{
	if (finger->has_rolled && finger_is_within(finger, finger->rolled_x, finger->rolled_y, TREMOR_MM))
		return true;
	bool strides = hypot(finger->dx, finger->dy) > STRIDE_MM * finger->screen->delta_per_mm;
	double margin = strides ? TREMOR_MM / 2 : TREMOR_MM;
	if (!finger->grip)
		return false;
	if (distance_to(finger, finger->grip) > margin)
		return is_in_corner(finger, margin) && (!under || distance_to(finger, under) > 0);
	if (!under || !lies_over(finger, under, finger->grip))
		return true;
	const struct shape *shape = &finger->screen->shapes[under->control->index];
	return -distance_to(finger, under) < fmin(margin, fmin(shape->half_width, shape->half_height) / 2);
}

void sliding_follow(struct zinput_engine *engine, struct finger *finger)
{
	sliding_brush(engine, finger);
	struct grip *under = finger_hit(engine, finger, control_slides);
	if (!under)
		under = nearest_overlapping(engine, finger);
	if (under == finger->grip || keeps_its_button(finger, under))
		return;
	finger->has_rolled = true;
	finger->rolled_x = finger->x;
	finger->rolled_y = finger->y;
	finger_detach(engine, finger, false);
	finger_attach(engine, finger, under);
}
