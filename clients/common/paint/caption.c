#include "caption.h"

#include "key_label.h"
#include "label_icons.h"
#include "text.h"

#include <glib.h>

#define LARGEST_TEXT_MM 4.6
/* On a low face, text grows to this if it has the room. */
#define READABLE_TEXT_MM 2.4
#define LARGEST_ICON_MM 11.0
/* A smaller face has no room for a text under its icon. */
#define STACKED_FACE_MM 11.5
#define SMALLEST_STACK_MM 7.0
#define SMALL_TEXT_MM 1.75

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

bool control_has_caption(const struct control *control)
{
	return control->label || icon_find(control->icon);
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
	if (control->caption == CAPTION_NO || is_built_in)
		return SMALL_ICON;
	bool is_clear = icon_says_label(control->icon, control->label) && !shares_its_icon(map, control);
	return is_clear ? SMALL_ICON : SMALL_BOTH_ELSE_ICON;
}

static struct caption own_caption(const struct zinput_map *map, const struct control *control)
{
	struct caption caption = {.icon = icon_find(control->icon) ? control->icon : NULL};
	if (control->label)
		g_strlcpy(caption.text, control->label, sizeof caption.text);
	if (control->label && caption.icon)
		caption.small = small_face_of(map, control);
	return caption;
}

struct caption control_caption(const struct zinput_map *map, const struct control *control)
{
	if (control_has_caption(control))
		return own_caption(map, control);

	if (control->kind == KIND_BUTTON && control->action >= 0) {
		if (control_has_caption(&map->controls[control->action]))
			return own_caption(map, &map->controls[control->action]);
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
	struct caption caption = {0};
	g_strlcpy(caption.text, control->name, sizeof caption.text);
	g_strdelimit(caption.text, "_-", ' ');
	caption.text[0] = g_ascii_toupper(caption.text[0]);
	return caption;
}

static void paint_stacked(cairo_t *cairo, const struct caption *caption, const struct shape *face,
			  double side)
{
	side = fmin(side, 2 * LARGEST_ICON_MM);
	double half_width = face->round ? 0.33 * side : 0.86 * face->half_width;
	double size = 0.15 * side;
	struct shape one_line = {face->x, face->y + 0.235 * side, half_width, 0.1 * side};
	struct shape two_lines = {face->x, face->y + 0.2 * side, 0.94 * half_width, 0.135 * side};

	if (label_fits(caption->text, &one_line, size)) {
		paint_icon(cairo, caption->icon, face->x, face->y - 0.1 * side, 0.44 * side);
		paint_label(cairo, caption->text, &one_line, size);
	} else {
		paint_icon(cairo, caption->icon, face->x, face->y - 0.17 * side, 0.4 * side);
		paint_label(cairo, caption->text, &two_lines, size);
	}
}

/* The text keeps a size that can be read, and the icon has what is left. Gives whether it fitted. */
static bool paint_small_stack(cairo_t *cairo, const struct caption *caption, const struct shape *face,
			      double side)
{
	struct shape line = {face->x, face->y + 0.19 * side,
			     face->round ? 0.36 * side : face->half_width - 0.08 * side,
			     0.65 * SMALL_TEXT_MM};
	if (side < SMALLEST_STACK_MM || !label_fits(caption->text, &line, SMALL_TEXT_MM))
		return false;
	paint_icon(cairo, caption->icon, face->x, face->y - 0.15 * side, 0.42 * side);
	paint_label(cairo, caption->text, &line, SMALL_TEXT_MM);
	return true;
}

static void paint_beside(cairo_t *cairo, const struct caption *caption, const struct shape *face, double side)
{
	double icon = fmin(0.58 * side, LARGEST_ICON_MM);
	double gap = 0.2 * icon;
	double size = fmin(0.34 * side, LARGEST_TEXT_MM);
	double width = fmin(paint_label_width(caption->text, size), 1.6 * face->half_width - icon - gap);
	double left = face->x - (icon + gap + width) / 2;

	paint_icon(cairo, caption->icon, left + icon / 2, face->y, icon);
	paint_label(cairo, caption->text,
		    &(struct shape){left + icon + gap + width / 2, face->y, width / 2, 0.4 * side}, size);
}

double caption_width(const struct caption *caption, double height)
{
	if (!caption->text[0])
		return height;
	double width = paint_label_width(caption->text, 0.27 * height) + 0.5 * height;
	return caption->icon ? fmax(width + height, 1.8 * height) : width;
}

void paint_caption(cairo_t *cairo, const struct caption *caption, const struct shape *face)
{
	double side = 2 * fmin(face->half_width, face->half_height);
	bool both = caption->icon && caption->text[0];

	if (both && face->half_width >= 1.8 * face->half_height && side >= STACKED_FACE_MM / 2) {
		paint_beside(cairo, caption, face, side);
	} else if (both && side >= STACKED_FACE_MM) {
		paint_stacked(cairo, caption, face, side);
	} else if (both && caption->small != SMALL_ICON && paint_small_stack(cairo, caption, face, side)) {
		return;
	} else if (caption->icon && !(both && caption->small == SMALL_BOTH_ELSE_TEXT)) {
		paint_icon(cairo, caption->icon, face->x, face->y, fmin(0.56 * side, LARGEST_ICON_MM));
	} else {
		struct shape room = *face;
		room.half_width -= 0.09 * side;
		room.half_height -= 0.09 * side;
		/* Words stay smaller than single letters, so that those of different lengths look alike. */
		double share = g_utf8_strlen(caption->text, -1) <= 2 ? 0.44 : 0.27;
		paint_label(cairo, caption->text, &room,
			    clamp(share * side, READABLE_TEXT_MM, LARGEST_TEXT_MM));
	}
}
