/* Keeps the engine, the devices and the grab in line with the daemon's state. */
#pragma once

#include "daemon_state.h"

/* Each ends the engine's frame, and writes what is due. */
void policy_play_frame(struct daemon *daemon, const struct touchscreen *screen, uint64_t time);
void policy_tick(struct daemon *daemon);
/* After any change but a touch: works out the map, the pause, the devices and the grab afresh, and ticks. */
void policy_reconsider(struct daemon *daemon);
/* Releases every key, and pauses the engine until the next policy_reconsider(). */
void policy_let_go(struct daemon *daemon);
/* Copies the engine's stack to the layer in force, and saves it. */
void policy_keep_stack(struct daemon *daemon);
