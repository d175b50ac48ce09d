/* Turns a map's sections and options into controls. */
#include "map_build.h"

#include "text.h"

#include <errno.h>
#include <string.h>

#define MAP_TOO_LARGE "a map has at most 256 KiB"

struct parser {
	struct zinput_map *map;
	enum { BEFORE_SECTIONS, IN_MAP, IN_CONTROL, IN_BAD_SECTION } place;
	bool is_full;
};

static void refuse_section(struct parser *parser, const struct ini_entry *entry, const char *reason)
{
	problems_add(&parser->map->errors, entry->line, NO_CONTROL, NULL, "[%s]: %s", entry->section, reason);
}

static void open_map(struct parser *parser, const struct ini_entry *entry, const char *name)
{
	if (name) {
		refuse_section(parser, entry, "[map] takes no name; give it as \"name =\" below");
	} else if (parser->map->line) {
		problems_add(&parser->map->errors, entry->line, NO_CONTROL, NULL,
			     "[map]: there is one already, on line %d", parser->map->line);
	} else {
		parser->map->line = entry->line;
		parser->place = IN_MAP;
	}
}

static void open_control(struct parser *parser, const struct ini_entry *entry, enum kind_id kind,
			 const char *name)
{
	char folded[NAME_SIZE];
	int error = name_parse(folded, name);
	if (error) {
		refuse_section(parser, entry,
			       name ? name_error(error) : "a control needs a name, as in [button jump]");
	} else if (parser->map->count < MAX_CONTROLS) {
		map_add_control(parser->map, kind, folded)->line = entry->line;
		parser->place = IN_CONTROL;
	} else if (!parser->is_full) {
		refuse_section(parser, entry, "a map has at most 512 controls");
		parser->is_full = true;
	}
}

static void open_section(struct parser *parser, const struct ini_entry *entry)
{
	AUTO_FREE char *word = text_copy(entry->section);
	char *name = word;
	strsep(&name, " ");
	parser->place = IN_BAD_SECTION;

	struct suggestion suggestion = {.word = word};
	enum kind_id kind = 0;
	for (; kind < KINDS && !text_is(word, kind_name(kind)); kind++)
		suggestion_offer(&suggestion, kind_name(kind));

	if (kind < KINDS) {
		open_control(parser, entry, kind, name);
	} else if (text_is(word, "map")) {
		open_map(parser, entry, name);
	} else {
		suggestion_offer(&suggestion, "map");
		AUTO_FREE char *message = suggestion_message(&suggestion, "kind of section");
		for (kind = 0; kind < KINDS && !suggestion.best; kind++)
			text_append(&message, "%s%s%s", kind ? "" : "; use map",
				    kind + 1 < KINDS ? ", " : " or ", kind_name(kind));
		refuse_section(parser, entry, message);
	}
}

/* Of the control or, if that is NULL, of [map]. */
static bool set_option(struct zinput_map *map, struct control *control, const struct ini_entry *entry,
		       const char **known_name, char **error)
{
	int *lines = control ? control->option_lines : map->option_lines;
	struct suggestion suggestion = {.word = entry->name};
	const struct map_option *option;
	for (size_t i = 0; (option = section_option(control, i)); i++) {
		if (strcmp(option->name, entry->name) != 0)
			continue;
		*known_name = option->name;
		if (lines[i])
			return fail(error, "it is given already, on line %d", lines[i]);
		lines[i] = entry->line;
		return option_parse(option, control ? (void *)control : (void *)map, entry->value, error);
	}
	for (size_t i = 0; (option = section_option(control, i)); i++)
		suggestion_offer(&suggestion, option->name);
	return fail_unknown(error, &suggestion, "option");
}

static void read_option(struct parser *parser, const struct ini_entry *entry)
{
	struct zinput_map *map = parser->map;
	int index = parser->place == IN_CONTROL ? map->count - 1 : NO_CONTROL;
	const char *name = NULL;
	AUTO_FREE char *error = NULL;
	if (!set_option(map, index == NO_CONTROL ? NULL : &map->controls[index], entry, &name, &error))
		problems_add(&map->errors, entry->line, index, name, "[%s]%s%s: %s", entry->section,
			     name ? " " : "", name ? name : "", error);
}

static void read_entry(void *data, const struct ini_entry *entry)
{
	struct parser *parser = data;
	if (!entry->name)
		open_section(parser, entry);
	else if (parser->place == BEFORE_SECTIONS)
		problems_add(&parser->map->errors, entry->line, NO_CONTROL, NULL,
			     "%s: an option belongs under a section, such as [map]", entry->name);
	else if (parser->place != IN_BAD_SECTION)
		read_option(parser, entry);
}

static char *name_from_origin(const char *origin)
{
	char *name = text_printable(basename(origin));
	char *extension = strrchr(name, '.');
	if (extension && extension != name && text_is(extension, ".ini"))
		*extension = '\0';
	return name;
}

static bool starts_with(const char *text, size_t size, const char *start)
{
	size_t at = 0;
	while (at < size && text[at] && strchr(BYTE_ORDER_MARK " \t\r\n", text[at]))
		at++;
	return size - at >= strlen(start) && memcmp(text + at, start, strlen(start)) == 0;
}

struct zinput_map *map_read(const char *origin, const char *text, size_t size)
{
	struct zinput_map *map = allocate(1, sizeof *map);
	map->references = 1;
	map->origin = text_copy(origin);
	for (const struct map_option *option = map_options; option->name; option++)
		option_init(option, map);

	struct parser parser = {.map = map};
	if (size > MAX_MAP_BYTES)
		problems_add(&map->errors, 0, NO_CONTROL, NULL, MAP_TOO_LARGE);
	else if (starts_with(text, size, "{"))
		problems_add(&map->errors, 0, NO_CONTROL, NULL,
			     "this is JSON, not a map; \"zinputctl import\" converts a Winlator layout");
	else if (starts_with(text, size, "\"controller_mappings\""))
		problems_add(
			&map->errors, 0, NO_CONTROL, NULL,
			"this is a Steam Input configuration, not a map; \"zinputctl import\" converts it");
	else
		ini_file_read(text, size, read_entry, &parser, &map->errors);
	/* Most likely a failed save or download. Taken up, it would hold the screen and do nothing. */
	if (parser.place == BEFORE_SECTIONS && map->errors.count == 0)
		problems_add(&map->errors, 0, NO_CONTROL, NULL,
			     "this file is empty; a map has at least one section, such as [map]");

	if (!map->name || !*map->name) {
		free(map->name);
		map->name = name_from_origin(origin);
	}
	map_link(map);
	problems_sort(&map->errors);
	return map;
}

char *map_read_file(const char *path, size_t *size, char **error)
{
	char *text = NULL;
	int result = read_file(path, MAX_MAP_BYTES, &text, size);
	if (result)
		fail(error, "%s: %s", path, result == -EFBIG ? MAP_TOO_LARGE : strerror(-result));
	return text;
}

struct zinput_map *zinput_map_parse(const char *origin, const char *text, size_t size, char **errors)
{
	if (!origin)
		origin = "map";
	struct zinput_map *map = map_read(origin, text, text ? size : 0);
	if (errors)
		*errors = map->errors.count ? problems_format(&map->errors, origin, "") : NULL;
	if (!map->errors.count)
		return map;
	zinput_map_unref(map);
	return NULL;
}

struct zinput_map *zinput_map_load(const char *path, char **errors)
{
	size_t size;
	AUTO_FREE char *text = map_read_file(path ? path : "", &size, errors);
	return text ? zinput_map_parse(path, text, size, errors) : NULL;
}
