#include "saved.h"

#include "log.h"
#include "saved_file.h"
#include "text.h"

#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <unistd.h>

bool saved_store_settings(const struct daemon *daemon, char **error)
{
	return saved_file_store(
		daemon, SETTINGS_FILE,
		json_pack("{sf sf ss}", "sensitivity", zinput_engine_sensitivity(daemon->engine), "opacity",
			  daemon->opacity, "orientation", orientation_names[daemon->hints.command]),
		error);
}

void saved_restore_settings(struct daemon *daemon)
{
	json_t *settings = saved_file_load(daemon, SETTINGS_FILE);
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

static json_t *maps_to_json(const struct daemon *daemon)
{
	json_t *maps = must(json_array());
	for (const struct layer *layer = daemon->layers.first; layer; layer = layer->next)
		if (layer->holder == NO_HOLDER)
			json_array_append_new(maps,
					      json_pack("{sI sI ss* ss*}", "owner", (json_int_t)layer->owner,
							"uid", (json_int_t)layer->chosen.uid, "path",
							layer->chosen.path, "text", layer->chosen.text));
	return json_pack("{ss sb so}", "start", daemon->start_map, "paused", daemon->player_paused, "maps",
			 maps);
}

/* What is saved may be a map that has been turned off since. An empty file needs no room. */
static bool mark_unsaved(const struct daemon *daemon)
{
	AUTO_FREE char *path = saved_file_path(UNSAVED_FILE);
	saved_file_remove(daemon, MAPS_FILE);
	int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
	return fd >= 0 && close(fd) == 0;
}

bool saved_store_maps(struct daemon *daemon, char **error)
{
	AUTO_FREE char *cause = NULL, *stop_cause = NULL;
	bool outlasts_a_stop = saved_store_for_stop(daemon, &stop_cause);
	if (saved_file_store(daemon, MAPS_FILE, maps_to_json(daemon), &cause) &&
	    saved_store_play(daemon, &cause)) {
		saved_file_remove(daemon, UNSAVED_FILE);
		return outlasts_a_stop ||
		       fail(error, "%s; a stop of the service would forget this", stop_cause);
	}
	if (saved_file_is_newer(daemon, STACKS_FILE) || !mark_unsaved(daemon))
		return fail(error, "this lasts only until zinputd exits: %s", cause);
	return fail(error, "%s; if zinputd restarts, it will have no base map%s", cause,
		    outlasts_a_stop ? "" : ", and may forget a pause");
}

static bool may_be_outdated(void)
{
	AUTO_FREE char *path = saved_file_path(UNSAVED_FILE);
	if (!path)
		return false;
	bool is_marked = access(path, F_OK) == 0;
	const char *folder = dirname(path);
	return is_marked || (access(folder, F_OK) == 0 && access(folder, W_OK) < 0);
}

static void restore_map(struct daemon *daemon, const json_t *saved)
{
	struct chosen_map chosen = {0};
	const char *text = json_string_value(json_object_get(saved, "text"));
	const char *path = json_string_value(json_object_get(saved, "path"));
	AUTO_FREE char *error = NULL;
	if (text && !chosen_map_parse(&chosen, path, text, strlen(text), saved_uid(saved, "uid"), &error))
		log_line("cannot restore the map: %s", error);
	layers_set_map(&daemon->layers, layers_own_base(&daemon->layers, saved_uid(saved, "owner")), chosen);
}

bool saved_restore_maps(struct daemon *daemon)
{
	json_auto_t *saved = saved_file_load(daemon, MAPS_FILE);
	const json_t *maps = json_object_get(saved, "maps");
	const char *start = json_string_value(json_object_get(saved, "start"));
	/* Someone who names another map at start, and restarts, expects that one. */
	bool valid = start && (strcmp(start, daemon->start_map) == 0 || !*daemon->start_map);
	bool is_lost = may_be_outdated();
	json_auto_t *stop = is_lost || !saved ? saved_load_stop(daemon) : NULL;
	daemon->player_paused = json_is_true(json_object_get(stop ? stop : saved, "paused"));
	if (is_lost)
		log_line("starting with no map, as the last choice could not be saved");
	for (size_t i = 0; valid && !is_lost && i < json_array_size(maps); i++)
		restore_map(daemon, json_array_get(maps, i));
	saved_restore_play(daemon, stop);
	return valid || is_lost || saved_restore_start_map(daemon, stop);
}
