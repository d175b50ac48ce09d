#include "part.h"

/* Of the stick's radius. */
#define KNOB_SHARE 0.4
#define CROSS_SHARE 0.34 /* half the width of a d-pad's arm */

static void paint_pushed_arms(const struct job *job)
{
	for (enum arm arm = 0; arm < ARMS; arm++) {
		if (job->part->chosen & 1U << arm) {
			cairo_new_sub_path(job->cairo);
			cairo_arc(job->cairo, 0, 0, 0.94 * job->radius - EDGE_MM, part_arm_angle(arm) - 0.62,
				  part_arm_angle(arm) + 0.62);
		}
	}
	paint_edged_line(job->cairo, 0.12 * job->radius, job->colors.accent);
}

/* Beside arrows, keys such as Doom's "," and "." would be mere specks. */
static bool has_an_arrow(const struct chords *keys)
{
	for (size_t i = 0; i < keys->count; i++)
		if (chord_caption(&keys->items[i]).icon)
			return true;
	return false;
}

static void paint_arm(const struct job *job, enum arm arm)
{
	const struct chords *keys = &job->control->stick.keys;

	struct shape place = part_spot(part_arm_angle(arm), 0.69 * job->radius, 0.22 * job->radius);
	struct caption caption = {.icon = part_chevron(arm)};
	if (keys->count == ARMS && !stick_analog_key(&job->control->stick, arm) &&
	    (keys->items[arm].count == 0 || !has_an_arrow(keys)))
		caption = chord_caption(&keys->items[arm]);
	if (caption.icon)
		paint_icon(job->cairo, caption.icon, place.x, place.y, 0.36 * job->radius);
	else
		paint_label(job->cairo, caption.text, &place, 0.23 * job->radius);
}

static void paint_base(const struct job *job)
{
	struct rgba body = rgba_at(job->colors.body, 0.32);
	if (job->part->lit)
		paint_glow(job->cairo, &job->shape, job->colors.accent);
	paint_plate(job->cairo, &job->shape, body, job->part->lit ? job->colors.accent : job->colors.ring,
		    RING_MM);
	for (enum arm arm = 0; arm < ARMS; arm++)
		paint_arm(job, arm);
}

/* One arm's outline, pointing right: from the inner corner before it to the one after. */
static void add_arm_path(cairo_t *cairo, double radius, enum arm arm)
{
	double half = CROSS_SHARE * radius, bend = 0.35 * half;
	double end = sqrt(radius * radius - half * half) - EDGE_MM;
	cairo_save(cairo);
	cairo_rotate(cairo, part_arm_angle(arm));
	cairo_line_to(cairo, half, half);
	cairo_arc_negative(cairo, end - bend, half - bend, bend, M_PI_2, 0);
	cairo_arc_negative(cairo, end - bend, bend - half, bend, 0, -M_PI_2);
	cairo_line_to(cairo, half, -half);
	cairo_restore(cairo);
}

static void paint_cross(const struct job *job)
{
	/* The corners between the arms press two of them. */
	paint_shape(job->cairo, &job->shape, 0, rgba_at(job->colors.body, 0.14));
	for (enum arm arm = 0; arm < ARMS; arm++)
		add_arm_path(job->cairo, job->radius, arm);
	cairo_close_path(job->cairo);
	paint_color(job->cairo, job->colors.body);
	cairo_fill_preserve(job->cairo);
	paint_edged_line(job->cairo, RING_MM, job->part->lit ? job->colors.accent : job->colors.ring);

	for (enum arm arm = 0; arm < ARMS; arm++) {
		if (job->part->chosen & 1U << arm) {
			cairo_move_to(job->cairo, 0, 0);
			add_arm_path(job->cairo, job->radius, arm);
		}
	}
	/* At once, or a seam would show between two arms. */
	paint_color(job->cairo, rgba_at(job->colors.accent, 0.85));
	cairo_fill(job->cairo);
	for (enum arm arm = 0; arm < ARMS; arm++)
		paint_arm(job, arm);
}

static void paint_knob(const struct job *job)
{
	part_paint_plate(job, rgba_at(rgba_mix(job->colors.ring, SHADE, 0.5), 0.72));
	/* The keys on its arms say enough of a stick that has them. */
	if (control_has_caption(job->control) || job->control->stick.keys.count != ARMS)
		part_paint_caption(job);
}

void stick_add_parts(struct subject *subject)
{
	const struct control_view *view = subject->view;
	struct shape reach = control_reach(subject->control, subject->screen);
	bool is_dpad = stick_is_dpad(&subject->control->stick);
	painter *paint = is_dpad ? paint_cross : paint_base;
	struct part *base = view->touched || view->latched ? part_add_raised(subject, paint, reach)
							   : part_add_resting(subject, paint);
	/* One that floats in an area rests in its middle. */
	if (subject->control->stick.floating && subject->control->zone == ZONE_NONE && !view->touched &&
	    !view->latched)
		base->shape = reach;
	base->lit = view->on;
	if (is_dpad) {
		base->chosen = view->arms;
		return;
	}
	if (view->arms)
		part_add(subject, paint_pushed_arms, base->tier, base->shape)->chosen = view->arms;

	/* The store clamps each axis alone, but the knob keeps to the ring. */
	double tilt = fmax(hypot(view->x, view->y), 1);
	struct shape shape = part_spot(0, 0, fmin(reach.half_width, reach.half_height) * KNOB_SHARE);
	shape.x = base->shape.x + view->x / tilt * reach.half_width;
	shape.y = base->shape.y + view->y / tilt * reach.half_height;
	struct part *knob = part_add(subject, paint_knob, base->tier, shape);
	knob->opacity = base->opacity;
	knob->lit = view->touched;
	knob->latched = view->latched;
}
