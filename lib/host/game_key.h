/* What a game is known by: "steam-ID" or "program-NAME". A key is a file's name, in printable UTF-8. */
#pragma once

#include "game_store.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* In the environment of a game under "zinputctl run": its key. */
#define GAME_VARIABLE "ZINPUT_GAME"

struct game_key {
	char *text;   /* to be freed; NULL if there is nothing to know it by */
	uint32_t app; /* Steam's number, or 0 */
	bool is_run;  /* "zinputctl run" has started it */
};

/* Of a window. Any of the three may be 0 or "". It is the key that "zinputctl run" has for that game. */
struct game_key game_key_of_window(uint32_t app, pid_t pid, const char *class);

/* Steam's number for the game of that key, or 0. */
uint32_t game_key_app(const char *key);

/* These keep the bytes of a name, as the files of zinput 0.1 do; text_printable() gives the key. Each text is
 * to be freed. */

/* Of a command that this process is about to become. The words end with NULL, and there is one. */
struct game_key game_key_of_command(char *const *words);
/* What zinput 0.1 had for that command, which many games may share. */
char *game_key_of_old(char *const *words);
/* Of an app id or a game id, in digits; NULL if it is no game's. */
char *game_key_of_steam_id(const char *id);
/* Of a program or a class. An entry that it has in another letter case counts. */
char *game_key_of_name(const char *name);
