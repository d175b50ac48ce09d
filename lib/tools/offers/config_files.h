/* Which files in the Steam folders may be a game's controller configurations. */
#pragma once

#include "installs.h"

#include <time.h>

/* From the likeliest to be wanted. Steam has one in use for each kind of controller. */
enum config_standing {
	USED_BY_THE_DECK,
	USED_BY_TOUCH,
	USED_BY_A_PAD,
	KEPT_FOR_THE_GAME,
	DOWNLOADED_FOR_THE_GAME,
};

struct config_file {
	char *path;
	enum config_standing standing;
	bool is_latest_accounts;
	time_t changed;
};

/* The best first. A file may be there several times, and may be missing or no configuration. */
struct config_files {
	struct config_file *items;
	size_t count;
};

/* The name is Steam's for the game, or NULL. */
struct config_files config_files_find(const struct installs *installs, uint32_t app, const char *name);
void config_files_clear(struct config_files *files);

static inline bool config_file_is_used(const struct config_file *file)
{
	return file->standing < KEPT_FOR_THE_GAME;
}
