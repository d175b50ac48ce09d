/* All that changes while a map is in use.
 *
 * Data flows one way: a finger works a grip, which writes the store; an action reads the store, and drives
 * holds and the output. */
#pragma once

#include "hold.h"
#include "keymap.h"
#include "screen.h"
#include "slots.h"

/* Where a finger has been, in mm, and how far it has gone to be there. */
struct stillness {
	double left, right, top, bottom, path;
};

/* Where a finger last moved by more than a tremor, in mm from its landing. */
struct progress {
	double x, y;
	uint64_t lasts_until; /* 0 while it rests */
};

/* What the swipes know of a finger. */
struct watch {
	uint64_t swipes; /* a bit, by its number, for each that it may yet make */
	enum { LAG_NONE, LAG_HELD_BACK, LAG_BEHIND } lag;
	unsigned group; /* the same for fingers that landed together */
	bool has_moved, may_tap;
	bool skips_hit;          /* a swipe has won it from the control that it landed on */
	bool is_the_menus;       /* if it goes down */
	double start_x, start_y; /* mm; a drag may move the finger's own */
	double unit_x, unit_y;   /* while it is held back, where it landed; while it is behind, where it is */
};

struct finger {
	bool used; /* it is down, or it lifted in this frame */
	bool down;
	bool edged; /* it landed or lifted in this frame */
	bool slides, has_rolled;
	bool has_moved; /* by more than a tap does, at any time */
	bool may_tap;   /* or make a long press: not after a change of context */
	int32_t id;
	int contact;
	const struct screen *screen;
	struct grip *grip;        /* or NULL */
	struct grip *awaits;      /* a floating control that a resting finger has, or NULL */
	struct grip *waiting_key; /* of the keyboard at the top, that it has yet to press; or NULL */
	uint64_t landed_at;
	double unit_x, unit_y;     /* as the screen gave them */
	double x, y;               /* mm */
	double start_x, start_y;   /* mm */
	double dx, dy;             /* the delta of its last move */
	double rolled_x, rolled_y; /* mm, where it last rolled onto a sliding button or off one */
	struct watch watch;

	/* For the kind of control that it is on. */
	unsigned role, gestures;
	bool key_waits, long_key_waits;
	signed char heading_x, heading_y; /* the sign of the last motion that tilted a stick */
	double owed_dx, owed_dy;          /* the delta that a drag has yet to get */
	struct stillness stillness;
	struct progress progress;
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
	void *own;                 /* its kind's state */

	/* Of a button with "overlap". A bit for each finger that is near; each is counted in fingers. */
	uint64_t brushed_by[2 * MAX_FINGERS / 64];
	struct grip *next_overlapping;

	/* Of a drawer. */
	bool is_open;
	struct grip *next_open;
};

/* A button's sequence and text, as they are played. */
struct playback {
	bool is_on, is_down, plays_again;
	bool types;       /* it has come to its text, and is the only one that has */
	unsigned lifts;   /* the modifiers that are up for this step */
	size_t step;      /* of the sequence, the next */
	const char *text; /* that is left */
	struct chord chord, second_stroke;
	uint64_t until;   /* the end of this step's press, or of its rest */
	uint64_t next_at; /* the end of the waits before the next */
};

/* Of a button with "toggle = once". Its lock and its key count only while it is latched. */
struct once {
	struct action *next; /* of those that are active */
	bool is_pressed, is_locked;
	uint16_t key; /* that it is being spent on, or 0 */
	uint64_t lasts_until, may_lock_until;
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
		int64_t analog[ANALOGS][2];
		unsigned pushed; /* a stick's arms; a strip's cell */
		bool has_place_to_send, knows_speed, scales_look;
		struct place place;
		struct playback playback;
	} sent;

	/* Forgotten when it is claimed or leaves the context, which only a latch with "keep" outlasts. */
	bool latched, switch_is_due, command_is_due;
	struct once once;
	void *own; /* its kind's state, which begin() makes afresh */
};

struct level {
	char name[NAME_SIZE];
	struct action *holder; /* the button that holds it open, or NULL */
};

/* Each state is an enum game_cursor. */
struct cursor_watch {
	unsigned told;    /* the latest */
	unsigned awaited; /* the latest that a tick has seen */
	unsigned settled; /* the latest that has lasted */
	uint64_t settles_at;
	bool switch_is_due; /* the stack has yet to follow what has settled */
	bool is_busy;       /* a tick has anything to do here */
};

struct swiping {
	uint64_t active, at_edges, of_many; /* a bit for each swipe, by its number */
	bool is_busy;                       /* a finger is watched, or lags */
	uint64_t due;
	/* The group that a finger would join. */
	unsigned group;
	uint32_t screen;
	uint64_t group_ends_at;
};

/* Who has the cursor. Forgotten at every switch. */
struct walk {
	struct action *stick;             /* that keeps it around the hero now, or NULL */
	struct hold *key;                 /* of that stick */
	const struct action *cursor_user; /* the last to place it */
};

/* The built-in one. */
struct keyboard {
	bool is_open;
	bool is_at_top; /* which it keeps while it is closed */
	enum keyboard_page page;
	bool has_pointed; /* a finger beside it has placed the cursor, since it was opened */
	bool has_waiting_keys;
	uint64_t due;
};

struct fade {
	uint64_t span, at; /* a span of 0 is never */
	bool is_faded;
};

struct zinput_engine {
	uint64_t now, deadline, ticks;
	double global_sensitivity, game_sensitivity;
	double sensitivity; /* their product, within the range */
	double look_speed;  /* the product of those of the buttons that are on */
	double look;        /* those two together, as they were when this tick began */
	bool paused;
	bool release_is_due;
	struct zinput_virtual *store;

	struct zinput_map *map;
	struct grip *grips;
	struct action *actions; /* by control */
	struct control_set active;
	struct control_set in_the_open; /* the active controls that are in no drawer */
	struct grip *open_drawers;
	struct swiping swiping;
	struct fade fade;
	struct walk walk;
	struct keyboard keyboard;
	struct grip *overlapping; /* the first of the active buttons with "overlap" */
	struct action *first_once;
	json_t *aliases;
	struct agenda due_grips, due_actions;

	struct screen *screens[MAX_SCREENS];
	size_t screen_count;
	/* Twice the limit, as a finger that lifts keeps its place until the frame ends. */
	struct finger fingers[2 * MAX_FINGERS];
	size_t fingers_end;
	unsigned fingers_down, landings;
	bool has_edges;

	struct level stack[MAX_STACK];
	size_t depth;
	char top[NAME_SIZE]; /* for which the active controls were worked out */
	uint64_t stack_serial;
	struct action *switching;
	struct cursor_watch cursor;
	unsigned commands; /* a bit for each enum button_command that has been given and not yet read */

	json_t *claims;
	struct action **claimed;
	size_t claimed_count;
	bool queues_claimed_values;
	struct queue claimed_values;

	struct output output;
	uint32_t lacking_character;
	struct keymap keymap;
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

/* ZINPUT_NO_DEADLINE is no time, and leaves the clock where it is. */
static inline void engine_set_time(struct zinput_engine *engine, uint64_t time)
{
	if (time > engine->now && time != ZINPUT_NO_DEADLINE)
		engine->now = time;
}

/* An index into screens, or screen_count. */
static inline size_t engine_find_screen(const struct zinput_engine *engine, uint32_t id)
{
	size_t index = 0;
	while (index < engine->screen_count && engine->screens[index]->id != id)
		index++;
	return index;
}

const struct value *action_joint_value(const struct zinput_engine *engine, const struct action *action);

/* At rest unless it is active. A button's is held if any button of its action is. */
static inline const struct value *action_value(const struct zinput_engine *engine,
					       const struct action *action)
{
	if (action->active && action->control->next_button == NO_CONTROL)
		return grip_value(engine, grip_of(engine, action->control));
	return action_joint_value(engine, action);
}

/* The grip of an active action's that follows another, or the first; NULL past the last. */
const struct grip *action_grip(const struct zinput_engine *engine, const struct action *action,
			       const struct grip *after);
bool action_holds_context(const struct zinput_engine *engine, const struct action *action);
/* The finger on a grip that follows another, or the first; NULL past the last. */
struct finger *finger_on(const struct zinput_engine *engine, const struct grip *grip,
			 const struct finger *after);
struct place finger_place(const struct finger *finger);
/* The grip of the smallest active control under a finger that the filter accepts, or NULL. */
struct grip *finger_hit(const struct zinput_engine *engine, const struct finger *finger,
			control_filter *accepts);
