/* shortcuts.vdf, Steam's binary list of the games that were added by hand. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* One takes about 500 bytes, and a collection of ROMs has tens of thousands. */
enum { MAX_SHORTCUTS_BYTES = 32 * 1024 * 1024 };

typedef void game_handler(void *data, uint32_t app, const char *name);
/* Hands on each that has both, up to the first fault. */
void shortcuts_read(const char *bytes, size_t size, game_handler *handler, void *data);
