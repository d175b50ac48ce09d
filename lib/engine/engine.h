/* What zinput's own programs need of the engine beyond <zinput.h>. */
#pragma once

#include "keymap.h"
#include "view.h"
#include "virtual.h"

struct zinput_map *engine_map(const struct zinput_engine *engine);
bool engine_is_paused(const struct zinput_engine *engine);

/* The halves of zinput_engine_advance(), so that the output can be written between them. */
void engine_queue_output(struct zinput_engine *engine, uint64_t time);
void engine_finish_tick(struct zinput_engine *engine);

/* The name of a command that a button has given, or NULL. Carry it out once the tick's output is written. */
const char *engine_next_command(struct zinput_engine *engine);

enum game_cursor { GAME_CURSOR_UNKNOWN, GAME_CURSOR_SHOWN, GAME_CURSOR_HIDDEN };

/* A change settles once it has lasted 80 ms from the next tick, and the map's "cursor" context then follows.
 * GAME_CURSOR_UNKNOWN settles at once, and leaves the stack alone. */
void engine_tell_cursor(struct zinput_engine *engine, enum game_cursor state);
/* Takes a state as told and long settled, and leaves the stack alone. */
void engine_assume_cursor(struct zinput_engine *engine, enum game_cursor state);
enum game_cursor engine_told_cursor(const struct zinput_engine *engine);
/* It outlasts a pause and a change of map. */
enum game_cursor engine_settled_cursor(const struct zinput_engine *engine);
/* Has the stack follow the settled state now, as for a map that has just been taken up. */
void engine_apply_cursor(struct zinput_engine *engine);

/* Multiplies the global sensitivity, and does not show in zinput_engine_sensitivity(). NAN is 1. */
void engine_set_game_sensitivity(struct zinput_engine *engine, double factor);
/* The product of the two, within the range of either. */
double engine_total_sensitivity(const struct zinput_engine *engine);

/* Whether a control with "at" and "size" would take a finger there, in the screen's units. A drag, a pinch or
 * a touch region of a quarter of the screen or more is background, as a zone and a swipe are. The keyboard's
 * keys leave room for the quick menu's swipe by themselves. */
bool engine_has_placed_control_at(const struct zinput_engine *engine, uint32_t screen, double x, double y);

/* For a finger that has just landed, and would open the quick menu by going down: no swipe of the map's does.
 */
void engine_leave_to_menu(struct zinput_engine *engine, uint32_t screen, int32_t finger);

/* The layout on which "text" is typed. It is copied, and outlasts a map and a reset. NULL is US. */
void engine_set_keymap(struct zinput_engine *engine, const struct keymap *keymap);
const struct keymap *engine_keymap(const struct zinput_engine *engine);
/* The first character since the last call that "text" has left out, as the layout lacks it; or 0. */
uint32_t engine_take_lacking_character(struct zinput_engine *engine);
/* Whether a sequence or a text is under way. */
bool engine_is_playing_steps(const struct zinput_engine *engine);

/* Whether the map's "fade" has passed with no touch. */
bool engine_is_faded(const struct zinput_engine *engine);

/* Fills one view for each of the map's controls. */
void engine_views(const struct zinput_engine *engine, struct control_view *views);
/* Goes up in every tick that may have changed a view. */
uint64_t engine_view_serial(const struct zinput_engine *engine);

/* Level 0 is "default". */
size_t engine_stack_depth(const struct zinput_engine *engine);
const char *engine_stack_name(const struct zinput_engine *engine, size_t level);
/* Whether the level lasts only while a button is held, so that it is not worth saving. */
bool engine_stack_is_held(const struct zinput_engine *engine, size_t level);
/* Goes up whenever the stack changes, as a button can make it do in any tick. */
uint64_t engine_stack_serial(const struct zinput_engine *engine);

/* By the codes of keys.h. */
bool engine_key_is_down(const struct zinput_engine *engine, unsigned code);
/* Goes up whenever a key goes down or up. */
uint64_t engine_key_serial(const struct zinput_engine *engine);
/* Whether a claim of this name takes any control of the map. */
bool engine_has_control(const struct zinput_engine *engine, const char *name);

/* Whether any control of the map, active or not, reads this key of the store. */
bool engine_reads_key(const struct zinput_engine *engine, enum kind_id family, const char *key);

/* A change of a claimed control, in the active context. Being taken out of the context reads as a release. */
struct claimed_value {
	char name[NAME_SIZE]; /* as it was claimed, in lower case */
	enum kind_id kind;
	struct value value;     /* held is the whole action's */
	bool pressed, released; /* held has just become non-zero, or zero */
};

/* Off by default. Once it is on, read the queue after each tick. */
void engine_queue_claimed_values(struct zinput_engine *engine);
/* NULL when the queue is empty. The value is valid until the next call on the engine. */
const struct claimed_value *engine_next_claimed_value(struct zinput_engine *engine);
