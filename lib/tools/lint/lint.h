/* Warnings about a map that is valid, but is unlikely to play as its maker meant. */
#pragma once

#include "geometry.h"

/* The map must have no errors. The warnings come sorted. */
void map_lint(const struct zinput_map *map, struct size_mm screen, struct problems *warnings);
/* Only those of contexts, such as one that has no way out. It is much quicker. */
void map_lint_contexts(const struct zinput_map *map, struct problems *warnings);
