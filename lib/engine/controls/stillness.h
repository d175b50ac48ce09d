/* Tells a finger that trembles, rolls or rests from one that means to move. */
#pragma once

#include "state.h"

/* Fingers that land within this many microseconds are a pair. Rest is judged over the other span. */
enum { PAIR_TIME = 150000, REST_TIME = 200000 };
/* A finger that stays this near its landing has not moved. */
#define TAP_SLOP_MM 2.0

static inline bool finger_is_within(const struct finger *finger, double x, double y, double distance)
{
	double dx = finger->x - x;
	double dy = finger->y - y;
	return dx * dx + dy * dy <= distance * distance + ROUNDING_MM;
}

static inline bool fingers_are_a_pair(const struct finger *earlier, const struct finger *later)
{
	return later->landed_at - earlier->landed_at <= PAIR_TIME;
}

/* Whether it has rested from stillness_start() on, if stillness_follow() has had each move since. */
void stillness_start(struct finger *finger);
void stillness_follow(struct finger *finger);
bool finger_rests(const struct finger *finger);

/* For each of its moves: whether it is at rest, and this move no more than a tremor. */
bool finger_only_trembles(struct finger *finger, uint64_t now);
void finger_rest_here(struct finger *finger);
/* Takes what it owes on one axis, unless that turns back by no more than a tremor does. */
double finger_take_steady(const struct finger *finger, double *owed, signed char *heading);
