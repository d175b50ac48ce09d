/* Draws an icon from its paths. */
#include "paint.h"

#include <glib.h>

#define GRID 24.0
#define PEN 2.1

void icon_add_path(cairo_t *cairo, const char *path)
{
	while (*path) {
		char verb = *path++;
		double n[6] = {0};
		for (size_t i = 0; i < LENGTH(n); i++) {
			char *end;
			n[i] = g_ascii_strtod(path, &end);
			path = end;
		}
		if (verb == 'O' || verb == 'A') {
			cairo_new_sub_path(cairo);
			cairo_arc(cairo, n[0], n[1], n[2], n[3] * M_PI / 180,
				  (verb == 'O' ? 360 : n[4]) * M_PI / 180);
		} else if (verb == 'M') {
			cairo_move_to(cairo, n[0], n[1]);
		} else if (verb == 'L') {
			cairo_line_to(cairo, n[0], n[1]);
		} else if (verb == 'C') {
			cairo_curve_to(cairo, n[0], n[1], n[2], n[3], n[4], n[5]);
		} else if (verb == 'Z') {
			cairo_close_path(cairo);
		}
	}
}

void icon_draw(cairo_t *cairo, const struct icon *icon, double x, double y, double size, double edge)
{
	if (size < 0.01)
		return;
	double grown = 2 * edge * GRID / size;

	cairo_save(cairo);
	cairo_translate(cairo, x, y);
	cairo_scale(cairo, size / GRID, size / GRID);
	cairo_rotate(cairo, icon->turn * M_PI / 180);
	cairo_translate(cairo, -GRID / 2, -GRID / 2);
	cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
	cairo_set_dash(cairo, NULL, 0, 0);

	cairo_new_path(cairo);
	icon_add_path(cairo, icon->lines);
	cairo_set_line_width(cairo, PEN + grown);
	cairo_stroke(cairo);

	icon_add_path(cairo, icon->solids);
	cairo_set_line_width(cairo, grown);
	if (edge > 0)
		cairo_stroke(cairo);
	else
		cairo_fill(cairo);
	cairo_restore(cairo);
}

void paint_icon(cairo_t *cairo, const char *name, double centre_x, double centre_y, double size)
{
	const struct icon *icon = icon_find(name);
	paint_color(cairo, rgba_at(SHADE, 0.7));
	icon_draw(cairo, icon, centre_x, centre_y, size, EDGE_MM);
	paint_color(cairo, WHITE);
	icon_draw(cairo, icon, centre_x, centre_y, size, 0);
}
