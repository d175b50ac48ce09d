#include "saved.h"

#include "log.h"
#include "text.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { FORMAT_VERSION = 1 };

enum saved_file { SETTINGS_FILE = 1 << 0, MAPS_FILE = 1 << 1, STACKS_FILE = 1 << 2 };

static char *path_of(enum saved_file file)
{
	const char *folder = getenv(file == SETTINGS_FILE ? "STATE_DIRECTORY" : "RUNTIME_DIRECTORY");
	const char *name = file == SETTINGS_FILE ? "settings" : file == MAPS_FILE ? "maps" : "stacks";
	return folder && *folder ? text_format("%s/%s.json", folder, name) : NULL;
}

/* Takes the content over. There is no fsync: a touch must not wait for the disk. */
static bool store(const struct daemon *daemon, enum saved_file file, json_t *content, char **error)
{
	AUTO_FREE char *path = path_of(file);
	bool stored = true;
	if (daemon->newer_files & file) {
		stored = fail(error, "%s is from a newer zinput", path);
	} else if (path) {
		AUTO_FREE char *draft = text_format("%s.new", path);
		json_object_set_new(must(content), "version", json_integer(FORMAT_VERSION));
		if (json_dump_file(content, draft, JSON_COMPACT) < 0 || rename(draft, path) < 0) {
			const char *reason = strerror(errno);
			log_line("cannot save %s: %s", path, reason);
			stored = fail(error, "cannot save %s: %s", path, reason);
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

static json_t *load(struct daemon *daemon, enum saved_file file)
{
	AUTO_FREE char *path = path_of(file);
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
			 "nor "
			 "changed; to save such state again, upgrade zinput, or remove the file and restart",
			 path, json_number_value(version), FORMAT_VERSION);
		/* The stacks are those of the maps. */
		daemon->newer_files |= file == MAPS_FILE ? MAPS_FILE | STACKS_FILE : file;
	}
	json_decref(content);
	return NULL;
}

bool saved_store_settings(const struct daemon *daemon, char **error)
{
	return store(daemon, SETTINGS_FILE,
		     json_pack("{sf sf ss}", "sensitivity", zinput_engine_sensitivity(daemon->engine),
			       "opacity", daemon->opacity, "orientation",
			       orientation_names[daemon->hints.command]),
		     error);
}

void saved_restore_settings(struct daemon *daemon)
{
	json_t *settings = load(daemon, SETTINGS_FILE);
	const json_t *opacity = json_object_get(settings, "opacity");
	const char *orientation = json_string_value(json_object_get(settings, "orientation"));
	zinput_engine_set_sensitivity(daemon->engine,
				      json_number_value(json_object_get(settings, "sensitivity")));
	if (json_is_number(opacity))
		daemon->opacity = clamp(json_number_value(opacity), 0, 1);
	if (orientation)
		orientation_parse(orientation, &daemon->hints.command, NULL);
	json_decref(settings);
}

void saved_store_stacks(const struct daemon *daemon)
{
	json_t *stacks = must(json_array());
	for (const struct layer *layer = daemon->layers.first; layer; layer = layer->next) {
		if (layer->holder != NO_HOLDER || !layer->has_stack)
			continue;
		json_t *names = must(json_array());
		for (size_t i = 0; i < layer->stack.count; i++)
			json_array_append_new(names, json_string(layer->stack.items[i]));
		json_array_append_new(
			stacks, json_pack("{sI so}", "owner", (json_int_t)layer->owner, "names", names));
	}
	store(daemon, STACKS_FILE, json_pack("{so}", "stacks", stacks), NULL);
}

void saved_store_maps(const struct daemon *daemon)
{
	json_t *maps = must(json_array());
	for (const struct layer *layer = daemon->layers.first; layer; layer = layer->next)
		if (layer->holder == NO_HOLDER)
			json_array_append_new(maps,
					      json_pack("{sI sI ss* ss*}", "owner", (json_int_t)layer->owner,
							"uid", (json_int_t)layer->chosen.uid, "path",
							layer->chosen.path, "text", layer->chosen.text));
	store(daemon, MAPS_FILE,
	      json_pack("{ss sb so}", "start", daemon->start_map, "paused", daemon->player_paused, "maps",
			maps),
	      NULL);
	saved_store_stacks(daemon);
}

static uid_t uid_field(const json_t *object, const char *name)
{
	return (uid_t)json_integer_value(json_object_get(object, name));
}

static void restore_stack(struct layer *layer, const json_t *stacks)
{
	for (size_t i = 0; i < json_array_size(stacks); i++) {
		const json_t *stack = json_array_get(stacks, i), *names = json_object_get(stack, "names");
		if (uid_field(stack, "owner") != layer->owner)
			continue;
		layer->has_stack = true;
		for (size_t level = 0; json_is_string(json_array_get(names, level)); level++)
			strings_add(&layer->stack,
				    text_copy(json_string_value(json_array_get(names, level))));
	}
}

static void restore_map(struct daemon *daemon, const json_t *saved, const json_t *stacks)
{
	struct chosen_map chosen = {0};
	const char *text = json_string_value(json_object_get(saved, "text"));
	const char *path = json_string_value(json_object_get(saved, "path"));
	AUTO_FREE char *error = NULL;
	if (text && !chosen_map_parse(&chosen, path, text, strlen(text), uid_field(saved, "uid"), &error))
		log_line("cannot restore the map: %s", error);
	struct layer *layer = layers_own_base(&daemon->layers, uid_field(saved, "owner"));
	layers_set_map(&daemon->layers, layer, chosen);
	restore_stack(layer, stacks);
}

bool saved_restore_maps(struct daemon *daemon)
{
	json_t *saved = load(daemon, MAPS_FILE), *stacks = load(daemon, STACKS_FILE);
	const json_t *maps = json_object_get(saved, "maps");
	const char *start = json_string_value(json_object_get(saved, "start"));
	/* Someone who names another map at start, and restarts, expects that one. */
	bool valid = start && (strcmp(start, daemon->start_map) == 0 || !*daemon->start_map);
	if (valid) {
		daemon->player_paused = json_is_true(json_object_get(saved, "paused"));
		for (size_t i = 0; i < json_array_size(maps); i++)
			restore_map(daemon, json_array_get(maps, i), json_object_get(stacks, "stacks"));
	}
	json_decref(saved);
	json_decref(stacks);
	return valid;
}
