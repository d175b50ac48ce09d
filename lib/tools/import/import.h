/* Turns another program's layout into a map. */
#pragma once

#include "util.h"

#include <stdbool.h>

/* Of the formats' files, with commas between them. */
#define IMPORT_EXTENSIONS ".icp"

/* Gives the text of a map that has no errors, to be freed. The format is known by the content. Adds a line of
 * printable text to notes for each thing that could not be carried over. The error names origin. */
char *import_text(const char *origin, const char *text, size_t size, struct strings *notes, char **error);
char *import_file(const char *path, struct strings *notes, char **error);
