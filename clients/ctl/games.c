/* One small file for each game, which holds a map's name or path. */
#include "run.h"

#include "map_files.h"
#include "text.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_GAME_NAME = 200, FORMAT_VERSION = 1, SHORTCUT_GAME = 0x02000000 };

/* A game that was added to Steam by hand has the app id 0, and only a game id. */
static const char *steam_id(void)
{
	static const char *const variables[] = {"SteamAppId", "SteamGameId"};
	for (size_t i = 0; i < LENGTH(variables); i++) {
		const char *id = getenv(variables[i]);
		if (id && *id && strcmp(id, "0") != 0 && !strchr(id, '/'))
			return id;
	}
	return NULL;
}

static uint64_t number_in(const char *variable)
{
	const char *text = getenv(variable);
	char *end;
	uint64_t number = text && *text != '-' ? strtoull(text, &end, 10) : 0;
	return number && !*end ? number : 0;
}

/* The game id of one that was added by hand has the app id in its upper half. */
uint32_t game_app(void)
{
	uint64_t game = number_in("SteamGameId"), app = number_in("SteamAppId");
	if ((uint32_t)game == SHORTCUT_GAME)
		return (uint32_t)(game >> 32);
	return app <= UINT32_MAX ? (uint32_t)app : 0;
}

/* Version 1 is one line. A later one adds the line "version N". */
static bool is_newer(const char *file)
{
	AUTO_FREE char *text = NULL;
	size_t size;
	const char *line =
		read_file(file, MAX_MAP_BYTES, &text, &size) == 0 ? strstr(text, "\nversion ") : NULL;
	return line && strtol(line + strlen("\nversion "), NULL, 10) > FORMAT_VERSION;
}

char *game_file(const char *program)
{
	const char *state = getenv("XDG_STATE_HOME");
	bool has_state = state && *state == '/';
	const char *base = has_state ? state : getenv("HOME");
	if (!base || *base != '/')
		return NULL;

	const char *id = steam_id();
	AUTO_FREE char *file =
		text_format("%s%s/zinput/games/%s-%.*s", base, has_state ? "" : "/.local/state",
			    id ? "steam" : "program", MAX_GAME_NAME, id ? id : basename(program));
	if (!is_newer(file))
		return text_copy(file);
	AUTO_FREE char *shown = text_printable(file);
	print_complaint("warning: %s is from a newer zinput, so it is neither read nor changed; to have this "
			"game's map remembered, upgrade zinput or remove the file",
			shown);
	return NULL;
}

char *game_recall(const char *file)
{
	AUTO_FREE char *text = NULL;
	size_t size;
	if (!file || read_file(file, PATH_MAX, &text, &size) != 0)
		return NULL;
	text[strcspn(text, "\r\n")] = '\0';
	return *text ? text_copy(text) : NULL;
}

/* By name, the game gets the player's own copy once there is one. */
static char *line_for_map(const char *map_path, char **error)
{
	AUTO_FREE char *path = map_files_resolve(map_path, error);
	if (!path)
		return NULL;
	AUTO_FREE char *choice = map_name_or_path(path);
	return strpbrk(choice, "\r\n") ? map_printable_word(choice, error) : text_copy(choice);
}

/* Two games of one name may write at once, and a battery may run out, so the file is replaced whole. */
static bool save(const char *file, const char *map_path, char **error)
{
	AUTO_FREE char *choice = line_for_map(map_path, error);
	if (!choice)
		return false;

	AUTO_FREE char *temporary = text_format("%s.%d", file, getpid());
	for (char *slash = temporary; (slash = strchr(slash + 1, '/'));) {
		*slash = '\0';
		mkdir(temporary, 0700);
		*slash = '/';
	}

	FILE *stream = fopen(temporary, "we");
	if (stream)
		fprintf(stream, "%s\n", choice);
	if (stream && fclose(stream) == 0 && rename(temporary, file) == 0)
		return true;
	fail(error, "%s", strerror(errno));
	unlink(temporary);
	return false;
}

bool game_remember(const char *file, const char *map_path, char **error)
{
	AUTO_FREE char *cause = NULL;
	if (file && map_path)
		save(file, map_path, &cause);
	else if (file && unlink(file) != 0 && errno != ENOENT)
		fail(&cause, "%s", strerror(errno));
	return !cause || fail(error, "cannot remember this game's map in %s: %s", file, cause);
}
