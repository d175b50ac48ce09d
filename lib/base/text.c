#include "text.h"

#include "util.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>
#include <threads.h>
#include <wchar.h>
#include <wctype.h>

enum { EXCERPT_BYTES = 48, LAST_CODE_POINT = 0x10ffff };

static locale_t utf8_locale;

static void open_locale(void)
{
	utf8_locale = must(newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0));
}

/* The program that embeds us may be in any locale. Returns the one to go back to. */
static locale_t enter_locale(void)
{
	static once_flag once = ONCE_FLAG_INIT;
	call_once(&once, open_locale);
	return uselocale(utf8_locale);
}

/* The length of the first character; 0 if it is NUL or not UTF-8. */
static size_t decode(const char *text, size_t size, wchar_t *character)
{
	mbstate_t state = {0};
	size_t length = mbrtowc(character, text, size, &state);
	return length > size || *character > LAST_CODE_POINT ? 0 : length;
}

/* Copies text through a filter of characters, with "?" for what is not one. */
static char *convert(const char *text, size_t size, wint_t (*filter)(wint_t))
{
	char *copy = allocate(2 * size + MB_LEN_MAX, 1);
	char *end = copy;
	locale_t outer = enter_locale();
	for (size_t i = 0; i < size;) {
		/* Touch waits while the daemon reads a map, and the conversions are slow. */
		if (text[i] && isascii(text[i])) {
			*end++ = (char)filter((wint_t)text[i++]);
			continue;
		}
		wchar_t character = 0;
		size_t length = decode(text + i, size - i, &character);
		mbstate_t state = {0};
		end += wcrtomb(end, length ? (wchar_t)filter((wint_t)character) : L'?', &state);
		i += MAX(length, 1);
	}
	uselocale(outer);
	return copy;
}

static wint_t keep(wint_t character)
{
	return character;
}

static wint_t hide_control(wint_t character)
{
	return iswcntrl(character) ? L'?' : character;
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
	char *text = text_vformat(format, arguments);
	char *printable = text_printable(text);
	free(text);
	return printable;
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

char *text_excerpt_in(char buffer[EXCERPT_SIZE], const char *text)
{
	AUTO_FREE char *excerpt = text_excerpt(text);
	snprintf(buffer, EXCERPT_SIZE, "%s", excerpt);
	return buffer;
}

char *text_fold(const char *text)
{
	return convert(text, strlen(text), towlower);
}

bool text_is(const char *text, const char *word)
{
	locale_t outer = enter_locale();
	bool same = strcasecmp(text, word) == 0;
	uselocale(outer);
	return same;
}

static bool passes(const char *text, size_t size, wint_t (*filter)(wint_t))
{
	char *copy = convert(text, size, filter);
	bool same = memcmp(copy, text, size) == 0;
	free(copy);
	return same;
}

bool text_is_utf8(const char *text, size_t size)
{
	return passes(text, size, keep);
}

bool text_is_printable(const char *text, size_t size)
{
	return passes(text, size, hide_control);
}

char *text_excerpt(const char *text)
{
	size_t size = strnlen(text, EXCERPT_BYTES);
	while (size > 0 && (text[size] & 0xc0) == 0x80)
		size--;
	char *start = convert(text, size, hide_control);
	char *excerpt = text_format("%s%s", start, text[size] ? "..." : "");
	free(start);
	return excerpt;
}

int name_fold(char folded[NAME_SIZE], const char *name)
{
	size_t size = name ? strnlen(name, NAME_SIZE) : 0;
	if (size > MAX_NAME)
		return -ENAMETOOLONG;
	if (size == 0 || !text_is_printable(name, size))
		return -EINVAL;

	char *lower = text_fold(name);
	size = strlen(lower);
	if (size <= MAX_NAME)
		memcpy(folded, lower, size + 1);
	free(lower);
	return size <= MAX_NAME ? 0 : -ENAMETOOLONG;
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

/* Insertions, deletions, changes and swaps of neighbours. Both words are shorter than NAME_SIZE. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
	size_t cost[NAME_SIZE][NAME_SIZE];
	for (size_t i = 0; i <= a_length; i++) {
		for (size_t j = 0; j <= b_length; j++) {
			if (i == 0 || j == 0) {
				cost[i][j] = i + j;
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
	size_t allowed = length < 2 ? 0 : 1 + (length > 4);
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
	char *word = text_excerpt(suggestion->word);
	char *message = suggestion->best ? text_format("unknown %s \"%s\"; did you mean \"%s\"?", what, word,
						       suggestion->best)
					 : text_format("unknown %s \"%s\"", what, word);
	free(word);
	return message;
}
