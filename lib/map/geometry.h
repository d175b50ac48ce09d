/* Where controls lie, in millimetres from the top left corner. The engine hits what this describes. */
#pragma once

#include "map.h"

struct size_mm {
	double width, height;
};

struct shape {
	double x, y; /* the centre */
	double half_width, half_height;
	bool round;
};

/* An outline is inside, whichever way the rounding went. */
#define ROUNDING_MM 1e-9
/* How far past a border a finger keeps what it has: a tremor of 0.3 mm each way on both axes, and a little.
 */
#define TREMOR_MM 0.9
/* Within this distance of its centre a radial chooses nothing. */
#define RADIAL_DEAD_MM 5.0

/* A finger misses what is smaller. */
#define MIN_TARGET_MM 7.0
/* Less than a pixel: outlines that touch, after rounding, do not overlap. */
#define SLACK_MM 0.05
/* A region is a background for controls of up to this share of its area. */
#define BACKGROUND_SHARE 0.34

/* A swipe with "from" starts this near to its edge. */
#define FROM_EDGE_MM 3.0
/* How far a drawer's panel reaches past what is in it. */
#define PANEL_MARGIN_MM 1.5

struct shape zone_shape(int zone, struct size_mm screen);
struct shape control_shape(const struct control *control, struct size_mm screen);
/* Where a control of that shape can get a finger: with "corners", a circle's square; and a stick's "margin".
 */
struct shape control_bounds(const struct control *control, const struct shape *shape);
bool shape_contains(const struct shape *shape, double x, double y);
/* To its outline; negative inside. */
double shape_distance(const struct shape *shape, double x, double y);
double shape_area(const struct shape *shape);
/* Between their outlines; negative where they overlap. */
double shapes_gap(const struct shape *a, const struct shape *b);

static inline bool shapes_overlap(const struct shape *a, const struct shape *b)
{
	return shapes_gap(a, b) < -SLACK_MM;
}

/* The one rule for an overlap: the smaller gets the finger, and the earlier on a tie. Areas that differ only
 * by rounding are a tie. */
static inline bool area_wins(double area, double other, bool is_earlier)
{
	return is_earlier ? other >= area * (1 - 1e-9) : area < other * (1 - 1e-9);
}

/* The same for two controls of a map. What "unmapped" adds takes only what is left. */
static inline bool control_wins(const struct control *a, double area_a, const struct control *b,
				double area_b)
{
	if (!b->line && b->kind == KIND_TOUCH)
		return a != b;
	return (a->line || a->kind != KIND_TOUCH) && area_wins(area_a, area_b, a < b);
}

bool control_is_above(const struct control *a, const struct control *b, struct size_mm screen);

/* The outline of a stick's full tilt, or of a radial's open menu, around the control's own centre. */
struct shape control_reach(const struct control *control, struct size_mm screen);

/* Whether it points the cursor around a place: a button with "aim", or a stick whose output is the pointer.
 */
bool control_aims(const struct control *action);
/* The circle in which it does. */
struct shape control_aim_range(const struct control *action, struct size_mm screen);

/* Which of that many equal sectors an offset points into: from 0, clockwise, the first centred on top. */
unsigned sector_of(size_t sectors, double dx, double dy);
/* Whether a step of that length, sideways, would bring the offset into a sector. */
bool sector_is_near(size_t sectors, unsigned sector, double dx, double dy, double step);

/* Where a swipe's fingers must land. With "from" it is the part of its bounds along that edge, and has a side
 * that is not positive if there is none. */
struct shape swipe_start_shape(const struct control *swipe, struct size_mm screen);

/* The rectangle that an open drawer covers. With nothing in it, it has no size. */
struct shape drawer_panel(const struct zinput_map *map, const struct control *drawer, struct size_mm screen);
/* Whether the bounds of two shapes have more than an outline in common. */
bool bounds_overlap(const struct shape *a, const struct shape *b);

size_t grid_columns(const struct control *grid);
size_t grid_rows(const struct control *grid);
/* Cells are counted from 1, row by row. */
struct shape grid_cell_shape(const struct control *grid, const struct shape *shape, unsigned cell);
/* 0 where the last row has none. */
unsigned grid_cell_at(const struct control *grid, const struct shape *shape, double x, double y);

size_t strip_visible_cells(const struct control *strip);
bool strip_is_column(const struct shape *strip);
/* A cell, from 1, of a strip that has scrolled by that many cells. It may lie outside the strip. */
struct shape strip_cell_shape(const struct control *strip, const struct shape *shape, unsigned cell,
			      double scroll);
