/* A button with "aim": a slide from it points the cursor around a set place. */
#pragma once

#include "behaviour.h"

void aim_move(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
/* Gives false if the finger has slid out and come back, which calls the skill off. */
bool aim_lift(struct zinput_engine *engine, struct grip *grip, const struct finger *finger);
void aim_derive(struct zinput_engine *engine, struct action *action);
void aim_view(const struct zinput_engine *engine, const struct grip *grip, struct control_view *view);
