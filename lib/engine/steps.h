/* Between the engine's own files. Each uses only those above it here, then come engine.c and touches.c. */
#pragma once

#include "behaviour.h"
#include "engine.h"

/* fingers.c */
/* A NULL grip is none. */
void finger_attach(struct zinput_engine *engine, struct finger *finger, struct grip *grip);
void finger_detach(struct zinput_engine *engine, struct finger *finger, bool cancelled);
/* A finger holds a button with "overlap" that it only brushes, beside its own grip. */
bool finger_brushes(const struct zinput_engine *engine, const struct finger *finger, const struct grip *grip);
void finger_set_brushing(struct zinput_engine *engine, struct finger *finger, struct grip *grip, bool brushes,
			 bool cancelled);
/* Its own grip, and those that it brushes. */
void finger_leave_all(struct zinput_engine *engine, struct finger *finger, bool cancelled);
void finger_lift(struct zinput_engine *engine, struct finger *finger, bool cancelled);
bool control_slides(const struct zinput_engine *engine, const struct control *control);
bool control_overlaps(const struct zinput_engine *engine, const struct control *control);
/* They count as lifted, and do nothing until they land again. NULL is every screen. */
void fingers_drop(struct zinput_engine *engine, const struct screen *screen);
/* The same for those whose grip has no next control to touch and, in a new context, those with no grip. */
void fingers_drop_strays(struct zinput_engine *engine, bool context_changed);
/* The same for those on buttons, strips and grids, unless they hold a context open. */
void fingers_drop_presses(struct zinput_engine *engine);
void fingers_end_frame(struct zinput_engine *engine);

/* sliding.c */
/* A button with "overlap" takes a landing beside it from the background that was hit, which may be NULL. */
struct grip *sliding_widen_hit(const struct zinput_engine *engine, const struct finger *finger,
			       struct grip *hit);
/* For a finger that slides: where it lands, and after each move. */
void sliding_brush(struct zinput_engine *engine, struct finger *finger);
void sliding_follow(struct zinput_engine *engine, struct finger *finger);

/* yielding.c */
/* The grip that has room for a finger that lands, or NULL. Notes one above it that may yield. */
struct grip *yielding_hit(const struct zinput_engine *engine, struct finger *finger);
/* For each move of a finger that awaits a grip. Gives whether it still does, so that the move is held back.
 */
bool yielding_waits(struct zinput_engine *engine, struct finger *finger);

/* keyboard_edges.c */
static inline bool keyboard_is_moved(const struct zinput_engine *engine)
{
	return engine->keyboard.is_open && engine->keyboard.is_at_top;
}

/* For a finger that lands on a key of the moved keyboard. Gives whether the key waits. */
bool keyboard_holds_back(struct zinput_engine *engine, struct finger *finger, struct grip *key);
/* This and the next give whether they have pressed a key, which then needs a frame of its own. */
bool keyboard_end_wait(struct zinput_engine *engine, struct finger *finger, bool types);
/* Before another finger lands there, in the screen's units, so that keys keep their order. */
bool keyboard_make_way(struct zinput_engine *engine, const struct screen *screen, double x, double y);
/* For each tick while keys wait. */
void keyboard_settle(struct zinput_engine *engine);

/* keyboard.c */
/* Has every screen follow its place. */
void keyboard_place(struct zinput_engine *engine);
/* Once the active controls are known. */
void keyboard_activate(struct zinput_engine *engine, bool context_changed);
/* While it is open: in place of finger_attach() for a finger that lands, and after the kinds' views. */
void keyboard_give(struct zinput_engine *engine, struct finger *finger, struct grip *grip);
void keyboard_add_to_views(const struct zinput_engine *engine, struct control_view *views);

/* swipe_judging.c */
static inline uint64_t swipe_bit(const struct control *swipe)
{
	return UINT64_C(1) << swipe->swipe.number;
}

static inline const struct control *first_swipe(const struct zinput_engine *engine, uint64_t bits)
{
	return &engine->map->controls[engine->map->swipes[__builtin_ctzll(bits)]];
}

enum moment { MOMENT_FRAME, MOMENT_HOLD_ENDS, MOMENT_LIFT };
/* If the finger and its group have made a swipe, they leave their grips for its. */
void swipes_judge(struct zinput_engine *engine, const struct finger *finger, enum moment moment);
/* For a finger that leaves its group: the rest must not count as a gesture of fewer. */
void swipes_end_group(struct zinput_engine *engine, const struct finger *finger);

/* swipes.c, after routing.h */
/* In place of finger_give() and finger_move(). */
void swipes_land(struct zinput_engine *engine, struct finger *finger, struct grip *hit);
void swipes_move(struct zinput_engine *engine, struct finger *finger, double x, double y);
/* Makes the move that a finger owes after it was held back. */
void swipes_catch_up(struct zinput_engine *engine, struct finger *finger);
void swipes_see_lift(struct zinput_engine *engine, struct finger *finger, bool cancelled);
/* For each tick while they are busy, once the frame's touches are in. */
void swipes_settle(struct zinput_engine *engine);
/* Before a change of context, so that a thumb that is held back may carry on. */
void swipes_let_through(struct zinput_engine *engine);
void swipes_activate(struct zinput_engine *engine, bool context_changed);

/* fading.c */
void fading_restart(struct zinput_engine *engine);
/* For the end of each tick of a map that fades. */
void fading_follow(struct zinput_engine *engine);

/* actions.c */
void actions_create(struct zinput_engine *engine);
/* Lets go of its keys, and starts afresh from the store's present value. */
void action_restart(struct zinput_engine *engine, struct action *action);
/* The same as it leaves or enters the context, but a latch with "keep" stays. */
void action_set_active(struct zinput_engine *engine, struct action *action, bool active);
/* Ends latches and sequences. */
void actions_unlatch(struct zinput_engine *engine);
void actions_release_all(struct zinput_engine *engine);
void actions_wake_written(struct zinput_engine *engine);
void actions_derive(struct zinput_engine *engine);

/* contexts.c */
void contexts_reset(struct zinput_engine *engine);
void contexts_drop_held(struct zinput_engine *engine);
/* Works out the active controls, and makes a release due if another name is on top. */
void contexts_refresh(struct zinput_engine *engine);
/* Carries out the switch of engine->switching. */
void contexts_switch(struct zinput_engine *engine);
/* The game's own switches. One puts a context on top, or under an open keyboard; one removes its levels. */
void contexts_raise(struct zinput_engine *engine, const char *name);
void contexts_remove(struct zinput_engine *engine, const char *name);

/* game_cursor.c */
/* For each tick while the watch is busy. Gives whether the stack may have changed. */
bool game_cursor_follow(struct zinput_engine *engine);

/* claims.c */
void claims_apply(struct zinput_engine *engine);
void claims_report(struct zinput_engine *engine);

/* aliases.c */
void aliases_create(struct zinput_engine *engine);
