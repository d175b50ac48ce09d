#include "state.h"

#include "log.h"
#include "text.h"

bool daemon_is_playing(const struct daemon *daemon)
{
	return engine_map(daemon->engine) && !daemon->paused_by;
}

struct layer *daemon_top_layer(const struct daemon *daemon)
{
	return layers_top(&daemon->layers, daemon->seat.user);
}

json_t *daemon_display(const struct daemon *daemon)
{
	const struct peer *newest = NULL;
	FOR_EACH_PEER(peer, daemon)
		if (peer->display && peer_is_served(peer) &&
		    (!newest || peer->displayed_at > newest->displayed_at))
			newest = peer;
	return newest ? newest->display : NULL;
}

void daemon_tick_at(struct daemon *daemon, uint64_t now)
{
	engine_queue_output(daemon->engine, now);
	reports_send(&daemon->reports, daemon->engine, now);
	engine_finish_tick(daemon->engine);
	peers_send_claimed_values(daemon);
}

void daemon_tick(struct daemon *daemon)
{
	daemon_tick_at(daemon, clock_now());
	if (daemon->server.recorders)
		recording_follow(daemon);
}

void daemon_let_go(struct daemon *daemon)
{
	zinput_engine_set_paused(daemon->engine, true);
	daemon_tick(daemon);
}

void daemon_copy_stack(const struct daemon *daemon, struct layer *layer)
{
	layer_forget_stack(layer);
	layer->has_stack = true;
	for (size_t level = 1; level < engine_stack_depth(daemon->engine); level++)
		if (!engine_stack_is_held(daemon->engine, level))
			strings_add(&layer->stack, text_copy(engine_stack_name(daemon->engine, level)));
}

static void keep_stack(struct daemon *daemon)
{
	daemon->copied_stack_serial = engine_stack_serial(daemon->engine);
	for (struct layer *layer = daemon->layers.first; layer; layer = layer->next) {
		if (!layer->chosen.map || layer->serial != daemon->serial_in_force)
			continue;
		daemon_copy_stack(daemon, layer);
		if (layer->holder == NO_HOLDER)
			saved_store_stacks(daemon);
	}
}

static void take_up_top_layer(struct daemon *daemon)
{
	const struct layer *layer = daemon_top_layer(daemon);
	struct zinput_map *map = layer ? layer->chosen.map : NULL;
	uint64_t serial = map ? layer->serial : 0;
	if (serial == daemon->serial_in_force)
		return;
	keep_stack(daemon);
	daemon->serial_in_force = serial;
	zinput_engine_use_map(daemon->engine, map);
	if (map && layer->has_stack) {
		zinput_engine_set_context(daemon->engine, DEFAULT_CONTEXT);
		for (size_t i = 0; i < layer->stack.count; i++)
			zinput_engine_push_context(daemon->engine, layer->stack.items[i]);
	}
	/* No serial is this one, so the new stack is kept too. */
	daemon->copied_stack_serial = UINT64_MAX;
	if (map)
		log_line("map: %s", map->name);
	else
		log_line("no map");
}

static unsigned pause_reasons(const struct daemon *daemon)
{
	const struct seat *seat = &daemon->seat;
	bool map_is_anothers =
		!engine_map(daemon->engine) && layers_wait_for_another(&daemon->layers, seat->user);
	unsigned reasons = 0;
	if (daemon->player_paused)
		reasons |= PAUSE_PLAYER;
	if (seat->locked)
		reasons |= PAUSE_LOCK;
	if (seat->sleeping)
		reasons |= PAUSE_SLEEP;
	if (seat->greeter || seat->lock_unknown || map_is_anothers)
		reasons |= PAUSE_SEAT;
	FOR_EACH_PEER(peer, daemon)
		if (peer->pauses && peer_is_served(peer))
			reasons |= PAUSE_CLIENT;
	return reasons;
}

static struct extent extent_of(const json_t *object, const char *width, const char *height)
{
	return (struct extent){json_number_value(json_object_get(object, width)),
			       json_number_value(json_object_get(object, height))};
}

static void follow_display(struct daemon *daemon)
{
	const json_t *display = daemon_display(daemon);
	const char *orientation = json_string_value(json_object_get(display, "orientation"));
	const char *compositor = json_string_value(json_object_get(display, "compositor"));
	daemon->hints.display = (struct panel_hint){.mm = extent_of(display, "width_mm", "height_mm")};
	if (orientation)
		free(orientation_parse(orientation, &daemon->hints.display.orientation));

	daemon->under_gamescope = compositor && text_is(compositor, "gamescope");
	struct extent pixels = extent_of(display, "width", "height");
	if (!daemon->under_gamescope || pixels.width < 1 || pixels.height < 1 ||
	    pixels.width > POSITION_STEPS || pixels.height > POSITION_STEPS)
		pixels = (struct extent){0};
	/* A button must go up on the device that it went down on. */
	if ((pixels.width > 0) != (daemon->reports.cursor.pixels.width > 0))
		daemon_let_go(daemon);
	daemon->reports.cursor.pixels = pixels;
}

static unsigned wanted_devices(const struct daemon *daemon)
{
	const unsigned mouse = DEVICE_BIT(ZINPUT_DEVICE_MOUSE), pointer = DEVICE_BIT(ZINPUT_DEVICE_POINTER);
	const struct zinput_map *map = engine_map(daemon->engine);
	unsigned wanted = map ? map->devices : 0;
	if (daemon->reports.cursor.pixels.width > 0 && (wanted & pointer))
		wanted = (wanted & ~pointer) | mouse;
	/* While any mouse exists, some desktops hide their on-screen keyboard. */
	return daemon->paused_by ? wanted & ~(mouse | pointer) : wanted;
}

void daemon_reconsider(struct daemon *daemon)
{
	FOR_EACH_PEER(peer, daemon)
		peer_count_claims(peer, peer_is_served(peer));
	follow_display(daemon);
	take_up_top_layer(daemon);
	daemon->paused_by = pause_reasons(daemon);
	zinput_engine_set_paused(daemon->engine, daemon->paused_by != 0);
	touchscreens_mount(daemon);

	unsigned wanted = wanted_devices(daemon);
	devices_add(&daemon->devices, wanted);
	daemon_tick(daemon);
	grab_update(daemon);
	devices_keep_only(&daemon->devices, wanted);
	daemon->changes++;
}

void daemon_settle(struct daemon *daemon)
{
	while (daemon->server.first) {
		watchers_update(daemon);
		if (!server_sweep(daemon))
			break;
		daemon_reconsider(daemon);
	}
	if (daemon->copied_stack_serial != engine_stack_serial(daemon->engine))
		keep_stack(daemon);
	timer_set(&daemon->engine_timer, zinput_engine_deadline(daemon->engine));
}
