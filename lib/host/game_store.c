#include "game_store.h"

#include "game_text.h"
#include "map_files.h"
#include "text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_TRIES = 250, LOCK_PAUSE_US = 1000, MIN_PID_DIGITS = 3 };

static const struct game_entry empty = {.sensitivity = NAN, .scale = NAN, .opacity = NAN};

char *game_store_folder(void)
{
	const char *state = secure_getenv("XDG_STATE_HOME");
	if (state && *state == '/')
		return text_format("%s/zinput/games", state);
	const char *home = secure_getenv("HOME");
	return home && *home == '/' ? text_format("%s/.local/state/zinput/games", home) : NULL;
}

bool game_store_is_key(const char *name)
{
	bool has_prefix = strncmp(name, STEAM_KEY, strlen(STEAM_KEY)) == 0 ||
			  strncmp(name, PROGRAM_KEY, strlen(PROGRAM_KEY)) == 0;
	return has_prefix && !strchr(name, '/') && strlen(name) <= MAX_GAME_KEY;
}

/* zinput 0.1 wrote KEY.PID first, which a crash leaves. A program's own name may end in its version. */
static bool is_old_temporary(DIR *directory, const char *name)
{
	const char *dot = strrchr(name, '.');
	size_t digits = dot ? strspn(dot + 1, "0123456789") : 0;
	if (!digits || dot[1 + digits])
		return false;
	AUTO_FREE char *key = must(strndup(name, (size_t)(dot - name)));
	return strncmp(name, STEAM_KEY, strlen(STEAM_KEY)) == 0 ||
	       (digits >= MIN_PID_DIGITS && faccessat(dirfd(directory), key, F_OK, 0) == 0);
}

struct strings game_store_keys(void)
{
	struct strings keys = {0};
	AUTO_FREE char *folder = game_store_folder();
	DIR *directory = folder ? opendir(folder) : NULL;
	for (const struct dirent *entry; directory && (entry = readdir(directory));)
		if (game_store_is_key(entry->d_name) && !is_old_temporary(directory, entry->d_name))
			strings_add(&keys, text_copy(entry->d_name));
	if (directory)
		closedir(directory);
	strings_sort(&keys);
	return keys;
}

static bool are_spellings(const char *key, const char *other)
{
	AUTO_FREE char *shown = text_printable(key);
	AUTO_FREE char *other_shown = text_printable(other);
	return strcmp(shown, other) == 0 || strcmp(key, other_shown) == 0;
}

static char *find_path(const char *key, char **error)
{
	AUTO_FREE char *folder = game_store_folder();
	if (!folder) {
		fail(error, "there is no home to keep the games' choices in; set HOME or XDG_STATE_HOME");
		return NULL;
	}
	if (!game_store_is_key(key)) {
		fail_expected(error, STEAM_KEY "ID or " PROGRAM_KEY "NAME", key);
		return NULL;
	}

	char *path = text_format("%s/%s", folder, key);
	if ((!strchr(key, '?') && text_is_printable(key, strlen(key))) || access(path, F_OK) == 0)
		return path;
	struct strings keys = game_store_keys();
	for (size_t i = 0; i < keys.count; i++) {
		if (are_spellings(key, keys.items[i])) {
			free(path);
			path = text_format("%s/%s", folder, keys.items[i]);
			break;
		}
	}
	strings_clear(&keys);
	return path;
}

bool game_store_has(const char *key)
{
	AUTO_FREE char *path = find_path(key, NULL);
	return path && access(path, F_OK) == 0;
}

/* To be freed; "" if there is no file. */
static char *load(const char *path, size_t *size, char **error)
{
	struct stat status;
	if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
		fail(error, "%s is not a plain file; remove it", path);
		return NULL;
	}
	char *text = NULL;
	*size = 0;
	int result = read_file(path, MAX_MAP_BYTES, &text, size);
	if (result == -ENOENT || result == -ENOTDIR)
		return text_copy("");
	if (result == 0 && !game_text_is_newer(text))
		return text;
	if (result == 0)
		fail(error,
		     "%s is from a newer zinput, so it is neither read nor changed; to have this game's map "
		     "remembered, upgrade zinput or remove the file",
		     path);
	else
		fail(error, "%s: %s", path, strerror(-result));
	free(text);
	return NULL;
}

bool game_store_read(const char *key, struct game_entry *entry, char **error)
{
	*entry = empty;
	size_t size;
	AUTO_FREE char *path = find_path(key, error);
	AUTO_FREE char *text = path ? load(path, &size, error) : NULL;
	if (!text)
		return false;
	if (strlen(text) != size)
		return fail(error, "%s is not UTF-8 text; save it as that, or choose the game's map again",
			    path);
	game_text_parse(text, path, entry);
	return true;
}

/* Gives a descriptor to close, or -1. A writer that is frozen must not hang the others, so they go on. */
static int lock_folder(void)
{
	AUTO_FREE char *folder = game_store_folder();
	int lock = folder ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
	for (int i = 0; lock >= 0 && i < LOCK_TRIES; i++) {
		if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
			break;
		usleep(LOCK_PAUSE_US);
	}
	return lock;
}

/* Others read at any time, and a battery may run out, so the file is replaced whole. */
static bool replace(const char *path, const char *text, char **error)
{
	AUTO_FREE char *temporary = text_format("%.*s/.new-XXXXXX", (int)(strrchr(path, '/') - path), path);
	for (char *slash = temporary; (slash = strchr(slash + 1, '/'));) {
		*slash = '\0';
		mkdir(temporary, 0700);
		*slash = '/';
	}

	int file = mkostemp(temporary, O_CLOEXEC);
	if (file < 0)
		return fail(error, "%s", strerror(errno));
	bool written = dprintf(file, "%s", text) >= 0;
	if (close(file) == 0 && written && rename(temporary, path) == 0)
		return true;
	fail(error, "%s", strerror(errno));
	unlink(temporary);
	return false;
}

static bool save(const char *path, const char *text, char **error)
{
	if (*text)
		return replace(path, text, error);
	return unlink(path) == 0 || errno == ENOENT || fail(error, "%s", strerror(errno));
}

static bool change_locked(const char *key, game_changer *change, const void *data, char **error)
{
	size_t size;
	AUTO_FREE char *path = find_path(key, error);
	AUTO_FREE char *former = path ? load(path, &size, error) : NULL;
	if (!former)
		return false;
	if (strlen(former) != size)
		*former = '\0';

	AUTO_GAME_ENTRY struct game_entry entry = empty;
	AUTO_FREE char *cause = NULL;
	game_text_parse(former, path, &entry);
	AUTO_FREE char *text = change(&entry, data, &cause) ? game_text_format(&entry, former, &cause) : NULL;
	if (text && ((*text && strcmp(text, former) == 0) || save(path, text, &cause)))
		return true;
	return fail(error, "cannot remember this game's map in %s: %s", path, cause);
}

bool game_store_change(const char *key, game_changer *change, const void *data, char **error)
{
	int lock = lock_folder();
	bool done = change_locked(key, change, data, error);
	if (lock >= 0)
		close(lock);
	return done;
}

static bool become_copy(struct game_entry *entry, const void *data, char **error)
{
	const struct game_entry *given = data;
	game_entry_clear(entry);
	*entry = *given;
	entry->map = given->map ? text_copy(given->map) : NULL;
	entry->title = given->title ? text_copy(given->title) : NULL;
	entry->warning = given->warning ? text_copy(given->warning) : NULL;
	return true;
}

bool game_store_write(const char *key, const struct game_entry *entry, char **error)
{
	return game_store_change(key, become_copy, entry, error);
}

/* By name, the game gets the player's own copy once there is one. */
bool game_entry_choose(struct game_entry *entry, const char *map_path, char **error)
{
	AUTO_FREE char *path = map_files_resolve(map_path, error);
	if (!path)
		return false;
	AUTO_FREE char *choice = map_name_or_path(path);
	char *line = strpbrk(choice, "\r\n") ? map_printable_word(choice, error) : text_copy(choice);
	if (!line)
		return false;
	free(entry->map);
	entry->map = line;
	entry->off = false;
	return true;
}

bool game_entry_has_choices(const struct game_entry *entry)
{
	return entry->map || entry->off || !isnan(entry->sensitivity) || !isnan(entry->scale) ||
	       !isnan(entry->opacity);
}

void game_entry_clear(struct game_entry *entry)
{
	free(entry->map);
	free(entry->title);
	free(entry->warning);
	*entry = empty;
}
