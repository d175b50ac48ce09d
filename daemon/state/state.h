/* The daemon's state, and the three steps that keep the outside in line with it. */
#pragma once

#include "config.h"
#include "engine.h"
#include "input.h"
#include "layers.h"
#include "map.h"
#include "reports.h"
#include "saved.h"
#include "seat.h"
#include "server.h"
#include "status.h"

enum pause_reason {
	PAUSE_PLAYER = 1 << 0,
	PAUSE_LOCK = 1 << 1,
	PAUSE_SLEEP = 1 << 2,
	PAUSE_SEAT = 1 << 3,
	PAUSE_CLIENT = 1 << 4,
	PAUSES_OF_THE_SEAT = PAUSE_LOCK | PAUSE_SLEEP | PAUSE_SEAT,
};

struct daemon {
	struct config config;
	struct strings device_paths; /* from --device */
	char *start_map;             /* as the flag or zinput.conf names it; "" for none */
	struct panel_hints hints;
	bool under_gamescope;
	double opacity;

	struct loop loop;
	struct zinput_engine *engine;
	struct timer engine_timer;
	struct touchscreens screens;
	struct devices devices;
	struct reports reports;
	struct seat seat;
	struct server server;

	struct layers layers;
	uint64_t serial_in_force; /* of the layer whose map the engine has; 0 for none */
	uint64_t copied_stack_serial;
	bool player_paused;
	unsigned paused_by;
	uint64_t changes; /* goes up when the status may have changed, but for keys, devices and the stack */
};

/* Ends the engine's frame, and writes what is due. */
void daemon_tick(struct daemon *daemon);
void daemon_tick_at(struct daemon *daemon, uint64_t now);
/* After any change but a touch: works out the map, the pause, the devices and the grab afresh, and ticks. */
void daemon_reconsider(struct daemon *daemon);
/* Before waiting again: all that can come after the output. */
void daemon_settle(struct daemon *daemon);

/* Releases every key, and pauses the engine until the next daemon_reconsider(). */
void daemon_let_go(struct daemon *daemon);
/* Keeps the engine's stack in a layer, for when that is next taken up. */
void daemon_copy_stack(const struct daemon *daemon, struct layer *layer);

bool daemon_is_playing(const struct daemon *daemon);
struct layer *daemon_top_layer(const struct daemon *daemon);
/* The newest "display" request that counts, or NULL. */
json_t *daemon_display(const struct daemon *daemon);
