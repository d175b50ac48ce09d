#include "state.h"

#include <math.h>

static json_t *accepted(void)
{
	return json_pack("{sb}", "ok", true);
}

json_t *refuse_stranger(uid_t uid)
{
	return refusal(ERROR_NOT_ALLOWED,
		       "user %u is not the one at the screen; zinputd serves only that user and root", uid);
}

static json_t *answer_status(struct peer *peer, const struct command *command, const char *map)
{
	json_t *reply = accepted();
	json_object_update_new(reply, status_to_json(peer->daemon));
	return reply;
}

static json_t *answer_subscribe(struct peer *peer, const struct command *command, const char *map)
{
	json_decref(peer->subscription.last);
	peer->subscription = (struct subscription){.active = true, .with_keys = command->keys};
	return accepted();
}

static json_t *answer_view(struct peer *peer, const struct command *command, const char *map)
{
	peer->view.asked = true;
	return accepted();
}

static json_t *answer_record(struct peer *peer, const struct command *command, const char *map)
{
	peer->daemon->server.recorders += !peer->records;
	peer->records = true;
	daemon_tick(peer->daemon);
	return json_pack("{sb so}", "ok", true, "map", status_map(daemon_top_layer(peer->daemon)));
}

static json_t *answer_opacity(struct peer *peer, const struct command *command, const char *map)
{
	struct daemon *daemon = peer->daemon;
	if (!isnan(command->value)) {
		daemon->opacity = command->value;
		daemon->changes++;
		saved_store_settings(daemon);
	}
	return json_pack("{sb sf}", "ok", true, "opacity", daemon->opacity);
}

/* Gives NULL, or the refusal. */
static json_t *parse_orientation(const char *name, enum orientation *orientation)
{
	char *error = name ? orientation_parse(name, orientation) : NULL;
	json_t *refused = error ? refusal(ERROR_BAD_REQUEST, "%s", error) : NULL;
	free(error);
	return refused;
}

static json_t *answer_orientation(struct peer *peer, const struct command *command, const char *map)
{
	struct daemon *daemon = peer->daemon;
	json_t *refused = parse_orientation(command->name, &daemon->hints.command);
	if (refused)
		return refused;
	if (command->name) {
		daemon_reconsider(daemon);
		saved_store_settings(daemon);
	}
	return json_pack("{sb ss}", "ok", true, "orientation", status_orientation(daemon));
}

static json_t *answer_display(struct peer *peer, const struct command *command, const char *map)
{
	enum orientation orientation;
	json_t *refused = parse_orientation(command->orientation, &orientation);
	if (refused)
		return refused;
	json_decref(peer->display);
	peer->display = must(json_copy(command->request));
	json_object_del(peer->display, "command");
	json_object_del(peer->display, "id");
	peer->displayed_at = clock_now();
	daemon_reconsider(peer->daemon);
	return accepted();
}

static json_t *answer_pause(struct peer *peer, const struct command *command, const char *map)
{
	struct daemon *daemon = peer->daemon;
	bool pause = command->id == COMMAND_PAUSE;
	if (!pause && !command->client && daemon->seat.locked)
		return refusal(ERROR_LOCKED, "the screen is locked; unlock it first");
	*(command->client ? &peer->pauses : &daemon->player_paused) = pause;
	daemon_reconsider(daemon);
	if (!command->client)
		saved_store_maps(daemon);
	return json_pack("{sb sb so}", "ok", true, "paused", daemon->paused_by != 0, "paused_by",
			 status_pauses(daemon));
}

static json_t *answer_for_engine(struct peer *peer, const struct command *command, const char *map)
{
	struct daemon *daemon = peer->daemon;
	struct zinput_virtual *store = zinput_engine_virtual(daemon->engine);
	virtual_set_writer(store, command->persist ? 0 : peer->id);
	json_t *reply = command_apply(command, daemon->engine);
	virtual_set_writer(store, 0);
	daemon_tick(daemon);

	if (command->id == COMMAND_SENSITIVITY && !isnan(command->value)) {
		daemon->changes++;
		saved_store_settings(daemon);
	}
	if (command->id != COMMAND_CONTEXT && command->id != COMMAND_SENSITIVITY &&
	    json_is_true(json_object_get(reply, "ok")))
		recording_add_command(daemon, command);
	return reply;
}

static request_handler *const handlers[COMMANDS] = {
	[COMMAND_STATUS] = answer_status,   [COMMAND_SUBSCRIBE] = answer_subscribe,
	[COMMAND_MAP_USE] = answer_map_use, [COMMAND_MAP_RELOAD] = answer_map_reload,
	[COMMAND_MAP_OFF] = answer_map_off, [COMMAND_MAP_GET] = answer_map_get,
	[COMMAND_OPACITY] = answer_opacity, [COMMAND_ORIENTATION] = answer_orientation,
	[COMMAND_PAUSE] = answer_pause,     [COMMAND_RESUME] = answer_pause,
	[COMMAND_CLAIM] = answer_claim,     [COMMAND_UNCLAIM] = answer_unclaim,
	[COMMAND_VIEW] = answer_view,       [COMMAND_DISPLAY] = answer_display,
	[COMMAND_RECORD] = answer_record,
};

/* These only note a wish, which counts once the client's user is back at the seat. */
static bool can_wait_for_its_user(const struct command *command)
{
	return command->id == COMMAND_VIEW || command->id == COMMAND_DISPLAY ||
	       ((command->id == COMMAND_PAUSE || command->id == COMMAND_RESUME) && command->client);
}

json_t *request_answer(struct peer *peer, const struct command *command, const char *map)
{
	if (!peer_is_served(peer) && !can_wait_for_its_user(command))
		return refuse_stranger(peer->uid);
	request_handler *handler = handlers[command->id] ? handlers[command->id] : answer_for_engine;
	return must(handler(peer, command, map));
}
