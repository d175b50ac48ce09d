#pragma once

#include <cairo.h>

/* A desktop blends sRGB values, and gamescope light, which makes whatever is translucent much fainter. This
 * changes the region's pixels so that gamescope's result is close to a desktop's. */
void blend_for_gamescope(cairo_surface_t *picture, const cairo_region_t *region);
