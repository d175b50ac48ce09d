/* What the player has chosen for each game: one small file each, named by the game's key. */
#pragma once

#include "ini_file.h"

enum { MAX_GAME_KEY = 210, MAX_GAME_TITLE = 200 }; /* bytes */

#define STEAM_KEY "steam-"
#define PROGRAM_KEY "program-"

struct game_entry {
	char *map;                          /* a name or a path; NULL if none is chosen */
	bool off;                           /* "none" is chosen, which hides the base map too */
	double sensitivity, scale, opacity; /* within the protocol's ranges; NAN if not set */
	char *title;                        /* as its window last had it, or NULL */
	bool hinted;                        /* the swipe has been shown */
	char *warning; /* of the first line with a wrong value, or NULL. Such lines stay while this does. */
};

/* To be freed; NULL if there is no home. It need not exist. */
char *game_store_folder(void);
/* Whether a file of this name is a game's. Temporary files are not. */
bool game_store_is_key(const char *name);
/* The keys that have a file, sorted. Those that "zinputctl run" has made may hold any bytes; their spelling
 * by text_printable() leads to the same entry. */
struct strings game_store_keys(void);
bool game_store_has(const char *key);

/* A game with no file has an empty entry. So has one whose file cannot be used, which is an error. */
bool game_store_read(const char *key, struct game_entry *entry, char **error);
/* Replaces the file whole, or removes it for an empty entry. It fails on a file of a later version. Unknown
 * lines are kept, the title is cut and made printable, and a file that would not change is not touched. */
bool game_store_write(const char *key, const struct game_entry *entry, char **error);
/* Reads, changes and writes with other writers kept out, so that what they have just set is not lost. */
typedef bool game_changer(struct game_entry *entry, const void *data, char **error);
bool game_store_change(const char *key, game_changer *change, const void *data, char **error);

/* Sets the entry's map from a file's path: by its name, if that finds the same file. It clears off. */
bool game_entry_choose(struct game_entry *entry, const char *map_path, char **error);
/* Whether it has a map, off or a setting; a title and the hint are not the player's doing. */
bool game_entry_has_choices(const struct game_entry *entry);
/* Frees what it holds, and leaves it empty. */
void game_entry_clear(struct game_entry *entry);
#define AUTO_GAME_ENTRY __attribute__((cleanup(game_entry_clear)))
