/* What each type of part looks like. */
#include "caption.h"
#include "icons.h"
#include "label.h"
#include "parts.h"
#include "style.h"

#include <math.h>

#define RING_MM 0.3
#define THIN_MM 0.18
#define TAG_MM 8.0

struct job {
	cairo_t *cairo;
	const struct zinput_map *map;
	const struct control *control;
	const struct part *part;
	struct shape shape; /* the part's, on the origin */
	double radius;      /* half of its shorter side */
	struct palette colors;
};

/* Angles run clockwise from the right, as cairo's do. */
static struct shape spot(double angle, double distance, double radius)
{
	return (struct shape){distance * cos(angle), distance * sin(angle), radius, radius, true};
}

static void paint_own_caption(const struct job *job, const struct shape *face)
{
	struct caption caption = control_caption(job->map, job->control);
	paint_caption(job->cairo, &caption, face);
}

static void paint_lit_plate(const struct job *job)
{
	paint_glow(job->cairo, &job->shape, job->colors.accent);
	paint_plate(job->cairo, &job->shape, with_alpha(job->colors.accent, 0.85), WHITE, RING_MM);
}

static void paint_latched_plate(const struct job *job)
{
	struct rgba body = with_alpha(mix(SHADE, job->colors.accent, 0.5), 0.7);
	paint_plate(job->cairo, &job->shape, body, mix(job->colors.accent, WHITE, 0.2), 2.6 * RING_MM);
}

static void paint_button(const struct job *job)
{
	bool built_in_key = job->control->line == 0;
	if (job->part->lit) {
		paint_lit_plate(job);
	} else if (job->part->latched) {
		paint_latched_plate(job);
	} else if (built_in_key) {
		/* Keys touch each other: rings would make a grid, and letters need a calmer ground. */
		fill_shape(job->cairo, &job->shape, 0.3, with_alpha(mix(SHADE, WHITE, 0.1), 0.78));
		shape_path(job->cairo, &job->shape, 0.3 + THIN_MM / 2);
		cairo_set_line_width(job->cairo, THIN_MM);
		set_color(job->cairo, with_alpha(WHITE, 0.35));
		cairo_stroke(job->cairo);
	} else {
		paint_plate(job->cairo, &job->shape, job->colors.body, job->colors.ring, RING_MM);
	}
	paint_own_caption(job, &job->shape);
}

static double arm_angle(enum arm arm)
{
	return -M_PI_2 * (arm + 1);
}

static void paint_pushed_arms(const struct job *job)
{
	for (enum arm arm = 0; arm < ARMS; arm++) {
		if (job->part->chosen & 1U << arm) {
			cairo_new_sub_path(job->cairo);
			cairo_arc(job->cairo, 0, 0, 0.94 * job->radius - EDGE_MM, arm_angle(arm) - 0.62,
				  arm_angle(arm) + 0.62);
		}
	}
	stroke_edged(job->cairo, 0.12 * job->radius, job->colors.accent);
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
	static const char *const chevrons[ARMS] = {"up", "left", "down", "right"};
	const struct chords *keys = &job->control->stick.keys;

	struct shape place = spot(arm_angle(arm), 0.69 * job->radius, 0.22 * job->radius);
	struct caption caption = {.icon = chevrons[arm]};
	if (keys->count == ARMS && (keys->items[arm].count == 0 || !has_an_arrow(keys)))
		caption = chord_caption(&keys->items[arm]);
	if (caption.icon)
		paint_icon(job->cairo, caption.icon, place.x, place.y, 0.36 * job->radius);
	else
		paint_label(job->cairo, caption.text, &place, 0.23 * job->radius);
}

static void paint_base(const struct job *job)
{
	struct rgba body = with_alpha(job->colors.body, 0.32);
	if (job->part->lit)
		paint_glow(job->cairo, &job->shape, job->colors.accent);
	paint_plate(job->cairo, &job->shape, body, job->part->lit ? job->colors.accent : job->colors.ring,
		    RING_MM);
	for (enum arm arm = 0; arm < ARMS; arm++)
		paint_arm(job, arm);
}

static void paint_knob(const struct job *job)
{
	if (job->part->lit)
		paint_lit_plate(job);
	else if (job->part->latched)
		paint_latched_plate(job);
	else
		paint_plate(job->cairo, &job->shape, with_alpha(mix(job->colors.ring, SHADE, 0.5), 0.72),
			    job->colors.ring, RING_MM);

	/* The keys on its arms say enough of a stick that has them. */
	if (control_has_caption(job->control) || job->control->stick.keys.count != ARMS)
		paint_own_caption(job, &job->shape);
}

/* An area has no body of its own, so its caption gets a small one. */
static void paint_tag(const struct job *job)
{
	struct caption caption = control_caption(job->map, job->control);
	double room = job->shape.round ? 0.8 : 1;
	struct shape tag = {0, 0, fmin(caption_width(&caption, TAG_MM) / 2, room * job->shape.half_width),
			    fmin(TAG_MM / 2, room * job->shape.half_height)};
	fill_shape(job->cairo, &tag, 0, job->colors.body);
	paint_caption(job->cairo, &caption, &tag);
}

static void paint_region(const struct job *job)
{
	cairo_set_dash(job->cairo, (const double[]){1.4, 1.4}, 2, 0);
	shape_path(job->cairo, &job->shape, EDGE_MM + THIN_MM / 2);
	stroke_edged(job->cairo, THIN_MM, job->part->lit ? job->colors.accent : job->colors.ring);
	cairo_set_dash(job->cairo, NULL, 0, 0);
	paint_tag(job);
}

static void paint_finger(const struct job *job)
{
	paint_plate(job->cairo, &job->shape, with_alpha(job->colors.accent, 0.18),
		    with_alpha(job->colors.ring, 0.55), THIN_MM);
}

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
		fill_shape(job->cairo, &job->shape, 0, job->colors.body);
		for (size_t i = 0; i < slices; i++) {
			cairo_new_sub_path(job->cairo);
			cairo_arc(job->cairo, 0, 0, fmax(job->radius - EDGE_MM - RING_MM, 0),
				  slice_angle(slices, (double)i - 0.36),
				  slice_angle(slices, (double)i + 0.36));
		}
		stroke_edged(job->cairo, 2 * RING_MM, job->colors.ring);
	} else {
		paint_plate(job->cairo, &job->shape, job->colors.body, job->colors.ring, RING_MM);
	}
	paint_own_caption(job, &job->shape);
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
	set_color(job->cairo,
		  chosen ? with_alpha(job->colors.accent, 0.92) : with_alpha(job->colors.body, 0.8));
	cairo_fill_preserve(job->cairo);
	cairo_set_line_width(job->cairo, THIN_MM);
	set_color(job->cairo, with_alpha(WHITE, 0.3));
	cairo_stroke(job->cairo);

	double distance = inner + 0.56 * (outer - inner);
	double room = fmin(0.48 * (outer - inner), 1.05 * distance * sin(M_PI / fmax((double)slices, 2)));
	struct shape face = spot((from + to) / 2, distance, room);
	struct caption caption = item_caption(&radial->keys, &radial->labels, slice);
	if (radial->labels.count > 0)
		paint_label(job->cairo, caption.text, &face, 0.17 * (outer - inner));
	else
		paint_caption(job->cairo, &caption, &face);
}

static void paint_wheel(const struct job *job)
{
	struct shape hub = spot(0, 0, fmin(RADIAL_DEAD_MM, 0.8 * job->radius));
	for (size_t i = 0; i < job->control->radial.keys.count; i++)
		paint_slice(job, i, hub.half_width);
	paint_plate(job->cairo, &job->shape, with_alpha(SHADE, 0), job->colors.ring, RING_MM);
	paint_plate(job->cairo, &hub, job->colors.body, job->colors.ring, THIN_MM);
	paint_icon(job->cairo, "close", 0, 0, 0.7 * hub.half_width);
}

static void paint_cell(const struct job *job, unsigned number)
{
	const struct strip_options *strip = &job->control->strip;
	struct shape cell = strip_cell_shape(job->control, &job->shape, number, job->part->scroll);
	if (fabs(cell.x) - cell.half_width >= job->shape.half_width ||
	    fabs(cell.y) - cell.half_height >= job->shape.half_height)
		return;

	bool chosen = job->part->chosen == number;
	fill_shape(job->cairo, &cell, 0.45,
		   chosen ? with_alpha(job->colors.accent, 0.9) : with_alpha(WHITE, 0.13));
	struct caption caption = item_caption(&strip->keys, &strip->labels, number - 1);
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
	struct shape outline = job->shape;
	fill_shape(job->cairo, &outline, EDGE_MM, job->colors.body);

	cairo_save(job->cairo);
	shape_path(job->cairo, &outline, EDGE_MM);
	cairo_clip(job->cairo);
	for (unsigned number = 1; number <= cells; number++)
		paint_cell(job, number);
	cairo_restore(job->cairo);

	paint_plate(job->cairo, &outline, with_alpha(SHADE, 0), job->colors.ring, THIN_MM);
	if (job->part->scroll > 0.05)
		paint_more(job, -1);
	if (job->part->scroll + (double)strip_visible_cells(job->control) < (double)cells - 0.05)
		paint_more(job, 1);
}

void part_paint(cairo_t *cairo, const struct zinput_map *map, const struct control *control,
		const struct part *part)
{
	static void (*const paint[PART_TYPES])(const struct job *) = {
		[PART_BUTTON] = paint_button,    [PART_BASE] = paint_base,   [PART_KNOB] = paint_knob,
		[PART_REGION] = paint_region,    [PART_HINT] = paint_tag,    [PART_FINGER] = paint_finger,
		[PART_RADIAL] = paint_radial,    [PART_WHEEL] = paint_wheel, [PART_STRIP] = paint_strip,
		[PART_ARMS] = paint_pushed_arms,
	};
	struct job job = {
		.cairo = cairo,
		.map = map,
		.control = control,
		.part = part,
		.shape = {0, 0, part->shape.half_width, part->shape.half_height, part->shape.round},
		.radius = fmin(part->shape.half_width, part->shape.half_height),
		.colors = palette_of(control),
	};
	cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
	cairo_set_dash(cairo, NULL, 0, 0);
	cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	paint[part->type](&job);
}
