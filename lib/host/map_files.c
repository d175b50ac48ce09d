#include "map_files.h"

#include "map.h"
#include "text.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXTENSION ".ini"
#define AMBIGUOUS                                                                                            \
	"%s: this fits %zu files, as \"?\" stands for any character that cannot be shown; rename them"

static const char *environment(const char *name)
{
	const char *value = secure_getenv(name);
	return value && *value ? value : NULL;
}

const char *data_folder(void)
{
	const char *folder = environment("ZINPUT_DATADIR");
	return folder ? folder : ZINPUT_DATADIR;
}

char *map_folder_path(enum map_folder folder)
{
	if (folder != MAP_FOLDER_USER)
		return text_format("%s/maps", folder == MAP_FOLDER_SYSTEM ? ZINPUT_CONFDIR : data_folder());

	const char *config = environment("XDG_CONFIG_HOME");
	if (config && config[0] == '/')
		return text_format("%s/zinput/maps", config);
	const char *home = environment("HOME");
	return home ? text_format("%s/.config/zinput/maps", home) : NULL;
}

/* The bytes that folding turns into "?", or leaves as one. */
static char *lost_bytes(const char *name)
{
	char *bytes = text_repair(name, strlen(name));
	size_t count = 0;
	for (size_t i = 0; name[i]; i++)
		if (bytes[i] == '?')
			bytes[count++] = name[i];
	bytes[count] = '\0';
	return bytes;
}

static int compare_names(const char *a, const char *b)
{
	AUTO_FREE char *lower_a = text_fold(a);
	AUTO_FREE char *lower_b = text_fold(b);
	int order = strcmp(lower_a, lower_b);
	if (order)
		return order;
	AUTO_FREE char *lost_a = lost_bytes(a);
	AUTO_FREE char *lost_b = lost_bytes(b);
	return strcmp(lost_a, lost_b);
}

static int compare_files(const void *first, const void *second)
{
	const struct map_file *a = first;
	const struct map_file *b = second;
	int order = compare_names(a->name, b->name);
	if (order == 0)
		order = (int)a->folder - (int)b->folder;
	return order ? order : strcmp(b->name, a->name);
}

static void add_folder(enum map_folder folder, struct map_file **files, size_t *count)
{
	AUTO_FREE char *path = map_folder_path(folder);
	DIR *directory = path ? opendir(path) : NULL;
	for (const struct dirent *entry; directory && (entry = readdir(directory));) {
		const char *name = entry->d_name;
		if (name[0] == '.' || entry->d_type == DT_DIR || !text_ends_with(name, EXTENSION))
			continue;
		*files = grow(*files, *count, sizeof **files);
		(*files)[(*count)++] =
			(struct map_file){must(strndup(name, strlen(name) - strlen(EXTENSION))),
					  text_format("%s/%s", path, name), folder};
	}
	if (directory)
		closedir(directory);
}

struct map_file *map_files_list(size_t *count)
{
	struct map_file *files = NULL;
	size_t found = 0;
	for (enum map_folder folder = 0; folder < MAP_FOLDERS; folder++)
		add_folder(folder, &files, &found);
	*count = 0;
	if (!files)
		return NULL;

	qsort(files, found, sizeof *files, compare_files);
	for (size_t i = 0; i < found; i++) {
		if (*count && compare_names(files[*count - 1].name, files[i].name) == 0) {
			free(files[i].name);
			free(files[i].path);
		} else {
			files[(*count)++] = files[i];
		}
	}
	return files;
}

void map_files_free(struct map_file *files, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		free(files[i].name);
		free(files[i].path);
	}
	free(files);
}

static bool is_shown_as(const char *name, const char *word, int (*compare)(const char *, const char *))
{
	AUTO_FREE char *in_json = text_repair(name, strlen(name));
	AUTO_FREE char *printed = text_printable(name);
	return compare(in_json, word) == 0 || compare(printed, word) == 0;
}

/* The folder is empty, or ends in "/". */
static void add_entries_shown_as(struct strings *paths, const char *folder, const char *word, const char *end)
{
	strings_add(paths, text_format("%s%s%s", folder, word, end));
	DIR *directory = strchr(word, '?') ? opendir(*folder ? folder : ".") : NULL;
	for (const struct dirent *entry; directory && (entry = readdir(directory));)
		if (strcmp(entry->d_name, word) != 0 && is_shown_as(entry->d_name, word, strcmp))
			strings_add(paths, text_format("%s%s%s", folder, entry->d_name, end));
	if (directory)
		closedir(directory);
}

char *map_files_resolve(const char *path, char **error)
{
	if (!strchr(path, '?'))
		return text_copy(path);

	struct strings found = {0};
	strings_add(&found, text_copy(""));
	AUTO_FREE char *words = text_copy(path);
	for (char *rest = words; rest;) {
		const char *word = strsep(&rest, "/");
		struct strings deeper = {0};
		for (size_t i = 0; i < found.count; i++)
			add_entries_shown_as(&deeper, found.items[i], word, rest ? "/" : "");
		strings_clear(&found);
		for (size_t i = 0; i < deeper.count; i++)
			if (access(deeper.items[i], F_OK) == 0)
				strings_add(&found, text_copy(deeper.items[i]));
		strings_clear(&deeper);
	}

	char *real = NULL;
	if (found.count > 1)
		fail(error, AMBIGUOUS, path, found.count);
	else
		real = text_copy(found.count ? found.items[0] : path);
	strings_clear(&found);
	return real;
}

char *map_files_resolve_typed(const char *path, char **error)
{
	return access(path, F_OK) == 0 ? text_copy(path) : map_files_resolve(path, error);
}

/* Links are kept, so that a map keeps the name that it was chosen by, and a pipe can be one. */
static char *find_file(const char *path, char **error)
{
	AUTO_FREE char *folder = path[0] == '/' ? NULL : get_current_dir_name();
	if ((folder || path[0] == '/') && access(path, F_OK) == 0)
		return text_format("%s%s%s", folder ? folder : "", folder ? "/" : "", path);
	fail(error, "%s: %s", path, strerror(errno));
	return NULL;
}

/* The name in its [map], even if it has errors; NULL if it cannot be read. A pipe would never answer. */
static char *title_of(const struct map_file *file)
{
	struct stat status;
	size_t size = 0;
	bool is_plain = stat(file->path, &status) == 0 && S_ISREG(status.st_mode);
	AUTO_FREE char *text = is_plain ? map_read_file(file->path, &size, NULL) : NULL;
	AUTO_MAP struct zinput_map *map = text ? map_read(file->path, text, size) : NULL;
	return map ? text_copy(map->name) : NULL;
}

/* By the name that the editor and the quick menu show. */
static char *find_title(struct suggestion *suggestion, const struct map_file *files, size_t count,
			char **error)
{
	struct strings titles = {0};
	AUTO_FREE char *names = NULL;
	const struct map_file *found = NULL;
	size_t matches = 0;
	for (size_t i = 0; i < count; i++) {
		char *title = title_of(&files[i]);
		if (!title)
			continue;
		strings_add(&titles, title);
		suggestion_offer(suggestion, title);
		if (compare_names(title, suggestion->word) == 0) {
			found = &files[i];
			text_append(&names, "%s\"%s\"", matches++ ? ", " : "", found->name);
		}
	}

	AUTO_FREE char *unknown = suggestion_message(suggestion, "map");
	if (matches > 1)
		fail(error, "%zu maps are called \"%s\"; choose one by its file's name: %s", matches,
		     suggestion->word, names);
	else if (!found)
		fail(error, "%s%s", unknown, suggestion->best ? "" : "; \"zinputctl map list\" lists them");
	strings_clear(&titles);
	return matches == 1 ? find_file(found->path, error) : NULL;
}

static char *find_name(const char *name, const struct map_file *files, size_t count, char **error)
{
	struct suggestion suggestion = {.word = name};
	const struct map_file *alike = NULL;
	size_t alike_count = 0;
	for (size_t i = 0; i < count; i++) {
		if (compare_names(files[i].name, name) == 0)
			return find_file(files[i].path, error);
		if (is_shown_as(files[i].name, name, compare_names)) {
			alike = &files[i];
			alike_count++;
		}
		suggestion_offer(&suggestion, files[i].name);
	}

	if (alike_count > 1) {
		fail(error, AMBIGUOUS, name, alike_count);
		return NULL;
	}
	if (alike || access(name, F_OK) == 0)
		return find_file(alike ? alike->path : name, error);
	return find_title(&suggestion, files, count, error);
}

char *map_files_find(const char *name_or_file, char **error)
{
	if (strchr(name_or_file, '/') || text_ends_with(name_or_file, EXTENSION)) {
		AUTO_FREE char *real = *name_or_file == '/' ? map_files_resolve(name_or_file, error)
							    : map_files_resolve_typed(name_or_file, error);
		return real ? find_file(real, error) : NULL;
	}

	size_t count;
	struct map_file *files = map_files_list(&count);
	char *path = find_name(name_or_file, files, count, error);
	map_files_free(files, count);
	return path;
}

bool map_word_is_file(const char *word)
{
	const char *extension = strrchr(word, '.');
	return strchr(word, '/') || (extension && strcasecmp(extension, ".ini") == 0);
}

char *map_name_or_path(const char *path)
{
	AUTO_FREE char *file = map_files_resolve(path, NULL);
	if (!file)
		return text_copy(path);

	size_t count;
	struct map_file *files = map_files_list(&count);
	AUTO_FREE char *real = realpath(file, NULL);
	const char *best = file;
	for (size_t i = 0; real && i < count && best == file; i++) {
		AUTO_FREE char *other = realpath(files[i].path, NULL);
		if (other && strcmp(other, real) == 0 && !map_word_is_file(files[i].name))
			best = files[i].name;
	}
	char *copy = text_copy(best);
	map_files_free(files, count);
	return copy;
}

char *map_printable_word(const char *name_or_path, char **error)
{
	AUTO_FREE char *word = text_printable(name_or_path);
	if (!strchr(word, '?'))
		return text_copy(word);
	AUTO_FREE char *meant = map_files_find(name_or_path, error);
	AUTO_FREE char *found = meant ? map_files_find(word, error) : NULL;
	if (found && strcmp(found, meant) == 0)
		return text_copy(word);
	if (found)
		fail(error, "%s: its name cannot be shown, and another map has this one; rename it", word);
	return NULL;
}

json_t *client_send_map(struct zinput_client *client, json_t *request, const char *path)
{
	size_t size;
	AUTO_FREE char *error = NULL;
	AUTO_FREE char *text = map_read_file(path, &size, &error);
	if (!text) {
		json_decref(request);
		return refusal(ERROR_BAD_MAP, "%s", error);
	}

	AUTO_FREE char *name = text_repair(path, strlen(path));
	json_object_set_new(request, "path", json_string(name));
	return client_call(client, request, text, size);
}
