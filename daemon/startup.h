/* What the daemon is told before it runs: flags, zinput.conf, the panel data, and the map at start. */
#pragma once

#include "state.h"

enum { EXIT_USAGE = 2 };

struct flags {
	const char *config, *map, *socket; /* NULL unless given */
};

/* Exits after --help, --version or bad usage. */
struct flags startup_read_flags(struct daemon *daemon, int argc, char **argv);
/* These give NULL, or lines that say what is wrong, to be freed. */
char *startup_read_config(struct daemon *daemon, const struct flags *flags);
char *startup_choose_map(struct daemon *daemon, const struct flags *flags);

/* Logs each line, and frees the text. */
void log_problems(char *text);
