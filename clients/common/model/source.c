#include "source.h"

#include "text.h"

/* The entries' strings are not kept. */
struct section {
	const char *wanted;

	bool inside;
	struct ini_entry header, last, option;
	char *value;
};

static void take_entry(void *data, const struct ini_entry *entry)
{
	struct section *section = data;
	if (!entry->name)
		section->inside = entry->line == 1;
	if (!section->inside)
		return;
	section->last = *entry;
	if (!entry->name) {
		section->header = *entry;
	} else if (!section->value && g_strcmp0(entry->name, section->wanted) == 0) {
		section->option = *entry;
		section->value = g_strdup(entry->value);
	}
}

static struct section read_section(const char *text, size_t start, size_t end, const char *option)
{
	struct section section = {option};
	struct problems ignored = {0};
	ini_file_read_part(text, start, end, take_entry, &section, &ignored);
	problems_clear(&ignored);
	return section;
}

static bool is_break(char byte)
{
	return byte == '\n' || byte == '\r';
}

static size_t text_start(const GString *text)
{
	return text_mark_size(text->str, text->len);
}

static size_t line_text_end(const GString *text, size_t at)
{
	while (at < text->len && !is_break(text->str[at]))
		at++;
	return at;
}

static size_t next_line(const GString *text, size_t at)
{
	at = line_text_end(text, at);
	return at + (at < text->len) + (strncmp(text->str + at, "\r\n", 2) == 0);
}

static size_t previous_line(const GString *text, size_t at)
{
	at -= at >= 2 && strncmp(text->str + at - 2, "\r\n", 2) == 0 ? 2 : 1;
	while (at > text_start(text) && !is_break(text->str[at - 1]))
		at--;
	return at;
}

static char first_sign(const GString *text, size_t line)
{
	return text->str[line + strspn(text->str + line, " \t")];
}

/* Reads that section alone, as every look at an option comes here. */
static struct section find_section(const struct document *document, int index, const char *option)
{
	const GString *text = document->text;
	int line = index == MAP_SECTION ? document->map->line : document->map->controls[index].line;
	size_t start = 0;
	for (int i = 1; i < line; i++)
		start = next_line(text, start);
	size_t end = next_line(text, start);
	while (end < text->len && first_sign(text, end) != '[')
		end = next_line(text, end);
	return read_section(text->str, start, line ? end : 0, option);
}

static const char *line_ending(const GString *text)
{
	const char *end = text->str + line_text_end(text, 0);
	if (*end != '\r')
		return "\n";
	return end[1] == '\n' ? "\r\n" : "\r";
}

/* At the start of a line, or at the end of a file that may lack its last line ending. */
static void insert_lines(struct document *document, size_t at, const char *lines)
{
	const GString *text = document->text;
	bool unended = at > text_start(text) && !is_break(text->str[at - 1]);
	g_autofree char *whole =
		g_strconcat(unended ? line_ending(text) : "", lines, unended ? "" : line_ending(text), NULL);
	document_splice(document, at, at, whole);
}

static void remove_lines(struct document *document, size_t start, size_t end)
{
	const GString *text = document->text;
	if (start > text_start(text) && !is_break(text->str[end - 1]))
		start = line_text_end(text, previous_line(text, start));
	document_splice(document, start, end, "");
}

/* With the blank line above it. A comment is the section's only if a blank line sets it apart. */
static size_t section_start(const GString *text, size_t header)
{
	for (size_t at = header; at > text_start(text);) {
		at = previous_line(text, at);
		char sign = first_sign(text, at);
		if (is_break(sign))
			return at;
		if (sign != ';' && sign != '#')
			break;
	}
	return header;
}

static void add_map_section(struct document *document)
{
	const GString *text = document->text;
	size_t at = text->len;
	if (document->map->own_count)
		at = section_start(text, find_section(document, 0, NULL).header.line_start);
	insert_lines(document, at, "[map]");
}

char *source_get(const struct document *document, int index, const char *option)
{
	return find_section(document, index, option).value;
}

static void add_option(struct document *document, int index, const char *option, const char *value)
{
	if (index == MAP_SECTION && !document->map->line)
		add_map_section(document);
	if (document->overflowed)
		return;
	struct ini_entry last = find_section(document, index, NULL).last;
	const char *model = document->text->str + last.line_start;
	g_autofree char *line =
		g_strdup_printf("%.*s%s = %s", (int)strspn(model, " \t"), model, option, value);
	insert_lines(document, last.line_end, line);
}

void source_set(struct document *document, int index, const char *option, const char *value)
{
	struct section section = find_section(document, index, option);
	g_autofree char *old = section.value;
	const struct ini_entry *entry = &section.option;
	if (g_strcmp0(old, value) == 0)
		return;

	if (!old) {
		add_option(document, index, option, value);
	} else if (!value) {
		remove_lines(document, entry->line_start, entry->line_end);
	} else {
		/* Where the value was missing, a comment follows at once. */
		bool touches_comment = document->text->str[entry->value_end] == ';';
		g_autofree char *spaced = g_strconcat(value, touches_comment ? " " : "", NULL);
		document_splice(document, entry->value_start, entry->value_end, spaced);
	}
}

void source_swap(struct document *document, int index, const char *option, int other, const char *others)
{
	g_autofree char *first = source_get(document, index, option);
	g_autofree char *second = source_get(document, other, others);
	source_set(document, index, option, second);
	source_set(document, other, others, first);
}

/* 0 if it is not given. */
static size_t find_name(const struct document *document, int index, const char *option)
{
	struct section section = find_section(document, index, option);
	g_autofree char *value = section.value;
	size_t line = section.option.line_start;
	return value ? line + strspn(document->text->str + line, " \t") : 0;
}

char *source_get_spelling(const struct document *document, int index, const char *option)
{
	size_t start = find_name(document, index, option);
	return start ? g_strndup(document->text->str + start, strlen(option)) : NULL;
}

void source_respell(struct document *document, int index, const char *option, const char *name)
{
	size_t start = find_name(document, index, option);
	document_splice(document, start, start + strlen(option), name);
}

bool source_can_hold(const char *value)
{
	g_autofree char *text = g_strdup_printf("[s]\nv = %s ; \"comment\"\n", value);
	g_autofree char *read = read_section(text, 0, strlen(text), "v").value;
	return g_strcmp0(read, value) == 0;
}

static int insert_section(struct document *document, int after, enum kind_id kind, const char *name,
			  const char *rest)
{
	const GString *text = document->text;
	int count = document->map->own_count;
	size_t at = after == NO_CONTROL ? text->len : find_section(document, after, NULL).last.line_end;
	g_autofree char *lines = g_strdup_printf(
		"%s[%s %s]%s", at > text_start(text) ? line_ending(text) : "", kind_name(kind), name, rest);
	if (count < MAX_CONTROLS && (kind != KIND_SWIPE || document->map->swipe_count < MAX_SWIPES))
		insert_lines(document, at, lines);
	if (document->map->own_count > count)
		return after == NO_CONTROL ? count : after + 1;
	document->overflowed = true;
	return NO_CONTROL;
}

int source_add(struct document *document, int after, enum kind_id kind, const char *name)
{
	return insert_section(document, after, kind, name, "");
}

int source_copy(struct document *document, int index, const char *name)
{
	const GString *text = document->text;
	struct section section = find_section(document, index, NULL);
	size_t start = line_text_end(text, section.header.line_start);
	g_autofree char *rest =
		g_strndup(text->str + start, line_text_end(text, section.last.line_start) - start);
	return insert_section(document, index, document->map->controls[index].kind, name, rest);
}

void source_rename(struct document *document, int index, const char *name)
{
	struct ini_entry header = find_section(document, index, NULL).header;
	g_autofree char *words =
		g_strdup_printf("%s %s", kind_name(document->map->controls[index].kind), name);
	document_splice(document, header.value_start, header.value_end, words);
}

void source_remove(struct document *document, int index)
{
	struct section section = find_section(document, index, NULL);
	remove_lines(document, section_start(document->text, section.header.line_start),
		     section.last.line_end);
}

static size_t find_line(const GString *text, int line)
{
	size_t at = text_start(text);
	while (--line > 0)
		at = next_line(text, at);
	return at;
}

char *source_get_line(const struct document *document, int line)
{
	size_t start = find_line(document->text, line);
	g_autofree char *valid =
		text_repair(document->text->str + start, line_text_end(document->text, start) - start);
	return text_printable(g_strdelimit(valid, "\t", ' '));
}

void source_set_line(struct document *document, int line, const char *text)
{
	size_t start = find_line(document->text, line);
	if (text)
		document_splice(document, start, line_text_end(document->text, start), text);
	else
		document_splice(document, start, next_line(document->text, start), "");
}
