/* Which game a command line starts, behind wine, flatpak, env and their like. */
#pragma once

#include "util.h"

#include <stdbool.h>

/* The game's program or script, without its folder; to be freed. It is the last wrapper's if nothing can be
 * told of what that runs. There is at least one word. The folder is the command's working one. */
char *game_command_name(char *const *words, size_t count, const char *folder);
bool game_name_is_wrapper(const char *name);
/* Whether many games have this name for their program, or for their window's class. */
bool game_name_is_shared(const char *name);
bool game_name_is_shell(const char *name);
