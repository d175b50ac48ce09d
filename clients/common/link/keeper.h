/* What those share who keep a game's map for it: the holder of a lease, and the overlay. */
#pragma once

#include "client.h"

#define MAP_NOT_LOADED "This game's map was not loaded"
#define CHOICE_NOT_SAVED "This choice lasts only until the game ends"

enum { MAX_NOTICE_BYTES = 600 }; /* which fit in a request however they are escaped */

/* Has the overlay show it, as Steam hides stderr. Of a map's errors it gives the first, without its folder.
 */
void keeper_tell_player(struct zinput_client *client, const char *title, const char *message);
/* Of the map in an event, or its null. A path is read again later, so this user or root must have named it.
 */
bool keeper_may_remember(const json_t *map);
