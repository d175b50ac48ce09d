#include "caption.h"

#include "icons.h"
#include "label.h"
#include "util.h"

#include <glib.h>
#include <math.h>

#define LARGEST_TEXT_MM 4.6
/* On a low face, text grows to this if it has the room. */
#define READABLE_TEXT_MM 2.4
#define LARGEST_ICON_MM 11.0
/* A smaller face has no room for a text under its icon. */
#define STACKED_FACE_MM 11.5

static const struct {
	unsigned code;
	const char *text, *icon;
} key_faces[] = {
	{KEY_UP, "↑", "up"},
	{KEY_DOWN, "↓", "down"},
	{KEY_LEFT, "←", "left"},
	{KEY_RIGHT, "→", "right"},
	{KEY_PAD_UP, "↑", "up"},
	{KEY_PAD_DOWN, "↓", "down"},
	{KEY_PAD_LEFT, "←", "left"},
	{KEY_PAD_RIGHT, "→", "right"},
	{KEY_BACKSPACE, "Bksp", "backspace"},
	{BTN_LEFT, "LMB"},
	{BTN_RIGHT, "RMB"},
	{BTN_MIDDLE, "MMB"},
	{KEY_WHEEL_UP, "Wheel ↑"},
	{KEY_WHEEL_DOWN, "Wheel ↓"},
	{KEY_ESC, "Esc"},
	{KEY_PAGEUP, "PgUp"},
	{KEY_PAGEDOWN, "PgDn"},
	{KEY_CAPSLOCK, "Caps"},
	{KEY_RIGHTCTRL, "R Ctrl"},
	{KEY_RIGHTSHIFT, "R Shift"},
	{KEY_RIGHTALT, "R Alt"},
	{KEY_GRAVE, "`"},
	{KEY_MINUS, "-"},
	{KEY_EQUAL, "="},
	{KEY_LEFTBRACE, "["},
	{KEY_RIGHTBRACE, "]"},
	{KEY_BACKSLASH, "\\"},
	{KEY_SEMICOLON, ";"},
	{KEY_APOSTROPHE, "'"},
	{KEY_COMMA, ","},
	{KEY_DOT, "."},
	{KEY_SLASH, "/"},
};

static void append_name(struct caption *caption, const char *name)
{
	char *start = caption->text + strlen(caption->text);
	g_strlcat(caption->text, name, sizeof caption->text);
	g_strdelimit(start, "_-", ' ');
	*start = g_ascii_toupper(*start);
}

static void append_key(struct caption *caption, unsigned code)
{
	for (size_t i = 0; i < LENGTH(key_faces); i++) {
		if (key_faces[i].code == code) {
			g_strlcat(caption->text, key_faces[i].text, sizeof caption->text);
			return;
		}
	}
	char name[KEY_NAME_SIZE];
	key_map_name(name, code);
	append_name(caption, g_str_has_prefix(name, "pad_") ? name + strlen("pad_") : name);
}

struct caption chord_caption(const struct chord *chord)
{
	for (size_t i = 0; chord->count == 1 && i < LENGTH(key_faces); i++)
		if (key_faces[i].code == chord->keys[0] && key_faces[i].icon)
			return (struct caption){.icon = key_faces[i].icon};

	struct caption caption = {0};
	for (size_t i = 0; i < chord->count; i++) {
		if (i > 0)
			g_strlcat(caption.text, "+", sizeof caption.text);
		append_key(&caption, chord->keys[i]);
	}
	return caption;
}

struct caption item_caption(const struct chords *keys, const struct strings *labels, size_t index)
{
	if (index >= labels->count)
		return chord_caption(&keys->items[index]);

	struct caption caption = {0};
	g_strlcpy(caption.text, labels->items[index], sizeof caption.text);
	return caption;
}

bool control_has_caption(const struct control *control)
{
	return control->label || icon_find(control->icon);
}

static struct caption own_caption(const struct control *control)
{
	struct caption caption = {.icon = icon_find(control->icon) ? control->icon : NULL};
	if (control->label)
		g_strlcpy(caption.text, control->label, sizeof caption.text);
	return caption;
}

struct caption control_caption(const struct zinput_map *map, const struct control *control)
{
	if (control_has_caption(control))
		return own_caption(control);

	if (control->kind == KIND_BUTTON && control->action >= 0) {
		if (control_has_caption(&map->controls[control->action]))
			return own_caption(&map->controls[control->action]);
		const struct chord *chord = button_chord(map, control);
		if (chord && chord->count > 0)
			return chord_caption(chord);
	}
	struct caption caption = {0};
	append_name(&caption, control->name);
	return caption;
}

static void paint_stacked(cairo_t *cairo, const struct caption *caption, const struct shape *face,
			  double side)
{
	side = fmin(side, 2 * LARGEST_ICON_MM);
	double half_width = face->round ? 0.33 * side : 0.86 * face->half_width;
	paint_icon(cairo, caption->icon, face->x, face->y - 0.1 * side, 0.44 * side);
	paint_label(cairo, caption->text,
		    &(struct shape){face->x, face->y + 0.235 * side, half_width, 0.1 * side}, 0.15 * side);
}

static void paint_beside(cairo_t *cairo, const struct caption *caption, const struct shape *face, double side)
{
	double icon = fmin(0.58 * side, LARGEST_ICON_MM);
	double gap = 0.2 * icon;
	double size = fmin(0.34 * side, LARGEST_TEXT_MM);
	double width = fmin(label_width(caption->text, size), 1.6 * face->half_width - icon - gap);
	double left = face->x - (icon + gap + width) / 2;

	paint_icon(cairo, caption->icon, left + icon / 2, face->y, icon);
	paint_label(cairo, caption->text,
		    &(struct shape){left + icon + gap + width / 2, face->y, width / 2, 0.4 * side}, size);
}

double caption_width(const struct caption *caption, double height)
{
	if (!caption->text[0])
		return height;
	double width = label_width(caption->text, 0.27 * height) + 0.5 * height;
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
	} else if (caption->icon) {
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
