#include "draw.h"
#include "widgets.h"

#include <math.h>

#define GRID 24.0
#define PEN 2.1

/* Lines through points on a grid of 24; a comma lifts the pen. */
static const struct {
	const char *name, *points;
} glyphs[] = {
	{"copy", "9 9 21 9 21 21 9 21 9 9, 5 15 3 15 3 3 15 3 15 5"},
	{"edit", "4 20 5 15 16.5 3.5 20.5 7.5 9 19 4 20, 14 6 18 10"},
	{"file", "5 2.5 14 2.5 19 7.5 19 21.5 5 21.5 5 2.5, 14 2.5 14 7.5 19 7.5"},
	{"folder", "2.5 4.5 9 4.5 11.5 7.5 21.5 7.5 21.5 19.5 2.5 19.5 2.5 4.5"},
	{"grid", "8.5 3 8.5 21, 15.5 3 15.5 21, 3 8.5 21 8.5, 3 15.5 21 15.5"},
	{"move", "12 2 12 22, 2 12 22 12, 9 5 12 2 15 5, 9 19 12 22 15 19, 5 9 2 12 5 15, 19 9 22 12 19 15"},
	{"options", "3 6 21 6, 3 12 21 12, 3 18 21 18, 8 3.8 8 8.2, 16 9.8 16 14.2, 10 15.8 10 20.2"},
	{"play", "6.5 3.5 20.5 12 6.5 20.5 6.5 3.5"},
	{"resize", "5 5 19 19, 5 12 5 5 12 5, 19 12 19 19 12 19"},
	{"save",
	 "3.5 3.5 17 3.5 20.5 7 20.5 20.5 3.5 20.5 3.5 3.5, 8 20.5 8 13.5 16 13.5 16 20.5, 8 4 8 8 14 8"},
	{"trash",
	 "3.5 6 20.5 6, 9 6 9 3 15 3 15 6, 5.5 6 6.5 21 17.5 21 18.5 6, 10 10.5 10 17, 14 10.5 14 17"},
	{"warning", "12 3 22 20.5 2 20.5 12 3, 12 10 12 13.8, 12 17.2 12 17.3"},
};

static void trace(cairo_t *cairo, const char *points)
{
	cairo_new_path(cairo);
	for (char *rest = (char *)points; *rest;) {
		double x = g_ascii_strtod(rest, &rest);
		cairo_line_to(cairo, x, g_ascii_strtod(rest, &rest));
		if (*rest == ',') {
			cairo_new_sub_path(cairo);
			rest++;
		}
	}
	cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	cairo_set_line_width(cairo, PEN);
	cairo_stroke(cairo);
}

void glyph_draw(cairo_t *cairo, const char *icon, double x, double y, double size)
{
	bool mirrored = g_str_equal(icon, "forward");
	cairo_save(cairo);
	cairo_translate(cairo, x, y);
	cairo_scale(cairo, (mirrored ? -size : size) / GRID, size / GRID);
	draw_icon(cairo, mirrored ? "back" : icon, 0, 0, GRID);
	cairo_translate(cairo, -GRID / 2, -GRID / 2);
	for (size_t i = 0; i < LENGTH(glyphs); i++)
		if (g_str_equal(glyphs[i].name, icon))
			trace(cairo, glyphs[i].points);
	cairo_restore(cairo);
}

static gboolean on_draw(GtkWidget *widget, cairo_t *cairo, const char *icon)
{
	GtkStyleContext *style = gtk_widget_get_style_context(widget);
	GtkStateFlags state = gtk_style_context_get_state(style);
	GdkRGBA color;
	int size;
	gtk_style_context_get_color(style, state, &color);
	gtk_style_context_get(style, state, "min-height", &size, NULL);
	gdk_cairo_set_source_rgba(cairo, &color);
	glyph_draw(cairo, icon, gtk_widget_get_allocated_width(widget) / 2.0,
		   gtk_widget_get_allocated_height(widget) / 2.0, fmax(size, 1));
	return false;
}

/* An empty box, as a drawing area takes no size from CSS. */
GtkWidget *glyph_new(const char *icon)
{
	GtkWidget *widget = row_new("glyph");
	g_signal_connect(widget, "draw", G_CALLBACK(on_draw), (void *)g_intern_string(icon));
	return widget;
}
