/* A parsed map. It never changes: what does lives in the engine. */
#pragma once

#include "control.h"

enum unmapped { UNMAPPED_IGNORE, UNMAPPED_TOUCH };

/* Of the second page and the pointer, which the engine adds to "keyboard". No map can give this name. */
#define BEHIND_KEYBOARD_CONTEXT "behind keyboard"

enum keyboard_page { FIRST_PAGE, SECOND_PAGE, KEYBOARD_PAGES };

/* Indices of the built-in keyboard's controls. */
struct keyboard_controls {
	struct control_set not_on_page[KEYBOARD_PAGES];
	int page_key, move_key;
	int pointer; /* the drag for the rest of the screen, or NO_CONTROL */
};

struct zinput_map {
	int references;
	char *origin; /* as map_read() was given it; with a "/" it is a path, and icon_file_path() goes by it
		       */
	char *name, *description;
	double min_hold; /* ms */
	char start[NAME_SIZE];
	char cursor[NAME_SIZE]; /* "" for none */
	int unmapped;
	struct chords avoid;
	double fade; /* seconds; 0 is never */
	bool enter_closes;
	int line; /* of [map]; 0 if there is none */
	int option_lines[MAX_KIND_OPTIONS];

	/* The file's own in their order, then the built-in ones: the keyboard's, and one for unmapped. */
	struct control *controls;
	int count, own_count;
	struct keyboard_controls keyboard;
	int grip_count;
	int swipes[MAX_SWIPES], swipe_count; /* indices of controls, by their numbers */
	struct strings contexts;             /* that its own controls name, in order, after "default" */
	unsigned devices;                    /* a bit for each enum zinput_device */
	uint8_t avoided_with[KEY_CODES];     /* the modifiers that "avoid" gives with each key */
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

/* Whether it is one of the built-in keyboard's buttons. */
static inline bool control_is_key(const struct zinput_map *map, const struct control *control)
{
	return control->index >= map->own_count && control->kind == KIND_BUTTON;
}

static inline bool control_latches_once(const struct control *control)
{
	return control->kind == KIND_BUTTON && control->button.toggle == TOGGLE_ONCE;
}

extern const struct map_option map_options[]; /* of [map] */
/* The options of a control or, for NULL, of [map]; NULL past the last. */
const struct map_option *section_option(const struct control *control, size_t index);

/* Fills an empty index with the controls that list each context, or "*". */
void map_index_contexts(const struct zinput_map *map, struct control_index *index);
/* Says, to be freed, that no control lists a context, and what was likely meant, which may be nothing. */
char *map_describe_empty_context(const struct zinput_map *map, const char *context, bool *is_misspelt);
/* What a button sends: its action's first key. */
const struct chord *button_chord(const struct zinput_map *map, const struct control *button);
/* The drawer that a control is in or, if there is none, the control itself. */
const struct control *control_or_its_drawer(const struct zinput_map *map, const struct control *control);
/* The modifiers that "avoid" keeps up while a control presses this chord. */
unsigned map_lifted_modifiers(const struct zinput_map *map, const struct control *control,
			      const struct chord *chord);

/* Reports on the option's line, or on the header's if it is NULL or not given. */
PRINTF(4, 5)
void control_problem(struct problems *problems, const struct control *control, const char *option,
		     const char *format, ...);
