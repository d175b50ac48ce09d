/* The layout as a whole: mirrored, scaled, or made big enough. */
#include "editor.h"
#include "sheets.h"
#include "whole.h"

static struct {
	GtkWidget *preview, *undo, *enlarge, *note;
} sheet;

static void refresh(void)
{
	int small = whole_count_small(editor.document);
	gtk_widget_set_sensitive(sheet.undo, editor.document->undo.length > 0);
	int count = small ? small : whole_count_growing(editor.document);
	const char *fault = small ? "too small to hit" : "small for a thumb";
	gtk_widget_set_sensitive(sheet.enlarge, count > 0);
	label_show(sheet.note, count == 0   ? "Every control is big enough to hit."
			       : count == 1 ? WORDS("One control is %s.", fault)
					    : WORDS("%d controls are %s.", count, fault));
	gtk_widget_queue_draw(sheet.preview);
}

static void finish(bool done, const char *title, char *error)
{
	editing_commit();
	if (!done) {
		error[0] = g_ascii_toupper(error[0]);
		ui_tell(title, WORDS("%s. Nothing has changed.", error));
	}
}

static void mirror(const char *value)
{
	g_autofree char *error = NULL;
	bool done = whole_mirror(editor.document, &error);
	finish(done, "It cannot be mirrored", error);
	refresh();
}

static void scale(const char *sign)
{
	g_autofree char *error = NULL;
	/* It outlasts the sheet, as a player tries a size before going back. */
	static GHashTable *ways_back;
	if (!ways_back)
		ways_back = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	bool done = whole_step(editor.document, *sign == '+', ways_back, &error);
	finish(done, *sign == '+' ? "It cannot be any larger" : "It cannot be any smaller", error);
	refresh();
}

void layout_enlarge_small(const char *value)
{
	g_autofree char *error = NULL;
	bool done = whole_enlarge_small(editor.document, &error);
	finish(done, "Not all can be big enough", error);
	if (done)
		ui_toast("The small controls have grown as far as there is room.");
}

static void enlarge(const char *value)
{
	layout_enlarge_small(NULL);
	refresh();
}

static void undo(const char *value)
{
	editing_undo(NULL);
	/* What is undone may be the mending of an error. */
	if (editor.document->map->errors.count)
		sheet_close(NULL);
	else
		refresh();
}

void layout_sheet_open(const char *value)
{
	if (editor.document->map->errors.count) {
		menu_problems(NULL);
		return;
	}
	GtkWidget *row = ui_add_wide(sheet_open("The whole layout"), row_new(""));
	sheet.undo = ui_add(sheet_actions(), tool_new("back", "Undo", undo, NULL));
	ui_add(sheet_actions(), ui_style(button_new("Done", sheet_close, NULL), "primary"));
	sheet.preview = ui_add_wide(row, preview_new());

	GtkWidget *side = ui_add(row, lines_new("beside large"));
	ui_add(side, item_new("swap", "Mirror", "For the other hand", mirror, NULL));
	ui_add(side, item_new("zoom_in", "Larger", "All, by a tenth", scale, "+"));
	ui_add(side, item_new("zoom_out", "Smaller", "All, by a tenth", scale, "-"));
	sheet.enlarge = ui_add(
		side, item_new("check", "Make all big enough", "Only the small ones grow", enlarge, NULL));
	sheet.note = ui_add(side, narrow_paragraph_new("", "note help"));
	refresh();
}
