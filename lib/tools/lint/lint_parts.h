/* What the parts of the linter share. */
#pragma once

#include "lint.h"

struct linter {
	const struct zinput_map *map;
	struct size_mm screen;
	struct problems *warnings;
	struct control_index *by_context; /* without the hidden controls */
	bool opens_keyboard;
};

#define WARN(linter, control, ...) control_problem((linter)->warnings, control, __VA_ARGS__)

/* What a finger on a control does to the stack, through its action; NULL if nothing. */
static inline const struct context_switch *lint_switch(const struct linter *linter,
						       const struct control *control)
{
	const struct context_switch *change = &linter->map->controls[control->action].button.context_switch;
	return control->kind == KIND_BUTTON && !control->hidden && change->verb != SWITCH_NONE ? change
											       : NULL;
}

/* The same for a finger on any button of an action; NULL for a control that is another's button. */
static inline const struct context_switch *lint_action_switch(const struct linter *linter,
							      const struct control *action)
{
	if (action->action != action->index)
		return NULL;
	while (action->hidden && action->next_button != NO_CONTROL)
		action = &linter->map->controls[action->next_button];
	return lint_switch(linter, action);
}

void lint_place(const struct linter *linter, const struct control *control);
void lint_options(const struct linter *linter, const struct control *control);
void lint_contexts(const struct linter *linter);
void lint_loops(const struct linter *linter);
void lint_shortcuts(const struct linter *linter);

/* What can be down together: lint_together.c. */

/* Of two different holds of one control. */
bool lint_holds_overlap(const struct zinput_map *map, const struct control *control, size_t a, size_t b);
/* Gives each set of actions that can be active at once. */
typedef void scene_visitor(void *data, const struct control_set *actions);
void lint_visit_scenes(const struct linter *linter, scene_visitor *visit, void *data);
