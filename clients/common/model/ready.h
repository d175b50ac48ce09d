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

/* The control of that context that goes by the preset's name, or NO_CONTROL. */
int ready_find(const struct document *document, const struct preset *preset, const char *context);
/* As preset_add(). The buttons that aim as they fire get the look area, whichever comes first. */
int ready_add(struct document *document, const struct preset *preset, const char *context);

/* menu_set.c: a trackpad for the game's menus, the buttons that lead there and back, Esc and the keyboard. */
bool menu_set_is_missing(const struct zinput_map *map);
/* Only the parts that the map lacks. */
void menu_set_add(struct document *document);
/* Takes a blank document over, and gives one that has had the set from the start. */
struct document *menu_set_furnish(struct document *blank, struct size_mm screen);
/* For a new control. One that plays by the cursor means a game whose cursor is no sign of a menu, so the map
 * stops following it. Gives whether it did. */
bool menu_set_yield_cursor(struct document *document, int index);
