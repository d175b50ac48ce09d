/* Every control with its keys, by context. A tap on a control goes to it, and one on its keys changes them.
 */
#include "caption.h"
#include "editor.h"
#include "sheets.h"
#include "values.h"

static struct {
	GtkWidget *body; /* a weak pointer */
	struct {
		GtkWidget *title, *keys, *others;
	} rows[MAX_CONTROLS];
	int count;
} list;

static void go_to(const char *index)
{
	editing_select((int)strtol(index, NULL, 10));
	/* There is nothing on the screen to go to. */
	if (!control_has_place(editing_control()))
		inspector_open(NULL);
}

static bool has_keys(const struct control *control)
{
	return control->kind != KIND_DRAWER && control->kind != KIND_TOUCH;
}

static void ask_for_keys(const char *index)
{
	editing_select((int)strtol(index, NULL, 10));
	option_ask(edit_main_option(editor.document, editor.selected)->name);
}

static char *title_of(const struct control *control)
{
	return control->label && *control->label ? g_strdup(control->label) : value_title(control->name);
}

static void refresh_row(int index)
{
	const struct control *control = document_control(editor.document, index);
	g_autofree char *title = title_of(control);
	label_show(list.rows[index].title, title);
	if (!has_keys(control)) {
		label_show(list.rows[index].others, kind_schema(control->kind)->help);
		return;
	}
	const struct map_option *option = edit_main_option(editor.document, index);
	g_autofree char *whole = value_in_full(editor.document, index, option);
	g_autofree char *keys = value_summary(editor.document, index, option, &(bool){0});
	g_autofree char *others = value_other_keys(editor.document, index, option);
	/* Which of a swipe's options that is, its value does not tell. */
	g_autofree char *titled = g_strdup_printf("%s: %s", option_title(control, option), keys);
	label_show(list.rows[index].keys, whole ? whole : control->kind == KIND_SWIPE ? titled : keys);
	label_show(list.rows[index].others, others);
}

void control_list_refresh(void)
{
	for (int i = 0; list.body && i < MIN(list.count, editor.document->map->own_count); i++)
		refresh_row(i);
}

static char *describe_place(int index)
{
	const struct control *control = document_control(editor.document, index);
	const struct control *drawer = document_control(editor.document, control->in_drawer);
	GString *note = g_string_new(kind_schema(control->kind)->title);
	if (drawer)
		g_string_append_printf(note, " in “%s”", drawer->name);
	for (size_t i = 1; i < control->contexts.count; i++) {
		g_autofree char *context = value_context_title(control->contexts.items[i]);
		g_string_append_printf(note, i == 1 ? ", also in %s" : ", %s", context);
	}
	if (control->hidden)
		g_string_append(note, ", hidden");
	return g_string_free(note, false);
}

static const char *icon_of_kind(const struct control *control)
{
	if (kind_schema(control->kind)->is_surface)
		return "pan";
	return control->kind == KIND_STICK ? "move" : kind_schema(control->kind)->is_square ? "grid" : "dot";
}

static GtkWidget *control_row_new(int index)
{
	const struct control *control = document_control(editor.document, index);
	const char *number = WORDS("%d", index);
	g_autofree char *title = title_of(control);
	g_autofree char *place = describe_place(index);
	GtkWidget *row = row_new("listed");

	GtkWidget *face = ui_add(
		ui_add(row, ui_style(button_closing(button_bare(title, go_to, number)), "item control")),
		row_new(""));
	const char *icon = control_caption(editor.document->map, control).icon;
	ui_add(face, glyph_new(icon ? icon : icon_of_kind(control)));
	GtkWidget *words = ui_add_wide(face, lines_new(""));
	list.rows[index].title = ui_add(words, line_new("", ""));
	ui_add(words, line_new(place, "note"));

	const char *name = WORDS("Keys of %s", control->name);
	GtkWidget *keys = has_keys(control) ? button_bare(name, ask_for_keys, number)
					    : button_closing(button_bare(name, go_to, number));
	words = ui_add(ui_add_wide(row, ui_style(keys, "item")), lines_new(""));
	list.rows[index].keys = ui_add(words, paragraph_new("", "value given small"));
	list.rows[index].others = ui_add(words, paragraph_new("", "note"));
	return row;
}

/* Those whose first context it is. */
static void add_context(const char *context, const char *title)
{
	GtkWidget *tiles = NULL;
	for (int i = 0; i < list.count; i++) {
		if (!g_str_equal(document_control(editor.document, i)->contexts.items[0], context))
			continue;
		if (!tiles) {
			ui_add(list.body, line_new(title, "heading"));
			tiles = ui_add(list.body, tiles_new(2));
			gtk_grid_set_row_homogeneous(GTK_GRID(tiles), false);
		}
		tiles_add(tiles, control_row_new(i));
	}
}

void control_list_open(const char *value)
{
	const struct zinput_map *map = editor.document->map;
	g_set_weak_pointer(&list.body, sheet_open("All controls"));
	ui_add(sheet_actions(), ui_style(button_new("Done", sheet_close, NULL), "primary"));
	list.count = map->own_count;
	add_context(EVERY_CONTEXT, "Always shown");
	for (size_t i = 0; i < map->contexts.count; i++) {
		g_autofree char *title = value_context_title(map->contexts.items[i]);
		add_context(map->contexts.items[i], title);
	}
	if (!list.count)
		ui_add(list.body, paragraph_new("There is no control yet. Add makes one.", "help"));
	control_list_refresh();
}
