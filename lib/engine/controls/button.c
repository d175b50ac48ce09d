/* A button: a key, and what a toggle, turbo, a long press, a double tap or a switch makes of it. */
#include "button_aim.h"
#include "button_once.h"
#include "button_steps.h"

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
	uint64_t since, plain_since;
	bool was_held, was_plain, engaged;
	bool may_latch; /* this press, if it is a tap */
	bool steps_are_due, turbo_is_off;
	uint64_t turbo_since;
};

struct button_grip {
	uint64_t may_tap_until; /* after the last lift */
};

/* Whether the game gets a press only once it is clear what kind it is. */
static bool waits_to_decide(const struct button_options *button)
{
	return button->long_key.count || button->double_key.count || button->aims;
}

/* The drag that its fingers move too, or NULL. */
static struct grip *drag_of(const struct zinput_engine *engine, const struct grip *grip)
{
	int drag = grip->control->button.drag_control;
	return drag == NO_CONTROL || grip->control->button.aims
		       ? NULL
		       : grip_of(engine, &engine->map->controls[drag]);
}

static void land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	grip_write(engine, grip)->held = true;
	struct grip *drag = drag_of(engine, grip);
	if (drag)
		grip_write(engine, drag)->landed = true;
}

static void move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	if (grip->control->button.aims)
		aim_move(engine, grip, finger);
	struct grip *drag = drag_of(engine, grip);
	if (!drag)
		return;
	finger_owe_motion(finger);
	if (!engine->actions[grip->control->action].claimed) {
		finger_feed_drag(engine, drag, finger);
		return;
	}

	/* A claimed control still fills the store. */
	struct value *value = grip_write(engine, drag);
	value->withheld_dx += finger->owed_dx;
	value->withheld_dy += finger->owed_dy;
	finger_pay_motion(value, finger);
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	if (grip->fingers)
		return;
	struct value *value = grip_write(engine, grip);
	value->held = false;
	value->cancelled |= cancelled;
	value->interrupted |= cancelled || (grip->control->button.aims && !aim_lift(engine, grip, finger));
	((struct button_grip *)grip->own)->may_tap_until = time_after(engine->now, SECOND_TAP_TIME);
}

static uint64_t long_press_time(const struct button_options *button)
{
	return (uint64_t)(1000 * button->long_after);
}

/* One that must be held does nothing for a short press, and the player will try again. */
static bool chooses(const struct zinput_engine *engine, const struct finger *finger)
{
	const struct control *action = &engine->map->controls[finger->grip->control->action];
	const struct button_options *button = &action->button;
	bool answers_a_tap = button_has_key(button) || button_plays(button) || control_has_effects(action);
	return answers_a_tap || !button->long_key.count ||
	       engine->now - finger->landed_at >= long_press_time(button);
}

static void cross(struct zinput_engine *engine, struct grip *grip, const struct control *before)
{
	const struct button_grip *state = grip->own;
	struct action *action = &engine->actions[grip->control->action];
	((struct button_state *)action->own)->may_latch &= action_holds_context(engine, action);
	bool is_in_use = grip->fingers || engine->now < state->may_tap_until;
	if (is_in_use && waits_to_decide(&action->control->button))
		grip_write(engine, grip)->interrupted = true;
}

static bool is_engaged(const struct action *action, bool pressed)
{
	return action->latched || (pressed && action->control->button.toggle != TOGGLE_YES);
}

static bool was_cancelled(struct zinput_engine *engine, struct action *action)
{
	for (const struct grip *grip = NULL; (grip = action_grip(engine, action, grip));)
		if (grip_value(engine, grip)->cancelled)
			return true;
	return false;
}

static void begin(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	const struct button_options *button = &action->control->button;
	bool is_plain = value->held && !button->aims;
	if (action->sent.playback.is_on)
		steps_stop(engine, action);
	action->once.is_pressed = is_plain;
	*(struct button_state *)action->own = (struct button_state){
		.press = is_plain ? PRESS_PLAIN : PRESS_NONE,
		.was_held = value->held,
		.was_plain = is_plain,
		.engaged = is_engaged(action, is_plain),
		.plain_since = engine->now,
		.turbo_since = engine->now,
	};
}

static void follow_latch(struct zinput_engine *engine, struct action *action, bool pressed)
{
	const struct button_options *button = &action->control->button;
	struct button_state *state = action->own;
	if (pressed) {
		state->plain_since = engine->now;
		state->may_latch = !action->latched;
	}
	if (button->toggle == TOGGLE_YES)
		action->latched ^= pressed;
	else if (button->toggle == TOGGLE_ONCE)
		once_follow_press(engine, action, pressed, was_cancelled(engine, action));
	else if (!pressed && button->toggle == TOGGLE_HOLD)
		action->latched = state->may_latch &&
				  engine->now - state->plain_since < long_press_time(button) &&
				  !was_cancelled(engine, action);
	else if (!pressed && button->latch_after > 0)
		action->latched = (double)(engine->now - state->plain_since) > 1000 * button->latch_after &&
				  !was_cancelled(engine, action);
}

/* A plain press is one that is neither long nor double. */
static void set_plain(struct zinput_engine *engine, struct action *action, bool pressed)
{
	const struct button_options *button = &action->control->button;
	struct button_state *state = action->own;
	if (pressed != state->was_plain)
		follow_latch(engine, action, pressed);
	state->was_plain = pressed;

	bool engaged = is_engaged(action, pressed);
	if (engaged && !state->engaged) {
		action_arm_effects(action);
		state->steps_are_due = button_plays(button);
		state->turbo_is_off = false;
		state->turbo_since = engine->now;
	}
	state->engaged = engaged;
	if (button->look_speed > 0)
		action_scale_look(engine, action, engaged);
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
	if (action->control->button.aims)
		return ZINPUT_NO_DEADLINE;
	if (state->press == PRESS_UNDECIDED && action->control->button.long_key.count)
		return time_after(state->since, long_press_time(&action->control->button));
	if (state->press == PRESS_UNDECIDED || state->press == PRESS_AWAITS_SECOND)
		return time_after(state->since, SECOND_TAP_TIME);
	return ZINPUT_NO_DEADLINE;
}

static void drop_interrupted_press(struct zinput_engine *engine, struct action *action)
{
	const struct button_state *state = action->own;
	bool is_open = state->press == PRESS_UNDECIDED || state->press == PRESS_AWAITS_SECOND ||
		       state->press == PRESS_LONG;
	for (const struct grip *grip = NULL; is_open && (grip = action_grip(engine, action, grip));)
		if (grip_value(engine, grip)->interrupted)
			enter(engine, action, PRESS_NONE);
}

/* Of a button that waits to decide. */
static void follow_press(struct zinput_engine *engine, struct action *action, bool held)
{
	const struct button_options *button = &action->control->button;
	struct button_state *state = action->own;
	if (button->aims)
		aim_derive(engine, action);
	drop_interrupted_press(engine, action);
	if (decision_time(action) <= engine->now && state->press == PRESS_AWAITS_SECOND)
		tap(engine, action);
	else if (decision_time(action) <= engine->now)
		enter(engine, action, button->long_key.count ? PRESS_LONG : PRESS_PLAIN);

	if (held == state->was_held)
		enter(engine, action, state->press);
	else if (held && state->press == PRESS_AWAITS_SECOND)
		enter(engine, action, PRESS_DOUBLE);
	else if (held)
		enter(engine, action, PRESS_UNDECIDED);
	else if (state->press != PRESS_UNDECIDED)
		enter(engine, action, PRESS_NONE);
	else if (button->double_key.count && !button->aims &&
		 engine->now < time_after(state->since, SECOND_TAP_TIME))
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

static void follow_steps(struct zinput_engine *engine, struct action *action)
{
	struct button_state *state = action->own;
	if (was_cancelled(engine, action))
		steps_stop(engine, action);
	if (state->steps_are_due && !action_awaits_its_context(action)) {
		state->steps_are_due = false;
		steps_start(engine, action);
	}
	steps_run(engine, action);
}

static void run_effects(struct zinput_engine *engine, struct action *action)
{
	const struct button_state *state = action->own;
	const struct hold *hold = &action->holds[PLAIN];
	bool is_playing = state->steps_are_due || action->sent.playback.is_on;
	bool is_over = !state->engaged && !is_playing && action_has_sent(engine, action, hold);
	action_run_effects(engine, action, hold->chord->count || button_plays(&action->control->button),
			   is_over);
}

static void derive(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	const struct button_state *state = action->own;
	if (waits_to_decide(&action->control->button))
		follow_press(engine, action, value->held);
	else
		set_plain(engine, action, value->held);
	if (action->control->button.turbo > 0 && state->engaged)
		run_turbo(engine, action);
	if (button_plays(&action->control->button))
		follow_steps(engine, action);
	if (action_has_effects_to_run(action, &action->control->button.context_switch))
		run_effects(engine, action);
}

static void view(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	view->latched = action->latched;
	view->locked = action->latched && action->once.is_locked;
	view->on = action->latched || action_value(engine, action)->held || action->holds[PLAIN].down ||
		   action->sent.playback.is_on;
	if (action->control->button.aims)
		aim_view(engine, grip, view);
}

BEHAVIOUR(button, land, lift, derive, view, .grip_size = sizeof(struct button_grip),
	  .action_size = sizeof(struct button_state), .move = move, .chooses = chooses, .cross = cross,
	  .begin = begin);
