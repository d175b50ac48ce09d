/* The layouts that the first page offers from Steam's folders. tests/cli has how they are found. */
#include "chore.h"
#include "menu_fixtures.h"

#include <unistd.h>

#define COPY OWN("moon-miner")
#define PICK_COPY "pick ~/" COPY

static const struct widget *first_tile(struct player *player)
{
	FOR_EACH_WIDGET(widget, menu_widgets(player->menu))
		if (widget->paint == look_layout)
			return widget;
	ck_abort_msg("there is no tile");
}

static int count_tiles(struct player *player)
{
	return player->menu->shelf.count;
}

START_TEST(an_offer_is_first_with_the_games_name_and_a_picture)
{
	write_configurations("Keys", 1);
	struct player *player = open_steams_game(SCREEN_MEDIUM, NULL);
	repaint(player);
	const struct widget *tile = first_tile(player);
	ck_assert_str_eq(tile->name, "offer:Keys A");
	ck_assert_str_eq(tile->text, "Moon Miner");
	ck_assert(tile->picture && !tile->detail);
	ck_assert(player_find(player, "none")->flags & IS_ON);
	ck_assert_ptr_null(read_text(COPY));

	write_configurations("Keys", 2);
	player->facts.canvas = test_canvas(SCREEN_SMALL);
	menu_set_facts(player->menu, &player->facts);
	player_await_offers(player);
	ck_assert_str_eq(player_find(player, "offer:Keys B")->text, "Moon Miner");
	ck_assert_str_eq(player_find(player, "offer:Keys B")->detail, "Keys B");

	player->facts.app++;
	menu_set_facts(player->menu, &player->facts);
	player_await_offers(player);
	ck_assert_str_eq(first_tile(player)->name, "none");
	player_free(player);
}
END_TEST

START_TEST(long_titles_show_where_they_differ)
{
	write_configurations("Keyboard and mouse, with the buttons of", 2);
	struct player *player = open_steams_game(SCREEN_SMALL, NULL);
	ck_assert_str_eq(player_find(player, "offer:Keyboard and mouse, with the buttons of B")->detail,
			 "…B");
	player_free(player);
}
END_TEST

START_TEST(a_tap_saves_one_copy_which_then_stands_in_its_place)
{
	write_configurations("Keys", 1);
	struct player *player = open_steams_game(SCREEN_MEDIUM, NULL);
	int count = count_tiles(player);
	for (int i = 0; i < 2; i++) {
		ck_assert(player_do(player, "offer:Keys A"));
		assert_calls(player, PICK_COPY);
	}
	player_free(player);

	g_autofree char *saved = read_text(COPY);
	g_autofree char *changed = g_strconcat(saved, "[button more]\nzone = left\nkey = p\n", NULL);
	write_map("moon-miner-unsaved", saved);
	player = open_steams_game(SCREEN_SMALL, write_map("moon-miner", changed));
	ck_assert_int_eq(count_tiles(player), count + 1);
	ck_assert_str_eq(first_tile(player)->name, "layout:moon-miner");
	ck_assert(first_tile(player)->flags & IS_ON);
	play(player, "layout:moon-miner");
	assert_calls(player, PICK_COPY);
	g_autofree char *kept = read_text(COPY);
	ck_assert_str_eq(kept, changed);
	player_free(player);
}
END_TEST

START_TEST(a_map_of_the_games_name_is_left_alone)
{
	write_configurations("Keys", 1);
	write_map("moon-miner", "; mine\n");
	struct player *player = open_steams_game(SCREEN_MEDIUM, NULL);
	ck_assert(player_do(player, "offer:Keys A"));
	assert_calls(player, "pick ~/" OWN("moon-miner-2"));
	g_autofree char *kept = read_text(COPY);
	ck_assert_str_eq(kept, "; mine\n");
	player_free(player);
}
END_TEST

START_TEST(a_save_that_fails_says_why_and_picks_nothing)
{
	write_configurations("Keys", 1);
	ck_assert(rmdir("zinput/maps") == 0 && g_file_set_contents("zinput/maps", "", 0, NULL));
	struct player *player = open_steams_game(SCREEN_MEDIUM, NULL);
	ck_assert(player_do(player, "offer:Keys A"));
	ck_assert(strstr(player->menu->dialog.text, "zinput/maps"));
	assert_calls(player, "");
	player_free(player);
}
END_TEST

START_TEST(what_is_found_late_moves_no_tile_from_under_a_finger)
{
	write_configurations("Keys", 1);
	struct player *player = open_menu(SCREEN_MEDIUM, NULL);
	play(player, "+layout:doom");
	player->facts.app = STEAMS_GAME;
	menu_set_facts(player->menu, &player->facts);
	repaint(player);
	ck_assert_str_eq(first_tile(player)->name, "none");
	play(player, "lift");
	assert_calls(player, "pick " SHIPPED("doom"));
	player_await_offers(player);
	ck_assert_str_eq(first_tile(player)->name, "offer:Keys A");
	player_free(player);
}
END_TEST

START_TEST(what_has_changed_since_the_game_came_to_the_front_is_found_too)
{
	write_configurations("Keys", 1);
	struct canvas canvas = test_canvas(SCREEN_MEDIUM);
	struct scout *scout = NULL;
	scout_send(&scout, STEAMS_GAME, NULL, canvas.screen);
	struct player *player = open_menu(SCREEN_MEDIUM, NULL);
	write_configurations("Other keys", 2);
	player->facts.app = STEAMS_GAME;
	player->facts.scout = &scout;
	menu_set_facts(player->menu, &player->facts);
	ck_assert_ptr_null(scout);
	player_await_offers(player);
	ck_assert(player_find(player, "offer:Other keys A") && player_find(player, "offer:Other keys B"));
	player_free(player);
}
END_TEST

struct slow_disk {
	GAsyncQueue *answers, *released;
};

static void wait_for_disk(void *data)
{
	g_async_queue_pop(((struct slow_disk *)data)->answers);
}

static void note_release(void *data)
{
	g_async_queue_push(((struct slow_disk *)data)->released, data);
}

START_TEST(nobody_waits_for_a_look_that_hangs)
{
	static struct slow_disk disk;
	disk = (struct slow_disk){g_async_queue_new(), g_async_queue_new()};
	struct chore *chore = chore_start(wait_for_disk, &disk);
	ck_assert(!chore_wait(chore, 0));
	chore_abandon(chore, note_release);
	ck_assert_int_eq(g_async_queue_length(disk.released), 0);
	g_async_queue_push(disk.answers, &disk);
	ck_assert_ptr_eq(g_async_queue_pop(disk.released), &disk);
}
END_TEST

void add_tests(TCase *tests)
{
	add_home(tests);
	tcase_add_test(tests, an_offer_is_first_with_the_games_name_and_a_picture);
	tcase_add_test(tests, long_titles_show_where_they_differ);
	tcase_add_test(tests, a_tap_saves_one_copy_which_then_stands_in_its_place);
	tcase_add_test(tests, a_map_of_the_games_name_is_left_alone);
	tcase_add_test(tests, a_save_that_fails_says_why_and_picks_nothing);
	tcase_add_test(tests, what_is_found_late_moves_no_tile_from_under_a_finger);
	tcase_add_test(tests, what_has_changed_since_the_game_came_to_the_front_is_found_too);
	tcase_add_test(tests, nobody_waits_for_a_look_that_hangs);
}
