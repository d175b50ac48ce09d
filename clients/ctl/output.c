#include "ctl.h"

#include "text.h"

#include <string.h>

void print_lines(FILE *stream, const char *lines)
{
	AUTO_FREE char *copy = text_copy(lines);
	for (char *rest = copy; rest && *rest;) {
		AUTO_FREE char *line = text_printable(strsep(&rest, "\n"));
		fprintf(stream, "%s\n", line);
	}
}

void print_line(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *line = text_vformat_printable(format, arguments);
	va_end(arguments);
	puts(line);
}

PRINTF(1, 0) static void complain_with(const char *format, va_list arguments)
{
	AUTO_FREE char *message = text_vformat(format, arguments);
	AUTO_FREE char *lines = text_format("zinputctl: %s", message);
	print_lines(stderr, lines);
}

void print_complaint(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	complain_with(format, arguments);
	va_end(arguments);
}

int print_usage_error(const char *command, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	complain_with(format, arguments);
	va_end(arguments);
	fprintf(stderr, "Try 'zinputctl %s%s--help'.\n", command ? command : "", command ? " " : "");
	return EXIT_USAGE;
}

void print_problems(const struct problems *problems, const char *path, const char *prefix)
{
	AUTO_FREE char *lines = problems->count ? problems_format(problems, path, prefix) : NULL;
	if (lines)
		print_lines(stderr, lines);
}

void print_json(FILE *stream, const json_t *value)
{
	json_dumpf(value, stream, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
	fputc('\n', stream);
}

json_t *field_from_text(const char *text)
{
	if (!text)
		return json_null();
	AUTO_FREE char *repaired = text_repair(text, strlen(text));
	return must(json_string(repaired));
}

char *list_join(const json_t *list, const char *separator)
{
	char *text = text_copy("");
	for (size_t i = 0; i < json_array_size(list); i++) {
		const char *item = json_string_value(json_array_get(list, i));
		text_append(&text, "%s%s", i ? separator : "", item ? item : "?");
	}
	return text;
}
