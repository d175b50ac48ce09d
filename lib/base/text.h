/* Names, numbers and other text as people type it, the same in every locale. */
#pragma once

#include "util.h"

#include "bounds.h"

#include <stdbool.h>
#include <stddef.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* The length of the byte order mark that it starts with, or 0. */
size_t text_mark_size(const char *text, size_t size);

/* The one way to report an error. A function that can fail gives false or NULL, and this sets its char
 * **error, unless that is NULL, to a printable message that the caller frees. It gives false. */
PRINTF(2, 3) bool fail(char **error, const char *format, ...);
/* 'expected WHAT, not "text"' */
bool fail_expected(char **error, const char *what, const char *text);

bool text_is_utf8(const char *text, size_t size);
/* UTF-8 with no control characters. */
bool text_is_printable(const char *text, size_t size);
/* A copy with "?" for each byte that is not UTF-8, and for NUL: safe for JSON. */
char *text_repair(const char *text, size_t size);
/* The same, with "?" for control characters too: safe for a log line or a terminal. */
char *text_printable(const char *text);
PRINTF(1, 0) char *text_vformat_printable(const char *format, va_list arguments);
/* A printable copy that is cut short with "...", to quote in a message. It lasts as long as its block. */
#define EXCERPT(text) text_excerpt((char[EXCERPT_SIZE]){0}, text)
enum { EXCERPT_SIZE = 52 };
char *text_excerpt(char buffer[EXCERPT_SIZE], const char *text);
/* A copy in lower case. */
char *text_fold(const char *text);
/* A copy as one would type it, whatever saved it: a letter and its accents are one character, where there is
 * one, and each kind of space is a plain one. */
char *text_compose(const char *text);
/* Of UTF-8: gives its first character and moves past it, or gives 0 at its end. */
uint32_t text_next(const char **text);
/* Of UTF-8. */
size_t text_count(const char *text);
/* One character as UTF-8. It lasts as long as its block. */
#define CHARACTER(character) text_of_character((char[CHARACTER_SIZE]){0}, character)
enum { CHARACTER_SIZE = 5 };
char *text_of_character(char buffer[CHARACTER_SIZE], uint32_t character);
/* The same to quote in a message: as "U+202E" if it has no shape of its own, and would upset the rest. */
#define SHOWN(character) text_showing_character((char[SHOWN_SIZE]){0}, character)
enum { SHOWN_SIZE = sizeof "U+10FFFF" };
char *text_showing_character(char buffer[SHOWN_SIZE], uint32_t character);
/* Cuts the spaces off its end, and gives what follows those at its start. */
char *text_trim(char *text);
/* Whether text is that lower-case word, in any case. */
bool text_is(const char *text, const char *word);
/* Whether it has that lower-case ending, in any case, and more before it. */
bool text_ends_with(const char *text, const char *ending);
/* Whether it is one digit or more, and nothing else. */
bool text_is_digits(const char *text);
/* Either may be NULL, which equals only itself. */
bool text_equals(const char *text, const char *other);
/* Which of those words, up to a NULL, it is; or -1. */
int text_find(const char *const *words, const char *text);

/* Copies a name in lower case. Gives -EINVAL if it is empty or not printable UTF-8, or -ENAMETOOLONG. */
int name_fold(char folded[NAME_SIZE], const char *name);
/* The same for names that stand in lists, which have no spaces, commas, quotes, brackets, ";", "#" or "*". */
int name_parse(char folded[NAME_SIZE], const char *name);
/* Says what a result of those two means. */
const char *name_error(int error);

/* Reads a finite decimal number. With rest NULL, it must be the whole text. */
bool number_parse(const char *text, double *number, const char **rest);
/* Reads "WxH", where either number may have the unit. Gives what follows, or NULL. */
const char *size_parse(const char *text, const char *unit, double *width, double *height);

enum { NUMBER_SIZE = 32 };
/* Writes at most that many decimals, with no trailing zeros. Returns the buffer. */
char *number_format(char buffer[NUMBER_SIZE], double number, int decimals);
#define DECIMAL(number, decimals) number_format((char[NUMBER_SIZE]){0}, number, decimals)

/* Finds what a misspelt word was meant to be: set word, offer each candidate, then read best. */
struct suggestion {
	const char *word;
	const char *best; /* NULL if none is close */
	size_t distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *candidate);
/* 'unknown WHAT "word"; did you mean "best"?', to be freed. */
char *suggestion_message(const struct suggestion *suggestion, const char *what);
bool fail_unknown(char **error, const struct suggestion *suggestion, const char *what);
