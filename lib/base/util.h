#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))
/* A macro's value, as a string. */
#define SPELL(macro) SPELL_AS_WRITTEN(macro)
#define SPELL_AS_WRITTEN(text) #text
#define LIST_OF(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PRINTF(format_index, first_index) __attribute__((format(printf, format_index, first_index)))

static inline void free_at_exit_of_scope(void *variable)
{
	free(*(void **)variable);
}

/* For a pointer variable that owns its memory. */
#define AUTO_FREE __attribute__((cleanup(free_at_exit_of_scope), unused))

/* Running out of memory aborts: the kernel then releases every key, which half a tick would not. */
__attribute__((returns_nonnull)) void *must(void *allocated);
/* Zeroed. */
__attribute__((returns_nonnull)) void *allocate(size_t count, size_t size);
/* Makes room for one more item in an array that has only ever been grown by this function. */
__attribute__((returns_nonnull)) void *grow(void *items, size_t count, size_t size);
__attribute__((returns_nonnull)) char *text_copy(const char *text);
__attribute__((returns_nonnull)) PRINTF(1, 2) char *text_format(const char *format, ...);
__attribute__((returns_nonnull)) PRINTF(1, 0) char *text_vformat(const char *format, va_list arguments);
/* For short texts, as it copies. A NULL text counts as empty. */
PRINTF(2, 3) void text_append(char **text, const char *format, ...);

struct strings {
	size_t count;
	char **items;
};

/* Takes the item over. */
void strings_add(struct strings *strings, char *item);
void strings_clear(struct strings *strings);
#define AUTO_STRINGS __attribute__((cleanup(strings_clear)))
bool strings_has(const struct strings *strings, const char *item);
/* By their bytes. */
void strings_sort(struct strings *strings);

/* Reads a whole file, and adds a NUL that size does not count. Gives -EFBIG past the limit. */
int read_file(const char *path, size_t limit, char **text, size_t *size);

/* In microseconds, of CLOCK_MONOTONIC. */
uint64_t clock_now(void);

static inline double clamp(double value, double low, double high)
{
	if (value < low)
		return low;
	return value > high ? high : value;
}
