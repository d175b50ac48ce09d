/* One control of a map, and what its kind's schema says of it. */
#pragma once

#include "control_set.h"
#include "kinds.h"

#define DEFAULT_CONTEXT "default"
#define KEYBOARD_CONTEXT "keyboard"
#define CURSOR_CONTEXT "cursor" /* by custom, the trackpad for a game's menus */
#define EVERY_CONTEXT "*"

enum zone { ZONE_NONE = NO_CHOICE, ZONE_LEFT, ZONE_RIGHT, ZONE_FULL };

enum caption_choice { CAPTION_AUTO, CAPTION_YES, CAPTION_NO };

enum { MAX_KIND_OPTIONS = 40 };

#define KIND_OPTIONS(id, name) struct name##_options name;

struct control {
	/* First, so that the offsets in a schema's table hold for the whole control. */
	union {
		FOR_EACH_KIND(KIND_OPTIONS)
	};

	enum kind_id kind;
	char name[NAME_SIZE]; /* in lower case, as all names are; two controls may share one */
	char store_key[NAME_SIZE];
	int index; /* in its map */
	int line;  /* of its header; 0 if it is built in */
	int option_lines[MAX_KIND_OPTIONS];
	int action;      /* the control whose keys it drives: itself, unless it is a button with "action =" */
	int next_button; /* the action's next button, or NO_CONTROL */
	int in_drawer;   /* the drawer that it is in, or NO_CONTROL */
	int next_member; /* of a drawer, the first control in it; of those, the next; else NO_CONTROL */
	int grip;        /* the same for all controls of one kind and store key */

	int zone;
	struct lengths at, size;
	bool corners;
	struct strings contexts;       /* never empty; "*" stands alone */
	struct control_set neighbours; /* the controls that share a context with it */

	char *label;
	char icon[FILE_NAME_SIZE]; /* a name, or a file's; see icon_file.h */
	int caption;
	struct color color;
	double opacity;
	bool hidden;
};

extern const char *const zone_names[];
extern const char *const icon_names[];

const struct schema *kind_schema(enum kind_id kind);
/* The word in a section's header. */
const char *kind_name(enum kind_id kind);
/* A kind's options, its own and then those of every control; NULL past the last. */
const struct map_option *kind_option(enum kind_id kind, size_t index);
/* The first of the kind's options that has this type, or NULL. */
const struct map_option *kind_option_of_type(enum kind_id kind, enum option_type type);
const void *control_field(const struct control *control, const struct map_option *option);
/* Where the option is given, or 0. */
int control_option_line(const struct control *control, const char *name);
/* What each of its holds presses; NULL past the last. */
const struct chord *control_chord(const struct control *control, size_t index);
/* The name of the option that gives that chord. */
const char *control_chord_option(const struct control *control, size_t index);

/* A button's or a swipe's own; for other kinds, SWITCH_NONE and BUTTON_NO_COMMAND. */
const struct context_switch *control_switch(const struct control *control);
enum button_command control_command(const struct control *control);
/* Whether it has either of those. */
bool control_has_effects(const struct control *control);
/* Whether any of its own holds presses something. */
bool control_has_keys(const struct control *control);
/* A swipe's "from"; for other kinds, EDGE_NONE. */
int control_edge(const struct control *control);

/* Whether its centre is where the finger lands. */
bool control_floats(const struct control *control);
/* Whether other controls are usually laid over it. */
bool control_is_background(const struct control *control);

bool control_has_place(const struct control *control);
bool control_is_everywhere(const struct control *control);
bool control_is_in_context(const struct control *control, const char *context);
/* Of two controls of one map. */
bool controls_share_context(const struct control *a, const struct control *b);
