/* Line 1 is the map, and all that zinput 0.1 reads. The others are "NAME = VALUE". */
#include "game_text.h"

#include "map_files.h"
#include "text.h"

#include <limits.h>
#include <math.h>
#include <string.h>

/* zinput 0.1 takes a longer file for none. */
enum { FORMAT_VERSION = 1, MAX_FILE_BYTES = PATH_MAX };

#define BLANKS " \t"

enum field_type { NUMBER, FLAG, TITLE };

static const struct field {
	const char *name;
	enum field_type type;
	size_t offset;
	double min, max;
} fields[] = {
	{"off", FLAG, offsetof(struct game_entry, off)},
	{"sensitivity", NUMBER, offsetof(struct game_entry, sensitivity), MIN_SENSITIVITY, MAX_SENSITIVITY},
	{"size", NUMBER, offsetof(struct game_entry, scale), MIN_SCALE, MAX_SCALE},
	{"opacity", NUMBER, offsetof(struct game_entry, opacity), 0, 1},
	{"hinted", FLAG, offsetof(struct game_entry, hinted)},
	{"title", TITLE, offsetof(struct game_entry, title)},
};

static char *copy_trimmed(const char *text, size_t length)
{
	for (; length && strchr(BLANKS, *text); length--)
		text++;
	while (length && strchr(BLANKS, text[length - 1]))
		length--;
	return must(strndup(text, length));
}

/* There is always a first. */
static struct strings split_lines(const char *text)
{
	struct strings lines = {0};
	do {
		size_t length = strcspn(text, "\r\n");
		strings_add(&lines, must(strndup(text, length)));
		text += length;
		text += *text == '\r';
		text += *text == '\n';
	} while (*text);
	return lines;
}

/* To be freed; NULL if the line has another name. The "=" may be left out. */
static char *value_of(const char *line, const char *name)
{
	line += strspn(line, BLANKS);
	AUTO_FREE char *word = must(strndup(line, strcspn(line, BLANKS "=")));
	if (!text_is(word, name))
		return NULL;
	line += strlen(word);
	line += strspn(line, BLANKS);
	line += *line == '=';
	return copy_trimmed(line, strlen(line));
}

static const struct field *field_of(const char *line, char **value)
{
	for (size_t i = 0; i < LENGTH(fields); i++)
		if ((*value = value_of(line, fields[i].name)))
			return &fields[i];
	return NULL;
}

bool game_text_is_newer(const char *text)
{
	struct strings lines = split_lines(text);
	bool is_newer = false;
	for (size_t i = 1; i < lines.count; i++) {
		AUTO_FREE char *version = value_of(lines.items[i], "version");
		is_newer |= version && strtol(version, NULL, 10) > FORMAT_VERSION;
	}
	strings_clear(&lines);
	return is_newer;
}

/* One printable line, cut between characters; NULL if nothing is left. */
static char *clean_title(const char *title)
{
	AUTO_FREE char *text = text_printable(title ? title : "");
	size_t length = strnlen(text, MAX_GAME_TITLE);
	while ((text[length] & 0xc0) == 0x80)
		length--;
	AUTO_FREE char *trimmed = copy_trimmed(text, length);
	return *trimmed ? text_copy(trimmed) : NULL;
}

static bool parse_number(const struct field *field, const char *value, double *place, char **error)
{
	AUTO_FREE char *digits = text_copy(value);
	char *comma = strchr(digits, ',');
	if (comma)
		*comma = '.';
	double number;
	if (!number_parse(digits, &number, NULL) || number < field->min || number > field->max)
		return fail(error, "expected a number from %s to %s, not \"%s\"", DECIMAL(field->min, 6),
			    DECIMAL(field->max, 6), EXCERPT(value));
	*place = number;
	return true;
}

static bool parse_field(const struct field *field, const char *value, struct game_entry *entry, char **error)
{
	void *place = (char *)entry + field->offset;
	if (field->type == NUMBER)
		return parse_number(field, value, place, error);
	if (field->type == TITLE) {
		free(entry->title);
		entry->title = clean_title(value);
		return true;
	}
	bool yes = text_find(LIST_OF("", "yes", "true", "1"), value) >= 0;
	if (!yes && text_find(LIST_OF("no", "false", "0"), value) < 0)
		return fail_expected(error, "yes or no", value);
	*(bool *)place = yes;
	return true;
}

/* NULL if the entry does not set it. */
static char *format_field(const struct field *field, const struct game_entry *entry)
{
	const void *place = (const char *)entry + field->offset;
	if (field->type == TITLE)
		return clean_title(entry->title);
	if (field->type == FLAG)
		return *(const bool *)place ? text_copy("yes") : NULL;
	double number = *(const double *)place;
	return isnan(number) ? NULL : text_copy(DECIMAL(clamp(number, field->min, field->max), 6));
}

/* Blanks around it are an editor's, unless a map really has such a name. */
static char *parse_map(const char *line)
{
	const char *start = line + text_mark_size(line, strlen(line));
	AUTO_FREE char *trimmed = copy_trimmed(start, strlen(start));
	AUTO_FREE char *path = strcmp(trimmed, line) != 0 ? map_files_find(line, NULL) : NULL;
	if (path)
		return text_copy(line);
	return *trimmed ? text_copy(trimmed) : NULL;
}

void game_text_parse(const char *text, const char *path, struct game_entry *entry)
{
	struct strings lines = split_lines(text);
	for (size_t i = 1; i < lines.count; i++) {
		AUTO_FREE char *value = NULL;
		AUTO_FREE char *error = NULL;
		const struct field *field = field_of(lines.items[i], &value);
		if (field && !parse_field(field, value, entry, &error) && !entry->warning)
			fail(&entry->warning, "%s:%zu: %s: %s", path, i + 1, field->name, error);
	}
	entry->map = entry->off ? NULL : parse_map(lines.items[0]);
	strings_clear(&lines);
}

/* A slip stays for its writer to mend, until the setting is made in another way. */
static bool is_kept(const char *line, const struct game_entry *entry)
{
	AUTO_FREE char *value = NULL;
	const struct field *field = field_of(line, &value);
	if (!field)
		return line[strspn(line, BLANKS)] != '\0';
	AUTO_GAME_ENTRY struct game_entry scratch = {0};
	AUTO_FREE char *own = format_field(field, entry);
	return entry->warning && !own && !parse_field(field, value, &scratch, NULL);
}

/* Up to a version line: that and what follows it are dropped, as zinput 0.1 does. */
static char *kept_lines(const char *former, const struct game_entry *entry)
{
	struct strings lines = split_lines(former);
	char *kept = text_copy("");
	for (size_t i = 1; i < lines.count && strlen(kept) <= MAX_FILE_BYTES; i++) {
		AUTO_FREE char *version = value_of(lines.items[i], "version");
		if (version)
			break;
		if (is_kept(lines.items[i], entry))
			text_append(&kept, "%s\n", lines.items[i]);
	}
	strings_clear(&lines);
	return kept;
}

char *game_text_format(const struct game_entry *entry, const char *former, char **error)
{
	const char *map = entry->map && !entry->off ? entry->map : "";
	if (strpbrk(map, "\r\n")) {
		fail(error, "the map's name holds a line break");
		return NULL;
	}

	AUTO_FREE char *kept = kept_lines(former, entry);
	AUTO_FREE char *text = text_format("%s\n", map);
	for (size_t i = 0; i < LENGTH(fields); i++) {
		AUTO_FREE char *value = format_field(&fields[i], entry);
		AUTO_FREE char *line = value ? text_format("%s = %s\n", fields[i].name, value) : NULL;
		/* The title comes last, and is the one thing that can be spared. */
		if (line &&
		    (fields[i].type != TITLE || strlen(text) + strlen(line) + strlen(kept) <= MAX_FILE_BYTES))
			text_append(&text, "%s", line);
	}
	text_append(&text, "%s", kept);
	if (strlen(text) <= MAX_FILE_BYTES)
		return text_copy(strcmp(text, "\n") == 0 ? "" : text);
	fail(error, "it would have more than %d bytes", MAX_FILE_BYTES);
	return NULL;
}
