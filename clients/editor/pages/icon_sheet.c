/* A control's icon: one of the player's own pictures, or a drawn one. */
#include "editor.h"
#include "icon_file.h"
#include "sheets.h"
#include "storage.h"
#include "text.h"
#include "values.h"

enum { COLUMNS = 10, MOST_PICTURES = 200, MOST_NAMED = 3 };
/* Even noise of that side is within MAX_ICON_BYTES. A picture is decoded whole before it is shrunk. */
enum { SHRUNK_SIDE = 480, MOST_MEGAPIXELS = 100 };

static void choose(const char *icon)
{
	editing_set("icon", *icon ? icon : NULL);
}

static void add_tile(GtkWidget *tiles, GtkWidget *button, const char *icon)
{
	ui_set_class(tiles_add(tiles, button_closing(button)), "on",
		     g_str_equal(editing_control()->icon, icon));
}

/* NULL too if a map could not name it. */
static cairo_surface_t *find_picture(const char *name)
{
	const struct map_option *option = edit_find_option(editor.document, editor.selected, "icon");
	struct control sample = {0};
	if (!edit_check_value(option, name, NULL) || !option_parse(option, &sample, name, NULL) ||
	    !g_str_equal(sample.icon, name))
		return NULL;
	AUTO_FREE char *path = icon_file_path(editor.document->map->origin, name, NULL);
	return picture_find(path);
}

static gboolean draw_picture(GtkWidget *widget, cairo_t *cairo, cairo_surface_t *picture)
{
	double width = gtk_widget_get_allocated_width(widget);
	double height = gtk_widget_get_allocated_height(widget);
	paint_picture(cairo, picture, width / 2, height / 2, fmin(width, height));
	return false;
}

static GtkWidget *picture_tile_new(const char *name, cairo_surface_t *picture)
{
	GtkWidget *button = ui_style(button_bare(name, choose, name), "tool ready");
	GtkWidget *face = ui_add(button, lines_new(""));
	GtkWidget *sample = ui_add(face, row_new("sample"));
	g_object_set_data_full(G_OBJECT(sample), "picture", cairo_surface_reference(picture),
			       (GDestroyNotify)cairo_surface_destroy);
	g_signal_connect(sample, "draw", G_CALLBACK(draw_picture), picture);
	g_autofree char *stem = g_strndup(name, strlen(name) - strlen(ICON_EXTENSION));
	gtk_label_set_xalign(GTK_LABEL(ui_add(face, line_new(stem, ""))), 0.5F);
	return button;
}

static int compare_names(const void *a, const void *b)
{
	return g_utf8_collate(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *list_pictures(const char *folder)
{
	GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
	for (const char *name; listing && (name = g_dir_read_name(listing));)
		if (name[0] != '.' && icon_is_file(name))
			g_ptr_array_add(names, g_utf8_make_valid(name, -1));
	g_ptr_array_sort(names, compare_names);
	return names;
}

static void add_pictures(GtkWidget *tiles, GtkWidget *help)
{
	g_autofree char *folder = g_build_filename(editor.document->folder, ICON_FOLDER, NULL);
	g_autoptr(GPtrArray) names = list_pictures(folder);
	g_autoptr(GString) named = g_string_new(NULL);
	unsigned left_out = 0;
	for (unsigned i = 0; i < names->len; i++) {
		const char *name = names->pdata[i];
		cairo_surface_t *picture = i < MOST_PICTURES ? find_picture(name) : NULL;
		g_autofree char *printable = text_printable(name);
		if (picture)
			add_tile(tiles, picture_tile_new(name, picture), name);
		else if (left_out++ < MOST_NAMED)
			g_string_append_printf(named, "%s“%s”", named->len ? ", " : "", printable);
	}
	if (left_out > MOST_NAMED)
		g_string_append_printf(named, " and %u more", left_out - MOST_NAMED);
	g_autofree char *shown = saving_short_path(folder);
	g_autofree char *text = g_strdup_printf("Not shown from %s: %s. Each needs to be a PNG with a short, "
						"plain name, of at most %d pixels a "
						"side and 1 MiB, and the list holds %d.",
						shown, named->str, MAX_ICON_SIDE, MOST_PICTURES);
	label_show(help, left_out ? text : NULL);
}

/* As a PNG within an icon's limits: the file's own bytes, if they are one. */
static GBytes *read_as_icon(const char *path, char **error)
{
	size_t size;
	char *png = picture_find(path) ? (char *)icon_file_read(path, &size, NULL) : NULL;
	if (png)
		return g_bytes_new_take(png, size);

	int width = 0, height = 0;
	gdk_pixbuf_get_file_info(path, &width, &height);
	if ((double)width * height > MOST_MEGAPIXELS * 1e6) {
		fail(error, "It has %d by %d pixels, and may have %d million.", width, height,
		     MOST_MEGAPIXELS);
		return NULL;
	}
	int side = CLAMP(MAX(width, height), 1, SHRUNK_SIDE);
	g_autoptr(GError) fault = NULL;
	g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_file_at_size(path, side, side, &fault);
	g_autoptr(GdkPixbuf) upright = picture ? gdk_pixbuf_apply_embedded_orientation(picture) : NULL;
	if (upright && gdk_pixbuf_save_to_buffer(upright, &png, &size, "png", &fault, NULL))
		return g_bytes_new_take(png, size);
	fail(error, "%s", fault ? fault->message : "It is damaged.");
	return NULL;
}

static void take_picture(const char *path)
{
	g_autofree char *error = NULL;
	g_autofree char *title = g_path_get_basename(path);
	*strrchr(title, '.') = '\0';
	g_autoptr(GBytes) png = read_as_icon(path, &error);
	g_autofree char *name = png ? storage_add_picture(editor.document, title, png, &error) : NULL;
	if (!name) {
		ui_tell("This picture cannot be used", error);
		return;
	}
	sheet_close(NULL);
	choose(name);
}

static void browse(const char *value)
{
	ui_ask_picture("Pick a picture", take_picture);
}

void icon_sheet_open(void)
{
	GtkWidget *body = sheet_open("Icon");
	ui_add(sheet_actions(), button_new("Your own picture", browse, NULL));
	GtkWidget *help = ui_add(body, narrow_paragraph_new("", "note help"));
	GtkWidget *tiles = ui_add(body, ui_style(tiles_new(COLUMNS), "large"));
	add_tile(tiles, button_new("None", choose, ""), "");
	add_pictures(tiles, help);

	for (const char *const *icon = icon_names; *icon; icon++) {
		/* A word to a line, or the longest name would make the rows wider than the screen. */
		g_autofree char *name = g_strdelimit(value_title(*icon), " ", '\n');
		add_tile(tiles, tool_new(*icon, name, choose, *icon), *icon);
	}
}
