/* A control's icon: one of the player's own pictures, or a drawn one. */
#include "editor.h"
#include "icon_file.h"
#include "sheets.h"
#include "values.h"

enum { COLUMNS = 10, MOST_PICTURES = 200 };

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

/* Gives how many it has left out. */
static unsigned add_pictures(GtkWidget *tiles, const char *folder)
{
	g_autoptr(GPtrArray) names = list_pictures(folder);
	unsigned added = 0;
	for (unsigned i = 0; i < MIN(names->len, MOST_PICTURES); i++) {
		const char *name = names->pdata[i];
		cairo_surface_t *picture = find_picture(name);
		if (picture) {
			add_tile(tiles, picture_tile_new(name, picture), name);
			added++;
		}
	}
	return names->len - added;
}

void icon_sheet_open(void)
{
	GtkWidget *body = sheet_open("Icon");
	GtkWidget *help = ui_add(body, narrow_paragraph_new("", "note help"));
	GtkWidget *tiles = ui_add(body, ui_style(tiles_new(COLUMNS), "large"));
	add_tile(tiles, button_new("None", choose, ""), "");

	g_autofree char *folder = g_build_filename(editor.document->folder, ICON_FOLDER, NULL);
	g_autofree char *shown = saving_short_path(folder);
	g_autoptr(GString) text = g_string_new(NULL);
	g_string_printf(text, "For a picture of your own, put a PNG in %s.", shown);
	unsigned left_out = add_pictures(tiles, folder);
	if (left_out)
		g_string_append_printf(
			text,
			" %u there cannot be shown: each needs a short, plain name, at most %d pixels a "
			"side and 1 MiB, and the list holds %d.",
			left_out, MAX_ICON_SIDE, MOST_PICTURES);
	label_show(help, text->str);

	for (const char *const *icon = icon_names; *icon; icon++) {
		/* A word to a line, or the longest name would make the rows wider than the screen. */
		g_autofree char *name = g_strdelimit(value_title(*icon), " ", '\n');
		add_tile(tiles, tool_new(*icon, name, choose, *icon), *icon);
	}
}
