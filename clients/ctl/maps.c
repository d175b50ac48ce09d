/* Finding, listing and checking map files. None of it needs the daemon. */
#include "ctl.h"

#include "lint.h"
#include "map_files.h"
#include "screen_size.h"
#include "text.h"

#include <string.h>
#include <unistd.h>

bool names_a_file(const char *word)
{
	const char *extension = strrchr(word, '.');
	return strchr(word, '/') || (extension && strcasecmp(extension, ".ini") == 0);
}

char *find_map_to_read(const char *name_or_file, char **error)
{
	if (strcmp(name_or_file, "-") == 0)
		return text_copy("/dev/stdin");
	return names_a_file(name_or_file) ? text_copy(name_or_file) : map_files_find(name_or_file, error);
}

char *map_name_or_path(const char *path)
{
	size_t count;
	struct map_file *files = map_files_list(&count);
	char *real = realpath(path, NULL);
	const char *best = path;
	for (size_t i = 0; real && i < count && best == path; i++) {
		char *other = realpath(files[i].path, NULL);
		if (other && strcmp(other, real) == 0 && !names_a_file(files[i].name))
			best = files[i].name;
		free(other);
	}
	char *copy = text_copy(best);
	free(real);
	map_files_free(files, count);
	return copy;
}

static json_t *describe_file(const struct map_file *file)
{
	static const char *const folders[MAP_FOLDERS] = {"user", "system", "shipped"};
	struct zinput_map *map = zinput_map_load(file->path, NULL);
	json_t *entry = json_pack("{so so ss sb so so}", "name", json_text(file->name), "path",
				  json_text(file->path), "folder", folders[file->folder], "valid",
				  map != NULL, "title", json_text(map ? map->name : NULL), "description",
				  json_text(map ? map->description : NULL));
	zinput_map_unref(map);
	return must(entry);
}

/* In columns for people; with one tab for programs, as a name may have spaces. */
static void print_entry(const json_t *entry, bool in_columns)
{
	char *name = text_printable(field_text(entry, "name"));
	char *description = text_printable(field_flag(entry, "valid") ? field_text(entry, "description")
								      : "(has errors: see zinputctl check)");
	printf(in_columns ? "%-17s %s\n" : "%s\t%s\n", name, description);
	free(description);
	free(name);
}

int map_list_main(const struct invocation *invocation)
{
	size_t count;
	struct map_file *files = map_files_list(&count);
	json_t *maps = must(json_array());
	for (size_t i = 0; i < count; i++) {
		json_array_append_new(maps, describe_file(&files[i]));
		if (!invocation->json)
			print_entry(json_array_get(maps, i), isatty(STDOUT_FILENO));
	}
	map_files_free(files, count);

	json_t *reply = must(json_pack("{sb so}", "ok", true, "maps", maps));
	if (invocation->json)
		print_json(stdout, reply);
	else if (count == 0)
		complain("no maps are installed in %s/maps, and you have none of your own", data_folder());
	json_decref(reply);
	return EXIT_SUCCESS;
}

static json_t *problems_to_json(const struct problems *problems)
{
	json_t *list = must(json_array());
	for (size_t i = 0; i < problems->count; i++)
		json_array_append_new(list, json_pack("{si so}", "line", problems->items[i].line, "message",
						      json_text(problems->items[i].text)));
	return list;
}

/* Each of these two gives the file's entry in the JSON report. */
static json_t *check_text(const char *path, const char *text, size_t size, struct size_mm screen, bool quiet)
{
	struct zinput_map *map = map_read(path, text, size);
	struct problems warnings = {0};
	if (map->errors.count == 0)
		map_lint(map, screen, &warnings);

	if (!quiet) {
		print_problems(&map->errors, path, "");
		print_problems(&warnings, path, "warning: ");
		if (map->errors.count + warnings.count == 0 && isatty(STDOUT_FILENO))
			print_line("%s: ok", path);
	}
	json_t *entry = json_pack("{so so so}", "path", json_text(path), "errors",
				  problems_to_json(&map->errors), "warnings", problems_to_json(&warnings));
	problems_clear(&warnings);
	zinput_map_unref(map);
	return entry;
}

static json_t *check_file(const char *name_or_file, struct size_mm screen, bool quiet)
{
	char *error = NULL;
	char *text = NULL;
	size_t size = 0;
	char *path = find_map_to_read(name_or_file, &error);
	if (path)
		error = map_read_file(path, &text, &size);

	json_t *entry =
		error ? json_pack("{so s[{si so}] s[]}", "path", json_text(path ? path : name_or_file),
				  "errors", "line", 0, "message", json_text(error), "warnings")
		      : check_text(path, text, size, screen, quiet);
	if (error && !quiet)
		complain("%s", error);
	free(error);
	free(text);
	free(path);
	return must(entry);
}

int check_main(const struct invocation *invocation)
{
	struct size_mm screen = ASSUMED_SCREEN_MM;
	const char *error = invocation->screen ? screen_size_parse(invocation->screen, &screen) : NULL;
	if (error)
		return usage_error("check", "--screen \"%s\": %s", invocation->screen, error);

	bool ok = true;
	json_t *files = must(json_array());
	for (size_t i = 0; i < invocation->argument_count; i++) {
		json_t *entry = check_file(invocation->arguments[i], screen, invocation->json);
		ok &= json_array_size(json_object_get(entry, "errors")) == 0;
		json_array_append_new(files, entry);
	}

	json_t *report = must(json_pack("{sb so}", "ok", ok, "files", files));
	if (invocation->json)
		print_json(stdout, report);
	json_decref(report);
	return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
