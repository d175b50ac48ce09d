/* A picture of each widget, kept by all that decides its look. */
#pragma once

#include "menu_widget.h"

/* A widget on whole pixels. */
struct placed {
	const struct widget *widget;
	cairo_rectangle_int_t box;
	struct point corner; /* of the widget, from that of the box */
	struct point scale;  /* pixels to its unit */
	char *look;
	cairo_surface_t *picture; /* lent; NULL for one that is plain, or not drawn yet */
	bool is_rough;            /* the picture is of the same control at another size */
};

/* Free its look with g_free(). */
struct placed sprite_place(const struct canvas *canvas, const struct widget *widget);
/* With the box's corner at the origin. */
void sprite_paint(cairo_t *cairo, const struct placed *placed);

struct sprites *sprites_new(const struct canvas *canvas);
void sprites_free(struct sprites *sprites);
/* Gives it its picture. If there is none, it gives false, and a rough one if it can. */
bool sprites_find(struct sprites *sprites, struct placed *placed);
void sprites_draw(struct sprites *sprites, struct placed *placed);
/* If there are many, drops those that have not been asked for since the last call. */
void sprites_trim(struct sprites *sprites);
