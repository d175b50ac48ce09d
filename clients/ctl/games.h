/* The parts of zinputctl game. None of it needs the daemon. */
#pragma once

#include "ctl.h"
#include "game_key.h"

#define ERROR_NO_GAME "no-game"
#define ERROR_AMBIGUOUS "ambiguous"
#define ERROR_NOT_SAVED "not-saved"

/* The word for a game that is to have no map. */
#define NO_MAP_WORD "none"

/* game_word.c */

/* Sets the key, to be freed, of the game that a typed word stands for. Gives NULL, or the refusal. */
json_t *game_word_find(const char *word, bool may_be_new, char **key);

/* game_list.c */

/* As an item of "game list --json". */
json_t *game_describe(const char *key);
/* Of such an item or the status's game, to be freed; "" if it has none. */
char *game_settings_text(const json_t *game);
