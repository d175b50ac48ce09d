/* Which map counts: a lease, then the own map of the game in front, then the base map. */
#include "daemon_state.h"

#include "text.h"

/* A desktop's lease is for whatever is in front, unless it is known to be another game's. */
static bool is_for_app(const struct daemon *daemon, const struct layer *lease, uint32_t app)
{
	if (daemon->focus.is_told || (lease->app != NO_APP && app != NO_APP))
		return lease->app == app;
	return !lease->leased_for || !daemon->game.by_process ||
	       text_equals(lease->leased_for, daemon->game.name);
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

struct layer *daemon_lease_of_play(const struct daemon *daemon)
{
	struct layer *lease = daemon_front_lease(daemon);
	return lease ? lease : layers_newest_lease(&daemon->layers, daemon->seat.user, daemon->focus.game);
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

/* With nobody to say what is in front, no game's own map is live. Nor may the base map take its place. */
static struct layer *untold_layer(const struct daemon *daemon, struct layer *top)
{
	struct layer *own = own_layers_find(&daemon->layers, daemon->seat.user, daemon->last_game);
	return own && daemon->teller_is_lost && top && top->chosen.map && top->holder == NO_HOLDER ? own
												   : top;
}

struct layer *daemon_chosen_layer(const struct daemon *daemon)
{
	struct layer *top = layers_top(&daemon->layers, daemon->seat.user, daemon->focus.game);
	if (!daemon->layers.games)
		return top;
	if (!daemon_front_teller(daemon))
		return untold_layer(daemon, top);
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
	return layer && layer->game && !text_equals(layer->game, daemon->game.name);
}

struct layer *daemon_game_layer(const struct daemon *daemon)
{
	struct layer *chosen = daemon_chosen_layer(daemon);
	struct layer *lease = daemon_lease_of_play(daemon);
	if (chosen && chosen == own_layer_of_play(daemon))
		return chosen;
	return lease || (daemon->game.name && daemon_layer_is_away(daemon, chosen)) ? lease : chosen;
}
