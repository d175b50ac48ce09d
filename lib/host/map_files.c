#include "map_files.h"

#include "map.h"
#include "text.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#define EXTENSION ".ini"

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

static bool has_extension(const char *name)
{
	size_t length = strlen(name);
	return length > strlen(EXTENSION) && text_is(name + length - strlen(EXTENSION), EXTENSION);
}

static int compare_names(const char *a, const char *b)
{
	AUTO_FREE char *lower_a = text_fold(a);
	AUTO_FREE char *lower_b = text_fold(b);
	return strcmp(lower_a, lower_b);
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
		if (name[0] == '.' || entry->d_type == DT_DIR || !has_extension(name))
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

/* Links are kept, so that a map keeps the name that it was chosen by, and a pipe can be one. */
static char *find_file(const char *path, char **error)
{
	AUTO_FREE char *folder = path[0] == '/' ? NULL : get_current_dir_name();
	if ((folder || path[0] == '/') && access(path, F_OK) == 0)
		return text_format("%s%s%s", folder ? folder : "", folder ? "/" : "", path);
	fail(error, "%s: %s", path, strerror(errno));
	return NULL;
}

char *map_files_find(const char *name_or_file, char **error)
{
	if (strchr(name_or_file, '/') || has_extension(name_or_file))
		return find_file(name_or_file, error);

	size_t count;
	struct map_file *files = map_files_list(&count);
	struct suggestion suggestion = {.word = name_or_file};
	size_t i = 0;
	for (; i < count && compare_names(files[i].name, name_or_file) != 0; i++)
		suggestion_offer(&suggestion, files[i].name);

	char *path = NULL;
	if (i < count) {
		path = find_file(files[i].path, error);
	} else if (access(name_or_file, F_OK) == 0) {
		path = find_file(name_or_file, error);
	} else {
		AUTO_FREE char *unknown = suggestion_message(&suggestion, "map");
		fail(error, "%s%s", unknown, suggestion.best ? "" : "; \"zinputctl map list\" lists them");
	}
	map_files_free(files, count);
	return path;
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
