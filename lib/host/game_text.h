/* A game's entry as the text of its file, for game_store.c. */
#pragma once

#include "game_store.h"

bool game_text_is_newer(const char *text);
/* Into an empty entry. The path is for its warning. */
void game_text_parse(const char *text, const char *path, struct game_entry *entry);
/* With the unknown lines of the former text. To be freed; "" if there is nothing to keep. */
char *game_text_format(const struct game_entry *entry, const char *former, char **error);
