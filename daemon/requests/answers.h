#pragma once

#include "events.h"
#include "policy.h"
#include "saved.h"

typedef json_t *request_handler(struct peer *peer, const struct command *command, const char *map);
request_handler answer_map_use, answer_map_reload, answer_map_off, answer_map_get;
request_handler answer_front, answer_menu, answer_menu_close, answer_menu_alive;

static inline json_t *accepted(void)
{
	return json_pack("{sb}", "ok", true);
}

/* Gives the reply back, with a warning if the maps or the pause could not be saved. */
json_t *save_maps(struct daemon *daemon, json_t *reply);
/* Gives NULL, or the refusal. */
json_t *read_sent_map(struct chosen_map *chosen, const struct peer *peer, const struct command *command,
		      const char *text);
/* What a player's pick does to a layer. It takes the map over. */
void pick_for_layer(struct daemon *daemon, struct layer *layer, struct chosen_map chosen);
