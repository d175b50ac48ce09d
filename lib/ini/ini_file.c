/* inih parses headers and options, and finds their names. As distributions build it, it splits
 * long lines, joins indented ones and tells no line numbers, so it gets the start of one line at a time. It
 * knows neither quotes nor a "#" after a value, so values are taken from the text. */
#include "ini_file.h"

#include "text.h"

#include <ini.h>
#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

enum { HEAD_SIZE = 190 }; /* inih's lines have 200 bytes */

struct reader {
	const char *text;
	struct problems *problems;
	const char *start, *end; /* of the line's text */
	struct ini_entry entry;
	char section[HEAD_SIZE], name[HEAD_SIZE]; /* each is a part of the head */
	bool in_bad_section;                      /* its options would be taken for the previous section's */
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

static bool complain(struct reader *reader, const char *end, const char *reason)
{
	AUTO_FREE char *line = text_repair(reader->start, (size_t)(end - reader->start));
	problems_add(reader->problems, reader->entry.line, NO_CONTROL, NULL, "\"%s\": %s", EXCERPT(line),
		     reason);
	return false;
}

/* The words from start, or NULL and a complaint about the line if they are not text. */
static char *take_words(struct reader *reader, const char *start, const char *end)
{
	size_t size;
	start = skip_blanks(start, end);
	char *words = copy_words(start, &end, &size);
	reader->entry.value_start = (size_t)(start - reader->text);
	reader->entry.value_end = (size_t)(end - reader->text);
	if (text_is_printable(words, size))
		return words;

	complain(reader, end,
		 text_is_utf8(words, size) || memchr(words, '\0', size)
			 ? "this holds a control character"
			 : "this is not UTF-8; save the file as UTF-8");
	free(words);
	return NULL;
}

static int keep_names(void *data, const char *section, const char *name, const char *value)
{
	struct reader *reader = data;
	if (*reader->start == '[')
		stpcpy(reader->section, section);
	stpcpy(reader->name, name);
	return 1;
}

/* Gives inih the line's start, with single spaces. It calls back only for options, so a header gets an empty
 * one. */
static bool find_names(struct reader *reader)
{
	char head[HEAD_SIZE + sizeof "\n="];
	size_t length = 0;
	for (const char *text = reader->start, *word; text < reader->end && length < HEAD_SIZE; length++) {
		word = skip_blanks(text, reader->end);
		head[length] = (char)(word > text ? ' ' : (unsigned char)*text < ' ' ? '?' : *text);
		text = word > text ? word : text + 1;
	}
	stpcpy(head + length, *reader->start == '[' ? "\n=" : "");
	return ini_parse_string(head, keep_names, reader) == 0;
}

static bool read_header(struct reader *reader)
{
	const char *end = reader->end;
	const char *bracket = memchr(reader->start, ']', (size_t)(end - reader->start));
	if (!bracket)
		return complain(reader, end, "the closing \"]\" is missing");
	const char *rest = skip_blanks(bracket + 1, end);
	if (rest < end && *rest != ';' && *rest != '#')
		return complain(reader, end, "only a comment may follow \"]\"");

	AUTO_FREE char *words = take_words(reader, reader->start + 1, bracket);
	if (words && skip_blanks(reader->text + reader->entry.value_end, bracket) != bracket)
		return complain(reader, end, "a comment starts before the closing \"]\"");
	if (!words || !find_names(reader))
		return words && complain(reader, end, "a name has at most 32 bytes");
	reader->entry.section = text_trim(reader->section);
	return true;
}

/* Gives the value, or NULL if the line is wrong. */
static char *read_option(struct reader *reader)
{
	if (!find_names(reader) || !*reader->name || strpbrk(reader->name, ";#")) {
		complain(reader, reader->end, "expected \"option = value\" or a [section]");
		return NULL;
	}
	const char *sign = reader->start;
	while (*sign != '=' && *sign != ':')
		sign++;
	AUTO_FREE char *name = take_words(reader, reader->start, sign);
	return name && !reader->in_bad_section ? take_words(reader, sign + 1, reader->end) : NULL;
}

/* Moves to the next line, which may end in LF, CRLF or CR. */
static void next_line(struct reader *reader, const char *file_end)
{
	struct ini_entry *entry = &reader->entry;
	const char *start = reader->text + entry->line_end;
	const char *end = start;
	while (end < file_end && *end != '\n' && *end != '\r')
		end++;
	entry->line++;
	entry->line_start = entry->line_end;
	entry->line_end =
		(size_t)(end - reader->text) + (end < file_end) + starts_with(end, file_end, "\r\n");

	/* Files that were joined have a mark at the start of each. */
	while (starts_with(start = skip_blanks(start, end), end, BYTE_ORDER_MARK))
		start += strlen(BYTE_ORDER_MARK);
	reader->start = start;
	reader->end = end;
}

void ini_file_read_part(const char *text, size_t start, size_t size, ini_entry_handler *handler, void *data,
			struct problems *problems)
{
	if (size == 0)
		return;
	if (starts_with(text, text + size, "\xff\xfe") || starts_with(text, text + size, "\xfe\xff")) {
		problems_add(problems, 1, NO_CONTROL, NULL, "this file is UTF-16; save it as UTF-8");
		return;
	}

	struct reader reader = {text, problems, .entry = {.section = "", .line_end = start}};
	if (start == 0 && starts_with(text, text + size, BYTE_ORDER_MARK))
		reader.entry.line_end = strlen(BYTE_ORDER_MARK);
	while (reader.entry.line_end < size && !problems_are_full(problems)) {
		next_line(&reader, text + size);
		if (reader.start == reader.end || *reader.start == ';' || *reader.start == '#')
			continue;
		bool is_header = *reader.start == '[';
		if (is_header)
			reader.in_bad_section = !read_header(&reader);
		AUTO_FREE char *value = is_header ? NULL : read_option(&reader);
		AUTO_FREE char *name = value ? text_fold(reader.name) : NULL;
		reader.entry.name = name;
		reader.entry.value = value;
		if (value || (is_header && !reader.in_bad_section))
			handler(data, &reader.entry);
	}
}
