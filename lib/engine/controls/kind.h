/* A kind of control is one file in controls/: its options, what its fingers write, and what it derives. */
#pragma once

#include "state.h"
#include "view.h"

#define FIELD(field) offsetof(struct control, field)

/* Times in microseconds. */
enum { TAP_TIME = 200000, SECOND_TAP_TIME = 250000, LONG_PRESS_TIME = 400000 };
/* A finger that stays this near its landing has not moved. */
#define TAP_SLOP_MM 2.0

struct kind {
	const char *name;
	const struct map_option *options;
	size_t option_count;
	bool takes_one_finger;

	/* Optional: reports errors that involve several options. */
	void (*check)(struct zinput_map *map, const struct control *control);
	/* Optional: the devices that it needs beyond those of its keys. */
	unsigned (*devices)(const struct control *control);
	/* What each of its holds presses; NULL past the last. */
	const struct chord *(*chord)(const struct control *control, size_t index);

	/* The grip's count of fingers is up to date in these. move is optional. */
	void (*land)(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
	void (*move)(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
	void (*lift)(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled);
	/* For a kind that calls grip_wake(): runs once all of a frame's touches are in, if a finger is left.
	 */
	void (*settle)(struct zinput_engine *engine, struct grip *grip);
	/* Optional: clears a value that a finger has left behind. */
	void (*unlock)(struct zinput_engine *engine, struct grip *grip);

	/* Optional: takes the value as it stands, without seeing a press in it. */
	void (*begin)(struct zinput_engine *engine, struct action *action, const struct value *value);
	void (*derive)(struct zinput_engine *engine, struct action *action, const struct value *value);
	void (*view)(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		     struct control_view *view);
};

extern const struct kind stick_kind, button_kind, drag_kind, pinch_kind, radial_kind, strip_kind, touch_kind;
extern const struct kind *const kinds[KINDS];

static inline void grip_unlock(struct zinput_engine *engine, struct grip *grip)
{
	if (grip->control && kinds[grip->control->kind]->unlock)
		kinds[grip->control->kind]->unlock(engine, grip);
}

/* What several kinds have in common: controls/common.c. */
const struct chord *nth_chord(const struct chords *chords, size_t index);
void check_labelled_keys(struct zinput_map *map, const struct control *control, const struct chords *keys,
			 const struct strings *labels);
const struct shape *finger_shape(const struct zinput_engine *engine, const struct finger *finger);
bool finger_has_moved(const struct finger *finger);
/* A floating control's is where the finger lands. */
void grip_set_centre(const struct zinput_engine *engine, struct grip *grip, const struct finger *finger);
/* Adds to the remainder, and takes the whole steps out of it. */
double take_steps(double *remainder, double delta, double step);
struct pair pair_of(const struct finger *a, const struct finger *b);
void view_centre(const struct grip *grip, struct control_view *view);
void view_finger(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view);

/* controls/pinch.c: writes how far a pair's distance has changed since it was last measured. */
void pinch_follow(struct zinput_engine *engine, struct grip *pinch, struct pair *pair);

/* controls/drag_gestures.c */
void drag_land(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
void drag_move(struct zinput_engine *engine, struct grip *grip, struct finger *finger);
void drag_lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled);
void drag_settle(struct zinput_engine *engine, struct grip *grip);
