#pragma once

#include <cairo.h>
#include <stdbool.h>

/* NULL if there is no drawing of that name. */
const struct icon *icon_find(const char *name);
/* Draws one of icon_names in the current source, in a square of that size. False if there is no such icon. */
bool draw_icon(cairo_t *cairo, const char *name, double centre_x, double centre_y, double size);
/* White with a dark edge, in millimetres. */
void paint_icon(cairo_t *cairo, const char *name, double centre_x, double centre_y, double size);
