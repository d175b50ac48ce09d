#include "button_once.h"

#include <sys/param.h>

void once_follow_press(struct zinput_engine *engine, struct action *action, bool pressed, bool cancelled)
{
	struct once *once = &action->once;
	if (!pressed) {
		action->latched &= !cancelled;
		once->may_lock_until = time_after(engine->now, SECOND_TAP_TIME);
	} else if (!action->latched || once->key) {
		action->latched = true;
		once->is_locked = false;
		once->key = 0;
	} else {
		action->latched = once->is_locked = !once->is_locked && engine->now <= once->may_lock_until;
	}
	once->is_pressed = pressed;
}

/* A finger that is still on it holds it on, as on a real Shift. */
static void unlatch(struct zinput_engine *engine, struct action *action)
{
	action->latched = false;
	if (!action->once.is_pressed)
		hold_set(&engine->output, &action->holds[0], false);
	action_wake(engine, action, 0);
}

static void follow_keys(struct zinput_engine *engine, struct action *action, bool has_new_press)
{
	const struct output *output = &engine->output;
	struct once *once = &action->once;
	if (has_new_press && (once->key || once->is_pressed)) {
		unlatch(engine, action);
		return;
	}
	if (has_new_press) {
		once->key = output->pressed_key;
		/* A step of the wheel is over at once. */
		once->lasts_until = time_after(engine->now, MAX(output->min_hold, 1));
	}
	if (!once->key || output->holders[once->key])
		return;
	if (engine->now < once->lasts_until)
		action_wake(engine, action, once->lasts_until);
	else
		unlatch(engine, action);
}

void onces_follow_keys(struct zinput_engine *engine)
{
	for (struct action *action = engine->first_once; action; action = action->once.next)
		if (action->latched && !action->once.is_locked)
			follow_keys(engine, action, engine->output.pressed_key);
	if (engine->output.due_holds.first)
		holds_run(&engine->output);
}
