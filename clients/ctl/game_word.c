/* Which game the player means: by its key, its Steam id, its program or its title. */
#include "games.h"

#include "game_command.h"
#include "text.h"

#include <string.h>

#define SEE_LIST "; \"zinputctl game list\" lists them"

static char *key_of_program(const char *word)
{
	AUTO_FREE char *copy = text_copy(word);
	AUTO_FREE char *name = game_command_name(&copy, 1, ".");
	return *name ? game_key_of_name(name) : NULL;
}

/* What the word is by its form alone; NULL if no game can be that. */
static char *key_by_form(const char *word)
{
	if (text_is_digits(word))
		return game_key_of_steam_id(word);
	if (!game_store_is_key(word))
		return key_of_program(word);
	const char *rest = strchr(word, '-') + 1;
	if (strncmp(word, STEAM_KEY, strlen(STEAM_KEY)) != 0)
		return key_of_program(rest);
	if (text_is_digits(rest))
		return game_key_of_steam_id(rest);
	return *rest ? text_copy(word) : NULL;
}

static bool has_title(const struct game_entry *entry, const char *word)
{
	AUTO_FREE char *title = text_fold(entry->title ? entry->title : "");
	AUTO_FREE char *lower = text_fold(word);
	return *title && strcmp(title, text_trim(lower)) == 0;
}

/* A file's name may hold any bytes. */
static bool is_spelling(const char *key, const char *file)
{
	AUTO_FREE char *shown = text_printable(file);
	return key && (strcmp(key, file) == 0 || strcmp(key, shown) == 0);
}

/* Sets the key to that of the last game that fits, and adds each one's name to the list. */
static void find_among_entries(const char *word, char **key, json_t *names)
{
	AUTO_FREE char *by_form = key_by_form(word);
	AUTO_FREE char *by_program = key_of_program(word);
	struct strings keys = game_store_keys();
	for (size_t i = 0; i < keys.count; i++) {
		const char *file = keys.items[i];
		AUTO_GAME_ENTRY struct game_entry entry;
		game_store_read(file, &entry, NULL);
		if (!is_spelling(by_form, file) && !is_spelling(by_program, file) && !has_title(&entry, word))
			continue;
		json_array_append_new(names, field_from_text(file));
		free(*key);
		*key = text_copy(file);
	}
	strings_clear(&keys);
}

json_t *game_word_find(const char *word, bool may_be_new, char **key)
{
	*key = game_store_has(word) ? text_copy(word) : NULL;
	if (*key)
		return NULL;

	json_auto_t *names = must(json_array());
	find_among_entries(word, key, names);
	if (json_array_size(names) > 1) {
		AUTO_FREE char *list = list_join(names, ", ");
		AUTO_FREE char *shown = text_printable(list);
		json_t *refused = refusal(ERROR_AMBIGUOUS, "\"%s\" fits several games; name one of: %s",
					  EXCERPT(word), shown);
		json_object_set(refused, "games", names);
		return refused;
	}
	if (*key)
		return NULL;

	if (!may_be_new)
		return refusal(ERROR_NO_GAME, "unknown game \"%s\"" SEE_LIST, EXCERPT(word));
	if (game_name_is_shared(word))
		return refusal(ERROR_NO_GAME,
			       "many games are called \"%s\"; name the game's own program or script",
			       EXCERPT(word));
	*key = key_by_form(word);
	return *key ? NULL
		    : refusal(ERROR_NO_GAME, "\"%s\" is neither a game's Steam id nor a program's name",
			      EXCERPT(word));
}
