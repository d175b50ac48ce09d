/* The screenshots that Steam has taken, in any of its folders and for any account. */
#pragma once

#include <glib.h>
#include <time.h>

struct screenshot {
	char *path;
	char *game; /* printable: its name or, if Steam no longer has that, its number */
	time_t taken;
};

/* Of struct screenshot, the newest first. */
GArray *screenshots_find(void);
