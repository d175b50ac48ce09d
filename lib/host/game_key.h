/* What a game is known by: "steam-ID" or "program-NAME". A key is a file's name, in printable UTF-8. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum { MAX_GAME_KEY = 210 }; /* bytes */

struct game_key {
	char *text;   /* to be freed; NULL if there is nothing to know it by */
	uint32_t app; /* Steam's number, or 0 */
	bool is_run;  /* "zinputctl run" has started it */
};

/* Of a window. Any of the three may be 0 or "". It is the key that "zinputctl run" has for that game. */
struct game_key game_key_of_window(uint32_t app, pid_t pid, const char *class);
