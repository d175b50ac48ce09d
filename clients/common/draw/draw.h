/* Draws controls with cairo, from the engine's own geometry. The overlay and the editor share it. */
#pragma once

#include "geometry.h"
#include "icons.h"
#include "view.h"

#include <cairo.h>

/* The screen, and the rectangle from (0, 0) in cairo's user space that stands for it. */
struct canvas {
	struct size_mm screen;
	double width, height;
};

/* For when the screen's size is not known: a 7-inch handheld's shorter side, at this aspect. */
struct canvas canvas_guess(double width, double height);

/* Draws what is shown in the context. views has one for each control, or is NULL when all are at rest. */
void draw_controls(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
		   const char *context, const struct control_view *views, double opacity);
/* view may be NULL, for rest. A zone at rest shows at most a hint, never its outline. */
void draw_control(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
		  const struct control *control, const struct control_view *view, double opacity);

/* Where a control with a zone shows its hint: under a resting thumb, and clear of the other controls. */
struct shape hint_shape(const struct zinput_map *map, const struct control *control, struct size_mm screen);
