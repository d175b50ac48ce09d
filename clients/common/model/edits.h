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
/* What the control is mostly about. */
const struct map_option *edit_main_option(const struct document *document, int index);
/* Whether it has a key, a sequence, a text or a command of its own. */
bool edit_sends_something(const struct control *control);

bool edit_check_value(const struct map_option *option, const char *value, char **error);
/* The same, and whether it goes with the control's other options. */
bool edit_check(const struct document *document, int index, const struct map_option *option,
		const char *value, char **error);
/* The value is as it would be written; NULL removes the option. A key takes the place of a sequence and a
 * text, and those take a key's. */
bool edit_set(struct document *document, int index, const char *name, const char *value, char **error);
/* Gives it a place where its hint was or, if it had no place at all, in the middle. */
void edit_leave_zone(struct document *document, int index);
/* A second button keeps doing what it did. */
void edit_leave_action(struct document *document, int index);

/* roster.c */
bool edit_rename(struct document *document, int index, const char *name, char **error);
/* Only that control goes: what is in a drawer is left outside it. */
void edit_delete(struct document *document, int index);
/* The name or, if that is taken, one like it. To be freed. */
char *edit_free_name(const struct document *document, const char *name);
/* These give the new control, or NO_CONTROL if the map is full. */
int edit_duplicate(struct document *document, int index, const char *context);
/* Only its own section, in the same place. */
int edit_copy_section(struct document *document, int index, const char *name);
/* It has no place yet, and a name that starts with the stem. */
int edit_add(struct document *document, enum kind_id kind, const char *stem, const char *context);

/* zones.c. Moves it to that half or the other, if a first finger there would reach it. */
bool edit_take_zone(struct document *document, int index, const char *context, int zone);

/* drawers.c */
bool drawer_takes(enum kind_id kind);
/* Of its panel or, while it is empty, of its tab. */
struct point drawer_find_middle(const struct document *document, int drawer);
/* As edit_add(). */
int drawer_add_member(struct document *document, enum kind_id kind, const char *stem, int drawer);
/* As edit_copy_section(), with a copy of each member. */
int drawer_copy(struct document *document, int drawer, const char *name);
/* With the swipes that do nothing but open it. */
void drawer_delete(struct document *document, int drawer, bool with_members);

/* presets.c: the controls that a player can start from. */
struct preset {
	enum kind_id kind;
	const char *title, *help;
	const char *stem;
	int zone;             /* that it takes, if one is free */
	double width, height; /* otherwise; a height of 0 is a circle */
	const char *options[5][2];
	const char *sample; /* a line for its picture in the list */
	const char *asks;   /* an option for the player to give at once; or NULL */
	/* Its place in mm, if it has one; negative from the right or the bottom, and an x of 0 in the middle.
	 */
	struct point seat;
};

/* There is one at least of each kind. It ends with a NULL title. */
const struct preset *preset_list(void);
/* It goes into the open drawer, if its kind can. */
int preset_add(struct document *document, const struct preset *preset, struct sight sight);
/* The option to ask for once it has been added, or NULL. */
const char *preset_question(const struct document *document, const struct preset *preset, int index);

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
/* After an edit that may have changed whose contexts it inherits: gives it those that it had. */
void context_keep(struct document *document, int index, const struct control *was);
