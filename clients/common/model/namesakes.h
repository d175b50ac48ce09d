/* Which files a map stands for. The daemon knows a map only by its path, and the player only by its name. */
#pragma once

#include "util.h"

#include <stdbool.h>

/* The path that a file's name now leads to, to be freed; or NULL. The file itself need not exist. */
char *namesakes_find_first(const char *path);
/* Adds the files of that name in the maps folders that this one hides. */
void namesakes_add_hidden(struct strings *paths, const char *path);
/* Whether two paths have one name, and lead to one file. */
bool namesakes_are_one(const char *a, const char *b);

/* The daemon has a "?" for each byte that is not UTF-8. To be freed. */
char *path_for_daemon(const char *path);
/* Whether that would make it the path of another file in its folder too. */
bool path_is_ambiguous(const char *path);
