/* Where controls lie, in millimetres from the top left corner: finding, moving, resizing and snapping. */
#pragma once

#include "document.h"

#define SMALLEST_CONTROL_MM 5.0

struct point {
	double x, y;
};

/* What is in view: a context, and the drawer that is open over it or NO_CONTROL. */
struct sight {
	const char *context;
	int drawer;
};

/* picking.c. A drawer is open while it is selected, or something in it is. */
struct sight place_sight(const struct document *document, const char *context, int selected);
bool place_is_shown(const struct document *document, int index, struct sight sight);
/* Whether it is the open drawer, or in that. These lie over all else. */
bool place_is_out(const struct document *document, int index, struct sight sight);
/* The open drawer's. It has no size if there is none. */
struct shape place_panel(const struct document *document, struct sight sight);
/* Whether it is a swipe from an edge. */
bool place_has_edge(const struct control *control);
/* A swipe with a zone has no face, and may share the zone with others, so a tag stands for it. */
bool place_has_tag(const struct control *control);
/* What a finger takes hold of: the control itself or, if it has a zone, its hint or its tag. */
struct shape place_outline(const struct document *document, int index);
/* The control that the engine would give the finger, unless it has just missed a smaller one; or NO_CONTROL.
 */
int place_hit(const struct document *document, struct sight sight, struct point finger);
/* The next one under the finger after that control, going round: the way to one that is covered. */
int place_hit_next(const struct document *document, struct sight sight, struct point finger, int index);

/* placement.c. Lines it up with a neighbour or the middle, and else with a grid of 1 mm from the nearest
 * corner. guides gets the lines that it has met, or NAN. */
struct point place_snap(const struct document *document, int index, const char *context, struct point centre,
			struct point *guides);
/* On the grid of 1 mm from the nearest corner. */
struct point place_on_grid(const struct document *document, struct point centre);
/* Whether it has one half of the screen, and would work in the other. */
bool place_can_change_halves(const struct control *control);
/* The nearest centre at which an edge swipe touches its edge. Any other control may have any. */
struct point place_along_edge(const struct document *document, int index, struct point centre);
/* Keeps it on the screen, and anchors it to the nearest corner. One with a zone changes halves, and an edge
 * swipe slides along its edge. */
void place_move(struct document *document, int index, struct point centre);
/* Brings an edge swipe back to its edge, if an edit has parted them. */
void place_keep_at_edge(struct document *document, int index);
/* Moves the hero's place, of a control that aims and of all that have the same. It is written as shares of
 * the screen, as the game's picture scales with that. */
void place_aim(struct document *document, int index, struct point centre);

/* Of those with a zone, only one that floats: by its radius. */
bool place_can_resize(const struct control *control);
/* A circle stays a circle, and takes the width. */
void place_resize(struct document *document, int index, double width, double height);
void place_set_round(struct document *document, int index, bool round);
/* Gives it a centre and a size, in place of any zone. A height of 0 makes a circle. */
void place_fix(struct document *document, int index, struct point centre, double width, double height);

/* seats.c. Whether it has a place of its own, in which it takes fingers. */
bool place_is_solid(const struct control *control);
bool place_is_on_screen(const struct shape *shape, struct size_mm screen);
/* Whether two would want the same finger where they met, if the first had that shape. */
bool place_are_rivals(const struct control *control, const struct shape *shape, const struct control *other,
		      struct size_mm screen);
/* Whether two controls of a map overlap, and want the same finger there. */
bool place_collides(const struct control *control, const struct control *other, struct size_mm screen);
/* The centre of that shape or, if the control would collide there in any of its contexts, the nearest at
 * which it would not. */
struct point place_find_seat(const struct document *document, int index, struct shape wish);
/* The area that turns the view by the mouse, or NO_CONTROL. */
int place_find_look(const struct document *document, const char *context);

/* groups.c. New sizes for a whole layout, by control. */
struct resizing {
	struct shape shapes[MAX_CONTROLS];
	double spread; /* the factor that is wanted for the distances within a group, and from its edges */
	bool is_crowded[MAX_CONTROLS];
};

/* Gives the shapes centres at which none newly collides or leaves the screen. Neighbours keep their pattern,
 * and move as one. Gives NO_CONTROL or else a control with no room, and marks the groups that it concerns. */
int place_groups(const struct document *document, struct resizing *plan);

/* room.c: the nearest centre at which a control of that size covers none of the others. With NO_CONTROL it
 * is for the tools, which keep off swipes too. */
struct point place_find_room(const struct document *document, int index, struct sight sight,
			     struct point near, double width, double height);
/* How many of the controls a rectangle covers, counting parts. */
double place_cover(const struct document *document, struct sight sight, const struct shape *rectangle);
/* In its zone and at its edge, clear of the other controls and tags. */
struct shape place_tag(const struct document *document, int index);
