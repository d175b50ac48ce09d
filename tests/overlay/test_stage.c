#include "fixtures.h"
#include "stage.h"

#include <glib.h>

#define SECOND (1000 * MS)

static struct feed feed;
static struct stage stage;

/* reason may be NULL. */
static void status_at(int64_t time, const char *context, const char *reason)
{
	json_decref(feed.link.status);
	feed.link.status = json_pack("{s[s] sb s[s*] sf}", "stack", context, "paused", reason != NULL,
				     "paused_by", reason, "opacity", 0.8);
	stage_follow_status(&stage, &feed, time);
}

static void finger_at(int64_t time, bool down)
{
	feed.views[0].touched = down;
	stage_follow_view(&stage, &feed, time);
}

static void set_up(void)
{
	stage = (struct stage){0};
	feed = (struct feed){.map = parse("[map]\nname = Racer\n[drag d]\nzone = full\n"), .map_serial = 1};
	feed.views = allocate((size_t)feed.map->count, sizeof *feed.views);
	status_at(0, DEFAULT_CONTEXT, NULL);
}

static void tear_down(void)
{
	g_free(stage.title);
	json_decref(feed.link.status);
	free(feed.views);
	zinput_map_unref(feed.map);
}

START_TEST(untouched_controls_fade_and_then_nothing_is_due)
{
	ck_assert_double_eq(stage_controls_opacity(&stage, 4 * SECOND), 0.8);
	ck_assert_int_eq(stage_next_change(&stage, 4 * SECOND), 5 * SECOND);
	ck_assert_double_eq(stage_controls_opacity(&stage, 6 * SECOND), 0.4);
	ck_assert_double_eq(stage_notice_opacity(&stage, 6 * SECOND), 0);
	ck_assert_int_eq(stage_next_change(&stage, 6 * SECOND), NEVER);
}
END_TEST

START_TEST(a_resting_finger_keeps_them_bright_with_no_timer)
{
	finger_at(10 * SECOND, true);
	status_at(11 * SECOND, "car", NULL);
	ck_assert_double_eq(stage_controls_opacity(&stage, 99 * SECOND), 0.8);
	ck_assert_int_eq(stage_next_change(&stage, 20 * SECOND), NEVER);
	finger_at(100 * SECOND, false);
	ck_assert_int_eq(stage_next_change(&stage, 100 * SECOND), 105 * SECOND);
}
END_TEST

START_TEST(a_new_map_or_context_is_announced_and_other_news_is_not)
{
	ck_assert_str_eq(stage.title, "Racer");
	status_at(10 * SECOND, DEFAULT_CONTEXT, NULL);
	ck_assert_double_eq(stage_notice_opacity(&stage, 10 * SECOND), 0);
	status_at(20 * SECOND, "car", NULL);
	ck_assert_str_eq(stage.title, "Car");
	ck_assert_double_eq(stage_notice_opacity(&stage, 20 * SECOND), 1);
}
END_TEST

START_TEST(a_map_that_came_behind_steam_is_announced_when_its_game_first_shows)
{
	feed.map_serial++;
	status_at(10 * SECOND, DEFAULT_CONTEXT, "focus");
	status_at(20 * SECOND, DEFAULT_CONTEXT, NULL);
	ck_assert_double_eq(stage_notice_opacity(&stage, 20 * SECOND), 1);
	status_at(30 * SECOND, DEFAULT_CONTEXT, "focus");
	status_at(40 * SECOND, DEFAULT_CONTEXT, NULL);
	ck_assert_double_eq(stage_notice_opacity(&stage, 40 * SECOND), 0);
}
END_TEST

START_TEST(the_players_pause_says_how_to_resume)
{
	status_at(10 * SECOND, DEFAULT_CONTEXT, "player");
	ck_assert_str_eq(stage.detail, "Hold both top corners to resume");
	ck_assert_double_eq(stage_notice_opacity(&stage, 12 * SECOND), 1);
	ck_assert_double_eq(stage_controls_opacity(&stage, 12 * SECOND), 0);
}
END_TEST

START_TEST(any_other_pause_shows_nothing_at_once)
{
	static const char *const reasons[] = {"lock", "sleep", "seat", "client"};
	status_at(1, DEFAULT_CONTEXT, "player");
	status_at(2, DEFAULT_CONTEXT, reasons[_i]);
	ck_assert_double_eq(stage_notice_opacity(&stage, 2), 0);
	ck_assert_double_eq(stage_controls_opacity(&stage, 2), 0);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, set_up, tear_down);
	tcase_add_test(tests, untouched_controls_fade_and_then_nothing_is_due);
	tcase_add_test(tests, a_resting_finger_keeps_them_bright_with_no_timer);
	tcase_add_test(tests, a_new_map_or_context_is_announced_and_other_news_is_not);
	tcase_add_test(tests, a_map_that_came_behind_steam_is_announced_when_its_game_first_shows);
	tcase_add_test(tests, the_players_pause_says_how_to_resume);
	tcase_add_loop_test(tests, any_other_pause_shows_nothing_at_once, 0, 4);
}
