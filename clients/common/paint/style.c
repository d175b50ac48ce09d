#include "style.h"

#include <math.h>

#define ACCENT ((struct rgba){0.1, 0.62, 1, 1})
#define CORNER_MM 2.2
/* Under a half: with no compositor, what is fainter than that is cut out of the window. */
#define BODY_ALPHA 0.44

struct rgba with_alpha(struct rgba color, double alpha)
{
	color.alpha = alpha;
	return color;
}

struct rgba mix(struct rgba from, struct rgba to, double share)
{
	return (struct rgba){
		from.red + (to.red - from.red) * share,
		from.green + (to.green - from.green) * share,
		from.blue + (to.blue - from.blue) * share,
		from.alpha + (to.alpha - from.alpha) * share,
	};
}

struct palette palette_of(const struct control *control)
{
	if (!control->color.given)
		return (struct palette){with_alpha(SHADE, BODY_ALPHA), with_alpha(WHITE, 0.8), ACCENT};

	struct rgba own = {control->color.red, control->color.green, control->color.blue, 1};
	/* A dark colour is lightened, or it would be lost on a dark scene. */
	double darkness = 1 - fmax(own.red, fmax(own.green, own.blue));
	struct rgba visible = mix(own, WHITE, 0.5 * darkness * darkness);
	return (struct palette){with_alpha(mix(SHADE, own, 0.35), BODY_ALPHA), mix(visible, WHITE, 0.15),
				visible};
}

void set_color(cairo_t *cairo, struct rgba color)
{
	cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha);
}

void shape_path(cairo_t *cairo, const struct shape *shape, double inset)
{
	double half_width = fmax(shape->half_width - inset, 0);
	double half_height = fmax(shape->half_height - inset, 0);
	double shorter = fmin(shape->half_width, shape->half_height);
	double corner = fmax((shape->round ? shorter : fmin(CORNER_MM, 0.36 * shorter)) - inset, 0);
	double dx = half_width - corner;
	double dy = half_height - corner;

	cairo_new_sub_path(cairo);
	cairo_arc(cairo, shape->x + dx, shape->y + dy, corner, 0, M_PI_2);
	cairo_arc(cairo, shape->x - dx, shape->y + dy, corner, M_PI_2, M_PI);
	cairo_arc(cairo, shape->x - dx, shape->y - dy, corner, M_PI, 3 * M_PI_2);
	cairo_arc(cairo, shape->x + dx, shape->y - dy, corner, 3 * M_PI_2, 2 * M_PI);
	cairo_close_path(cairo);
}

void fill_shape(cairo_t *cairo, const struct shape *shape, double inset, struct rgba color)
{
	shape_path(cairo, shape, inset);
	set_color(cairo, color);
	cairo_fill(cairo);
}

void stroke_edged(cairo_t *cairo, double width, struct rgba color)
{
	cairo_set_line_width(cairo, width + 2 * EDGE_MM);
	set_color(cairo, with_alpha(SHADE, 0.62 * color.alpha));
	cairo_stroke_preserve(cairo);
	cairo_set_line_width(cairo, width);
	set_color(cairo, color);
	cairo_stroke(cairo);
}

void paint_plate(cairo_t *cairo, const struct shape *shape, struct rgba body, struct rgba ring,
		 double ring_width)
{
	fill_shape(cairo, shape, EDGE_MM, body);
	shape_path(cairo, shape, EDGE_MM + ring_width / 2);
	stroke_edged(cairo, ring_width, ring);
}

void paint_glow(cairo_t *cairo, const struct shape *shape, struct rgba color)
{
	enum { BANDS = 4 };
	set_color(cairo, with_alpha(color, 0.14));
	for (int band = 1; band <= BANDS; band++) {
		double width = 0.9 * GLOW_MM * band / BANDS;
		shape_path(cairo, shape, -width / 2);
		cairo_set_line_width(cairo, width);
		cairo_stroke(cairo);
	}
}
