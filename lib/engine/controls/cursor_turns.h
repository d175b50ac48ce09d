/* A stick that places the cursor would never let go of it, so it makes way for other controls that do. */
#pragma once

#include "state.h"

/* For an action that is about to place the cursor. Gives false if that would be a palm's doing, while another
 * has it. */
bool cursor_take(struct zinput_engine *engine, struct action *action);
/* Places the cursor for a stick, and gives whether it may hold its key: not while another has the cursor. */
bool cursor_walk(struct zinput_engine *engine, struct action *action, const struct value *value,
		 struct hold *key, bool is_new);
void cursor_stop_walk(struct zinput_engine *engine, const struct action *action);
