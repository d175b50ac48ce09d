/* The controls that the schemes' parts become. One that several schemes have alike is written once. */
#pragma once

#include "steam_plan.h"

/* Of the layout. */
enum { UNITS_PER_MM = 10 };

struct draft {
	struct piece piece;
	const char *name; /* if it must have this one */
	const char *link; /* of a follower: the option that names its leader */
	char *contexts;   /* of a leader */
};

struct drafts {
	const struct plan *plan;
	struct draft *items;
	size_t count;
	size_t leader;   /* of those that are being added */
	json_t *leaders; /* by what they and their followers are */
};

/* steam_drafts.c */

/* Gives one that lasts until the next is added. With a link, it follows the first since the last were closed.
 */
struct draft *drafts_add(struct drafts *drafts, enum kind_id kind, struct place place, const char *link);
/* Puts those since the last were closed in that context. */
void drafts_close(struct drafts *drafts, const char *context);
/* The layout must have room. */
void drafts_move(struct drafts *drafts, struct layout *layout);
void drafts_clear(struct drafts *drafts);

/* steam_controls.c */

/* To be freed. */
char *deed_label(const struct deed *deed);
/* With the deed's options, label and icon. */
struct draft *steam_draft_button(struct drafts *drafts, const struct deed *deed, struct place place,
				 const char *link);
/* Its "keys" and "labels". An entry that is not plain is a gap. */
void steam_write_entries(struct piece *piece, const struct deed *entries, size_t count);
/* Of the parts that have a place. */
void steam_draft_parts(struct drafts *drafts, const struct scheme *scheme);

/* steam_drawers.c: of the parts that have none. False if a tab finds no room. */
bool steam_draft_drawers(struct drafts *drafts, const struct scheme *scheme, struct floor *floor);

/* steam_cursor.c */
void steam_draft_cursor(struct drafts *drafts);
