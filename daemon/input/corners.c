/* The way out, whatever the map: a hold of both top corners, or of one where a screen tracks one finger. */
#include "input.h"

#define HOLD_TIME (1500 * MILLISECOND)
/* Longer, as a finger may well rest on a button there. */
#define ONE_FINGER_HOLD_TIME (4 * SECOND)
/* A thumb that has landed in a corner may roll this much further out. */
#define SLACK (4.0 / 3)

enum { BOTH_CORNERS = LEFT_CORNER | RIGHT_CORNER };

static unsigned held_corners(const struct input *input)
{
	unsigned alone = 0;
	FOR_EACH_TOUCHSCREEN(screen, input) {
		if (screen->in_left_corner && screen->in_right_corner)
			return BOTH_CORNERS;
		if (screen->tracking != TRACKS_SEVERAL && (screen->in_left_corner || screen->in_right_corner))
			alone = screen->in_left_corner ? LEFT_CORNER : RIGHT_CORNER;
	}
	return alone;
}

static void update_hold(struct input *input)
{
	struct corner_hold *hold = &input->hold;
	unsigned corners = held_corners(input);
	if (corners == hold->corners)
		return;
	hold->corners = corners;
	hold->since = clock_now();
	uint64_t length = corners == BOTH_CORNERS ? HOLD_TIME : ONE_FINGER_HOLD_TIME;
	timer_set(&hold->timer, corners ? hold->since + length : NEVER);
	input->serial++;
}

static void hold_is_done(void *data)
{
	struct input *input = data;
	input->serial++;
	input->hooks.corners_held(input->data);
}

void corners_open(struct input *input)
{
	timer_open(&input->hold.timer, input->loop, hold_is_done, input);
}

void corners_lift(struct touchscreen *screen, uint64_t finger_bits)
{
	if (!((screen->in_left_corner | screen->in_right_corner) & finger_bits))
		return;
	screen->in_left_corner &= ~finger_bits;
	screen->in_right_corner &= ~finger_bits;
	update_hold(screen->input);
}

void corners_follow(struct touchscreen *screen, uint64_t finger_bit, bool lands, struct spot spot)
{
	if (screen->tracking == TRACKS_UNKNOWN && screen->fingers != finger_bit) {
		screen->tracking = TRACKS_SEVERAL;
		update_hold(screen->input);
	}
	struct extent mm = screen->mounting.mm;
	double side = mm.width < mm.height ? mm.width : mm.height;
	double reach = corner_reach(CORNER_HOLD_MM, side) * (lands ? 1 : SLACK);
	bool left = spot.x < 0.5;
	if (spot.y * mm.height > reach || (left ? spot.x : 1 - spot.x) * mm.width > reach) {
		corners_lift(screen, finger_bit);
	} else if (lands) {
		*(left ? &screen->in_left_corner : &screen->in_right_corner) |= finger_bit;
		update_hold(screen->input);
	}
}
