/* Saves a copy of a map where the player can pass it on. */
#include "editor.h"
#include "share.h"
#include "sheets.h"
#include "storage.h"

/* Each is kept until the next map is shared. */
static struct document *from_list; /* NULL while the one that is being edited is meant */
static char *chosen_folder;

static void share(enum save_mode mode);

static void share_beside(const char *value)
{
	share(SAVE_BESIDE);
}

static void share_over(const char *value)
{
	share(SAVE_REPLACE);
}

static void ask_about_conflict(const struct share_report *report)
{
	g_autofree char *path = saving_short_path(report->path);
	g_autofree char *text = g_strdup_printf(
		"%s is not the same as this map. Keep both saves this one under another name. Replace keeps "
		"the other as a backup.",
		path);
	card_open("Another version is there", text);
	card_add_button("Cancel", NULL);
	card_add_button("Replace", share_over);
	ui_style(card_add_button("Keep both", share_beside), "primary");
}

static void announce(const struct document *document, const struct share_report *report)
{
	g_autofree char *path = saving_short_path(report->path);
	g_autoptr(GString) text = g_string_new(NULL);
	g_string_printf(text,
			report->is_folder ? "Send the whole folder %s, which has the map and its pictures."
					  : "Send the file %s.",
			path);
	g_string_append(text, " On another machine, Import opens it, and Save keeps it.");
	if (report->save.backup) {
		g_autofree char *backup = saving_short_path(report->save.backup);
		g_string_append_printf(text, "\n\nThe other version is in %s.", backup);
	}
	for (size_t i = 0; i < report->missing.count; i++)
		g_string_append_printf(text, "%s%s",
				       i ? ", " : "\n\nLeft out, as missing, too large or no PNG: ",
				       report->missing.items[i]);
	if (document->map->errors.count)
		g_string_append(text, "\n\nIt has errors, so it cannot be used until they are mended.");
	ui_tell("Saved to share", text->str);
}

static void share(enum save_mode mode)
{
	const struct document *document = from_list ? from_list : editor.document;
	g_autofree char *error = NULL;
	struct share_report report;
	if (share_write(document, chosen_folder, mode, &report, &error)) {
		sheet_close(NULL);
		announce(document, &report);
	} else if (report.save.conflict) {
		ask_about_conflict(&report);
	} else {
		ui_tell("The map was not saved there", error);
	}
	share_report_clear(&report);
}

static void take_folder(const char *folder)
{
	g_free(chosen_folder);
	chosen_folder = g_strdup(folder);
	share(SAVE_IF_UNCHANGED);
}

static void ask_for_folder(const char *value)
{
	ui_ask_folder("Share: pick a folder", "Save here", take_folder);
}

void sharing_ask(const char *path)
{
	g_autofree char *error = NULL;
	document_free(from_list);
	from_list = path ? storage_open(path, editor.canvas.screen, NULL, &error) : NULL;
	if (error)
		ui_tell("This file cannot be opened", error);
	else if (!path && storage_needs_name(editor.document))
		saving_ask_for_name(ask_for_folder);
	else
		ask_for_folder(NULL);
}
