/* What an importer fills in. Naming its pieces, their overlaps and writing the map are the same for all. */
#pragma once

#include "geometry.h"

#include <jansson.h>

enum { NO_COLOR = -1, MAX_TEXT_BYTES = 256 };

/* A control to be. It owns its char *s, which may be NULL. */
struct piece {
	size_t number; /* in the file, from 1; 0 for one that the importer adds, whose stem is its very name
			*/
	enum kind_id kind;
	int zone;
	int x, y, half_width, half_height; /* without a zone: a rectangle, in the layout's units */
	bool is_round;                     /* a circle of half_width */
	int columns, rows;                 /* of a strip's or a grid's cells that are in sight; else 0 */
	const struct piece *drawer;        /* that it is in, or NULL */
	bool is_background;                /* smaller ones may lie on it, though its kind is no surface */
	bool gives_way;                    /* to one that it overlaps, which can then stay where it is */
	bool is_anchored;                  /* written in mm from a corner, and not as shares of the screen */
	bool from_right, from_bottom;      /* which corner */
	char *text;                        /* printable; gives it its name and its label */
	char *stem, *label;                /* for one with no text */
	char *options;                     /* its kind's, as lines */
	const char *comment, *icon;
	long color;
	double opacity;

	/* Of a button, before those of any under it are added. */
	struct chord keys;
	bool has_too_many_keys, toggles;
};

struct layout {
	const struct importer *importer;
	struct strings *notes;
	struct size_mm screen; /* the user's */
	char *name;            /* printable */
	char *options;         /* of [map], as lines */
	json_t *names;         /* for each that is in use, the last number that was put after it */
	int width, height;     /* of the screen, in the layout's units */
	struct piece pieces[MAX_CONTROLS];
	size_t count;
};

struct importer {
	const char *program;               /* whose layouts it reads */
	const char *const *reserved_names; /* and store keys, of the pieces that it adds; ends with NULL */
	const char *shortcuts;             /* for "avoid", or NULL */
	/* Both get the file past any byte order mark. */
	bool (*recognises)(const char *text, size_t size);
	bool (*fill)(struct layout *layout, const char *text, size_t size, char **error);
};

void layout_init(struct layout *layout, const struct importer *importer, struct size_mm screen,
		 struct strings *notes);
/* The caller sees to it that there is room. */
struct piece *layout_add(struct layout *layout, size_t number);
void layout_clear(struct layout *layout);
/* A name that has not been given out, from the text or, if that has no ASCII letter or digit, the fallback.
 * To be freed. */
char *layout_name(const struct layout *layout, const char *text, const char *fallback);
/* Of the file's element of that number or, for 0, of the whole. */
PRINTF(3, 4) void layout_note(const struct layout *layout, size_t number, const char *format, ...);

/* One line that a map can hold, from the first MAX_TEXT_BYTES at most. To be freed. */
char *layout_tidy_text(const char *text, size_t size);

/* These say nothing of a default: a factor of 1, no inversion, no keys. */
void piece_add_factor(struct piece *piece, const char *option, double value);
void piece_add_inversion(struct piece *piece, bool x, bool y);
void piece_add_key(struct piece *piece, const char *option, const struct chord *chord);
void piece_add_keys(struct piece *piece, const struct chord *chords, size_t count);
void piece_add_labels(struct piece *piece, const struct strings *labels);

/* Where the map will have a piece, once its lengths are rounded. */
struct shape layout_shape(const struct layout *layout, const struct piece *piece);
/* Whether they would want the same finger, as "check" sees it. */
bool pieces_are_rivals(const struct piece *a, const struct shape *shape_a, const struct piece *b,
		       const struct shape *shape_b);
/* Makes that run of pieces big enough to hit, and moves them onto the screen and off each other, as little as
 * it can. A large one shrinks rather than go far. One that fits already stays as it is, unless there is no
 * room otherwise. What is in a drawer is fitted apart from the rest. */
void layout_fit(struct layout *layout, size_t first, size_t count);

/* All that a button holds: its own keys, and those of the buttons that it is stacked on, which give way. */
struct chord layout_stacked_keys(struct layout *layout, const struct piece *button);
/* At most one note for each piece. */
void layout_note_overlaps(const struct layout *layout);
/* The map's text, to be freed. */
char *layout_write(const struct layout *layout);
