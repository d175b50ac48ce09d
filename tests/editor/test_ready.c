/* Ready-made controls, and the set for menus. */
#include "fixtures.h"
#include "ready.h"
#include "storage.h"
#include "whole.h"

#include <math.h>

#define THUMB_MM 56.0

static const struct size_mm screens[] = {{151, 94}, {155, 87}, {190, 118}};

static struct document *open_new(struct size_mm screen)
{
	return menu_set_furnish(storage_blank(), screen);
}

static const struct preset *tile(const char *title)
{
	for (const struct ready_group *group = ready_groups; group->title; group++)
		for (const struct preset *preset = group->presets; preset->title; preset++)
			if (g_str_equal(preset->title, title))
				return preset;
	ck_abort_msg("nothing is ready as %s", title);
	return NULL;
}

static int add_ready(struct document *document, const char *title)
{
	return ready_add(document, tile(title), DEFAULT_CONTEXT);
}

static void visit_add(struct document *document, const char *const *titles)
{
	struct ready_visit visit = {0};
	for (; *titles; titles++)
		ready_toggle(&visit, document, tile(*titles), DEFAULT_CONTEXT);
	ready_visit_clear(&visit);
}

static struct document *open_named(const char *name)
{
	struct document *document;
	for (size_t i = 0; (document = open_shipped(i)) && !g_str_equal(document->map->name, name); i++)
		document_free(document);
	ck_assert_ptr_nonnull(document);
	return document;
}

/* NULL for one that is not lit. */
static void assert_tile(const struct document *document, const char *title, const char *keys)
{
	int index = ready_find(document, tile(title), DEFAULT_CONTEXT);
	g_autofree char *shown = index == NO_CONTROL ? NULL : ready_describe(document, tile(title), index);
	ck_assert_pstr_eq(shown, keys);
}

static struct shape shape_of(const struct document *document, const char *name)
{
	return place_outline(document, index_of(document, name));
}

static void assert_same_place(const struct document *document, const char *a, const char *b)
{
	ck_assert_double_eq_tol(shape_of(document, a).x, shape_of(document, b).x, 0.1);
	ck_assert_double_eq_tol(shape_of(document, a).y, shape_of(document, b).y, 0.1);
}

START_TEST(a_new_map_has_the_set_for_menus_and_nothing_to_undo_or_save)
{
	struct document *document = open_new(screens[_i]);
	ck_assert(!menu_set_is_missing(document->map));
	ck_assert_str_eq(document->map->cursor, "cursor");
	assert_option(document, "menu", "key", "esc");
	assert_option(document, "trackpad", "look", "no");
	assert_same_place(document, "menu", "close");
	assert_same_place(document, "cursor", "back");
	assert_problems(document, 0);
	ck_assert(document_commit(document) && !document->undo.length && !document_is_modified(document));
	ck_assert(storage_needs_name(document));
	document_free(document);
}

START_TEST(each_group_comes_whole_with_no_warning_and_can_be_found_again)
{
	for (const struct ready_group *group = ready_groups + 1; group->title; group++) {
		struct document *document = open_new(screens[_i]);
		add_ready(document, "Move");
		add_ready(document, "Look");
		for (const struct preset *preset = group->presets; preset->title; preset++) {
			ck_assert_int_eq(ready_find(document, preset, DEFAULT_CONTEXT), NO_CONTROL);
			int index = ready_add(document, preset, DEFAULT_CONTEXT);
			ck_assert_int_eq(ready_find(document, preset, DEFAULT_CONTEXT), index);
			ck_assert_int_eq(ready_find(document, preset, "cursor"), NO_CONTROL);
		}
		assert_problems(document, 0);
		document_free(document);
	}
}

START_TEST(a_shooters_buttons_lie_under_the_thumbs_in_either_hand)
{
	struct document *document = open_new(screens[_i / 2]);
	struct size_mm screen = document->screen;
	add_ready(document, "Look");
	if (_i % 2)
		assert_done(whole_mirror(document, &why));
	for (const char *const *title =
		     LIST_OF("Fire", "Aim", "Jump", "Crouch", "Reload", "Use", "Weapons", "Melee", "Grenade");
	     *title; title++) {
		struct shape shape = place_outline(document, add_ready(document, *title));
		ck_assert_double_le(hypot(_i % 2 ? shape.x : screen.width - shape.x, screen.height - shape.y),
				    THUMB_MM);
	}
	document_free(document);
}

START_TEST(all_that_is_ready_fits_on_one_screen_with_no_overlap)
{
	struct document *document = open_new(screens[0]);
	for (const struct ready_group *group = ready_groups; group->title; group++)
		for (const struct preset *preset = group->presets; preset->title; preset++)
			if (group != ready_groups || preset->zone != ZONE_NONE)
				ready_add(document, preset, DEFAULT_CONTEXT);
	assert_valid(document);
	const struct problems *problems = document_problems(document);
	for (size_t i = 0; i < problems->count; i++)
		ck_assert_msg(!strstr(problems->items[i].text, "overlaps [button"), "%s",
			      problems->items[i].text);
	document_free(document);
}

START_TEST(fire_moves_the_look_and_aim_slows_it_whichever_comes_first)
{
	struct document *document = open_new(screens[0]);
	add_ready(document, _i ? "Look" : "Fire");
	add_ready(document, "Jump");
	add_ready(document, "Aim");
	add_ready(document, _i ? "Fire" : "Look");
	assert_option(document, "fire", "drag", "look");
	assert_option(document, "aim", "look_speed", "0.6");
	assert_option(document, "jump", "drag", NULL);
	document_free(document);
}

START_TEST(a_map_that_is_played_by_the_cursor_does_not_take_that_for_a_menu)
{
	struct document *document = open_new(screens[0]);
	ck_assert(!menu_set_yield_cursor(document, add_ready(document, "Jump")));
	ck_assert(menu_set_yield_cursor(document, add_ready(document, "Walk")));
	ck_assert_str_eq(document->map->cursor, "");
	ck_assert(!menu_set_is_missing(document->map));
	assert_problems(document, 0);
	document_free(document);
}

START_TEST(two_taps_on_any_tile_change_nothing)
{
	struct document *document =
		_i ? open_named(_i == 1 ? "Shooter" : "Action RPG") : open_new(screens[0]);
	g_autofree char *before = g_strdup(document->text->str);
	for (const struct ready_group *group = ready_groups; group->title; group++) {
		for (const struct preset *preset = group->presets; preset->title; preset++) {
			struct ready_visit visit = {0};
			bool was_lit = ready_find(document, preset, DEFAULT_CONTEXT) != NO_CONTROL;
			ready_toggle(&visit, document, preset, DEFAULT_CONTEXT);
			ck_assert(was_lit == (ready_find(document, preset, DEFAULT_CONTEXT) == NO_CONTROL));
			ready_toggle(&visit, document, preset, DEFAULT_CONTEXT);
			ck_assert_str_eq(document->text->str, before);
			ready_visit_clear(&visit);
		}
	}
	visit_add(document, LIST_OF("Walk", "Crouch", "Point", "Look", "Walk", "Crouch", "Look"));
	assert_valid(document);
	document_free(document);
}

START_TEST(tiles_show_what_the_map_has)
{
	struct document *document = open_named("Shooter");
	assert_done(edit_set(document, index_of(document, "crouch"), "key", "c", &why));
	visit_add(document, LIST_OF("Crouch", "Jump", "Crouch"));
	assert_tile(document, "Crouch", "C");
	assert_tile(document, "Jump", NULL);
	assert_tile(document, "Weapons", "1 to 6");
	assert_tile(document, "Look", "Mouse");
	document_free(document);

	document = open_named("Action RPG");
	assert_tile(document, "Move", NULL);
	assert_tile(document, "Walk", "By clicks");
	assert_tile(document, "Items", "I");
	assert_tile(document, "Skill 2", "Aimed");
	visit_add(document, LIST_OF("Skill"));
	assert_tile(document, "Skill 2", "Aimed");
	document_free(document);
}

START_TEST(the_map_follows_the_cursor_again_once_nothing_plays_by_it)
{
	struct document *document = open_new(screens[0]);
	visit_add(document, LIST_OF("Walk", "Jump", "Walk"));
	ck_assert_str_eq(document->map->cursor, "cursor");
	visit_add(document, LIST_OF("Walk"));
	ck_assert_str_eq(document->map->cursor, "");
	visit_add(document, LIST_OF("Walk", "Point"));
	ck_assert_str_eq(document->map->cursor, "cursor");
	document_free(document);
}

START_TEST(walk_brings_the_area_that_points_and_makes_attack_stand_still)
{
	struct document *document = open_new(screens[_i]);
	visit_add(document, LIST_OF(_i ? "Walk" : "Attack", _i ? "Attack" : "Walk", "Items", "Skill",
				    "Skill 1", "Skill 2", "Skill 3", "Skill 4", "Life", "Mana", "Loot"));
	assert_option(document, "point", "zone", "full");
	assert_option(document, "point", "key", "mouse_left");
	assert_option(document, "attack", "key", "shift+mouse_left");
	assert_problems(document, 0);
	document_free(document);
}

#define CROWDED_TOP                                                                                          \
	"[strip top]\nat = 50%, 7mm\nsize = 100%, 12mm\nkeys = 1 2 3 4 5\n"                                  \
	"[button keyboard]\ncontext = *\nat = -12mm, -12mm\nsize = 20mm\nkey = k\n"

START_TEST(the_set_keeps_clear_of_what_a_map_has_and_changes_none_of_it)
{
	struct document *document = open_text(_i ? CROWDED_TOP "[drag look]\nzone = right\n" : CROWDED_TOP);
	ck_assert(menu_set_is_missing(document->map));
	menu_set_add(document);
	ck_assert(!menu_set_is_missing(document->map));
	ck_assert_str_eq(document->map->cursor, _i ? "cursor" : "");
	assert_option(document, "top", "at", "50%, 7mm");
	assert_option(document, "keyboard", "at", "-12mm, -12mm");
	assert_same_place(document, "menu", "close");
	const struct problems *problems = document_problems(document);
	for (size_t i = 0; i < problems->count; i++)
		ck_assert_int_eq(problems->items[i].control, index_of(document, "keyboard"));
	document_commit(document);
	document_undo(document);
	ck_assert(!document_is_modified(document));
	document_free(document);
}

START_TEST(a_shipped_map_gets_only_what_it_lacks_of_the_set_and_no_warning)
{
	struct document *document;
	for (size_t i = 0; (document = open_shipped(i)); i++) {
		size_t warnings = document_problems(document)->count;
		bool lacked = menu_set_is_missing(document->map);
		menu_set_add(document);
		ck_assert(document_is_modified(document) == lacked && !menu_set_is_missing(document->map));
		assert_problems(document, warnings);
		document_free(document);
	}
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_new_map_has_the_set_for_menus_and_nothing_to_undo_or_save, 0,
			    LENGTH(screens));
	tcase_add_loop_test(tests, each_group_comes_whole_with_no_warning_and_can_be_found_again, 0,
			    LENGTH(screens));
	tcase_add_loop_test(tests, a_shooters_buttons_lie_under_the_thumbs_in_either_hand, 0,
			    2 * LENGTH(screens));
	tcase_add_test(tests, all_that_is_ready_fits_on_one_screen_with_no_overlap);
	tcase_add_loop_test(tests, fire_moves_the_look_and_aim_slows_it_whichever_comes_first, 0, 2);
	tcase_add_test(tests, a_map_that_is_played_by_the_cursor_does_not_take_that_for_a_menu);
	tcase_add_loop_test(tests, two_taps_on_any_tile_change_nothing, 0, 3);
	tcase_add_test(tests, tiles_show_what_the_map_has);
	tcase_add_test(tests, the_map_follows_the_cursor_again_once_nothing_plays_by_it);
	tcase_add_loop_test(tests, walk_brings_the_area_that_points_and_makes_attack_stand_still, 0,
			    LENGTH(screens));
	tcase_add_loop_test(tests, the_set_keeps_clear_of_what_a_map_has_and_changes_none_of_it, 0, 2);
	tcase_add_test(tests, a_shipped_map_gets_only_what_it_lacks_of_the_set_and_no_warning);
}
