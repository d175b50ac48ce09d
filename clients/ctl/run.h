/* The parts of zinputctl run. */
#pragma once

#include "ctl.h"
#include "launch.h"

/* games.c: the map that was last chosen for each game. */

/* The number by which gamescope knows the game, or 0. */
uint32_t game_app(void);
/* Where the game's choice is kept, to be freed; NULL if there is no home. */
char *game_file(const char *program);
/* A map's name or path, to be freed; NULL if there is none. */
char *game_recall(const char *file);
/* A NULL path forgets the choice. The path may be the daemon's. */
bool game_remember(const char *file, const char *map_path, char **error);

/* lease.c */

struct lease {
	const char *socket;
	const char *game_file;
	char *choice; /* a map's name or path, or NULL for none */
	bool automatic;
	bool has_complained; /* of the choice, on stderr */
	bool has_begun;
};

/* Starts a process that holds the lease until the game, from launch_watch_process(), ends.
 * Returns once the lease is taken or that has failed, and after a second in any case. */
void lease_start(struct lease *lease, int game);
