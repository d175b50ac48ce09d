/* Turns a Winlator layout (.icp) into a map. */
#pragma once

#include "ini_file.h"

/* The largest layout that is read. Real ones are under 32 KiB. */
enum { MAX_LAYOUT_SIZE = 1024 * 1024 };
#define LAYOUT_TOO_LARGE "larger than the limit of 1024 KiB for a layout"

/* Gives the text of a map that has no errors, or NULL and a message that names origin. Both are to be freed.
 * Adds a line of printable text to notes for each thing that could not be carried over. */
char *winlator_import(const char *origin, const char *json, size_t size, struct strings *notes, char **error);
