#include "game_key.h"

#include "game_command.h"
#include "text.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_GAME_NAME = 200, STEAM_ITSELF = 769, SHORTCUT_GAME = 0x02000000, MAX_LAUNCH_SCRIPTS = 4 };

#define STEAM_CLASS "steam_app_"

static const char *const steam_variables[] = {"SteamAppId", "SteamGameId"};

static char *make_key(const char *prefix, const char *name)
{
	char *key = text_format("%s%.*s", prefix, MAX_GAME_NAME, name);
	for (char *slash = key; (slash = strchr(slash, '/'));)
		*slash = '_';
	return key;
}

/* "" if it is not set. */
static const char *variable_in(char *const *variables, const char *name)
{
	size_t length = strlen(name);
	for (; variables && *variables; variables++)
		if (strncmp(*variables, name, length) == 0 && (*variables)[length] == '=')
			return *variables + length + 1;
	return "";
}

/* 0 if it is no game's. */
static uint64_t steam_number(const char *text)
{
	errno = 0;
	uint64_t number = text_is_digits(text) ? strtoull(text, NULL, 10) : 0;
	return errno || number == STEAM_ITSELF ? 0 : number;
}

/* The game id of one that was added to Steam by hand has the app id in its upper half. */
static uint32_t app_of_number(uint64_t number)
{
	if ((uint32_t)number == SHORTCUT_GAME && number > UINT32_MAX)
		return (uint32_t)(number >> 32);
	return number <= UINT32_MAX ? (uint32_t)number : 0;
}

/* Such an app id has its top bit set. It is the key only where Steam has given it to an earlier "run". */
static char *key_of_number(uint64_t number)
{
	uint32_t app = app_of_number(number);
	if (app <= INT32_MAX)
		return text_format(STEAM_KEY "%" PRIu64, number);
	AUTO_FREE char *by_game = text_format(STEAM_KEY "%" PRIu64, (uint64_t)app << 32 | SHORTCUT_GAME);
	AUTO_FREE char *by_app = text_format(STEAM_KEY "%" PRIu32, app);
	return text_copy(game_store_has(by_app) && !game_store_has(by_game) ? by_app : by_game);
}

char *game_key_of_steam_id(const char *id)
{
	uint64_t number = steam_number(id);
	return number ? key_of_number(number) : NULL;
}

uint32_t game_key_app(const char *key)
{
	bool is_steams = strncmp(key, STEAM_KEY, strlen(STEAM_KEY)) == 0;
	return is_steams ? app_of_number(steam_number(key + strlen(STEAM_KEY))) : 0;
}

static uint32_t app_in(char *const *variables)
{
	uint64_t game = steam_number(variable_in(variables, "SteamGameId"));
	uint64_t app = steam_number(variable_in(variables, "SteamAppId"));
	return app_of_number((uint32_t)game == SHORTCUT_GAME ? game : app);
}

/* Launchers that run Proton outside Steam give a word: "default", unless they know the game. */
static char *steam_key_in(char *const *variables)
{
	for (size_t i = 0; i < LENGTH(steam_variables); i++) {
		const char *id = variable_in(variables, steam_variables[i]);
		if (steam_number(id))
			return game_key_of_steam_id(id);
		if (*id && !text_is_digits(id) && !strchr(id, '/') && strcmp(id, "default") != 0)
			return make_key(STEAM_KEY, id);
	}
	return NULL;
}

enum standing { NO_ENTRY, HAS_ENTRY, HAS_CHOICES };

static enum standing standing_of(const char *key)
{
	if (!game_store_has(key))
		return NO_ENTRY;
	AUTO_GAME_ENTRY struct game_entry entry;
	bool is_read = game_store_read(key, &entry, NULL);
	return !is_read || game_entry_has_choices(&entry) ? HAS_CHOICES : HAS_ENTRY;
}

/* The key of the first name that has choices, else of the first with an entry; NULL if none has one. */
static char *find_known(char *const *names, size_t count)
{
	struct strings keys = game_store_keys();
	struct strings tried = {0};
	for (size_t i = 0; i < count; i++) {
		char *key = make_key(PROGRAM_KEY, names[i]);
		strings_add(&tried, key);
		AUTO_FREE char *lower = text_fold(key);
		/* Names that differ in bytes that are not UTF-8 would fold alike. */
		for (size_t k = 0; k < keys.count && !strchr(lower, '?'); k++) {
			AUTO_FREE char *other = text_fold(keys.items[k]);
			if (strcmp(other, lower) == 0 && strcmp(keys.items[k], key) != 0)
				strings_add(&tried, text_copy(keys.items[k]));
		}
	}

	const char *best = NULL;
	enum standing highest = NO_ENTRY;
	for (size_t i = 0; i < tried.count && highest != HAS_CHOICES; i++) {
		enum standing standing = standing_of(tried.items[i]);
		if (standing > highest) {
			highest = standing;
			best = tried.items[i];
		}
	}
	char *known = best ? text_copy(best) : NULL;
	strings_clear(&tried);
	strings_clear(&keys);
	return known;
}

char *game_key_of_name(const char *name)
{
	AUTO_FREE char *copy = text_copy(name);
	char *known = find_known(&copy, 1);
	return known ? known : make_key(PROGRAM_KEY, name);
}

struct game_key game_key_of_command(char *const *words)
{
	size_t count = 0;
	while (words[count])
		count++;
	AUTO_FREE char *name = game_command_name(words, count, ".");
	char *steam = steam_key_in(environ);
	return (struct game_key){steam ? steam : game_key_of_name(name), app_in(environ), true};
}

char *game_key_of_old(char *const *words)
{
	for (size_t i = 0; i < LENGTH(steam_variables); i++) {
		const char *id = variable_in(environ, steam_variables[i]);
		if (*id && strcmp(id, "0") != 0 && !strchr(id, '/'))
			return make_key(STEAM_KEY, id);
	}
	return make_key(PROGRAM_KEY, basename(words[0]));
}

/* A file of /proc that has a NUL after each item. None if the process has gone, or is another user's. */
static struct strings read_items(pid_t pid, const char *name)
{
	struct strings items = {0};
	AUTO_FREE char *path = text_format("/proc/%d/%s", pid, name);
	FILE *file = pid > 0 ? fopen(path, "re") : NULL;
	AUTO_FREE char *item = NULL;
	for (size_t size = 0; file && getdelim(&item, &size, '\0', file) > 0;)
		strings_add(&items, text_copy(item));
	if (file)
		fclose(file);
	return items;
}

/* "" if it is not known or, when only a script will do, if the process is no shell. */
static char *program_of(pid_t pid, bool only_script)
{
	struct strings words = read_items(pid, "cmdline");
	AUTO_FREE char *folder = text_format("/proc/%d/cwd", pid);
	bool counts = words.count && (!only_script || game_name_is_shell(basename(words.items[0])));
	char *name = counts ? game_command_name(words.items, words.count, folder) : text_copy("");
	strings_clear(&words);
	return name;
}

static char *executable_of(pid_t pid)
{
	AUTO_FREE char *link = text_format("/proc/%d/exe", pid);
	char path[PATH_MAX] = "";
	if (readlink(link, path, sizeof path - 1) < 0)
		return text_copy("");
	/* As after the game's upgrade. */
	char *mark = strstr(basename(path), " (deleted)");
	if (mark)
		*mark = '\0';
	return text_copy(basename(path));
}

static pid_t parent_of(pid_t pid)
{
	struct strings status = read_items(pid, "status");
	const char *line = status.count ? strstr(status.items[0], "\nPPid:") : NULL;
	pid_t parent = line ? (pid_t)strtol(line + strlen("\nPPid:"), NULL, 10) : 0;
	strings_clear(&status);
	return parent;
}

static void add_if_own(struct strings *names, const char *name)
{
	if (*name && !game_name_is_wrapper(name))
		strings_add(names, text_copy(name));
}

/* "run" knew a game by the script that starts it. */
static void add_launch_scripts(struct strings *names, pid_t pid)
{
	for (int i = 0; i < MAX_LAUNCH_SCRIPTS; i++) {
		pid = parent_of(pid);
		AUTO_FREE char *script = program_of(pid, true);
		if (!*script)
			break;
		add_if_own(names, script);
	}
}

static char *program_key(pid_t pid, const char *class, const char *flatpak)
{
	AUTO_FREE char *program = program_of(pid, false);
	AUTO_FREE char *executable = executable_of(pid);
	struct strings names = {0};
	if (!game_name_is_shared(class))
		add_if_own(&names, class);
	add_if_own(&names, program);
	add_if_own(&names, executable);
	add_if_own(&names, flatpak);
	const char *shared = *class ? class : program;
	const char *first = names.count ? names.items[0] : shared;
	add_launch_scripts(&names, pid);

	char *key = find_known(names.items, names.count);
	if (!key && *first)
		key = make_key(PROGRAM_KEY, first);
	strings_clear(&names);
	return key;
}

static struct game_key key_in(char *const *variables, pid_t pid, const char *class)
{
	const char *given = variable_in(variables, GAME_VARIABLE);
	struct game_key key = {.app = app_in(variables), .is_run = game_store_is_key(given)};
	key.text = key.is_run ? text_copy(given) : steam_key_in(variables);
	if (key.text)
		return key;

	bool is_steams = strncmp(class, STEAM_CLASS, strlen(STEAM_CLASS)) == 0;
	uint64_t number = is_steams ? steam_number(class + strlen(STEAM_CLASS)) : 0;
	key.app = app_of_number(number);
	key.text = number ? key_of_number(number)
			  : program_key(pid, class, variable_in(variables, "FLATPAK_ID"));
	return key;
}

struct game_key game_key_of_window(uint32_t app, pid_t pid, const char *class)
{
	struct strings variables = read_items(pid, "environ");
	strings_add(&variables, NULL);
	struct game_key key =
		app ? (struct game_key){key_of_number(app), app,
					game_store_is_key(variable_in(variables.items, GAME_VARIABLE))}
		    : key_in(variables.items, pid, class ? class : "");
	strings_clear(&variables);

	AUTO_FREE char *bytes = key.text;
	key.text = bytes ? text_printable(bytes) : NULL;
	return key;
}
