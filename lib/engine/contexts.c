/* The context stack, and which controls it makes active. */
#include "steps.h"

#include "text.h"

#include <errno.h>
#include <string.h>

static bool is_on_top(const struct zinput_engine *engine, const char *name)
{
	return strcmp(zinput_engine_context(engine), name) == 0;
}

static void push(struct zinput_engine *engine, const char *name, struct action *holder)
{
	struct level *level = &engine->stack[engine->depth++];
	*level = (struct level){.holder = holder};
	memcpy(level->name, name, strnlen(name, MAX_NAME));
	engine->stack_serial++;
}

/* A finger has no way to hear of a full stack, so the oldest level above "default" gives way. */
static void push_by_finger(struct zinput_engine *engine, const char *name, struct action *holder)
{
	if (engine->depth == MAX_STACK) {
		size_t oldest = 1;
		while (oldest < MAX_STACK - 1 && engine->stack[oldest].holder)
			oldest++;
		engine->depth--;
		memmove(&engine->stack[oldest], &engine->stack[oldest + 1],
			(engine->depth - oldest) * sizeof *engine->stack);
	}
	push(engine, name, holder);
}

static void pop(struct zinput_engine *engine)
{
	engine->depth -= engine->depth > 1;
	engine->stack_serial++;
}

static void set(struct zinput_engine *engine, const char *name)
{
	engine->depth = 0;
	push(engine, DEFAULT_CONTEXT, NULL);
	if (!is_on_top(engine, name))
		push(engine, name, NULL);
}

/* Removes the levels that this button holds open or, for NULL, that any does. */
static void remove_held(struct zinput_engine *engine, const struct action *holder)
{
	size_t kept = 0;
	for (size_t i = 0; i < engine->depth; i++)
		if (!engine->stack[i].holder || (holder && engine->stack[i].holder != holder))
			engine->stack[kept++] = engine->stack[i];
	engine->stack_serial += kept != engine->depth;
	engine->depth = kept;
}

void contexts_reset(struct zinput_engine *engine)
{
	set(engine, engine->map ? engine->map->start : DEFAULT_CONTEXT);
}

void contexts_drop_held(struct zinput_engine *engine)
{
	remove_held(engine, NULL);
}

static bool takes_part(const struct zinput_engine *engine, const struct control *control)
{
	if (control->index < engine->map->own_count)
		return control_is_in_context(control, engine->top);
	/* What "unmapped" adds is everywhere, and all else that is built in is the keyboard's. */
	return control->kind == KIND_TOUCH || engine->keyboard.is_open;
}

static void choose_controls(struct zinput_engine *engine)
{
	const struct zinput_map *map = engine->map;
	for (int i = 0; i < map->grip_count; i++)
		engine->grips[i].next = NULL;
	for (const struct control *control = map->controls; control < map->controls + map->count; control++)
		if (takes_part(engine, control))
			grip_of(engine, control)->next = control;

	/* A button that holds a context open stays, or its lift could not close it. */
	for (const struct level *level = engine->stack; level < engine->stack + engine->depth; level++) {
		int index = level->holder ? level->holder->control->action : NO_CONTROL;
		for (; index != NO_CONTROL; index = map->controls[index].next_button) {
			struct grip *grip = grip_of(engine, &map->controls[index]);
			if (grip->control == &map->controls[index])
				grip->next = grip->control;
		}
	}
}

static void cross(struct zinput_engine *engine, struct grip *grip, const struct control *before)
{
	if (grip_value(engine, grip)->lifted) {
		struct value *value = grip_write(engine, grip);
		value->tapped = 0;
		value->flicked = false;
	}
	if (behaviours[grip->control->kind]->cross)
		behaviours[grip->control->kind]->cross(engine, grip, before);
}

static void activate_controls(struct zinput_engine *engine, bool context_changed)
{
	struct control_set actions = {0};
	engine->active = engine->in_the_open = (struct control_set){0};
	engine->overlapping = NULL;
	engine->first_once = NULL;
	engine->output.clicks_on_pointer = false;
	for (struct grip *grip = engine->grips; grip < engine->grips + engine->map->grip_count; grip++) {
		if (grip->control != grip->next)
			grip_unlock(engine, grip);
		const struct control *before = grip->control;
		const struct control *control = grip->control = grip->next;
		if (!control)
			continue;
		if (context_changed)
			cross(engine, grip, before);
		if (control_overlaps(engine, control)) {
			grip->next_overlapping = engine->overlapping;
			engine->overlapping = grip;
		}
		control_set_add(&engine->active, control->index);
		if (control->in_drawer == NO_CONTROL)
			control_set_add(&engine->in_the_open, control->index);
		control_set_add(&actions, control->action);
		engine->output.clicks_on_pointer |= control->index < engine->map->own_count &&
						    control->kind == KIND_DRAG &&
						    control->drag.output == DRAG_POINTER;
	}

	for (int i = 0; i < engine->map->count; i++) {
		struct action *action = &engine->actions[i];
		if (action->active != control_set_has(&actions, i)) {
			action_set_active(engine, action, !action->active);
		} else if (action->active &&
			   (action->control->kind == KIND_BUTTON || action->control->kind == KIND_SWIPE)) {
			/* Some of its buttons may have come or gone, and it may have a switch of its own to
			 * make. */
			action_wake(engine, action, 0);
		}
		if (action->active && control_latches_once(action->control)) {
			action->once.next = engine->first_once;
			engine->first_once = action;
		}
	}
}

void contexts_refresh(struct zinput_engine *engine)
{
	bool changed = !is_on_top(engine, engine->top);
	engine->release_is_due |= changed;
	memcpy(engine->top, zinput_engine_context(engine), NAME_SIZE);
	if (!engine->map)
		return;
	if (changed)
		swipes_let_through(engine);
	engine->keyboard.is_open = is_on_top(engine, KEYBOARD_CONTEXT);
	choose_controls(engine);
	fingers_drop_strays(engine, changed);
	activate_controls(engine, changed);
	keyboard_activate(engine, changed);
	swipes_activate(engine, changed);
	if (changed)
		fading_restart(engine);
}

void contexts_switch(struct zinput_engine *engine)
{
	struct action *action = engine->switching;
	const struct context_switch *wish = control_switch(action->control);
	bool is_there = is_on_top(engine, wish->context);
	if (!action->switch_is_due)
		remove_held(engine, action);
	else if (wish->verb == SWITCH_SET)
		set(engine, wish->context);
	else if (wish->verb == SWITCH_POP || (wish->verb == SWITCH_TOGGLE && is_there))
		pop(engine);
	else if (wish->verb == SWITCH_HOLD && !action_holds_context(engine, action))
		push_by_finger(engine, wish->context, action);
	else if (wish->verb != SWITCH_HOLD && !is_there)
		push_by_finger(engine, wish->context, NULL);

	action->switch_is_due = false;
	engine->switching = NULL;
	contexts_refresh(engine);
}

/* A finger that carried on would press its key again, and so close the menu that it has just opened. */
static void refresh_for_game(struct zinput_engine *engine)
{
	if (!is_on_top(engine, engine->top))
		fingers_drop_presses(engine);
	contexts_refresh(engine);
}

void contexts_raise(struct zinput_engine *engine, const char *name)
{
	size_t keyboards = 0;
	const struct level *under = &engine->stack[engine->depth - 1];
	for (; strcmp(under->name, KEYBOARD_CONTEXT) == 0 && strcmp(under->name, name) != 0; under--)
		keyboards++;
	/* A level that a finger holds would go with the lift. */
	if (strcmp(under->name, name) == 0 && !under->holder)
		return;

	push_by_finger(engine, name, NULL);
	for (struct level *level = &engine->stack[engine->depth - 1]; keyboards && level > engine->stack + 1;
	     keyboards--, level--) {
		struct level raised = *level;
		*level = level[-1];
		level[-1] = raised;
	}
	refresh_for_game(engine);
}

void contexts_remove(struct zinput_engine *engine, const char *name)
{
	size_t kept = 1;
	for (size_t i = 1; i < engine->depth; i++)
		if (strcmp(engine->stack[i].name, name) != 0)
			engine->stack[kept++] = engine->stack[i];
	engine->stack_serial += kept != engine->depth;
	engine->depth = kept;
	refresh_for_game(engine);
}

int zinput_engine_push_context(struct zinput_engine *engine, const char *name)
{
	char folded[NAME_SIZE];
	int error = name_parse(folded, name);
	if (error || engine->depth == MAX_STACK)
		return error ? error : -ENOSPC;
	push(engine, folded, NULL);
	contexts_refresh(engine);
	return 0;
}

int zinput_engine_pop_context(struct zinput_engine *engine)
{
	if (engine->depth == 1)
		return -ENOENT;
	pop(engine);
	contexts_refresh(engine);
	return 0;
}

int zinput_engine_set_context(struct zinput_engine *engine, const char *name)
{
	char folded[NAME_SIZE];
	int error = name_parse(folded, name);
	if (error)
		return error;
	set(engine, folded);
	contexts_refresh(engine);
	return 0;
}

const char *zinput_engine_context(const struct zinput_engine *engine)
{
	return engine->stack[engine->depth - 1].name;
}

size_t engine_stack_depth(const struct zinput_engine *engine)
{
	return engine->depth;
}

const char *engine_stack_name(const struct zinput_engine *engine, size_t level)
{
	return engine->stack[level].name;
}

bool engine_stack_is_held(const struct zinput_engine *engine, size_t level)
{
	return engine->stack[level].holder != NULL;
}

uint64_t engine_stack_serial(const struct zinput_engine *engine)
{
	return engine->stack_serial;
}
