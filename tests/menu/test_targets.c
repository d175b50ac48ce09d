/* On every page and screen, a thumb can hit each target, and only that one. */
#include "map_files.h"
#include "menu_fixtures.h"

#define EXACT 1e-6

static void assert_targets(struct player *player)
{
	struct size_mm screen = player->facts.canvas.screen;
	const struct page_list *list = menu_widgets(player->menu);
	int count = 0;
	FOR_EACH_WIDGET(target, list) {
		if (!target->name)
			continue;
		struct area a = target->area;
		count++;
		ck_assert_msg(fmin(a.width, a.height) >= SMALLEST_TARGET_MM - EXACT, "%s is %g by %g mm",
			      target->name, a.width, a.height);
		/* Where a control lies is up to its map. */
		if (target->flags & IS_LOOSE)
			continue;
		ck_assert_msg(a.x > -EXACT && a.y > -EXACT && a.x + a.width < screen.width + EXACT &&
				      a.y + a.height < screen.height + EXACT,
			      "%s is off the screen", target->name);
		ck_assert_msg(player_reaches(player, target), "%s is covered", target->name);
		for (const struct widget *other = target + 1; other < target_end; other++) {
			struct area b = area_inset(other->area, EXACT);
			bool is_apart = a.x + a.width < b.x || b.x + b.width < a.x || a.y + a.height < b.y ||
					b.y + b.height < a.y;
			if (other->name && !(other->flags & IS_LOOSE) &&
			    (!is_apart || g_str_equal(target->name, other->name)))
				ck_abort_msg("%s clashes with %s", target->name, other->name);
		}
	}
	ck_assert_int_gt(count, 0);
}

static void walk(struct player *player, const char *steps)
{
	g_auto(GStrv) each = g_strsplit(steps, " ", 0);
	assert_targets(player);
	for (char **step = each; *step; step++) {
		for (int i = 0; i < 2 && g_str_has_prefix(*step, "control:") &&
				!player_reaches(player, player_find(player, *step));
		     i++)
			play(player, "toolbar");
		play(player, *step);
		assert_targets(player);
	}
}

static void write_many_maps(int count)
{
	for (int i = 0; i < count; i++) {
		g_autofree char *name = g_strdup_printf("a%03d", i);
		write_map(name, i ? "[button a]\nzone = left\nkey = a\n" : "broken");
	}
}

START_TEST(the_first_page_has_room_for_whatever_the_facts_bring)
{
	for (int many = 0; many < 2; many++) {
		write_many_maps(many * 70);
		for (int has_map = 0; has_map < 2; has_map++) {
			struct player *player = open_menu(_i, has_map ? SHIPPED("doom") : NULL);
			for (int facts = 0; facts < 8; facts++) {
				player->facts.game = facts & 1 ? "A game" : NULL;
				player->facts.note = facts & 2 ? "A note that is too long for the line under "
								 "the title, even on the largest of the "
								 "screens, and so needs a strip of its own"
							       : NULL;
				player->facts.has_steam = facts & 4;
				menu_set_facts(player->menu, &player->facts);
				walk(player, many ? "previous next tuning back" : "tuning back");
			}
			player_free(player);
		}
	}
}
END_TEST

START_TEST(arrange_and_its_pickers_have_room)
{
	g_autoptr(GString) text = g_string_new("[stick move]\nat = 17mm, -17mm\nsize = 30mm\nkeys = wasd\n"
					       "[button tiny]\nat = -6mm, 6mm\nsize = 3mm\nkey = e\n"
					       "[strip bar]\nat = 20mm, 6mm\nsize = 30mm, 9mm\nkeys =");
	for (int i = 0; i < MAX_LIST_KEYS; i++)
		g_string_append(text, " 1");
	struct player *player = open_menu(_i, write_map("mine", text->str));
	player->facts.tuning.scale = MIN_SCALE;
	menu_set_facts(player->menu, &player->facts);
	walk(player,
	     "arrange control:move key up board:more board:mouse board:pad back set:left-stick key back "
	     "control:bar key item:64 key:f back control:tiny key combine back larger undo discard back");
	write_map("mine", "; changed\n");
	walk(player, "done");
	ck_assert_str_eq(player_page(player), "dialog");
	player_free(player);
}
END_TEST

START_TEST(a_shipped_layout_takes_one_tap_and_at_most_two_among_hundreds)
{
	size_t count;
	struct map_file *shipped = map_files_list(&count);
	ck_assert_uint_gt(count, 10);
	for (int many = 0; many < 2; many++) {
		write_many_maps(many * 300);
		struct player *player = open_menu(_i, many ? write_map("zz", "") : NULL);
		for (size_t i = 0; i < count; i++) {
			g_autofree char *name = g_strconcat("layout:", shipped[i].name, NULL);
			g_autofree char *calls = g_strdup_printf("pick %s", shipped[i].path);
			player->menu->leaf = 0;
			player->menu->is_stale = true;
			if (many && !player_find(player, name))
				play(player, "next");
			play(player, name);
			assert_calls(player, calls);
		}
		player_free(player);
	}
	map_files_free(shipped, count);
}
END_TEST

START_TEST(three_offers_leave_the_shipped_one_tap_and_all_offers_two)
{
	size_t count;
	struct map_file *shipped = map_files_list(&count);
	for (int many = 0; many < 2; many++) {
		write_configurations("Keys", many ? MAX_OFFERS + 1 : 3);
		struct player *player = open_steams_game(_i, many ? write_map("zz", "") : NULL);
		ck_assert_int_eq(player->menu->shelf.offer_count, many ? MAX_OFFERS : 3);
		ck_assert_ptr_nonnull(player_find(player, "none"));
		assert_targets(player);
		for (size_t i = 0; i < count; i++) {
			g_autofree char *name = g_strconcat("layout:", shipped[i].name, NULL);
			if (many && !player_find(player, name))
				walk(player, "next");
			play(player, name);
		}
		player_free(player);
	}
	map_files_free(shipped, count);
}
END_TEST

START_TEST(the_pages_of_a_swipe_a_full_grid_and_a_text_have_room)
{
	g_autoptr(GString) text = g_string_new("[swipe s]\nfrom = left\nright = e\n"
					       "[button b]\nat = -9mm, 9mm\nsize = 9mm\ntext = gg\n"
					       "[grid g]\nat = 50%, -15mm\nsize = 20mm\nkeys =");
	for (int i = 0; i < MAX_LIST_KEYS; i++)
		g_string_append(text, " a");
	struct player *player = open_menu(_i, write_map("mine", text->str));
	walk(player, "arrange control:swipe/s key back control:b steps back control:g key item:64");
	player_free(player);
}
END_TEST

START_TEST(the_toolbar_leaves_every_place_within_reach)
{
	struct player *player = open_menu(_i, SHIPPED("fps"));
	play(player, "arrange toolbar");
	struct area areas[2] = {0};
	for (int i = 0; i < 2; i++) {
		FOR_EACH_WIDGET(widget, menu_widgets(player->menu))
			if (widget->paint == look_plate)
				areas[i] = widget->area;
		play(player, "toolbar");
	}
	ck_assert_double_gt(areas[0].height, 0);
	ck_assert_double_ge(fabs(areas[0].y - areas[1].y), areas[0].height + SMALLEST_TARGET_MM);
	walk(player, "toolbar@0,0 toolbar@1,1");
	player_free(player);
}
END_TEST

void add_tests(TCase *tests)
{
	add_home(tests);
	tcase_add_loop_test(tests, the_pages_of_a_swipe_a_full_grid_and_a_text_have_room, 0, SCREENS);
	tcase_add_loop_test(tests, the_first_page_has_room_for_whatever_the_facts_bring, 0, SCREENS);
	tcase_add_loop_test(tests, arrange_and_its_pickers_have_room, 0, SCREENS);
	tcase_add_loop_test(tests, a_shipped_layout_takes_one_tap_and_at_most_two_among_hundreds, 0, SCREENS);
	tcase_add_loop_test(tests, three_offers_leave_the_shipped_one_tap_and_all_offers_two, 0, SCREENS);
	tcase_add_loop_test(tests, the_toolbar_leaves_every_place_within_reach, 0, SCREENS);
}
