/* Which window is a game, which games are still open, and what the store has for each. */
#pragma once

#include "game_key.h"
#include "game_store.h"
#include "windows.h"

struct open_game {
	struct game_key key;
	char *title;
	struct game_entry entry;
	char *complaint;  /* why its entry could not be read, or NULL */
	bool is_unsaved;  /* the store has refused the entry, which then lasts as long as the game */
	unsigned nudges;  /* that its mouse has had */
	bool is_outdated; /* its map has been changed in the store since it was in front */
	bool was_warned;  /* of a map that cannot be used */

	/* It is open while either lasts, as games close their window to change the mode. */
	uint64_t window;
	bool by_process; /* its key is from that, and not only from the window's class */
	int process;     /* turns readable at its end; or -1 */
};

struct open_games {
	int fd; /* to wait on */
	struct windows *windows;
	int store_watch;
	GQueue all;              /* the one that was last in front first */
	struct open_game *front; /* or NULL */
};

void open_games_init(struct open_games *games, const struct display *display);
/* True if the game in front, its entry or the list has changed. */
bool open_games_dispatch(struct open_games *games);
struct open_game *open_games_find(const struct open_games *games, const char *key);
/* Changes its entry, here and in the store. */
bool open_game_change(struct open_game *game, game_changer *change, const void *data, char **error);
