#include "trace_line.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Keeps the start of an overlong line, as the rest may be a comment. Gives false at the file's end. */
static bool read_text(struct trace_line *line, FILE *file, bool *cut, const char **fault)
{
	size_t length = 0;
	int byte;
	*cut = false;
	while ((byte = getc_unlocked(file)) != EOF && byte != '\n' && byte != '\r') {
		if (byte == '\0') {
			*fault = "a NUL byte is not text; if this is UTF-16, save it as UTF-8";
			return false;
		}
		if (length < MAX_LINE_BYTES)
			line->text[length++] = (char)byte;
		else
			*cut = true;
	}
	line->text[length] = '\0';

	int next = byte == '\r' ? getc_unlocked(file) : '\n';
	if (next != '\n')
		ungetc(next, file);
	if (ferror(file))
		*fault = strerror(errno);
	return !*fault && (byte != EOF || length);
}

/* No-break spaces come with text that is pasted from the web, and byte order marks with joined files. */
static size_t space_length(const char *text)
{
	if (*text && strchr(" \t\f\v", *text))
		return 1;
	if (strncmp(text, "\xc2\xa0", 2) == 0)
		return 2;
	return strncmp(text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
}

/* Unquotes a word in place. Gives what follows it, or NULL if its quote is not closed. */
static char *end_word(char *text)
{
	char *out = text;
	if (*text == '"' || *text == '\'') {
		char quote = *text++;
		while (*text && *text != quote) {
			if (quote == '"' && *text == '\\' && (text[1] == '"' || text[1] == '\\'))
				text++;
			*out++ = *text++;
		}
		if (!*text++)
			return NULL;
	}
	while (*text && !space_length(text))
		*out++ = *text++;
	text += space_length(text);
	*out = '\0';
	return text;
}

static const char *split(struct trace_line *line, bool cut)
{
	static const char too_long[] = "a line has at most 4 KiB before its comment";
	line->count = 0;
	for (char *text = line->text; *text;) {
		if (*text == '#' || *text == ';')
			return NULL;
		if (space_length(text)) {
			text += space_length(text);
			continue;
		}
		line->words[line->count++] = text;
		text = end_word(text);
		if (!text)
			return cut ? too_long : "a quote is not closed";
	}
	return cut ? too_long : NULL;
}

bool trace_line_read(struct trace_line *line, FILE *file, const char **fault)
{
	*fault = NULL;
	do {
		bool cut;
		line->number += line->number < INT_MAX;
		if (!read_text(line, file, &cut, fault))
			return false;
		*fault = split(line, cut);
	} while (!*fault && line->count == 0);
	return !*fault;
}
