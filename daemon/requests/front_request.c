/* The overlay's word on the game in front, with that game's own map. */
#include "answers.h"

#include "text.h"

#include <math.h>

static void note_game(struct peer *peer, const struct command *command)
{
	free(peer->front.name);
	peer->front = (struct game){
		.name = command->game ? text_copy(command->game) : NULL,
		.app = command->app > 0 ? (uint32_t)command->app : NO_APP,
		.by_process = command->game && command->by_process,
		.sensitivity = isnan(command->sensitivity) ? 1 : command->sensitivity,
		.scale = isnan(command->scale) ? 1 : command->scale,
		.opacity = command->opacity,
	};
	peer->front_told_at = clock_now();
	peer->draws_menu = command->draws_menu;
}

/* What is told while its user is away from the seat counts on their return. */
static uid_t owner_of(const struct peer *peer)
{
	return peer_is_served(peer) ? peer->daemon->seat.user : peer->connection.uid;
}

/* Says whether a pause has ended. */
static bool forget_others(struct peer *peer, const struct command *command, bool has_own)
{
	struct daemon *daemon = peer->daemon;
	json_auto_t *open = must(json_array());
	for (size_t i = 0; i < json_array_size(command->games); i++)
		if (!text_equals(json_string_value(json_array_get(command->games, i)), command->game))
			json_array_append(open, json_array_get(command->games, i));
	if (has_own)
		json_array_append_new(open, json_string(command->game));
	json_auto_t *paused = saved_games_to_json(daemon, true);
	own_layers_keep_only(&daemon->layers, owner_of(peer), peer->connection.id, open);
	json_auto_t *still_paused = saved_games_to_json(daemon, true);
	return json_array_size(paused) != json_array_size(still_paused);
}

/* The same map comes again each time that its game is in front, and play must not notice. */
static void take_own_map(struct peer *peer, const struct command *command, struct chosen_map chosen)
{
	struct daemon *daemon = peer->daemon;
	struct layer *layer = own_layers_raise(&daemon->layers, owner_of(peer), command->game);
	bool has_same_path = text_equals(chosen.path, layer->chosen.path);
	layer->teller = peer->connection.id;
	layer->app = peer->front.app;
	layer->app_is_given = true;
	if (has_same_path && !chosen.map == !layer->chosen.map &&
	    text_equals(chosen.text, layer->chosen.text)) {
		chosen_map_clear(&chosen);
		return;
	}
	policy_keep_stack(daemon);
	layers_set_map(&daemon->layers, layer, chosen);
	if (!has_same_path)
		layer_forget_stack(layer);
}

/* Whoever picks a layout wants to play it now, even over a launch option's. */
static void follow_pick(struct daemon *daemon, const struct command *command)
{
	policy_reconsider(daemon);
	const struct layer *own = own_layers_find(&daemon->layers, daemon->seat.user, command->game);
	struct layer *lease = daemon_front_lease(daemon);
	if (!own || !text_equals(command->game, daemon->game.name))
		return;
	if (lease && !lease->see_through)
		pick_for_layer(daemon, lease,
			       own->chosen.map ? chosen_map_copy(&own->chosen) : (struct chosen_map){0});
	pause_end_players(daemon);
}

json_t *answer_front(struct peer *peer, const struct command *command, const char *map)
{
	struct daemon *daemon = peer->daemon;
	bool has_own = command->has_size || command->off;
	if (has_own && !command->game)
		return refusal(ERROR_BAD_REQUEST, "front: a map, or off, needs a game");
	if (json_array_size(command->games) > MAX_OPEN_GAMES)
		return refusal(ERROR_LIMIT, "front: at most %d games can be open", MAX_OPEN_GAMES);
	/* A map that is refused still tells that the last game has left the front. */
	struct chosen_map chosen = {0};
	json_t *refused = command->has_size ? read_sent_map(&chosen, peer, command, map) : NULL;
	if (has_own && !chosen.map && command->path)
		chosen.path = text_copy(command->path);

	note_game(peer, command);
	bool must_save = forget_others(peer, command, has_own) || command->picked;
	if (has_own)
		take_own_map(peer, command, chosen);
	if (command->picked && peer_is_served(peer))
		follow_pick(daemon, command);
	policy_reconsider(daemon);
	return refused ? refused : must_save ? save_maps(daemon, accepted()) : accepted();
}
