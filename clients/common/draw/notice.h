/* A short message at the top of the screen. */
#pragma once

#include "draw.h"

/* Gives its picture, and its place on a canvas of pixels. detail may be NULL. */
cairo_surface_t *notice_render(const struct canvas *canvas, const char *title, const char *detail,
			       cairo_rectangle_int_t *box);
