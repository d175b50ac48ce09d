#include "parts.h"
#include "screen_size.h"

#include <math.h>

struct canvas canvas_guess(double width, double height)
{
	double pitch = ASSUMED_SHORT_SIDE_MM / fmin(width, height);
	return (struct canvas){{width * pitch, height * pitch}, width, height};
}

void part_draw(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
	       const struct control *control, const struct part *part, double opacity)
{
	double half_width = part->shape.half_width + GLOW_MM;
	double half_height = part->shape.half_height + GLOW_MM;

	cairo_save(cairo);
	cairo_new_path(cairo);
	cairo_scale(cairo, canvas->width / canvas->screen.width, canvas->height / canvas->screen.height);
	cairo_translate(cairo, part->shape.x, part->shape.y);
	cairo_rectangle(cairo, -half_width, -half_height, 2 * half_width, 2 * half_height);
	cairo_clip(cairo);
	cairo_push_group(cairo);
	part_paint(cairo, map, control, part);
	cairo_pop_group_to_source(cairo);
	cairo_paint_with_alpha(cairo, part->opacity * opacity);
	cairo_restore(cairo);
}

void draw_control(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
		  const struct control *control, const struct control_view *view, double opacity)
{
	struct parts parts = control_parts(map, control, view, canvas->screen);
	for (int i = 0; i < parts.count; i++)
		part_draw(cairo, canvas, map, control, &parts.of[i], opacity);
}

void draw_controls(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
		   const char *context, const struct control_view *views, double opacity)
{
	static const struct control_view at_rest;
	int *order = stacking_order(map, canvas->screen);

	for (enum layer layer = 0; layer < LAYERS; layer++) {
		for (int i = 0; i < map->count; i++) {
			const struct control *control = &map->controls[order[i]];
			const struct control_view *view = views ? &views[order[i]] : &at_rest;
			if (!control_is_shown(control, context, view))
				continue;
			struct parts parts = control_parts(map, control, view, canvas->screen);
			for (int j = 0; j < parts.count; j++)
				if (parts.of[j].layer == layer)
					part_draw(cairo, canvas, map, control, &parts.of[j], opacity);
		}
	}
	free(order);
}
