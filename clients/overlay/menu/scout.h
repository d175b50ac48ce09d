/* Looks for a game's offers in a thread, as a Steam library may be on a slow card. */
#pragma once

#include "offers.h"

struct scout;

/* Drops the scout, unless it is out for that game and screen, and sends one that is. There is none for an app
 * of 0. The title may be NULL. */
void scout_send(struct scout **scout, uint32_t app, const char *title, struct size_mm screen);
/* Waits that many microseconds at most. Gives what it has found, and drops it; or NULL. */
struct offers *scout_collect(struct scout **scout, int patience);
/* It does not wait. The scout may be NULL. */
void scout_drop(struct scout **scout);
