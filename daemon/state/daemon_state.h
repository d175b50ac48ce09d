/* The daemon's state: its rooms, what has been chosen, and what each client has asked for. */
#pragma once

#include "config.h"
#include "engine.h"
#include "input.h"
#include "layers.h"
#include "map.h"
#include "reports.h"
#include "seat.h"
#include "server.h"

enum pause_reason {
	PAUSE_PLAYER = 1 << 0,
	PAUSE_LOCK = 1 << 1,
	PAUSE_SLEEP = 1 << 2,
	PAUSE_SEAT = 1 << 3,
	PAUSE_CLIENT = 1 << 4,
	PAUSE_FOCUS = 1 << 5,
	PAUSES_OF_THE_SEAT = PAUSE_LOCK | PAUSE_SLEEP | PAUSE_SEAT,
};

enum { MAX_BYSTANDERS = 64 };

/* What gamescope shows. Steam's own screens are no game, and nor is the editor. */
struct focus {
	bool is_told;
	uint32_t in_front; /* or NO_APP */
	uint32_t game;     /* the last that was in front or has taken a lease, while it lasts */
	pid_t editor;      /* the last that was in front */
	/* Open when a map's adopted game closed, perhaps only to open another window. None is adopted next.
	 */
	uint32_t bystanders[MAX_BYSTANDERS];
	size_t bystander_count;
};

struct daemon {
	struct config config;
	char *start_map; /* as the flag or zinput.conf names it; "" for none */
	struct panel_hints hints;
	json_t *panel; /* the orientations that a client last told, which outlast it */
	double opacity;
	unsigned newer_files; /* a bit for each file of saved state that a later version wrote */
	json_t *saved_play;   /* as it was last stored */
	uint64_t saved_changes;
	json_t *former_leases; /* from before a restart, and not yet taken again */
	bool awaits_leases;    /* in the first seconds */
	struct timer lease_wait;

	struct loop loop;
	struct zinput_engine *engine;
	struct timer engine_timer;
	struct input input;
	struct reports reports;
	struct seat seat;
	struct server server;

	struct layers layers;
	struct focus focus;
	uint64_t serial_in_force; /* of the layer whose map the engine has; 0 for none */
	uint64_t copied_stack_serial;
	bool player_paused; /* by command; the corners pause a layer */
	unsigned paused_by;
	uint64_t changes; /* goes up when the status may change, but for what has a serial of its own */
};

/* The last event of its kind that a client was sent. */
struct watcher {
	bool wants_more;
	uint64_t serial; /* of the state that it was last compared with */
	json_t *last;
};

/* What a recorder has been told of the engine. */
struct recording {
	bool has_begun; /* with the first map */
	bool has_gap;   /* its user has been away from the seat */
	bool paused;
	uint64_t map_serial;
	double sensitivity;
	json_t *claims;
};

struct peer {
	struct connection connection; /* first, so that the server's list is one of peers */
	struct daemon *daemon;
	bool pauses, pauses_only_in_front, records, watches_keys;
	struct strings claims;
	bool claims_wait; /* while its user is not at the seat */
	json_t *display;
	uint64_t displayed_at;
	json_t *notice;
	uint64_t noticed_at;
	struct watcher status, view;
	struct recording recording;
};

#define FOR_EACH_PEER(each, daemon)                                                                          \
	for (struct peer * (each) = (struct peer *)(daemon)->server.first; (each);                           \
	     (each) = (struct peer *)(each)->connection.next)

static inline bool peer_is_served(const struct peer *peer)
{
	return seat_serves(&peer->daemon->seat, peer->connection.uid);
}

static inline bool daemon_is_playing(const struct daemon *daemon)
{
	return engine_map(daemon->engine) && !daemon->paused_by;
}

static inline bool daemon_heeds_corners(const struct daemon *daemon)
{
	return engine_map(daemon->engine) && !(daemon->paused_by & (PAUSES_OF_THE_SEAT | PAUSE_FOCUS));
}

static inline struct layer *daemon_top_layer(const struct daemon *daemon)
{
	return layers_top(&daemon->layers, daemon->seat.user, daemon->focus.game);
}

/* The layer that ends with the game being played: its lease, even one with no map, or else the top one. */
static inline struct layer *daemon_game_layer(const struct daemon *daemon)
{
	struct layer *lease = layers_newest_lease(&daemon->layers, daemon->seat.user, daemon->focus.game);
	return lease ? lease : daemon_top_layer(daemon);
}

/* The client of the newest "display" request that counts, or NULL. */
static inline const struct peer *daemon_display_teller(const struct daemon *daemon)
{
	const struct peer *newest = NULL;
	FOR_EACH_PEER(peer, daemon)
		if (peer->display && peer_is_served(peer) &&
		    (!newest || peer->displayed_at > newest->displayed_at))
			newest = peer;
	return newest;
}

static inline json_t *daemon_display(const struct daemon *daemon)
{
	const struct peer *teller = daemon_display_teller(daemon);
	return teller ? teller->display : NULL;
}
