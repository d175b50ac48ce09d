/* Ties the rooms' hooks to the policy and the requests. */
#pragma once

#include "daemon_state.h"

/* Opens all that needs nothing of this machine: the caller adds the seat and the hotplug. */
void daemon_open(struct daemon *daemon, int listener);
void daemon_close(struct daemon *daemon);
/* Frees the engine, and all that has been chosen or restored. */
void daemon_clear(struct daemon *daemon);
/* Before waiting again: all that can come after the output. */
void daemon_settle(void *data);
void daemon_follow_seat(void *data, bool other_session);
