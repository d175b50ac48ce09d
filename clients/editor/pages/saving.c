/* Saving, and the questions on the way out. */
#include "editor.h"
#include "remote.h"
#include "sheets.h"
#include "storage.h"
#include "text.h"

/* What follows a save that succeeds, or a decision not to save. */
static action *afterwards;

static char *short_path(const char *path)
{
	const char *home = g_get_home_dir();
	bool at_home = g_str_has_prefix(path, home) && path[strlen(home)] == '/';
	return at_home ? g_strconcat("~", path + strlen(home), NULL) : g_strdup(path);
}

static void save(enum save_mode mode);

static void save_beside(const char *value)
{
	save(SAVE_BESIDE);
}

static void save_over(const char *value)
{
	save(SAVE_REPLACE);
}

static void ask_about_conflict(void)
{
	g_autofree char *text = g_strdup_printf(
		"%s.ini in your maps folder is not the file that you opened. Keep both saves yours under "
		"another name. Replace keeps the other as a backup.",
		editor.document->name);
	card_open("Another version is there", text);
	card_add_button("Cancel", NULL);
	card_add_button("Replace", save_over);
	ui_style(card_add_button("Keep both", save_beside), "primary");
}

static void save(enum save_mode mode)
{
	g_autofree char *error = NULL;
	struct save_report report;
	bool saved = storage_save(editor.document, mode, &report, &error);
	g_autofree char *backup = report.backup;
	if (report.conflict) {
		ask_about_conflict();
	} else if (!saved) {
		g_autofree char *text = g_strconcat(error, "\n\nYour changes are still here.", NULL);
		ui_tell("The map was not saved", text);
	} else {
		g_autofree char *path = short_path(backup ? backup : editor.document->path);
		ui_toast(backup ? "Saved. The other version is in %s" : "Saved as %s", path);
		editing_refresh();
		if (afterwards)
			afterwards(NULL);
	}
}

static bool take_name(const char *title, char **error)
{
	if (!*title)
		return fail(error, "a map needs a name");
	storage_rename(editor.document, title);
	editing_commit();
	return true;
}

static void save_now(const char *value)
{
	save(SAVE_IF_UNCHANGED);
}

static void ask_for_name(action *then)
{
	ui_ask_text("Name the map", "The game's name is a good one.", editor.document->map->name, take_name,
		    then);
}

static void name_and_save(const char *value)
{
	if (storage_needs_name(editor.document))
		ask_for_name(save_now);
	else
		save_now(NULL);
}

static void use_and_leave(const char *value)
{
	g_autofree char *error = NULL;
	if (!remote_use(editor.document->path, &error))
		ui_tell("The map is saved, but not in use", error);
	else
		editing_stop(NULL);
}

static void save_and_stay(const char *value)
{
	afterwards = NULL;
	name_and_save(NULL);
}

static void save_and_use(const char *value)
{
	afterwards = use_and_leave;
	name_and_save(NULL);
}

static void save_as(const char *value)
{
	ask_for_name(saving_ask);
}

void saving_ask(const char *value)
{
	canvas_cancel();
	const struct document *document = editor.document;
	g_autofree char *title = g_strdup_printf("Save “%s”", document->map->name);
	const char *where = "It goes to your own maps folder.";
	if (document->map->errors.count)
		where = "It has errors, so it can be saved, but not used.";
	else if (!document->path)
		where = "It goes to your own maps folder, as a new map.";
	else if (storage_is_installed(document))
		where = "Your copy takes the place of the shipped map, which is kept. To have both in the "
			"list, save it under a new name.";
	card_open(title, where);
	card_add_button("Cancel", NULL);
	if (!storage_needs_name(document))
		card_add_button("New name", save_as);
	card_add_button("Save", save_and_stay);
	if (!document->map->errors.count)
		ui_style(card_add_button("Save and use", save_and_use), "primary");
}

static void ask_about_changes(action *then)
{
	canvas_cancel();
	afterwards = then;
	if (!document_is_modified(editor.document)) {
		then(NULL);
		return;
	}
	g_autofree char *title = g_strdup_printf("Save the changes to “%s”?", editor.document->map->name);
	card_open(title, "If you do not, they are lost.");
	ui_style(card_add_button("Discard", then), "danger");
	card_add_button("Cancel", NULL);
	ui_style(card_add_button("Save", name_and_save), "primary");
}

void saving_leave(const char *value)
{
	ask_about_changes(editing_stop);
}

static void quit(const char *value)
{
	gtk_main_quit();
}

static void turn_off_and_quit(const char *value)
{
	g_autofree char *error = NULL;
	if (!remote_turn_off(&error))
		ui_tell("The map is still in use", error);
	else
		gtk_main_quit();
}

static void tell_way_out_and_quit(const char *value)
{
	if (editor.document)
		editing_stop(NULL);
	if (!remote_map("name") || link_is_paused_by(&remote, "player")) {
		gtk_main_quit();
		return;
	}
	g_autofree char *title = g_strdup_printf("“%s” will take over the touchscreen", remote_map("name"));
	card_open(title, "To get the screen back, hold a finger in each top corner for 1.5 seconds. The same "
			 "brings the controls back.");
	card_add_button("Cancel", NULL);
	card_add_button("Turn off and close", turn_off_and_quit);
	ui_style(card_add_button("Close and play", quit), "primary");
}

void saving_quit(const char *value)
{
	if (editor.document)
		ask_about_changes(tell_way_out_and_quit);
	else
		tell_way_out_and_quit(NULL);
}
