#include "geometry.h"

#include <math.h>

static double to_mm(struct length length, double whole)
{
	return length.percent ? length.value * whole / 100 : length.value;
}

static double position_mm(struct length length, double whole)
{
	return to_mm(length, whole) + (signbit(length.value) ? whole : 0);
}

static double shorter_side(struct size_mm screen)
{
	return fmin(screen.width, screen.height);
}

struct shape zone_shape(int zone, struct size_mm screen)
{
	struct shape shape = {screen.width / 2, screen.height / 2, screen.width / 2, screen.height / 2};
	if (zone != ZONE_FULL) {
		shape.half_width /= 2;
		shape.x += zone == ZONE_LEFT ? -shape.half_width : shape.half_width;
	}
	return shape;
}

struct shape control_shape(const struct control *control, struct size_mm screen)
{
	if (control->zone != ZONE_NONE)
		return zone_shape(control->zone, screen);
	if (!control_has_place(control))
		return (struct shape){0};

	struct shape shape = {position_mm(control->at.of[0], screen.width),
			      position_mm(control->at.of[1], screen.height)};
	if (control->size.count == 1) {
		shape.half_width = shape.half_height = to_mm(control->size.of[0], shorter_side(screen)) / 2;
		shape.round = !kind_schema(control->kind)->is_square;
	} else {
		shape.half_width = to_mm(control->size.of[0], screen.width) / 2;
		shape.half_height = to_mm(control->size.of[1], screen.height) / 2;
	}
	return shape;
}

struct shape control_bounds(const struct control *control, const struct shape *shape)
{
	double margin = control->kind == KIND_STICK && !control_floats(control) ? control->stick.margin : 0;
	return (struct shape){shape->x, shape->y, shape->half_width + margin, shape->half_height + margin,
			      shape->round && !control->corners};
}

bool shape_contains(const struct shape *shape, double x, double y)
{
	double dx = fabs(x - shape->x);
	double dy = fabs(y - shape->y);
	double reach = shape->half_width + ROUNDING_MM;
	if (shape->round)
		return dx * dx + dy * dy <= reach * reach;
	return dx <= reach && dy <= shape->half_height + ROUNDING_MM;
}

double shape_distance(const struct shape *shape, double x, double y)
{
	if (shape->round)
		return hypot(x - shape->x, y - shape->y) - shape->half_width;
	double dx = fabs(x - shape->x) - shape->half_width;
	double dy = fabs(y - shape->y) - shape->half_height;
	return dx > 0 && dy > 0 ? hypot(dx, dy) : fmax(dx, dy);
}

double shape_area(const struct shape *shape)
{
	return (shape->round ? M_PI : 4) * shape->half_width * shape->half_height;
}

/* Each shape is a rectangle grown by a radius: a circle is a point, and a rectangle grows by nothing. */
double shapes_gap(const struct shape *a, const struct shape *b)
{
	double radii = (a->round ? a->half_width : 0) + (b->round ? b->half_width : 0);
	struct shape cores = {a->x, a->y, a->half_width + b->half_width - radii,
			      a->half_height + b->half_height - radii};
	return shape_distance(&cores, b->x, b->y) - radii;
}

bool control_is_above(const struct control *a, const struct control *b, struct size_mm screen)
{
	struct shape shape_a = control_shape(a, screen);
	struct shape shape_b = control_shape(b, screen);
	return control_wins(a, shape_area(&shape_a), b, shape_area(&shape_b));
}

struct shape control_reach(const struct control *control, struct size_mm screen)
{
	struct shape shape = control_shape(control, screen);
	const struct schema *schema = kind_schema(control->kind);
	const struct lengths *floating = (const void *)((const char *)control + schema->floating_radius);
	double radius;
	if (control_floats(control))
		radius = to_mm(floating->of[0], shorter_side(screen));
	else if (control->kind == KIND_RADIAL)
		radius = fmax(to_mm(control->radial.radius.of[0], shorter_side(screen)),
			      control->zone == ZONE_NONE ? fmin(shape.half_width, shape.half_height) : 0);
	else
		return shape;
	return (struct shape){shape.x, shape.y, radius, radius, true};
}

bool control_aims(const struct control *action)
{
	return action->kind == KIND_STICK ? action->stick.output == STICK_POINTER
					  : action->kind == KIND_BUTTON && action->button.aim.count;
}

struct shape control_aim_range(const struct control *action, struct size_mm screen)
{
	bool is_stick = action->kind == KIND_STICK;
	const struct length *at = (is_stick ? &action->stick.aim : &action->button.aim)->of;
	double radius = to_mm((is_stick ? &action->stick.aim_radius : &action->button.aim_radius)->of[0],
			      shorter_side(screen));
	return (struct shape){position_mm(at[0], screen.width), position_mm(at[1], screen.height), radius,
			      radius, true};
}

unsigned sector_of(size_t sectors, double dx, double dy)
{
	double turns = atan2(dx, -dy) / (2 * M_PI) + 1;
	return (unsigned)floor(turns * (double)sectors + 0.5) % (unsigned)sectors;
}

bool sector_is_near(size_t sectors, unsigned sector, double dx, double dy, double step)
{
	double width = 2 * M_PI / (double)sectors;
	double off_centre = fabs(remainder(atan2(dx, -dy) - sector * width, 2 * M_PI));
	return off_centre - width / 2 <= atan2(step, hypot(dx, dy));
}

static struct shape shape_between(double left, double top, double right, double bottom)
{
	return (struct shape){(left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2};
}

struct shape swipe_start_shape(const struct control *swipe, struct size_mm screen)
{
	struct shape shape = control_shape(swipe, screen);
	int from = swipe->swipe.from;
	if (from == EDGE_NONE)
		return shape;
	return shape_between(
		fmax(shape.x - shape.half_width, from == EDGE_RIGHT ? screen.width - FROM_EDGE_MM : 0),
		fmax(shape.y - shape.half_height, from == EDGE_BOTTOM ? screen.height - FROM_EDGE_MM : 0),
		fmin(shape.x + shape.half_width, from == EDGE_LEFT ? FROM_EDGE_MM : screen.width),
		fmin(shape.y + shape.half_height, from == EDGE_TOP ? FROM_EDGE_MM : screen.height));
}

struct shape drawer_panel(const struct zinput_map *map, const struct control *drawer, struct size_mm screen)
{
	double left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;
	for (int i = drawer->next_member; i != NO_CONTROL; i = map->controls[i].next_member) {
		if (map->controls[i].hidden || !control_has_place(&map->controls[i]))
			continue;
		struct shape shape = control_shape(&map->controls[i], screen);
		left = fmin(left, shape.x - shape.half_width - PANEL_MARGIN_MM);
		top = fmin(top, shape.y - shape.half_height - PANEL_MARGIN_MM);
		right = fmax(right, shape.x + shape.half_width + PANEL_MARGIN_MM);
		bottom = fmax(bottom, shape.y + shape.half_height + PANEL_MARGIN_MM);
	}
	return left < right ? shape_between(left, top, right, bottom) : (struct shape){0};
}

bool bounds_overlap(const struct shape *a, const struct shape *b)
{
	return fabs(a->x - b->x) < a->half_width + b->half_width - ROUNDING_MM &&
	       fabs(a->y - b->y) < a->half_height + b->half_height - ROUNDING_MM;
}

size_t grid_columns(const struct control *grid)
{
	double cells = fmax((double)grid->grid.keys.count, 1);
	return (size_t)(grid->grid.columns ? fmin(grid->grid.columns, cells) : ceil(sqrt(cells)));
}

size_t grid_rows(const struct control *grid)
{
	return grid->grid.keys.count ? 1 + (grid->grid.keys.count - 1) / grid_columns(grid) : 1;
}

struct shape grid_cell_shape(const struct control *grid, const struct shape *shape, unsigned cell)
{
	size_t columns = grid_columns(grid), column = (cell - 1) % columns, row = (cell - 1) / columns;
	double half_width = shape->half_width / (double)columns;
	double half_height = shape->half_height / (double)grid_rows(grid);
	return (struct shape){shape->x - shape->half_width + (double)(2 * column + 1) * half_width,
			      shape->y - shape->half_height + (double)(2 * row + 1) * half_height, half_width,
			      half_height};
}

/* Which of that many equal parts of a span an offset from its centre lies in. */
static size_t part_at(double offset, double half, size_t parts)
{
	return (size_t)clamp((offset / half + 1) / 2 * (double)parts, 0, (double)parts - 1);
}

unsigned grid_cell_at(const struct control *grid, const struct shape *shape, double x, double y)
{
	size_t columns = grid_columns(grid);
	size_t cell = 1 + part_at(x - shape->x, shape->half_width, columns) +
		      part_at(y - shape->y, shape->half_height, grid_rows(grid)) * columns;
	return cell <= grid->grid.keys.count ? (unsigned)cell : 0;
}

size_t strip_visible_cells(const struct control *strip)
{
	size_t cells = strip->strip.keys.count ? strip->strip.keys.count : 1;
	size_t visible = (size_t)strip->strip.visible;
	return visible && visible < cells ? visible : cells;
}

bool strip_is_column(const struct shape *strip)
{
	return strip->half_height > strip->half_width;
}

struct shape strip_cell_shape(const struct control *strip, const struct shape *shape, unsigned cell,
			      double scroll)
{
	struct shape part = *shape;
	double *centre = strip_is_column(shape) ? &part.y : &part.x;
	double *half = strip_is_column(shape) ? &part.half_height : &part.half_width;
	double start = *centre - *half;
	*half /= (double)strip_visible_cells(strip);
	*centre = start + (2 * (cell - scroll) - 1) * *half;
	return part;
}
