/* The way to the quick menu: a swipe down from the middle of the top edge. */
#include "input.h"

#include <math.h>

#define LENGTH_MM 12.0
/* A finger that has been there for longer is resting, or aiming. */
#define LONGEST_TIME (1500 * MILLISECOND)

static void land(struct touchscreen *screen, uint64_t finger_bit, struct spot spot)
{
	struct extent mm = screen->mounting.mm;
	struct input *input = screen->input;
	if (screen->swipe.finger_bit == finger_bit)
		screen->swipe.finger_bit = 0;
	if (spot.y * mm.height <= SWIPE_EDGE_MM && fabs(spot.x - 0.5) * mm.width <= SWIPE_HALF_WIDTH_MM &&
	    input->hooks.heeds_swipe(input->data, screen, spot))
		screen->swipe = (struct swipe){finger_bit, spot, clock_now()};
}

static bool has_gone_down(const struct touchscreen *screen, struct spot spot)
{
	const struct swipe *swipe = &screen->swipe;
	double down = (spot.y - swipe->start.y) * screen->mounting.mm.height;
	double across = fabs(spot.x - swipe->start.x) * screen->mounting.mm.width;
	/* One that has been taken back to the edge is called off. */
	if (swipe->is_far_enough)
		return down >= LENGTH_MM / 2;
	return down >= LENGTH_MM && down >= across && clock_now() - swipe->since <= LONGEST_TIME;
}

void swipe_follow(struct touchscreen *screen, uint64_t finger_bit, enum zinput_touch_phase phase,
		  struct spot spot)
{
	struct swipe *swipe = &screen->swipe;
	if (phase == ZINPUT_TOUCH_DOWN) {
		land(screen, finger_bit, spot);
		return;
	}
	if (phase == ZINPUT_TOUCH_MOVE) {
		swipe->is_far_enough = has_gone_down(screen, spot);
		/* A screen cannot be grabbed under a finger, so there the menu waits for the lift. */
		if (!swipe->is_far_enough || screen->state != GRAB_HELD)
			return;
	}
	screen->input->has_swiped |= swipe->is_far_enough && phase != ZINPUT_TOUCH_CANCEL;
	swipe->finger_bit = 0;
}
