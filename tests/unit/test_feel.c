/* How a drag feels under real fingers: palms, rolling taps and aim. Check's loop index is the seed. */
#include "runner.h"

#include "hand.h"

#include <math.h>
#include <string.h>

enum { SEEDS = 120, THUMB = 0, SECOND_THUMB, STRAY };

#define DRAG "[drag d]\nzone = full\ncontext = *\n"
#define POINTER DRAG "output = pointer\n"
#define TAPS "tap_key = mouse_left\n"
#define PAIRS "two_finger_tap_key = mouse_right\ntwo_finger = scroll\n"
#define PINCH "[pinch p]\nzone = full\n"

static struct point mid_screen(struct hand *hand)
{
	struct point centre = {hand->size.width / 2, hand->size.height / 2};
	return hand_step_from(hand, centre, hand_random(hand, 0, 10));
}

static double distance(struct point a, struct point b)
{
	return hypot(a.x - b.x, a.y - b.y);
}

/* On each axis. */
static bool is_near(struct point a, struct point b, double slack)
{
	return fabs(a.x - b.x) <= slack && fabs(a.y - b.y) <= slack;
}

static struct point counts_between(const struct hand *hand, struct point from, struct point to)
{
	return (struct point){(to.x - from.x) * hand_delta_per_mm(hand),
			      (to.y - from.y) * hand_delta_per_mm(hand)};
}

static void move_by(struct hand *hand, int finger, double mm, double ms)
{
	hand_move(hand, finger, hand_step_from(hand, hand->digits[finger].at, mm), hand_frames_in(hand, ms));
}

static void tap(struct hand *hand, struct point at, double roll)
{
	hand_land(hand, THUMB, at);
	move_by(hand, THUMB, roll, hand_random(hand, 40, 150));
	hand_lift(hand, THUMB);
}

/* The index of the next press or release, or the count of events. */
static size_t next_key(const struct hand *hand, size_t index)
{
	while (index < hand->event_count && hand->events[index].type != ZINPUT_EVENT_KEY)
		index++;
	return index;
}

/* The same keys, at the same times and places. A fraction of a count or a step may have been left over. */
static void require_same(const struct hand *hand, size_t first, const struct hand *model, size_t model_first)
{
	for (size_t i = first, j = model_first;; i++, j++) {
		i = next_key(hand, i);
		j = next_key(model, j);
		struct sent a = hand_sent_between(hand, first, i),
			    b = hand_sent_between(model, model_first, j);
		hand_require(hand, is_near(a.motion, b.motion, 1) && is_near(a.wheel, b.wheel, 1),
			     "moved %g, %g and not %g, %g; turned %g and not %g", a.motion.x, a.motion.y,
			     b.motion.x, b.motion.y, a.wheel.y, b.wheel.y);
		hand_require(hand, is_near(a.pointer, b.pointer, 1e-6), "the pointer is elsewhere");
		if (i == hand->event_count && j == model->event_count)
			return;
		hand_require(hand, i < hand->event_count && j < model->event_count, "a key is lost or added");
		const struct zinput_event *key = &hand->events[i], *wanted = &model->events[j];
		hand_require(hand, key->code == wanted->code && key->time == wanted->time,
			     "key %u at %.3f ms, and not %u at %.3f", key->code, (double)key->time / MS,
			     wanted->code, (double)wanted->time / MS);
	}
}

static const char *const surfaces[] = {
	DRAG TAPS PAIRS,
	DRAG TAPS "smooth = yes\nacceleration = 1\n",
	DRAG "smooth = yes\n",
	POINTER TAPS PAIRS,
	POINTER TAPS "two_finger_key = mouse_middle\n" PINCH,
	DRAG "output = scroll\n" TAPS,
	"[stick s]\nzone = full\nkeys = wasd\ndirections = 8\nouter_key = shift\n",
	"[radial r]\nzone = full\nkeys = 1 2 3 4 5 6\n",
};

static void use_two_fingers(struct hand *hand, struct point at)
{
	hand_land(hand, THUMB, at);
	hand_rest(hand, hand_random(hand, 0, 100));
	hand_land(hand, SECOND_THUMB, hand_step_from(hand, at, 20));
	bool taps = hand_random(hand, 0, 3) < 1, pinches = hand_random(hand, 0, 2) < 1;
	struct point step = hand_step_from(hand, (struct point){0}, taps ? 0 : 0.6);
	for (unsigned left = taps ? 2 : 20; left > 0; left--) {
		struct point *a = &hand->digits[THUMB].at, *b = &hand->digits[SECOND_THUMB].at;
		*a = (struct point){a->x + step.x, a->y + step.y};
		*b = pinches ? point_between(*a, *b, 1.03) : (struct point){b->x + step.x, b->y + step.y};
		hand_frame(hand);
	}
	hand_lift(hand, THUMB);
	hand_lift(hand, SECOND_THUMB);
}

enum { TAP, ANOTHER_TAP, SWIPE, PAIR, ANOTHER_PAIR, PLAYS };

static void make_a_gesture(struct hand *hand, int gesture)
{
	struct point at = mid_screen(hand);
	if (gesture >= PAIR) {
		use_two_fingers(hand, at);
	} else if (gesture == SWIPE) {
		hand_land(hand, THUMB, at);
		move_by(hand, THUMB, hand_random(hand, 7, 25), hand_random(hand, 60, 500));
		hand_lift(hand, THUMB);
	} else {
		tap(hand, at, hand_random(hand, 0, 1));
	}
	hand_rest(hand, hand_random(hand, 50, 400));
}

START_TEST(a_resting_palm_changes_nothing_that_later_fingers_send)
{
	const char *text = surfaces[_i % LENGTH(surfaces)];
	struct hand hands[2];
	size_t first[2];
	for (int has_palm = 0; has_palm < 2; has_palm++) {
		struct hand *hand = &hands[has_palm];
		hand_start_on_text(hand, text, _i);
		hand->digits[STRAY].down = has_palm;
		hand->digits[STRAY].at = (struct point){hand_random(hand, 5, 140), hand->size.height - 4};
		hand->digits[STRAY].trembles = true;
		hand->digits[THUMB].trembles = hand->digits[SECOND_THUMB].trembles = _i % 2;
		hand_rest(hand, hand_random(hand, 220, 900));
		player_wait(&hand->player, 30 * MS);
		first[has_palm] = hand->event_count;
		for (int left = 8; left > 0; left--)
			make_a_gesture(hand,
				       (int)hand_random(hand, 0, strstr(text, "two_finger") ? PLAYS : PAIR));
		make_a_gesture(hand, SWIPE);
	}
	ck_assert_uint_gt(hands[0].event_count, 0);
	require_same(&hands[1], first[1], &hands[0], first[0]);
	hand_finish(&hands[0]);
	hand_finish(&hands[1]);
}
END_TEST

START_TEST(a_brief_touch_changes_nothing_for_a_finger_that_has_moved)
{
	struct hand hands[2];
	for (int has_strays = 0; has_strays < 2; has_strays++) {
		struct hand *hand = &hands[has_strays];
		hand_start_on_text(hand, surfaces[_i % LENGTH(surfaces)], _i);
		hand->digits[STRAY].trembles = true;
		hand_land(hand, THUMB, mid_screen(hand));
		move_by(hand, THUMB, hand_random(hand, 7, 12), hand_random(hand, 170, 400));
		for (int stray = 0; stray < 5; stray++) {
			hand->digits[STRAY].at = hand_step_from(hand, mid_screen(hand), 25);
			hand->digits[STRAY].down = has_strays;
			move_by(hand, THUMB, hand_random(hand, 0, 2) < 1 ? 0 : 4, hand_random(hand, 10, 190));
			hand->digits[STRAY].down = false;
			move_by(hand, THUMB, hand_random(hand, 0, 3), hand_random(hand, 10, 300));
		}
		hand_lift(hand, THUMB);
		hand_rest(hand, 300);
	}
	require_same(&hands[1], 0, &hands[0], 0);
	hand_finish(&hands[0]);
	hand_finish(&hands[1]);
}
END_TEST

static const char *const tapping[] = {
	DRAG TAPS,    DRAG TAPS PAIRS,    DRAG TAPS "long_key = mouse_right\nsmooth = yes\ntap_hold = no\n",
	POINTER TAPS, POINTER TAPS PAIRS, POINTER TAPS "long_key = mouse_right\ntap_hold = no\n",
};

START_TEST(both_clicks_of_a_rolling_double_tap_land_where_the_cursor_was)
{
	const char *text = tapping[_i % LENGTH(tapping)];
	struct hand hand;
	hand_start_on_text(&hand, text, _i);
	for (int round = 0; round < 10; round++) {
		size_t first = hand.event_count;
		struct point at = mid_screen(&hand);
		tap(&hand, at, hand_random(&hand, 0, 1.99));
		hand_rest(&hand, hand_random(&hand, 40, 220));
		tap(&hand, hand_step_from(&hand, at, hand_random(&hand, 0, 1.99)),
		    hand_random(&hand, 0, 1.99));
		hand_rest(&hand, 400);

		struct sent sent = hand_sent_since(&hand, first);
		bool points = strstr(text, "pointer");
		hand_require(&hand, sent.presses == 2, "%u clicks", sent.presses);
		hand_require(&hand, sent.motions == points, "the cursor moved %u times", sent.motions);
		hand_require(&hand, !points || is_near(sent.pointer, at, 1e-6), "the clicks are elsewhere");
	}
	hand_finish(&hand);
}
END_TEST

START_TEST(a_slow_movement_is_no_tap_or_long_press_and_loses_no_distance)
{
	const char *text = tapping[_i % LENGTH(tapping)];
	struct hand hand;
	hand_start_on_text(&hand, text, _i);
	for (int round = 0; round < 10; round++) {
		size_t first = hand.event_count;
		struct point from = mid_screen(&hand);
		double ms = hand_random(&hand, 450, 1200);
		double mm_a_second = hand_random(&hand, strstr(text, "long_key") ? 3.4 : 0.5, 8);
		hand_land(&hand, THUMB, from);
		move_by(&hand, THUMB, mm_a_second * ms / 1000, ms);
		hand_lift(&hand, THUMB);
		hand_rest(&hand, 300);

		struct sent sent = hand_sent_since(&hand, first);
		struct point to = hand.digits[THUMB].at;
		hand_require(&hand, !sent.presses, "a press at %g mm a second", mm_a_second);
		hand_require(&hand,
			     strstr(text, "pointer")
				     ? is_near(sent.pointer, to, 1e-6)
				     : is_near(sent.motion, counts_between(&hand, from, to), 1),
			     "distance is lost at %g mm a second", mm_a_second);
	}
	hand_finish(&hand);
}
END_TEST

static void widen(struct point *least, struct point *most, struct point place)
{
	*least = (struct point){fmin(least->x, place.x), fmin(least->y, place.y)};
	*most = (struct point){fmax(most->x, place.x), fmax(most->y, place.y)};
}

START_TEST(smooth_never_overshoots_loses_no_count_and_sleeps)
{
	struct hand hand;
	hand_start_on_text(&hand, DRAG "smooth = yes\n", _i);
	struct point landing = mid_screen(&hand);
	hand_land(&hand, THUMB, landing);
	for (int round = 0; round < 10; round++) {
		struct point from = hand.digits[THUMB].at, cursor = {0}, least = {0}, most = {0};
		size_t first = hand.event_count, seen = first;
		/* Half a count is left over before the round and after it, and a switch drops as much. */
		double slack = 1.001;
		for (int stroke = 0; stroke < 3; stroke++) {
			struct point to =
				hand_step_from(&hand, landing, hand_random(&hand, 0, _i % 3 ? 30 : 2));
			hand_move(&hand, THUMB, to, (unsigned)hand_random(&hand, 4, 20));
			if (hand_random(&hand, 0, 4) < 1) {
				hand_set_context(&hand, stroke % 2 ? "a" : "b");
				slack += 0.5;
			}
			widen(&least, &most, counts_between(&hand, from, to));
			for (; seen < hand.event_count; seen++) {
				cursor.x += hand.events[seen].dx;
				cursor.y += hand.events[seen].dy;
				struct point inside = {clamp(cursor.x, least.x, most.x),
						       clamp(cursor.y, least.y, most.y)};
				hand_require(&hand, is_near(cursor, inside, slack), "it overshoots");
			}
		}
		player_wait(&hand.player, hand.period);
		hand_require(&hand, zinput_engine_deadline(hand.player.engine) == ZINPUT_NO_DEADLINE,
			     "it is awake a period after the last report");
		cursor = hand_sent_since(&hand, first).motion;
		struct point wanted = counts_between(&hand, from, hand.digits[THUMB].at);
		hand_require(&hand, is_near(cursor, wanted, slack), "sent %g, %g of %g, %g", cursor.x,
			     cursor.y, wanted.x, wanted.y);
		hand_rest(&hand, hand_random(&hand, 0, 100));
	}
	hand_finish(&hand);
}
END_TEST

static bool is_centred(const struct hand *hand)
{
	return is_near(hand_sent_since(hand, 0).tilt, (struct point){0}, 0);
}

START_TEST(a_pad_drag_is_centred_under_a_tremor_and_after_a_lift)
{
	struct hand hand;
	hand_start_on_text(&hand, _i % 2 ? DRAG "output = pad_right\n" : DRAG "output = pad_right\n" TAPS,
			   _i);
	hand.digits[THUMB].trembles = true;
	for (int round = 0; round < 5; round++) {
		size_t first = hand.event_count;
		hand_land(&hand, THUMB, mid_screen(&hand));
		hand_rest(&hand, 500);
		hand_require(&hand, hand.event_count == first, "a finger that has only landed tilts it");
		move_by(&hand, THUMB, hand_random(&hand, 8, 15), hand_random(&hand, 60, 200));
		hand_require(&hand, !is_centred(&hand), "a swipe does not tilt it");

		hand_rest(&hand, 500);
		first = hand.event_count;
		hand_rest(&hand, 500);
		hand_require(&hand, is_centred(&hand) && hand.event_count == first, "a tremor tilts it");
		move_by(&hand, THUMB, 12, 100);
		hand_lift(&hand, THUMB);
		hand_require(&hand, is_centred(&hand), "it is tilted after a lift");
		hand_rest(&hand, 300);
	}
	hand_finish(&hand);
}
END_TEST

/* The counts for a swipe of 40 mm. */
static double swipe(struct hand *hand, unsigned frames)
{
	hand_restart(hand);
	hand_land(hand, THUMB, (struct point){30, 30});
	hand_move(hand, THUMB, (struct point){62, 54}, frames);
	hand_lift(hand, THUMB);
	hand_rest(hand, 50);
	return distance(hand_sent_since(hand, 0).motion, (struct point){0});
}

START_TEST(with_acceleration_a_faster_swipe_turns_further_and_with_0_as_far)
{
	AUTO_FREE char *text =
		text_format(DRAG "acceleration = %g\nsmooth = %d\n", 0.5 * (1 + _i % 20), _i % 3 == 0);
	struct hand hand, plain;
	hand_start_on_text(&hand, text, _i);
	hand_start_on_text(&plain, DRAG "acceleration = 0\n", _i);
	double exact = 40 * hand_delta_per_mm(&hand), slower = swipe(&hand, hand_frames_in(&hand, 2500));
	hand_require(&hand, fabs(slower - exact) < 1, "fine aim is accelerated");
	for (unsigned frames = hand_frames_in(&hand, 2000); frames >= 4; frames = frames * 3 / 4) {
		double counts = swipe(&hand, frames);
		hand_require(&hand, counts > slower - 1.5, "%g counts, and %g when slower", counts, slower);
		hand_require(&plain, fabs(swipe(&plain, frames) - exact) < 1, "0 accelerates");
		slower = counts;
	}
	ck_assert_double_gt(slower, 1.3 * exact);
	hand_finish(&hand);
	hand_finish(&plain);
}
END_TEST

static void flick(struct hand *hand)
{
	hand_land(hand, THUMB, mid_screen(hand));
	move_by(hand, THUMB, hand_random(hand, 15, 30), 80);
	hand_lift(hand, THUMB);
}

/* The counts that come within the time. */
static double glide_for(struct hand *hand, double ms)
{
	size_t first = hand->event_count;
	player_wait(&hand->player, (uint64_t)(ms * MS));
	return distance(hand_sent_since(hand, first).motion, (struct point){0});
}

START_TEST(a_glide_slows_and_ends_and_a_touch_stops_it_without_a_tap)
{
	double seconds = 0.8 + 0.4 * (_i % 11);
	AUTO_FREE char *text = text_format(DRAG TAPS "momentum = %g\nsmooth = %d\n", seconds, _i % 2);
	struct hand hand;
	hand_start_on_text(&hand, text, _i);
	flick(&hand);
	double before = glide_for(&hand, seconds * 200);
	hand_require(&hand, before > 20, "a flick does not glide");
	for (int fifth = 1; fifth < 5; fifth++) {
		double counts = glide_for(&hand, seconds * 200);
		hand_require(&hand, counts < before, "%g counts after %g", counts, before);
		before = counts;
	}
	hand_require(&hand, zinput_engine_deadline(hand.player.engine) == ZINPUT_NO_DEADLINE,
		     "it does not end");

	flick(&hand);
	glide_for(&hand, hand_random(&hand, 10, seconds * 400));
	hand_land(&hand, THUMB, mid_screen(&hand));
	glide_for(&hand, 30); /* what smooth still holds */
	size_t first = hand.event_count;
	hand_lift(&hand, THUMB);
	glide_for(&hand, seconds * 1000);
	hand_require(&hand, hand.event_count == first, "a touch does not stop it, or taps");
	hand_finish(&hand);
}
END_TEST

#define EVERYWHERE "at = 50%, 50%\nsize = 80mm, 70mm\ncontext = *\n"

START_TEST(no_touch_from_before_a_switch_presses_anything_after_it)
{
	static const char *const maps[] = {
		DRAG TAPS PAIRS "long_key = mouse_middle\n",
		POINTER TAPS PAIRS,
		POINTER "key = mouse_left\nlong_key = mouse_right\n",
		"[drag look]\nzone = full\n[drag cursor]\nzone = full\ncontext = menu\noutput = pointer\n"
		"key = mouse_left\n",
		"[drag look]\nzone = full\n[drag cursor]\nzone = full\ncontext = menu\n" TAPS PAIRS,
		"[button b]\n" EVERYWHERE "key = a\nlong_key = b\ndouble_key = c\n",
		"[button b]\n" EVERYWHERE "key = a\naim = 50%, 50%\n",
		"[radial r]\nzone = full\ncontext = *\nkeys = 1 2 3 4\n",
		"[strip s]\n" EVERYWHERE "keys = 1 2 3 4 5 6\nvisible = 3\n",
	};
	struct hand hand;
	const char *text = maps[_i % LENGTH(maps)];
	hand_start_on_text(&hand, text, _i);
	for (int round = 0; round < 20; round++) {
		hand_restart(&hand);
		struct point at = mid_screen(&hand);
		/* A double_key that is held carries on, as a plain button's key does. */
		if (hand_random(&hand, 0, 3) < 1 && !strstr(text, "double_key")) {
			tap(&hand, at, 0);
			hand_rest(&hand, 100);
		}
		hand_land(&hand, THUMB, at);
		if (hand_random(&hand, 0, 3) < 1)
			hand_land(&hand, SECOND_THUMB, hand_step_from(&hand, at, 15));
		move_by(&hand, THUMB, round % 3 ? 0.2 : 8, hand_random(&hand, 0, 120));
		size_t first = hand.event_count;
		hand_set_context(&hand, "menu");
		move_by(&hand, THUMB, round % 4 ? 0.2 : 8, hand_random(&hand, 0, round % 2 ? 60 : 700));
		hand_lift(&hand, THUMB);
		hand_lift(&hand, SECOND_THUMB);
		hand_rest(&hand, 500);
		hand_require(&hand, !hand_sent_since(&hand, first).presses, "a press in the menu");
	}
	hand_finish(&hand);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_resting_palm_changes_nothing_that_later_fingers_send, 0, SEEDS);
	tcase_add_loop_test(tests, a_brief_touch_changes_nothing_for_a_finger_that_has_moved, 0, SEEDS);
	tcase_add_loop_test(tests, both_clicks_of_a_rolling_double_tap_land_where_the_cursor_was, 0,
			    SEEDS / 2);
	tcase_add_loop_test(tests, a_slow_movement_is_no_tap_or_long_press_and_loses_no_distance, 0,
			    SEEDS / 2);
	tcase_add_loop_test(tests, smooth_never_overshoots_loses_no_count_and_sleeps, 0, SEEDS / 2);
	tcase_add_loop_test(tests, a_pad_drag_is_centred_under_a_tremor_and_after_a_lift, 0, SEEDS / 2);
	tcase_add_loop_test(tests, with_acceleration_a_faster_swipe_turns_further_and_with_0_as_far, 0,
			    SEEDS / 2);
	tcase_add_loop_test(tests, a_glide_slows_and_ends_and_a_touch_stops_it_without_a_tap, 0, SEEDS / 2);
	tcase_add_loop_test(tests, no_touch_from_before_a_switch_presses_anything_after_it, 0, SEEDS / 2);
}
