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
	PAUSE_MENU = 1 << 6,
	PAUSES_OF_THE_SEAT = PAUSE_LOCK | PAUSE_SLEEP | PAUSE_SEAT,
};

enum { MAX_BYSTANDERS = 64 };

/* Stands in for a lease's holder, as the writer of what is to last while a game has its own map. */
#define OWN_MAPS_WRITER UINT32_MAX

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

/* A "front" request, without its map. */
struct game {
	char *name; /* NULL if no game is in front, and the rest then counts for nothing */
	uint32_t app;
	bool by_process; /* so a lease that names another game is not this one's */
	double sensitivity, scale;
	double opacity; /* NAN for the global one */
};

struct quick_menu {
	uint32_t presenter;              /* the client that draws it; 0 while it is closed */
	uint64_t serial;                 /* of its last opening */
	uint64_t grabbed_at, touched_at; /* when it last had a screen, and a finger */
	uint16_t shortcut;               /* the key that is down with Ctrl after it has closed, or 0 */
	struct timer timer;              /* for the presenter's next word, or the end of the shortcut */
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
	struct game game; /* in front */
	char *last_game;  /* to have been in front */
	uid_t last_games_user;
	bool teller_is_lost; /* while that game was in front, and nothing has been chosen since */
	struct quick_menu menu;
	json_t *notice; /* its own, for some seconds; or NULL */
	uint64_t noticed_at;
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
	struct game front;
	uint64_t front_told_at; /* 0 for never */
	bool draws_menu;
	json_t *notice;
	uint64_t noticed_at;
	struct keymap *keymap; /* or NULL */
	uint64_t keymap_told_at;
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

static inline double daemon_scale(const struct daemon *daemon)
{
	return daemon->game.name ? daemon->game.scale : 1;
}

/* top_layer.c */

/* The one whose map the engine is to have, even if that is then paused as its game is not in front. */
struct layer *daemon_top_layer(const struct daemon *daemon);
/* The same, but for the quick menu's tool. */
struct layer *daemon_chosen_layer(const struct daemon *daemon);
/* The layer that ends with the game being played: its own, or its lease even with no map, or the top one. */
struct layer *daemon_game_layer(const struct daemon *daemon);
/* The newest lease that goes before the own map of the game in front, or would if it had a map. */
struct layer *daemon_front_lease(const struct daemon *daemon);
/* That one, or else the newest that the game being played may have. */
struct layer *daemon_lease_of_play(const struct daemon *daemon);
/* Whether it is the own map of a game that is not in front. */
bool daemon_layer_is_away(const struct daemon *daemon, const struct layer *layer);

/* The client of the newest "front" request that counts, or NULL. */
static inline struct peer *daemon_front_teller(const struct daemon *daemon)
{
	struct peer *newest = NULL;
	FOR_EACH_PEER(peer, daemon)
		if (peer->front_told_at && peer_is_served(peer) &&
		    (!newest || peer->front_told_at > newest->front_told_at))
			newest = peer;
	return newest;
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

/* That of the newest "keymap" request that counts, or NULL. */
static inline const struct keymap *daemon_keymap(const struct daemon *daemon)
{
	const struct peer *newest = NULL;
	FOR_EACH_PEER(peer, daemon)
		if (peer->keymap && peer_is_served(peer) &&
		    (!newest || peer->keymap_told_at > newest->keymap_told_at))
			newest = peer;
	return newest ? newest->keymap : NULL;
}
