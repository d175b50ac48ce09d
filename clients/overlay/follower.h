/* Tells the daemon of the game in front, with its map and its cursor, and keeps what is chosen for it. */
#pragma once

#include "feed.h"
#include "open_games.h"

struct follower {
	struct feed *feed;
	struct display *display;
	struct open_games games;
	bool must_tell, draws_menu;
	enum cursor_state cursor, told_cursor;
	char *trouble; /* with the game in front, for the player; or NULL */
};

void follower_init(struct follower *follower, struct feed *feed, struct display *display);
void follower_step(struct follower *follower, bool draws_menu);
/* The game in front, once the daemon has it there too; or NULL. */
struct open_game *follower_game(const struct follower *follower);
/* True once for each Steam game. */
bool follower_take_hint(struct follower *follower);

/* For the game in front, of which there must be one. A NULL path is "none". */
void follower_pick(struct follower *follower, const char *path);
void follower_tune(struct follower *follower, struct tuning tuning);
