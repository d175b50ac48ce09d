/* The files of saved state: where each is, its version, and how it is replaced. */
#pragma once

#include "daemon_state.h"

enum saved_file { SETTINGS_FILE, STOPPED_FILE, MAPS_FILE, STACKS_FILE, UNSAVED_FILE };

/* To be freed; NULL if nothing is saved in its folder. */
char *saved_file_path(enum saved_file file);
/* Takes the content over. */
bool saved_file_store(const struct daemon *daemon, enum saved_file file, json_t *content, char **error);
/* NULL if there is none that can be used. */
json_t *saved_file_load(struct daemon *daemon, enum saved_file file);
/* Unless it is a newer zinput's. */
void saved_file_remove(const struct daemon *daemon, enum saved_file file);

static inline bool saved_file_is_newer(const struct daemon *daemon, enum saved_file file)
{
	return daemon->newer_files >> file & 1;
}

static inline uid_t saved_uid(const json_t *object, const char *name)
{
	return (uid_t)json_integer_value(json_object_get(object, name));
}
