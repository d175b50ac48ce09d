/* What a control says on its face: an icon, a text, or both. */
#pragma once

#include "keymap.h"
#include "paint.h"

enum { CAPTION_SIZE = 512 };

/* What a small face shows of an icon and a text. */
enum small_face {
	SMALL_ICON,
	SMALL_BOTH_ELSE_ICON, /* where the text would not be legible under the icon */
	SMALL_BOTH_ELSE_TEXT,
};

struct caption {
	const char *icon; /* one that can be drawn, or NULL */
	char text[CAPTION_SIZE];
	enum small_face small;
	cairo_surface_t *picture; /* of an icon that is a file; lent, as by picture_find() */
};

/* Whether it has a label, a known icon or a file's name of its own. */
bool control_has_caption(const struct control *control);
/* Its own label and icon, else its action's, else its key, its text or its steps, else its name. */
struct caption control_caption(const struct zinput_map *map, const struct control *control);
/* Keys as they are printed on a keyboard or a pad. */
struct caption chord_caption(const struct chord *chord);
/* Of a radial's slice or a strip's cell, from 0. */
struct caption caption_of_item(const struct chords *keys, const struct strings *labels, size_t index);
/* What a layout prints on a key. 0 for one that types nothing visible, and so keeps its name. */
uint32_t key_cap_character(const struct keymap *keymap, unsigned code);
/* A combining mark is shown as its spacing accent. */
struct caption character_caption(uint32_t character);

/* face.c */

/* Of a face of that height on which it has all the room that it wants. */
double caption_width(const struct caption *caption, double height);
/* Centred in the face, with some air around it. */
void paint_caption(cairo_t *cairo, const struct caption *caption, const struct shape *face);
