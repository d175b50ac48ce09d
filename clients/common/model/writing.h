/* Writes a file whole or not at all, and never over someone's work. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum save_mode {
	SAVE_IF_UNCHANGED,
	SAVE_BESIDE,  /* under the next name that no map has */
	SAVE_REPLACE, /* the file that is there is kept as a backup */
};

/* What a save has met with. */
struct save_report {
	bool conflict; /* it failed as the file holds something that this document has not seen */
	char *backup;  /* after SAVE_REPLACE, where that is now; to be freed */
};

/* "Cannot WHAT PATH: CAUSE" */
bool fail_cannot(char **error, const char *what, const char *path, const char *cause);

/* Whether a map's file has just those bytes. NULL is in none. */
bool file_holds(const char *path, GBytes *bytes);
/* Even as a link that leads nowhere. */
bool file_exists(const char *path);
/* One that is free, to be freed. */
char *file_backup_path(const char *path);

/* Gives the path of a new file beside the target, with the target's mode. */
char *file_write_draft(const char *target, GBytes *bytes, bool durable, char **error);
/* Anything there but those bytes, or the known ones, is a conflict or, if it is to be replaced anyway, is
 * kept as a backup. known may be NULL. */
bool file_replace(const char *path, GBytes *bytes, GBytes *known, bool anyway, struct save_report *report,
		  char **error);
