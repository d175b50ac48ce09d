/* The user's Steam folders, and what they say of a game. */
#pragma once

#include "shortcuts.h"
#include "util.h"

#define CONFIGS_FOLDER "steamapps/common/Steam Controller Configs"

/* Each folder is there, and is listed once, by its real path. */
struct installs {
	struct strings homes;     /* of Steam itself */
	struct strings libraries; /* the homes first */
};

/* Where Steam may be, whether it is or not. */
struct strings installs_places(void);
struct installs installs_find(void);
void installs_clear(struct installs *installs);
#define AUTO_INSTALLS __attribute__((cleanup(installs_clear)))

/* Of a file or a folder in the first home that has it, to be freed; or NULL. */
char *installs_path(const char *within);

/* Whether that account's folder is of the one that has last logged in. */
bool installs_is_latest_account(const struct installs *installs, const char *account);

/* Whether the player has added the game to Steam by hand. */
static inline bool app_is_shortcut(uint32_t app)
{
	return app > INT32_MAX;
}

/* Those that are installed, then those that were added by hand. */
void installs_list_games(const struct installs *installs, game_handler *handler, void *data);
/* To be freed; NULL if Steam does not know the game. It may hold any bytes. */
char *installs_name_of_app(const struct installs *installs, uint32_t app);
/* Of the first game with that name, in any letter case; or 0. */
uint32_t installs_app_of_name(const struct installs *installs, const char *name);
