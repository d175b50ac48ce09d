/* "toggle = once": a latch that lasts for one other key, unless a double tap has locked it. */
#pragma once

#include "behaviour.h"

/* For each press and lift of its button. */
void once_follow_press(struct zinput_engine *engine, struct action *action, bool pressed, bool cancelled);
/* After the holds have run, so that a latch ends in the same report as its key, or as the next begins. */
void onces_follow_keys(struct zinput_engine *engine);
