/* The quick menu: its pages, and what fingers do on them. It knows nothing of the daemon or the display. */
#pragma once

#include "command.h"
#include "draw.h"
#include "scout.h"

struct tuning {
	double sensitivity, scale, opacity;
};

/* All is lent for the call. */
struct menu_facts {
	struct canvas canvas; /* of the real screen; the controls lie on one that is smaller by the scale */
	const char *game;     /* its title, which is any text; NULL if no game is in front */
	const char *note;     /* a line for the player, such as why a choice will not last; or NULL */
	bool has_steam;       /* under gamescope, where Steam has its two menus */
	bool is_paused;       /* by the player */
	bool is_opaque;       /* there is no compositor, so a pixel is either shown or cut out */

	struct zinput_map *map; /* the game's, or NULL */
	const char *path;       /* of that map; NULL if it came from no file */
	const char *context;
	uint32_t app;         /* Steam's number for the game, or 0 */
	struct tuning tuning; /* with no game in front, the scale is 1 and cannot be changed */

	/* Sent ahead for that game, so that its offers are on the page from the first. The menu may take it
	 * over. */
	struct scout **scout; /* or NULL */
};

/* None of them frees the menu, or calls into it, before it returns. */
struct menu_hooks {
	/* A map's file, or NULL for "none". The hook closes the menu. */
	void (*pick)(void *data, const char *path);
	/* While a slider moves, and with is_final when it is let go. */
	void (*tune)(void *data, struct tuning tuning, bool is_final);
	/* Pauses the controls, or resumes them. The hook closes the menu. */
	void (*pause)(void *data, bool pause);
	/* Arrange has saved the map that came from former_path. */
	void (*saved)(void *data, const char *former_path, const char *path);
	void (*close)(void *data, enum menu_sequel then);
};

struct menu *menu_new(const struct menu_facts *facts, const struct menu_hooks *hooks, void *data);
/* At any time, as for a lock of the screen. Unsaved work in Arrange is not lost. */
void menu_free(struct menu *menu);
void menu_set_facts(struct menu *menu, const struct menu_facts *facts);

/* x and y are from 0 to 1 across the screen, and of no meaning for a lift or a cancel. */
void menu_touch(struct menu *menu, int finger, enum zinput_touch_phase phase, double x, double y);

/* The whole of what is shown over the game, the controls too: ARGB32, of the canvas's size, and lent until
 * the next call. Adds to damage what has changed since the last call. */
cairo_surface_t *menu_picture(struct menu *menu, cairo_region_t *damage);
/* For idle time: does one short piece of slow work, such as a layout's picture. False once none is left.
 * Call it a few times a second even so, as a look through Steam's folders ends in its own time. */
bool menu_prepare(struct menu *menu);
