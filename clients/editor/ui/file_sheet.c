/* Asks for a file. GTK's own chooser is a second window, with rows for a mouse. */
#include "sheets.h"

#include "text.h"
#include "util.h"

#include <sys/stat.h>

#define THUMBNAIL_MM 16.0

enum { COLUMNS = 3, MAX_SHOWN = 300 };

struct file {
	char *name;
	bool is_folder;
	time_t changed;
};

static struct {
	GtkWidget *body;
	const char *const *extensions;
	action *take;
	GQueue bare_pictures; /* buttons that have no thumbnail yet */
	unsigned thumbnailer;
} chooser;

static void clear_file(void *file)
{
	g_free(((struct file *)file)->name);
}

/* Folders by name, then files from the newest: the one that is wanted has just been made. */
static int compare_files(const void *first, const void *second)
{
	const struct file *a = first;
	const struct file *b = second;
	if (a->is_folder != b->is_folder)
		return a->is_folder ? -1 : 1;
	if (!a->is_folder && a->changed != b->changed)
		return a->changed > b->changed ? -1 : 1;
	return g_ascii_strcasecmp(a->name, b->name);
}

static bool is_wanted(const char *name)
{
	const char *dot = strrchr(name, '.');
	for (const char *const *extension = chooser.extensions; dot && *extension; extension++)
		if (text_is(dot, *extension))
			return true;
	return false;
}

static GArray *list_files(const char *folder, GError **error)
{
	GArray *files = g_array_new(false, false, sizeof(struct file));
	g_array_set_clear_func(files, clear_file);
	g_autoptr(GDir) directory = g_dir_open(folder, 0, error);
	for (const char *name; directory && (name = g_dir_read_name(directory));) {
		g_autofree char *path = g_build_filename(folder, name, NULL);
		struct stat status;
		if (name[0] == '.' || stat(path, &status) != 0 ||
		    !(S_ISDIR(status.st_mode) || (S_ISREG(status.st_mode) && is_wanted(name))))
			continue;
		struct file file = {g_strdup(name), S_ISDIR(status.st_mode), status.st_mtime};
		g_array_append_val(files, file);
	}
	g_array_sort(files, compare_files);
	return files;
}

static gboolean add_thumbnail(void *data)
{
	GtkWidget *button = g_queue_pop_head(&chooser.bare_pictures);
	if (!button) {
		chooser.thumbnailer = 0;
		return G_SOURCE_REMOVE;
	}
	int scale = gtk_widget_get_scale_factor(button);
	int width = (int)(THUMBNAIL_MM * theme_unit()) * scale;
	g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_file_at_size(
		g_object_get_data(G_OBJECT(button), "path"), width, width / 2, NULL);
	if (picture) {
		cairo_surface_t *surface = gdk_cairo_surface_create_from_pixbuf(picture, scale, NULL);
		ui_add(gtk_bin_get_child(GTK_BIN(button)), ui_style(gtk_image_new_from_surface(surface), ""));
		cairo_surface_destroy(surface);
	}
	return G_SOURCE_CONTINUE;
}

static void stop_thumbnails(void)
{
	g_queue_clear(&chooser.bare_pictures);
	g_clear_handle_id(&chooser.thumbnailer, g_source_remove);
}

static void show_folder(const char *folder)
{
	g_autoptr(GError) error = NULL;
	g_autoptr(GArray) files = list_files(folder, &error);
	g_autofree char *parent = g_path_get_dirname(folder);
	g_autofree char *shown_folder = text_printable(folder);
	stop_thumbnails();
	ui_empty(chooser.body);

	GtkWidget *place = ui_add(chooser.body, row_new(""));
	gtk_widget_set_sensitive(ui_add(place, icon_button_new("up", "Up", show_folder, parent)),
				 !g_str_equal(parent, folder));
	gtk_label_set_ellipsize(GTK_LABEL(ui_add_wide(place, line_new(shown_folder, "hint"))),
				PANGO_ELLIPSIZE_START);

	GtkWidget *tiles = ui_add(chooser.body, tiles_new(COLUMNS));
	for (unsigned i = 0; i < MIN(files->len, MAX_SHOWN); i++) {
		const struct file *file = &g_array_index(files, struct file, i);
		g_autofree char *path = g_build_filename(folder, file->name, NULL);
		g_autofree char *name = text_printable(file->name);
		GtkWidget *button =
			tiles_add(tiles, item_new(file->is_folder ? "folder" : "file", name, NULL,
						  file->is_folder ? show_folder : chooser.take, path));
		g_object_set_data_full(G_OBJECT(button), "path", g_steal_pointer(&path), g_free);
		if (!file->is_folder)
			g_queue_push_tail(&chooser.bare_pictures, button_closing(button));
	}
	for (unsigned i = files->len; i < COLUMNS; i++)
		tiles_add(tiles, row_new(""));
	chooser.thumbnailer = g_idle_add(add_thumbnail, NULL);

	g_autofree char *kinds = g_strjoinv(" ", (char **)chooser.extensions);
	const char *none = WORDS("There is no folder here, and no file of these kinds: %s", kinds);
	if (error || !files->len)
		ui_add(chooser.body, paragraph_new(error ? error->message : none, "note help"));
	if (files->len > MAX_SHOWN)
		ui_add(chooser.body, paragraph_new("Only the first 300 are shown.", "note help"));
}

static void add_place(const char *title, const char *path)
{
	if (path && g_file_test(path, G_FILE_TEST_IS_DIR))
		ui_add(sheet_actions(), button_new(title, show_folder, path));
}

void ui_ask_file(const char *title, const char *const *extensions, GUserDirectory start, const char *steam,
		 action *take)
{
	const char *usual = start == G_USER_DIRECTORY_PICTURES ? "Pictures" : "Downloads";
	const char *special = g_get_user_special_dir(start);
	g_autofree char *first =
		special ? g_strdup(special) : g_build_filename(g_get_home_dir(), usual, NULL);
	chooser.body = sheet_open(title);
	chooser.extensions = extensions;
	chooser.take = take;
	g_signal_connect(chooser.body, "destroy", G_CALLBACK(stop_thumbnails), NULL);

	add_place("Home", g_get_home_dir());
	add_place(usual, first);
	add_place("Steam", steam);
	add_place("Drives", g_file_test("/run/media", G_FILE_TEST_IS_DIR) ? "/run/media" : "/media");
	show_folder(g_file_test(first, G_FILE_TEST_IS_DIR) ? first : g_get_home_dir());
}
