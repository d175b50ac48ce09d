/* What outlives the process. Settings go to $STATE_DIRECTORY and survive a reboot. The base maps, their
 * stacks and the player's pause go to $RUNTIME_DIRECTORY and survive a restart. Without those, nothing does.
 */
#pragma once

#include "daemon_state.h"

void saved_restore_settings(struct daemon *daemon);
/* Says whether there was anything to restore. */
bool saved_restore_maps(struct daemon *daemon);

bool saved_store_settings(const struct daemon *daemon, char **error);
void saved_store_maps(const struct daemon *daemon);
/* The stacks alone: they change far more often than the maps. */
void saved_store_stacks(const struct daemon *daemon);
