#include "part.h"

static void paint_cell(const struct job *job, unsigned number)
{
	const struct strip_options *strip = &job->control->strip;
	struct shape cell = strip_cell_shape(job->control, &job->shape, number, job->part->scroll);
	if (fabs(cell.x) - cell.half_width >= job->shape.half_width ||
	    fabs(cell.y) - cell.half_height >= job->shape.half_height)
		return;

	bool chosen = job->part->chosen == number;
	paint_shape(job->cairo, &cell, 0.45,
		    chosen ? rgba_at(job->colors.accent, 0.9) : rgba_at(WHITE, 0.13));
	struct caption caption = caption_of_item(&strip->keys, &strip->labels, number - 1);
	paint_caption(job->cairo, &caption, &cell);
}

/* Says that there are more cells at that end: -1 or 1. */
static void paint_more(const struct job *job, int end)
{
	static const char *const chevrons[2][2] = {{"left", "right"}, {"up", "down"}};
	bool column = strip_is_column(&job->shape);
	double size = fmin(2.4, 0.5 * job->radius);
	double along = end * ((column ? job->shape.half_height : job->shape.half_width) - 0.6 * size);
	paint_icon(job->cairo, chevrons[column][end > 0], column ? 0 : along, column ? along : 0, size);
}

static void paint_strip(const struct job *job)
{
	size_t cells = job->control->strip.keys.count;
	paint_shape(job->cairo, &job->shape, EDGE_MM, job->colors.body);

	cairo_save(job->cairo);
	shape_path(job->cairo, &job->shape, EDGE_MM);
	cairo_clip(job->cairo);
	for (unsigned number = 1; number <= cells; number++)
		paint_cell(job, number);
	cairo_restore(job->cairo);

	paint_plate(job->cairo, &job->shape, rgba_at(SHADE, 0), job->colors.ring, THIN_MM);
	if (job->part->scroll > 0.05)
		paint_more(job, -1);
	if (job->part->scroll + (double)strip_visible_cells(job->control) < (double)cells - 0.05)
		paint_more(job, 1);
}

void strip_add_parts(struct subject *subject)
{
	struct part *part = part_add(subject, paint_strip, TIER_RESTING,
				     control_shape(subject->control, subject->screen));
	part->chosen = subject->view->choice;
	part->scroll = subject->view->scroll;
}
