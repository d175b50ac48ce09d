/* One row for each option, in the groups and the words of words.c. */
#include "editor.h"
#include "sheets.h"
#include "step_list.h"
#include "values.h"

struct row {
	const struct map_option *option;
	GtkWidget *value, *whole, *problem;
};

static struct {
	GtkWidget *widget, *title, *kind, *undo, *body, *problem, *name, *shape, *shape_value;
	GtkWidget *scroller, *shortcuts, *headings[OPTION_GROUPS];
	struct row rows[MAX_KIND_OPTIONS];
	size_t count;
	int built_for; /* a kind, or KINDS for the map */
	int shown;     /* the control */
} panel;

/* An option's name, after "+" or "-". */
static void step(const char *signed_name)
{
	const struct map_option *option = edit_find_option(editor.document, editor.selected, signed_name + 1);
	g_autofree char *value =
		value_step(editor.document, editor.selected, option, *signed_name == '-' ? -1 : 1);
	option_set(option, value ? value : "");
}

static void toggle_shape(const char *value)
{
	place_set_round(editor.document, editor.selected,
			!place_outline(editor.document, editor.selected).round);
	editing_commit();
}

static bool take_name(const char *name, char **error)
{
	bool renamed = edit_rename(editor.document, editor.selected, name, error);
	editing_commit();
	return renamed;
}

static void ask_for_name(const char *value)
{
	ui_ask_text("Name", "One word. Other controls and programs know it by this name.",
		    editing_control()->name, take_name, NULL);
}

/* Gives the row, and the label for its value. */
static GtkWidget *add_row(const char *title, const char *help, action *act, const char *name,
			  GtkWidget **value)
{
	GtkWidget *row = ui_add(panel.body, row_new(""));
	GtkWidget *button = ui_add_wide(row, ui_style(button_bare(title, act, name), "item"));
	GtkWidget *face = ui_add(button, lines_new(""));
	GtkWidget *first = ui_add(face, row_new(""));
	ui_add(first, ui_style(gtk_label_new(title), ""));
	*value = ui_add_wide(first, line_new("", "value"));
	gtk_label_set_xalign(GTK_LABEL(*value), 1);
	ui_add(face, paragraph_new(help, "note"));
	return row;
}

static void scroll_to_group(const char *number)
{
	GtkAllocation place;
	gtk_widget_get_allocation(panel.headings[strtoul(number, NULL, 10)], &place);
	gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(panel.scroller)),
				 place.y);
}

/* A group with nothing in it has no heading. */
static void enter_group(enum option_group group)
{
	if (panel.headings[group])
		return;
	panel.headings[group] = ui_add(panel.body, line_new(group_titles[group], "heading"));
	ui_add_wide(panel.shortcuts, button_new(group_titles[group], scroll_to_group, WORDS("%d", group)));
}

static void add_option(const struct map_option *option, enum option_group group)
{
	for (size_t i = 0; i < panel.count; i++)
		if (panel.rows[i].option == option)
			return;
	enter_group(group);
	struct row *row = &panel.rows[panel.count++];
	const char *name = option->name;
	const char *title = option_title(editing_control(), option);
	GtkWidget *widget =
		add_row(title, option_help(editing_control(), option), option_ask, name, &row->value);
	if (value_can_step(option)) {
		ui_add(widget, icon_button_new("minus", WORDS("Less: %s", title), step, WORDS("-%s", name)));
		ui_add(widget, icon_button_new("plus", WORDS("More: %s", title), step, WORDS("+%s", name)));
	}
	row->option = option;
	row->whole = ui_add(panel.body, verbatim_new());
	row->problem = ui_add(panel.body, paragraph_new("", "note warning problem"));
}

static bool plays(void)
{
	return steps_played_by(editor.document->map, editing_control());
}

static void add_group(const struct control *control, enum option_group group)
{
	for (const struct option_words *words = option_words; words->option; words++) {
		if (words->group != group || !words_apply(words->section, control))
			continue;
		const struct map_option *option =
			edit_find_option(editor.document, editor.selected, words->option);
		if (option)
			add_option(option, group);
	}
	if (control && group == GROUP_STYLE)
		panel.shape = add_row("Shape", NULL, toggle_shape, NULL, &panel.shape_value);
	if (control && group == GROUP_OTHER) {
		enter_group(group);
		add_row("Name", "What other controls call it.", ask_for_name, NULL, &panel.name);
	}
}

static void build(const struct control *control)
{
	ui_empty(panel.body);
	ui_empty(panel.shortcuts);
	memset(panel.headings, 0, sizeof panel.headings);
	panel.count = 0;
	panel.problem = ui_add(panel.body, paragraph_new("", "note warning problem"));
	/* What a button plays must be seen without scrolling. */
	if (plays()) {
		add_option(edit_find_option(editor.document, editor.selected, "text"), GROUP_BASICS);
		add_option(edit_find_option(editor.document, editor.selected, "sequence"), GROUP_BASICS);
	}
	for (enum option_group group = 0; group < OPTION_GROUPS; group++)
		add_group(control, group);
}

/* Of an option or, for NULL, of none. */
static void show_problems(GtkWidget *label, const char *option)
{
	const struct problems *problems = document_problems(editor.document);
	g_autoptr(GString) text = g_string_new(NULL);
	for (size_t i = 0; i < problems->count; i++) {
		const struct problem *problem = &problems->items[i];
		if (problem->control == editor.selected && g_strcmp0(problem->option, option) == 0) {
			g_autofree char *detail = value_problem_detail(editor.document, problem);
			g_string_append_printf(text, "%s%s", text->len ? "\n" : "", detail);
		}
	}
	label_show(label, text->str);
	ui_set_class(label, "error", editor.document->map->errors.count > 0);
}

/* It keeps to the side where the control is not. */
static void refresh_control(const struct control *control)
{
	struct shape outline = place_outline(editor.document, editor.selected);
	gtk_widget_set_halign(panel.widget,
			      outline.x > editor.canvas.screen.width / 2 ? GTK_ALIGN_START : GTK_ALIGN_END);
	label_show(panel.name, control->name);
	label_show(panel.shape_value, outline.round ? "Circle" : "Rectangle");
	gtk_widget_set_visible(panel.shape, control->size.count && !kind_schema(control->kind)->is_square);
}

void inspector_refresh(void)
{
	if (!inspector_is_open())
		return;
	const struct control *control = editing_control();
	int subject = control ? (int)control->kind : KINDS;
	if (subject != panel.built_for || (editor.selected != panel.shown && plays()))
		build(control);
	panel.built_for = subject;
	panel.shown = editor.selected;

	label_show(panel.title, control ? control->name : editor.document->map->name);
	label_show(panel.kind, control ? kind_schema(control->kind)->title : "Map");
	gtk_widget_set_sensitive(panel.undo, editor.document->undo.length > 0);
	show_problems(panel.problem, NULL);
	if (control)
		refresh_control(control);
	for (const struct row *row = panel.rows; row < panel.rows + panel.count; row++) {
		bool given;
		g_autofree char *value = value_summary(editor.document, editor.selected, row->option, &given);
		g_autofree char *whole = value_in_full(editor.document, editor.selected, row->option);
		label_show(row->value, value);
		label_show(row->whole, whole);
		ui_set_class(row->value, "given", given);
		show_problems(row->problem, row->option->name);
	}
}

bool inspector_is_open(void)
{
	return gtk_widget_get_visible(panel.widget);
}

void inspector_open(const char *value)
{
	panel.built_for = -1;
	gtk_widget_show(panel.widget);
	editing_refresh();
	gtk_widget_child_focus(panel.body, GTK_DIR_TAB_FORWARD);
}

void inspector_close(const char *value)
{
	gtk_widget_hide(panel.widget);
	gtk_window_set_focus(GTK_WINDOW(editor.window), NULL);
	editing_refresh();
}

GtkWidget *inspector_new(void)
{
	panel.widget = column_new("panel");
	gtk_widget_set_halign(panel.widget, GTK_ALIGN_END);
	gtk_widget_hide(panel.widget);

	GtkWidget *header = ui_add(panel.widget, row_new("header"));
	GtkWidget *words = ui_add_wide(header, lines_new("words"));
	panel.title = ui_add(words, line_new("", "title"));
	panel.kind = ui_add(words, line_new("", "note"));
	panel.undo = ui_add(header, tool_new("back", "Undo", editing_undo, NULL));
	ui_add(header, ui_style(tool_new("check", "Done", inspector_close, NULL), "primary"));

	panel.shortcuts = ui_add(panel.widget, row_new("groups"));
	panel.body = column_new("");
	panel.scroller = ui_add_wide(panel.widget, scroller_new(panel.body, false, true));
	return panel.widget;
}
