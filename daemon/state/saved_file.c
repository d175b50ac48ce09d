#include "saved_file.h"

#include "log.h"
#include "text.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { FORMAT_VERSION = 1 };

char *saved_file_path(enum saved_file file)
{
	static const char *const names[] = {
		[SETTINGS_FILE] = "settings.json", [STOPPED_FILE] = "stopped.json", [MAPS_FILE] = "maps.json",
		[STACKS_FILE] = "stacks.json",     [UNSAVED_FILE] = "unsaved",
	};
	const char *folder = getenv(file < MAPS_FILE ? "STATE_DIRECTORY" : "RUNTIME_DIRECTORY");
	return folder && *folder ? text_format("%s/%s", folder, names[file]) : NULL;
}

/* There is no fsync: a touch must not wait for the disk. */
bool saved_file_store(const struct daemon *daemon, enum saved_file file, json_t *content, char **error)
{
	AUTO_FREE char *path = saved_file_path(file);
	bool stored = true;
	if (saved_file_is_newer(daemon, file)) {
		stored = fail(error, "%s is from a newer zinput", path);
	} else if (path) {
		AUTO_FREE char *draft = text_format("%s.new", path);
		json_object_set_new(must(content), "version", json_integer(FORMAT_VERSION));
		if (json_dump_file(content, draft, JSON_COMPACT) < 0 || rename(draft, path) < 0) {
			const char *reason = strerror(errno);
			log_line("cannot save %s: %s", path, reason);
			stored = fail(error, "cannot save %s: %s", path, reason);
			unlink(draft);
		}
	}
	json_decref(content);
	return stored;
}

/* It may be a newer zinput's, so it is kept; or a power cut's, so it must not stand in the way of saving. */
static void set_aside(const char *path, const char *reason)
{
	AUTO_FREE char *aside = text_format("%s.unread", path);
	if (rename(path, aside) == 0)
		log_line("ignoring %s: %s; it is kept as %s", path, reason, aside);
	else
		log_line("ignoring %s: %s", path, reason);
}

json_t *saved_file_load(struct daemon *daemon, enum saved_file file)
{
	AUTO_FREE char *path = saved_file_path(file);
	if (!path || access(path, F_OK) < 0)
		return NULL;
	json_error_t error;
	json_t *content = json_load_file(path, 0, &error);
	const json_t *version = json_object_get(content, "version");
	if (!content || (version && !json_is_number(version))) {
		set_aside(path, content ? "its version is not a number" : error.text);
	} else if (json_number_value(version) <= FORMAT_VERSION) {
		return content;
	} else {
		log_line("%s is from a newer zinput (its version is %g, and ours %d), so it is neither read "
			 "nor changed; to save such state again, upgrade zinput, or remove the file and "
			 "restart",
			 path, json_number_value(version), FORMAT_VERSION);
		/* The stacks are those of the maps. */
		daemon->newer_files |= 1U << file | (file == MAPS_FILE ? 1U << STACKS_FILE : 0);
	}
	json_decref(content);
	return NULL;
}

void saved_file_remove(const struct daemon *daemon, enum saved_file file)
{
	AUTO_FREE char *path = saved_file_path(file);
	if (path && !saved_file_is_newer(daemon, file))
		unlink(path);
}
