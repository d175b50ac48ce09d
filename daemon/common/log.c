#include "log.h"

#include "text.h"

#include <stdio.h>

void log_line(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	char *printable = text_vformat_printable(format, arguments);
	va_end(arguments);
	fprintf(stderr, "zinputd: %s\n", printable);
	free(printable);
}
