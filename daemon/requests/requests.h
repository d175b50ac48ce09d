/* What each command does, whether a client or a button gives it. */
#pragma once

#include "daemon_state.h"

/* Gives the reply, with no id. map is the bytes that followed the request. */
json_t *request_answer(struct peer *peer, const struct command *command, const char *map);
/* Carries out what buttons and the swipe have asked for. Never call it within a tick: a command may tick. */
void requests_from_fingers(struct daemon *daemon);
