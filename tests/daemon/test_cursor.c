/* The steered cursor, against a model of gamescope's. Times are given, so no timer runs. */
#include "runner.h"

#include "cursor.h"

#include <stdlib.h>

enum { PLACER = 7 };
#define START (1000000 * SECOND)

/* 640x480 on 1280x800, with bars at the sides. */
static const struct picture pillarbox = {{1.0 / 12, 0}, {10.0 / 12, 1}, {640, 480}};

static struct loop loop;
static struct cursor cursor;
static struct {
	struct spot at, pressed_at, released_at;
	int travel, presses;
	bool down;
} seen;

void devices_write(struct devices *devices, enum zinput_device id, const struct input_event *events,
		   size_t count, uint64_t now)
{
	ck_assert_int_eq(id, ZINPUT_DEVICE_MOUSE);
	ck_assert_int_eq(events[count - 1].type, EV_SYN);
	for (const struct input_event *event = events; event < events + count - 1; event++) {
		if (event->type == EV_KEY) {
			ck_assert_int_ne(seen.down, event->value);
			seen.down = event->value;
			seen.presses += event->value;
			*(seen.down ? &seen.pressed_at : &seen.released_at) = seen.at;
			continue;
		}
		double *place = event->code == REL_X ? &seen.at.x : &seen.at.y;
		*place = clamp(*place + event->value, 0, event->code == REL_X ? 639 : 479);
		seen.travel += abs(event->value);
	}
}

static void start(void)
{
	memset(&seen, 0, sizeof seen);
	seen.at = (struct spot){111, 222};
	cursor = (struct cursor){0};
	loop_open(&loop);
	cursor_open(&cursor, NULL, &loop);
	cursor_set_screen(&cursor, (struct extent){1280, 800}, PLACER);
	cursor_set_picture(&cursor, &pillarbox);
}

static void finish(void)
{
	cursor_close(&cursor);
	loop_close(&loop);
	ck_assert(!seen.down);
}

static uint64_t at(int ms)
{
	return START + (uint64_t)ms * MILLISECOND;
}

static void move(int ms, double x, double y)
{
	cursor_play(&cursor, &(struct zinput_event){.type = ZINPUT_EVENT_POSITION, .x = x, .y = y}, at(ms));
}

static void button(int ms, bool down)
{
	cursor_play(&cursor,
		    &(struct zinput_event){.type = ZINPUT_EVENT_KEY, .code = BTN_LEFT, .value = down},
		    at(ms));
}

static bool is_asked(void)
{
	return cursor_take_question(&cursor, &(struct spot){0});
}

static void put_at(int ms, double x, double y)
{
	seen.at = (struct spot){x, y};
	cursor_answer(&cursor, &seen.at, at(ms));
}

static void assert_at(struct spot spot, double x, double y)
{
	ck_assert_double_eq(spot.x, x);
	ck_assert_double_eq(spot.y, y);
}

START_TEST(a_click_waits_for_the_cursor_and_a_drag_goes_on_in_the_games_pixels)
{
	move(0, 0.5, 0.5);
	button(0, true);
	ck_assert(is_asked() && !is_asked() && !seen.down);
	put_at(1, 320, 240);
	ck_assert(seen.down);
	ck_assert_int_eq(seen.travel, 0);

	move(5000, 0.751, 0.251);
	assert_at(seen.at, 512, 120);
	move(5010, 0.99, 1);
	assert_at(seen.at, 639, 479);
	ck_assert(!is_asked());
}

START_TEST(a_click_that_began_late_lasts_as_long)
{
	move(0, 0.5, 0.5);
	button(0, true);
	ck_assert(is_asked());
	button(35, false);
	put_at(100, 320, 240);
	ck_assert(seen.down);
	ck_assert_uint_eq(cursor.timer.due, at(135));
	move(135, 0.25, 0.25);
	ck_assert(!seen.down);
	assert_at(seen.released_at, 320, 240);
}

START_TEST(the_cursor_rests_after_a_late_press_as_it_would_after_a_prompt_one)
{
	move(0, 0.5, 0.5);
	button(0, true);
	ck_assert(is_asked());
	move(35, 0.751, 0.251);
	put_at(100, 320, 240);
	assert_at(seen.at, 320, 240);
	ck_assert_uint_eq(cursor.timer.due, at(135));
	move(150, 0.751, 0.251);
	assert_at(seen.at, 512, 120);
}

START_TEST(nothing_follows_a_release_so_closely_that_libinput_takes_it_for_a_bounce)
{
	move(0, 0.5, 0.5);
	button(0, true);
	ck_assert(is_asked());
	put_at(0, 320, 240);
	button(35, false);
	move(36, 0.751, 0.251);
	button(36, true);
	ck_assert(!seen.down);
	assert_at(seen.at, 320, 240);
	move(65, 0.9, 0.9);
	assert_at(seen.pressed_at, 512, 120);
}

START_TEST(where_the_client_cannot_warp_the_push_is_no_larger_than_the_game)
{
	move(0, 0.5, 0.5);
	button(0, true);
	ck_assert(is_asked());
	cursor_answer(&cursor, NULL, at(1));
	assert_at(seen.pressed_at, 320, 240);
	ck_assert_int_eq(seen.travel, 640 + 480 + 320 + 240);
}

START_TEST(a_silent_client_is_waited_for_once)
{
	move(0, 0.5, 0.5);
	ck_assert(is_asked());
	ck_assert_uint_eq(cursor.timer.due, at(500));
	move(500, 0.5, 0.5);
	assert_at(seen.at, 320, 240);

	seen.at = (struct spot){1, 2};
	button(2000, true);
	ck_assert(!is_asked());
	assert_at(seen.pressed_at, 320, 240);
}

START_TEST(a_pause_drops_a_click_that_waits)
{
	move(0, 0.5, 0.5);
	button(0, true);
	ck_assert(is_asked());
	cursor_let_go(&cursor);
	put_at(1, 320, 240);
	button(2, false);
	ck_assert_int_eq(seen.presses, 0);
}

START_TEST(no_click_is_lost_or_left_down_however_the_answers_come)
{
	unsigned seed = (unsigned)_i;
	int ms = 0, presses = 0;
	bool down = false, open = false;
	for (int i = 0; i < 400; i++, ms += rand_r(&seed) % (_i % 2 ? 400 : 4)) {
		int what = rand_r(&seed) % 100;
		if (what < 45) {
			move(ms, rand_r(&seed) % 100 / 99.0, rand_r(&seed) % 100 / 99.0);
		} else if (what < 98) {
			button(ms, down = !down);
			presses += down;
		} else if (open) {
			put_at(ms, 10, 20);
			open = false;
		}
		open |= is_asked();
	}
	if (down)
		button(ms, false);
	for (int i = 0; i < 100 && cursor.count; i++) {
		move(ms += 1000, 0.5, 0.5);
		is_asked();
	}
	ck_assert(!seen.down);
	ck_assert_int_eq(seen.presses, presses);
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, start, finish);
	tcase_add_test(tests, a_click_waits_for_the_cursor_and_a_drag_goes_on_in_the_games_pixels);
	tcase_add_test(tests, a_click_that_began_late_lasts_as_long);
	tcase_add_test(tests, the_cursor_rests_after_a_late_press_as_it_would_after_a_prompt_one);
	tcase_add_test(tests, nothing_follows_a_release_so_closely_that_libinput_takes_it_for_a_bounce);
	tcase_add_test(tests, where_the_client_cannot_warp_the_push_is_no_larger_than_the_game);
	tcase_add_test(tests, a_silent_client_is_waited_for_once);
	tcase_add_test(tests, a_pause_drops_a_click_that_waits);
	tcase_add_loop_test(tests, no_click_is_lost_or_left_down_however_the_answers_come, 0, 40);
}
