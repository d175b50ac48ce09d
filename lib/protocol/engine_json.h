/* What the protocol tells of an engine, as JSON. */
#pragma once

#include "engine.h"

#include <jansson.h>

/* The "controls" of the view event: those that are not at rest. */
json_t *views_to_json(const struct control_view *views, int count);
void views_from_json(struct control_view *views, int count, const json_t *controls);
/* The context names, "default" first. */
json_t *stack_to_json(const struct zinput_engine *engine);
/* A whole value event. */
json_t *claimed_value_to_json(const struct claimed_value *claimed);
