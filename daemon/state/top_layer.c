/* Which map counts: a lease, then the own map of the game in front, then the base map. */
#include "daemon_state.h"

#include <string.h>

/* A desktop's lease is for whatever is in front, unless it is known to be another game's. */
static bool is_for_app(const struct daemon *daemon, const struct layer *lease, uint32_t app)
{
	return lease->app == app || (!daemon->focus.is_told && (lease->app == NO_APP || app == NO_APP));
}

static struct layer *lease_over(const struct daemon *daemon, uint32_t app, bool even_see_through)
{
	struct layer *newest = NULL;
	for (struct layer *layer = daemon->layers.first; layer; layer = layer->next)
		if (layer->holder != NO_HOLDER && layer_is_for(layer, daemon->seat.user) &&
		    (even_see_through || !layer->see_through) && is_for_app(daemon, layer, app) &&
		    (!newest || layer->since > newest->since))
			newest = layer;
	return newest;
}

struct layer *daemon_front_lease(const struct daemon *daemon)
{
	return daemon->game.name ? lease_over(daemon, daemon->game.app, true) : NULL;
}

/* Under Steam's own screens, the game being played is the last that was in front. */
static struct layer *own_layer_of_play(const struct daemon *daemon)
{
	if (daemon->game.name)
		return own_layers_find(&daemon->layers, daemon->seat.user, daemon->game.name);
	return own_layers_of_app(&daemon->layers, daemon->seat.user, daemon->focus.game);
}

static struct layer *last_own_map(const struct daemon *daemon)
{
	for (struct layer *layer = daemon->layers.games; layer; layer = layer->next)
		if (layer->owner == daemon->seat.user && layer->chosen.map)
			return layer;
	return NULL;
}

struct layer *daemon_chosen_layer(const struct daemon *daemon)
{
	struct layer *top = layers_top(&daemon->layers, daemon->seat.user, daemon->focus.game);
	/* With nobody to say that a game has left the front, its map would keep the screen. */
	if (!daemon->layers.games || !daemon_front_teller(daemon))
		return top;
	struct layer *own = own_layer_of_play(daemon);
	if (own) {
		struct layer *lease = lease_over(daemon, own->app, false);
		return lease ? lease : own;
	}
	if (top && (top->chosen.map || top->holder != NO_HOLDER))
		return top;
	/* It waits, so that its game keeps the devices. */
	own = last_own_map(daemon);
	return own ? own : top;
}

struct layer *daemon_top_layer(const struct daemon *daemon)
{
	return daemon->layers.tool ? daemon->layers.tool : daemon_chosen_layer(daemon);
}

bool daemon_layer_is_away(const struct daemon *daemon, const struct layer *layer)
{
	return layer && layer->game && !(daemon->game.name && strcmp(layer->game, daemon->game.name) == 0);
}

struct layer *daemon_game_layer(const struct daemon *daemon)
{
	struct layer *chosen = daemon_chosen_layer(daemon);
	struct layer *lease = layers_newest_lease(&daemon->layers, daemon->seat.user, daemon->focus.game);
	return lease && !(chosen && chosen->game && chosen == own_layer_of_play(daemon)) ? lease : chosen;
}
