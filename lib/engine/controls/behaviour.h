/* What a kind of control does is one file here: what its fingers write, and what it derives from that. */
#pragma once

#include "stillness.h"
#include "view.h"

/* Times in microseconds. */
enum { TAP_TIME = 200000, SECOND_TAP_TIME = 250000, LONG_PRESS_TIME = 400000 };

struct behaviour {
	/* Of the state that it keeps in a grip's and an action's own, which start zeroed. */
	size_t grip_size, action_size;

	/* The grip's count of fingers is up to date in these. move is optional. */
	void (*land)(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
	void (*move)(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
	void (*lift)(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled);
	/* Optional: runs after grip_wake(), once all of a frame's touches are in, if a finger is left. */
	void (*settle)(struct zinput_engine *engine, struct grip *grip);
	/* Optional: runs when another context has come on top. before is the grip's last control, or NULL. */
	void (*cross)(struct zinput_engine *engine, struct grip *grip, const struct control *before);
	/* For a kind that can be in a drawer: whether the finger has chosen anything, if it lifts now. */
	bool (*chooses)(const struct zinput_engine *engine, const struct finger *finger);
	/* Optional: clears a value that a finger has left behind. */
	void (*unlock)(struct zinput_engine *engine, struct grip *grip);

	/* Optional: takes the value as it stands, without seeing a press in it. */
	void (*begin)(struct zinput_engine *engine, struct action *action, const struct value *value);
	void (*derive)(struct zinput_engine *engine, struct action *action, const struct value *value);
	void (*view)(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		     struct control_view *view);
};

/* Defines a kind's. It does not compile without the four handlers that the engine calls unasked. */
#define BEHAVIOUR(kind, on_land, on_lift, on_derive, on_view, ...)                                           \
	const struct behaviour kind##_behaviour = {.land = &(on_land),                                       \
						   .lift = &(on_lift),                                       \
						   .derive = &(on_derive),                                   \
						   .view = &(on_view),                                       \
						   __VA_ARGS__}

#define KIND_BEHAVIOUR(id, name) extern const struct behaviour name##_behaviour;
FOR_EACH_KIND(KIND_BEHAVIOUR)
extern const struct behaviour *const behaviours[KINDS];

static inline void grip_unlock(struct zinput_engine *engine, struct grip *grip)
{
	if (grip->control && behaviours[grip->control->kind]->unlock)
		behaviours[grip->control->kind]->unlock(engine, grip);
}

/* Two fingers, as they were when last measured. */
struct pair {
	const struct finger *a, *b;
	double distance, x, y; /* mm */
};

/* What several kinds have in common: common.c. */
const struct shape *finger_shape(const struct zinput_engine *engine, const struct finger *finger);
/* A floating control's is where the finger lands. */
void grip_set_centre(const struct zinput_engine *engine, struct grip *grip, const struct finger *finger);
/* Writes what a finger's lift has tapped. Unlike a program's, it does not outlast a switch in the same frame.
 */
void grip_tap(struct zinput_engine *engine, struct grip *grip, unsigned tapped);
/* Writes a place for the cursor, given in mm. */
void grip_point_at(struct zinput_engine *engine, struct grip *grip, double x, double y);
/* Takes the cursor to the place that was last written, once no click is in the way. */
void action_point(struct zinput_engine *engine, struct action *action, const struct grip *grip,
		  const struct value *value);
/* Sets its own part of an analog output, where 1 is a full tilt. */
void action_tilt(struct zinput_engine *engine, struct action *action, enum analog analog, double x, double y);
/* Turns a button's look_speed on or off, from the next tick. */
void action_scale_look(struct zinput_engine *engine, struct action *action, bool scales);
/* Adds to the remainder, and takes the whole steps out of it. */
double take_steps(double *remainder, double delta, double step);
struct pair pair_of(const struct finger *a, const struct finger *b);
void view_centre(const struct grip *grip, struct control_view *view);
void view_place(const struct finger *finger, struct control_view *view);
void view_finger(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view);

/* On a drag, one that has not moved for longer than a press takes may be a palm. */
static inline bool finger_has_lain_still(const struct zinput_engine *engine, const struct finger *finger)
{
	return !finger->has_moved && engine->now - finger->landed_at >= LONG_PRESS_TIME;
}

static inline void finger_owe_motion(struct finger *finger)
{
	finger->owed_dx += finger->dx;
	finger->owed_dy += finger->dy;
}

static inline void finger_pay_motion(struct value *drag, struct finger *finger)
{
	drag->dx += finger->owed_dx;
	drag->dy += finger->owed_dy;
	finger->owed_dx = finger->owed_dy = 0;
}

/* Sets aside the palms that hold a pointer's key, for a thumb on a stick that needs the cursor. */
void drag_yield_to_walk(struct zinput_engine *engine, const struct finger *thumb);
/* Pays what the drag will take of it. */
void finger_feed_drag(struct zinput_engine *engine, struct grip *drag, struct finger *finger);

/* The switch and the command of a button or a swipe: effects.c. */
void action_arm_effects(struct action *action);
/* Whether it has yet to open the context in which its keys are to be sent. */
bool action_awaits_its_context(const struct action *action);
/* Whether the game has had the hold's whole press. If it has not, looks again when the key may have moved. */
bool action_has_sent(struct zinput_engine *engine, struct action *action, const struct hold *hold);
/* is_over says that the press has ended, and the game has had all of it. */
void action_run_effects(struct zinput_engine *engine, struct action *action, bool sends_keys, bool is_over);

static inline bool action_has_effects_to_run(const struct action *action, const struct context_switch *wish)
{
	return action->switch_is_due || action->command_is_due || wish->verb == SWITCH_HOLD;
}

/* Writes how far a pair's distance has changed since it was last measured. */
void pinch_follow(struct zinput_engine *engine, struct grip *pinch, struct pair *pair);
