/* Walking, a d-pad, hovering and quick taps under real thumbs. Check's loop index is the seed. */
#include "runner.h"

#include "hand.h"

#include <math.h>

enum { SEEDS = 60, LEFT_THUMB = 0, RIGHT_THUMB, PALM };

#define STICK "[stick s]\nat = 25mm, 60mm\nsize = 30mm\nmargin = 4mm\n"
static const struct point stick = {25, 60}, hero = {75, 40}, button = {130, 60};

static double distance(struct point a, struct point b)
{
	return hypot(a.x - b.x, a.y - b.y);
}

static double degrees_between(struct point a, struct point from_a, struct point b, struct point from_b)
{
	double turn = atan2(a.y - from_a.y, a.x - from_a.x) - atan2(b.y - from_b.y, b.x - from_b.x);
	return fabs(remainder(turn, 2 * M_PI)) * 180 / M_PI;
}

static unsigned presses_of(const struct hand *hand, unsigned code)
{
	unsigned presses = 0;
	for (size_t i = 0; i < hand->event_count; i++) {
		const struct zinput_event *event = &hand->events[i];
		presses += event->type == ZINPUT_EVENT_KEY && event->code == code && event->value;
	}
	return presses;
}

static bool is_down(const struct hand *hand, unsigned code)
{
	return engine_key_is_down(hand->player.engine, code);
}

static void roll(struct hand *hand, int finger, double mm, double ms)
{
	hand_move(hand, finger, hand_step_from(hand, hand->digits[finger].at, mm), hand_frames_in(hand, ms));
}

/* The hero never walks towards the aim, and the skill never flies along the walk. */
static void require_cursor_serves_its_keys(struct hand *hand, struct point thumb, struct point slide)
{
	struct point cursor = {0};
	bool walks = false, casts = false;
	for (size_t i = 0; i < hand->event_count; i++) {
		const struct zinput_event *event = &hand->events[i];
		if (event->type == ZINPUT_EVENT_POSITION)
			cursor = (struct point){event->x * hand->size.width, event->y * hand->size.height};
		if (event->type == ZINPUT_EVENT_KEY)
			*(event->code == BTN_LEFT ? &walks : &casts) = event->value;
		hand_require(hand,
			     !walks || (distance(cursor, hero) < 15.01 &&
					degrees_between(cursor, hero, thumb, stick) < 5),
			     "the hero walks to %g, %g", cursor.x, cursor.y);
		hand_require(hand,
			     !casts || (distance(cursor, hero) > 25 &&
					degrees_between(cursor, hero, slide, button) < 5),
			     "the skill flies to %g, %g", cursor.x, cursor.y);
	}
}

START_TEST(a_walk_and_an_aimed_skill_each_get_their_own_cursor_beside_a_palm)
{
	struct hand hand;
	hand_start_on_text(&hand,
			   STICK
			   "output = pointer\naim = 75mm, 40mm\naim_radius = 15mm\ntilt_key = mouse_left\n"
			   "[button skill]\nat = 130mm, 60mm\nsize = 14mm\nkey = q\naim = 75mm, "
			   "40mm\naim_radius = 30mm\n"
			   "[drag world]\nzone = full\noutput = pointer\ntap_key = mouse_left\n",
			   _i);
	for (int finger = LEFT_THUMB; finger <= PALM; finger++)
		hand.digits[finger].trembles = true;
	if (_i % 2)
		hand_land(&hand, PALM, (struct point){145, 82});
	hand_rest(&hand, 450);
	struct point thumb = hand_step_from(&hand, stick, hand_random(&hand, 8, 18));
	struct point slide = hand_step_from(&hand, button, 14);
	hand_land(&hand, LEFT_THUMB, thumb);
	for (unsigned casts = 1; casts <= 3; casts++) {
		hand_land(&hand, RIGHT_THUMB, button);
		hand_move(&hand, RIGHT_THUMB, slide, hand_frames_in(&hand, hand_random(&hand, 30, 300)));
		hand_rest(&hand, hand_random(&hand, 0, 600));
		hand_lift(&hand, RIGHT_THUMB);
		hand_rest(&hand, 150);
		hand_require(&hand, is_down(&hand, BTN_LEFT), "the walk has not gone on");
		hand_require(&hand,
			     presses_of(&hand, KEY_Q) == casts && presses_of(&hand, BTN_LEFT) == casts + 1,
			     "a press is lost or added");
	}
	hand_lift(&hand, LEFT_THUMB);
	hand_rest(&hand, 100);
	hand_require(&hand, !is_down(&hand, BTN_LEFT), "the hero walks on");
	require_cursor_serves_its_keys(&hand, thumb, slide);
	hand_finish(&hand);
}
END_TEST

START_TEST(a_palm_that_holds_the_click_gives_way_to_a_thumb_that_walks)
{
	struct hand hand;
	hand_start_on_text(&hand,
			   STICK
			   "output = pointer\naim = 75mm, 40mm\naim_radius = 15mm\ntilt_key = mouse_left\n"
			   "[drag world]\nzone = full\noutput = pointer\nkey = mouse_left\n",
			   _i);
	hand.digits[PALM].trembles = hand.digits[LEFT_THUMB].trembles = true;
	hand_land(&hand, PALM, (struct point){145, 82});
	hand_rest(&hand, hand_random(&hand, 0, 800));
	hand_land(&hand, LEFT_THUMB, hand_step_from(&hand, stick, 12));
	hand_rest(&hand, 600);
	size_t first = hand.event_count;
	hand_rest(&hand, 600);
	hand_lift(&hand, PALM);
	hand_rest(&hand, 100);
	hand_require(&hand, is_down(&hand, BTN_LEFT) && !hand_sent_since(&hand, first).presses,
		     "no steady walk");
	for (size_t end = first + 1; end <= hand.event_count; end++)
		hand_require(&hand, distance(hand_sent_between(&hand, 0, end).pointer, hero) < 15.01,
			     "the palm has the cursor");
	hand_finish(&hand);
}
END_TEST

START_TEST(a_thumb_that_trembles_anywhere_on_a_stick_presses_nothing_twice)
{
	static const unsigned keys[] = {KEY_W, KEY_A, KEY_S, KEY_D, BTN_LEFT};
	struct hand hand;
	hand_start_on_text(&hand,
			   _i % 2 ? STICK "keys = wasd\ndpad = yes\n"
				  : STICK "output = pointer\ntilt_key = mouse_left\n",
			   _i);
	for (int round = 0; round < 20; round++) {
		hand_restart(&hand);
		hand.digits[LEFT_THUMB].trembles = true;
		/* Every other time at the threshold, and always on a border of the d-pad's. */
		double reach = round % 2 ? 3.75 : hand_random(&hand, 5, 18.5);
		double angle = M_PI / 6 * (1 + round / 2 % 2) + M_PI_2 * random_below(&hand.player.seed, 4);
		hand_land(&hand, LEFT_THUMB,
			  (struct point){stick.x + reach * cos(angle), stick.y + reach * sin(angle)});
		hand_rest(&hand, 600);
		unsigned presses = 0;
		for (size_t i = 0; i < LENGTH(keys); i++) {
			hand_require(&hand, presses_of(&hand, keys[i]) <= 1, "key %u chatters", keys[i]);
			presses += presses_of(&hand, keys[i]);
		}
		hand_require(&hand, presses || round % 2, "the thumb does nothing");
	}
	hand_finish(&hand);
}
END_TEST

START_TEST(a_hovering_thumb_hits_an_icon_of_3_mm_though_it_rolls_as_it_lifts)
{
	struct hand hand;
	hand_start_on_text(
		&hand, "[drag d]\nzone = full\noutput = pointer\noffset = 10mm\nlift_key = mouse_left\n", _i);
	hand.digits[RIGHT_THUMB].trembles = true;
	struct point icon = {hand_random(&hand, 10, 140), _i % 2 ? 1.5 : hand_random(&hand, 2, 55)};
	struct point below = {icon.x, icon.y + 10};
	hand_land(&hand, RIGHT_THUMB, hand_step_from(&hand, below, 5));
	hand_move(&hand, RIGHT_THUMB, below, hand_frames_in(&hand, 400));
	hand_rest(&hand, 500);
	roll(&hand, RIGHT_THUMB, 1, 30);
	hand_require(&hand, !presses_of(&hand, BTN_LEFT), "a click while it hovers");
	hand_lift(&hand, RIGHT_THUMB);
	hand_rest(&hand, 100);
	hand_require(&hand, presses_of(&hand, BTN_LEFT) == 1 && !is_down(&hand, BTN_LEFT), "no one click");
	hand_require(&hand, distance(hand_sent_since(&hand, 0).pointer, icon) < 1.5, "it misses");
	hand_finish(&hand);
}
END_TEST

START_TEST(a_rolling_tap_anywhere_on_a_radial_sends_its_tap_key_alone)
{
	struct hand hand;
	hand_start_on_text(&hand, "[radial r]\nat = 130mm, 60mm\nsize = 14mm\nkeys = 1 2 3 4\ntap_key = q\n",
			   _i);
	hand.digits[RIGHT_THUMB].trembles = true;
	hand_land(&hand, RIGHT_THUMB, hand_step_from(&hand, button, hand_random(&hand, 0, 6.5)));
	roll(&hand, RIGHT_THUMB, 1, hand_random(&hand, 40, 300));
	hand_lift(&hand, RIGHT_THUMB);
	hand_require(&hand, presses_of(&hand, KEY_Q) == 1 && hand_sent_since(&hand, 0).presses == 1,
		     "no tap");
	hand_finish(&hand);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_walk_and_an_aimed_skill_each_get_their_own_cursor_beside_a_palm, 0,
			    SEEDS);
	tcase_add_loop_test(tests, a_palm_that_holds_the_click_gives_way_to_a_thumb_that_walks, 0, SEEDS);
	tcase_add_loop_test(tests, a_thumb_that_trembles_anywhere_on_a_stick_presses_nothing_twice, 0, SEEDS);
	tcase_add_loop_test(tests, a_hovering_thumb_hits_an_icon_of_3_mm_though_it_rolls_as_it_lifts, 0,
			    SEEDS);
	tcase_add_loop_test(tests, a_rolling_tap_anywhere_on_a_radial_sends_its_tap_key_alone, 0, SEEDS);
}
