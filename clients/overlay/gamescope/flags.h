/* What gamescope tells in no other way than by its command line. */
#pragma once

#include "orientation.h"
#include "picture.h"

#include <sys/types.h>

struct gamescope_flags {
	enum orientation orientation; /* if it is forced */
	enum scaler scaler;
	struct pixels output; /* zero if it is not given */
	int servers;          /* likewise */
};

/* Ends with NULL. */
struct gamescope_flags gamescope_flags_parse(char **words);
struct gamescope_flags gamescope_flags_read(pid_t pid);
