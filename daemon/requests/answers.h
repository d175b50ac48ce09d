#pragma once

#include "events.h"
#include "policy.h"
#include "saved.h"

typedef json_t *request_handler(struct peer *peer, const struct command *command, const char *map);
request_handler answer_map_use, answer_map_reload, answer_map_off, answer_map_get;

/* Gives the reply back, with a warning if the maps or the pause could not be saved. */
json_t *save_maps(struct daemon *daemon, json_t *reply);
