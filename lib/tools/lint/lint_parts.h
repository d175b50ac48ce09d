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

static inline void warn_if_idle(const struct linter *linter, const struct control *control,
				const char *option, bool idle, const char *reason)
{
	if (idle && control_option_line(control, option))
		WARN(linter, control, option, "does nothing %s", reason);
}

/* What a finger on a control does to the stack, through its action; NULL if nothing. */
static inline const struct context_switch *lint_switch(const struct linter *linter,
						       const struct control *control)
{
	const struct context_switch *change = control_switch(&linter->map->controls[control->action]);
	return !control->hidden && change->verb != SWITCH_NONE ? change : NULL;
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
void lint_button(const struct linter *linter, const struct control *control);
void lint_idle_switch(const struct linter *linter, const struct control *control);
void lint_swipe(const struct linter *linter, const struct control *control);
void lint_drawer(const struct linter *linter, const struct control *drawer);
void lint_member(const struct linter *linter, const struct control *control);
void lint_contexts(const struct linter *linter);
void lint_loops(const struct linter *linter);
void lint_shortcuts(const struct linter *linter);

/* What a finger can get at: lint_reach.c. */

/* The controls of a context that are not hidden. */
struct control_set lint_present(const struct linter *linter, const char *context);
/* The same, but for those in a drawer that cannot be opened there. */
struct control_set lint_reachable(const struct linter *linter, const char *context);
/* The swipes that open a drawer, in any context that they share with it. */
struct control_set lint_openers(const struct linter *linter, const struct control *drawer);
/* Whether it is hidden, or in a drawer that nothing opens. */
bool lint_is_put_away(const struct linter *linter, const struct control *control);
/* Whether the test holds all over a shape, as far as a lattice of points can tell. */
typedef bool point_test(const void *data, double x, double y);
bool lint_holds_all_over(const struct shape *shape, point_test *test, const void *data);

/* What can be down together: lint_together.c. */

/* As control_chord() and control_chord_option(), with the steps of a sequence after the holds. */
const struct chord *lint_chord(const struct control *control, size_t index);
const char *lint_chord_option(const struct control *control, size_t index);
/* Of the modifiers that are wanted, those that its other chords can hold while that one is down. */
unsigned lint_modifiers_beside(const struct zinput_map *map, const struct control *control, size_t index,
			       unsigned wanted);
/* Gives each set of actions that can be active at once. */
typedef void scene_visitor(void *data, const struct control_set *actions);
void lint_visit_scenes(const struct linter *linter, scene_visitor *visit, void *data);
