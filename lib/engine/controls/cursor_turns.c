#include "cursor_turns.h"

#include "behaviour.h"

#include <math.h>
#include <sys/param.h>

enum { LOOK_AGAIN = 8000 }; /* microseconds */

/* Of aim_radius, at the threshold. Any nearer, the cursor would be on the hero. */
#define SHORTEST_STRIDE 0.5

static bool has_finger_at_work(const struct zinput_engine *engine, const struct action *action)
{
	for (const struct grip *grip = NULL; (grip = action_grip(engine, action, grip));)
		for (const struct finger *finger = NULL; (finger = finger_on(engine, grip, finger));)
			if (!finger_has_lain_still(engine, finger))
				return true;
	return false;
}

/* Until its keys have rested, as a game may look at the cursor some time after it got the press. */
static bool needs_cursor(const struct zinput_engine *engine, const struct action *action)
{
	for (const struct hold *hold = action->holds; hold < action->holds + action->hold_count; hold++)
		if (!hold_is_idle(hold) || hold->until > engine->now)
			return true;
	return action->sent.playback.is_on || (action->active && has_finger_at_work(engine, action));
}

static bool has_only_a_palm(const struct zinput_engine *engine, const struct action *action)
{
	return action->control->kind == KIND_DRAG && grip_of(engine, action->control)->fingers &&
	       !needs_cursor(engine, action);
}

bool cursor_take(struct zinput_engine *engine, struct action *action)
{
	struct walk *walk = &engine->walk;
	bool is_anothers = walk->cursor_user && walk->cursor_user != action &&
			   (walk->stick || needs_cursor(engine, walk->cursor_user));
	if (is_anothers && has_only_a_palm(engine, action))
		return false;
	if (walk->stick && walk->stick != action) {
		/* In a report of its own, or the hero would walk to where the cursor goes. */
		hold_abort(&engine->output, walk->key);
		output_end_tick(&engine->output);
		action_wake(engine, walk->stick, time_after(engine->now, LOOK_AGAIN));
		walk->stick = NULL;
	}
	walk->cursor_user = action;
	return true;
}

/* In this very tick, so that its key may be yet to come. */
static bool has_just_lifted(const struct zinput_engine *engine, const struct action *action)
{
	for (const struct grip *grip = NULL; action->active && (grip = action_grip(engine, action, grip));)
		if (!grip->fingers && engine->store->slots[grip->slot].written)
			return true;
	return false;
}

static bool must_wait(const struct zinput_engine *engine, const struct action *action, bool is_new)
{
	const struct action *user = engine->walk.cursor_user;
	if (!user || user == action)
		return false;
	if (user->control->kind == KIND_STICK)
		return user == engine->walk.stick && !is_new;
	return needs_cursor(engine, user) || has_just_lifted(engine, user);
}

static void point(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	/* A program may tilt a stick that no finger has touched. */
	struct grip grip = *grip_of(engine, action->control);
	if (grip.size.width == 0) {
		grip.screen = engine->screens[0]->id;
		grip.size = engine->screens[0]->size;
	}
	double threshold = stick_key_threshold(&action->control->stick);
	double tilt = hypot(value->x, value->y);
	double past = tilt < 1 ? fmax(tilt - threshold, 0) / (1 - threshold) : 1;
	struct shape range = control_aim_range(action->control, grip.size);
	double reach = range.half_width * (SHORTEST_STRIDE + (1 - SHORTEST_STRIDE) * past) / tilt;
	struct value place = {.x = clamp((range.x + value->x * reach) / grip.size.width, 0, 1),
			      .y = clamp((range.y + value->y * reach) / grip.size.height, 0, 1)};
	place.pointed = engine->walk.stick != action || place.x != action->sent.place.x ||
			place.y != action->sent.place.y;
	action_point(engine, action, &grip, &place);
}

bool cursor_walk(struct zinput_engine *engine, struct action *action, const struct value *value,
		 struct hold *key, bool is_new)
{
	if (!engine->screen_count)
		return false;
	if (must_wait(engine, action, is_new)) {
		action_wake(engine, action, time_after(engine->now, LOOK_AGAIN));
		return false;
	}
	point(engine, action, value);
	engine->walk.stick = action;
	engine->walk.key = key;
	engine->output.next_click_on_pointer |= !key->down && chord_clicks(key->chord);
	return true;
}

void cursor_stop_walk(struct zinput_engine *engine, const struct action *action)
{
	if (engine->walk.stick == action)
		engine->walk.stick = NULL;
}
