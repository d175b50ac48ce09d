/* The way out: holding both top corners pauses and resumes, whatever the map. */
#include "log.h"
#include "state.h"

#define HOLD_TIME (1500 * MILLISECOND)
#define CORNER_MM 15.0
/* Of the shorter side, so that a wrong size neither hides the corners nor spreads them over the screen. */
#define MIN_SHARE 0.1
#define MAX_SHARE 0.25
/* A thumb that has landed in a corner may roll this much further out. */
#define SLACK (4.0 / 3)

static void update_hold(struct daemon *daemon)
{
	bool held = false;
	FOR_EACH_TOUCHSCREEN(screen, daemon)
		held |= screen->in_left_corner && screen->in_right_corner;
	if (held != daemon->screens.both_corners_held)
		timer_set(&daemon->screens.corner_hold, held ? clock_now() + HOLD_TIME : NEVER);
	daemon->screens.both_corners_held = held;
}

void corners_lift(struct touchscreen *screen, uint64_t finger_bits)
{
	if (!((screen->in_left_corner | screen->in_right_corner) & finger_bits))
		return;
	screen->in_left_corner &= ~finger_bits;
	screen->in_right_corner &= ~finger_bits;
	update_hold(screen->daemon);
}

void corners_follow(struct touchscreen *screen, uint64_t finger_bit, bool lands, struct place place)
{
	struct extent mm = screen->mounting.mm;
	double side = mm.width < mm.height ? mm.width : mm.height;
	double reach = clamp(CORNER_MM, MIN_SHARE * side, MAX_SHARE * side) * (lands ? 1 : SLACK);
	bool left = place.x < 0.5;
	if (place.y * mm.height > reach || (left ? place.x : 1 - place.x) * mm.width > reach) {
		corners_lift(screen, finger_bit);
	} else if (lands) {
		*(left ? &screen->in_left_corner : &screen->in_right_corner) |= finger_bit;
		update_hold(screen->daemon);
	}
}

static void hold_ended(void *data)
{
	struct daemon *daemon = data;
	if (!engine_map(daemon->engine) || (daemon->paused_by & PAUSES_OF_THE_SEAT))
		return;
	daemon->player_paused = !daemon->player_paused;
	log_line("%s by the two-corner hold", daemon->player_paused ? "paused" : "resumed");
	daemon_reconsider(daemon);
	saved_store_maps(daemon);
}

void corners_open(struct daemon *daemon)
{
	timer_open(&daemon->screens.corner_hold, &daemon->loop, hold_ended, daemon);
}
