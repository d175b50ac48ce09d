/* A screen's size, as a flag or the configuration gives it. */
#pragma once

#include "geometry.h"

/* Gives NULL, or what is wrong with the text. */
const char *screen_size_parse(const char *text, struct size_mm *size);
