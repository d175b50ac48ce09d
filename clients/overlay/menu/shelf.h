/* The layouts that can be picked. Their files are read, and their pictures drawn, only when they are shown.
 */
#pragma once

#include "menu_widget.h"
#include "offers.h"

struct shelf_item {
	char *file_name, *path;    /* both NULL for an offer that has not been saved */
	const struct offer *offer; /* or NULL */
	bool is_shipped;           /* or the user's copy of one that is */

	bool is_read;
	char *title;
	char *fault; /* why it cannot be used, or NULL */

	cairo_surface_t *picture; /* NULL until it is whole */
	cairo_surface_t *draft;
	struct zinput_map *map; /* until then */
	int drawn;              /* of its controls */
};

struct shelf {
	struct shelf_item *items; /* the offers, then the shipped, so that none is more than a page away */
	int count, offer_count;
	int current;      /* or -1 */
	unsigned edition; /* goes up when pictures are dropped */
};

/* The current map's path may be NULL, or lie outside the maps folders. The offers may be NULL, and are lent
 * until the next fill. */
void shelf_fill(struct shelf *shelf, const char *current, const struct offers *offers);
void shelf_clear(struct shelf *shelf);
void shelf_read(struct shelf_item *item);
/* Its name or, if another on the shelf is known to have that too, its file's. */
const char *shelf_title(const struct shelf *shelf, const struct shelf_item *item);
/* Works on one picture of that many pixels, among those items. False if they are all done. */
bool shelf_draw(struct shelf *shelf, int first, int count, struct size_mm screen, int width, int height);

/* Why a file is not to be opened, or NULL. A pipe would keep the overlay waiting. */
const char *shelf_check_file(const char *path);
