/* A stop empties $RUNTIME_DIRECTORY while the games run on, so what keeps the screen free goes to the disk.
 */
#include "saved.h"

#include "saved_file.h"

#include <math.h>
#include <string.h>
#include <time.h>

enum { BOOT_TIME_SLACK = 5 };

/* In seconds of the wall clock. The service may not read the kernel's boot id. */
static double boot_time(void)
{
	struct timespec uptime;
	clock_gettime(CLOCK_BOOTTIME, &uptime);
	return (double)(time(NULL) - uptime.tv_sec);
}

/* What the player has done to the map at start, which is the only base map to come back after a stop. */
static json_t *start_map_to_json(const struct daemon *daemon)
{
	const struct layer *base = layers_base(&daemon->layers, daemon->seat.user);
	if (!base || (base->chosen.map && !base->paused) || !daemon->start_map || !*daemon->start_map)
		return NULL;
	return json_pack("{ss sb}", "name", daemon->start_map, "off", !base->chosen.map);
}

bool saved_store_for_stop(const struct daemon *daemon, char **error)
{
	json_auto_t *leases = saved_leases_to_json(daemon);
	json_auto_t *start = start_map_to_json(daemon);
	json_auto_t *games = saved_games_to_json(daemon, true);
	bool is_needed = json_array_size(leases) || games || start || daemon->panel || daemon->player_paused;
	if (is_needed && saved_file_store(daemon, STOPPED_FILE,
					  json_pack("{sf sb sO sO* sO* sO*}", "boot", boot_time(), "paused",
						    daemon->player_paused, "leases", leases, "games", games,
						    "panel", daemon->panel, "start", start),
					  error))
		return true;
	saved_file_remove(daemon, STOPPED_FILE);
	return !is_needed;
}

json_t *saved_load_stop(struct daemon *daemon)
{
	json_auto_t *stop = saved_file_load(daemon, STOPPED_FILE);
	double boot = json_number_value(json_object_get(stop, "boot"));
	return fabs(boot - boot_time()) < BOOT_TIME_SLACK ? json_incref(stop) : NULL;
}

bool saved_restore_start_map(struct daemon *daemon, const json_t *stop)
{
	const json_t *start = json_object_get(stop, "start");
	const char *name = json_string_value(json_object_get(start, "name"));
	if (!name || strcmp(name, daemon->start_map) != 0)
		return false;
	bool is_off = json_is_true(json_object_get(start, "off"));
	layers_own_base(&daemon->layers, ANYONE)->paused = !is_off;
	return is_off;
}
