/* The pictures that a map's icons name lie in a folder beside it, so they must go where it goes. */
#pragma once

#include "document.h"
#include "writing.h"

/* The way of a map's pictures to another folder of maps. */
struct carriage {
	const char *to;
	struct strings missing; /* the names of those that were not there, or were no pictures */
	struct strings made;    /* the paths of the files that are new */
};

/* Whether the map names one that is there. */
bool pictures_are_used(const struct document *document);
/* Copies them, and gives the map's text for their new place; or NULL. No picture there is replaced: if
 * another has the name, ours gets a number, in that text too. */
GBytes *pictures_carry(const struct document *document, struct carriage *carriage, char **error);
/* One more PNG, under a name like that stem which no other picture there has. Gives the name, or NULL. */
char *pictures_add(const struct document *document, struct carriage *carriage, const char *stem, GBytes *png,
		   char **error);
/* Unless the map has arrived too, the new files go again. */
void carriage_end(struct carriage *carriage, bool has_arrived);
