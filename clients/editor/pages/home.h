/* What the parts of the first page share. */
#pragma once

#include "editor.h"
#include "map_files.h"
#include "offers.h"

struct listed_map {
	const struct map_file *file; /* NULL for an offer that has not been saved */
	const struct offer *offer;   /* or NULL */
	struct zinput_map *map;      /* NULL if it cannot be read */
	char *title;
	GtkWidget *row, *badge;
};

/* home.c. It is lent until the next call, and is NULL if there is no map at all. */
void home_show(const struct listed_map *listed);

/* home_list.c */
GtkWidget *home_list_new(void);
void home_list_show_status(void);
/* From now on only the player changes what is picked. */
void home_list_keep_pick(void);
/* Lists them, and picks the first if nothing else has been asked for. */
void home_list_take_offers(void);
const char *home_describe(const struct zinput_map *map);

/* home_offers.c */
/* For the game that is or was last in front; NULL if there are none. */
const struct offers *home_offers(void);
/* Reads again which have been saved, and which of those the game has. */
void home_offers_refresh(void);
/* The offer whose copy the game has, or NULL. */
const struct offer *home_offered_in_use(void);
/* Whether the game has no map of its own yet, and is not meant to have none. */
bool home_game_is_undecided(void);
