/* The edit page's lists: the More menu, contexts, and problems. */
#include "editor.h"
#include "sheets.h"
#include "text.h"
#include "values.h"
#include "whole.h"

#define CONTEXT_HELP "Each tab is a context: a set of controls, as for a car or a menu."

enum { MAX_BACKDROP_SIDE = 4096, MAX_LISTED_PROBLEMS = 100 };

static int mended_line;

static void inspect(const char *index)
{
	editing_select((int)strtol(index, NULL, 10));
	inspector_open(NULL);
}

static void set_backdrop(GdkPixbuf *picture)
{
	g_set_object(&editor.backdrop, picture);
	canvas_forget_picture();
	gtk_widget_queue_draw(editor.window);
}

/* It is kept at the window's size, as it is drawn again after each edit. */
void menu_load_backdrop(const char *path)
{
	g_autoptr(GError) error = NULL;
	int scale = gtk_widget_get_scale_factor(editor.window);
	g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_file_at_size(
		path, MIN((int)editor.canvas.width * scale, MAX_BACKDROP_SIDE),
		MIN((int)editor.canvas.height * scale, MAX_BACKDROP_SIDE), &error);
	if (picture)
		set_backdrop(picture);
	else
		ui_tell("This picture cannot be opened", error ? error->message : path);
}

static void toggle_backdrop(const char *value)
{
	if (editor.backdrop)
		set_backdrop(NULL);
	else
		screenshot_sheet_open();
}

static void toggle_snapping(const char *value)
{
	editor.snaps = !editor.snaps;
	ui_toast("Snapping is %s.", editor.snaps ? "on" : "off");
}

static void show_help(const char *value)
{
	ui_tell("How to edit",
		"Drag a control to move it. Tap it for its key and its options.\n"
		"Pinch anywhere, or drag the blue handle, to resize it.\n"
		"Tap again to reach a control that lies beneath.\n"
		"A dashed disc stands for a control that fills a part of the screen, and a tag for a swipe.\n"
		"Tap a drawer's tab to reach what is in it.\n"
		"Drag the four arrows to move the tools out of the way.");
}

static bool context_is_fixed(void)
{
	return g_str_equal(editor.context, DEFAULT_CONTEXT) || g_str_equal(editor.context, KEYBOARD_CONTEXT);
}

static void explain_tabs(const char *value)
{
	ui_tell("Tabs", CONTEXT_HELP " In the game, a button leads from one to another.\n"
				     "Tap + beside the tabs for a new one. Any but Main and Keyboard can be "
				     "renamed or deleted here.");
}

void menu_more(const char *value)
{
	GtkWidget *items[] = {
		item_new("options", "Map settings", "Its name, timing and fading", inspect, "-1"),
		item_new("menu", "All controls", "As a list, with their keys", control_list_open, NULL),
		item_new("swap", "Whole layout", "Mirror it, or change its size", layout_sheet_open, NULL),
		item_new("camera", editor.backdrop ? "No screenshot" : "Screenshot",
			 editor.backdrop ? "Back to the plain grid" : "The game, as a backdrop",
			 toggle_backdrop, NULL),
		item_new("grid", "Snapping", editor.snaps ? "On" : "Off", toggle_snapping, NULL),
		context_is_fixed() ? item_new("edit", "Tabs", "What they are for", explain_tabs, NULL)
				   : item_new("edit", "This tab", "Rename or delete it", menu_context, NULL),
		item_new("folder", "Share", "Save a copy to a folder", sharing_ask, NULL),
		item_new("use", "Help", "The gestures", show_help, NULL),
	};

	GtkWidget *tiles =
		ui_add(card_open(editor.document->map->name, NULL), ui_style(tiles_new(2), "large"));
	for (size_t i = 0; i < LENGTH(items); i++)
		tiles_add(tiles, button_closing(items[i]));
	card_add_button("Back", NULL);
}

static bool take_new_context(const char *name, char **error)
{
	return context_add(editor.document, name, editor.context, error);
}

static void show_named_context(const char *name)
{
	char folded[NAME_SIZE];
	name_fold(folded, name);
	editor.selected = NO_CONTROL;
	editing_commit();
	editing_show_context(folded);
}

void menu_new_context(const char *value)
{
	ui_ask_text("Name the new context",
		    CONTEXT_HELP " It gets a button that leads there, and one that leads back.", "",
		    take_new_context, show_named_context);
}

static bool take_context_name(const char *name, char **error)
{
	return context_rename(editor.document, editor.context, name, error);
}

static void rename_context(const char *value)
{
	ui_ask_text("Rename the context", "The buttons that lead there follow it.", editor.context,
		    take_context_name, show_named_context);
}

static void delete_context(const char *value)
{
	context_delete(editor.document, editor.context);
	show_named_context(DEFAULT_CONTEXT);
}

void menu_context(const char *value)
{
	if (context_is_fixed())
		return;
	g_autofree char *title = value_context_title(editor.context);
	card_open(WORDS("The context “%s”", title), CONTEXT_HELP
		  "\nDeleting it deletes the controls that are in no other context. Undo brings them back.");
	ui_style(card_add_button("Delete", delete_context), "danger");
	card_add_button("Rename", rename_context);
	card_add_button("Cancel", NULL);
}

static void take_line(const char *text)
{
	source_set_line(editor.document, mended_line, *text ? text : NULL);
	sheet_close(NULL);
	editor.selected = NO_CONTROL;
	editing_commit();
	if (document_problems(editor.document)->count)
		menu_problems(NULL);
}

static void mend_line(const char *line)
{
	mended_line = (int)strtol(line, NULL, 10);
	g_autofree char *text = source_get_line(editor.document, mended_line);
	ui_ask_text(WORDS("Line %s", line), "Correct it, or clear it to remove the line.", text, NULL,
		    take_line);
}

static GtkWidget *problem_new(const struct problem *problem, bool is_error)
{
	const char *line = WORDS("%d", problem->line);
	bool has_panel = problem->control != NO_CONTROL || problem->option || !problem->line;
	g_autofree char *text = value_problem(editor.document, problem);
	GtkWidget *row = row_new("");
	GtkWidget *button =
		has_panel ? button_closing(button_bare(text, inspect, WORDS("%d", problem->control)))
			  : button_bare(text, mend_line, line);
	GtkWidget *face = ui_add(ui_add_wide(row, ui_style(button, "item")), row_new(""));
	ui_add(face, ui_style(glyph_new("warning"), is_error ? "error" : "warning"));
	ui_add_wide(face, paragraph_new(text, "small"));
	if (problem->line)
		ui_add(row, ui_style(tool_new("edit", WORDS("Line %s", line), mend_line, line), "wide"));
	return row;
}

void menu_problems(const char *value)
{
	const struct problems *problems = document_problems(editor.document);
	bool errors = editor.document->map->errors.count > 0;
	GtkWidget *body = sheet_open(errors ? "This map has errors" : "Warnings");
	if (!errors && whole_count_small(editor.document))
		ui_add(sheet_actions(),
		       ui_style(button_closing(button_new("Make all big enough", layout_enlarge_small, NULL)),
				"primary"));
	ui_add(body,
	       paragraph_new(
		       errors ? "It can be saved, but not tried or used, until they are mended. Tap one."
			      : "The map works, but perhaps not as you meant. Tap one.",
		       "note help"));
	for (size_t i = 0; i < MIN(problems->count, MAX_LISTED_PROBLEMS); i++)
		ui_add(body, problem_new(&problems->items[i], errors));
	if (problems->count > MAX_LISTED_PROBLEMS)
		ui_add(body, paragraph_new("More follow once these are mended.", "note help"));
}
