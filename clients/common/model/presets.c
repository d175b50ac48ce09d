#include "edits.h"

#include "steadiness.h"

/* Each has a title and a line of help of its own, or else its kind's. */
static const struct preset chosen[] = {
	{KIND_BUTTON, .stem = "button", ZONE_NONE, 14, .sample = "label = E"},
	{KIND_STICK, "Floating stick", "Appears under the thumb", "move", ZONE_LEFT, 28,
	 .options = {{"keys", "wasd"}, {"threshold", "0.3"}, {"directions", "8"}}},
	{KIND_DRAG, "Look area", "Moves the mouse", "look", ZONE_RIGHT, 40, 30,
	 .options = {{"smooth", "yes"}}, .sample = "icon = aim"},
	{KIND_STICK, "Arrow pad", "Four keys, in a fixed place", "arrows", ZONE_NONE, 28,
	 .options = {{"keys", "arrows"}, {"threshold", "0.3"}, {"directions", "8"}}},
	{KIND_STICK, "Gamepad stick", "Analog, in a fixed place", "stick", ZONE_NONE, 28,
	 .options = {{"output", "pad_left"}}, .sample = "label = L"},
	{KIND_DRAG, "Gamepad aim", "A swipe tilts the right stick", "aim", ZONE_RIGHT, 40, 30,
	 .options = {{"output", "pad_right"}}, .sample = "label = R"},
	{KIND_BUTTON, "Skill button", "Slide to aim, and lift", "skill", ZONE_NONE, 14,
	 .options = {{"aim", "50%, 50%"}}, .sample = "icon = aim", .needs_key = true},
	{KIND_DRAG, "Trackpad", "Moves, clicks and scrolls", "trackpad", ZONE_NONE, 40, 30,
	 .options = {{"tap_key", "mouse_left"},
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

int preset_add(struct document *document, const struct preset *preset, const char *context)
{
	int index = edit_add(document, preset->kind, preset->stem, context);
	if (index == NO_CONTROL)
		return index;

	if (preset->zone == ZONE_NONE || !edit_take_zone(document, index, context, preset->zone)) {
		struct point near = {document->screen.width / 2, document->screen.height * 0.75};
		if (preset->zone != ZONE_NONE) {
			struct shape zone = zone_shape(preset->zone, document->screen);
			near = (struct point){zone.x, zone.y};
		}
		struct point centre = place_find_room(document, index, context, near, preset->width,
						      preset->height > 0 ? preset->height : preset->width);
		place_fix(document, index, centre, preset->width, preset->height);
	}
	AUTO_MAP struct zinput_map *bare = zinput_map_ref(document->map);
	for (size_t i = 0; i < LENGTH(preset->options) && preset->options[i][0]; i++)
		source_set(document, index, preset->options[i][0], preset->options[i][1]);
	steadiness_follow(document, index, bare);
	return index;
}
