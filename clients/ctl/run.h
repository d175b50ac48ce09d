/* The parts of zinputctl run. */
#pragma once

#include "ctl.h"
#include "game_key.h"
#include "launch.h"

#define INVITATION "Swipe down from the middle of the top edge to pick a layout"

/* run_game.c */

struct run_game {
	char *key;
	char *shared_key; /* the entry of its wrapper, such as wine, or NULL; it is only read */
	uint32_t app;     /* the number by which gamescope knows it, or 0 */
	bool has_home;    /* without one, nothing is remembered */
};

struct run_game run_game_find(char *const *words);
void run_game_clear(struct run_game *game);
/* A map's name or path, to be freed; NULL if there is none. Sets whether "none" is chosen. */
char *run_game_recall(const struct run_game *game, bool *off);
/* A NULL path forgets the map. The path may be the daemon's. */
bool run_game_remember(const struct run_game *game, const char *map_path, char **error);

/* lease.c */

struct lease {
	const char *socket;
	const struct run_game *game;
	char *choice; /* a map's name or path, or NULL for none */
	bool automatic;
	bool off;            /* the player wants no map, so is not asked to pick one */
	bool has_complained; /* of the choice, on stderr */
	bool has_begun;
};

/* Starts a process that holds the lease until the game, from launch_watch_process(), ends.
 * Returns once the lease is taken or that has failed, and after a second in any case. */
void lease_start(struct lease *lease, int game);
