/* Turns another program's layout into a map. */
#pragma once

#include "geometry.h"

/* Of the formats' files, with commas between them. */
#define IMPORT_EXTENSIONS ".icp", ".vdf"

/* Gives the text of a map for that screen that has no errors, to be freed. The format is known by the
 * content. Adds a line of printable text to notes for each thing that could not be carried over. The error
 * names origin. */
char *import_text(const char *origin, const char *text, size_t size, struct size_mm screen,
		  struct strings *notes, char **error);
char *import_file(const char *path, struct size_mm screen, struct strings *notes, char **error);
