#include "screen.h"

#include "keyboard_look.h"

#include <math.h>
#include <string.h>

#define MARGIN_MM 1e-6

struct screen *screen_new(uint32_t id, double width, double height, struct size_mm size)
{
	struct screen *screen = allocate(1, sizeof *screen);
	double side = fmin(size.width, size.height);
	screen->id = id;
	screen->width = width;
	screen->height = height;
	screen->size = size;
	/* One division each, so that the usual ratios come out exact. */
	screen->delta_per_x = SIDE_DELTA * size.width / (side * width);
	screen->delta_per_y = SIDE_DELTA * size.height / (side * height);
	screen->delta_per_mm = SIDE_DELTA / side;
	return screen;
}

void screen_free(struct screen *screen)
{
	free(screen->shapes);
	free(screen->panels);
	free(screen);
}

static int band(double place, double whole)
{
	return (int)clamp(place / whole * BANDS, 0, BANDS - 1);
}

static void mark_bands(struct control_set *bands, int index, double centre, double half, double whole)
{
	for (int i = band(centre - half - MARGIN_MM, whole); i <= band(centre + half + MARGIN_MM, whole); i++)
		control_set_add(&bands[i], index);
}

static void place_controls(struct screen *screen)
{
	const struct zinput_map *map = screen->map;
	memset(screen->columns, 0, sizeof screen->columns);
	memset(screen->rows, 0, sizeof screen->rows);
	for (int i = 0; map && i < map->count; i++) {
		const struct control *control = &map->controls[i];
		bool is_swipe = control->kind == KIND_SWIPE;
		double down =
			screen->has_keyboard_at_top ? keyboard_displacement(map, control, screen->size) : 0;
		struct shape shape = (is_swipe ? swipe_start_shape : control_shape)(control, screen->size);
		shape.y += down;
		screen->shapes[i] = shape;
		if (control->kind == KIND_DRAWER) {
			screen->panels[i] = drawer_panel(map, control, screen->size);
			screen->panels[i].y += down;
		}
		if (control->hidden || is_swipe)
			continue;
		shape = control_bounds(control, &shape);
		mark_bands(screen->columns, i, shape.x, shape.half_width, screen->size.width);
		mark_bands(screen->rows, i, shape.y, shape.half_height, screen->size.height);
	}
}

void screen_lay_out(struct screen *screen, const struct zinput_map *map)
{
	int count = map ? map->count : 0;
	free(screen->shapes);
	free(screen->panels);
	screen->map = map;
	screen->panels = allocate(map ? (size_t)map->own_count : 0, sizeof *screen->panels);
	screen->shapes = allocate((size_t)count, sizeof *screen->shapes);
	place_controls(screen);
}

void screen_move_keyboard(struct screen *screen, bool to_top)
{
	if (to_top == screen->has_keyboard_at_top)
		return;
	screen->has_keyboard_at_top = to_top;
	place_controls(screen);
}

/* Of circles with "corners", and sticks with a "margin", that a finger has only just missed. */
struct near_miss {
	const struct control *control;
	double distance;
};

static bool is_nearer_miss(const struct control *control, const struct shape *shape, double x, double y,
			   const struct near_miss *miss)
{
	struct shape bounds = control_bounds(control, shape);
	return shape_contains(&bounds, x, y) && shape_distance(shape, x, y) < miss->distance - ROUNDING_MM;
}

const struct control *screen_hit(const struct screen *screen, const struct control_set *candidates, double x,
				 double y, control_filter *accepts, const struct zinput_engine *engine)
{
	const struct control_set *column = &screen->columns[band(x, screen->size.width)];
	const struct control_set *row = &screen->rows[band(y, screen->size.height)];
	const struct control *best = NULL;
	double best_area = 0;
	struct near_miss miss = {NULL, INFINITY};
	for (int word = 0; word * 64 < screen->map->count; word++) {
		uint64_t bits = column->words[word] & row->words[word] & candidates->words[word];
		for (; bits; bits &= bits - 1) {
			int index = word * 64 + __builtin_ctzll(bits);
			const struct control *control = &screen->map->controls[index];
			const struct shape *shape = &screen->shapes[index];
			double area = shape_area(shape);
			bool takes_misses = control->corners ||
					    (control->kind == KIND_STICK && control->stick.margin > 0);
			if (takes_misses && is_nearer_miss(control, shape, x, y, &miss) &&
			    !shape_contains(shape, x, y) && accepts(engine, control))
				miss = (struct near_miss){control, shape_distance(shape, x, y)};
			bool is_past_midline =
				control->zone == ZONE_LEFT && x >= screen->size.width / 2 - ROUNDING_MM;
			if ((best && !control_wins(control, area, best, best_area)) || is_past_midline ||
			    !shape_contains(shape, x, y) || !accepts(engine, control))
				continue;
			best = control;
			best_area = area;
		}
	}
	if (!miss.control || !best)
		return best ? best : miss.control;
	double area = shape_area(&screen->shapes[miss.control->index]);
	return control_is_background(best) && control_wins(miss.control, area, best, best_area) ? miss.control
												: best;
}
