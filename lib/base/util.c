#include "util.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

void *must(void *allocated)
{
	if (!allocated) {
		fputs("zinput: out of memory\n", stderr);
		abort();
	}
	return allocated;
}

void *allocate(size_t count, size_t size)
{
	return must(calloc(count ? count : 1, size));
}

void *grow(void *items, size_t count, size_t size)
{
	if (count & (count - 1))
		return items;
	return must(reallocarray(items, count ? 2 * count : 1, size));
}

char *text_copy(const char *text)
{
	return must(strdup(text));
}

char *text_vformat(const char *format, va_list arguments)
{
	char *text;
	return must(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *text_format(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	char *text = text_vformat(format, arguments);
	va_end(arguments);
	return text;
}

void text_append(char **text, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *more = text_vformat(format, arguments);
	va_end(arguments);
	AUTO_FREE char *before = *text;
	*text = text_format("%s%s", before ? before : "", more);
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

bool strings_has(const struct strings *strings, const char *item)
{
	for (size_t i = 0; i < strings->count; i++)
		if (strcmp(strings->items[i], item) == 0)
			return true;
	return false;
}

static int compare_strings(const void *first, const void *second)
{
	return strcmp(*(char *const *)first, *(char *const *)second);
}

void strings_sort(struct strings *strings)
{
	if (strings->count)
		qsort(strings->items, strings->count, sizeof *strings->items, compare_strings);
}

int read_file(const char *path, size_t limit, char **text, size_t *size)
{
	FILE *file = fopen(path, "re");
	if (!file)
		return -errno;

	char *bytes = must(malloc(limit + 1));
	size_t count = fread(bytes, 1, limit + 1, file);
	int error = ferror(file) ? errno : 0;
	fclose(file);
	if (error || count > limit) {
		free(bytes);
		return error ? -error : -EFBIG;
	}
	bytes[count] = '\0';
	*text = must(realloc(bytes, count + 1));
	*size = count;
	return 0;
}

uint64_t clock_now(void)
{
	struct timespec time;
	clock_gettime(CLOCK_MONOTONIC, &time);
	return (uint64_t)time.tv_sec * 1000000 + (uint64_t)time.tv_nsec / 1000;
}
