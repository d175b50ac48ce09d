/* A small picture of a map. */
#include "editor.h"

void preview_paint(GtkWidget *widget, cairo_t *cairo, const struct zinput_map *map, const char *context)
{
	double room_x = gtk_widget_get_allocated_width(widget);
	double room_y = gtk_widget_get_allocated_height(widget);
	struct size_mm screen = editor.canvas.screen;
	double pitch = fmin(room_x / screen.width, room_y / screen.height);
	struct canvas canvas = {screen, screen.width * pitch, screen.height * pitch};

	cairo_save(cairo);
	cairo_translate(cairo, (room_x - canvas.width) / 2, (room_y - canvas.height) / 2);
	gtk_render_background(gtk_widget_get_style_context(widget), cairo, 0, 0, canvas.width, canvas.height);
	cairo_rectangle(cairo, 0, 0, canvas.width, canvas.height);
	cairo_clip(cairo);
	if (map)
		draw_controls(cairo, &canvas, map, context, NULL, 1);
	cairo_restore(cairo);
}

static gboolean on_draw(GtkWidget *widget, cairo_t *cairo, void *data)
{
	preview_paint(widget, cairo, editor.document ? editor.document->map : NULL, editor.context);
	return true;
}

GtkWidget *preview_new(void)
{
	GtkWidget *widget = row_new("preview");
	g_signal_connect(widget, "draw", G_CALLBACK(on_draw), NULL);
	return widget;
}
