/* Fingers as a panel reports them, in millimetres: at its own rate, and with a tremor if they have one. */
#pragma once

#include "geometry.h"
#include "random_play.h"

enum { MS = 1000 };
/* A tremor goes this far each way, on each axis. */
#define SHAKE_MM 0.3

struct point {
	double x, y;
};

struct hand {
	struct player player;
	struct size_mm size;
	uint64_t period;
	enum tremor { TREMOR_WHITE, TREMOR_EXTREMES, TREMOR_WAVE, TREMORS } tremor;
	double tremor_hz;
	/* What the next frame reports. Each has its own seed, so that one finger's tremor is the same
	 * whatever others are down. */
	struct digit {
		bool down, trembles;
		struct point at;
		uint64_t seed;
		double phase_x, phase_y;
	} digits[PLAY_FINGERS];

	struct zinput_event *events; /* all that were sent, but for reports */
	size_t event_count;
	/* All that was played: a change of context, or else a touch. */
	struct played {
		uint64_t time;
		const char *context;
		int finger;
		enum zinput_touch_phase phase;
		double x, y;
	} * trace;
	size_t trace_count;
};

/* What a run of events comes to. */
struct sent {
	struct point motion, wheel;
	struct point pointer; /* its last place */
	struct point tilt;    /* of the right stick at the end, in the axes' units */
	unsigned motions, presses;
};

/* The seed picks the screen, the panel's rate and the kind of tremor. */
void hand_start(struct hand *hand, struct zinput_map *map, int seed);
void hand_start_on_text(struct hand *hand, const char *map_text, int seed);
void hand_finish(struct hand *hand);
/* Lifts every finger, and forgets all that has happened. */
void hand_restart(struct hand *hand);
/* Much quicker, but the clock, the contexts and the keyboard's page and place stay. */
void hand_let_go(struct hand *hand);

/* Unlike ck_assert(), it is quick to pass, and a failure prints a trace for "zinputctl replay". */
#define hand_require(hand, condition, ...)                                                                   \
	do {                                                                                                 \
		if (!(condition)) {                                                                          \
			hand_print_trace(hand);                                                              \
			ck_abort_msg(__VA_ARGS__);                                                           \
		}                                                                                            \
	} while (0)
void hand_print_trace(const struct hand *hand);

double hand_random(struct hand *hand, double low, double high);
/* In a random direction. */
struct point hand_step_from(struct hand *hand, struct point from, double distance);
struct point point_between(struct point from, struct point to, double share);
double hand_delta_per_mm(const struct hand *hand);

/* Waits for the panel's period, and reports what has changed. The four below are made of such frames. */
void hand_frame(struct hand *hand);
void hand_land(struct hand *hand, int finger, struct point at);
void hand_move(struct hand *hand, int finger, struct point to, unsigned frames);
void hand_lift(struct hand *hand, int finger);
void hand_rest(struct hand *hand, double ms);
/* How many frames fit into that time; at least one. */
unsigned hand_frames_in(const struct hand *hand, double ms);
/* The name must outlast the hand. */
void hand_set_context(struct hand *hand, const char *context);

/* Of the events from the first up to, but not with, the end. */
struct sent hand_sent_between(const struct hand *hand, size_t first, size_t end);
struct sent hand_sent_since(const struct hand *hand, size_t first);
