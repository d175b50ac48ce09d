/* A control is drawn as a few parts. A part keeps its look as it moves, so it can be drawn once and kept. */
#pragma once

#include "draw.h"
#include "style.h"

enum part_type {
	PART_BUTTON,
	PART_BASE, /* of a stick */
	PART_KNOB,
	PART_ARMS,   /* those that are pushed */
	PART_REGION, /* a drag, a pinch or a touch region that has a size */
	PART_HINT,   /* the caption of one that has a zone */
	PART_FINGER,
	PART_RADIAL,
	PART_WHEEL, /* an open radial */
	PART_STRIP,
	PART_TYPES,
};

enum layer { LAYER_RESTING, LAYER_RAISED, LAYERS };

struct part {
	enum part_type type;
	enum layer layer;
	struct shape shape;
	double opacity;

	/* With the type, these decide its look. */
	bool lit, latched;
	unsigned chosen; /* a stick's arms; a slice or a cell */
	double scroll;
};

enum { MAX_PARTS = 3 };

struct parts {
	int count;
	struct part of[MAX_PARTS];
};

struct parts control_parts(const struct zinput_map *map, const struct control *control,
			   const struct control_view *view, struct size_mm screen);
/* Lists, from 0, views that between them have the looks that a finger usually gives. False past the last. */
bool touched_view(const struct control *control, unsigned index, struct control_view *view);
/* Indices of the controls from bottom to top, to be freed. Where they overlap, the top one is the one hit. */
int *stacking_order(const struct zinput_map *map, struct size_mm screen);

/* In millimetres, centred on the origin, and at full opacity. */
void part_paint(cairo_t *cairo, const struct zinput_map *map, const struct control *control,
		const struct part *part);
/* In its place on the canvas, with its own opacity times this one. */
void part_draw(cairo_t *cairo, const struct canvas *canvas, const struct zinput_map *map,
	       const struct control *control, const struct part *part, double opacity);
