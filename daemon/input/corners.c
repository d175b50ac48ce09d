/* The way out, whatever the map: corner_hold runs while both top corners are held. */
#include "input.h"

#define HOLD_TIME (1500 * MILLISECOND)
#define CORNER_MM 15.0
/* Of the shorter side, so that a wrong size neither hides the corners nor spreads them over the screen. */
#define MIN_SHARE 0.1
#define MAX_SHARE 0.25
/* A thumb that has landed in a corner may roll this much further out. */
#define SLACK (4.0 / 3)

static void update_hold(struct input *input)
{
	bool held = false;
	FOR_EACH_TOUCHSCREEN(screen, input)
		held |= screen->in_left_corner && screen->in_right_corner;
	if (held != input->both_corners_held)
		timer_set(&input->corner_hold, held ? clock_now() + HOLD_TIME : NEVER);
	input->both_corners_held = held;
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
	struct extent mm = screen->mounting.mm;
	double side = mm.width < mm.height ? mm.width : mm.height;
	double reach = clamp(CORNER_MM, MIN_SHARE * side, MAX_SHARE * side) * (lands ? 1 : SLACK);
	bool left = spot.x < 0.5;
	if (spot.y * mm.height > reach || (left ? spot.x : 1 - spot.x) * mm.width > reach) {
		corners_lift(screen, finger_bit);
	} else if (lands) {
		*(left ? &screen->in_left_corner : &screen->in_right_corner) |= finger_bit;
		update_hold(screen->input);
	}
}
