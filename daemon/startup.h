/* What the daemon is told before it runs: flags, zinput.conf, the panel data, and the map at start. */
#pragma once

#include "daemon_state.h"

struct flags {
	const char *config, *map, *socket; /* NULL unless given */
	bool only_checks;
};

/* Exits after --help, --version or bad usage. */
struct flags startup_read_flags(struct daemon *daemon, int argc, char **argv);
bool startup_read_config(struct daemon *daemon, const struct flags *flags, char **error);
bool startup_choose_map(struct daemon *daemon, const struct flags *flags, char **error);
