#pragma once

#include "util.h"

/* One line on stderr. It is made printable, since devices and clients choose the names in it. */
PRINTF(1, 2) void log_line(const char *format, ...);
/* Logs each line, and frees the text. */
void log_error(char *text);
