/* All that changes while a map is in use.
 *
 * Data flows one way: a finger works a grip, which writes the store; an action reads the store, and drives
 * holds and the output. */
#pragma once

#include "engine.h"
#include "hold.h"
#include "output.h"
#include "screen.h"
#include "slots.h"

struct finger {
	bool used; /* it is down, or it lifted in this frame */
	bool down;
	bool edged; /* it landed or lifted in this frame */
	bool slides;
	int32_t id;
	int contact;
	const struct screen *screen;
	struct grip *grip;       /* or NULL */
	double unit_x, unit_y;   /* as the screen gave them */
	double x, y;             /* mm */
	double start_x, start_y; /* mm */
	double dx, dy;           /* the delta of its last move */
};

/* Two fingers, as they were when last measured. */
struct pair {
	const struct finger *a, *b;
	double distance, x, y; /* mm */
};

struct drag_grip {
	enum {
		DRAG_UNDECIDED,
		DRAG_MOVING,
		DRAG_PAIR_UNDECIDED,
		DRAG_PINCHING,
		DRAG_PANNING,
		DRAG_SPENT
	} phase;
	const struct finger *lead;
	uint64_t since;
	uint64_t pointer_rests_until; /* 0 if it follows */
	bool key_waits, pair_may_tap;
	bool has_tapped;
	uint64_t tapped_at;
	double tap_x, tap_y;
	struct pair pair;
	struct grip *pinch;
};

struct strip_grip {
	enum { STRIP_UNDECIDED, STRIP_PRESSING, STRIP_SCROLLING } phase;
	uint64_t since;
	double scroll, scroll_at_landing;
	unsigned cell;
};

/* The touch side of one store key. Controls that share a key share it, so fingers carry on across contexts.
 */
struct grip {
	struct task task;
	const struct control *control; /* the active one, or NULL */
	const struct control *next;    /* the same, while a change of context is worked out */
	int slot;
	unsigned fingers;
	uint32_t screen; /* that it was last touched on */
	struct size_mm size;
	double centre_x, centre_y; /* mm, of a stick or a radial */
	union {
		bool is_locked;
		struct pair pair;
		struct drag_grip drag;
		struct strip_grip strip;
	};
};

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

/* The emulation side of one control; for a button, of its action with all its buttons. */
struct action {
	struct task task;
	const struct control *control;
	struct hold *holds;
	size_t hold_count;
	bool active, claimed;
	struct value reported; /* to whoever claimed it */

	/* Forgotten at every switch. */
	struct {
		double remainder_x, remainder_y;
		int64_t analog_x, analog_y;
		unsigned pushed; /* a stick's arms; a strip's cell */
		bool has_place_to_send;
	} sent;

	/* Forgotten when it leaves the context or is claimed. */
	bool latched, switch_is_due;
	struct button_state button;
};

struct level {
	char name[NAME_SIZE];
	struct action *holder; /* the button that holds it open, or NULL */
};

struct zinput_engine {
	uint64_t now, deadline, ticks;
	double sensitivity;
	bool paused;
	bool release_is_due;
	struct zinput_virtual *store;

	struct zinput_map *map;
	struct grip *grips;
	struct action *actions; /* by control */
	struct hold *holds;
	size_t hold_count;
	struct control_set active;
	json_t *aliases;
	struct agenda due_grips, due_actions, due_holds;

	struct screen *screens[MAX_SCREENS];
	size_t screen_count;
	/* Twice the limit, as a finger that lifts keeps its place until the frame ends. */
	struct finger fingers[2 * MAX_FINGERS];
	size_t fingers_end;
	unsigned fingers_down;
	bool has_edges;

	struct level stack[MAX_STACK];
	size_t depth;
	char top[NAME_SIZE]; /* for which the active controls were worked out */
	uint64_t stack_serial;
	struct action *switching;

	json_t *claims;
	struct action **claimed;
	size_t claimed_count;
	bool queues_claimed_values;
	struct queue claimed_values;

	struct output output;
};

static inline struct grip *grip_of(const struct zinput_engine *engine, const struct control *control)
{
	return &engine->grips[control->grip];
}

static inline struct value *grip_write(struct zinput_engine *engine, const struct grip *grip)
{
	return slot_write(engine->store, grip->slot, 0);
}

static inline const struct value *grip_value(const struct zinput_engine *engine, const struct grip *grip)
{
	return &engine->store->slots[grip->slot].value;
}

/* A time of 0 is this tick. Whatever is woken loses its timer, and sets it again if it still needs it. */
static inline void grip_wake(struct zinput_engine *engine, struct grip *grip, uint64_t time)
{
	agenda_add(&engine->due_grips, &grip->task, time);
}

static inline void action_wake(struct zinput_engine *engine, struct action *action, uint64_t time)
{
	agenda_add(&engine->due_actions, &action->task, time);
}

/* engine.c */
/* An index into screens, or screen_count. */
size_t engine_find_screen(const struct zinput_engine *engine, uint32_t id);

/* actions.c */
void actions_create(struct zinput_engine *engine);
/* At rest unless it is active. A button's is held if any button of its action is. */
struct value action_value(const struct zinput_engine *engine, const struct action *action);
/* Lets go of its keys, and starts afresh from the store's present value. */
void action_restart(struct zinput_engine *engine, struct action *action);
void actions_unlatch(struct zinput_engine *engine);
void actions_release_all(struct zinput_engine *engine);
void actions_wake_written(struct zinput_engine *engine);
void actions_derive(struct zinput_engine *engine);

/* fingers.c */
/* The finger on a grip that follows another, or the first; NULL past the last. */
struct finger *finger_on(const struct zinput_engine *engine, const struct grip *grip,
			 const struct finger *after);
struct place finger_place(const struct finger *finger);
/* The grip of the smallest active control under a finger that the filter accepts, or NULL. */
struct grip *finger_hit(const struct zinput_engine *engine, const struct finger *finger,
			control_filter *accepts);
/* They count as lifted, and do nothing until they land again. NULL is every screen. */
void fingers_drop(struct zinput_engine *engine, const struct screen *screen);
/* The same for those whose grip has no next control and, in a new context, those that have no grip. */
void fingers_drop_strays(struct zinput_engine *engine, bool context_changed);
void fingers_end_frame(struct zinput_engine *engine);

/* contexts.c */
void contexts_reset(struct zinput_engine *engine);
void contexts_drop_held(struct zinput_engine *engine);
/* Works out the active controls, and makes a release due if another name is on top. */
void contexts_refresh(struct zinput_engine *engine);
bool contexts_are_held_by(const struct zinput_engine *engine, const struct action *action);
/* Carries out the switch of engine->switching. */
void contexts_switch(struct zinput_engine *engine);

/* claims.c */
void claims_apply(struct zinput_engine *engine);
void claims_report(struct zinput_engine *engine);

/* aliases.c */
void aliases_create(struct zinput_engine *engine);
