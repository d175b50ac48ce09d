/* What is wrong with a file, with the place of each fault. */
#pragma once

#include "util.h"

#include <stdbool.h>

enum { NO_CONTROL = -1 };

struct problem {
	int line;           /* from 1; 0 for the file as a whole */
	int control;        /* an index into the map's controls, or NO_CONTROL */
	const char *option; /* a name from an option table, or NULL */
	char *text;         /* '[button jump] key: unknown key "spcae"' */
	size_t order;       /* in which it was added */
};

/* Starts zeroed. Keeps the first MAX_PROBLEMS, and says so. */
struct problems {
	struct problem *items;
	size_t count;
};

/* The text is made printable. */
PRINTF(5, 6)
void problems_add(struct problems *problems, int line, int control, const char *option, const char *format,
		  ...);
bool problems_are_full(const struct problems *problems);
/* By line, and otherwise as they were added. */
void problems_sort(struct problems *problems);
/* Lines of "ORIGIN:LINE: PREFIXtext", with no final newline. */
char *problems_format(const struct problems *problems, const char *origin, const char *prefix);
void problems_clear(struct problems *problems);
