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

char *ini_unquote(const char *value, const char **error)
{
	if (*value != '"')
		return text_copy(value);

	const char *end = ini_skip_quoted(value, value + strlen(value));
	if (!end || *end) {
		*error = end ? "text follows the closing quote; quote all of it, with \\\" for a quote inside"
			     : "the closing quote is missing";
		return NULL;
	}

	char *text = allocate((size_t)(end - value), 1);
	char *to = text;
	for (const char *from = value + 1; from < end - 1; from++) {
		if (*from == '\\' && !strchr("\\\"", *++from)) {
			*error = "inside quotes, a backslash is written \\\\";
			free(text);
			return NULL;
		}
		*to++ = *from;
	}
	return text;
}

static char *quote_if(const char *text, const char *special)
{
	char *spaced = text_copy(text);
	for (char *byte = spaced; *byte; byte++)
		if ((unsigned char)*byte < ' ')
			*byte = ' ';
	char *plain = text_printable(spaced);
	free(spaced);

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

bool ini_split(const char *value, struct strings *items, const char **error)
{
	const char *end = value + strlen(value);
	char separator = find_separator(value, end, ',') < end ? ',' : ' ';
	*items = (struct strings){0};
	for (const char *start = value; *(start += strspn(start, " "));) {
		const char *stop = find_separator(start, end, separator);
		size_t length = (size_t)(stop - start);
		while (length && start[length - 1] == ' ')
			length--;

		char *written = must(strndup(start, length));
		*error = "the list has an empty item";
		char *item = length ? ini_unquote(written, error) : NULL;
		free(written);
		if (!item) {
			strings_clear(items);
			return false;
		}
		strings_add(items, item);
		start = stop + (stop < end);
	}
	return true;
}

void strings_add(struct strings *strings, char *item)
{
	strings->items = grow(strings->items, strings->count, sizeof *strings->items);
	strings->items[strings->count++] = item;
}

void strings_clear(struct strings *strings)
{
	for (size_t i = 0; i < strings->count; i++)
		free(strings->items[i]);
	free(strings->items);
	*strings = (struct strings){0};
}
