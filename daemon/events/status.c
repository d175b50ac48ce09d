#include "events.h"
#include "keys.h"

#include <math.h>

json_t *status_map(const struct layer *layer)
{
	if (!layer || !layer->chosen.map)
		return json_null();
	const struct chosen_map *chosen = &layer->chosen;
	json_t *app = layer->app == NO_APP ? NULL : json_integer(layer->app);
	return must(json_pack("{ss ss? ss? sI sb sI so* ss*}", "name", chosen->map->name, "description",
			      chosen->map->description, "path", chosen->path, "uid", (json_int_t)chosen->uid,
			      "lease", layer->holder != NO_HOLDER, "serial", (json_int_t)layer->serial, "app",
			      app, "game", layer->game));
}

json_t *status_pauses(const struct daemon *daemon)
{
	static const struct {
		enum pause_reason reason;
		const char *name;
	} reasons[] = {
		{PAUSE_PLAYER, "player"}, {PAUSE_LOCK, "lock"},     {PAUSE_SLEEP, "sleep"},
		{PAUSE_SEAT, "seat"},     {PAUSE_CLIENT, "client"}, {PAUSE_FOCUS, "focus"},
		{PAUSE_MENU, "menu"},
	};
	json_t *names = must(json_array());
	for (size_t i = 0; i < LENGTH(reasons); i++)
		if (daemon->paused_by & reasons[i].reason)
			json_array_append_new(names, json_string(reasons[i].name));
	return names;
}

const char *status_orientation(const struct daemon *daemon)
{
	FOR_EACH_TOUCHSCREEN(screen, &daemon->input)
		if (screen->builtin)
			return orientation_names[screen->mounting.orientation];
	struct mounting mounting = mounting_decide(&(struct digitizer){0}, &daemon->hints);
	return orientation_names[mounting.orientation];
}

static json_t *screens_to_json(const struct daemon *daemon)
{
	static const char *const states[] = {
		[GRAB_FREE] = "free", [GRAB_HELD] = "grabbed",  [GRAB_WAITING] = "waiting",
		[GRAB_BUSY] = "busy", [GRAB_DENIED] = "denied",
	};
	json_t *screens = must(json_array());
	FOR_EACH_TOUCHSCREEN(screen, &daemon->input) {
		const struct mounting *mounting = &screen->mounting;
		json_array_append_new(
			screens,
			json_pack("{ss ss ss sb sf sf ss ss ss sb ss sb}", "name", screen->name, "id",
				  screen->id, "device", screen->node, "builtin", screen->builtin, "width_mm",
				  round(mounting->mm.width * 10) / 10, "height_mm",
				  round(mounting->mm.height * 10) / 10, "size_source", mounting->size_source,
				  "orientation", orientation_names[mounting->orientation],
				  "orientation_source", mounting->orientation_source, "grabbed",
				  screen->state == GRAB_HELD, "state", states[screen->state], "one_finger",
				  screen->tracking == TRACKS_ONE));
	}
	return screens;
}

static json_t *keys_to_json(const struct zinput_engine *engine)
{
	json_t *keys = must(json_array());
	for (unsigned code = 0; code < KEY_CODES; code++)
		if (engine_key_is_down(engine, code))
			json_array_append_new(keys, json_string(key_evdev_name(code)));
	return keys;
}

static json_t *claims_to_json(const struct daemon *daemon)
{
	json_t *names = must(json_array()), *claims = claims_in_force(daemon);
	for (void *at = json_object_iter(claims); at; at = json_object_iter_next(claims, at))
		json_array_append_new(names, json_string(json_object_iter_key(at)));
	json_decref(claims);
	return names;
}

/* Only while it would do something: on a locked screen it would tell where fingers are. */
static json_t *hold_to_json(const struct daemon *daemon)
{
	const struct corner_hold *hold = &daemon->input.hold;
	if (hold->timer.due == NEVER || !daemon_heeds_corners(daemon))
		return json_null();
	return json_pack("{sb sb sf sf}", "left", (hold->corners & LEFT_CORNER) != 0, "right",
			 (hold->corners & RIGHT_CORNER) != 0, "since", (double)hold->since / SECOND, "until",
			 (double)hold->timer.due / SECOND);
}

static json_t *game_to_json(const struct daemon *daemon)
{
	const struct game *game = &daemon->game;
	const struct layer *lease = daemon_front_lease(daemon);
	if (!game->name)
		return json_null();
	return json_pack("{ss so* sf sf so* ss*}", "name", game->name, "app",
			 game->app == NO_APP ? NULL : json_integer(game->app), "sensitivity",
			 game->sensitivity, "scale", game->scale, "opacity",
			 isnan(game->opacity) ? NULL : json_real(game->opacity), "lease",
			 !lease             ? NULL
			 : lease->automatic ? "auto"
					    : "fixed");
}

json_t *status_notice(const char *title, const char *text, uint64_t since)
{
	return must(json_pack("{ss ss? sf}", "title", title, "text", text, "since", (double)since / SECOND));
}

static json_t *newest_notice(const struct daemon *daemon)
{
	json_t *newest = daemon->notice;
	uint64_t since = daemon->noticed_at;
	FOR_EACH_PEER(peer, daemon) {
		if (peer->notice && peer_is_served(peer) && (!newest || peer->noticed_at > since)) {
			newest = peer->notice;
			since = peer->noticed_at;
		}
	}
	return newest;
}

static json_t *keymap_to_json(const struct keymap *keymap)
{
	return keymap ? json_pack("{ss}", "name", keymap->name) : json_null();
}

json_t *status_add(json_t *message, const struct daemon *daemon)
{
	json_object_update_new(
		must(message),
		must(json_pack("{so so so sb so sf sf ss so so so so sO? so sO?}", "map",
			       status_map(daemon_top_layer(daemon)), "base_map",
			       status_map(layers_base(&daemon->layers, daemon->seat.user)), "stack",
			       stack_to_json(daemon->engine), "paused", daemon->paused_by != 0, "paused_by",
			       status_pauses(daemon), "sensitivity",
			       zinput_engine_sensitivity(daemon->engine), "opacity", daemon->opacity,
			       "orientation", status_orientation(daemon), "screens", screens_to_json(daemon),
			       "devices", devices_to_json(&daemon->reports.devices), "keys",
			       keys_to_json(daemon->engine), "claims", claims_to_json(daemon), "display",
			       daemon_display(daemon), "hold", hold_to_json(daemon), "notice",
			       newest_notice(daemon))));
	json_object_update_new(message, must(json_pack("{so sb sI sb}", "game", game_to_json(daemon), "menu",
						       daemon->menu.presenter != 0, "menu_serial",
						       (json_int_t)daemon->menu.serial, "menu_swipe",
						       !daemon->config.has_no_swipe)));
	bool has_played = daemon->last_game && daemon->last_games_user == daemon->seat.user;
	json_object_set_new(message, "last_game", has_played ? json_string(daemon->last_game) : json_null());
	json_object_set_new(message, "keymap", keymap_to_json(daemon_keymap(daemon)));
	return message;
}
