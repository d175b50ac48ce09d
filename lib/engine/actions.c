/* Emulation: wakes the actions whose values were written, and has their kinds derive the output. */
#include "steps.h"

#include <string.h>

void actions_create(struct zinput_engine *engine)
{
	engine->actions = allocate((size_t)engine->map->count, sizeof *engine->actions);
	for (int i = 0; i < engine->map->count; i++) {
		struct action *action = &engine->actions[i];
		action->control = &engine->map->controls[i];
		action->own = allocate(1, behaviours[action->control->kind]->action_size);
		while (control_chord(action->control, action->hold_count))
			action->hold_count++;
		action->holds = allocate(action->hold_count, sizeof *action->holds);
		for (size_t j = 0; j < action->hold_count; j++) {
			struct hold *hold = &action->holds[j];
			hold->chord = control_chord(action->control, j);
			hold->lifts = map_lifted_modifiers(engine->map, action->control, hold->chord);
			hold->guards =
				control_is_key(engine->map, action->control) && chord_may_strand(hold->chord);
			hold->is_modifier = control_latches_once(action->control);
		}
	}
}

static inline const struct value *value_to_emulate(const struct zinput_engine *engine,
						   const struct action *action)
{
	static const struct value rest;
	return action->claimed ? &rest : action_value(engine, action);
}

static void restart(struct zinput_engine *engine, struct action *action, bool latched)
{
	for (size_t i = 0; i < action->hold_count; i++)
		hold_drop(&engine->output, &action->holds[i]);
	action->latched = latched;
	action->switch_is_due = latched && action->control->button.context_switch.verb == SWITCH_HOLD;
	action->command_is_due = action->sent.has_place_to_send = action->sent.knows_speed = false;

	const struct behaviour *behaviour = behaviours[action->control->kind];
	if (behaviour->begin)
		behaviour->begin(engine, action, value_to_emulate(engine, action));
	action_wake(engine, action, 0);
}

void action_restart(struct zinput_engine *engine, struct action *action)
{
	restart(engine, action, false);
}

void action_set_active(struct zinput_engine *engine, struct action *action, bool active)
{
	action->active = active;
	restart(engine, action, action->latched && action->control->button.keep);
}

void actions_unlatch(struct zinput_engine *engine)
{
	for (int i = 0; engine->map && i < engine->map->count; i++)
		if (engine->actions[i].latched || engine->actions[i].sent.playback.is_on)
			action_restart(engine, &engine->actions[i]);
}

void actions_release_all(struct zinput_engine *engine)
{
	engine->release_is_due = false;
	engine->look_speed = 1;
	engine->walk = (struct walk){0};
	output_release_all(&engine->output);
	engine->output.due_holds = (struct agenda){0};
	for (int i = 0; engine->map && i < engine->map->count; i++) {
		struct action *action = &engine->actions[i];
		for (size_t j = 0; j < action->hold_count; j++)
			hold_forget(&action->holds[j]);
		memset(&action->sent, 0, sizeof action->sent);
		if (action->active)
			action_wake(engine, action, 0);
	}
}

void actions_wake_written(struct zinput_engine *engine)
{
	const struct slot *slots = engine->store->slots;
	for (int i = engine->store->first_listed; i != NO_SLOT; i = slots[i].next) {
		if (!slots[i].written || slots[i].grip == NO_GRIP)
			continue;
		const struct control *control = engine->grips[slots[i].grip].control;
		if (control)
			action_wake(engine, &engine->actions[control->action], 0);
	}
}

static void derive(void *engine, struct task *task)
{
	struct action *action = (struct action *)task;
	if (action->active)
		behaviours[action->control->kind]->derive(engine, action, value_to_emulate(engine, action));
}

void actions_derive(struct zinput_engine *engine)
{
	agenda_run(&engine->due_actions, engine, engine->now, derive);
}
