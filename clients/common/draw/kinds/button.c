#include "key.h"

#define AIM_KNOB_MM 3.0

static void paint_button(const struct job *job)
{
	part_paint_plate(job, job->colors.body);
	part_paint_caption(job);
}

static void paint_aim_ring(const struct job *job)
{
	paint_plate(job->cairo, &job->shape, rgba_at(job->colors.body, 0.18), job->colors.ring, THIN_MM);
}

static void paint_aim_knob(const struct job *job)
{
	paint_plate(job->cairo, &job->shape, rgba_mix(job->colors.accent, WHITE, 0.5), WHITE, RING_MM);
}

/* The ring is the slide that reaches furthest. Both go while a lift would send nothing. */
static void add_aim(struct subject *subject)
{
	const struct control_view *view = subject->view;
	if (!view->touched || (view->centre_x == 0 && view->centre_y == 0))
		return;
	struct shape ring = part_add_raised(subject, paint_aim_ring, part_spot(0, 0, AIM_SLIDE_MM))->shape;
	double reach = AIM_SLIDE_MM / fmax(hypot(view->x, view->y), 1);
	part_add(subject, paint_aim_knob, TIER_RAISED,
		 (struct shape){ring.x + view->x * reach, ring.y + view->y * reach, AIM_KNOB_MM, AIM_KNOB_MM,
				true});
}

void button_add_parts(struct subject *subject)
{
	struct part *part = part_add_resting(subject, paint_button);
	part->lit = subject->view->touched || (subject->view->on && !subject->view->latched);
	part->latched = subject->view->latched;
	key_add_lock(subject);
	if (control_is_key(subject->map, subject->control))
		key_dress(subject, part);
	if (subject->control->button.aims)
		add_aim(subject);
}
