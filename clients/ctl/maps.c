/* Finding, listing and checking map files. None of it needs the daemon. */
#include "ctl.h"

#include "lint.h"
#include "map_files.h"
#include "screen_size.h"
#include "text.h"

#include <string.h>
#include <unistd.h>

char *map_find_to_read(const char *name_or_file, char **error)
{
	if (strcmp(name_or_file, "-") == 0)
		return text_copy("/dev/stdin");
	return map_word_is_file(name_or_file) ? map_files_resolve_typed(name_or_file, error)
					      : map_files_find(name_or_file, error);
}

static json_t *describe_file(const struct map_file *file)
{
	static const char *const folders[MAP_FOLDERS] = {"user", "system", "shipped"};
	AUTO_MAP struct zinput_map *map = zinput_map_load(file->path, NULL);
	return must(json_pack("{so so ss sb so so}", "name", field_from_text(file->name), "path",
			      field_from_text(file->path), "folder", folders[file->folder], "valid",
			      map != NULL, "title", field_from_text(map ? map->name : NULL), "description",
			      field_from_text(map ? map->description : NULL)));
}

/* In columns for people; with one tab for programs, as a name may have spaces. */
static void print_entry(const json_t *entry, bool in_columns)
{
	AUTO_FREE char *name = text_printable(field_text(entry, "name"));
	AUTO_FREE char *description =
		text_printable(field_flag(entry, "valid") ? field_text(entry, "description")
							  : "(has errors: see zinputctl check)");
	printf(in_columns ? "%-17s %s\n" : "%s\t%s\n", name, description);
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

	json_auto_t *reply = must(json_pack("{sb so}", "ok", true, "maps", maps));
	if (invocation->json)
		print_json(stdout, reply);
	else if (count == 0)
		print_complaint("no maps are installed in %s/maps, and you have none of your own",
				data_folder());
	return EXIT_SUCCESS;
}

static json_t *problems_to_json(const struct problems *problems)
{
	json_t *list = must(json_array());
	for (size_t i = 0; i < problems->count; i++)
		json_array_append_new(list, json_pack("{si so}", "line", problems->items[i].line, "message",
						      field_from_text(problems->items[i].text)));
	return list;
}

/* Each of these two gives the file's entry in the JSON report. */
static json_t *check_text(const char *path, const char *text, size_t size, struct size_mm screen, bool quiet)
{
	/* Its pictures are looked for only beside a path that has a folder. */
	AUTO_FREE char *origin = text_format("%s%s", strchr(path, '/') ? "" : "./", path);
	AUTO_MAP struct zinput_map *map = map_read(origin, text, size);
	struct problems warnings = {0};
	if (map->errors.count == 0)
		map_lint(map, screen, &warnings);

	if (!quiet) {
		print_problems(&map->errors, path, "");
		print_problems(&warnings, path, "warning: ");
		if (map->errors.count + warnings.count == 0 && isatty(STDOUT_FILENO))
			print_line("%s: ok", path);
	}
	json_t *entry = json_pack("{so so so}", "path", field_from_text(path), "errors",
				  problems_to_json(&map->errors), "warnings", problems_to_json(&warnings));
	problems_clear(&warnings);
	return entry;
}

static json_t *check_file(const char *name_or_file, struct size_mm screen, bool quiet)
{
	AUTO_FREE char *error = NULL;
	AUTO_FREE char *text = NULL;
	size_t size = 0;
	AUTO_FREE char *path = map_find_to_read(name_or_file, &error);
	if (path)
		text = map_read_file(path, &size, &error);

	if (path && text)
		return must(check_text(path, text, size, screen, quiet));
	if (!quiet)
		print_complaint("%s", error);
	return must(json_pack("{so s[{si so}] s[]}", "path", field_from_text(path ? path : name_or_file),
			      "errors", "line", 0, "message", field_from_text(error), "warnings"));
}

int check_main(const struct invocation *invocation)
{
	struct size_mm screen = ASSUMED_SCREEN_MM;
	AUTO_FREE char *error = NULL;
	if (invocation->screen && !screen_size_parse(invocation->screen, &screen, &error))
		return print_usage_error("check", "--screen \"%s\": %s", invocation->screen, error);

	bool ok = true;
	json_t *files = must(json_array());
	for (size_t i = 0; i < invocation->argument_count; i++) {
		json_t *entry = check_file(invocation->arguments[i], screen, invocation->json);
		ok &= json_array_size(json_object_get(entry, "errors")) == 0;
		json_array_append_new(files, entry);
	}

	json_auto_t *report = must(json_pack("{sb so}", "ok", ok, "files", files));
	if (invocation->json)
		print_json(stdout, report);
	return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
