/* What outlives the process. Settings go to $STATE_DIRECTORY and survive a reboot. The base maps and the
 * state of play go to $RUNTIME_DIRECTORY and survive a restart. Without those, nothing does. */
#pragma once

#include "daemon_state.h"

void saved_restore_settings(struct daemon *daemon);
/* With the state of play. Says whether that takes the place of the map at start. */
bool saved_restore_maps(struct daemon *daemon);

bool saved_store_settings(const struct daemon *daemon, char **error);
/* With the state of play. The error is a warning, whole. */
bool saved_store_maps(struct daemon *daemon, char **error);

/* saved_play.c: each layer's stack, pause and game, and the panel. They change far more often than maps. */

bool saved_store_play(struct daemon *daemon, char **error);
/* Stores it if it has changed. */
void saved_follow_play(struct daemon *daemon);
json_t *saved_leases_to_json(const struct daemon *daemon);
/* NULL if there is none. */
json_t *saved_games_to_json(const struct daemon *daemon, bool only_paused);
/* The leases, the games and the panel come from `newer`, unless that is NULL. */
void saved_restore_play(struct daemon *daemon, const json_t *newer);
/* Gives a lease that is taken again what it had before the restart. */
void saved_restore_lease(struct daemon *daemon, struct layer *lease);
/* Whether one of the user's leases, or one that was paused, may be about to return. */
bool saved_awaits_lease(const struct daemon *daemon);
bool saved_awaits_paused_lease(const struct daemon *daemon);
void saved_resume_awaited_leases(struct daemon *daemon);

/* saved_stop.c: the part of that which outlasts a stop of the service, but not a reboot. */

/* Whenever a pause or a map is chosen, as a daemon that hangs is stopped without an exit of its own. */
bool saved_store_for_stop(const struct daemon *daemon, char **error);
/* NULL unless it is of this boot. */
json_t *saved_load_stop(struct daemon *daemon);
/* Pauses the map at start if it was paused. Says whether it was turned off. */
bool saved_restore_start_map(struct daemon *daemon, const json_t *stop);
