/* Saving, and the questions on the way out. */
#include "editor.h"
#include "remote.h"
#include "sheets.h"
#include "storage.h"
#include "text.h"

/* What follows a save that succeeds, or a decision not to save. */
static action *afterwards;

char *saving_short_path(const char *path)
{
	const char *home = g_get_home_dir();
	bool at_home = g_str_has_prefix(path, home) && path[strlen(home)] == '/';
	g_autofree char *shorter = at_home ? g_strconcat("~", path + strlen(home), NULL) : g_strdup(path);
	return text_printable(shorter);
}

static void after_replacing(const struct outcome *outcome, const char *saved)
{
	const char *effect = outcome->replaced ? " It is in force now." : "";
	if (outcome->error)
		quitting_warn("%s\nA game that uses it keeps the old version: %s", saved, outcome->error);
	else if (outcome->warning)
		quitting_warn("%s%s\nWarning: %s", saved, effect, outcome->warning);
	else if (outcome->replaced)
		ui_toast("%s%s", saved, effect);
}

/* Says where the map has gone, and puts it in force wherever its name is in use. */
static void announce(const char *backup, bool is_new)
{
	const struct document *document = editor.document;
	g_autofree char *path = saving_short_path(backup ? backup : document->path);
	g_autofree char *saved =
		g_strdup_printf(backup ? "Saved. The other version is in %s." : "Saved as %s.", path);
	ui_toast("%s", saved);
	if (is_new && (document->map->errors.count || remote_complaint()))
		return;
	if (document->map->errors.count)
		quitting_warn("%s\nIt has errors, so a game that uses it keeps the old version.", saved);
	else
		remote_replace(document->path, document->origin, after_replacing, saved);
}

static void save(enum save_mode mode);
static action quit;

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
	g_autofree char *name = text_printable(editor.document->name);
	g_autofree char *text = g_strdup_printf(
		"%s.ini in your maps folder is not the file that you opened. Keep both saves yours under "
		"another name. Replace keeps the other as a backup.",
		name);
	card_open("Another version is there", text);
	card_add_button("Cancel", NULL);
	card_add_button("Replace", save_over);
	ui_style(card_add_button("Keep both", save_beside), "primary");
}

static void save(enum save_mode mode)
{
	g_autofree char *error = NULL;
	struct save_report report;
	bool is_new = !editor.document->path || mode == SAVE_BESIDE;
	bool saved = storage_save(editor.document, mode, &report, &error);
	g_autofree char *backup = report.backup;
	if (report.conflict) {
		ask_about_conflict();
	} else if (!saved) {
		g_autofree char *text = g_strconcat(error, "\n\nYour changes are still here.", NULL);
		ui_tell("The map was not saved", text);
	} else {
		storage_follow_save(editor.document);
		if (afterwards == quit)
			quitting_start();
		announce(backup, is_new);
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

void saving_ask_for_name(action *then)
{
	ui_ask_text("Name the map", "The game's name is a good one.", editor.document->map->name, take_name,
		    then);
}

static void name_and_save(const char *value)
{
	if (storage_needs_name(editor.document))
		saving_ask_for_name(save_now);
	else
		save_now(NULL);
}

/* The player may have gone on with something else while the daemon was slow. */
static void after_use(const struct outcome *outcome, const char *path)
{
	quitting_report("The map is saved, but not in use", outcome);
	if (!outcome->error && window_page() == PAGE_EDIT && !sheet_is_open() &&
	    g_strcmp0(editor.document->path, path) == 0 && !document_is_modified(editor.document))
		editing_stop(NULL);
}

static void use_and_leave(const char *value)
{
	g_autofree char *path = g_strdup(editor.document->path);
	home_use(path, after_use);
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
	saving_ask_for_name(saving_ask);
}

void saving_ask(const char *value)
{
	canvas_cancel();
	const struct document *document = editor.document;
	g_autofree char *title = g_strdup_printf("Save “%s”", document->map->name);
	const char *where = "It goes to your own maps folder.";
	if (document->map->errors.count)
		where = "It has errors, so it can be saved, but not used.";
	else if (storage_needs_name(document))
		where = "You give it a name next. It goes to your own maps folder.";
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
	const struct document *document = editor.document;
	g_autofree char *title =
		g_strdup_printf(document->clean ? "Save the changes to “%s”?" : "Save “%s” among your maps?",
				document->map->name);
	card_open(title,
		  storage_needs_name(document) ? "If you do, you give it a name next. If not, they are lost."
		  : document->clean            ? "If you do not, they are lost."
				    : "If you do not, it is not in the list, and any changes are lost.");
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
	quitting_start();
	if (editor.document)
		editing_stop(NULL);
	quitting_follow_daemon();
}

void saving_quit(const char *value)
{
	if (editor.document)
		ask_about_changes(quit);
	else
		quit(NULL);
}
