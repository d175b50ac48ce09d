/* Controls that come whole, with their keys, their faces and a place under the thumbs. */
#pragma once

#include "edits.h"

/* ready.c */
struct ready_group {
	const char *title;
	const struct preset *presets; /* ends with a NULL title; each one's help names its keys */
};

/* It ends with a NULL title. */
extern const struct ready_group ready_groups[];

/* As preset_add(). The buttons that aim as they fire get the look area, and Attack stands still beside Walk,
 * whichever comes first. Walk brings the area that points. */
int ready_add(struct document *document, const struct preset *preset, const char *context);

/* ready_match.c. Whether it has the stem as its name, or what edit_free_name() makes of that. */
bool ready_goes_by(const struct control *control, const char *stem);
/* The first control of that context that has the preset's name or does its job, or NO_CONTROL. */
int ready_find(const struct document *document, const struct preset *preset, const char *context);
/* What that control sends or, for NO_CONTROL, what the preset would. It may be NULL. To be freed. */
char *ready_describe(const struct document *document, const struct preset *preset, int index);

/* ready_visit.c: the taps on tiles in one context, with no other edit between them. It starts as zeroes. */
struct ready_visit {
	GBytes *before;
	GArray *taps;
};

/* Adds the control, or takes away all that the preset stands for. A second time leaves no trace of either. */
void ready_toggle(struct ready_visit *visit, struct document *document, const struct preset *preset,
		  const char *context);
void ready_visit_clear(struct ready_visit *visit);

/* menu_set.c: a trackpad for the game's menus, the buttons that lead there and back, Esc and the keyboard. */
bool menu_set_is_missing(const struct zinput_map *map);
/* Only the parts that the map lacks. */
void menu_set_add(struct document *document);
/* Takes a blank document over, and gives one that has had the set from the start. */
struct document *menu_set_furnish(struct document *blank, struct size_mm screen);
/* For a new control. One that plays by the cursor means a game whose cursor is no sign of a menu, so the map
 * stops following it. Gives whether it did. */
bool menu_set_yield_cursor(struct document *document, int index);
bool menu_set_is_played_by_cursor(const struct zinput_map *map);
/* For after such a control has gone. If it was the last, the map follows the cursor again. */
void menu_set_regain_cursor(struct document *document);
