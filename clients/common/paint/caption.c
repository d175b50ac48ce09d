#include "caption.h"

#include "icon_file.h"
#include "key_label.h"
#include "label_icons.h"
#include "text.h"

#include <glib.h>

struct caption chord_caption(const struct chord *chord)
{
	struct caption caption = {.icon = chord->count == 1 ? key_icon(chord->keys[0]) : NULL};
	g_autofree char *label = chord_label(chord, LABEL_FACE);
	if (!caption.icon)
		g_strlcpy(caption.text, label, sizeof caption.text);
	return caption;
}

struct caption caption_of_item(const struct chords *keys, const struct strings *labels, size_t index)
{
	if (index >= labels->count)
		return chord_caption(&keys->items[index]);

	struct caption caption = {0};
	g_strlcpy(caption.text, labels->items[index], sizeof caption.text);
	return caption;
}

uint32_t key_cap_character(const struct keymap *keymap, unsigned code)
{
	gunichar plain = code < KEYMAP_KEYS ? keymap->characters[LEVEL_PLAIN][code] : 0;
	if (!g_unichar_isgraph(plain))
		return 0;
	/* Turkish pairs i with İ, and ı with I. */
	gunichar shifted = keymap->characters[LEVEL_SHIFT][code];
	bool has_capital =
		g_unichar_isupper(shifted) && (g_unichar_tolower(shifted) == plain || plain == 0x131);
	return has_capital ? shifted : plain;
}

struct caption character_caption(uint32_t character)
{
	enum { DOTTED_CIRCLE = 0x25cc };
	static const gunichar accents[][2] = {
		{0x300, '`'},   {0x301, 0xb4},  {0x302, '^'},   {0x303, '~'},   {0x304, 0xaf},
		{0x306, 0x2d8}, {0x307, 0x2d9}, {0x308, 0xa8},  {0x30a, 0x2da}, {0x30b, 0x2dd},
		{0x30c, 0x2c7}, {0x327, 0xb8},  {0x328, 0x2db},
	};
	for (size_t i = 0; i < LENGTH(accents); i++)
		if (character == accents[i][0])
			character = accents[i][1];

	struct caption caption = {0};
	int length = g_unichar_ismark(character) ? g_unichar_to_utf8(DOTTED_CIRCLE, caption.text) : 0;
	g_unichar_to_utf8(character, caption.text + length);
	return caption;
}

/* A text is quoted, so that "q" is not taken for the key. */
static struct caption played_caption(const struct button_options *button)
{
	struct caption caption = {0};
	if (button->text) {
		g_snprintf(caption.text, sizeof caption.text, "“%s”", button->text);
		return caption;
	}
	for (size_t i = 0; i < button->sequence.count; i++) {
		g_autofree char *label = chord_label(&button->sequence.items[i].chord, LABEL_FACE);
		if (*label && *caption.text)
			g_strlcat(caption.text, ", ", sizeof caption.text);
		g_strlcat(caption.text, label, sizeof caption.text);
	}
	return caption;
}

static cairo_surface_t *picture_of(const struct zinput_map *map, const struct control *control)
{
	AUTO_FREE char *path =
		icon_is_file(control->icon) ? icon_file_path(map->origin, control->icon, NULL) : NULL;
	return picture_find(path);
}

bool control_has_caption(const struct control *control)
{
	return control->label || icon_find(control->icon) || icon_is_file(control->icon);
}

/* "Back" and "View" are then the names of a pad's button, and not what a game does with it. */
static bool is_in_the_middle_of_a_pad(const struct zinput_map *map, const struct control *control)
{
	const struct chord *chord =
		control->kind == KIND_BUTTON && control->action >= 0 ? button_chord(map, control) : NULL;
	return chord && chord->count == 1 &&
	       (chord->keys[0] == BTN_SELECT || chord->keys[0] == BTN_START || chord->keys[0] == BTN_MODE);
}

/* As "Save" beside "Save state". */
static bool shares_its_icon(const struct zinput_map *map, const struct control *control)
{
	for (const struct control *other = map->controls; other < map->controls + map->own_count; other++)
		if (other->label && text_equals(other->icon, control->icon) &&
		    !text_equals(other->label, control->label) && controls_share_context(control, other))
			return true;
	return false;
}

static enum small_face small_face_of(const struct zinput_map *map, const struct control *control)
{
	if (control->caption == CAPTION_YES)
		return SMALL_BOTH_ELSE_TEXT;
	bool is_built_in = control->line == 0;
	if (is_built_in || icon_is_file(control->icon))
		return SMALL_ICON;
	bool is_clear = icon_says_label(control->icon, control->label) && !shares_its_icon(map, control) &&
			!is_in_the_middle_of_a_pad(map, control);
	return is_clear ? SMALL_ICON : SMALL_BOTH_ELSE_ICON;
}

static struct caption own_caption(const struct zinput_map *map, const struct control *control)
{
	struct caption caption = {.picture = picture_of(map, control)};
	if (caption.picture || icon_find(control->icon))
		caption.icon = control->icon;
	if (!control->label || (caption.icon && control->caption == CAPTION_NO))
		return caption;
	g_strlcpy(caption.text, control->label, sizeof caption.text);
	if (caption.icon)
		caption.small = small_face_of(map, control);
	return caption;
}

struct caption control_caption(const struct zinput_map *map, const struct control *control)
{
	struct caption caption = own_caption(map, control);
	if (control->label || caption.icon)
		return caption;

	if (control->kind == KIND_BUTTON && control->action >= 0) {
		caption = own_caption(map, &map->controls[control->action]);
		if (map->controls[control->action].label || caption.icon)
			return caption;
		/* Each command has an icon of its name. */
		int command = map->controls[control->action].button.command;
		if (command != BUTTON_NO_COMMAND)
			return (struct caption){.icon = button_commands[command]};
		const struct chord *chord = button_chord(map, control);
		if (chord && chord->count > 0)
			return chord_caption(chord);
		struct caption played = played_caption(&map->controls[control->action].button);
		if (*played.text)
			return played;
	}
	g_strlcpy(caption.text, control->name, sizeof caption.text);
	g_strdelimit(caption.text, "_-", ' ');
	caption.text[0] = g_ascii_toupper(caption.text[0]);
	return caption;
}
