/* A button: a key, and what a toggle, turbo, a long press, a double tap or a switch makes of it. */
#include "behaviour.h"

#include <sys/param.h>

/* Its holds. */
enum { PLAIN, LONG, DOUBLE };

struct button_state {
	enum {
		PRESS_NONE,
		PRESS_UNDECIDED,
		PRESS_AWAITS_SECOND,
		PRESS_PLAIN,
		PRESS_LONG,
		PRESS_DOUBLE
	} press;
	uint64_t since;
	bool was_held, was_plain, engaged;
	bool turbo_is_off;
	uint64_t turbo_since;
};

static void land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	grip_write(engine, grip)->held = true;
}

static void move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	int drag = grip->control->button.drag_control;
	if (drag == NO_CONTROL)
		return;
	struct value *value = grip_write(engine, grip_of(engine, &engine->map->controls[drag]));
	value->dx += finger->dx;
	value->dy += finger->dy;
	/* A claimed control still fills the store. */
	if (engine->actions[grip->control->action].claimed) {
		value->withheld_dx += finger->dx;
		value->withheld_dy += finger->dy;
	}
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	if (!grip->fingers)
		grip_write(engine, grip)->held = false;
}

static void begin(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	bool held = value->held;
	*(struct button_state *)action->own = (struct button_state){
		.press = held ? PRESS_PLAIN : PRESS_NONE,
		.was_held = held,
		.was_plain = held,
		.engaged = held && !action->control->button.toggle,
		.turbo_since = engine->now,
	};
}

/* A plain press is one that is neither long nor double. */
static void set_plain(struct zinput_engine *engine, struct action *action, bool pressed)
{
	const struct button_options *button = &action->control->button;
	struct button_state *state = action->own;
	if (button->toggle && pressed && !state->was_plain)
		action->latched = !action->latched;
	state->was_plain = pressed;

	bool engaged = button->toggle ? action->latched : pressed;
	if (engaged && !state->engaged) {
		action->switch_is_due = button->context_switch.verb != SWITCH_NONE;
		action->command_is_due = button->command != BUTTON_NO_COMMAND;
		state->turbo_is_off = false;
		state->turbo_since = engine->now;
	}
	state->engaged = engaged;
	hold_set(&engine->output, &action->holds[PLAIN], engaged && !state->turbo_is_off);
}

static void enter(struct zinput_engine *engine, struct action *action, unsigned press)
{
	struct button_state *state = action->own;
	if (press != state->press)
		state->since = engine->now;
	state->press = press;
	set_plain(engine, action, press == PRESS_PLAIN);
	hold_set(&engine->output, &action->holds[LONG], press == PRESS_LONG);
	hold_set(&engine->output, &action->holds[DOUBLE], press == PRESS_DOUBLE);
}

static void tap(struct zinput_engine *engine, struct action *action)
{
	enter(engine, action, PRESS_PLAIN);
	enter(engine, action, PRESS_NONE);
}

/* When waiting decides what kind of press this is. */
static uint64_t decision_time(const struct action *action)
{
	const struct button_state *state = action->own;
	if (state->press == PRESS_UNDECIDED && action->control->button.long_key.count)
		return time_after(state->since, LONG_PRESS_TIME);
	if (state->press == PRESS_UNDECIDED || state->press == PRESS_AWAITS_SECOND)
		return time_after(state->since, SECOND_TAP_TIME);
	return ZINPUT_NO_DEADLINE;
}

static void follow_press(struct zinput_engine *engine, struct action *action, bool held)
{
	const struct button_options *button = &action->control->button;
	struct button_state *state = action->own;
	if (decision_time(action) <= engine->now && state->press == PRESS_AWAITS_SECOND)
		tap(engine, action);
	else if (decision_time(action) <= engine->now)
		enter(engine, action, button->long_key.count ? PRESS_LONG : PRESS_PLAIN);

	if (held == state->was_held)
		enter(engine, action, state->press);
	else if (held && state->press == PRESS_AWAITS_SECOND)
		enter(engine, action, PRESS_DOUBLE);
	else if (held)
		enter(engine, action,
		      button->long_key.count || button->double_key.count ? PRESS_UNDECIDED : PRESS_PLAIN);
	else if (state->press != PRESS_UNDECIDED)
		enter(engine, action, PRESS_NONE);
	else if (button->double_key.count && engine->now < time_after(state->since, SECOND_TAP_TIME))
		enter(engine, action, PRESS_AWAITS_SECOND);
	else
		tap(engine, action);
	state->was_held = held;

	if (decision_time(action) != ZINPUT_NO_DEADLINE)
		action_wake(engine, action, decision_time(action));
}

static void run_turbo(struct zinput_engine *engine, struct action *action)
{
	struct button_state *state = action->own;
	uint64_t half_period =
		MAX((uint64_t)(0.5e6 / action->control->button.turbo), engine->output.min_hold);
	if (engine->now >= time_after(state->turbo_since, half_period)) {
		state->turbo_is_off = !state->turbo_is_off;
		state->turbo_since = engine->now;
		hold_set(&engine->output, &action->holds[PLAIN], !state->turbo_is_off);
	}
	action_wake(engine, action, time_after(state->turbo_since, half_period));
}

/* Whether the game has had the whole press. If it has not, looks again when the key may have moved. */
static bool press_is_over(struct zinput_engine *engine, struct action *action)
{
	const struct hold *hold = &action->holds[PLAIN];
	const struct button_state *state = action->own;
	if (state->engaged)
		return false;
	if (!hold_is_idle(hold))
		action_wake(engine, action, MAX(hold->until, engine->now));
	return hold_is_idle(hold);
}

static bool wants_switch(struct zinput_engine *engine, struct action *action)
{
	bool holds_context = action->control->button.context_switch.verb == SWITCH_HOLD;
	if (action->switch_is_due)
		return holds_context || !action->holds[PLAIN].chord->count || press_is_over(engine, action);
	return holds_context && action_holds_context(engine, action) && press_is_over(engine, action);
}

/* A command lets go of every key, so it waits for the button's own. */
static void give_command(struct zinput_engine *engine, struct action *action)
{
	if (action->holds[PLAIN].chord->count && !press_is_over(engine, action))
		return;
	action->command_is_due = false;
	engine->commands |= 1U << action->control->button.command;
}

static void derive(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	const struct button_state *state = action->own;
	follow_press(engine, action, value->held);
	if (action->control->button.turbo > 0 && state->engaged)
		run_turbo(engine, action);
	if (action->command_is_due)
		give_command(engine, action);
	if (!engine->switching && wants_switch(engine, action))
		engine->switching = action;
}

static void view(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	view->latched = action->latched;
	view->on = action->latched || action_value(engine, action)->held || action->holds[PLAIN].down;
}

BEHAVIOUR(button, land, lift, derive, view, .action_size = sizeof(struct button_state), .move = move,
	  .begin = begin);
