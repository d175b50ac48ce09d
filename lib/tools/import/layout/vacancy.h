/* Finds room for one more shape among others. */
#pragma once

#include "geometry.h"

struct crowd {
	struct size_mm screen;
	double gap; /* to keep from each shape, and from the screen's edges */
	struct shape shapes[MAX_CONTROLS];
	size_t count;
};

/* Moves a shape no further than it takes to have all of it on the screen. */
void crowd_keep_on_screen(const struct crowd *crowd, struct shape *shape);
/* Moves a shape to the nearest place that is free, if there is one within that distance. */
bool crowd_find_vacancy(const struct crowd *crowd, struct shape *shape, double within);
