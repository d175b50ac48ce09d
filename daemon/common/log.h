#pragma once

#include "util.h"

/* One line on stderr. It is made printable, since devices and clients choose the names in it. */
PRINTF(1, 2) void log_line(const char *format, ...);
/* Logs each line, and frees the text. */
void log_error(char *text);
/* From now on a line that stderr has no room for is lost: a daemon that waited would keep keys and screen. */
void log_stop_waiting(void);
