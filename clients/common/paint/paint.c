#include "paint.h"

#define CORNER_MM 2.2
/* Under a half: with no compositor, what is fainter than that is cut out of the window. */
#define BODY_ALPHA 0.44

struct rgba rgba_at(struct rgba color, double alpha)
{
	color.alpha = alpha;
	return color;
}

struct rgba rgba_mix(struct rgba from, struct rgba to, double share)
{
	return (struct rgba){
		from.red + (to.red - from.red) * share,
		from.green + (to.green - from.green) * share,
		from.blue + (to.blue - from.blue) * share,
		from.alpha + (to.alpha - from.alpha) * share,
	};
}

struct palette paint_palette(const struct control *control)
{
	if (!control->color.given)
		return (struct palette){rgba_at(SHADE, BODY_ALPHA), rgba_at(WHITE, 0.8), ACCENT};

	struct rgba own = {control->color.red, control->color.green, control->color.blue, 1};
	/* A dark colour is lightened, or it would be lost on a dark scene. */
	double darkness = 1 - fmax(own.red, fmax(own.green, own.blue));
	struct rgba visible = rgba_mix(own, WHITE, 0.5 * darkness * darkness);
	return (struct palette){rgba_at(rgba_mix(SHADE, own, 0.35), BODY_ALPHA),
				rgba_mix(visible, WHITE, 0.15), visible};
}

void paint_color(cairo_t *cairo, struct rgba color)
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

void paint_shape(cairo_t *cairo, const struct shape *shape, double inset, struct rgba color)
{
	shape_path(cairo, shape, inset);
	paint_color(cairo, color);
	cairo_fill(cairo);
}

void paint_line(cairo_t *cairo, double width, struct rgba color)
{
	cairo_set_line_width(cairo, width);
	paint_color(cairo, color);
	cairo_stroke(cairo);
}

void paint_edged_line(cairo_t *cairo, double width, struct rgba color)
{
	cairo_set_line_width(cairo, width + 2 * EDGE_MM);
	paint_color(cairo, rgba_at(SHADE, 0.62 * color.alpha));
	cairo_stroke_preserve(cairo);
	paint_line(cairo, width, color);
}

void paint_plate(cairo_t *cairo, const struct shape *shape, struct rgba body, struct rgba ring,
		 double ring_width)
{
	paint_shape(cairo, shape, EDGE_MM, body);
	shape_path(cairo, shape, EDGE_MM + ring_width / 2);
	paint_edged_line(cairo, ring_width, ring);
}

void paint_glow(cairo_t *cairo, const struct shape *shape, struct rgba color)
{
	enum { BANDS = 4 };
	for (int band = 1; band <= BANDS; band++) {
		double width = 0.9 * GLOW_MM * band / BANDS;
		shape_path(cairo, shape, -width / 2);
		paint_line(cairo, width, rgba_at(color, 0.14));
	}
}
