#include "ready.h"

/* Steam's shortcuts, which a sprint and the scores, or a crouch and a weapon, would make. */
#define STEAM_SHORTCUTS "shift+tab, ctrl+1, ctrl+2"

#define BUTTON(name, x, y, size, ...)                                                                        \
	{                                                                                                    \
		KIND_BUTTON, .stem = name, ZONE_NONE, size, .seat = {x, y}, .options = { __VA_ARGS__ }       \
	}

static const struct preset menu =
	BUTTON("menu", -17, 7, 10, {"key", "esc"}, {"switch", "push " CURSOR_CONTEXT}, {"icon", "menu"},
	       {"label", "Menu"});
static const struct preset cursor = BUTTON("cursor", -29, 7, 10, {"switch", "push " CURSOR_CONTEXT},
					   {"icon", "cursor"}, {"label", "Cursor"});
static const struct preset keyboard = BUTTON("keyboard", 17, 7, 10, {"switch", "push " KEYBOARD_CONTEXT},
					     {"icon", "keyboard"}, {"label", "Keyboard"});
static const struct preset closer =
	BUTTON("close", -17, 7, 10, {"key", "esc"}, {"switch", "pop"}, {"icon", "close"}, {"label", "Close"});
static const struct preset back = BUTTON("back", -29, 7, 10, {"switch", "pop"}, {"icon", "back"},
					 {"label", "Back"}, {"color", "green"});

static const struct preset for_menus[] = {
	{KIND_DRAG, .stem = "trackpad", ZONE_FULL, 60, 40,
	 .options = {{"sensitivity", "1.2"},
		     {"look", "no"},
		     {"tap_key", "mouse_left"},
		     {"two_finger_tap_key", "mouse_right"},
		     {"two_finger", "scroll"}}},
	{KIND_BUTTON,
	 .stem = "left-click",
	 ZONE_NONE,
	 20,
	 13,
	 {{"key", "mouse_left"}, {"label", "Click"}},
	 .seat = {13, -10}},
	{KIND_BUTTON,
	 .stem = "right-click",
	 ZONE_NONE,
	 14,
	 13,
	 {{"key", "mouse_right"}, {"label", "Right"}},
	 .seat = {32, -10}},
	{KIND_STICK, .stem = "menu-arrows", ZONE_NONE, 26, .seat = {16, -33},
	 .options = {{"keys", "arrows"}, {"dpad", "yes"}, {"directions", "4"}, {"margin", "4mm"}}},
	BUTTON("enter", -10, -10, 13, {"key", "enter"}, {"icon", "enter"}, {"label", "Enter"}),
	BUTTON("escape", -10, -25, 11, {"key", "esc"}, {"label", "Esc"}),
};

static bool leads_to(const struct zinput_map *map, const char *context)
{
	for (int i = 0; i < map->own_count; i++)
		if (context_switch_to(&map->controls[i], context))
			return true;
	return false;
}

static bool has_cursor(const struct zinput_map *map)
{
	return map->cursor[0] || leads_to(map, CURSOR_CONTEXT);
}

bool menu_set_is_missing(const struct zinput_map *map)
{
	return !has_cursor(map) || !leads_to(map, KEYBOARD_CONTEXT);
}

static int add(struct document *document, const struct preset *preset, const char *context)
{
	return preset_add(document, preset, (struct sight){context, NO_CONTROL});
}

/* The way back lies where the way in was, so that the same tap does both. */
static void add_in_place_of(struct document *document, struct preset preset, struct shape other)
{
	int index = add(document, &preset, CURSOR_CONTEXT);
	if (index == NO_CONTROL || other.half_width <= 0)
		return;
	struct point centre = place_find_seat(document, index, other);
	place_move(document, index, centre);
}

static struct shape add_way_in(struct document *document, const struct preset *preset, const char *context)
{
	int index = add(document, preset, context);
	return index == NO_CONTROL ? (struct shape){0} : place_outline(document, index);
}

static bool has_escape(const struct zinput_map *map, const char *context)
{
	for (int i = 0; i < map->own_count; i++) {
		const struct control *control = &map->controls[i];
		const struct chord *chord = control->kind == KIND_BUTTON ? button_chord(map, control) : NULL;
		if (chord && chord_is_only(chord, KEY_ESC) && !control->hidden &&
		    control_is_in_context(control, context))
			return true;
	}
	return false;
}

static void add_cursor(struct document *document, const char *start)
{
	bool is_furnished = context_exists(document, CURSOR_CONTEXT);
	struct shape of_menu =
		has_escape(document->map, start) ? (struct shape){0} : add_way_in(document, &menu, start);
	struct shape of_cursor = add_way_in(document, &cursor, start);
	/* Only a game that is played by mouse look hides its cursor until there is a menu. */
	if (place_find_look(document, start) != NO_CONTROL)
		source_set(document, MAP_SECTION, "cursor", CURSOR_CONTEXT);
	if (is_furnished)
		return;
	for (size_t i = 0; i < LENGTH(for_menus); i++)
		add(document, &for_menus[i], CURSOR_CONTEXT);
	add_in_place_of(document, back, of_cursor);
	add_in_place_of(document, closer, of_menu);
	add(document, &keyboard, CURSOR_CONTEXT);
}

void menu_set_add(struct document *document)
{
	const struct zinput_map *map = document->map;
	bool starts_elsewhere =
		context_exists(document, map->start) && !g_str_equal(map->start, CURSOR_CONTEXT);
	g_autofree char *start = g_strdup(starts_elsewhere ? map->start : DEFAULT_CONTEXT);
	if (!leads_to(map, KEYBOARD_CONTEXT)) {
		add(document, &keyboard, start);
		source_set(document, MAP_SECTION, "enter_closes", "yes");
	}
	if (!has_cursor(document->map))
		add_cursor(document, start);
}

struct document *menu_set_furnish(struct document *blank, struct size_mm screen)
{
	document_set_screen(blank, screen);
	menu_set_add(blank);
	source_set(blank, MAP_SECTION, "cursor", CURSOR_CONTEXT);
	source_set(blank, MAP_SECTION, "avoid", STEAM_SHORTCUTS);
	struct document *document = document_new(blank->name, blank->text->str, blank->text->len);
	document_set_screen(document, screen);
	document_mark_clean(document, NULL);
	document_free(blank);
	return document;
}

static bool plays_by_cursor(const struct control *control)
{
	return control_aims(control) || (control->kind == KIND_DRAG && drag_places_cursor(&control->drag));
}

bool menu_set_yield_cursor(struct document *document, int index)
{
	const struct zinput_map *map = document->map;
	const struct control *control = document_control(document, index);
	if (!control || !map->cursor[0] || !plays_by_cursor(control) ||
	    !control_is_in_context(control, map->start) ||
	    place_find_look(document, map->start) != NO_CONTROL)
		return false;
	source_set(document, MAP_SECTION, "cursor", NULL);
	return true;
}

bool menu_set_is_played_by_cursor(const struct zinput_map *map)
{
	for (int i = 0; i < map->own_count; i++)
		if (plays_by_cursor(&map->controls[i]) &&
		    control_is_in_context(&map->controls[i], map->start))
			return true;
	return false;
}

void menu_set_regain_cursor(struct document *document)
{
	const struct zinput_map *map = document->map;
	if (!map->cursor[0] && leads_to(map, CURSOR_CONTEXT) && !menu_set_is_played_by_cursor(map))
		source_set(document, MAP_SECTION, "cursor", CURSOR_CONTEXT);
}
