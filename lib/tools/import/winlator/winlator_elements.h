/* A Winlator layout as it is read from its file, before it becomes a map. */
#pragma once

#include "layout.h"

/* Winlator's geometry depends on the screen's pixels. Layouts are placed as it would on this one. */
enum { LAYOUT_WIDTH = 1280, LAYOUT_HEIGHT = 800 };

enum element_type {
	ELEMENT_BUTTON,
	ELEMENT_D_PAD,
	ELEMENT_STICK,
	ELEMENT_TRACKPAD,
	ELEMENT_RANGE,
	ELEMENT_RADIAL,
};

enum element_range { RANGE_LETTERS, RANGE_DIGITS, RANGE_FUNCTION_KEYS, RANGE_KEYPAD };

/* The order of a d-pad's, a stick's and a trackpad's bindings. */
enum { BINDING_UP, BINDING_RIGHT, BINDING_DOWN, BINDING_LEFT, DIRECTION_BINDINGS };

struct element {
	struct piece *piece; /* has its looks, and the box that a finger hits, which is a rectangle for round
				ones too */
	enum element_type type;
	struct chord bindings[MAX_LIST_KEYS];
	size_t binding_count;
	bool shows_keyboard, moves_mouse;
	enum element_range range;
	bool scroll_locked;
};

struct winlator {
	struct layout *layout;
	struct element *elements; /* one for each of the layout's pieces; to be freed */
	double cursor_speed;
	bool mouse_disabled;
};

bool winlator_read(struct winlator *winlator, const char *json, size_t size, char **error);
/* Gives false for a name that stands for no keys of ours. */
bool winlator_parse_binding(const char *name, struct chord *chord);
/* One of icon_names, or NULL. */
const char *winlator_icon(int id);
