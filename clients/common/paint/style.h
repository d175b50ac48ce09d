/* The look that all parts share. Whatever is light has a dark edge, so it shows on any scene. */
#pragma once

#include "geometry.h"

#include <cairo.h>

struct rgba {
	double red, green, blue, alpha;
};

#define WHITE ((struct rgba){1, 1, 1, 1})
#define SHADE ((struct rgba){0.03, 0.04, 0.07, 1})
#define EDGE_MM 0.16
/* How far a glow reaches past its shape. */
#define GLOW_MM 1.0

struct palette {
	struct rgba body, ring; /* at rest */
	struct rgba accent;
};

struct palette palette_of(const struct control *control);
struct rgba with_alpha(struct rgba color, double alpha);
struct rgba mix(struct rgba from, struct rgba to, double share);
void set_color(cairo_t *cairo, struct rgba color);

/* The shape's outline, that far inside it. */
void shape_path(cairo_t *cairo, const struct shape *shape, double inset);
void fill_shape(cairo_t *cairo, const struct shape *shape, double inset, struct rgba color);
/* Strokes the path, with an edge on both sides. */
void stroke_edged(cairo_t *cairo, double width, struct rgba color);
/* A filled shape with a ring, all of it within the shape. */
void paint_plate(cairo_t *cairo, const struct shape *shape, struct rgba body, struct rgba ring,
		 double ring_width);
void paint_glow(cairo_t *cairo, const struct shape *shape, struct rgba color);
