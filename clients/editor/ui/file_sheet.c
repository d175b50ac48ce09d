/* Asks for a file or a folder. GTK's own chooser is a second window, with rows for a mouse. */
#include "sheets.h"

#include "text.h"
#include "thumbnails.h"
#include "util.h"

#include <sys/stat.h>

enum { COLUMNS = 3, MAX_SHOWN = 300 };

struct file {
	char *name;
	bool is_folder;
	time_t changed;
};

static struct {
	GtkWidget *body;
	const char *const *extensions;
	bool wants_pictures, wants_folder;
	action *take;
	char *folder; /* that is shown */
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

static action show_folder;

static GtkWidget *file_button_new(const struct file *file)
{
	g_autofree char *path = g_build_filename(chooser.folder, file->name, NULL);
	g_autofree char *name = text_printable(file->name);
	if (file->is_folder)
		return item_new("folder", name, NULL, show_folder, path);
	if (chooser.wants_pictures)
		return button_closing(picture_button_new(path, name, NULL, chooser.take));
	return button_closing(item_new("file", name, NULL, chooser.take, path));
}

/* Folders and files have tiles of their own, as a picture's is much taller. */
static void add_tiles(const GArray *files, bool folders)
{
	int columns = chooser.wants_pictures ? picture_columns(chooser.body) : COLUMNS;
	GtkWidget *tiles = ui_add(chooser.body, tiles_new(columns));
	int count = 0;
	for (unsigned i = 0; i < files->len; i++) {
		const struct file *file = &g_array_index(files, struct file, i);
		if (file->is_folder == folders && count++ < MAX_SHOWN)
			tiles_add(tiles, file_button_new(file));
	}
	if (count > MAX_SHOWN)
		ui_add(chooser.body,
		       paragraph_new(WORDS("Only the first %d are shown.", MAX_SHOWN), "note help"));
	for (; count < columns; count++)
		tiles_add(tiles, row_new(""));
}

static void show_folder(const char *folder)
{
	g_autoptr(GError) error = NULL;
	g_autoptr(GArray) files = list_files(folder, &error);
	g_autofree char *parent = g_path_get_dirname(folder);
	g_autofree char *shown_folder = text_printable(folder);
	g_free(chooser.folder);
	chooser.folder = g_strdup(folder);
	ui_empty(chooser.body);

	GtkWidget *place = ui_add(chooser.body, row_new(""));
	gtk_widget_set_sensitive(ui_add(place, icon_button_new("up", "Up", show_folder, parent)),
				 !g_str_equal(parent, folder));
	gtk_label_set_ellipsize(GTK_LABEL(ui_add_wide(place, line_new(shown_folder, "hint"))),
				PANGO_ELLIPSIZE_START);
	add_tiles(files, true);
	add_tiles(files, false);

	g_autofree char *kinds = g_strjoinv(" ", (char **)chooser.extensions);
	const char *none = WORDS("There is no folder here, and no file of these kinds: %s", kinds);
	if (error || (!files->len && !chooser.wants_folder))
		ui_add(chooser.body, paragraph_new(error ? error->message : none, "note help"));
}

static void add_place(const char *title, const char *path)
{
	if (path && g_file_test(path, G_FILE_TEST_IS_DIR))
		ui_add(sheet_actions(), button_new(title, show_folder, path));
}

static const char *usual_name(GUserDirectory folder)
{
	return folder == G_USER_DIRECTORY_PICTURES ? "Pictures" : "Downloads";
}

static char *find_folder(GUserDirectory folder)
{
	const char *special = g_get_user_special_dir(folder);
	return special ? g_strdup(special) : g_build_filename(g_get_home_dir(), usual_name(folder), NULL);
}

void ui_ask_file(const char *title, const char *const *extensions, GUserDirectory start, const char *steam,
		 action *take)
{
	g_autofree char *first = find_folder(start);
	chooser.body = sheet_open(title);
	chooser.extensions = extensions;
	chooser.wants_pictures = start == G_USER_DIRECTORY_PICTURES;
	chooser.wants_folder = !*extensions;
	chooser.take = take;

	add_place("Home", g_get_home_dir());
	add_place(usual_name(start), first);
	g_autofree char *downloads = find_folder(G_USER_DIRECTORY_DOWNLOAD);
	add_place("Downloads", chooser.wants_pictures ? downloads : NULL);
	add_place("Steam", steam);
	add_place("Drives", g_file_test("/run/media", G_FILE_TEST_IS_DIR) ? "/run/media" : "/media");
	show_folder(g_file_test(first, G_FILE_TEST_IS_DIR) ? first : g_get_home_dir());
}

void ui_ask_picture(const char *title, action *take)
{
	static const char *const extensions[] = {".png", ".jpg", ".jpeg", ".bmp", ".tga", NULL};
	ui_ask_file(title, extensions, G_USER_DIRECTORY_PICTURES, NULL, take);
}

static void take_folder(const char *value)
{
	chooser.take(chooser.folder);
}

void ui_ask_folder(const char *title, const char *verb, action *take)
{
	static const char *const no_files[] = {NULL};
	ui_ask_file(title, no_files, G_USER_DIRECTORY_DOWNLOAD, NULL, take);
	ui_add(sheet_actions(), ui_style(button_new(verb, take_folder, NULL), "primary"));
}
