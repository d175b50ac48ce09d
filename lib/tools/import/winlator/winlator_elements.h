/* A Winlator layout as it is read from its file, before it becomes a map. */
#pragma once

#include "winlator_fields.h"

/* Winlator's geometry depends on the screen's pixels. Layouts are placed as it would on one this wide. */
enum { LAYOUT_WIDTH = 1280, UNIT = LAYOUT_WIDTH / 100 };

#define TRACKPAD "trackpad"

enum element_type {
	ELEMENT_BUTTON,
	ELEMENT_D_PAD,
	ELEMENT_STICK,
	ELEMENT_TRACKPAD,
	ELEMENT_RANGE,
	ELEMENT_RADIAL,
	/* The rest are the forks' own. */
	ELEMENT_CHEAT,
	ELEMENT_DYNAMIC_STICK,
	ELEMENT_MOUSE_AREA,
	ELEMENT_GRID,
	ELEMENT_EXPANDABLE,
	ELEMENT_COMBINE, /* is read as a button */
};

enum element_range { RANGE_LETTERS, RANGE_DIGITS, RANGE_FUNCTION_KEYS, RANGE_KEYPAD };

/* The order of a d-pad's, a stick's and a trackpad's bindings. */
enum { BINDING_UP, BINDING_RIGHT, BINDING_DOWN, BINDING_LEFT, DIRECTION_BINDINGS };
/* In place of one of those directions: all round. */
enum { OPENS_AROUND = DIRECTION_BINDINGS };

enum { MAX_GRID_ROWS = 8, MAX_GRID_COLUMNS = 16, MAX_BINDINGS = MAX_GRID_ROWS * MAX_GRID_COLUMNS };

struct element {
	struct piece *piece; /* has its looks and its place */
	enum element_type type;
	struct chord bindings[MAX_BINDINGS];
	size_t binding_count;

	/* Of a button. */
	bool shows_keyboard, moves_mouse, slides;
	char *sequence; /* that it plays in place of holding keys, as a map has it; or NULL */

	/* Of a stick, a trackpad or an area. */
	struct chord hold_key;
	double dead_zone; /* NAN if it is not given */
	double sensitivity;
	int floating_radius; /* 0 for one that is fixed */
	bool follows;

	enum element_range range;
	bool scroll_locked;
	int opens_towards; /* of an expandable button */
};

struct winlator {
	struct layout *layout;
	struct element *elements; /* those that are controls */
	size_t count;
	double cursor_speed;
	bool mouse_disabled;
};

#define NOTE(winlator, element, ...) layout_note((winlator)->layout, (element)->piece->number, __VA_ARGS__)

static inline struct piece *become(const struct element *element, enum kind_id kind, const char *stem)
{
	element->piece->kind = kind;
	element->piece->stem = text_copy(stem);
	return element->piece;
}

/* Adds a piece to the layout for each element, and leaves room for those that the elements will add. */
bool winlator_read(struct winlator *winlator, const char *json, size_t size, char **error);
/* Takes the fields that say what it sends. A grid or an expandable button has its binding_count by then. */
void winlator_take_bindings(const struct fields *fields, struct element *element);
/* Gives false for a name that stands for no keys of ours. */
bool winlator_parse_binding(const char *name, struct chord *chord);
/* One of icon_names, or NULL. */
const char *winlator_icon(int id);

/* What each type becomes: winlator_buttons.c, winlator_menus.c and winlator_sticks.c. */
typedef void element_maker(const struct winlator *winlator, struct element *element);
element_maker winlator_make_button, winlator_make_range, winlator_make_radial, winlator_make_grid,
	winlator_make_expandable, winlator_make_stick, winlator_make_trackpad, winlator_make_mouse_area;
/* A button that holds those keys, and shows them unless it has a text. */
void winlator_make_key(struct piece *piece, const struct chord *keys);
/* Once the piece has its final size. It does nothing unless the element is a stick that holds keys. */
void winlator_add_threshold(const struct winlator *winlator, const struct element *element);
