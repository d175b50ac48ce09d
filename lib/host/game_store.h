/* What the player has chosen for each game: one small file each, named by the game's key. */
#pragma once

#include "ini_file.h"

struct game_entry {
	char *map;                          /* a name or a path; NULL if none is chosen */
	bool off;                           /* "none" is chosen, which hides the base map too */
	double sensitivity, scale, opacity; /* within the protocol's ranges; NAN if not set */
	char *title;                        /* as its window last had it, or NULL */
	bool hinted;                        /* the swipe has been shown */
};

/* To be freed; NULL if there is no home. It need not exist. */
char *game_store_folder(void);
/* A game with no file has an empty entry. So has one whose file cannot be used, which is an error. */
bool game_store_read(const char *key, struct game_entry *entry, char **error);
/* Replaces the file whole, or removes it for an empty entry. It fails on a file of a later version. */
bool game_store_write(const char *key, const struct game_entry *entry, char **error);
/* Sets the entry's map from a file's path: by its name, if that finds the same file. */
bool game_entry_choose(struct game_entry *entry, const char *map_path, char **error);
void game_entry_clear(struct game_entry *entry);
