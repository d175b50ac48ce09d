#include "saved.h"

#include "saved_file.h"

/* A lease is known again by the time that its holder gives. */
static double lease_key(const struct layer *lease)
{
	return lease->since_is_given ? lease->since : 0;
}

static json_t *layer_to_json(const struct layer *layer)
{
	json_t *names = layer->has_stack ? must(json_array()) : NULL;
	for (size_t i = 0; i < layer->stack.count; i++)
		json_array_append_new(names, json_string(layer->stack.items[i]));
	json_t *saved = must(json_pack("{sI so*}", "owner", (json_int_t)layer->owner, "names", names));
	if (layer->paused)
		json_object_set_new(saved, "paused", json_true());
	if (layer->game)
		json_object_update_new(
			saved, json_pack("{ss ss*}", "game", layer->game, "path", layer->chosen.path));
	else if (layer->app != NO_APP && !layer->app_is_given)
		json_object_set_new(saved, "app", json_integer(layer->app));
	if (layer->holder != NO_HOLDER)
		json_object_update_new(saved, json_pack("{sf sb}", "since", lease_key(layer), "off",
							!layer->chosen.map && !layer->see_through));
	return saved;
}

json_t *saved_leases_to_json(const struct daemon *daemon)
{
	json_t *leases = must(json_array());
	for (const struct layer *layer = daemon->layers.first; layer; layer = layer->next)
		if (layer->holder != NO_HOLDER)
			json_array_append_new(leases, layer_to_json(layer));
	if (daemon->awaits_leases)
		json_array_extend(leases, daemon->former_leases);
	return leases;
}

json_t *saved_games_to_json(const struct daemon *daemon, bool only_paused)
{
	json_t *games = NULL;
	for (const struct layer *layer = daemon->layers.games; layer; layer = layer->next) {
		if (only_paused && !layer->paused)
			continue;
		games = games ? games : must(json_array());
		json_array_append_new(games, layer_to_json(layer));
	}
	return games;
}

static json_t *play_to_json(const struct daemon *daemon)
{
	json_t *stacks = must(json_array());
	for (const struct layer *layer = daemon->layers.first; layer; layer = layer->next)
		if (layer->holder == NO_HOLDER && layer->has_stack)
			json_array_append_new(stacks, layer_to_json(layer));
	return must(json_pack("{so so so* sO*}", "stacks", stacks, "leases", saved_leases_to_json(daemon),
			      "games", saved_games_to_json(daemon, false), "panel", daemon->panel));
}

bool saved_store_play(struct daemon *daemon, char **error)
{
	json_decref(daemon->saved_play);
	daemon->saved_play = play_to_json(daemon);
	return saved_file_store(daemon, STACKS_FILE, json_copy(daemon->saved_play), error);
}

void saved_follow_play(struct daemon *daemon)
{
	json_auto_t *play = play_to_json(daemon);
	if (daemon->panel && !json_equal(daemon->panel, json_object_get(daemon->saved_play, "panel")))
		saved_store_for_stop(daemon, NULL);
	if (!json_equal(play, daemon->saved_play))
		saved_store_play(daemon, NULL);
}

static void restore_layer(struct layer *layer, const json_t *saved)
{
	const json_t *names = json_object_get(saved, "names");
	layer_forget_stack(layer);
	layer->has_stack = names;
	for (size_t level = 0; json_is_string(json_array_get(names, level)); level++)
		strings_add(&layer->stack, text_copy(json_string_value(json_array_get(names, level))));
	layer->paused = json_is_true(json_object_get(saved, "paused"));
	if (!layer->app_is_given)
		layer->app = (uint32_t)json_integer_value(json_object_get(saved, "app"));
}

/* Each waits for its map, which the overlay sends when its game is in front. */
static void restore_games(struct daemon *daemon, const json_t *games)
{
	for (size_t i = json_array_size(games); i-- > 0;) {
		const json_t *saved = json_array_get(games, i);
		const char *game = json_string_value(json_object_get(saved, "game"));
		const char *path = json_string_value(json_object_get(saved, "path"));
		if (!game)
			continue;
		struct layer *layer = own_layers_raise(&daemon->layers, saved_uid(saved, "owner"), game);
		layers_set_map(&daemon->layers, layer,
			       (struct chosen_map){.path = path ? text_copy(path) : NULL});
		restore_layer(layer, saved);
	}
}

void saved_restore_play(struct daemon *daemon, const json_t *newer)
{
	json_auto_t *play = saved_file_load(daemon, STACKS_FILE);
	const json_t *last = newer ? newer : play;

	const json_t *stacks = json_object_get(play, "stacks");
	for (struct layer *base = daemon->layers.first; base; base = base->next)
		for (size_t i = 0; i < json_array_size(stacks); i++)
			if (saved_uid(json_array_get(stacks, i), "owner") == base->owner)
				restore_layer(base, json_array_get(stacks, i));
	restore_games(daemon, json_object_get(last, "games"));
	daemon->panel = json_incref(json_object_get(last, "panel"));
	daemon->former_leases = json_incref(json_object_get(last, "leases"));
	daemon->awaits_leases = json_array_size(daemon->former_leases);
}

void saved_restore_lease(struct daemon *daemon, struct layer *lease)
{
	/* One that gives no time could be any game's, unless it comes straight back. */
	if (!lease->since_is_given && !daemon->awaits_leases)
		return;
	for (size_t i = 0; i < json_array_size(daemon->former_leases); i++) {
		const json_t *saved = json_array_get(daemon->former_leases, i);
		if (json_number_value(json_object_get(saved, "since")) != lease_key(lease))
			continue;
		restore_layer(lease, saved);
		if (lease->see_through && json_is_true(json_object_get(saved, "off")))
			layers_set_map(&daemon->layers, lease, (struct chosen_map){0});
		json_array_remove(daemon->former_leases, i);
		return;
	}
}

/* Steps through the user's former leases, from an index of 0. */
static json_t *next_former_lease(const struct daemon *daemon, size_t *index)
{
	for (json_t *saved; (saved = json_array_get(daemon->former_leases, (*index)++));)
		if (saved_uid(saved, "owner") == daemon->seat.user || saved_uid(saved, "owner") == ANYONE)
			return saved;
	return NULL;
}

bool saved_awaits_lease(const struct daemon *daemon)
{
	return daemon->awaits_leases && next_former_lease(daemon, &(size_t){0});
}

bool saved_awaits_paused_lease(const struct daemon *daemon)
{
	size_t index = 0;
	for (const json_t *saved; daemon->awaits_leases && (saved = next_former_lease(daemon, &index));)
		if (json_is_true(json_object_get(saved, "paused")))
			return true;
	return false;
}

void saved_resume_awaited_leases(struct daemon *daemon)
{
	size_t index = 0;
	for (json_t *saved; (saved = next_former_lease(daemon, &index));)
		json_object_del(saved, "paused");
}
