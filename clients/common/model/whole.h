/* Edits of a whole layout, in all of its contexts. The map has no errors, and nothing is left to commit. One
 * that fails has done nothing. */
#pragma once

#include "edits.h"

/* mirror.c: for the other hand. A second time gives the same text back. */
bool whole_mirror(struct document *document, char **error);

/* sizing.c. None makes a new overlap, or puts a control off the screen, and groups keep their shape. */

/* Sizes and gaps grow or shrink by the factor. Nothing becomes too small to hit. */
bool whole_scale(struct document *document, double factor, char **error);
/* By a tenth. Groups that have made way cannot tell where they were, so the steps are noted in a table of
 * strings, which frees them, and the opposite step gives the very text back. */
bool whole_step(struct document *document, bool larger, GHashTable *ways_back, char **error);
/* How many controls are too small to hit. */
int whole_count_small(const struct document *document);
/* How many are too small for comfort, and have room to grow. */
int whole_count_growing(const struct document *document);
/* To a comfortable size as far as there is room. It fails if one stays too small to hit. */
bool whole_enlarge_small(struct document *document, char **error);

/* fitting.c, for sizing.c */

/* At which it and each of its cells can be hit. Only the size counts. */
struct shape fitting_least_shape(const struct control *control, struct size_mm screen);
bool fitting_is_small(const struct control *control, struct size_mm screen);
/* In the units that the control has, and from the same edges. */
void fitting_write(struct document *document, int index, struct shape shape);
/* A control that newly overlaps another or leaves the screen, or NO_CONTROL. */
int fitting_find_misplaced(const struct document *document, const struct zinput_map *before);
/* Makes the small big enough to hit, and clears away the overlaps that the map did not have before. Gives a
 * control for which there is no room, or NO_CONTROL. */
int fitting_settle(struct document *document, const struct zinput_map *before);
