#include "edits.h"

#include "gestures.h"
#include "steadiness.h"

#include <math.h>

/* Of the screen's width, each way from the middle: what lies there is under neither thumb. */
#define MIDDLE_SHARE 0.1

/* Each has a title and a line of help of its own, or else its kind's. */
static const struct preset chosen[] = {
	{KIND_BUTTON, .stem = "button", ZONE_NONE, 14, .sample = "label = E", .asks = "key"},
	{KIND_STICK, "Floating stick", "Appears under the thumb", "move", ZONE_LEFT, 28,
	 .options = {{"keys", "wasd"}, {"threshold", "0.3"}, {"directions", "8"}}},
	{KIND_DRAG, "Look area", "Moves the mouse", "look", ZONE_RIGHT, 40, 30,
	 .options = {{"smooth", "yes"}}, .sample = "icon = aim"},
	{KIND_STICK, "Arrow pad", "Four keys, in a fixed place", "arrows", ZONE_NONE, 28,
	 .options = {{"keys", "arrows"}, {"dpad", "yes"}}},
	{KIND_STICK, "Gamepad stick", "Analog, in a fixed place", "stick", ZONE_NONE, 28,
	 .options = {{"output", "pad_left"}}, .sample = "label = L"},
	{KIND_DRAG, "Gamepad aim", "A swipe tilts the right stick", "aim", ZONE_RIGHT, 40, 30,
	 .options = {{"output", "pad_right"}}, .sample = "label = R"},
	{KIND_BUTTON, "Skill button", "Slide to aim, and lift", "skill", ZONE_NONE, 14,
	 .options = {{"aim", "50%, 50%"}}, .sample = "icon = aim", .asks = "key", .seat = {-14, -14}},
	{KIND_DRAG, "Trackpad", "Moves, clicks and scrolls", "trackpad", ZONE_NONE, 40, 30,
	 .options = {{"look", "no"},
		     {"tap_key", "mouse_left"},
		     {"two_finger_tap_key", "mouse_right"},
		     {"two_finger", "scroll"}},
	 .sample = "icon = cursor"},
	{KIND_RADIAL, .stem = "wheel", ZONE_NONE, 12, .options = {{"keys", "1 2 3 4"}},
	 .sample = "icon = swap"},
	{KIND_STRIP, .stem = "hotbar", ZONE_NONE, 45, 9, {{"keys", "1 2 3 4 5"}}},
	{KIND_PINCH, .stem = "zoom", ZONE_FULL, 40, 30, .sample = "icon = plus"},
	{KIND_DRAG, "Pointer area", "The cursor follows the finger", "pointer", ZONE_FULL, 40, 30,
	 .options = {{"output", "pointer"}, {"key", "mouse_left"}}, .sample = "icon = cursor"},
	{KIND_TOUCH, .stem = "touch", ZONE_NONE, 40, 30, .sample = "icon = use"},
	{KIND_BUTTON, "Keyboard button", "Opens a keyboard", "keyboard", ZONE_NONE, 10,
	 .options = {{"switch", "push keyboard"}, {"icon", "keyboard"}}},
	{KIND_GRID, .stem = "grid", ZONE_NONE, 36, 24, {{"keys", "1 2 3 4 5 6"}}},
	{KIND_DRAWER, .stem = "drawer", ZONE_NONE, 9, 20},
	{KIND_BUTTON, "Sequence button", "Plays keys in turn", "sequence", ZONE_NONE, 14,
	 .sample = "label = 1 2 3", .asks = "sequence"},
	{KIND_BUTTON, "Text button", "Types a line", "text", ZONE_NONE, 14, .sample = "icon = chat",
	 .asks = "text"},
	{KIND_SWIPE, .stem = "swipe", ZONE_FULL, .options = {{"fingers", "3"}}, .sample = "icon = up"},
	{KIND_SWIPE, "Edge swipe", "In from an edge of the screen", "edge", ZONE_FULL,
	 .options = {{"from", "right"}}, .sample = "icon = left"},
};

/* It gets the least that makes it work, and its other options keep their defaults. */
static struct preset plain_preset(enum kind_id kind)
{
	const struct schema *schema = kind_schema(kind);
	struct preset preset = {kind, .stem = schema->name, ZONE_NONE, schema->is_surface ? 40 : 20,
				schema->is_surface ? 30 : 0};
	size_t count = 0;
	for (const struct map_option *option = schema->options;
	     option->name && count < LENGTH(preset.options); option++) {
		bool arms = option->type == OPTION_ARROW_KEYS;
		if (option->fallback || !(arms || option->required))
			continue;
		g_autofree char *keys = g_strdup(arms ? "wasd" : "1");
		for (int key = 2; option->type == OPTION_KEYS && key <= option->min; key++)
			text_append(&keys, " %d", key % 10);
		preset.options[count][0] = option->name;
		preset.options[count++][1] = option->choices ? option->choices[0] : g_intern_string(keys);
	}
	if (!count && (schema->options->type == OPTION_FIRST_KEY || schema->options->type == OPTION_KEY))
		preset.asks = schema->options->name;
	return preset;
}

const struct preset *preset_list(void)
{
	static struct preset list[LENGTH(chosen) + KINDS + 1];
	bool has_one[KINDS] = {0};
	size_t count = 0;
	for (; count < LENGTH(chosen); count++) {
		list[count] = chosen[count];
		has_one[chosen[count].kind] = true;
	}
	for (enum kind_id kind = 0; kind < KINDS; kind++)
		if (!has_one[kind])
			list[count++] = plain_preset(kind);

	for (struct preset *preset = list; preset < list + count; preset++) {
		preset->title = preset->title ? preset->title : kind_schema(preset->kind)->title;
		preset->help = preset->help ? preset->help : kind_schema(preset->kind)->help;
	}
	return list;
}

/* Where a right-handed layout has it: 1 on the right, -1 on the left, and 0 if it could be anywhere. */
static int usual_side(const struct control *control)
{
	if (control->kind == KIND_DRAG)
		return control->zone != ZONE_NONE && control->drag.look &&
		       !drag_places_cursor(&control->drag);
	if (control->kind == KIND_STICK)
		return control->stick.output == STICK_KEYS || control->stick.output == STICK_PAD_LEFT ||
				       control->stick.output == STICK_POINTER
			       ? -1
			       : 0;
	return control->kind == KIND_BUTTON && context_switch_to(control, CURSOR_CONTEXT);
}

/* A map does not say so. Its look area tells, or else its first stick, or else its button for menus. */
static bool is_left_handed(const struct document *document)
{
	static const enum kind_id witnesses[] = {KIND_DRAG, KIND_STICK, KIND_BUTTON};
	const struct zinput_map *map = document->map;
	const char *start = context_exists(document, map->start) ? map->start : DEFAULT_CONTEXT;
	for (size_t rank = 0; rank < LENGTH(witnesses); rank++)
		for (const struct control *control = map->controls; control < map->controls + map->own_count;
		     control++) {
			if (control->kind != witnesses[rank] || !control_has_place(control) ||
			    control->in_drawer != NO_CONTROL || !control_is_in_context(control, start))
				continue;
			double across = control_shape(control, document->screen).x / document->screen.width;
			double lean = usual_side(control) * (across - 0.5);
			if (fabs(lean) > MIDDLE_SHARE)
				return lean < 0;
		}
	return false;
}

static int zone_for_hand(const struct document *document, int zone)
{
	if ((zone != ZONE_LEFT && zone != ZONE_RIGHT) || !is_left_handed(document))
		return zone;
	return zone == ZONE_LEFT ? ZONE_RIGHT : ZONE_LEFT;
}

static void take_seat(struct document *document, int index, const struct preset *preset)
{
	struct size_mm screen = document->screen;
	double x = is_left_handed(document) ? -preset->seat.x : preset->seat.x;
	struct shape wish = {x == 0 ? screen.width / 2 : x + (x < 0) * screen.width,
			     preset->seat.y + (preset->seat.y < 0) * screen.height, preset->width / 2,
			     (preset->height > 0 ? preset->height : preset->width) / 2, preset->height <= 0};
	place_fix(document, index, place_find_seat(document, index, wish), preset->width, preset->height);
}

static void find_place(struct document *document, int index, const struct preset *preset, const char *context)
{
	struct sight sight = place_sight(document, context, index);
	struct point near = {document->screen.width / 2, document->screen.height * 0.75};
	if (preset->kind == KIND_DRAWER) {
		near = (struct point){is_left_handed(document) ? 0 : document->screen.width,
				      document->screen.height * 0.4};
	} else if (sight.drawer != NO_CONTROL) {
		near = drawer_find_middle(document, sight.drawer);
	} else if (preset->zone != ZONE_NONE) {
		struct shape zone = zone_shape(zone_for_hand(document, preset->zone), document->screen);
		near = (struct point){zone.x, zone.y};
	}
	struct point centre = place_find_room(document, index, sight, near, preset->width,
					      preset->height > 0 ? preset->height : preset->width);
	place_fix(document, index, centre, preset->width, preset->height);
}

/* The top comes last, as the quick menu's swipe is there. */
static void take_free_edge(struct document *document, int index)
{
	bool is_left = is_left_handed(document);
	const int edges[] = {is_left ? EDGE_LEFT : EDGE_RIGHT, is_left ? EDGE_RIGHT : EDGE_LEFT, EDGE_BOTTOM,
			     EDGE_TOP};
	const struct control *controls = document->map->controls;
	unsigned taken = 0;
	for (int i = 0; i < document->map->own_count; i++)
		if (i != index && place_has_edge(&controls[i]) &&
		    controls_share_context(&controls[i], &controls[index]))
			taken |= 1U << controls[i].swipe.from;
	size_t free_one = 0;
	while (free_one < LENGTH(edges) && taken & 1U << edges[free_one])
		free_one++;
	source_set(document, index, "from",
		   edit_find_option(document, index, "from")->choices[edges[free_one % LENGTH(edges)]]);
}

/* That of its own context comes first. */
static void take_heros_place(struct document *document, int index)
{
	const struct control *controls = document->map->controls;
	int model = NO_CONTROL;
	for (int i = document->map->own_count - 1; i >= 0; i--)
		if (i != index && control_aims(&controls[i]) &&
		    (model == NO_CONTROL || controls_share_context(&controls[i], &controls[index])))
			model = i;
	g_autofree char *place = model == NO_CONTROL ? NULL : source_get(document, model, "aim");
	if (place)
		source_set(document, index, "aim", place);
}

static int add_alone(struct document *document, const struct preset *preset, struct sight sight)
{
	int index = sight.drawer != NO_CONTROL && drawer_takes(preset->kind)
			    ? drawer_add_member(document, preset->kind, preset->stem, sight.drawer)
			    : edit_add(document, preset->kind, preset->stem, sight.context);
	if (index == NO_CONTROL)
		return index;

	/* A swipe has the whole screen without saying so. */
	bool has_zone = preset->kind == KIND_SWIPE ||
			(preset->zone != ZONE_NONE && edit_take_zone(document, index, sight.context,
								     zone_for_hand(document, preset->zone)));
	if (!has_zone && preset->seat.y != 0 && sight.drawer == NO_CONTROL)
		take_seat(document, index, preset);
	else if (!has_zone)
		find_place(document, index, preset, sight.context);
	AUTO_MAP struct zinput_map *bare = zinput_map_ref(document->map);
	for (size_t i = 0; i < LENGTH(preset->options) && preset->options[i][0]; i++)
		source_set(document, index, preset->options[i][0], preset->options[i][1]);
	steadiness_follow(document, index, bare);
	if (control_option_line(&document->map->controls[index], "from"))
		take_free_edge(document, index);
	if (control_aims(&document->map->controls[index]))
		take_heros_place(document, index);
	return index;
}

int preset_add(struct document *document, const struct preset *preset, struct sight sight)
{
	int index = add_alone(document, preset, sight);
	if (index == NO_CONTROL || preset->kind != KIND_DRAWER)
		return index;
	const struct preset *grid = preset_list();
	while (grid->kind != KIND_GRID)
		grid++;
	return add_alone(document, grid, (struct sight){sight.context, index}) == NO_CONTROL ? NO_CONTROL
											     : index;
}

const char *preset_question(const struct document *document, const struct preset *preset, int index)
{
	const struct control *control = document_control(document, index);
	if (control->kind != KIND_SWIPE)
		return preset->asks;
	return control_chord_option(control, (size_t)gesture_find_free(document->map, control));
}
