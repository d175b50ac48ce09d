/* The first page and the sliders, and what real fingers do on them. */
#include "map_files.h"
#include "menu_fixtures.h"
#include "text.h"

#include <sys/stat.h>

#define SOUND "[button a]\nzone = left\nkey = a\n"

enum { THUMB, PALM };

static struct point beside(struct point point, double x, double y)
{
	return (struct point){point.x + x, point.y + y};
}

static void land_on(struct player *player, int finger, const char *name)
{
	player_touch(player, finger, ZINPUT_TOUCH_DOWN, centre_of_target(player, name));
}

static void end_touch(struct player *player, int finger, enum zinput_touch_phase phase)
{
	menu_touch(player->menu, finger, phase, NAN, NAN);
}

START_TEST(each_button_calls_its_hook)
{
	struct player *player = open_menu(SCREEN_SMALL, SHIPPED("doom"));
	ck_assert(player_find(player, "layout:doom")->flags & IS_ON);
	play(player, "none keyboard cursor steam quick-access pause close");
	assert_calls(player, "pick none; close keyboard; close cursor; close steam; close quick-access; "
			     "pause; close");
	player->facts.is_paused = true;
	menu_set_facts(player->menu, &player->facts);
	play(player, "resume");
	assert_calls(player, "resume");
	player_free(player);
}
END_TEST

START_TEST(what_needs_a_map_a_game_or_steam_is_absent_without)
{
	struct player *player =
		player_new((struct menu_facts){test_canvas(SCREEN_SMALL), .tuning = {1, 1, 1}});
	ck_assert(player_find(player, "none")->flags & IS_ON);
	ck_assert(!player_find(player, "pause") && !player_find(player, "arrange") &&
		  !player_find(player, "steam"));
	play(player, "keyboard cursor tuning opacity@0");
	ck_assert(!player_find(player, "size"));
	player_free(player);
}
END_TEST

/* So that the maps that follow by their names are on the second page. */
static void fill_first_page(void)
{
	size_t count;
	struct map_file *files = map_files_list(&count);
	map_files_free(files, count);
	for (size_t i = count + 1; i < 20; i++)
		write_map(DECIMAL((double)i, 0), SOUND);
}

START_TEST(a_broken_layout_says_why_and_is_not_picked)
{
	fill_first_page();
	write_map("a", "[button a]\nzone = left\nkey = spcae\n");
	write_map("b", SOUND);
	ck_assert_int_eq(mkfifo(OWN("c"), 0600), 0);
	struct player *player = open_menu(SCREEN_SMALL, NULL);
	play(player, "next");
	repaint(player);
	ck_assert(player_find(player, "layout:a")->flags & IS_ALARMING);
	play(player, "layout:a");
	ck_assert(strstr(player->menu->dialog.text, "spcae"));
	write_map("b", "broken since it was drawn");
	play(player, "ok layout:b ok layout:c ok");
	assert_calls(player, "");
	player_free(player);
}
END_TEST

START_TEST(a_swipe_turns_the_page_and_picks_nothing)
{
	fill_first_page();
	write_map("a", SOUND);
	struct player *player = open_menu(SCREEN_SMALL, NULL);
	play(player, "layout:doom@0.1,0.3");
	assert_calls(player, "");
	play(player, "layout:a");
	assert_calls(player, "pick ~/zinput/maps/a.ini");
	player_free(player);
}
END_TEST

START_TEST(a_tap_may_roll_off_its_target_but_not_slide_away)
{
	struct player *player = open_menu(SCREEN_SMALL, NULL);
	struct point centre = centre_of_target(player, "close");
	double edge = player_find(player, "close")->area.height / 2;
	for (int roll = 2; roll <= 6; roll += 4) {
		player_touch(player, THUMB, ZINPUT_TOUCH_DOWN, beside(centre, 0, edge - 0.5));
		ck_assert(player_find(player, "close")->flags & IS_PRESSED);
		player_touch(player, THUMB, ZINPUT_TOUCH_MOVE, beside(centre, 0, edge + roll));
		ck_assert_int_eq(!(player_find(player, "close")->flags & IS_PRESSED), roll != 2);
		assert_calls(player, "");
		end_touch(player, THUMB, ZINPUT_TOUCH_UP);
		assert_calls(player, roll == 2 ? "close" : "");
	}
	player_free(player);
}
END_TEST

START_TEST(a_cancel_a_stray_lift_and_a_long_rest_do_nothing)
{
	struct player *player = open_menu(SCREEN_SMALL, NULL);
	land_on(player, THUMB, "none");
	end_touch(player, THUMB, ZINPUT_TOUCH_CANCEL);
	player_touch(player, THUMB, ZINPUT_TOUCH_MOVE, centre_of_target(player, "none"));
	end_touch(player, THUMB, ZINPUT_TOUCH_UP);
	land_on(player, PALM, "none");
	player->menu->presses[0].since -= UINT64_C(10) * G_USEC_PER_SEC;
	end_touch(player, PALM, ZINPUT_TOUCH_UP);
	assert_calls(player, "");
	player_free(player);
}
END_TEST

START_TEST(a_resting_palm_blocks_nothing_and_does_nothing)
{
	struct player *player = open_menu(SCREEN_SMALL, NULL);
	for (int i = 0; i < 2 * MAX_PRESSES; i++)
		land_on(player, 100 + i, "layout:fps");
	play(player, "cursor");
	for (int i = 0; i < 2 * MAX_PRESSES; i++)
		end_touch(player, 100 + i, ZINPUT_TOUCH_UP);
	assert_calls(player, "close cursor");

	play(player, "tuning");
	land_on(player, PALM, "size");
	player_touch(player, PALM, ZINPUT_TOUCH_MOVE, beside(centre_of_target(player, "size"), 3, 0));
	play(player, "close");
	end_touch(player, PALM, ZINPUT_TOUCH_UP);
	assert_calls(player, "tuning 1 1.05 1; tuned 1 1 1; close");
	player_free(player);
}
END_TEST

START_TEST(a_palm_that_lands_during_a_drag_is_no_tap)
{
	struct player *player = open_menu(SCREEN_SMALL, NULL);
	play(player, "tuning +opacity@0.5");
	land_on(player, PALM, "close");
	play(player, "lift");
	end_touch(player, PALM, ZINPUT_TOUCH_UP);
	assert_calls(player, "tuning 1 1 0.75; tuning 1 1 0.55; tuned 1 1 0.55");
	player_free(player);
}
END_TEST

START_TEST(the_sliders_have_their_ranges_and_detents)
{
	static const char *const steps[][2] = {
		{"sensitivity@0", "tuned 0.25 1 1"}, {"sensitivity@1", "tuned 4 1 1"},
		{"sensitivity@0.75", "tuned 2 1 1"}, {"sensitivity@0.53", "tuned 1 1 1"},
		{"size@0", "tuned 1 0.7 1"},         {"size@1.1", "tuned 1 1.3 1"},
		{"opacity@-0.1", "tuned 1 1.3 0.1"},
	};
	struct player *player = open_menu(SCREEN_MEDIUM, SHIPPED("doom"));
	play(player, "tuning");
	for (size_t i = 0; i < LENGTH(steps); i++) {
		play(player, steps[i][0]);
		ck_assert_str_eq(player->calls->pdata[player->calls->len - 1], steps[i][1]);
	}
	player_free(player);
}
END_TEST

static const char *shown_after(struct player *player, double sensitivity)
{
	player->facts.tuning.sensitivity = sensitivity;
	menu_set_facts(player->menu, &player->facts);
	return player_find(player, "sensitivity")->detail;
}

START_TEST(late_facts_do_not_move_the_knob_back)
{
	struct player *player = open_menu(SCREEN_SMALL, SHIPPED("doom"));
	play(player, "tuning +sensitivity@1");
	ck_assert_str_eq(shown_after(player, 1), "4×");
	play(player, "lift");
	ck_assert_str_eq(shown_after(player, 2), "4×");
	ck_assert_str_eq(shown_after(player, 4), "4×");
	ck_assert_str_eq(shown_after(player, 2), "2×");
	player_free(player);
}
END_TEST

START_TEST(a_value_beyond_the_slider_stays_until_it_is_moved)
{
	struct player *player = open_menu(SCREEN_SMALL, SHIPPED("doom"));
	play(player, "tuning");
	ck_assert_str_eq(shown_after(player, 12), "12×");
	play(player, "opacity");
	assert_calls(player, "tuned 12 1 0.55");
	land_on(player, THUMB, "sensitivity");
	player_touch(player, THUMB, ZINPUT_TOUCH_MOVE, target_track(player_find(player, "sensitivity"), 0));
	end_touch(player, THUMB, ZINPUT_TOUCH_CANCEL);
	assert_calls(player, "tuning 0.25 1 0.55; tuned 12 1 0.55");
	player_free(player);
}
END_TEST

START_TEST(only_what_changes_is_painted)
{
	struct player *player = open_menu(SCREEN_SMALL, SHIPPED("doom"));
	long whole = repaint(player);
	ck_assert_int_eq(whole, 800 * 480);
	menu_set_facts(player->menu, &player->facts);
	ck_assert_int_eq(repaint(player), 0);
	play(player, "+arrange");
	ck_assert_int_lt(repaint(player), whole / 20);
	play(player, "lift +control:use@0.8,0.5");
	repaint(player);
	play(player, "lift control:use larger");
	repaint(player);
	play(player, "larger");
	ck_assert_int_lt(repaint(player), whole / 8);
	player_free(player);
}
END_TEST

START_TEST(a_title_is_any_text)
{
	g_autofree char *endless = g_strnfill(100000, 'W');
	const char *titles[] = {"", " \n", "\xff\xfe<b>%s%n\1\x1b",
				"a\xcc\x81\xcc\x81\xcc\x81 \xd9\x85\xd8\xb1", endless};
	struct player *player = open_menu(SCREEN_SMALL, NULL);
	for (size_t i = 0; i < LENGTH(titles); i++) {
		player->facts.game = player->facts.note = titles[i];
		menu_set_facts(player->menu, &player->facts);
		repaint(player);
		play(player, "close");
	}
	player_free(player);
}
END_TEST

void add_tests(TCase *tests)
{
	add_home(tests);
	tcase_add_test(tests, each_button_calls_its_hook);
	tcase_add_test(tests, what_needs_a_map_a_game_or_steam_is_absent_without);
	tcase_add_test(tests, a_broken_layout_says_why_and_is_not_picked);
	tcase_add_test(tests, a_swipe_turns_the_page_and_picks_nothing);
	tcase_add_test(tests, a_tap_may_roll_off_its_target_but_not_slide_away);
	tcase_add_test(tests, a_cancel_a_stray_lift_and_a_long_rest_do_nothing);
	tcase_add_test(tests, a_resting_palm_blocks_nothing_and_does_nothing);
	tcase_add_test(tests, a_palm_that_lands_during_a_drag_is_no_tap);
	tcase_add_test(tests, the_sliders_have_their_ranges_and_detents);
	tcase_add_test(tests, late_facts_do_not_move_the_knob_back);
	tcase_add_test(tests, a_value_beyond_the_slider_stays_until_it_is_moved);
	tcase_add_test(tests, only_what_changes_is_painted);
	tcase_add_test(tests, a_title_is_any_text);
}
