#include "blend.h"

#include "util.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

/* No pixel can match over every ground, so it matches over these two, which most of a game lies between. */
#define DARK_GROUND 0.25
#define LIGHT_GROUND 0.9

struct match {
	uint8_t value, alpha;
};

static double to_light(double value)
{
	return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double from_light(double light)
{
	return light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055;
}

static uint8_t to_byte(double fraction)
{
	return (uint8_t)lround(255 * clamp(fraction, 0, 1));
}

/* Both are premultiplied. */
static struct match find_match(double value, double alpha)
{
	double dark = to_light(value + (1 - alpha) * DARK_GROUND);
	double light = to_light(value + (1 - alpha) * LIGHT_GROUND);
	double let_through = (light - dark) / (to_light(LIGHT_GROUND) - to_light(DARK_GROUND));
	return (struct match){to_byte(from_light(dark - let_through * to_light(DARK_GROUND))),
			      to_byte(1 - let_through)};
}

/* By value. */
static const struct match *matches_at(unsigned alpha)
{
	static struct match matches[256][256];
	static bool found[256];
	for (unsigned value = 0; !found[alpha] && value <= alpha; value++)
		matches[alpha][value] = find_match(value / 255.0, alpha / 255.0);
	found[alpha] = true;
	return matches[alpha];
}

static uint32_t convert(uint32_t pixel)
{
	const struct match *match = matches_at(pixel >> 24);
	unsigned red = pixel >> 16 & 0xff, green = pixel >> 8 & 0xff, blue = pixel & 0xff;
	unsigned grey = (54 * red + 183 * green + 19 * blue) >> 8;
	return (uint32_t)match[grey].alpha << 24 | (uint32_t)match[red].value << 16 |
	       (uint32_t)match[green].value << 8 | match[blue].value;
}

void blend_for_gamescope(cairo_surface_t *picture, const cairo_region_t *region)
{
	cairo_region_t *inside = cairo_region_copy(region);
	cairo_region_intersect_rectangle(
		inside, &(cairo_rectangle_int_t){0, 0, cairo_image_surface_get_width(picture),
						 cairo_image_surface_get_height(picture)});
	uint32_t *pixels = (void *)cairo_image_surface_get_data(picture);
	int stride = cairo_image_surface_get_stride(picture) / (int)sizeof *pixels;

	for (int i = 0; i < cairo_region_num_rectangles(inside); i++) {
		cairo_rectangle_int_t box;
		cairo_region_get_rectangle(inside, i, &box);
		for (int y = box.y; y < box.y + box.height; y++)
			for (uint32_t *pixel = pixels + y * stride + box.x, *end = pixel + box.width;
			     pixel < end; pixel++)
				if (*pixel)
					*pixel = convert(*pixel);
	}
	cairo_region_destroy(inside);
	cairo_surface_mark_dirty(picture);
}
