/* Between a drag's files. Each uses only those above it here, then comes drag.c. */
#pragma once

#include "behaviour.h"

/* What a finger on a drag is doing. */
enum drag_role {
	ROLE_UNDECIDED, /* it may yet be a tap or a long press */
	ROLE_AFTER_TAP, /* it holds tap_key, and may yet be the second tap of two */
	ROLE_MOVING,
	ROLE_ASIDE, /* it may be a palm, and does nothing until it has moved */
	ROLE_PAIRED,
	ROLE_SPENT, /* it is left over from a pair, and would else click or jerk the cursor */
};

struct drag_grip {
	const struct finger *lead;    /* that a pointer follows */
	bool pointer_lags;            /* behind the lead */
	uint64_t pointer_rests_until; /* 0 if it follows */
	struct drag_tap {
		bool is_known, may_be_held, is_repeated;
		uint64_t at;
		double x, y; /* mm */
	} tap;
	struct drag_pair {
		enum { PAIR_NONE, PAIR_UNDECIDED, PAIR_PINCHING, PAIR_PANNING } phase;
		struct pair fingers;
		uint64_t since;
		bool may_tap;
		struct grip *pinch;
	} pair;
};

/* In a drag's units. */
struct drag_motion {
	double dx, dy, scroll_dx, scroll_dy;
};

/* drag_speed.c: an action's own state. Speeds are in a drag's units a second. */
struct drag_speed {
	double x, y;
	double run; /* how far it has come since it was last slow */
	uint64_t reported_at, stops_at;
	bool is_timed; /* there has been a landing or a report */
	bool scrolls;  /* the last report came from two fingers */
	struct drag_glide {
		bool is_on;
		double x, y; /* the speed at its start */
		uint64_t since;
		double done;       /* the share of its time */
		unsigned landings; /* the engine's, at its start */
	} glide;
};

/* Takes the speed of this tick's motion, accelerates the motion, and adds that of a glide. */
void drag_follow_speed(struct zinput_engine *engine, struct action *action, const struct value *value,
		       struct drag_motion *motion);
/* The speed at which one finger, or its glide, moves right now. */
struct drag_motion drag_present_speed(struct zinput_engine *engine, struct action *action);
/* Whether it glides fast enough for a touch to be meant to stop it. */
bool drag_glides(const struct zinput_engine *engine, const struct grip *grip);

/* drag_writes.c */
/* In mm, for a finger at y. */
double drag_cursor_y(const struct grip *grip, double y);
void drag_point_at(struct zinput_engine *engine, struct grip *grip, double x, double y);
/* Writes the gestures that its fingers hold. */
void drag_write_held(struct zinput_engine *engine, struct grip *grip);

/* drag_pair.c */
/* Whether two fingers there could do more than one can. */
bool drag_has_pair_gestures(const struct zinput_engine *engine, const struct grip *grip,
			    const struct finger *finger);
/* Gives false if these two can make no gesture. */
bool drag_pair_start(struct zinput_engine *engine, struct grip *grip, struct finger *first,
		     struct finger *second);
void drag_pair_move(struct zinput_engine *engine, struct grip *grip);
void drag_pair_settle(struct zinput_engine *engine, struct grip *grip);
void drag_pair_lift(struct zinput_engine *engine, struct grip *grip, const struct finger *finger,
		    bool cancelled);

/* drag_gestures.c */
/* Until then, a finger that has not moved is a tap when it lifts. */
uint64_t drag_tap_end(const struct grip *grip, const struct finger *finger);
/* Begins a finger's gesture, as if it were the only one. */
void drag_begin_gesture(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
/* From here on the finger drags, and does nothing else. */
void drag_commit(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
/* For a finger that is undecided, after a tap or moving. */
void drag_follow_gesture(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
void drag_settle(struct zinput_engine *engine, struct grip *grip);
void drag_lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled);
void drag_cross(struct zinput_engine *engine, struct grip *grip, const struct control *before);

/* drag_fingers.c */
void drag_land(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
void drag_move(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
