#include "paint.h"
#include "widgets.h"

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
