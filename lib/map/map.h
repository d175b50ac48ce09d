/* A parsed map. It never changes: what does lives in the engine. */
#pragma once

#include "option.h"

#include <zinput.h>

/* Each kind of control is also a family of the store. */
enum kind_id { KIND_STICK, KIND_BUTTON, KIND_DRAG, KIND_PINCH, KIND_RADIAL, KIND_STRIP, KIND_TOUCH, KINDS };

enum zone { ZONE_NONE = NO_CHOICE, ZONE_LEFT, ZONE_RIGHT, ZONE_FULL };
enum arm { ARM_UP, ARM_LEFT, ARM_DOWN, ARM_RIGHT, ARMS };
enum stick_output { STICK_KEYS, STICK_MOUSE, STICK_PAD_LEFT, STICK_PAD_RIGHT, STICK_NONE };
enum directions { DIRECTIONS_PER_AXIS = NO_CHOICE, DIRECTIONS_4, DIRECTIONS_8 };
enum drag_output { DRAG_MOUSE, DRAG_SCROLL, DRAG_POINTER, DRAG_NONE };
enum drag_axis { AXIS_BOTH, AXIS_X, AXIS_Y };
enum invert { INVERT_NONE, INVERT_X, INVERT_Y, INVERT_BOTH };
enum two_finger { TWO_FINGER_NONE, TWO_FINGER_SCROLL };
enum unmapped { UNMAPPED_IGNORE, UNMAPPED_TOUCH };

struct stick_options {
	int output;
	struct chords keys; /* by arm, or none */
	struct lengths radius;
	double threshold; /* 0 if not given: keys then use 0.5, and analog outputs have no dead zone */
	double hysteresis;
	int directions;
	bool follow;
	struct chord outer_key;
	bool outer_lock;
	double sensitivity;
};

struct button_options {
	struct chords key;
	char id[NAME_SIZE];
	char action[NAME_SIZE];
	bool toggle;
	double turbo;
	struct chord long_key, double_key;
	bool slide;
	char drag[NAME_SIZE];
	int drag_control; /* the drag that it names, or NO_CONTROL */
	struct context_switch context_switch;
};

struct drag_options {
	int output;
	double sensitivity;
	int axis, invert;
	struct chord key, tap_key, long_key, two_finger_tap_key, two_finger_key;
	int two_finger;
};

struct pinch_options {
	struct chords keys; /* together, apart */
	double sensitivity;
};

struct radial_options {
	struct chords keys;
	struct strings labels; /* as many as keys, or none */
	struct lengths radius;
};

struct strip_options {
	struct chords keys;
	struct strings labels; /* as many as keys, or none */
	int visible;           /* 0 is all */
};

enum { MAX_KIND_OPTIONS = 20 };

struct control {
	enum kind_id kind;
	char name[NAME_SIZE]; /* in lower case, as all names are; two controls may share one */
	char store_key[NAME_SIZE];
	int line; /* of its header; 0 if it is built in */
	int option_lines[MAX_KIND_OPTIONS];
	int action;      /* the control whose keys it drives: itself, unless it is a button with "action =" */
	int next_button; /* the action's next button, or NO_CONTROL */
	int grip;        /* the same for all controls of one kind and store key */

	int zone;
	struct lengths at, size;
	struct strings contexts; /* never empty; "*" stands alone */

	char *label;
	char icon[NAME_SIZE];
	struct color color;
	double opacity;

	union {
		struct stick_options stick;
		struct button_options button;
		struct drag_options drag;
		struct pinch_options pinch;
		struct radial_options radial;
		struct strip_options strip;
	};
};

#define DEFAULT_CONTEXT "default"
#define KEYBOARD_CONTEXT "keyboard"

struct zinput_map {
	int references;
	char *name, *description;
	double min_hold; /* ms */
	char start[NAME_SIZE];
	int unmapped;
	int line; /* of [map]; 0 if there is none */
	int option_lines[MAX_KIND_OPTIONS];

	/* The file's own in their order, then the built-in ones: the keyboard's, and one for unmapped. */
	struct control *controls;
	int count, own_count;
	int grip_count;
	struct strings contexts; /* that its own controls name, in order, after "default" */
	unsigned devices;        /* a bit for each enum zinput_device */
	struct problems errors;
};

/* Like zinput_map_parse(), but gives a map even if it has errors. Such a map can be shown, and must not be
 * given to an engine; a control that has no valid place is then left with ZONE_NONE and no at or size. */
struct zinput_map *map_read(const char *origin, const char *text, size_t size);
/* A map's bytes, to be freed. The error names the file. */
char *map_read_file(const char *path, size_t *size, char **error);

static inline void map_unref_at_exit_of_scope(struct zinput_map **map)
{
	zinput_map_unref(*map);
}

/* For a variable that holds a reference, or NULL. */
#define AUTO_MAP __attribute__((cleanup(map_unref_at_exit_of_scope)))

extern const struct map_option map_options[]; /* of [map] */
extern const char *const zone_names[];
extern const char *const icon_names[];

/* The word in a section's header. */
const char *kind_name(enum kind_id kind);
/* A kind's options, its own and then those of every control; NULL past the last. */
const struct map_option *kind_option(enum kind_id kind, size_t index);
/* Where the option is given, or 0. */
int control_option_line(const struct control *control, const char *name);

bool control_has_place(const struct control *control);
bool control_is_everywhere(const struct control *control);
bool control_is_in_context(const struct control *control, const char *context);
/* What a button sends: its action's first key. */
const struct chord *button_chord(const struct zinput_map *map, const struct control *button);

/* Reports on the option's line, or on the header's if it is NULL or not given. */
PRINTF(5, 6)
void control_problem(struct problems *problems, const struct zinput_map *map, const struct control *control,
		     const char *option, const char *format, ...);
