/* A screen's size, as a flag or the configuration gives it. */
#pragma once

#include "geometry.h"

/* A screen of 7 inches at 16:10, as the Steam Deck LCD has. It stands in wherever the size is not known. */
#define ASSUMED_LONG_SIDE_MM 151
#define ASSUMED_SHORT_SIDE_MM 94
#define ASSUMED_SCREEN_MM ((struct size_mm){ASSUMED_LONG_SIDE_MM, ASSUMED_SHORT_SIDE_MM})
#define ASSUMED_SCREEN_TEXT SPELL(ASSUMED_LONG_SIDE_MM) "x" SPELL(ASSUMED_SHORT_SIDE_MM) "mm"

bool screen_size_parse(const char *text, struct size_mm *size, char **error);
