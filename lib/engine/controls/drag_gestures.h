/* A drag's fingers. */
#pragma once

#include "behaviour.h"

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

void drag_land(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
void drag_move(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
void drag_lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled);
void drag_settle(struct zinput_engine *engine, struct grip *grip);
