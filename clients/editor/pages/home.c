/* The first page: the player's remote control, and the way into the editor. */
#include "editor.h"
#include "import.h"
#include "launch.h"
#include "map_files.h"
#include "remote.h"
#include "sheets.h"
#include "storage.h"
#include "text.h"
#include "values.h"

/* A slider for one of the daemon's settings. */
struct setting {
	const char *command, *title;
	double low, high;
	bool is_ratio; /* it moves by factors, not by sums */
	GtkWidget *scale, *value;
	bool is_following;
};

static struct setting settings[] = {
	{"sensitivity", "Sensitivity", 0.2, 5, true},
	{"opacity", "Opacity", 0, 1, false},
};

struct listed_map {
	const struct map_file *file;
	struct zinput_map *map; /* NULL if it cannot be read */
	const char *title;
	GtkWidget *row, *badge;
};

static struct {
	GtkWidget *status, *off, *list, *details, *preview, *title, *description, *launch, *use, *remove;
	struct map_file *files;
	struct listed_map *maps; /* those files, as they are listed */
	size_t count;
	const struct listed_map *picked; /* NULL if there is no map at all */
} home;

static const char *describe(const struct zinput_map *map)
{
	if (!map)
		return "It cannot be read.";
	return map->errors.count ? "It has errors. Edit it to see them." : map->description;
}

static void pick(const char *path)
{
	home.picked = home.count ? home.maps : NULL;
	for (size_t i = 0; i < home.count; i++)
		if (g_strcmp0(home.maps[i].file->path, path) == 0)
			home.picked = &home.maps[i];
	gtk_widget_set_sensitive(home.details, home.picked != NULL);
	if (home.picked) {
		g_autofree char *launch = launch_option(ZINPUT_BINDIR, home.picked->file->name);
		label_show(home.title, home.picked->title);
		label_show(home.description, describe(home.picked->map));
		label_show(home.launch, launch);
	}
	gtk_widget_set_visible(home.remove, home.picked && home.picked->file->folder == MAP_FOLDER_USER);
	gtk_widget_queue_draw(home.preview);
	home_show_status();
}

static struct listed_map read_map(const struct map_file *file)
{
	size_t size;
	g_autofree char *text = map_read_file(file->path, &size, NULL);
	struct zinput_map *map = text ? map_read(file->path, text, size) : NULL;
	return (struct listed_map){file, map, map ? map->name : file->name};
}

static void add_row(struct listed_map *listed)
{
	const struct map_file *file = listed->file;
	g_autofree char *note = file->folder == MAP_FOLDER_USER ? g_strconcat("Yours · ", file->name, NULL)
								: g_strdup(describe(listed->map));
	listed->row = ui_add(home.list, item_new(NULL, listed->title, note, pick, file->path));
	listed->badge =
		ui_add(gtk_bin_get_child(GTK_BIN(listed->row)), ui_style(gtk_label_new("In use"), "badge"));
	gtk_widget_set_valign(listed->badge, GTK_ALIGN_CENTER);
}

static int own_first_then_by_title(const void *first, const void *second, void *data)
{
	const struct listed_map *a = first;
	const struct listed_map *b = second;
	g_autofree char *title_a = text_fold(a->title);
	g_autofree char *title_b = text_fold(b->title);
	int own = (b->file->folder == MAP_FOLDER_USER) - (a->file->folder == MAP_FOLDER_USER);
	return own ? own : strcmp(title_a, title_b);
}

void home_reload(const char *path)
{
	g_autofree char *wanted = g_strdup(path || !home.picked ? path : home.picked->file->path);
	ui_empty(home.list);
	for (size_t i = 0; i < home.count; i++)
		zinput_map_unref(home.maps[i].map);
	map_files_free(home.files, home.count);

	home.files = map_files_list(&home.count);
	home.maps = g_renew(struct listed_map, home.maps, home.count);
	for (size_t i = 0; i < home.count; i++)
		home.maps[i] = read_map(&home.files[i]);
	g_qsort_with_data(home.maps, (int)home.count, sizeof *home.maps, own_first_then_by_title, NULL);
	for (size_t i = 0; i < home.count; i++)
		add_row(&home.maps[i]);
	pick(wanted);
	if (home.picked)
		ui_scroll_to(home.picked->row);
}

static void show_setting(struct setting *setting)
{
	const json_t *field = json_object_get(remote.status, setting->command);
	double value = field ? json_number_value(field) : 1;
	label_show(setting->value,
		   setting->is_ratio ? WORDS("%s×", DECIMAL(value, 3)) : WORDS("%.0f%%", 100 * value));
	gtk_widget_set_sensitive(gtk_widget_get_parent(setting->scale), field != NULL);
	if (setting->is_following)
		return;
	setting->is_following = true;
	gtk_range_set_value(GTK_RANGE(setting->scale), setting->is_ratio ? log(value) : value);
	setting->is_following = false;
}

static char *describe_status(void)
{
	const char *name = remote_map("name");
	struct size_mm screen;
	if (!remote.status)
		return g_strdup(remote_complaint());
	if (!remote_screen(&screen))
		return g_strdup("zinputd has found no touchscreen. See: zinputctl doctor");
	if (!name)
		return g_strdup("No map is in use, so the touchscreen works as usual.");
	if (link_is_paused_by(&remote, "player"))
		return g_strdup_printf("%s is paused. Tap Use, or later hold both top corners.", name);
	return g_strdup_printf("%s takes over when you leave. To pause it, hold both top corners.", name);
}

void home_show_status(void)
{
	g_autofree char *status = describe_status();
	label_show(home.status, status);
	ui_set_class(home.status, "warning", !remote.status);
	gtk_widget_set_visible(home.off, remote_map("name") != NULL);
	const struct zinput_map *map = home.picked ? home.picked->map : NULL;
	gtk_widget_set_sensitive(home.use, remote.status && map && !map->errors.count);
	for (const struct listed_map *listed = home.maps; listed < home.maps + home.count; listed++) {
		ui_set_class(listed->row, "on", listed == home.picked);
		gtk_widget_set_visible(listed->badge, g_strcmp0(listed->file->path, remote_map("path")) == 0);
	}
	for (size_t i = 0; i < LENGTH(settings); i++)
		show_setting(&settings[i]);
}

static void use(const char *value)
{
	g_autofree char *error = NULL;
	if (!remote_use(home.picked->file->path, &error))
		ui_tell("The map is not in use", error);
}

static void turn_off(const char *value)
{
	g_autofree char *error = NULL;
	if (!remote_turn_off(&error))
		ui_tell("The map is still in use", error);
}

static void edit(const char *value)
{
	editing_open(home.picked->file->path);
}

static void start_blank(const char *value)
{
	editing_start(storage_blank());
}

static void import(const char *value)
{
	static const char *const extensions[] = {IMPORT_EXTENSIONS, ".ini", NULL};
	ui_ask_file("A Winlator layout, or a map", extensions, G_USER_DIRECTORY_DOWNLOAD, editing_open);
}

static void remove_map(const char *value)
{
	g_autofree char *error = NULL;
	if (!storage_remove(home.picked->file->path, &error))
		ui_tell("The map is still there", error);
	home_reload(NULL);
}

static void ask_to_remove(const char *value)
{
	g_autofree char *title = g_strdup_printf("Remove your map “%s”?", home.picked->title);
	card_open(title,
		  "Its file stays in your maps folder, as a backup. If it was a copy of a shipped map, "
		  "that one comes back.");
	ui_style(card_add_button("Remove", remove_map), "danger");
	card_add_button("Cancel", NULL);
}

static void copy_launch_option(const char *value)
{
	gtk_clipboard_set_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD),
			       gtk_label_get_text(GTK_LABEL(home.launch)), -1);
	ui_toast("Copied. Paste it before you close the editor.");
}

static void on_slide(GtkRange *range, struct setting *setting)
{
	if (setting->is_following)
		return;
	double value = setting->is_ratio ? exp(gtk_range_get_value(range)) : gtk_range_get_value(range);
	setting->is_following = true;
	g_autofree char *error = NULL;
	if (!remote_set(setting->command, round(value * 20) / 20, &error))
		ui_toast("%s", error);
	setting->is_following = false;
}

static GtkWidget *setting_new(struct setting *setting)
{
	GtkWidget *row = row_new("setting");
	double low = setting->is_ratio ? log(setting->low) : setting->low;
	double high = setting->is_ratio ? log(setting->high) : setting->high;
	setting->scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, low, high, 0.05);
	gtk_scale_set_draw_value(GTK_SCALE(setting->scale), false);
	gtk_range_set_round_digits(GTK_RANGE(setting->scale), -1);
	g_signal_connect(setting->scale, "value-changed", G_CALLBACK(on_slide), setting);

	ui_add(row, line_new(setting->title, "name"));
	ui_add_wide(row, ui_name(ui_style(setting->scale, ""), setting->title));
	setting->value = ui_add(row, line_new("", "amount"));
	return row;
}

static gboolean draw_preview(GtkWidget *widget, cairo_t *cairo, void *data)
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
	if (home.picked && home.picked->map)
		draw_controls(cairo, &canvas, home.picked->map, home.picked->map->start, NULL, 1);
	cairo_restore(cairo);
	return true;
}

static GtkWidget *details_new(void)
{
	GtkWidget *details = column_new("details");
	GtkWidget *words = ui_add(details, column_new("words"));
	home.title = ui_add(words, line_new("", "title"));
	home.description = ui_add(words, line_new("", "note"));

	GtkWidget *middle = ui_add_wide(details, row_new(""));
	home.preview = ui_add_wide(middle, row_new("preview"));
	g_signal_connect(home.preview, "draw", G_CALLBACK(draw_preview), NULL);
	GtkWidget *buttons = ui_add(middle, column_new("choices"));
	home.use = ui_add_wide(buttons, ui_style(button_new("Use", use, NULL), "primary"));
	ui_add_wide(buttons, button_new("Edit", edit, NULL));
	home.remove = ui_add(buttons, button_new("Remove", ask_to_remove, NULL));

	GtkWidget *launch = ui_add(details, row_new("launch"));
	GtkWidget *lines = ui_add_wide(launch, lines_new("words"));
	ui_add(lines, line_new("For one game only, its launch option in Steam:", "note"));
	home.launch = ui_add(lines, paragraph_new("", "code"));
	ui_add(launch, tool_new("copy", "Copy", copy_launch_option, NULL));
	return details;
}

GtkWidget *home_new(void)
{
	GtkWidget *page = column_new("home");
	GtkWidget *header = ui_add(page, row_new("header"));
	GtkWidget *words = ui_add_wide(header, lines_new("words"));
	ui_add(words, line_new("Touch controls", "title"));
	home.status = ui_add(words, paragraph_new("", "note"));
	home.off = ui_add(header, button_new("Turn off", turn_off, NULL));
	ui_add(header, icon_button_new("close", "Close", saving_quit, NULL));

	GtkWidget *body = ui_add_wide(page, row_new("body"));
	GtkWidget *maps = ui_add(body, column_new("maps"));
	home.list = column_new("");
	ui_add_wide(maps, scroller_new(home.list, false, true));
	GtkWidget *starts = ui_add(maps, row_new(""));
	ui_add_wide(starts, button_new("New map", start_blank, NULL));
	ui_add_wide(starts, button_new("Import", import, NULL));

	GtkWidget *side = column_new("");
	ui_add_wide(body, scroller_new(side, true, true));
	home.details = ui_add_wide(side, details_new());
	for (size_t i = 0; i < LENGTH(settings); i++)
		ui_add(side, setting_new(&settings[i]));
	return page;
}
