/* A way to ask for each type of option. */
#include "editor.h"
#include "gestures.h"
#include "sheets.h"
#include "text.h"
#include "values.h"

static const struct map_option *asked;
static GtkWidget *context_tiles;
static const char *switch_verb;

static const void *asked_field(void)
{
	return value_field(editor.document, editor.selected, asked);
}

static const char *asked_title(void)
{
	return option_title(editing_control(), asked);
}

void option_set(const struct map_option *option, const char *value)
{
	editing_set(option->name, !*value || g_strcmp0(value, option->fallback) == 0 ? NULL : value);
}

static void set_asked(const char *value)
{
	option_set(asked, value);
}

static bool asks_for_own_place(void)
{
	return g_str_equal(asked->name, "at") || g_str_equal(asked->name, "size");
}

static void choose(const char *value)
{
	sheet_close(NULL);
	set_asked(value);
}

static bool take_text(const char *text, char **error)
{
	if (!*text && asks_for_own_place())
		return fail(error,
			    "a control needs a place and a size, unless you give it a part of the screen");
	g_autofree char *typed = asked->type == OPTION_TEXT && *text ? ini_quote(text) : g_strdup(text);
	g_autofree char *in_mm = g_strconcat(text, "mm", NULL);
	bool is_length = asked->type == OPTION_LENGTH || asked->type == OPTION_SIZE;
	bool lacks_unit =
		is_length && !edit_check_value(asked, typed, NULL) && edit_check_value(asked, in_mm, NULL);
	const char *value = lacks_unit ? in_mm : typed;
	if (*value && !edit_check(editor.document, editor.selected, asked, value, error))
		return false;
	set_asked(value);
	return true;
}

static void ask_to_type(const char *value)
{
	g_autofree char *text = value_text(editor.document, editor.selected, asked);
	ui_ask_text(asked_title(), option_help(editing_control(), asked), text, take_text, NULL);
	if (g_str_equal(asked->name, "text"))
		ui_keep_outer_spaces();
}

static void keep_gesture(const char *value)
{
	set_asked("none");
}

static void drop_gesture(const char *value)
{
	set_asked("");
}

static void take_chord(const struct chord *chord)
{
	g_autofree char *value = chord_format(chord);
	if (chord->count || gesture_of(editing_control(), asked) < 0 ||
	    !gesture_has_effect(editing_control())) {
		set_asked(chord->count ? value : "");
		return;
	}
	card_open("A gesture with no key", "It can still open the swipe's drawer, lead to other controls, "
					   "open the quick menu or pause.");
	card_add_button("Turn it off", drop_gesture);
	ui_style(card_add_button("Use it", keep_gesture), "primary");
}

static void ask_for_chord(void)
{
	const struct chords *list = asked_field();
	struct chord chord = {0};
	if (asked->type == OPTION_KEY)
		chord = *(const struct chord *)asked_field();
	else if (list->count)
		chord = list->items[0];
	ui_ask_key(WORDS("%s for “%s”", asked_title(), editing_control()->name), &chord, take_chord);
}

static GtkWidget *open_tiles(int columns)
{
	GtkWidget *body = sheet_open(asked_title());
	ui_add(body, paragraph_new(option_help(editing_control(), asked), "note help"));
	return ui_add(body, ui_style(tiles_new(columns), "large"));
}

static GtkWidget *add_choice(GtkWidget *tiles, GtkWidget *button, const char *value)
{
	g_autofree char *current = value_text(editor.document, editor.selected, asked);
	ui_set_class(button, "on", g_ascii_strcasecmp(current, value) == 0);
	return tiles_add(tiles, button);
}

static void add_word(GtkWidget *tiles, const char *word)
{
	add_choice(tiles, button_new(*word ? word : "None", choose, word), word);
}

static void add_described(GtkWidget *tiles, const char *choice, action *act, bool is_current)
{
	const struct choice_words *words = words_of_choice(editing_control(), asked, choice);
	GtkWidget *button = item_new(NULL, choice_title(editing_control(), asked, choice),
				     words ? words->help : NULL, act, choice);
	ui_set_class(tiles_add(tiles, button), "on", is_current);
}

static void ask_for_choice(void)
{
	int current = *(const int *)asked_field();
	GtkWidget *tiles = open_tiles(2);
	if (!asked->fallback)
		add_described(tiles, "", choose, current == NO_CHOICE);
	for (int i = 0; asked->choices[i]; i++)
		add_described(tiles, asked->choices[i], choose, current == i);
}

static void ask_for_position(void)
{
	static const char middle[] = "50%, 50%";
	if (asks_for_own_place()) {
		ask_to_type(NULL);
		return;
	}
	GtkWidget *tiles = open_tiles(2);
	ui_add(sheet_actions(), button_closing(button_new("Type one", ask_to_type, NULL)));
	add_word(tiles, "");
	add_choice(tiles, button_new("Middle of the screen", choose, middle), middle);
}

static gboolean draw_swatch(GtkWidget *widget, cairo_t *cairo, const char *name)
{
	struct control sample = {0};
	option_parse(asked, &sample, name, NULL);
	const struct color *color = control_field(&sample, asked);
	double x = gtk_widget_get_allocated_width(widget) / 2.0;
	double y = gtk_widget_get_allocated_height(widget) / 2.0;
	paint_shape(cairo, &(struct shape){x, y, MIN(x, y), MIN(x, y), true}, 0,
		    (struct rgba){color->red, color->green, color->blue, 1});
	return false;
}

static void ask_for_color(void)
{
	static const char *const names[] = {"red",    "orange", "yellow", "green", "cyan", "blue",
					    "purple", "pink",   "white",  "gray",  "black"};
	GtkWidget *tiles = open_tiles(4);
	ui_add(sheet_actions(), button_closing(button_new("Type one", ask_to_type, NULL)));
	add_word(tiles, "");
	for (size_t i = 0; i < LENGTH(names); i++) {
		g_autofree char *title = value_title(names[i]);
		GtkWidget *button = add_choice(tiles, item_new("", title, NULL, choose, names[i]), names[i]);
		g_autoptr(GList) parts =
			gtk_container_get_children(GTK_CONTAINER(gtk_bin_get_child(GTK_BIN(button))));
		g_signal_connect(ui_style(parts->data, "swatch"), "draw", G_CALLBACK(draw_swatch),
				 (void *)names[i]);
	}
}

/* Of the controls that it could name, each name once. */
static void ask_for_control(enum kind_id kind)
{
	const struct zinput_map *map = editor.document->map;
	g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
	GtkWidget *tiles = open_tiles(4);
	add_word(tiles, "");
	for (int i = 0; i < map->own_count; i++) {
		struct control *other = &map->controls[i];
		if (other->kind == kind && i != editor.selected && other->action == i &&
		    g_hash_table_add(seen, other->name))
			add_word(tiles, other->name);
	}
	if (!g_hash_table_size(seen))
		ui_add(gtk_widget_get_parent(tiles),
		       paragraph_new("There is none to choose. Add makes one.", "note help"));
}

static void add_context(GtkWidget *tiles, action *act, const char *context)
{
	g_autofree char *title = value_context_title(context);
	add_choice(tiles, button_new(title, act, context), context);
}

static void add_contexts(GtkWidget *tiles, action *act)
{
	const struct strings *contexts = &editor.document->map->contexts;
	for (size_t i = 0; i < contexts->count; i++)
		add_context(tiles, act, contexts->items[i]);
	if (!context_exists(editor.document, KEYBOARD_CONTEXT))
		add_context(tiles, act, KEYBOARD_CONTEXT);
}

static void ask_for_context(void)
{
	GtkWidget *tiles = open_tiles(4);
	if (!asked->fallback)
		add_word(tiles, "");
	add_contexts(tiles, choose);
}

static void ask_for_name(void)
{
	if (asked->choices)
		icon_sheet_open();
	else if (g_str_equal(asked->name, "action"))
		ask_for_control(KIND_BUTTON);
	else if (g_str_equal(asked->name, "drag"))
		ask_for_control(KIND_DRAG);
	else if (g_str_equal(asked->name, "drawer") || g_str_equal(asked->name, "open"))
		ask_for_control(KIND_DRAWER);
	else if (g_str_equal(asked->name, "start") || g_str_equal(asked->name, "cursor"))
		ask_for_context();
	else
		ask_to_type(NULL);
}

static void mark_contexts(void)
{
	const struct control *control = editing_control();
	g_autoptr(GList) buttons = gtk_container_get_children(GTK_CONTAINER(context_tiles));
	for (GList *button = buttons; button; button = button->next)
		ui_set_class(button->data, "on",
			     control_is_in_context(control, g_object_get_data(button->data, "value")));
}

static void toggle_context(const char *name)
{
	context_toggle(editor.document, editor.selected, name);
	editing_commit();
	mark_contexts();
}

static void ask_for_contexts(void)
{
	context_tiles = open_tiles(4);
	ui_add(sheet_actions(), ui_style(button_new("Done", sheet_close, NULL), "primary"));
	add_contexts(context_tiles, toggle_context);
	tiles_add(context_tiles, button_new("All contexts", toggle_context, EVERY_CONTEXT));
	mark_contexts();
}

static void choose_target(const char *context)
{
	sheet_close(NULL);
	choose(WORDS("%s %s", switch_verb, context));
}

static void ask_for_target(const char *verb)
{
	switch_verb = g_intern_string(verb);
	GtkWidget *body = sheet_open("To which context?");
	ui_add(body, paragraph_new("For a new one, tap + beside the tabs.", "note help"));
	add_contexts(ui_add(body, ui_style(tiles_new(4), "large")), choose_target);
}

static void ask_for_switch(void)
{
	enum switch_verb current = ((const struct context_switch *)asked_field())->verb;
	GtkWidget *tiles = open_tiles(2);
	add_described(tiles, "", choose, current == SWITCH_NONE);
	for (enum switch_verb verb = SWITCH_PUSH; verb <= SWITCH_HOLD; verb++)
		add_described(tiles, asked->choices[verb - SWITCH_PUSH],
			      verb == SWITCH_POP ? choose : ask_for_target, verb == current);
}

/* With no default, the compiler points here when a type is added. */
void option_ask(const char *name)
{
	asked = edit_find_option(editor.document, editor.selected, name);
	switch (asked->type) {
	case OPTION_FLAG:
		set_asked(*(const bool *)asked_field() ? (asked->fallback ? "no" : "") : "yes");
		break;
	case OPTION_CHOICE:
		ask_for_choice();
		break;
	case OPTION_NAME:
		ask_for_name();
		break;
	case OPTION_CONTEXTS:
		ask_for_contexts();
		break;
	case OPTION_COLOR:
		ask_for_color();
		break;
	case OPTION_SWITCH:
		ask_for_switch();
		break;
	case OPTION_KEY:
	case OPTION_FIRST_KEY:
		ask_for_chord();
		break;
	case OPTION_ARROW_KEYS:
	case OPTION_KEYS:
		key_sheet_open(asked);
		break;
	case OPTION_SEQUENCE:
		sequence_sheet_open(asked);
		break;
	case OPTION_LABELS:
		key_sheet_open(kind_option_of_type(editing_control()->kind, OPTION_KEYS));
		break;
	case OPTION_POSITION:
		ask_for_position();
		break;
	case OPTION_TEXT:
	case OPTION_NUMBER:
	case OPTION_COUNT:
	case OPTION_LENGTH:
	case OPTION_SIZE:
	case OPTION_SHORTCUTS:
		ask_to_type(NULL);
		break;
	}
}
