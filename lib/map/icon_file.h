/* An icon that is a PNG, in the folder "icons" beside the map's file. Only clients read one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define ICON_FOLDER "icons"
#define ICON_EXTENSION ".png"

enum { MAX_ICON_BYTES = 1024 * 1024, MAX_ICON_SIDE = 1024 };

/* Whether a control's icon names a file, and not one of icon_names. */
bool icon_is_file(const char *icon);
/* Where it is, for a map at that path, to be freed. NULL if the icon is no plain name of a PNG, or if the
 * path has no "/", as for a map that is in no file. */
char *icon_file_path(const char *map_path, const char *icon, char **error);
/* Its bytes, to be freed. NULL unless it is a regular file within the limits, which starts and ends as a PNG
 * does. Nothing is decoded. The error names the file. */
unsigned char *icon_file_read(const char *path, size_t *size, char **error);
