/* Which controls are in each other's way, and the nearest place where one is in nobody's. */
#include "placement.h"

#include "lint.h"
#include "vacancy.h"

#include <math.h>

/* Wanted between two controls, and the least that will do. Both outlast the rounding of a place. */
#define ROOMY_GAP_MM 1.0
#define TIGHT_GAP_MM 0.2

bool place_is_solid(const struct control *control)
{
	return control->at.count && !control->hidden && control->kind != KIND_SWIPE;
}

static bool is_backdrop(const struct control *under, const struct shape *shape, const struct shape *top)
{
	return control_is_background(under) && shape_area(top) <= shape_area(shape) * BACKGROUND_SHARE;
}

/* What is in every context cannot keep off the built-in keyboard. */
bool place_are_rivals(const struct control *control, const struct shape *shape, const struct control *other,
		      struct size_mm screen)
{
	if (other == control || !place_is_solid(other) || !controls_share_context(control, other) ||
	    !controls_share_layer(control, other) || kinds_share_fingers(control, other) ||
	    (!other->line && (other->kind != KIND_BUTTON || control_is_everywhere(control))))
		return false;
	struct shape others = control_shape(other, screen);
	return !is_backdrop(control, shape, &others) && !is_backdrop(other, &others, shape);
}

bool place_collides(const struct control *control, const struct control *other, struct size_mm screen)
{
	struct shape shape = control_shape(control, screen);
	struct shape others = control_shape(other, screen);
	return place_is_solid(control) && shapes_overlap(&shape, &others) &&
	       place_are_rivals(control, &shape, other, screen);
}

bool place_is_on_screen(const struct shape *shape, struct size_mm screen)
{
	return fabs(shape->x - screen.width / 2) + shape->half_width <= screen.width / 2 + SLACK_MM &&
	       fabs(shape->y - screen.height / 2) + shape->half_height <= screen.height / 2 + SLACK_MM;
}

struct point place_find_seat(const struct document *document, int index, struct shape wish)
{
	const struct zinput_map *map = document->map;
	AUTO_FREE struct crowd *crowd = allocate(1, sizeof *crowd);
	crowd->screen = document->screen;
	bool is_free = place_is_on_screen(&wish, crowd->screen);
	for (int i = 0; i < map->count && crowd->count < LENGTH(crowd->shapes); i++) {
		if (!place_are_rivals(&map->controls[index], &wish, &map->controls[i], crowd->screen))
			continue;
		crowd->shapes[crowd->count] = control_shape(&map->controls[i], crowd->screen);
		is_free &= shapes_gap(&wish, &crowd->shapes[crowd->count++]) >= TIGHT_GAP_MM;
	}

	crowd->gap = ROOMY_GAP_MM;
	if (!is_free && !crowd_find_vacancy(crowd, &wish, INFINITY)) {
		crowd->gap = TIGHT_GAP_MM;
		crowd_find_vacancy(crowd, &wish, INFINITY);
	}
	return (struct point){wish.x, wish.y};
}

int place_find_look(const struct document *document, const char *context)
{
	for (int i = 0; i < document->map->own_count; i++) {
		const struct control *control = &document->map->controls[i];
		if (control->kind == KIND_DRAG && control->drag.output == DRAG_MOUSE && control->drag.look &&
		    !control->drag.two_finger_tap_key.count && control_is_in_context(control, context))
			return i;
	}
	return NO_CONTROL;
}
