#include "keyboard_look.h"

#include <math.h>

static double keyboard_top(struct size_mm screen)
{
	return screen.height * KEYBOARD_TOP_PERCENT / 100;
}

struct shape keyboard_area(struct size_mm screen, bool is_moved)
{
	double half_height = (screen.height - keyboard_top(screen)) / 2;
	return (struct shape){screen.width / 2, is_moved ? half_height : screen.height - half_height,
			      screen.width / 2, half_height};
}

struct span {
	double top, bottom;
};

static void add_to_span(struct span *span, struct shape shape)
{
	if (shape.half_height <= 0)
		return;
	span->top = fmin(span->top, shape.y - shape.half_height);
	span->bottom = fmax(span->bottom, shape.y + shape.half_height);
}

double keyboard_displacement(const struct zinput_map *map, const struct control *control,
			     struct size_mm screen)
{
	if (control->zone != ZONE_NONE || control_edge(control) == EDGE_TOP ||
	    control_edge(control) == EDGE_BOTTOM)
		return 0;

	/* A drawer moves in one piece. */
	const struct control *whole = control_or_its_drawer(map, control);
	struct span span = {INFINITY, -INFINITY};
	if (whole->kind == KIND_DRAWER)
		add_to_span(&span, drawer_panel(map, whole, screen));
	if (whole->kind != KIND_DRAWER || !whole->hidden)
		add_to_span(&span, control_shape(whole, screen));
	if (span.top > span.bottom)
		return 0;
	bool is_on_keyboard = span.top >= keyboard_top(screen) - SLACK_MM;
	return is_on_keyboard ? -keyboard_top(screen) : screen.height - span.top - span.bottom;
}
