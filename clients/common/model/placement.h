/* Where controls lie, in millimetres from the top left corner: finding, moving, resizing and snapping. */
#pragma once

#include "document.h"

#define SMALLEST_CONTROL_MM 5.0

struct point {
	double x, y;
};

/* What a finger takes hold of: the control itself or, if it has a zone, its hint. */
struct shape place_outline(const struct document *document, int index);
bool place_is_shown(const struct document *document, int index, const char *context);
/* The control that the engine would give the finger, unless it has just missed a smaller one; or NO_CONTROL.
 */
int place_hit(const struct document *document, const char *context, struct point finger);
/* The next one under the finger after that control, going round: the way to one that is covered. */
int place_hit_next(const struct document *document, const char *context, struct point finger, int index);

/* Lines it up with a neighbour or the middle, and else with a grid of 1 mm from the nearest corner.
 * guides gets the lines that it has met, or NAN. */
struct point place_snap(const struct document *document, int index, const char *context, struct point centre,
			struct point *guides);
/* Keeps it on the screen, and anchors it to the nearest corner. One with a zone changes halves. */
void place_move(struct document *document, int index, struct point centre);
/* Moves a button's aim. It is written as shares of the screen, as the game's picture scales with that. */
void place_aim(struct document *document, int index, struct point centre);

/* Of those with a zone, only one that floats: by its radius. */
bool place_can_resize(const struct control *control);
/* A circle stays a circle, and takes the width. */
void place_resize(struct document *document, int index, double width, double height);
void place_set_round(struct document *document, int index, bool round);
/* Gives it a centre and a size, in place of any zone. A height of 0 makes a circle. */
void place_fix(struct document *document, int index, struct point centre, double width, double height);

/* The nearest centre at which a control of that size covers none of the others. */
struct point place_find_room(const struct document *document, int index, const char *context,
			     struct point near, double width, double height);
/* How many of the controls a rectangle covers, counting parts. A NULL context is all of them. */
double place_cover(const struct document *document, const char *context, const struct shape *rectangle);
