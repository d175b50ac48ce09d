/* What the player chooses goes to the one client that acts on it. */
#include "events.h"
#include "trace.h"

/* Takes the event over. */
static void send_to(struct daemon *daemon, uint32_t id, json_t *event)
{
	FOR_EACH_PEER(peer, daemon)
		if (peer->connection.id == id && peer_is_served(peer))
			server_send(&peer->connection, json_incref(event));
	json_decref(event);
}

void choices_tell(struct daemon *daemon, const struct layer *layer)
{
	const struct peer *teller = daemon_front_teller(daemon);
	if (layer->holder != NO_HOLDER)
		send_to(daemon, layer->holder,
			json_pack("{ss so}", "event", "lease", "map", status_map(layer)));
	else if (layer->game && teller)
		send_to(daemon, teller->connection.id,
			json_pack("{ss ss so}", "event", "game", "game", layer->game, "map",
				  status_map(layer)));
}

void menu_send_touch(struct daemon *daemon, const struct touchscreen *screen, int32_t finger,
		     enum zinput_touch_phase phase, struct spot spot)
{
	daemon->menu.touched_at = clock_now();
	send_to(daemon, daemon->menu.presenter,
		json_pack("{ss si si ss sf sf}", "event", "menu", "screen", (int)screen->number, "finger",
			  finger, "phase", touch_phase_names[phase], "x", spot.x, "y", spot.y));
}
