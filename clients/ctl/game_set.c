/* zinputctl game set and game forget. The overlay sees the file change, and tells the daemon. */
#include "games.h"

#include "map.h"
#include "map_files.h"
#include "text.h"

#include <sys/stat.h>

/* Gives NULL, or the refusal. */
static json_t *find_map(const char *word, char **path)
{
	AUTO_FREE char *error = NULL;
	*path = map_files_find(word, &error);
	if (!*path)
		return refusal(ERROR_NO_MAP, "%s", error);
	struct stat status;
	if (stat(*path, &status) == 0 && !S_ISREG(status.st_mode))
		return refusal(ERROR_NO_MAP, "%s is not a file that can be read each time the game starts",
			       *path);
	AUTO_MAP struct zinput_map *map = zinput_map_load(*path, &error);
	return map ? NULL : refusal(ERROR_BAD_MAP, "%s", error);
}

/* With no path, it is off. */
static bool set_map(struct game_entry *entry, const void *path, char **error)
{
	entry->off = true;
	return !path || game_entry_choose(entry, path, error);
}

/* The title still names the game, and the hint is not to come again. */
static bool forget(struct game_entry *entry, const void *data, char **error)
{
	char *title = entry->title;
	bool hinted = entry->hinted;
	entry->title = NULL;
	game_entry_clear(entry);
	entry->title = title;
	entry->hinted = hinted;
	return true;
}

static int finish(const struct invocation *invocation, const char *key, game_changer *change,
		  const char *path)
{
	AUTO_FREE char *error = NULL;
	json_auto_t *reply = game_store_change(key, change, path, &error)
				     ? must(json_pack("{sb so}", "ok", true, "game", game_describe(key)))
				     : refusal(ERROR_NOT_SAVED, "%s", error);
	if (session_is_refused(invocation, reply))
		return EXIT_FAILURE;
	if (invocation->json)
		print_json(stdout, reply);
	return EXIT_SUCCESS;
}

int game_set_main(const struct invocation *invocation)
{
	AUTO_FREE char *key = NULL;
	AUTO_FREE char *path = NULL;
	json_auto_t *refused = game_word_find(invocation->arguments[0], true, &key);
	if (!refused && !text_is(invocation->arguments[1], NO_MAP_WORD))
		refused = find_map(invocation->arguments[1], &path);
	if (refused && session_is_refused(invocation, refused))
		return EXIT_FAILURE;

	/* A misspelt title would pass for a program's name. */
	bool is_guess = !game_store_has(key) && !game_store_is_key(invocation->arguments[0]);
	int status = finish(invocation, key, set_map, path);
	AUTO_FREE char *shown = text_printable(key);
	if (status == EXIT_SUCCESS && is_guess && !invocation->json)
		print_complaint("added %s, which had no entry yet", shown);
	return status;
}

int game_forget_main(const struct invocation *invocation)
{
	AUTO_FREE char *key = NULL;
	json_auto_t *refused = game_word_find(invocation->arguments[0], false, &key);
	if (refused && session_is_refused(invocation, refused))
		return EXIT_FAILURE;
	return finish(invocation, key, forget, NULL);
}
