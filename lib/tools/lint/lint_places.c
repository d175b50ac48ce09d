/* Controls that a finger would miss: off the screen, too small, or under another. */
#include "lint_parts.h"
#include "text.h"

#include <math.h>

static void check_edges(const struct linter *linter, const struct control *control, const struct shape *shape,
			const char *option, const char *verb)
{
	static const char *const edges[] = {"left", "right", "top", "bottom"};
	const double past[] = {
		shape->half_width - shape->x,
		shape->x + shape->half_width - linter->screen.width,
		shape->half_height - shape->y,
		shape->y + shape->half_height - linter->screen.height,
	};
	size_t worst = 0;

	for (size_t i = 1; i < LENGTH(past); i++) {
		if (past[i] > past[worst])
			worst = i;
	}
	if (past[worst] > SLACK_MM)
		WARN(linter, control, option, "%s off the screen, %s mm past its %s edge", verb,
		     DECIMAL(past[worst], 1), edges[worst]);
}

static bool is_too_small(const struct shape *shape, char across[NUMBER_SIZE])
{
	double least = 2 * fmin(shape->half_width, shape->half_height);

	number_format(across, least, 1);
	return least < MIN_TARGET_MM - SLACK_MM;
}

static void check_size(const struct linter *linter, const struct control *control, const struct shape *shape)
{
	char across[NUMBER_SIZE];

	if (is_too_small(shape, across)) {
		WARN(linter, control, "size", "only %s mm across; under 7 mm is too small to hit", across);
	} else if (control->kind == KIND_STRIP || control->kind == KIND_GRID) {
		struct shape cell = control->kind == KIND_GRID ? grid_cell_shape(control, shape, 1)
							       : strip_cell_shape(control, shape, 1, 0);
		if (is_too_small(&cell, across))
			WARN(linter, control, "size",
			     "its cells are only %s mm across; under 7 mm is too small to hit", across);
	}
}

static bool lies_in_gaps(const struct shape *shape, const struct control *grid,
			 const struct shape *grid_shape)
{
	for (unsigned i = 0; i < grid->grid.keys.count; i++) {
		struct shape cell = grid_cell_shape(grid, grid_shape, i + 1);
		if (grid->grid.keys.items[i].count && shapes_overlap(shape, &cell))
			return false;
	}
	return true;
}

/* Whether it is the ordinary way to lay one control, which gets the finger, over another. */
static bool is_layered(const struct control *top, const struct shape *top_shape, const struct control *under,
		       const struct shape *under_shape)
{
	double top_area = shape_area(top_shape), under_area = shape_area(under_shape);

	if (kinds_share_fingers(top, under) ||
	    (under->kind == KIND_GRID && lies_in_gaps(top_shape, under, under_shape)))
		return true;
	/* The one on top has won only by being the earlier. */
	if (!area_wins(top_area, under_area, false))
		return under->zone != ZONE_NONE && kind_schema(top->kind)->takes_one_finger;
	if (under->zone != ZONE_NONE)
		return true;
	return control_is_background(under) &&
	       (top->zone != ZONE_NONE || top_area <= under_area * BACKGROUND_SHARE);
}

static bool are_rivals(const struct control *a, const struct control *b)
{
	return !b->hidden && controls_share_context(a, b) && controls_share_layer(a, b);
}

static bool collide(const struct linter *linter, const struct control *a, const struct control *b)
{
	struct shape shape_a = control_shape(a, linter->screen);
	struct shape shape_b = control_shape(b, linter->screen);

	if (!are_rivals(a, b) || !shapes_overlap(&shape_a, &shape_b))
		return false;
	if (control_is_above(a, b, linter->screen))
		return !is_layered(a, &shape_a, b, &shape_b);
	return !is_layered(b, &shape_b, a, &shape_a);
}

/* A drag that only lets a second finger do what another drag does for the first. */
static bool is_spare_drag(const struct linter *linter, const struct control *control)
{
	for (int i = 0; control->kind == KIND_DRAG && i < linter->map->own_count; i++) {
		const struct control *other = &linter->map->controls[i];
		if (other->kind == KIND_DRAG && other->zone != control->zone && !other->hidden &&
		    other->drag.output == control->drag.output && controls_share_context(control, other))
			return true;
	}
	return false;
}

static bool is_left_a_second_finger(const struct linter *linter, const struct control *control,
				    const struct control *earlier)
{
	return control->zone != ZONE_NONE && earlier->zone == control->zone &&
	       kind_schema(earlier->kind)->takes_one_finger && are_rivals(control, earlier) &&
	       !is_spare_drag(linter, control);
}

/* One warning for each control, about the first of the earlier ones in its way. */
static void check_overlaps(const struct linter *linter, const struct control *control)
{
	const char *option = control->zone == ZONE_NONE ? "at" : "zone";

	for (int i = 0; i < control->index; i++) {
		const struct control *other = &linter->map->controls[i];
		if (collide(linter, control, other)) {
			const struct control *winner =
				control_is_above(control, other, linter->screen) ? control : other;
			WARN(linter, control, option, "overlaps [%s %s]; a finger on both goes to \"%s\"",
			     kind_name(other->kind), other->name, winner->name);
			return;
		}
		if (is_left_a_second_finger(linter, control, other)) {
			WARN(linter, control, option,
			     "gets no first finger, as [%s %s] has the same zone; move or remove one of them",
			     kind_name(other->kind), other->name);
			return;
		}
	}
	for (int i = linter->map->own_count; linter->opens_keyboard && i < linter->map->count; i++) {
		const struct control *key = &linter->map->controls[i];
		if (key->kind == KIND_BUTTON && collide(linter, control, key)) {
			WARN(linter, control, option, "overlaps the built-in keyboard");
			return;
		}
	}
}

void lint_place(const struct linter *linter, const struct control *control)
{
	struct shape shape = control_shape(control, linter->screen);

	/* Even a hidden button aims, for the others of its action. */
	if (control_aims(control)) {
		struct shape range = control_aim_range(control, linter->screen);
		check_edges(linter, control, &(struct shape){range.x, range.y}, "aim", "lies");
	}
	/* Of an edge swipe's area, only the part along the edge counts. */
	if (control->hidden || control_edge(control) != EDGE_NONE)
		return;
	if (control->zone == ZONE_NONE) {
		check_edges(linter, control, &shape, "at", "runs");
		check_size(linter, control, &shape);
	}
	check_overlaps(linter, control);
}
