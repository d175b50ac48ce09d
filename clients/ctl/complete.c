/* zinputctl --complete WORD...: what may stand in place of the last word, for the shells' completions.
 * Each line is a word, then maybe a tab and its help. The shell filters them, and quotes the one chosen. */
#include "subcommands.h"

#include "command_table.h"
#include "games.h"
#include "installs.h"
#include "map.h"
#include "map_files.h"
#include "on_demand.h"
#include "text.h"

#include <string.h>

enum { EXIT_FILES_TOO = 3, TIMEOUT_MS = 1000 };

void complete_offer(const char *word, const char *help)
{
	if (!text_is_printable(word, strlen(word)))
		return;
	AUTO_FREE char *shown = text_printable(help ? help : "");
	printf("%s%s%s\n", word, *shown ? "\t" : "", shown);
}

static int offer_maps(void)
{
	size_t count;
	struct map_file *files = map_files_list(&count);
	for (size_t i = 0; i < count; i++) {
		AUTO_MAP struct zinput_map *map = zinput_map_load(files[i].path, NULL);
		/* Such a name would be read as an option, or as a file in this folder. */
		bool needs_path = files[i].name[0] == '-' || map_word_is_file(files[i].name);
		AUTO_FREE char *word = map_printable_word(needs_path ? files[i].path : files[i].name, NULL);
		if (word)
			complete_offer(word, map ? map->description : NULL);
	}
	map_files_free(files, count);
	return EXIT_FILES_TOO;
}

/* A game that has only been seen can be given a map, but has none to forget. */
static int offer_games(bool even_unlisted)
{
	struct strings keys = game_store_keys();
	for (size_t i = 0; i < keys.count; i++) {
		AUTO_GAME_ENTRY struct game_entry entry;
		game_store_read(keys.items[i], &entry, NULL);
		AUTO_FREE char *word = text_printable(keys.items[i]);
		if (even_unlisted || game_entry_has_choices(&entry))
			complete_offer(word, entry.title);
	}
	strings_clear(&keys);
	return EXIT_SUCCESS;
}

static void offer_steam_game(void *data, uint32_t app, const char *name)
{
	complete_offer(DECIMAL(app, 0), name);
}

static int offer_steam_games(void)
{
	AUTO_INSTALLS struct installs installs = installs_find();
	installs_list_games(&installs, offer_steam_game, NULL);
	return EXIT_SUCCESS;
}

static struct zinput_map *fetch_map(const char *socket)
{
	AUTO_CLIENT struct zinput_client *client = socket_would_start_daemon(socket_path(socket))
							   ? NULL
							   : client_connect(socket, TIMEOUT_MS, NULL);
	json_auto_t *reply = client ? session_ask(client, "map get") : NULL;
	const char *text = field_text(reply, "text");
	return *text ? zinput_map_parse(NULL, text, strlen(text), NULL) : NULL;
}

static void offer_contexts(const struct zinput_map *map)
{
	for (size_t i = 0; i < map->contexts.count; i++)
		if (strcmp(map->contexts.items[i], KEYBOARD_CONTEXT) != 0)
			complete_offer(map->contexts.items[i], NULL);
	complete_offer(KEYBOARD_CONTEXT, NULL);
}

static void offer_controls(const struct zinput_map *map, enum command_id id)
{
	const char *kind = id == COMMAND_VIRTUAL_POINTER ? " drag" : strchr(command_name(id), ' ');
	for (const struct control *control = map->controls; control < map->controls + map->own_count;
	     control++) {
		if (id == COMMAND_CLAIM)
			complete_offer(control->name, NULL);
		else if (strcmp(kind + 1, kind_name(control->kind)) == 0)
			complete_offer(control->store_key, NULL);
	}
}

static const struct argument *argument_at(enum command_id id, size_t position)
{
	for (const struct argument *argument = command_table[id].arguments; argument->name; argument++)
		if (argument->word && (position-- == 0 || argument->type == ARGUMENT_KEYS))
			return argument;
	return NULL;
}

static int offer_request_argument(enum command_id id, const struct invocation *invocation)
{
	const struct argument *argument = argument_at(id, invocation->argument_count);
	enum argument_type type = argument ? argument->type : ARGUMENT_NUMBER;
	if (type == ARGUMENT_TEXT)
		return offer_maps();

	if (type == ARGUMENT_HELD) {
		complete_offer("down", NULL);
		complete_offer("up", NULL);
	} else if (type == ARGUMENT_CHOICE) {
		for (const char *const *choice = argument->choices; *choice; choice++)
			complete_offer(*choice, NULL);
	} else if (type == ARGUMENT_CONTEXT || type == ARGUMENT_KEY || type == ARGUMENT_KEYS) {
		AUTO_MAP struct zinput_map *map = fetch_map(invocation->socket);
		if (map && type == ARGUMENT_CONTEXT)
			offer_contexts(map);
		else if (map)
			offer_controls(map, id);
	}
	return EXIT_SUCCESS;
}

static int offer_argument(const struct subcommand *subcommand, const struct invocation *invocation)
{
	size_t position = invocation->argument_count;
	if (!subcommand->name)
		return offer_request_argument(subcommand->id, invocation);
	if (subcommand->run == run_main)
		complete_offer(position ? "--" : "auto", position ? "The game's command follows."
								  : "The map last chosen for this game.");
	if (position >= subcommand->max_arguments)
		return EXIT_SUCCESS;
	bool sets_game = subcommand->run == game_set_main;
	if (position == 0 && (sets_game || subcommand->run == game_forget_main))
		return offer_games(sets_game);
	if (subcommand->run == game_suggest_main)
		return offer_steam_games();
	if (sets_game)
		complete_offer(NO_MAP_WORD, "No map, not even the base map.");
	bool is_file = subcommand->run == import_main || (subcommand->run == replay_main && position == 1);
	return is_file ? EXIT_FILES_TOO : offer_maps();
}

static int offer_word(struct invocation *invocation, const char *typed)
{
	const struct subcommand *subcommand = invocation->count ? subcommand_find(invocation) : NULL;
	bool awaits_program = subcommand && subcommand->run == run_main && invocation->argument_count;
	if (typed[0] == '-' && !awaits_program) {
		subcommand_offer_options(subcommand ? subcommand->takes : ~0U);
		return EXIT_SUCCESS;
	}
	if (invocation->count < 2)
		subcommand_offer_names(invocation->words[0]);
	return subcommand ? offer_argument(subcommand, invocation) : EXIT_SUCCESS;
}

int complete_main(size_t count, char **words)
{
	AUTO_FREE char **plain_words = allocate(count + 1, sizeof(char *));
	struct invocation invocation = {.words = plain_words};
	const char *option = NULL; /* whose value comes next */
	for (size_t i = 0; i + 1 < count; i++) {
		if (option && strcmp(option, "--socket") == 0)
			invocation.socket = words[i];
		else if (!option && strncmp(words[i], "--", 2) != 0)
			invocation.words[invocation.count++] = words[i];
		bool takes_value = strcmp(words[i], "--socket") == 0 || strcmp(words[i], "--screen") == 0;
		option = takes_value ? words[i] : NULL;
	}

	if (!option)
		return offer_word(&invocation, count ? words[count - 1] : "");
	return strcmp(option, "--socket") == 0 ? EXIT_FILES_TOO : EXIT_SUCCESS;
}
