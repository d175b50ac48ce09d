#include "text.h"

#include <ctype.h>
#include <errno.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>
#include <threads.h>
#include <utf8proc.h>

static locale_t c_locale;

static void open_locale(void)
{
	c_locale = must(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

/* The program that embeds us may be in any locale. Returns the one to go back to. */
static locale_t enter_locale(void)
{
	static once_flag once = ONCE_FLAG_INIT;
	call_once(&once, open_locale);
	return uselocale(c_locale);
}

/* Copies text through a filter of characters, with "?" for each byte that is NUL or not UTF-8. */
static char *convert(const char *text, size_t size, int32_t (*filter)(int32_t))
{
	uint8_t *copy = allocate(2 * size + 1, 1);
	uint8_t *end = copy;
	for (size_t i = 0; i < size;) {
		/* A touch waits while the daemon reads a map, which is mostly ASCII. */
		if (text[i] > 0 && isascii(text[i])) {
			*end++ = (uint8_t)filter(text[i++]);
			continue;
		}
		int32_t character;
		utf8proc_ssize_t length =
			utf8proc_iterate((const uint8_t *)text + i, (utf8proc_ssize_t)(size - i), &character);
		end += utf8proc_encode_char(character > 0 ? filter(character) : '?', end);
		i += (size_t)MAX(length, 1);
	}
	return (char *)copy;
}

static int32_t keep(int32_t character)
{
	return character;
}

static int32_t hide_control(int32_t character)
{
	utf8proc_category_t category = utf8proc_category(character);
	bool breaks_line = category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
	return category == UTF8PROC_CATEGORY_CC || breaks_line ? '?' : character;
}

char *text_repair(const char *text, size_t size)
{
	return convert(text, size, keep);
}

char *text_printable(const char *text)
{
	return convert(text, strlen(text), hide_control);
}

char *text_vformat_printable(const char *format, va_list arguments)
{
	AUTO_FREE char *text = text_vformat(format, arguments);
	return text_printable(text);
}

bool fail(char **error, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	if (error)
		*error = text_vformat_printable(format, arguments);
	va_end(arguments);
	return false;
}

char *text_fold(const char *text)
{
	return convert(text, strlen(text), utf8proc_tolower);
}

static int32_t plain_space(int32_t character)
{
	return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS ? ' ' : character;
}

char *text_compose(const char *text)
{
	AUTO_FREE char *spaced = convert(text, strlen(text), plain_space);
	return must(utf8proc_NFC((const uint8_t *)spaced));
}

uint32_t text_next(const char **text)
{
	int32_t character = 0;
	utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, -1, &character);
	if (character <= 0)
		return 0;
	*text += length;
	return (uint32_t)character;
}

size_t text_count(const char *text)
{
	size_t count = 0;
	while (text_next(&text))
		count++;
	return count;
}

char *text_of_character(char buffer[CHARACTER_SIZE], uint32_t character)
{
	buffer[utf8proc_encode_char((int32_t)character, (uint8_t *)buffer)] = '\0';
	return buffer;
}

char *text_showing_character(char buffer[SHOWN_SIZE], uint32_t character)
{
	/* Marks, separators, and controls or formats. */
	if (!strchr("MZC", *utf8proc_category_string((int32_t)character)))
		return text_of_character(buffer, character);
	snprintf(buffer, SHOWN_SIZE, "U+%04X", character & 0xffffff);
	return buffer;
}

char *text_trim(char *text)
{
	text += strspn(text, " ");
	for (size_t length = strlen(text); length && text[length - 1] == ' ';)
		text[--length] = '\0';
	return text;
}

size_t text_mark_size(const char *text, size_t size)
{
	size_t mark = strlen(BYTE_ORDER_MARK);
	return size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
}

bool text_is(const char *text, const char *word)
{
	locale_t outer = enter_locale();
	bool same = strcasecmp(text, word) == 0;
	uselocale(outer);
	return same;
}

bool text_ends_with(const char *text, const char *ending)
{
	size_t length = strlen(text);
	return length > strlen(ending) && text_is(text + length - strlen(ending), ending);
}

bool text_is_digits(const char *text)
{
	return *text && !text[strspn(text, "0123456789")];
}

bool text_equals(const char *text, const char *other)
{
	return text && other ? strcmp(text, other) == 0 : text == other;
}

int text_find(const char *const *words, const char *text)
{
	for (int i = 0; words[i]; i++)
		if (text_is(text, words[i]))
			return i;
	return -1;
}

static bool passes(const char *text, size_t size, int32_t (*filter)(int32_t))
{
	for (; size && *text >= ' ' && *text <= '~'; size--)
		text++;
	AUTO_FREE char *copy = size ? convert(text, size, filter) : NULL;
	return !copy || memcmp(copy, text, size) == 0;
}

bool text_is_utf8(const char *text, size_t size)
{
	return passes(text, size, keep);
}

bool text_is_printable(const char *text, size_t size)
{
	return passes(text, size, hide_control);
}

char *text_excerpt(char buffer[EXCERPT_SIZE], const char *text)
{
	size_t size = strnlen(text, EXCERPT_SIZE - sizeof "...");
	while (size > 0 && (text[size] & 0xc0) == 0x80)
		size--;
	AUTO_FREE char *start = convert(text, size, hide_control);
	snprintf(buffer, EXCERPT_SIZE, "%s%s", start, text[size] ? "..." : "");
	return buffer;
}

int name_fold(char folded[NAME_SIZE], const char *name)
{
	size_t size = name ? strnlen(name, NAME_SIZE) : 0;
	if (size > MAX_NAME)
		return -ENAMETOOLONG;
	if (size == 0 || !text_is_printable(name, size))
		return -EINVAL;

	AUTO_FREE char *lower = text_fold(name);
	if (strlen(lower) > MAX_NAME)
		return -ENAMETOOLONG;
	memcpy(folded, lower, strlen(lower) + 1);
	return 0;
}

int name_parse(char folded[NAME_SIZE], const char *name)
{
	if (name && strpbrk(name, " ,\"[];#*"))
		return -EINVAL;
	return name_fold(folded, name);
}

const char *name_error(int error)
{
	if (error == -ENAMETOOLONG)
		return "a name has at most 32 bytes";
	return "a name is one word of UTF-8 text, with no spaces, commas, quotes, brackets, \";\", \"#\" or "
	       "\"*\"";
}

bool number_parse(const char *text, double *number, const char **rest)
{
	char *end;
	locale_t outer = enter_locale();
	double value = strtod(text, &end);
	uselocale(outer);

	/* strtod also takes spaces, hexadecimal, "inf" and "nan". */
	size_t length = (size_t)(end - text);
	if (length == 0 || strspn(text, "+-.0123456789eE") < length || !isfinite(value) || (!rest && *end))
		return false;
	if (rest)
		*rest = end;
	*number = value;
	return true;
}

char *number_format(char buffer[NUMBER_SIZE], double number, int decimals)
{
	locale_t outer = enter_locale();
	int length = snprintf(buffer, NUMBER_SIZE, "%.*f", decimals, number);
	if (length >= NUMBER_SIZE) {
		snprintf(buffer, NUMBER_SIZE, "%.17g", number);
	} else if (strchr(buffer, '.')) {
		while (buffer[length - 1] == '0')
			length--;
		buffer[length - (buffer[length - 1] == '.')] = '\0';
	}
	uselocale(outer);
	return buffer;
}

/* Passes over spaces, and over the word if it comes next. */
static const char *skip(const char *text, const char *word)
{
	text += strspn(text, " ");
	return strncasecmp(text, word, strlen(word)) == 0 ? text + strlen(word) : text;
}

static const char *parse_side(const char *text, const char *unit, double *side)
{
	const char *rest;
	if (!number_parse(skip(text, ""), side, &rest) || *side <= 0)
		return NULL;
	return skip(skip(rest, unit), "");
}

const char *size_parse(const char *text, const char *unit, double *width, double *height)
{
	const char *cross = parse_side(text, unit, width);
	if (!cross)
		return NULL;
	text = skip(cross, "x");
	if (text == cross)
		text = skip(cross, "×");
	return text == cross ? NULL : parse_side(text, unit, height);
}

enum { MAX_SLIPS = 2 };

/* Insertions, deletions, changes and swaps of neighbours; exact up to MAX_SLIPS. Both words are shorter than
 * NAME_SIZE. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
	size_t cost[NAME_SIZE][NAME_SIZE];
	for (size_t i = 0; i <= a_length; i++) {
		for (size_t j = 0; j <= b_length; j++) {
			if (i == 0 || j == 0 || i > j + MAX_SLIPS || j > i + MAX_SLIPS) {
				cost[i][j] = MAX(i, j);
				continue;
			}
			bool differs = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
			cost[i][j] =
				MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differs);
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
		}
	}
	return cost[a_length][b_length];
}

void suggestion_offer(struct suggestion *suggestion, const char *candidate)
{
	size_t length = strnlen(suggestion->word, NAME_SIZE);
	size_t other = strnlen(candidate, NAME_SIZE);
	size_t allowed = length > 4 ? MAX_SLIPS : length > 1;
	if (length > MAX_NAME || other > MAX_NAME || MAX(length, other) - MIN(length, other) > allowed)
		return;

	size_t distance = edit_distance(suggestion->word, length, candidate, other);
	if (distance <= allowed && (!suggestion->best || distance < suggestion->distance)) {
		suggestion->best = candidate;
		suggestion->distance = distance;
	}
}

char *suggestion_message(const struct suggestion *suggestion, const char *what)
{
	const char *word = EXCERPT(suggestion->word);
	if (!suggestion->best)
		return text_format("unknown %s \"%s\"", what, word);
	return text_format("unknown %s \"%s\"; did you mean \"%s\"?", what, word, suggestion->best);
}

bool fail_unknown(char **error, const struct suggestion *suggestion, const char *what)
{
	AUTO_FREE char *message = suggestion_message(suggestion, what);
	return fail(error, "%s", message);
}

bool fail_expected(char **error, const char *what, const char *text)
{
	return fail(error, "expected %s, not \"%s\"", what, EXCERPT(text));
}
