/* What "record" sends: the engine's input, so that a replay gives the same output. */
#include "events.h"
#include "trace.h"

#include <string.h>

static void send_to_recorders(struct daemon *daemon, json_t *event)
{
	FOR_EACH_PEER(peer, daemon)
		if (peer->recording.has_begun && peer_is_served(peer))
			server_send(&peer->connection, json_incref(event));
	json_decref(event);
}

static json_t *take_touches(struct queue *played)
{
	json_t *touches = must(json_array());
	for (const struct played_touch *touch; (touch = queue_pop(played, sizeof *touch));) {
		json_t *fields = must(json_pack("{si ss}", "finger", touch->finger, "phase",
						touch_phase_names[touch->phase]));
		if (touch->phase == ZINPUT_TOUCH_DOWN || touch->phase == ZINPUT_TOUCH_MOVE)
			json_object_update_new(fields, json_pack("{sf sf}", "x", touch->x, "y", touch->y));
		json_array_append_new(touches, fields);
	}
	return touches;
}

void recording_add_frame(struct daemon *daemon, const struct touchscreen *screen, uint64_t time)
{
	const struct mounting *mounting = &screen->mounting;
	json_t *touches = take_touches(&daemon->input.played);
	send_to_recorders(daemon,
			  json_pack("{ss sI si sf sf sf sf so}", "event", "touch", "time", (json_int_t)time,
				    "screen", (int)screen->number, "width", mounting->range.width, "height",
				    mounting->range.height, "width_mm",
				    mounting->mm.width / daemon_scale(daemon), "height_mm",
				    mounting->mm.height / daemon_scale(daemon), "touches", touches));
}

/* Takes the request over. */
static json_t *command_event(const struct daemon *daemon, json_t *request)
{
	return json_pack("{ss sI so}", "event", "command", "time", (json_int_t)daemon->reports.now, "request",
			 request);
}

void recording_add_command(struct daemon *daemon, const struct command *command)
{
	if (!daemon->input.is_recorded)
		return;
	json_t *request = must(json_copy(command->request));
	json_object_del(request, "id");
	send_to_recorders(daemon, command_event(daemon, request));
}

void recording_add_own(struct daemon *daemon, enum command_id id, const char *field, const char *value)
{
	json_t *request = json_pack("{ss ss}", "command", command_name(id), field, value);
	send_to_recorders(daemon, command_event(daemon, request));
}

/* Takes the value over. The field may be NULL. */
static void tell(struct peer *peer, enum command_id id, const char *field, json_t *value)
{
	json_t *request = must(json_pack("{ss}", "command", command_name(id)));
	if (field)
		json_object_set_new(request, field, value);
	server_send(&peer->connection, command_event(peer->daemon, request));
}

static void tell_map(struct peer *peer)
{
	const struct zinput_engine *engine = peer->daemon->engine;
	const struct zinput_map *map = engine_map(engine);
	if (!map) {
		tell(peer, COMMAND_MAP_OFF, NULL, NULL);
		return;
	}
	const char *path = daemon_top_layer(peer->daemon)->chosen.path;
	tell(peer, COMMAND_MAP_USE, "path", json_string(path ? path : ""));

	size_t depth = engine_stack_depth(engine);
	size_t depth_at_start = strcmp(map->start, DEFAULT_CONTEXT) == 0 ? 1 : 2;
	if (!*map->cursor && depth == depth_at_start &&
	    strcmp(zinput_engine_context(engine), map->start) == 0)
		return;
	tell(peer, COMMAND_CONTEXT_RESET, NULL, NULL);
	for (size_t level = 1; level < depth; level++)
		if (!engine_stack_is_held(engine, level))
			tell(peer, COMMAND_CONTEXT_PUSH, "name",
			     json_string(engine_stack_name(engine, level)));
}

static void tell_cursor(struct peer *peer)
{
	enum game_cursor settled = engine_settled_cursor(peer->daemon->engine);
	enum game_cursor told = engine_told_cursor(peer->daemon->engine);
	if (settled != GAME_CURSOR_UNKNOWN)
		tell(peer, COMMAND_CURSOR_WAS, "state", json_string(game_cursor_names[settled]));
	if (told != settled)
		tell(peer, told == GAME_CURSOR_SHOWN ? COMMAND_CURSOR_SHOWN : COMMAND_CURSOR_HIDDEN, NULL,
		     NULL);
}

static void tell_claims(struct peer *peer, enum command_id id, json_t *names, const json_t *except)
{
	for (void *at = json_object_iter(names); at; at = json_object_iter_next(names, at))
		if (!json_object_get(except, json_object_iter_key(at)))
			tell(peer, id, "names", json_pack("[s]", json_object_iter_key(at)));
}

/* A replay ticks after each command, so what holds keys back comes first, and what frees them last. */
static void tell_changes(struct peer *peer, struct recording now)
{
	struct recording *told = &peer->recording;
	if ((now.paused || told->has_gap) && !told->paused) {
		tell(peer, COMMAND_PAUSE, NULL, NULL);
		told->paused = true;
	}
	tell_claims(peer, COMMAND_CLAIM, now.claims, told->claims);
	if (now.map_serial != told->map_serial || told->has_gap)
		tell_map(peer);
	if (!told->has_begun || told->has_gap)
		tell_cursor(peer);
	if (now.sensitivity != told->sensitivity)
		tell(peer, COMMAND_SENSITIVITY, "value", json_real(now.sensitivity));
	tell_claims(peer, COMMAND_UNCLAIM, told->claims, now.claims);
	if (told->paused && !now.paused)
		tell(peer, COMMAND_RESUME, NULL, NULL);

	json_decref(told->claims);
	*told = now;
}

void recording_follow(struct daemon *daemon)
{
	/* A tick can come between the choice of a map and its being taken up. */
	const struct layer *layer = daemon_top_layer(daemon);
	if ((layer && layer->chosen.map ? layer->serial : 0) != daemon->serial_in_force)
		return;

	FOR_EACH_PEER(peer, daemon) {
		if (!peer->records || !(peer->recording.has_begun || daemon->serial_in_force))
			continue;
		if (!peer_is_served(peer)) {
			peer->recording.has_gap = peer->recording.has_begun;
			continue;
		}
		tell_changes(peer, (struct recording){
					   .has_begun = true,
					   .paused = engine_is_paused(daemon->engine),
					   .map_serial = daemon->serial_in_force,
					   .sensitivity = engine_total_sensitivity(daemon->engine),
					   .claims = claims_in_force(daemon),
				   });
	}
}
