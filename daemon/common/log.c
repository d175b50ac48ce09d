#include "log.h"

#include "text.h"

#include <stdio.h>
#include <string.h>

void log_line(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *printable = text_vformat_printable(format, arguments);
	va_end(arguments);
	fprintf(stderr, "zinputd: %s\n", printable);
}

void log_error(char *text)
{
	char *rest;
	for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
		log_line("%s", line);
	free(text);
}
