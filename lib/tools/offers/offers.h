/* The layouts that can be made from a game's configurations in the user's Steam folders. It only reads. */
#pragma once

#include "geometry.h"

#include <stdatomic.h>

/* More would push the shipped layouts past the quick menu's second page. */
enum { MAX_OFFERS = 8 };

/* What tells a map that has come from an offer, even once it is changed. */
struct offer_mark {
	uint32_t app;
	uint64_t source; /* of the configuration, which stays when the screen or zinput changes */
	uint64_t layout; /* of the map, which stays when Steam writes the same bindings anew */
};

struct offer {
	char *source; /* the configuration's path */
	bool is_used; /* by Steam, for some controller */
	char *title;  /* the configuration's, printable, and no other offer's */
	char *name;   /* the map's: the game's, and the title if there are several */
	char *text;   /* of the map, with its mark */
	struct strings notes;
	struct offer_mark mark;
	char *copy; /* the path of the user's map that has come from it, or NULL */
};

struct offers {
	char *game; /* its name, printable */
	struct offer items[MAX_OFFERS];
	size_t count;
	bool has_more;
	struct strings faults; /* why files were passed over; the first few */
};

struct offers_wish {
	uint32_t app;      /* 0 has none */
	const char *title; /* names the game if Steam does not; or NULL */
	struct size_mm screen;
	atomic_bool is_withdrawn; /* by another thread, which ends the search early */
};

static inline bool offers_wish_is(const struct offers_wish *wish, uint32_t app, struct size_mm screen)
{
	return wish->app == app && wish->screen.width == screen.width && wish->screen.height == screen.height;
}

/* The one in use comes first. It waits for the disk, and may run in a thread of its own. */
struct offers *offers_find(const struct offers_wish *wish);
void offers_free(struct offers *offers);

/* offer_copies.c */

uint64_t offer_digest(const char *bytes, size_t size);
/* Of a map's text, whatever its name and its comments. */
uint64_t offer_digest_layout(const char *text);
/* The comment with which a map's text starts. To be freed. */
char *offer_mark_format(struct offer_mark mark);
/* Its app is 0 if the text has none. */
struct offer_mark offer_mark_read(const char *text);
/* Looks through the user's maps, and sets the copy of each. */
void offer_find_copies(struct offer *offers, size_t count);
