/* What no imported map may do, whoever wrote its file. */
#pragma once

#include "map.h"

/* Each importer leaves these out with a note: text, a command, and Ctrl+Alt with an F-key. This fails for one
 * that has missed a way to write them. */
bool safety_check(const struct zinput_map *map, char **error);
/* The map's text with an "avoid" of those shortcuts, which may be NULL, and of each chord with Ctrl+Alt that
 * would strand a player and that its controls could make between them. To be freed. */
char *safety_add_avoid(const struct zinput_map *map, const char *text, const char *shortcuts);
