/* The look that all parts share. Whatever is light has a dark edge, so it shows on any scene. */
#pragma once

#include "geometry.h"

#include <cairo.h>
#include <math.h>

struct rgba {
	double red, green, blue, alpha;
};

#define WHITE ((struct rgba){1, 1, 1, 1})
#define SHADE ((struct rgba){0.03, 0.04, 0.07, 1})
#define ACCENT ((struct rgba){0.1, 0.62, 1, 1})
#define EDGE_MM 0.16
/* How far a glow reaches past its shape. */
#define GLOW_MM 1.0

struct palette {
	struct rgba body, ring; /* at rest */
	struct rgba accent;
};

struct palette paint_palette(const struct control *control);
struct rgba rgba_at(struct rgba color, double alpha);
struct rgba rgba_mix(struct rgba from, struct rgba to, double share);
void paint_color(cairo_t *cairo, struct rgba color);

/* The shape's outline, that far inside it. */
void shape_path(cairo_t *cairo, const struct shape *shape, double inset);
void paint_shape(cairo_t *cairo, const struct shape *shape, double inset, struct rgba color);
/* These stroke the path: plain, or with an edge on both sides. */
void paint_line(cairo_t *cairo, double width, struct rgba color);
void paint_edged_line(cairo_t *cairo, double width, struct rgba color);
/* A filled shape with a ring, all of it within the shape. */
void paint_plate(cairo_t *cairo, const struct shape *shape, struct rgba body, struct rgba ring,
		 double ring_width);
void paint_glow(cairo_t *cairo, const struct shape *shape, struct rgba color);

/* label.c: plain text, white with a dark edge, made to fit. */

/* Centres it in the room, at a font size of at most size. It is wrapped, shrunk, squeezed, and only then
 * cut short. */
void paint_label(cairo_t *cairo, const char *text, const struct shape *room, double size);
/* The font size that it would get, or 0 if it would be cut short. */
double label_size(const char *text, const struct shape *room, double size);
/* Whether all of it would be drawn, and be legible. */
bool label_fits(const char *text, const struct shape *room, double size);
/* On one line, at that font size. */
double paint_label_width(const char *text, double size);

/* Any text, at one font size: wrapped to the width, and cut short after that many lines. */
struct paragraph {
	const char *text;
	double size, width;
	int lines;
	bool is_ragged;    /* its lines start at the left, and are not centred */
	struct rgba color; /* white if it has no alpha */
};

struct size_mm paragraph_size(const struct paragraph *paragraph);
/* With no edge, so only on a dark plate. */
void paint_paragraph(cairo_t *cairo, const struct paragraph *paragraph, double centre_x, double top);

/* icons.c */

/* M, L, C and Z as in SVG; O x y radius; A x y radius from to, clockwise, in degrees. */
void icon_add_path(cairo_t *cairo, const char *path);

/* Its paths lie on a grid of 24. */
struct icon {
	const char *name;
	const char *lines, *solids;
	double turn; /* clockwise, in degrees */
};

/* icon_set.c: one of icon_names, or NULL. */
const struct icon *icon_find(const char *name);
/* In the current source, in a square of that size around (x, y). With an edge, only its outline, grown by
 * that much. */
void icon_draw(cairo_t *cairo, const struct icon *icon, double x, double y, double size, double edge);
/* White with a dark edge, in millimetres. */
void paint_icon(cairo_t *cairo, const char *name, double centre_x, double centre_y, double size);

/* pictures.c: an icon that is a PNG. */

/* Lent until the next call. NULL if the path is, or the file cannot be shown. */
cairo_surface_t *picture_find(const char *path);
/* In its own proportions, within a square of that size. */
void paint_picture(cairo_t *cairo, cairo_surface_t *picture, double centre_x, double centre_y, double size);

/* interface_glyphs.c: one of its own, or an icon, in the current source. */
void glyph_draw(cairo_t *cairo, const char *name, double x, double y, double size);
