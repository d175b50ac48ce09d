#include "draw.h"
#include "keyboard_look.h"
#include "screen_size.h"

static const struct control_view at_rest;

struct canvas canvas_guess(double width, double height)
{
	double pitch = ASSUMED_SHORT_SIDE_MM / fmin(width, height);
	return (struct canvas){{width * pitch, height * pitch}, width, height};
}

void draw_open_drawer(const struct zinput_map *map, int drawer, struct control_view *views)
{
	for (int i = drawer; i != NO_CONTROL; i = map->controls[i].next_member)
		views[i].out = true;
}

void draw_add_parts(struct subject *subject)
{
#define DRAWING(id, name) [id] = name##_add_parts,
	static void (*const add_parts[KINDS])(struct subject *) = {FOR_EACH_KIND(DRAWING)};
	if (!control_has_place(subject->control))
		return;

	/* The kinds know nothing of a keyboard at the top: they draw in the usual place, and that is moved.
	 */
	const struct control_view *view = subject->view;
	double down = view->keyboard & KEYBOARD_MOVED
			      ? keyboard_displacement(subject->map, subject->control, subject->screen)
			      : 0;
	struct control_view unmoved = *view;
	if (view->centre_x != 0 || view->centre_y != 0)
		unmoved.centre_y -= down / subject->screen.height;
	subject->view = &unmoved;
	add_parts[subject->control->kind](subject);
	subject->view = view;
	for (int i = 0; i < subject->parts.count; i++)
		subject->parts.of[i].shape.y += down;
}

struct parts draw_find_parts(const struct zinput_map *map, const struct control *control,
			     const struct control_view *view, struct size_mm screen)
{
	struct subject subject = {map, control, view ? view : &at_rest, screen};
	draw_add_parts(&subject);
	return subject.parts;
}

static int lower_first(const void *first, const void *second, void *data)
{
	const struct subject *stack = data;
	const struct control *a = &stack->map->controls[*(const int *)first];
	const struct control *b = &stack->map->controls[*(const int *)second];
	if ((a->in_drawer == NO_CONTROL) != (b->in_drawer == NO_CONTROL))
		return a->in_drawer == NO_CONTROL ? -1 : 1;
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

static void scale_to_mm(cairo_t *cairo, const struct canvas *canvas)
{
	cairo_scale(cairo, canvas->width / canvas->screen.width, canvas->height / canvas->screen.height);
}

void draw_wipe_under(cairo_t *cairo, const struct canvas *canvas, const struct part *part)
{
	if (part->covers <= 0)
		return;
	cairo_save(cairo);
	cairo_new_path(cairo);
	scale_to_mm(cairo, canvas);
	cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OUT);
	paint_shape(cairo, &part->shape, EDGE_MM, rgba_at(WHITE, part->covers));
	cairo_restore(cairo);
}

void draw_part(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
	       const struct control *control, const struct part *part, double opacity)
{
	double half_width = part->shape.half_width + GLOW_MM;
	double half_height = part->shape.half_height + GLOW_MM;

	cairo_save(cairo);
	cairo_new_path(cairo);
	scale_to_mm(cairo, canvas);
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

static void draw_tier(cairo_t *cairo, const struct canvas *canvas, const struct subject *subject,
		      enum tier tier, double opacity)
{
	for (int i = 0; i < subject->parts.count; i++) {
		const struct part *part = &subject->parts.of[i];
		if (part->tier == tier) {
			draw_wipe_under(cairo, canvas, part);
			draw_part(cairo, canvas, subject->map, subject->control, part, opacity);
		}
	}
}

void draw_controls(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
		   const char *context, const struct control_view *views, double opacity)
{
	AUTO_FREE int *order = draw_find_order(map, canvas->screen);
	AUTO_FREE struct subject *shown = allocate((size_t)map->count, sizeof *shown);
	int count = 0;
	bool has_panel = false;
	for (int i = 0; i < map->count; i++) {
		const struct control *control = &map->controls[order[i]];
		const struct control_view *view = views ? &views[order[i]] : &at_rest;
		if (control_is_shown(control, context, view)) {
			shown[count] = (struct subject){map, control, view, canvas->screen};
			draw_add_parts(&shown[count++]);
			has_panel |= view->out;
		}
	}

	/* A panel wipes out controls, but not what the caller has drawn. */
	if (has_panel)
		cairo_push_group(cairo);
	for (enum tier tier = 0; tier < TIERS; tier++)
		for (int i = 0; i < count; i++)
			draw_tier(cairo, canvas, &shown[i], tier, opacity);
	if (has_panel) {
		cairo_pop_group_to_source(cairo);
		cairo_paint(cairo);
	}
}
