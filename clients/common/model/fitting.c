/* The importers' fitting knows one screenful, so it gets one context at a time. A control that it leaves in
 * the way of another context's then takes the nearest free seat. */
#include "whole.h"

#include "layout.h"
#include "steadiness.h"
#include "text.h"

#include <math.h>

/* A change that the written decimals would hardly show. */
#define UNSEEN_MM 0.004

enum { UNITS_PER_MM = 20 };

struct cells {
	int columns, rows;
};

static struct cells count_cells(const struct control *control, struct size_mm screen)
{
	struct shape shape = control_shape(control, screen);
	if (control->kind == KIND_GRID)
		return (struct cells){(int)grid_columns(control), (int)grid_rows(control)};
	int cells = control->kind == KIND_STRIP ? (int)strip_visible_cells(control) : 1;
	return strip_is_column(&shape) ? (struct cells){1, cells} : (struct cells){cells, 1};
}

struct shape fitting_least_shape(const struct control *control, struct size_mm screen)
{
	struct cells cells = count_cells(control, screen);
	return (struct shape){.half_width = cells.columns * MIN_TARGET_MM / 2,
			      .half_height = cells.rows * MIN_TARGET_MM / 2};
}

bool fitting_is_small(const struct control *control, struct size_mm screen)
{
	struct shape shape = control_shape(control, screen);
	struct cells cells = count_cells(control, screen);
	return place_is_solid(control) &&
	       2 * fmin(shape.half_width / cells.columns, shape.half_height / cells.rows) <
		       MIN_TARGET_MM - SLACK_MM;
}

static void append_length(GString *text, const char *sign, double mm, bool percent, double whole)
{
	g_string_append_printf(text, "%s%s%s%s", text->len ? ", " : "", sign,
			       DECIMAL(percent ? 100 * mm / whole : mm, 2), percent ? "%" : "mm");
}

static void append_position(GString *text, struct length like, double mm, double whole)
{
	bool from_end = signbit(like.value);
	append_length(text, from_end ? "-" : "", fabs(from_end ? whole - mm : mm), like.percent, whole);
}

void fitting_write(struct document *document, int index, struct shape shape)
{
	AUTO_MAP struct zinput_map *before = zinput_map_ref(document->map);
	const struct control *control = &before->controls[index];
	struct size_mm screen = document->screen;
	struct shape old = control_shape(control, screen);

	g_autoptr(GString) at = g_string_new(NULL);
	append_position(at, control->at.of[0], shape.x, screen.width);
	append_position(at, control->at.of[1], shape.y, screen.height);
	if (hypot(shape.x - old.x, shape.y - old.y) > UNSEEN_MM)
		source_set(document, index, "at", at->str);

	const struct lengths *like = &control->size;
	bool is_one = like->count == 1 && (old.round || shape.half_width == shape.half_height);
	g_autoptr(GString) size = g_string_new(NULL);
	append_length(size, "", 2 * shape.half_width, like->of[0].percent,
		      is_one ? fmin(screen.width, screen.height) : screen.width);
	if (!is_one)
		append_length(size, "", 2 * shape.half_height, like->of[like->count - 1].percent,
			      screen.height);
	if (hypot(shape.half_width - old.half_width, shape.half_height - old.half_height) > UNSEEN_MM)
		source_set(document, index, "size", size->str);
	steadiness_follow(document, index, before);
}

static bool is_newly_misplaced(const struct document *document, const struct zinput_map *before, int index)
{
	const struct control *now = document->map->controls, *old = before->controls;
	struct size_mm screen = document->screen;
	struct shape shape = control_shape(&now[index], screen), was = control_shape(&old[index], screen);
	if (place_is_solid(&now[index]) && !place_is_on_screen(&shape, screen) &&
	    place_is_on_screen(&was, screen))
		return true;
	for (int i = 0; i < document->map->count; i++)
		if (place_collides(&now[index], &now[i], screen) &&
		    !place_collides(&old[index], &old[i], screen))
			return true;
	return false;
}

int fitting_find_misplaced(const struct document *document, const struct zinput_map *before)
{
	for (int i = 0; i < before->own_count; i++)
		if (is_newly_misplaced(document, before, i))
			return i;
	return NO_CONTROL;
}

static bool needs_room(const struct document *document, const struct zinput_map *before, int index)
{
	return fitting_is_small(&document->map->controls[index], document->screen) ||
	       is_newly_misplaced(document, before, index);
}

static int to_units(double mm)
{
	return (int)lround(mm * UNITS_PER_MM);
}

static struct piece *add_piece(struct layout *layout, const struct control *control)
{
	struct shape shape = control_shape(control, layout->screen);
	struct cells cells = count_cells(control, layout->screen);
	struct piece *piece = layout_add(layout, (size_t)control->index);
	piece->kind = control->kind;
	piece->x = to_units(shape.x);
	piece->y = to_units(shape.y);
	piece->half_width = MAX(to_units(shape.half_width), 1);
	piece->half_height = MAX(to_units(shape.half_height), 1);
	piece->is_round = shape.round;
	piece->columns = cells.columns;
	piece->rows = cells.rows;
	piece->is_background = control_is_background(control);
	return piece;
}

static bool overlaps_earlier(const struct layout *layout, const struct piece *piece)
{
	struct shape shape = layout_shape(layout, piece);
	for (const struct piece *other = layout->pieces; other < piece; other++) {
		struct shape others = layout_shape(layout, other);
		if (shapes_overlap(&shape, &others) && pieces_are_rivals(piece, &shape, other, &others))
			return true;
	}
	return false;
}

static bool is_same_place(const struct piece *a, const struct piece *b)
{
	return a->x == b->x && a->y == b->y && a->half_width == b->half_width &&
	       a->half_height == b->half_height;
}

/* What a context shows outside its drawers or, with a drawer, that and what is in it. */
static void fit_layer(struct document *document, const struct zinput_map *before, const char *context,
		      int drawer)
{
	const struct zinput_map *map = document->map;
	AUTO_FREE struct layout *layout = allocate(1, sizeof *layout);
	layout->screen = document->screen;
	layout->width = to_units(layout->screen.width);
	layout->height = to_units(layout->screen.height);
	bool has_work = false;
	for (int i = 0; i < map->own_count; i++) {
		const struct control *control = &map->controls[i];
		if (!place_is_solid(control) || (control->in_drawer != drawer && i != drawer) ||
		    (context && !control_is_in_context(control, context)))
			continue;
		bool is_needy = needs_room(document, before, i);
		has_work |= is_needy;
		/* An overlap that the map had may be meant, as of a pinch and a drag. */
		if (overlaps_earlier(layout, add_piece(layout, control)) && !is_needy)
			layout->count--;
	}
	if (!has_work)
		return;

	g_autofree struct piece *old = g_memdup2(layout->pieces, layout->count * sizeof *old);
	layout_fit(layout, 0, layout->count);
	for (size_t i = 0; i < layout->count; i++)
		if (!is_same_place(&layout->pieces[i], &old[i]))
			fitting_write(document, (int)old[i].number, layout_shape(layout, &layout->pieces[i]));
}

static void reseat(struct document *document, int index)
{
	const struct control *control = &document->map->controls[index];
	struct shape shape = control_shape(control, document->screen);
	struct shape least = fitting_least_shape(control, document->screen);
	shape.half_width = fmax(shape.half_width, least.half_width);
	shape.half_height = fmax(shape.half_height, least.half_height);
	struct point centre = place_find_seat(document, index, shape);
	shape.x = centre.x;
	shape.y = centre.y;
	fitting_write(document, index, shape);
}

int fitting_settle(struct document *document, const struct zinput_map *before)
{
	for (size_t i = 0; i < before->contexts.count; i++)
		fit_layer(document, before, before->contexts.items[i], NO_CONTROL);
	for (int i = 0; i < before->own_count; i++)
		if (before->controls[i].kind == KIND_DRAWER)
			fit_layer(document, before, NULL, i);
	for (int i = before->own_count - 1; i >= 0; i--)
		if (needs_room(document, before, i))
			reseat(document, i);
	for (int i = 0; i < before->own_count; i++)
		if (needs_room(document, before, i))
			return i;
	return NO_CONTROL;
}
