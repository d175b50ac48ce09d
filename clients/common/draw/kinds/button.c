#include "part.h"

static void paint_button(const struct job *job)
{
	bool is_built_in = job->control->line == 0;
	if (is_built_in && !job->part->lit && !job->part->latched) {
		/* Keys touch each other: rings would make a grid, and letters need a calmer ground. */
		paint_shape(job->cairo, &job->shape, 0.3, rgba_at(rgba_mix(SHADE, WHITE, 0.1), 0.78));
		shape_path(job->cairo, &job->shape, 0.3 + THIN_MM / 2);
		paint_line(job->cairo, THIN_MM, rgba_at(WHITE, 0.35));
	} else {
		part_paint_plate(job, job->colors.body);
	}
	part_paint_caption(job);
}

void button_add_parts(struct subject *subject)
{
	struct part *part = part_add_resting(subject, paint_button);
	part->lit = subject->view->touched || (subject->view->on && !subject->view->latched);
	part->latched = subject->view->latched;
}
