/* inih as distributions build it splits long lines, joins indented ones, hides empty sections, keeps "#"
 * comments and tells no line numbers. So it is fed one clean line at a time, and values go around it. */
#include "ini_file.h"

#include "text.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

struct reader {
	const char *text;
	size_t size;
	ini_entry_handler *handler;
	void *data;
	struct problems *problems;

	struct ini_entry entry;
	char *value;         /* of the option that inih is reading; NULL for a header */
	bool owes_header;    /* inih calls back only for options, so a header is followed by an empty one */
	bool in_bad_section; /* its options would be taken for the previous section's */
};

static bool starts_with(const char *text, const char *end, const char *prefix)
{
	return (size_t)(end - text) >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

/* Text that is copied from a web page has no-break spaces. */
static size_t blank_length(const char *text, const char *end)
{
	if (text < end && (*text == ' ' || *text == '\t'))
		return 1;
	return starts_with(text, end, NO_BREAK_SPACE) ? strlen(NO_BREAK_SPACE) : 0;
}

static const char *skip_blanks(const char *text, const char *end)
{
	for (size_t length; (length = blank_length(text, end));)
		text += length;
	return text;
}

/* Copies up to the comment, with plain spaces outside quotes, and moves end to just past the last word. */
static char *copy_words(const char *start, const char **end, size_t *size)
{
	char *copy = allocate((size_t)(*end - start) + 1, 1);
	const char *text = start;
	const char *last = start;
	size_t length = 0;
	*size = 0;
	while (text < *end) {
		char before = length ? copy[length - 1] : ' ';
		if (before == ' ' && (*text == ';' || (*text == '#' && length)))
			break;
		size_t blank = blank_length(text, *end);
		if (blank) {
			copy[length++] = ' ';
			text += blank;
			continue;
		}
		const char *quoted = before == ' ' || before == ',' ? ini_skip_quoted(text, *end) : NULL;
		for (last = quoted ? quoted : text + 1; text < last; text++)
			copy[length++] = (char)(*text == '\t' ? ' ' : *text);
		*size = length;
	}
	copy[*size] = '\0';
	*end = last;
	return copy;
}

static void complain(struct reader *reader, const char *start, const char *end, const char *reason)
{
	char *line = text_repair(start, (size_t)(end - start));
	char *excerpt = text_excerpt(line);
	problems_add(reader->problems, reader->entry.line, NO_CONTROL, NULL, "\"%s\": %s", excerpt, reason);
	free(excerpt);
	free(line);
}

/* The words from start, or NULL and a complaint about the line if they are not text. */
static char *take_words(struct reader *reader, const char *line, const char *start, const char *end)
{
	size_t size;
	char *words = copy_words(start, &end, &size);
	reader->entry.value_start = (size_t)(start - reader->text);
	reader->entry.value_end = (size_t)(end - reader->text);
	if (text_is_printable(words, size))
		return words;

	complain(reader, line, end,
		 text_is_utf8(words, size) || memchr(words, '\0', size)
			 ? "this holds a control character"
			 : "this is not UTF-8; save the file as UTF-8");
	free(words);
	return NULL;
}

static void squeeze_spaces(char *text)
{
	char *to = text;
	for (const char *from = text; *from; from++)
		if (*from != ' ' || from[1] != ' ')
			*to++ = *from;
	*to = '\0';
}

static bool feed_header(struct reader *reader, const char *start, const char *end, char *line, int room)
{
	reader->in_bad_section = true;
	const char *bracket = memchr(start, ']', (size_t)(end - start));
	const char *rest = bracket ? skip_blanks(bracket + 1, end) : end;
	if (!bracket || (rest < end && *rest != ';' && *rest != '#')) {
		complain(reader, start, end,
			 bracket ? "only a comment may follow \"]\"" : "the closing \"]\" is missing");
		return false;
	}

	char *section = take_words(reader, start, skip_blanks(start + 1, bracket), bracket);
	if (!section)
		return false;
	if (skip_blanks(reader->text + reader->entry.value_end, bracket) == bracket) {
		squeeze_spaces(section);
		snprintf(line, (size_t)room, "[%.*s]", room / 2, section);
		reader->in_bad_section = false;
		reader->owes_header = true;
	} else {
		complain(reader, start, end, "a comment starts before the closing \"]\"");
	}
	free(section);
	return reader->owes_header;
}

static bool feed_option(struct reader *reader, const char *start, const char *end, char *line, int room)
{
	const char *sign = start;
	while (sign < end && *sign != '=' && *sign != ':' && *sign != ';' && *sign != '#')
		sign++;
	if (sign == start || sign == end || *sign == ';' || *sign == '#') {
		complain(reader, start, end, "expected \"option = value\" or a [section]");
		return false;
	}

	char *name = take_words(reader, start, start, sign);
	if (name && !reader->in_bad_section)
		reader->value = take_words(reader, start, skip_blanks(sign + 1, end), end);
	if (reader->value)
		snprintf(line, (size_t)room, "%.*s=", room / 2, name);
	free(name);
	return reader->value != NULL;
}

/* Moves to the next line, which may end in LF, CRLF or CR, and returns where its text ends. */
static const char *next_line(struct reader *reader)
{
	struct ini_entry *entry = &reader->entry;
	const char *file_end = reader->text + reader->size;
	const char *end = reader->text + entry->line_end;
	while (end < file_end && *end != '\n' && *end != '\r')
		end++;
	entry->line++;
	entry->line_start = entry->line_end;
	entry->line_end =
		(size_t)(end - reader->text) + (end < file_end) + starts_with(end, file_end, "\r\n");
	return end;
}

static char *feed_line(char *line, int room, void *data)
{
	struct reader *reader = data;
	free(reader->value);
	reader->value = NULL;
	if (reader->owes_header) {
		reader->owes_header = false;
		snprintf(line, (size_t)room, "=");
		return line;
	}

	while (reader->entry.line_end < reader->size && !problems_are_full(reader->problems)) {
		const char *end = next_line(reader);
		const char *start = reader->text + reader->entry.line_start;
		/* Files that were joined have a mark at the start of each. */
		while (starts_with(start, end, BYTE_ORDER_MARK))
			start += strlen(BYTE_ORDER_MARK);
		start = skip_blanks(start, end);
		if (start == end || *start == ';' || *start == '#')
			continue;
		if ((*start == '[' ? feed_header : feed_option)(reader, start, end, line, room))
			return line;
	}
	return NULL;
}

static int deliver(void *data, const char *section, const char *name, const char *no_value)
{
	struct reader *reader = data;
	char *lower = reader->value ? text_fold(name) : NULL;
	reader->entry.section = section;
	reader->entry.name = lower;
	reader->entry.value = reader->value;
	reader->handler(reader->data, &reader->entry);
	free(lower);
	return 1;
}

void ini_file_read(const char *text, size_t size, ini_entry_handler *handler, void *data,
		   struct problems *problems)
{
	if (size == 0)
		return;
	if (starts_with(text, text + size, "\xff\xfe") || starts_with(text, text + size, "\xfe\xff")) {
		problems_add(problems, 1, NO_CONTROL, NULL, "this file is UTF-16; save it as UTF-8");
		return;
	}

	struct reader reader = {text, size, handler, data, problems};
	if (starts_with(text, text + size, BYTE_ORDER_MARK))
		reader.entry.line_end = strlen(BYTE_ORDER_MARK);
	if (ini_parse_stream(feed_line, &reader, deliver, &reader) != 0)
		problems_add(problems, 0, NO_CONTROL, NULL, "this is not an INI file");
	free(reader.value);
}
