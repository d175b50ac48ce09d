/* At the top, the keyboard lies where the quick menu's swipe starts and where the corners are held. A key
 * there waits until its finger is neither. */
#include "routing.h"

#include <math.h>
#include <sys/param.h>

/* A finger that is still alone in the corners by then holds its key, so that Backspace repeats. */
enum { CORNER_TIME = 500000 };
/* One that goes this far is no tap. */
#define SLIDE_MM 6.0

enum { LEFT_CORNER = -1, NO_CORNER, RIGHT_CORNER };

/* The daemon measures before a game's scale, so this and the next allow for the smallest. */
static int corner_of(const struct finger *finger)
{
	struct size_mm size = finger->screen->size;
	double reach = corner_reach(CORNER_HOLD_MM / MIN_SCALE, fmin(size.width, size.height));
	if (finger->start_y > reach)
		return NO_CORNER;
	return (finger->start_x >= size.width - reach) - (finger->start_x <= reach);
}

static bool may_open_menu(const struct finger *finger)
{
	return finger->start_y <= SWIPE_EDGE_MM / MIN_SCALE &&
	       fabs(finger->start_x - finger->screen->size.width / 2) <= SWIPE_HALF_WIDTH_MM / MIN_SCALE;
}

static bool are_in_both_corners(const struct finger *a, const struct finger *b)
{
	return b->down && a->screen == b->screen && corner_of(a) * corner_of(b) < 0;
}

static bool has_partner(const struct zinput_engine *engine, const struct finger *finger)
{
	for (size_t i = 0; i < engine->fingers_end; i++)
		if (are_in_both_corners(finger, &engine->fingers[i]))
			return true;
	return false;
}

bool keyboard_holds_back(struct zinput_engine *engine, struct finger *finger, struct grip *key)
{
	if (corner_of(finger) == NO_CORNER && !may_open_menu(finger))
		return false;
	finger->waiting_key = key;
	engine->keyboard.has_waiting_keys = true;
	for (struct finger *other = engine->fingers; other < engine->fingers + engine->fingers_end; other++)
		if (other->grip && control_is_key(engine->map, other->grip->control) &&
		    are_in_both_corners(finger, other))
			finger_detach(engine, other, true);
	return true;
}

/* A swipe of the map's may have taken it. */
static bool may_type(const struct finger *finger)
{
	return !finger->grip && finger_is_within(finger, finger->start_x, finger->start_y, SLIDE_MM);
}

bool keyboard_end_wait(struct zinput_engine *engine, struct finger *finger, bool types)
{
	struct grip *key = finger->waiting_key;
	finger->waiting_key = NULL;
	if (!types || !may_type(finger))
		return false;
	finger_attach(engine, finger, key);
	return true;
}

bool keyboard_make_way(struct zinput_engine *engine, const struct screen *screen, double x, double y)
{
	struct finger next = {.down = true, .screen = screen};
	finger_put(&next, x, y);
	next.start_x = next.x;
	next.start_y = next.y;

	bool has_typed = false;
	for (struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++)
		if (finger->waiting_key && !finger->has_moved && !are_in_both_corners(finger, &next) &&
		    !has_partner(engine, finger))
			has_typed |= keyboard_end_wait(engine, finger, true);
	return has_typed;
}

void keyboard_settle(struct zinput_engine *engine)
{
	struct keyboard *keyboard = &engine->keyboard;
	keyboard->has_waiting_keys = false;
	keyboard->due = ZINPUT_NO_DEADLINE;
	for (struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++) {
		if (!finger->waiting_key)
			continue;
		uint64_t due = corner_of(finger) == NO_CORNER ? ZINPUT_NO_DEADLINE
							      : time_after(finger->landed_at, CORNER_TIME);
		if (due <= engine->now || !may_type(finger)) {
			keyboard_end_wait(engine, finger, !has_partner(engine, finger));
		} else {
			keyboard->has_waiting_keys = true;
			keyboard->due = MIN(keyboard->due, due);
		}
	}
}
