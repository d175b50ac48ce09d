#include "answers.h"

#include "text.h"

#include <math.h>
#include <string.h>

json_t *read_sent_map(struct chosen_map *chosen, const struct peer *peer, const struct command *command,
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
	const char *warning = NULL;
	if (layer->chosen.map && (daemon->paused_by & PAUSE_PLAYER))
		warning = "the controls are paused; hold the top corners, or run: zinputctl resume";
	else if (layer->chosen.map && layer->holder == NO_HOLDER && !layer->game &&
		 (daemon->paused_by & PAUSE_FOCUS))
		warning = "no game is in front, so the controls wait for one";
	const struct layer *top = daemon_chosen_layer(daemon);
	return json_pack("{sb so sb ss*}", "ok", true, "map", status_map(layer), "in_force",
			 layer == top || (!layer->chosen.map && daemon_layer_is_away(daemon, top)), "warning",
			 warning);
}

void pick_for_layer(struct daemon *daemon, struct layer *layer, struct chosen_map chosen)
{
	tool_end(daemon);
	daemon->teller_is_lost = false;
	layers_set_map(&daemon->layers, layer, chosen);
	layer_forget_stack(layer);
	layer->paused &= chosen.map != NULL;
	choices_tell(daemon, layer);
}

/* The player's pick goes to the base map, unless a lease asks for it or the request aims at the top. */
static json_t *pick(struct peer *peer, const struct command *command, struct chosen_map chosen)
{
	struct daemon *daemon = peer->daemon;
	struct layer *layer = daemon_lease_of_play(daemon);
	struct layer *top = daemon_chosen_layer(daemon);
	bool is_last_games = top && top->game && text_equals(top->game, daemon->last_game);
	bool lease_waits = layer && layer->see_through && (!daemon->game.name || daemon_front_lease(daemon));
	if (command->top && is_last_games && !lease_waits && !daemon->teller_is_lost) {
		layer = top;
	} else if (!layer || !(layer->automatic || command->top)) {
		layer = layers_own_base(&daemon->layers, daemon->seat.user);
		layer->app = NO_APP;
		daemon->focus.bystander_count = 0;
	}
	pick_for_layer(daemon, layer, chosen);
	return save_maps(daemon, finish(daemon, layer));
}

static json_t *lease(struct peer *peer, const struct command *command, struct chosen_map chosen)
{
	struct daemon *daemon = peer->daemon;
	/* fmin() passes over a time that was not given. */
	double since = fmin(command->since, (double)clock_now() / SECOND);
	struct layer *layer =
		layers_take_lease(&daemon->layers, daemon->seat.user, peer->connection.id, since);
	tool_end(daemon);
	layer->since_is_given = since == command->since;
	layer->automatic = command->automatic;
	layer->leased_for = command->game ? text_copy(command->game) : NULL;
	layer->app_is_given = command->app > 0;
	layer->is_for_a_new_game = command->app == 0;
	daemon->focus.bystander_count = 0;
	/* The game should find its devices there when it starts. */
	daemon->focus.game = layer->app = layer->app_is_given ? (uint32_t)command->app : NO_APP;
	if (chosen.map)
		layers_set_map(&daemon->layers, layer, chosen);
	else if (command->path)
		layer->chosen.path = text_copy(command->path);
	saved_restore_lease(daemon, layer);
	return finish(daemon, layer);
}

json_t *answer_map_use(struct peer *peer, const struct command *command, const char *map)
{
	struct chosen_map chosen = {0};
	if (command->lease && command->automatic && !command->has_size)
		return lease(peer, command, chosen);
	json_t *refused = read_sent_map(&chosen, peer, command, map);
	if (refused)
		return refused;
	return command->lease ? lease(peer, command, chosen) : pick(peer, command, chosen);
}

json_t *answer_map_off(struct peer *peer, const struct command *command, const char *map)
{
	return pick(peer, command, (struct chosen_map){0});
}

/* A user's map must not come into force for the next user, so a shared base map gets a layer of its own. */
static struct layer *layer_to_reload(struct daemon *daemon, struct layer *layer)
{
	if (layer->holder != NO_HOLDER || layer->owner == daemon->seat.user)
		return layer;
	policy_keep_stack(daemon);
	struct layer *own = layers_own_base(&daemon->layers, daemon->seat.user);
	layer_inherit(own, layer);
	return own;
}

static int replace_in(struct daemon *daemon, struct layer *first, const char *former_path,
		      const struct chosen_map *chosen)
{
	const struct layer *base = layers_base(&daemon->layers, daemon->seat.user);
	int count = 0;
	for (struct layer *layer = first; layer; layer = layer->next) {
		bool is_base = layer->holder == NO_HOLDER && !layer->game;
		bool is_users = is_base ? layer == base : layer_is_for(layer, daemon->seat.user);
		if (!is_users || !layer->chosen.path || strcmp(layer->chosen.path, former_path) != 0)
			continue;
		struct layer *reloaded = layer_to_reload(daemon, layer);
		layers_set_map(&daemon->layers, reloaded, chosen_map_copy(chosen));
		choices_tell(daemon, reloaded);
		count++;
	}
	return count;
}

static json_t *replace_everywhere(struct daemon *daemon, const char *former_path, struct chosen_map chosen)
{
	int count = replace_in(daemon, daemon->layers.first, former_path, &chosen) +
		    replace_in(daemon, daemon->layers.games, former_path, &chosen);
	chosen_map_clear(&chosen);
	policy_reconsider(daemon);
	json_t *reply = json_pack("{sb si}", "ok", true, "replaced", count);
	return count ? save_maps(daemon, reply) : reply;
}

json_t *answer_map_reload(struct peer *peer, const struct command *command, const char *map)
{
	struct daemon *daemon = peer->daemon;
	struct layer *layer = daemon_chosen_layer(daemon);
	if (!command->replaces && (!layer || !layer->chosen.map))
		return refuse_for_no_map();
	struct chosen_map chosen = {0};
	json_t *refused = read_sent_map(&chosen, peer, command, map);
	if (refused)
		return refused;
	if (command->replaces)
		return replace_everywhere(daemon, command->replaces, chosen);
	layer = layer_to_reload(daemon, layer);
	layers_set_map(&daemon->layers, layer, chosen);
	if (layer->game)
		choices_tell(daemon, layer);
	return save_maps(daemon, finish(daemon, layer));
}

json_t *answer_map_get(struct peer *peer, const struct command *command, const char *map)
{
	const struct layer *layer = daemon_top_layer(peer->daemon);
	if (!layer || !layer->chosen.map)
		return refuse_for_no_map();
	return json_pack("{sb so ss}", "ok", true, "map", status_map(layer), "text", layer->chosen.text);
}
