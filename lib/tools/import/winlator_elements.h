/* A Winlator layout as it is read from its file, before it becomes a map. */
#pragma once

#include "ini_file.h"
#include "keys.h"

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

enum { NO_COLOR = -1 };

struct element {
	size_t number; /* in the file, from 1 */
	enum element_type type;
	int x, y, half_width, half_height; /* the box that a finger hits, in pixels */
	struct chord bindings[MAX_LIST_KEYS];
	size_t binding_count;
	bool shows_keyboard, toggles, moves_mouse;
	enum element_range range;
	bool scroll_locked;
	char *text; /* printable */
	const char *icon;
	long color;
	double opacity;
};

struct layout {
	char *name; /* printable */
	double cursor_speed;
	bool mouse_disabled;
	struct element *elements;
	size_t count;
};

/* Gives NULL, or a message to be freed. The layout is to be cleared in either case. */
char *layout_read(struct layout *layout, const char *json, size_t size, struct strings *notes);
void layout_clear(struct layout *layout);
PRINTF(3, 4) void element_note(struct strings *notes, const struct element *element, const char *format, ...);

/* Gives false for a name that stands for no keys of ours. */
bool binding_parse(const char *name, struct chord *chord);
/* Adds the keys that it lacks. Gives false if some did not fit. */
bool binding_merge(struct chord *chord, const struct chord *more);

/* All that a button holds: its own bindings, and those of the buttons that it is stacked on. */
struct chord button_keys(const struct layout *layout, const struct element *button, struct strings *notes);
/* At most one note for each element. */
void note_overlaps(const struct layout *layout, struct strings *notes);
