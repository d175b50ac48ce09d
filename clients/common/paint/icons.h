#pragma once

#include <cairo.h>

/* Paths on a grid of 24: M, L, C and Z as in SVG; O x y radius; A x y radius from to, clockwise, in degrees.
 */
struct icon {
	const char *name;
	const char *lines, *solids;
	double turn; /* clockwise, in degrees */
};

/* One of icon_names, or NULL. */
const struct icon *icon_find(const char *name);
/* In the current source, in a square of that size. */
void icon_draw(cairo_t *cairo, const struct icon *icon, double centre_x, double centre_y, double size);
/* White with a dark edge, in millimetres. */
void paint_icon(cairo_t *cairo, const char *name, double centre_x, double centre_y, double size);
