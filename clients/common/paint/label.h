/* Plain text, white with a dark edge, made to fit. */
#pragma once

#include "geometry.h"

#include <cairo.h>

/* Centres it in the room, at a font size of at most size. It is wrapped, then shrunk, then cut short. */
void paint_label(cairo_t *cairo, const char *text, const struct shape *room, double size);
/* On one line, at that font size. */
double label_width(const char *text, double size);
