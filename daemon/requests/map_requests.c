#include "answers.h"

#include <math.h>

/* Gives NULL, or the refusal. */
static json_t *read_map(struct chosen_map *chosen, const struct peer *peer, const struct command *command,
			const char *text)
{
	if (!command->has_size)
		return refusal(ERROR_BAD_REQUEST, "%s needs a size, and then that many bytes of a map",
			       command_name(command->id));
	AUTO_FREE char *error = NULL;
	if (!devices_check(&error))
		return refusal(ERROR_NO_DEVICE, "%s", error);
	if (!chosen_map_parse(chosen, command->path, text, command->size, peer->connection.uid, &error))
		return refusal(ERROR_BAD_MAP, "%s", error);
	return NULL;
}

static json_t *refuse_for_no_map(void)
{
	return refusal(ERROR_NO_MAP, "no map is in use; pick one with: zinputctl map use NAME");
}

static json_t *finish(struct daemon *daemon, const struct layer *layer)
{
	policy_reconsider(daemon);
	if (layer->holder == NO_HOLDER)
		saved_store_maps(daemon);
	const char *warning = NULL;
	if (layer->chosen.map && daemon->player_paused)
		warning = "the controls are paused; hold both top corners, or run: zinputctl resume";
	else if (layer->chosen.map && layer->holder == NO_HOLDER && (daemon->paused_by & PAUSE_FOCUS))
		warning = "no game is in front, so the controls wait for one";
	return json_pack("{sb so sb ss*}", "ok", true, "map", status_map(layer), "in_force",
			 layer == daemon_top_layer(daemon), "warning", warning);
}

/* The player's pick goes to the base map, unless a lease asks for it or the request aims at the top. */
static json_t *pick(struct peer *peer, const struct command *command, struct chosen_map chosen)
{
	struct daemon *daemon = peer->daemon;
	struct layer *layer = layers_newest_lease(&daemon->layers, daemon->seat.user, daemon->focus.game);
	if (!layer || !(layer->automatic || command->top)) {
		layer = layers_own_base(&daemon->layers, daemon->seat.user);
		layer->app = NO_APP;
		daemon->focus.bystander_count = 0;
	}
	layers_set_map(&daemon->layers, layer, chosen);
	layer_forget_stack(layer);
	FOR_EACH_PEER(holder, daemon)
		if (holder->connection.id == layer->holder && peer_is_served(holder))
			server_send(&holder->connection,
				    json_pack("{ss so}", "event", "lease", "map", status_map(layer)));
	return finish(daemon, layer);
}

static json_t *lease(struct peer *peer, const struct command *command, struct chosen_map chosen)
{
	struct daemon *daemon = peer->daemon;
	/* fmin() passes over a time that was not given. */
	double since = fmin(command->since, (double)clock_now() / SECOND);
	struct layer *layer =
		layers_take_lease(&daemon->layers, daemon->seat.user, peer->connection.id, since);
	layer->automatic = command->automatic;
	layer->app_is_given = command->app > 0;
	layer->is_for_a_new_game = command->app == 0;
	daemon->focus.bystander_count = 0;
	/* The game should find its devices there when it starts. */
	daemon->focus.game = layer->app = layer->app_is_given ? (uint32_t)command->app : NO_APP;
	if (chosen.map)
		layers_set_map(&daemon->layers, layer, chosen);
	return finish(daemon, layer);
}

json_t *answer_map_use(struct peer *peer, const struct command *command, const char *map)
{
	struct chosen_map chosen = {0};
	if (command->lease && command->automatic && !command->has_size)
		return lease(peer, command, chosen);
	json_t *refused = read_map(&chosen, peer, command, map);
	if (refused)
		return refused;
	return command->lease ? lease(peer, command, chosen) : pick(peer, command, chosen);
}

json_t *answer_map_off(struct peer *peer, const struct command *command, const char *map)
{
	return pick(peer, command, (struct chosen_map){0});
}

json_t *answer_map_reload(struct peer *peer, const struct command *command, const char *map)
{
	struct daemon *daemon = peer->daemon;
	struct layer *layer = daemon_top_layer(daemon);
	if (!layer || !layer->chosen.map)
		return refuse_for_no_map();
	struct chosen_map chosen = {0};
	json_t *refused = read_map(&chosen, peer, command, map);
	if (refused)
		return refused;
	/* A user's map must not come into force for the next user. */
	if (layer->holder == NO_HOLDER && layer->owner != daemon->seat.user) {
		uint32_t app = layer->app;
		layer = layers_own_base(&daemon->layers, daemon->seat.user);
		layer->app = app;
		layer_copy_stack(layer, daemon->engine);
	}
	layers_set_map(&daemon->layers, layer, chosen);
	return finish(daemon, layer);
}

json_t *answer_map_get(struct peer *peer, const struct command *command, const char *map)
{
	const struct layer *layer = daemon_top_layer(peer->daemon);
	if (!layer || !layer->chosen.map)
		return refuse_for_no_map();
	return json_pack("{sb so ss}", "ok", true, "map", status_map(layer), "text", layer->chosen.text);
}
