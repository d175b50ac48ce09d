/* A touchscreen, and where the map's controls lie on it. */
#pragma once

#include "geometry.h"

enum {
	BANDS = 32,
	/* The delta of a finger that crosses the shorter side. */
	SIDE_DELTA = 800,
};

struct screen {
	uint32_t id;
	double width, height;
	struct size_mm size;
	double delta_per_x, delta_per_y, delta_per_mm;

	const struct zinput_map *map;
	bool has_keyboard_at_top;
	struct shape *shapes; /* of a swipe, where it may start */
	struct shape *panels; /* of drawers; by control too */
	/* The controls that reach into each band, so that a landing tests a few and not all. A hidden
	 * control is in none, and nor is a swipe. */
	struct control_set columns[BANDS], rows[BANDS];
};

struct screen *screen_new(uint32_t id, double width, double height, struct size_mm size);
void screen_free(struct screen *screen);
void screen_lay_out(struct screen *screen, const struct zinput_map *map);
/* Every control moves with it. It allocates nothing. */
void screen_move_keyboard(struct screen *screen, bool to_top);

typedef bool control_filter(const struct zinput_engine *engine, const struct control *control);

/* The smallest of the candidates at a place in mm that the filter accepts, the earlier on a tie; or NULL. */
const struct control *screen_hit(const struct screen *screen, const struct control_set *candidates, double x,
				 double y, control_filter *accepts, const struct zinput_engine *engine);
