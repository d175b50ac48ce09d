/* Reads folders that are another program's, where anything may lie under any name. */
#pragma once

#include "util.h"
#include "vdf.h"

/* The sorted paths of a folder's entries that fit a shell pattern, in any letter case. */
struct strings disk_list(const char *folder, const char *pattern);
/* To be freed. What is no plain file is not opened, as a pipe would keep us waiting. */
char *disk_read(const char *path, size_t limit, size_t *size, char **error);
/* As much of a plain file's start as fits, with a NUL after it; "" for anything else. */
void disk_read_start(const char *path, char *buffer, size_t size);
/* NULL if it is missing or broken. */
struct vdf *disk_read_vdf(const char *path);
