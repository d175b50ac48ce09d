/* What a player does to a map. Each edit also changes whatever must change with it, and leaves the commit to
 * the caller. One that fails has done nothing. */
#pragma once

#include "placement.h"
#include "source.h"

/* Of a control or of MAP_SECTION; NULL past the last. */
const struct map_option *edit_nth_option(const struct document *document, int index, size_t nth);
const struct map_option *edit_find_option(const struct document *document, int index, const char *name);
/* The section that holds the option: for a second button's keys, that of its action. */
int edit_owner(const struct document *document, int index, const struct map_option *option);

bool edit_check_value(const struct map_option *option, const char *value, char **error);
/* The value is as it would be written; NULL removes the option. */
bool edit_set(struct document *document, int index, const char *name, const char *value, char **error);

bool edit_rename(struct document *document, int index, const char *name, char **error);
void edit_delete(struct document *document, int index);
/* These give the new control, or NO_CONTROL if the map is full. */
int edit_duplicate(struct document *document, int index, const char *context);
/* It has no place yet, and a name that starts with the stem. */
int edit_add(struct document *document, enum kind_id kind, const char *stem, const char *context);
/* Moves it to that half or the other, if a first finger there would reach it. */
bool edit_take_zone(struct document *document, int index, const char *context, int zone);

/* presets.c: the controls that a player can start from. */
struct preset {
	enum kind_id kind;
	const char *title, *help;
	const char *stem;
	int zone;             /* that it takes, if one is free */
	double width, height; /* otherwise; a height of 0 is a circle */
	const char *options[4][2];
	const char *sample; /* a line for its picture in the list */
	bool needs_key;     /* though it has options; one with none is asked for its key too */
};

/* There is one at least of each kind. It ends with a NULL title. */
const struct preset *preset_list(void);
int preset_add(struct document *document, const struct preset *preset, const char *context);

/* contexts.c. A context exists while a control is in it, so a new one gets a way in and a way out. */
bool context_add(struct document *document, const char *name, const char *from, char **error);
bool context_rename(struct document *document, const char *old, const char *name, char **error);
/* With the controls that are in no other context, and the switches that lead there. */
void context_delete(struct document *document, const char *name);
/* Whether the map has controls in it. "default" always counts. */
bool context_exists(const struct document *document, const char *name);
/* NULL unless the control has one that leads there. */
const struct context_switch *context_switch_to(const struct control *control, const char *context);
/* Puts a control into a context or "*", or takes it out, unless that is its last. */
void context_toggle(struct document *document, int index, const char *name);
