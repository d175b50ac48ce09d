/* The first page: the player's remote control, and the way into the editor. */
#include "home.h"

#include "clipboard.h"
#include "installs.h"
#include "launch.h"
#include "namesakes.h"
#include "ready.h"
#include "remote.h"
#include "sheets.h"
#include "storage.h"
#include "text.h"

static struct {
	GtkWidget *status, *off, *details, *preview, *title, *description, *launch, *copy, *use, *share,
		*remove;
} home;
static const struct listed_map *picked; /* NULL if there is no map at all */

static void show_launch_option(const struct map_file *file)
{
	g_autofree char *option = launch_option_for_file(ZINPUT_BINDIR, file);
	g_autofree char *shown = text_printable(file->name);
	g_autofree char *none = g_strdup_printf(
		"None: the file name “%s” is not plain text. Edit the map, and save it under a new name.",
		shown);
	label_show(home.launch, option ? option : none);
	gtk_widget_set_sensitive(home.copy, option != NULL);
}

void home_show(const struct listed_map *listed)
{
	picked = listed;
	const struct map_file *file = picked ? picked->file : NULL;
	gtk_widget_set_sensitive(home.details, picked != NULL);
	if (picked) {
		label_show(home.title, picked->title);
		label_show(home.description, home_describe(picked->map));
	}
	if (file) {
		show_launch_option(file);
	} else {
		label_show(home.launch, "None until it is saved.");
		gtk_widget_set_sensitive(home.copy, false);
	}
	gtk_widget_set_sensitive(home.share, file != NULL);
	gtk_widget_set_visible(home.remove, file && file->folder == MAP_FOLDER_USER);
	gtk_widget_queue_draw(home.preview);
	home_show_status();
}

static char *describe_status(void)
{
	const char *name = remote_map("name");
	struct size_mm screen;
	if (remote_complaint())
		return g_strdup(remote_complaint());
	if (!remote_screen(&screen))
		return g_strdup("zinputd has found no touchscreen. See: zinputctl doctor");
	if (!name && home_offered_in_use())
		return g_strdup_printf("%s takes over when its game is in front. To pause it, hold %s.",
				       home_offered_in_use()->name, remote_way_out(true));
	if (!name)
		return g_strdup("No map is in use, so the touchscreen works as usual.");
	if (link_is_paused_by(&remote, "player"))
		return g_strdup_printf("%s is paused. Tap Use, or later hold %s.", name,
				       remote_way_out(true));
	return g_strdup_printf("%s takes over when you leave. To pause it, hold %s.", name,
			       remote_way_out(true));
}

void home_show_status(void)
{
	g_autofree char *status = describe_status();
	label_show(home.status, status);
	ui_set_class(home.status, "warning", remote_complaint() != NULL);
	gtk_widget_set_visible(home.off, remote_map("name") != NULL);
	const struct zinput_map *map = picked ? picked->map : NULL;
	gtk_widget_set_sensitive(home.use, !remote_complaint() && map && !map->errors.count);
	home_list_show_status();
	settings_show();
}

static void after_use(const struct outcome *outcome, const char *path)
{
	quitting_report("The map is not in use", outcome);
}

static void use(const char *value)
{
	g_autofree char *error = NULL;
	g_autofree char *path =
		picked->file ? g_strdup(picked->file->path) : storage_keep_offer(picked->offer, &error);
	if (!path) {
		ui_tell("The map was not saved", error);
		return;
	}
	bool is_new = !picked->file;
	home_use(path, after_use);
	if (is_new)
		home_reload(path);
}

static void after_turning_off(const struct outcome *outcome, const char *value)
{
	quitting_report("The map is still in use", outcome);
}

static void turn_off(const char *value)
{
	remote_turn_off(after_turning_off);
}

static void edit(const char *value)
{
	if (picked->file)
		editing_open(picked->file->path);
	else
		editing_start_import(storage_adopt(picked->offer->text), &picked->offer->notes);
}

static void share(const char *value)
{
	sharing_ask(picked->file->path);
}

static void start_blank(const char *value)
{
	editing_start(menu_set_furnish(storage_blank(), editor.canvas.screen));
	add_sheet_prefer_ready(true);
	ui_toast("It has the controls for menus and typing. Add has ready-made ones for play.");
}

static void import(const char *value)
{
	static const char *const extensions[] = {LAYOUT_EXTENSIONS, ".ini", NULL};
	g_autofree char *steam = installs_path(CONFIGS_FOLDER);
	ui_ask_file("Import a layout", extensions, G_USER_DIRECTORY_DOWNLOAD, steam, editing_import);
}

static void after_removal(const struct outcome *outcome, const char *value)
{
	if (outcome->error)
		quitting_warn("Removed. A game that uses your copy keeps it: %s", outcome->error);
	else if (outcome->warning)
		quitting_warn("Removed.\nWarning: %s", outcome->warning);
	else if (outcome->replaced)
		ui_toast("Removed. The map that it hid is now in use in its place.");
}

static void remove_map(const char *value)
{
	g_autofree char *error = NULL;
	g_autofree char *path = g_strdup(picked->file->path);
	bool removed = storage_remove(path, &error);
	g_autofree char *heir = namesakes_find_first(path);
	home_reload(heir);
	if (!removed)
		ui_tell("The map is still there", error);
	else if (heir)
		remote_replace(heir, path, after_removal, NULL);
	else if (remote_has_map("map", path) || remote_has_map("base_map", path))
		ui_toast("Removed. It stays in use until you turn it off or use another.");
	else if (remote_is_unsure() || field_flag(json_object_get(remote.status, "map"), "lease"))
		ui_toast("Removed. A game that is running with it keeps it.");
}

static void ask_to_remove(const char *value)
{
	home_list_keep_pick();
	g_autofree char *title = g_strdup_printf("Remove your map “%s”?", picked->title);
	card_open(title,
		  "Its file stays in your maps folder, as a backup. If it was a copy of a shipped map, "
		  "that one comes back.");
	ui_style(card_add_button("Remove", remove_map), "danger");
	card_add_button("Cancel", NULL);
}

static void copy_launch_option(const char *value)
{
	clipboard_copy(gtk_label_get_text(GTK_LABEL(home.launch)));
	ui_toast("Copied. Close the editor, and paste it in Steam within %d minutes.", CLIPBOARD_MINUTES);
}

static gboolean draw_preview(GtkWidget *widget, cairo_t *cairo, void *data)
{
	const struct zinput_map *map = picked ? picked->map : NULL;
	preview_paint(widget, cairo, map, map ? map->start : NULL);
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
	home.share = ui_add(buttons, button_new("Share", share, NULL));
	home.remove = ui_add(buttons, button_new("Remove", ask_to_remove, NULL));

	GtkWidget *launch = ui_add(details, row_new("launch"));
	GtkWidget *lines = ui_add_wide(launch, lines_new("words"));
	ui_add(lines, line_new("For one game, use its quick menu, or this launch option:", "note"));
	home.launch = ui_add(lines, verbatim_new());
	ui_set_class(home.launch, "verbatim", false);
	home.copy = ui_add(launch, tool_new("copy", "Copy", copy_launch_option, NULL));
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
	ui_add_wide(maps, home_list_new());
	GtkWidget *starts = ui_add(maps, row_new(""));
	ui_add_wide(starts, button_new("New map", start_blank, NULL));
	ui_add_wide(starts, button_new("Import", import, NULL));

	GtkWidget *side = column_new("");
	ui_add_wide(body, scroller_new(side, true, true));
	home.details = ui_add_wide(side, details_new());
	settings_add(side);
	return page;
}
