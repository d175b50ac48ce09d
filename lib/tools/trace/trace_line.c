#include "trace_line.h"

#include "text.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

/* Keeps the start of an overlong line, as the rest may be a comment. */
static bool read_text(struct trace_line *line, FILE *file, bool *cut, char **error)
{
	size_t length = 0;
	int byte;
	while ((byte = getc_unlocked(file)) != EOF && byte != '\n' && byte != '\r') {
		if (byte == '\0')
			return fail(error, "a NUL byte is not text; if this is UTF-16, save it as UTF-8");
		if (length < MAX_LINE_BYTES)
			line->text[length++] = (char)byte;
		else
			*cut = true;
	}
	line->text[length] = '\0';

	int next = byte == '\r' ? getc_unlocked(file) : '\n';
	if (next != '\n')
		ungetc(next, file);
	return !ferror(file) || fail(error, "%s", strerror(errno));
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

static bool split(struct trace_line *line, bool cut, char **error)
{
	char *text = line->text;
	while (text && *text) {
		if (*text == '#' || *text == ';')
			return true;
		if (space_length(text)) {
			text += space_length(text);
			continue;
		}
		line->words[line->count++] = text;
		text = end_word(text);
	}
	if (cut)
		return fail(error, "a line has at most 4 KiB before its comment");
	return text || fail(error, "a quote is not closed");
}

bool trace_line_read(struct trace_line *line, FILE *file, char **error)
{
	line->count = 0;
	do {
		bool cut = false;
		line->number += line->number < INT_MAX;
		if (!read_text(line, file, &cut, error) || !split(line, cut, error))
			return false;
	} while (line->count == 0 && !feof(file));
	return true;
}
