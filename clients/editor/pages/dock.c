/* Thumbs keep to the edges, so the tools float in the middle, and move out of a control's way. */
#include "editor.h"
#include "step_list.h"
#include "values.h"

/* With the selected control's row, in the units of style.css. */
#define DOCK_WIDTH 74.0
#define DOCK_HEIGHT 33.0
/* It may hide this much of a control. */
#define HARMLESS_COVER 0.15

/* Any text of letters is shorter, but a long sequence would fill the screen. */
enum { MOST_CHARACTERS_OF_STEPS = 400 };
enum { ROOMY_TABS = 3 };

static struct {
	GtkWidget *widget, *undo, *redo, *save, *tabs, *problems, *count, *selection, *key, *key_title,
		*key_value, *steps, *problem;
	char *tab_names;  /* as they are shown */
	struct point top; /* the middle of its top edge, in millimetres */
	struct point grip_start;
} dock;

static double units_to_mm(double units)
{
	return units * theme_unit() * editor.canvas.screen.width / editor.canvas.width;
}

static void find_room(struct point top)
{
	double half_height = units_to_mm(DOCK_HEIGHT) / 2;
	struct point centre = place_find_room(editor.document, NO_CONTROL, editing_sight(),
					      (struct point){top.x, top.y + half_height},
					      units_to_mm(DOCK_WIDTH), 2 * half_height);
	dock.top = (struct point){centre.x, centre.y - half_height};
	gtk_widget_queue_resize(dock.widget);
}

static double cover(void)
{
	double half_height = units_to_mm(DOCK_HEIGHT) / 2;
	return place_cover(editor.document, editing_sight(),
			   &(struct shape){dock.top.x, dock.top.y + half_height, units_to_mm(DOCK_WIDTH) / 2,
					   half_height});
}

/* Only for a real gain: tools that wander are hard to hit. */
void dock_step_aside(void)
{
	struct point former = dock.top;
	double covered = cover();
	if (covered <= HARMLESS_COVER)
		return;
	find_room(former);
	if (cover() > covered - HARMLESS_COVER)
		dock.top = former;
}

void dock_reset(void)
{
	dock.top = (struct point){editor.canvas.screen.width / 2, 1};
	dock_step_aside();
}

gboolean dock_place(GtkWidget *page, GtkWidget *child, GdkRectangle *place, GtkWidget *bar)
{
	if (child != bar)
		return false;
	const struct canvas *canvas = &editor.canvas;
	gtk_widget_get_preferred_width(bar, &place->width, NULL);
	gtk_widget_get_preferred_height_for_width(bar, place->width, &place->height, NULL);
	double x = editor.origin.x + dock.top.x * canvas->width / canvas->screen.width - place->width / 2.0;
	double y = editor.origin.y + dock.top.y * canvas->height / canvas->screen.height;
	place->x = (int)fmax(fmin(x, gtk_widget_get_allocated_width(page) - place->width), 0);
	place->y = (int)fmax(fmin(y, gtk_widget_get_allocated_height(page) - place->height), 0);
	return true;
}

/* The grip moves with the dock, so its events' own coordinates would chase it. */
static void on_grip(int finger, enum zinput_touch_phase phase, double x, double y)
{
	g_autoptr(GdkEvent) event = gtk_get_current_event();
	gdk_event_get_root_coords(event, &x, &y);
	struct point at = window_to_mm(x, y);
	if (phase == ZINPUT_TOUCH_DOWN)
		dock.grip_start = (struct point){at.x - dock.top.x, at.y - dock.top.y};
	if (phase != ZINPUT_TOUCH_MOVE)
		return;
	double half_width = units_to_mm(DOCK_WIDTH) / 2;
	struct size_mm screen = editor.canvas.screen;
	dock.top.x = clamp(at.x - dock.grip_start.x, half_width, screen.width - half_width);
	dock.top.y = clamp(at.y - dock.grip_start.y, 0, screen.height - units_to_mm(DOCK_HEIGHT) / 2);
	gtk_widget_queue_resize(dock.widget);
}

static void open_tab(const char *context)
{
	if (g_str_equal(context, editor.context))
		menu_context(NULL);
	else
		editing_show_context(context);
}

static void refresh_tabs(void)
{
	const struct zinput_map *map = editor.document->map;
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	bool opens_keyboard = false;
	for (size_t i = 0; i < map->contexts.count; i++)
		g_ptr_array_add(names, map->contexts.items[i]);
	for (int i = 0; i < map->own_count; i++)
		opens_keyboard |= context_switch_to(&map->controls[i], KEYBOARD_CONTEXT) != NULL;
	if (opens_keyboard && !g_ptr_array_find_with_equal_func(names, KEYBOARD_CONTEXT, g_str_equal, NULL))
		g_ptr_array_add(names, (char *)KEYBOARD_CONTEXT);
	if (!g_ptr_array_find_with_equal_func(names, editor.context, g_str_equal, NULL))
		g_ptr_array_add(names, editor.context);
	ui_set_class(dock.tabs, "crowded", names->len > ROOMY_TABS);
	g_ptr_array_add(names, NULL);

	char *joined = g_strjoinv(" ", (char **)names->pdata);
	if (g_strcmp0(joined, dock.tab_names) != 0) {
		ui_empty(dock.tabs);
		for (char **name = (char **)names->pdata; *name; name++) {
			g_autofree char *title = value_context_title(*name);
			ui_add(dock.tabs, ui_style(button_new(title, open_tab, *name), "tab"));
		}
	}
	g_free(dock.tab_names);
	dock.tab_names = joined;

	g_autoptr(GList) tabs = gtk_container_get_children(GTK_CONTAINER(dock.tabs));
	char **name = (char **)names->pdata;
	for (GList *tab = tabs; tab; tab = tab->next) {
		bool open = g_strcmp0(*name++, editor.context) == 0;
		ui_set_class(tab->data, "on", open);
		if (open)
			ui_scroll_to(tab->data);
	}
}

static void ask_for_main_option(const char *value)
{
	option_ask(edit_main_option(editor.document, editor.selected)->name);
}

static void refresh_steps(void)
{
	const struct button_options *button = steps_played_by(editor.document->map, editing_control());
	g_autofree char *steps = button ? steps_describe(button) : NULL;
	label_show(dock.steps, steps && g_utf8_strlen(steps, -1) > MOST_CHARACTERS_OF_STEPS
				       ? "What it plays is long. Options shows all of it."
				       : steps);
}

static void refresh_selection(void)
{
	const struct control *control = editing_control();
	const struct problems *problems = document_problems(editor.document);
	g_autofree char *problem = NULL;
	for (size_t i = 0; control && i < problems->count && !problem; i++)
		if (problems->items[i].control == editor.selected)
			problem = value_problem_detail(editor.document, &problems->items[i]);
	label_show(dock.problem, problem);
	gtk_widget_set_visible(dock.selection, control != NULL);
	if (!control)
		return;

	bool given;
	const struct map_option *option = edit_main_option(editor.document, editor.selected);
	g_autofree char *value = value_summary(editor.document, editor.selected, option, &given);
	label_show(dock.key_title, WORDS("%s · %s", control->name, option_title(control, option)));
	label_show(dock.key_value, value);
}

void dock_refresh(void)
{
	struct document *document = editor.document;
	size_t problems = document_problems(document)->count;
	gtk_widget_set_sensitive(dock.undo, document->undo.length > 0);
	gtk_widget_set_sensitive(dock.redo, document->redo.length > 0);
	ui_set_class(dock.save, "primary", document_is_modified(document));
	gtk_widget_set_visible(dock.problems, problems > 0);
	label_show(dock.count, WORDS("%zu", problems));
	ui_set_class(dock.problems, "error", document->map->errors.count > 0);
	ui_set_class(dock.problem, "error", document->map->errors.count > 0);
	refresh_tabs();
	refresh_selection();
	refresh_steps();
}

static GtkWidget *tools_new(void)
{
	GtkWidget *tools = row_new("");
	ui_add_wide(tools, tool_new("left", "Maps", saving_leave, NULL));
	dock.undo = ui_add_wide(tools, tool_new("back", "Undo", editing_undo, NULL));
	dock.redo = ui_add_wide(tools, tool_new("forward", "Redo", editing_redo, NULL));
	ui_add_wide(tools, tool_new("plus", "Add", add_sheet_open, NULL));
	ui_add_wide(tools, tool_new("play", "Try it", try_start, NULL));
	dock.save = ui_add_wide(tools, tool_new("save", "Save", saving_ask, NULL));
	ui_add_wide(tools, tool_new("menu", "More", menu_more, NULL));
	return tools;
}

static GtkWidget *tab_row_new(void)
{
	GtkWidget *row = row_new("");
	dock.tabs = row_new("");
	ui_add_wide(row, scroller_new(dock.tabs, true, false));
	ui_add(row, ui_style(icon_button_new("plus", "New context", menu_new_context, NULL), "tab"));

	dock.problems = ui_add(row, ui_style(button_bare("Problems", menu_problems, NULL), "tool warning"));
	GtkWidget *face = ui_add(dock.problems, column_new(""));
	ui_add_wide(face, glyph_new("warning"));
	dock.count = ui_add(face, ui_style(gtk_label_new(NULL), ""));

	GtkWidget *grip = ui_add(row, ui_name(ui_style(gtk_event_box_new(), ""), "Move the tools"));
	ui_add(grip, ui_style(glyph_new("move"), "grip"));
	fingers_watch(grip, on_grip);
	return row;
}

static GtkWidget *selection_new(void)
{
	GtkWidget *row = row_new("selection");
	dock.key = ui_add_wide(row, ui_style(button_bare("Main option", ask_for_main_option, NULL), "item"));
	GtkWidget *words = ui_add(dock.key, lines_new(""));
	dock.key_title = ui_add(words, line_new("", "note"));
	dock.key_value = ui_add(words, line_new("", "value given"));
	ui_add(row, tool_new("options", "Options", inspector_open, NULL));
	ui_add(row, tool_new("copy", "Copy", editing_duplicate, NULL));
	ui_add(row, tool_new("trash", "Delete", editing_delete, NULL));
	return row;
}

GtkWidget *dock_new(void)
{
	dock.widget = column_new("dock");
	ui_add(dock.widget, tools_new());
	ui_add(dock.widget, tab_row_new());
	dock.selection = ui_add(dock.widget, selection_new());
	dock.steps = ui_add(dock.widget, verbatim_new());
	dock.problem = ui_add(dock.widget, paragraph_new("", "note warning problem"));
	return dock.widget;
}
