/* The edit page's lists: controls to add, the More menu, contexts, and problems. */
#include "editor.h"
#include "sheets.h"
#include "text.h"

#define CONTEXT_HELP "A context is another set of controls, as for a car or a menu."

enum { SAMPLE_AREA_MM = 12, MAX_BACKDROP_SIDE = 4096, MAX_LISTED_PROBLEMS = 100 };

static int mended_line;

static void add_preset(const char *title)
{
	const struct preset *preset = preset_list();
	while (!g_str_equal(preset->title, title))
		preset++;
	editor.selected = preset_add(editor.document, preset, editing_sight());
	editing_commit();
	const char *option =
		editing_control() ? preset_question(editor.document, preset, editor.selected) : NULL;
	if (option)
		option_ask(option);
	else if (editing_control() && preset->kind == KIND_DRAWER)
		ui_toast("While a drawer is open, Add puts buttons and grids into it.");
}

static gboolean draw_sample(GtkWidget *widget, cairo_t *cairo, const struct preset *preset)
{
	bool is_area = kind_schema(preset->kind)->is_surface;
	double side = is_area ? SAMPLE_AREA_MM : preset->width;
	g_autofree char *text =
		g_strdup_printf("[%s %s]\n%s\nat = 50%%, 50%%\nsize = %.0fmm", kind_name(preset->kind),
				preset->stem, preset->sample ? preset->sample : "", side);
	if (preset->height > 0)
		text_append(&text, ", %.0fmm", is_area ? side : preset->height);
	/* An edge swipe would show only a line at the edge. */
	for (size_t i = 0; preset->kind != KIND_SWIPE && i < LENGTH(preset->options) && preset->options[i][0];
	     i++)
		text_append(&text, "\n%s = %s", preset->options[i][0], preset->options[i][1]);

	AUTO_MAP struct zinput_map *map = map_read("sample", text, strlen(text));
	double width = gtk_widget_get_allocated_width(widget);
	double height = gtk_widget_get_allocated_height(widget);
	double pitch = 1.1 * (is_area ? side : fmax(side, preset->height)) / fmin(width, height);
	draw_control(cairo, &(struct canvas){{width * pitch, height * pitch}, width, height}, map,
		     map->controls, NULL, 1);
	return false;
}

void menu_add(const char *value)
{
	const struct control *drawer = document_control(editor.document, editing_sight().drawer);
	GtkWidget *tiles = ui_add_wide(
		sheet_open(drawer ? WORDS("Add a control. A button or a grid goes into “%s”.", drawer->name)
				  : "Add a control"),
		tiles_new(3));
	for (const struct preset *preset = preset_list(); preset->title; preset++) {
		GtkWidget *button = tiles_add(
			tiles, ui_style(button_closing(button_bare(preset->title, add_preset, preset->title)),
					"item"));
		GtkWidget *face = ui_add(button, row_new(""));
		g_signal_connect(ui_add(face, row_new("sample")), "draw", G_CALLBACK(draw_sample),
				 (void *)preset);
		GtkWidget *words = ui_add_wide(face, lines_new(""));
		ui_add(words, line_new(preset->title, ""));
		ui_add(words, paragraph_new(preset->help, "note"));
	}
}

static void inspect(const char *index)
{
	editing_select((int)strtol(index, NULL, 10));
	inspector_open(NULL);
}

static void list_controls(const char *value)
{
	const struct zinput_map *map = editor.document->map;
	GtkWidget *tiles = ui_add(sheet_open("All controls"), tiles_new(4));
	for (int i = 0; i < map->own_count; i++) {
		const struct control *control = &map->controls[i];
		const struct control *drawer = document_control(editor.document, control->in_drawer);
		const char *note = WORDS("%s · %s%s", kind_name(control->kind), drawer ? "in " : "",
					 drawer ? drawer->name : control->contexts.items[0]);
		button_closing(
			tiles_add(tiles, item_new(NULL, control->name, note, inspect, WORDS("%d", i))));
	}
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
		"A dashed disc stands for a control that fills a zone, and a tag for a swipe.\n"
		"Tap a drawer's tab to reach what is in it.\n"
		"Drag the four arrows to move the tools out of the way.");
}

static bool context_is_fixed(void)
{
	return g_str_equal(editor.context, DEFAULT_CONTEXT) || g_str_equal(editor.context, KEYBOARD_CONTEXT);
}

void menu_more(const char *value)
{
	GtkWidget *items[] = {
		item_new("options", "Map settings", "Its name, timing and fading", inspect, "-1"),
		item_new("menu", "All controls", "As a list", list_controls, NULL),
		item_new("camera", editor.backdrop ? "No screenshot" : "Screenshot",
			 editor.backdrop ? "Back to the plain grid" : "The game, as a backdrop",
			 toggle_backdrop, NULL),
		item_new("grid", "Snapping", editor.snaps ? "On" : "Off", toggle_snapping, NULL),
		item_new("edit", "This context", "Rename or delete it", menu_context, NULL),
		item_new("folder", "Share", "Save a copy to a folder", sharing_ask, NULL),
		item_new("use", "Help", "The gestures", show_help, NULL),
	};
	enum { THIS_CONTEXT = 4 };
	gtk_widget_set_sensitive(items[THIS_CONTEXT], !context_is_fixed());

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
	card_open(WORDS("The context “%s”", editor.context),
		  "Deleting it deletes the controls that are in no other context. Undo brings them back.");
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
	GtkWidget *row = row_new("");
	GtkWidget *button =
		has_panel ? button_closing(button_bare(problem->text, inspect, WORDS("%d", problem->control)))
			  : button_bare(problem->text, mend_line, line);
	GtkWidget *face = ui_add(ui_add_wide(row, ui_style(button, "item")), row_new(""));
	ui_add(face, ui_style(glyph_new("warning"), is_error ? "error" : "warning"));
	ui_add_wide(face, paragraph_new(problem->text, "small"));
	if (problem->line)
		ui_add(row, ui_style(tool_new("edit", WORDS("Line %s", line), mend_line, line), "wide"));
	return row;
}

void menu_problems(const char *value)
{
	const struct problems *problems = document_problems(editor.document);
	bool errors = editor.document->map->errors.count > 0;
	GtkWidget *body = sheet_open(errors ? "This map has errors" : "Warnings");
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
