#include "arrange.h"

#include "edits.h"
#include "labels.h"
#include "values.h"

#define ARM 14.0

/* What a stick can be set to at one tap. */
static const struct stick_set {
	const char *name, *text;
	enum stick_output output;
	const char *value; /* of "keys" or else of "output" */
} sets[] = {
	{"set:wasd", "WASD", STICK_KEYS, "wasd"},
	{"set:arrows", "Arrows", STICK_KEYS, "arrows"},
	{"set:ijkl", "IJKL", STICK_KEYS, "i j k l"},
	{"set:d-pad", "D-pad", STICK_KEYS, "pad_up pad_left pad_down pad_right"},
	{"set:left-stick", "Left stick", STICK_PAD_LEFT, "pad_left"},
	{"set:right-stick", "Right stick", STICK_PAD_RIGHT, "pad_right"},
};

/* A stick's arms and a swipe's gestures, on three rows of three. */
static const struct {
	const char *name, *title;
	int cell;
} ways[SWIPE_GESTURES] = {
	{"up", "Up", 1}, {"left", "Left", 3}, {"down", "Down", 7}, {"right", "Right", 5}, {"tap", "Tap", 4}};

const struct map_option *keys_page_option(const struct control *control)
{
	static const enum option_type types[] = {OPTION_FIRST_KEY, OPTION_ARROW_KEYS, OPTION_KEYS};
	const struct map_option *option = control->kind == KIND_SWIPE ? kind_option(KIND_SWIPE, 0) : NULL;
	for (size_t i = 0; i < LENGTH(types) && !option; i++)
		option = kind_option_of_type(control->kind, types[i]);
	return option;
}

const char *keys_page_title(struct menu *menu)
{
	const struct control *control = arrange_selection(menu);
	g_autofree char *name = value_title(control->name);
	return list_text(&menu->list, "%s", control->label && *control->label ? control->label : name);
}

void keys_page_open(struct menu *menu, const struct press *press)
{
	if (keys_page_option(arrange_selection(menu))->type == OPTION_FIRST_KEY)
		picker_open(menu, -1);
	else
		menu_turn_to(menu, PAGE_KEYS);
}

void keys_page_leave(struct menu *menu, const struct press *press)
{
	menu_turn_to(menu, PAGE_ARRANGE);
}

static void tap_item(struct menu *menu, const struct press *press)
{
	picker_open(menu, press->number);
}

static void tap_set(struct menu *menu, const struct press *press)
{
	struct arrangement *arrange = &menu->arrange;
	const struct stick_set *set = &sets[press->number];
	bool has_keys = set->output == STICK_KEYS;
	edit_set(arrange->document, arrange->selected, "output", has_keys ? NULL : set->value, NULL);
	edit_set(arrange->document, arrange->selected, "keys", has_keys ? set->value : NULL, NULL);
	if (arrange_commit(menu))
		menu_turn_to(menu, PAGE_ARRANGE);
}

static bool has_set(const struct control *stick, const struct stick_set *set)
{
	if (stick->stick.output != (int)set->output || set->output != STICK_KEYS)
		return stick->stick.output == (int)set->output;
	struct chords keys = {0};
	bool is_same = option_parse_keys(keys_page_option(stick), &keys, set->value, NULL) &&
		       stick->stick.keys.count == keys.count;
	for (size_t i = 0; i < keys.count && is_same; i++)
		is_same = chord_is_only(&stick->stick.keys.items[i], keys.items[i].keys[0]);
	free(keys.items);
	return is_same;
}

static void add_item(struct menu *menu, struct area area, const struct chord *chord, int item,
		     const char *name, const char *title)
{
	AUTO_FREE char *label = chord_label(chord, LABEL_FACE);
	/* A comma alone is a mere speck. */
	if (g_ascii_ispunct(label[0]) && !label[1]) {
		free(label);
		label = chord_label(chord, LABEL_TITLE);
	}
	furnish_button(menu, area,
		       (struct widget){.name = name,
				       .text = title,
				       .detail = list_text(&menu->list, "%s", *label ? label : "–"),
				       .number = item,
				       .tap = tap_item});
}

static void add_stick(struct menu *menu, struct area area, const struct key_list *keys)
{
	const struct control *stick = arrange_selection(menu);
	bool upright = furnish_is_upright(menu);
	struct area cross = upright ? area_cut_bottom(&area, 3 * ARM) : area_cut_right(&area, 3 * ARM + 3);
	cross = (struct area){cross.x + (cross.width - 3 * ARM) / 2 + 1.5 * !upright, cross.y, 3 * ARM,
			      3 * ARM};
	if (upright)
		area_cut_bottom(&area, 3);

	for (int i = 0; i < (int)LENGTH(sets); i++)
		furnish_button(menu, area_cell(area, 2, LENGTH(sets) / 2, i),
			       (struct widget){.name = sets[i].name,
					       .text = sets[i].text,
					       .number = i,
					       .flags = has_set(stick, &sets[i]) ? IS_ON : 0,
					       .tap = tap_set});
	if (stick->stick.output != STICK_KEYS) {
		furnish_text(menu, area_inset(cross, 3),
			     "This stick sends no keys. Pick a set to give it some.", 2.5, 4,
			     IS_CENTRED | IS_DULL);
		return;
	}
	for (int i = 0; i < ARMS; i++)
		add_item(menu, area_cell(cross, 3, 3, ways[i].cell), &keys->keys[i], i, ways[i].name,
			 ways[i].title);
}

static void add_gestures(struct menu *menu, struct area area)
{
	for (int i = 0; i < SWIPE_GESTURES; i++)
		add_item(menu, area_cell(area, 3, 3, ways[i].cell),
			 control_chord(arrange_selection(menu), (size_t)i), i, ways[i].name, ways[i].title);
}

static void add_list(struct menu *menu, struct area area, const struct key_list *keys, int columns, int rows)
{
	for (int i = 0; i < (int)keys->count; i++)
		add_item(menu, area_cell(area, columns, rows, i), &keys->keys[i], i,
			 list_text(&menu->list, "item:%d", i + 1),
			 keys->labels[i] ? list_text(&menu->list, "%s", keys->labels[i])
					 : list_text(&menu->list, "Key %d", i + 1));
}

void keys_page_build(struct menu *menu)
{
	struct arrangement *arrange = &menu->arrange;
	const struct map_option *option = keys_page_option(arrange_selection(menu));
	bool is_swipe = arrange_selection(menu)->kind == KIND_SWIPE;
	struct key_list keys =
		is_swipe ? (struct key_list){0} : key_list_read(arrange->document, arrange->selected, option);
	bool upright = furnish_is_upright(menu);
	bool is_stick = option->type == OPTION_ARROW_KEYS;

	/* Room for the longest list, in cells that shrink as it grows. */
	int count = (int)keys.count;
	int columns = upright ? CLAMP((count + 7) / 8, 4, 7) : CLAMP((count + 3) / 4, 5, 13);
	int rows = MAX((count + columns - 1) / columns, 1);
	struct size_mm size = {upright ? 66 : fmin(17.0 * columns, 120),
			       fmin(ARM * rows, upright ? 106 : 54)};
	if (is_stick)
		size = upright ? (struct size_mm){62, 6 * ARM} : (struct size_mm){94, 3 * ARM};
	if (is_swipe)
		size = (struct size_mm){66, 3 * ARM};
	size.height += BAR + 1.8;
	furnish_veil(menu, 0.4);
	struct area area =
		furnish_plate(menu, list_frame(&menu->list, menu->facts.canvas.screen, size, size));

	struct area bar = area_cut_top(&area, BAR);
	furnish_button(menu, area_cut_left(&bar, BAR + 1),
		       (struct widget){.name = "back", .icon = "left", .tap = keys_page_leave});
	furnish_heading(menu, bar, list_text(&menu->list, "Keys for %s", keys_page_title(menu)),
			is_stick ? "Pick a set, or change one key" : "Tap one to change it", IS_DULL);
	if (is_stick)
		add_stick(menu, area, &keys);
	else if (is_swipe)
		add_gestures(menu, area);
	else
		add_list(menu, area, &keys, columns, rows);
}
