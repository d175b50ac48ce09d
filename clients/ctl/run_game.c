/* What "run" reads of its game's entry, and writes to it. */
#include "run.h"

#include "text.h"

#include <string.h>

struct run_game run_game_find(char *const *words)
{
	struct game_key key = game_key_of_command(words);
	AUTO_FREE char *folder = game_store_folder();
	AUTO_FREE char *old = game_key_of_old(words);
	return (struct run_game){key.text, strcmp(old, key.text) != 0 ? text_copy(old) : NULL, key.app,
				 folder != NULL};
}

void run_game_clear(struct run_game *game)
{
	free(game->key);
	free(game->shared_key);
}

static char *shared_map(const struct run_game *game)
{
	if (!game->shared_key)
		return NULL;
	AUTO_GAME_ENTRY struct game_entry entry;
	game_store_read(game->shared_key, &entry, NULL);
	return entry.map ? text_copy(entry.map) : NULL;
}

char *run_game_recall(const struct run_game *game, bool *off)
{
	AUTO_GAME_ENTRY struct game_entry entry;
	AUTO_FREE char *error = NULL;
	bool is_read = game_store_read(game->key, &entry, &error);
	if (game->has_home && (error || entry.warning))
		print_complaint("warning: %s", error ? error : entry.warning);
	*off = entry.off;
	if (entry.map)
		return text_copy(entry.map);
	return is_read && !entry.off ? shared_map(game) : NULL;
}

static bool choose(struct game_entry *entry, const void *map_path, char **error)
{
	return game_entry_choose(entry, map_path, error);
}

/* The shared entry is other games' too, so it stays; only "off" keeps its map from coming back. */
static bool drop_map(struct game_entry *entry, const void *game, char **error)
{
	AUTO_FREE char *shared = shared_map(game);
	free(entry->map);
	entry->map = NULL;
	entry->off |= shared != NULL;
	return true;
}

bool run_game_remember(const struct run_game *game, const char *map_path, char **error)
{
	if (!game->has_home)
		return true;
	return map_path ? game_store_change(game->key, choose, map_path, error)
			: game_store_change(game->key, drop_map, game, error);
}
