#include "log.h"

#include "text.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* With its frame a line is within PIPE_BUF, so that a pipe takes it whole or not at all. */
enum { MAX_LINE = PIPE_BUF - 128 };

static bool may_wait = true;
static bool is_within_a_line;
static unsigned lost_lines;

void log_stop_waiting(void)
{
	may_wait = false;
}

/* Other processes share stderr's flags, so they are changed only for the write. */
static ssize_t write_out(const char *text)
{
	int flags = fcntl(STDERR_FILENO, F_GETFL);
	fcntl(STDERR_FILENO, F_SETFL, may_wait ? flags : flags | O_NONBLOCK);
	ssize_t written = write(STDERR_FILENO, text, strlen(text));
	fcntl(STDERR_FILENO, F_SETFL, flags);
	return written;
}

void log_line(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *printable = text_vformat_printable(format, arguments);
	va_end(arguments);
	size_t length = strnlen(printable, MAX_LINE);
	while ((printable[length] & 0xc0) == 0x80)
		length--;

	AUTO_FREE char *text = text_copy(is_within_a_line ? "\n" : "");
	if (lost_lines)
		text_append(&text, "zinputd: lines lost, as the log was not being read: %u\n", lost_lines);
	text_append(&text, "zinputd: %.*s%s\n", (int)length, printable, printable[length] ? "..." : "");
	ssize_t written = write_out(text);
	lost_lines = written == (ssize_t)strlen(text) ? 0 : lost_lines + 1;
	if (written > 0)
		is_within_a_line = text[written - 1] != '\n';
}

void log_error(char *text)
{
	char *rest;
	for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
		log_line("%s", line);
	free(text);
}
