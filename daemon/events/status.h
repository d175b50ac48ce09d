/* The daemon's state, as the protocol shows it. */
#pragma once

#include <jansson.h>

struct daemon;
struct layer;

json_t *status_to_json(const struct daemon *daemon);
/* JSON's null if there is no layer, or it has no map. */
json_t *status_map(const struct layer *layer);
json_t *status_pauses(const struct daemon *daemon);
/* The built-in screen's or, without one, what has been set. */
const char *status_orientation(const struct daemon *daemon);
