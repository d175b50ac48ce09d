#include "thumbnails.h"

#define WIDTH_MM 31.0
#define HEIGHT_MM 18.0
/* What style.css puts around a button's face, and around a sheet's body. */
#define PADDING_MM 5.0
#define MARGINS_MM 5.0

static GQueue bare_images;
static unsigned loader;

static gboolean load_next(void *data)
{
	GtkWidget *image = g_queue_pop_head(&bare_images);
	if (!image) {
		loader = 0;
		return G_SOURCE_REMOVE;
	}
	int scale = gtk_widget_get_scale_factor(image), width, height;
	gtk_widget_get_size_request(image, &width, &height);
	g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_file_at_size(
		g_object_get_data(G_OBJECT(image), "path"), width * scale, height * scale, NULL);
	if (picture) {
		cairo_surface_t *surface = gdk_cairo_surface_create_from_pixbuf(picture, scale, NULL);
		gtk_image_set_from_surface(GTK_IMAGE(image), surface);
		cairo_surface_destroy(surface);
	}
	return G_SOURCE_CONTINUE;
}

static void forget(GtkWidget *image, void *data)
{
	g_queue_remove(&bare_images, image);
}

static GtkWidget *thumbnail_new(const char *path)
{
	GtkWidget *image = ui_style(gtk_image_new(), "");
	gtk_widget_set_size_request(image, (int)(WIDTH_MM * theme_unit()), (int)(HEIGHT_MM * theme_unit()));
	g_object_set_data_full(G_OBJECT(image), "path", g_strdup(path), g_free);
	g_signal_connect(image, "destroy", G_CALLBACK(forget), NULL);
	g_queue_push_tail(&bare_images, image);
	if (!loader)
		loader = g_idle_add(load_next, NULL);
	return image;
}

GtkWidget *picture_button_new(const char *path, const char *title, const char *note, action *act)
{
	GtkWidget *button = ui_style(button_bare(title, act, path), "item");
	GtkWidget *face = ui_add(button, lines_new(""));
	ui_add(face, thumbnail_new(path));
	gtk_label_set_xalign(GTK_LABEL(ui_add(face, line_new(title, "small"))), 0.5F);
	gtk_label_set_xalign(GTK_LABEL(ui_add(face, line_new(note, "note"))), 0.5F);
	return button;
}

int picture_columns(GtkWidget *widget)
{
	double room = gtk_widget_get_allocated_width(gtk_widget_get_toplevel(widget)) / theme_unit();
	return MAX((int)((room - MARGINS_MM) / (WIDTH_MM + PADDING_MM)), 1);
}
