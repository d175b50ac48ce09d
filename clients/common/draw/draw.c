#include "draw.h"
#include "screen_size.h"

static const struct control_view at_rest;

struct canvas canvas_guess(double width, double height)
{
	double pitch = ASSUMED_SHORT_SIDE_MM / fmin(width, height);
	return (struct canvas){{width * pitch, height * pitch}, width, height};
}

struct parts draw_find_parts(const struct zinput_map *map, const struct control *control,
			     const struct control_view *view, struct size_mm screen)
{
#define DRAWING(id, name) [id] = name##_add_parts,
	static void (*const add_parts[KINDS])(struct subject *) = {FOR_EACH_KIND(DRAWING)};
	struct subject subject = {map, control, view ? view : &at_rest, screen};
	if (control_has_place(control))
		add_parts[control->kind](&subject);
	return subject.parts;
}

static int lower_first(const void *first, const void *second, void *data)
{
	const struct subject *stack = data;
	const struct control *a = &stack->map->controls[*(const int *)first];
	const struct control *b = &stack->map->controls[*(const int *)second];
	return control_is_above(a, b, stack->screen) - control_is_above(b, a, stack->screen);
}

int *draw_find_order(const struct zinput_map *map, struct size_mm screen)
{
	int *order = allocate((size_t)map->count, sizeof *order);
	for (int i = 0; i < map->count; i++)
		order[i] = i;
	qsort_r(order, (size_t)map->count, sizeof *order, lower_first,
		&(struct subject){map, .screen = screen});
	return order;
}

void draw_bare_part(cairo_t *cairo, const struct zinput_map *map, const struct control *control,
		    const struct part *part)
{
	struct job job = {
		.cairo = cairo,
		.map = map,
		.control = control,
		.part = part,
		.shape = {0, 0, part->shape.half_width, part->shape.half_height, part->shape.round},
		.radius = fmin(part->shape.half_width, part->shape.half_height),
		.colors = paint_palette(control),
	};
	cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
	cairo_set_dash(cairo, NULL, 0, 0);
	cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	part->paint(&job);
}

void draw_part(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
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
	draw_bare_part(cairo, map, control, part);
	cairo_pop_group_to_source(cairo);
	cairo_paint_with_alpha(cairo, part->opacity * opacity);
	cairo_restore(cairo);
}

void draw_control(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
		  const struct control *control, const struct control_view *view, double opacity)
{
	struct parts parts = draw_find_parts(map, control, view, canvas->screen);
	for (int i = 0; i < parts.count; i++)
		draw_part(cairo, canvas, map, control, &parts.of[i], opacity);
}

void draw_controls(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
		   const char *context, const struct control_view *views, double opacity)
{
	AUTO_FREE int *order = draw_find_order(map, canvas->screen);

	for (enum tier tier = 0; tier < TIERS; tier++) {
		for (int i = 0; i < map->count; i++) {
			const struct control *control = &map->controls[order[i]];
			const struct control_view *view = views ? &views[order[i]] : &at_rest;
			if (!control_is_shown(control, context, view))
				continue;
			struct parts parts = draw_find_parts(map, control, view, canvas->screen);
			for (int j = 0; j < parts.count; j++)
				if (parts.of[j].tier == tier)
					draw_part(cairo, canvas, map, control, &parts.of[j], opacity);
		}
	}
}
