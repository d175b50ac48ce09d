#include "fixtures.h"
#include "stage.h"

#define SECOND (1000 * MS)

enum { NONE = 0, STEAM = 769, GAME = 620 };

static struct feed feed;
static struct front front;
static struct stage stage;

/* The notice's title is its `since`. reason may be NULL. */
static void status_at(int seconds, int since, const char *reason)
{
	json_decref(feed.link.status);
	json_t *notice =
		since ? json_pack("{so si}", "title", json_sprintf("%d", since), "since", since) : NULL;
	feed.link.status =
		json_pack("{sb s[s*] so?}", "paused", reason != NULL, "paused_by", reason, "notice", notice);
	stage_follow_status(&stage, &feed, seconds * SECOND);
	message_follow(&stage.message, &feed.link, &front, seconds * SECOND);
}

static void front_at(int seconds, uint32_t app)
{
	front = (struct front){.is_told = true, .app = app};
	message_follow(&stage.message, &feed.link, &front, seconds * SECOND);
}

static const char *title_at(int seconds)
{
	const char *title = stage_signs(&stage, false, seconds * SECOND).title;
	return title ? title : "";
}

static void set_up(void)
{
	stage = (struct stage){0};
	feed = (struct feed){0};
	front = (struct front){0};
}

static void tear_down(void)
{
	g_free(stage.title);
	json_decref(stage.message.notice);
	json_decref(feed.link.status);
	zinput_map_unref(feed.map);
}

START_TEST(each_notice_is_shown_once_for_eight_seconds_from_when_it_is_first_seen)
{
	status_at(100, 1, NULL);
	ck_assert_str_eq(title_at(108), "1");
	ck_assert_int_eq(stage_next_change(&stage, 100 * SECOND), 108 * SECOND);
	status_at(109, 1, NULL);
	ck_assert(stage_is_empty(&stage, 109 * SECOND));
	ck_assert_int_eq(stage_next_change(&stage, 109 * SECOND), NEVER);
	status_at(110, 2, NULL);
	ck_assert_str_eq(title_at(110), "2");
	status_at(120, 1, NULL);
	ck_assert_str_eq(title_at(120), "");
}
END_TEST

START_TEST(no_usual_notice_displaces_it)
{
	status_at(10, 1, NULL);
	feed.map = parse("[drag d]\nzone = full\n");
	feed.map_serial = 1;
	status_at(11, 1, NULL);
	ck_assert_str_eq(title_at(11), "1");
	status_at(12, 1, "player");
	ck_assert_str_eq(title_at(12), "1");
}
END_TEST

START_TEST(it_waits_while_the_screen_is_not_the_players)
{
	static const char *const reasons[] = {"lock", "sleep", "seat"};
	status_at(10, 1, reasons[_i]);
	ck_assert(stage_is_empty(&stage, 10 * SECOND));
	status_at(30, 1, NULL);
	ck_assert_str_eq(title_at(30), "1");
	status_at(31, 1, reasons[_i]);
	ck_assert(stage_is_empty(&stage, 31 * SECOND));
	status_at(50, 1, NULL);
	ck_assert_str_eq(title_at(57), "1");
	status_at(60, 1, reasons[_i]);
	status_at(70, 1, NULL);
	ck_assert_str_eq(title_at(70), "");
}
END_TEST

START_TEST(one_that_came_over_steam_is_shown_again_over_the_first_game)
{
	front_at(0, STEAM);
	status_at(10, 1, "focus");
	ck_assert_str_eq(title_at(10), "1");
	front_at(30, NONE);
	ck_assert_str_eq(title_at(30), "");
	front_at(40, GAME);
	ck_assert_str_eq(title_at(47), "1");
	front_at(50, STEAM);
	front_at(60, GAME);
	ck_assert_str_eq(title_at(60), "");
}
END_TEST

START_TEST(one_whose_sender_has_left_runs_its_time_and_spares_the_next_game)
{
	front_at(0, STEAM);
	status_at(10, 1, NULL);
	status_at(11, NONE, NULL);
	ck_assert_str_eq(title_at(17), "1");
	front_at(40, GAME);
	ck_assert_str_eq(title_at(40), "");
}
END_TEST

START_TEST(it_goes_with_the_daemon)
{
	status_at(10, 1, NULL);
	g_clear_pointer(&feed.link.status, json_decref);
	message_follow(&stage.message, &feed.link, &front, 11 * SECOND);
	ck_assert(stage_is_empty(&stage, 11 * SECOND));
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, set_up, tear_down);
	tcase_add_test(tests, each_notice_is_shown_once_for_eight_seconds_from_when_it_is_first_seen);
	tcase_add_test(tests, no_usual_notice_displaces_it);
	tcase_add_loop_test(tests, it_waits_while_the_screen_is_not_the_players, 0, 3);
	tcase_add_test(tests, one_that_came_over_steam_is_shown_again_over_the_first_game);
	tcase_add_test(tests, one_whose_sender_has_left_runs_its_time_and_spares_the_next_game);
	tcase_add_test(tests, it_goes_with_the_daemon);
}
