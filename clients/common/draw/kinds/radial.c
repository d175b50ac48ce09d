#include "part.h"

/* The middle of a slice, from 0: the first is on top. */
static double slice_angle(size_t slices, double slice)
{
	return 2 * M_PI * slice / (double)slices - M_PI_2;
}

/* A button whose ring is cut into the slices that it opens. */
static void paint_radial(const struct job *job)
{
	size_t slices = job->control->radial.keys.count;
	if (job->shape.round && slices > 1) {
		paint_shape(job->cairo, &job->shape, 0, job->colors.body);
		for (size_t i = 0; i < slices; i++) {
			cairo_new_sub_path(job->cairo);
			cairo_arc(job->cairo, 0, 0, fmax(job->radius - EDGE_MM - RING_MM, 0),
				  slice_angle(slices, (double)i - 0.36),
				  slice_angle(slices, (double)i + 0.36));
		}
		paint_edged_line(job->cairo, 2 * RING_MM, job->colors.ring);
	} else {
		part_paint_plate(job, job->colors.body);
	}
	part_paint_caption(job);
}

static void paint_slice(const struct job *job, size_t slice, double inner)
{
	const struct radial_options *radial = &job->control->radial;
	size_t slices = radial->keys.count;
	double from = slice_angle(slices, (double)slice - 0.5);
	double to = slice_angle(slices, (double)slice + 0.5);
	double outer = job->radius - EDGE_MM;
	bool chosen = job->part->chosen == slice + 1;

	cairo_arc(job->cairo, 0, 0, outer, from, to);
	cairo_arc_negative(job->cairo, 0, 0, inner, to, from);
	cairo_close_path(job->cairo);
	paint_color(job->cairo, chosen ? rgba_at(job->colors.accent, 0.92) : rgba_at(job->colors.body, 0.8));
	cairo_fill_preserve(job->cairo);
	paint_line(job->cairo, THIN_MM, rgba_at(WHITE, 0.3));

	double distance = inner + 0.56 * (outer - inner);
	double room = fmin(0.48 * (outer - inner), 1.05 * distance * sin(M_PI / fmax((double)slices, 2)));
	struct shape face = part_spot((from + to) / 2, distance, room);
	struct caption caption = caption_of_item(&radial->keys, &radial->labels, slice);
	if (radial->labels.count > 0)
		paint_label(job->cairo, caption.text, &face, 0.17 * (outer - inner));
	else
		paint_caption(job->cairo, &caption, &face);
}

static void paint_wheel(const struct job *job)
{
	struct shape hub = part_spot(0, 0, fmin(RADIAL_DEAD_MM, 0.8 * job->radius));
	for (size_t i = 0; i < job->control->radial.keys.count; i++)
		paint_slice(job, i, hub.half_width);
	paint_plate(job->cairo, &job->shape, rgba_at(SHADE, 0), job->colors.ring, RING_MM);
	paint_plate(job->cairo, &hub, job->colors.body, job->colors.ring, THIN_MM);
	paint_icon(job->cairo, "close", 0, 0, 0.7 * hub.half_width);
}

void radial_add_parts(struct subject *subject)
{
	struct shape reach = control_reach(subject->control, subject->screen);
	if (subject->view->touched)
		part_add_raised(subject, paint_wheel, reach)->chosen = subject->view->choice;
	else
		part_add_resting(subject, paint_radial);
}
