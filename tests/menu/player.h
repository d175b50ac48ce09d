/* Works a menu by the names of its targets, and notes what its hooks are told. */
#pragma once

#include "menu_state.h"

struct player {
	struct menu *menu;
	struct menu_facts facts;
	GPtrArray *calls; /* as text, such as "pick /a/doom.ini" or "close nothing" */
};

/* The facts' map is read from their path, unless they have one. */
struct player *player_new(struct menu_facts facts);
void player_free(struct player *player);
/* For after new facts, with no finger down. */
void player_await_offers(struct player *player);
/* Lets the menu finish its slow work. */
void player_wait(struct player *player);

/* NULL if the page has none of that name. It lasts until the next touch. */
const struct widget *player_find(struct player *player, const char *name);
/* In millimetres. */
void player_touch(struct player *player, int finger, enum zinput_touch_phase phase, struct point at);
/* Whether a finger on its centre would get it, and not the toolbar or another control. */
bool player_reaches(struct player *player, const struct widget *target);
struct point target_centre(const struct widget *target);
/* Where a finger sets a slider to that share of its track. */
struct point target_track(const struct widget *slider, double share);

/* One step, as menu-probe's help describes them. False if it names no target that is within reach. */
bool player_do(struct player *player, const char *step);
const char *player_page(const struct player *player);
