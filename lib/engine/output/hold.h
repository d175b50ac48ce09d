/* The minimum hold: one chord of one control, which stays down or up long enough for a game to see it. */
#pragma once

#include "output.h"

struct hold {
	struct task task;
	const struct chord *chord;
	uint64_t until;   /* it stays as it is until then */
	unsigned lifts;   /* the modifiers that are up from its press until it has rested */
	bool guards;      /* while it is down, Ctrl+Alt bars the keys that would strand the player */
	bool is_modifier; /* whatever its keys are, so that it uses up no other latch */
	bool is_lifting;
	bool wanted;
	bool waiting; /* a press that has not been played yet */
	bool down;
};

void hold_change(struct output *output, struct hold *hold, bool wanted);

static inline void hold_set(struct output *output, struct hold *hold, bool wanted)
{
	if (wanted != hold->wanted)
		hold_change(output, hold, wanted);
}

/* One whole press. */
void hold_tap(struct output *output, struct hold *hold);
/* Lets go, and drops the waiting press. */
void hold_drop(struct output *output, struct hold *hold);
/* The same, without waiting for the minimum hold. */
void hold_abort(struct output *output, struct hold *hold);
/* After output_release_all(), which has let go for it. */
void hold_forget(struct hold *hold);
/* Presses and releases what is due. */
void holds_run(struct output *output);

static inline bool hold_is_idle(const struct hold *hold)
{
	return !hold->down && !hold->waiting;
}
