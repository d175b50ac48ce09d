/* Quotes and lists inside a value. */
#include "ini_file.h"

#include "text.h"

#include <string.h>

const char *ini_skip_quoted(const char *text, const char *end)
{
	if (text >= end || *text != '"')
		return NULL;
	for (text++; text < end; text++) {
		if (*text == '"')
			return text + 1;
		if (*text == '\\' && text + 1 < end)
			text++;
	}
	return NULL;
}

char *ini_unquote(const char *value, char **error)
{
	if (*value != '"')
		return text_copy(value);

	const char *end = ini_skip_quoted(value, value + strlen(value));
	if (!end || *end) {
		fail(error,
		     end ? "text follows the closing quote; quote all of it, with \\\" for a quote inside"
			 : "the closing quote is missing");
		return NULL;
	}

	char *text = allocate((size_t)(end - value), 1);
	char *to = text;
	for (const char *from = value + 1; from < end - 1; from++) {
		if (*from == '\\' && !strchr("\\\"", *++from)) {
			fail(error, "inside quotes, a backslash is written \\\\");
			free(text);
			return NULL;
		}
		*to++ = *from;
	}
	return text;
}

static char *quote_if(const char *text, const char *special)
{
	AUTO_FREE char *spaced = text_copy(text);
	for (char *byte = spaced; *byte; byte++)
		if ((unsigned char)*byte < ' ')
			*byte = ' ';
	char *plain = text_printable(spaced);

	size_t length = strlen(plain);
	if (length && !strpbrk(plain, special) && plain[0] != ' ' && plain[length - 1] != ' ' &&
	    !strstr(plain, "\xc2\xa0"))
		return plain;

	char *quoted = allocate(2 * length + 3, 1);
	char *to = quoted;
	*to++ = '"';
	for (const char *from = plain; *from; from++) {
		if (*from == '"' || *from == '\\')
			*to++ = '\\';
		*to++ = *from;
	}
	*to = '"';
	free(plain);
	return quoted;
}

char *ini_quote(const char *text)
{
	return quote_if(text, "\";#");
}

char *ini_quote_item(const char *text)
{
	return quote_if(text, "\";#, ");
}

/* The next separator outside quotes, or the end. */
static const char *find_separator(const char *text, const char *end, char separator)
{
	bool starts_word = true;
	while (text < end && *text != separator) {
		const char *quoted = starts_word ? ini_skip_quoted(text, end) : NULL;
		starts_word = *text == ' ';
		text = quoted ? quoted : text + 1;
	}
	return text;
}

bool ini_split(const char *value, struct strings *items, char **error)
{
	const char *end = value + strlen(value);
	char separator = find_separator(value, end, ',') < end ? ',' : ' ';
	*items = (struct strings){0};
	for (const char *start = value; *(start += strspn(start, " "));) {
		const char *stop = find_separator(start, end, separator);
		AUTO_FREE char *written = must(strndup(start, (size_t)(stop - start)));
		char *item = stop > start ? ini_unquote(text_trim(written), error) : NULL;
		if (!item) {
			strings_clear(items);
			return stop == start && fail(error, "the list has an empty item");
		}
		strings_add(items, item);
		start = stop + (stop < end);
	}
	return true;
}
