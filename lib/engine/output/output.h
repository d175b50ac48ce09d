/* The last stage: gathers what a tick wants of the devices, and queues what has changed. */
#pragma once

#include "agenda.h"
#include "keys.h"
#include "queue.h"

/* Each is a pair of axes, in units of ANALOG_FULL, to which several sticks may add. */
enum analog { ANALOG_MOUSE, ANALOG_PAD_LEFT, ANALOG_PAD_RIGHT, ANALOGS };
#define ANALOG_FULL (1 << 24)

/* Saturated, yet far enough from infinity that sums of it stay numbers. */
#define HUGE_MOTION 1e15

enum { SPREAD_INTERVALS = 7 };
enum { MOUSE_BUTTONS = BTN_EXTRA - BTN_LEFT + 1, PAD_AXES = 8, NO_CONTACT = -1 };

struct place {
	uint32_t screen;
	double x, y;
};

/* A finger that is passed through. */
struct contact {
	bool used, sent, moved, lifted;
	uint64_t until; /* the end of its minimum hold */
	struct place place;
};

/* The mouse's motion that is being sent bit by bit. */
struct spread {
	bool is_busy, has_news, has_reported;
	double new_dx, new_dy; /* of this tick */
	double dx, dy;         /* yet to be sent */
	uint64_t reported_at, next_step, ends_at;
	uint32_t intervals[SPREAD_INTERVALS];
	size_t interval_count;
};

struct output {
	uint64_t now, min_hold;
	struct agenda due_holds;
	struct queue events;
	bool report_is_open;
	enum zinput_device report_device;

	uint16_t holders[KEY_CODES];
	uint16_t lifters[KEY_CODES]; /* a modifier that has any is up, whatever holds it */
	int guards;                  /* the holds that guard, and are down */
	bool is_barred[KEY_CODES];   /* it stays up until nothing holds it */
	uint16_t pressed_key;        /* the last of this tick that is no modifier, or 0 */
	struct {
		bool lifts; /* every modifier but the stroke's own */
		struct chord stroke;
		uint64_t stroke_at;
		uint64_t may_go_on_at; /* once a game has seen the last other press, with its modifiers */
	} typing;
	bool down[KEY_CODES], is_changed[KEY_CODES];
	uint16_t changed[KEY_CODES];
	size_t changed_count;
	uint64_t key_serial;
	struct {
		bool has_gone_up, on_pointer;
		uint64_t up_at;
	} buttons[MOUSE_BUTTONS];
	bool clicks_on_pointer; /* a click must follow its position, and two devices keep no order */
	bool next_click_on_pointer;

	bool pointed;
	struct place position;
	double dx, dy; /* with the remainder of earlier ticks */
	bool has_motion;
	struct spread spread;
	double wheel_dx, wheel_dy;

	int64_t analog[ANALOGS][2];
	bool analog_changed;
	int32_t axes[PAD_AXES];
	double speed_x, speed_y; /* of the mouse, in counts a microsecond before the sensitivity */
	uint64_t glided_at;

	struct contact contacts[ZINPUT_TOUCH_SLOTS];
	unsigned contact_count;
};

void output_init(struct output *output);
/* Adds the motion of analog controls since the last tick. */
void output_begin_tick(struct output *output, uint64_t now, double sensitivity);
void output_end_tick(struct output *output);
uint64_t output_deadline(const struct output *output);
/* The one way to let everything go: at once, in a report of its own. */
void output_release_all(struct output *output);

void output_press(struct output *output, const struct chord *chord);
/* The same, but it is never the pressed_key. */
void output_press_modifier(struct output *output, const struct chord *chord);
void output_release(struct output *output, const struct chord *chord);
/* Adds 1 or -1 to the lifters of each key of each enum modifier, but for the keys of a chord. */
void output_lift_modifiers(struct output *output, unsigned modifiers, const struct chord *but, int change);
/* Presses a stroke of a text. Other modifiers are up from then until output_end_stroke(), or another press.
 */
void output_press_stroke(struct output *output, const struct chord *stroke);
void output_end_stroke(struct output *output);
/* When the chord's mouse buttons have rested, and it would not join a stroke. */
uint64_t output_ready_at(const struct output *output, const struct chord *chord);
void output_move(struct output *output, double dx, double dy);
/* The same motion, over the time until the panel's next report. It outlasts output_release_all(), which drops
 * only this tick's. */
void output_spread(struct output *output, double dx, double dy);
/* Whole steps in the direction of one of the KEY_WHEEL_* codes. */
void output_turn_wheel(struct output *output, unsigned code, double steps);
void output_point(struct output *output, struct place place);
void output_add_analog(struct output *output, enum analog analog, int64_t x, int64_t y);

/* Gives a slot, or NO_CONTACT if all are taken. */
int contact_land(struct output *output, struct place place);
void contact_move(struct output *output, int slot, struct place place);
void contact_lift(struct output *output, int slot);
