/* A trace's lines, as words. */
#pragma once

#include "bounds.h"

#include <stdbool.h>
#include <stdio.h>

enum { MAX_LINE_BYTES = MAX_REQUEST_BYTES };

/* Starts zeroed. */
struct trace_line {
	int number;
	size_t count;
	char *words[MAX_LINE_BYTES / 2];
	char text[MAX_LINE_BYTES + 1];
};

/* Reads the next line that has words. At the file's end it has none. */
bool trace_line_read(struct trace_line *line, FILE *file, char **error);
