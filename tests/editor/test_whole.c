/* What concerns a whole layout: its hand, its size and its hero's place. */
#include "fixtures.h"
#include "ready.h"
#include "storage.h"
#include "whole.h"

#include <math.h>

#define BUTTON(name, at, size, more) "[button " name "]\nat = " at "\nsize = " size "\n" more

static void assert_one_step_back(struct document *document)
{
	ck_assert(document_commit(document));
	ck_assert_uint_eq(document->undo.length, 1);
	document_undo(document);
	ck_assert(!document_is_modified(document));
}

static const char *const mirrored[][2] = {
	{BUTTON("a", "18mm, -9mm ; low", "9mm", "aim = 40%, 50%\n"),
	 BUTTON("a", "-18mm, -9mm ; low", "9mm", "aim = 40%, 50%\n")},
	{BUTTON("a", "\"33.333 %,5%\"", "9mm", ""), BUTTON("a", "\"-33.333 %,5%\"", "9mm", "")},
	{BUTTON("a", "0mm, 5mm", "9mm", "") BUTTON("b", "50%, 5mm", "9mm", ""),
	 BUTTON("a", "-0mm, 5mm", "9mm", "") BUTTON("b", "50%, 5mm", "9mm", "")},
	{"[stick s]\nzone = Left\nkeys = wasd\n[stick t]\nzone = RIGHT\n[drag d]\nzone = full\n",
	 "[stick s]\nzone = Right\nkeys = wasd\n[stick t]\nzone = LEFT\n[drag d]\nzone = full\n"},
	{"[swipe s]\r\n  Left = e ; in\r\nfrom = right\r\n",
	 "[swipe s]\r\n  Right = e ; in\r\nfrom = left\r\n"},
	{"[swipe s]\nfrom = left\nleft = a\nright = b\nup = c\n",
	 "[swipe s]\nfrom = right\nleft = b\nright = a\nup = c\n"},
	{"[swipe s]\nfingers = 3\nleft = a\n", "[swipe s]\nfingers = 3\nleft = a\n"},
	{"[drawer d]\nat = -4mm, 40%\nsize = 8mm, 20mm\n" BUTTON("a", "-20mm, 40%", "9mm", "drawer = d\n"),
	 "[drawer d]\nat = 4mm, 40%\nsize = 8mm, 20mm\n" BUTTON("a", "20mm, 40%", "9mm", "drawer = d\n")},
	{"[grid g]\nat = 20mm, 9mm\nsize = 30mm, 10mm\ncolumns = 3\nkeys = 1 2 none\n" BUTTON(
		 "a", "30mm, 9mm", "9mm", ""),
	 "[grid g]\nat = -20mm, 9mm\nsize = 30mm, 10mm\ncolumns = 3\nkeys = 1 2 none\n" BUTTON(
		 "a", "-10mm, 9mm", "9mm", "")},
	{BUTTON("l", "10mm, -9mm", "14mm", "key = left\n") BUTTON("r", "26mm, -9mm", "14mm", "key = right\n"),
	 BUTTON("l", "-26mm, -9mm", "14mm", "key = left\n")
		 BUTTON("r", "-10mm, -9mm", "14mm", "key = right\n")},
};

START_TEST(a_mirror_changes_sides_and_a_second_changes_them_back)
{
	struct document *document = open_text(mirrored[_i][0]);
	assert_valid(document);
	assert_done(whole_mirror(document, &why));
	ck_assert_str_eq(document->text->str, mirrored[_i][1]);
	assert_done(whole_mirror(document, &why));
	ck_assert_str_eq(document->text->str, mirrored[_i][0]);
	document_free(document);
}

START_TEST(a_mirror_that_would_break_the_map_is_refused)
{
	struct document *document =
		open_text("[stick a]\nzone = left\n[stick right]\nat = 9mm, 9mm\nsize = 9mm\n");
	assert_valid(document);
	assert_refused(whole_mirror(document, &why), "right");
	ck_assert(!document_is_modified(document));
	document_free(document);
}

START_TEST(every_shipped_map_is_mirrored_with_no_warning_and_back_to_the_byte)
{
	struct document *document;
	for (size_t i = 0; (document = open_shipped(i)); i++) {
		size_t warnings = document_problems(document)->count;
		assert_done(whole_mirror(document, &why));
		assert_problems(document, warnings);
		assert_one_step_back(document);
		document_redo(document);
		assert_done(whole_mirror(document, &why));
		ck_assert(!document_is_modified(document));
		document_free(document);
	}
}

START_TEST(a_scale_keeps_each_control_by_its_edge_and_in_its_units)
{
	struct document *document = open_text(BUTTON("a", "-20mm, -10mm", "10mm", "key = a\n") BUTTON(
		"b", "50%, 10%", "20%, 10%", "key = b\n") "[stick s]\nzone = left\nkeys = wasd\n[drag d]\nat "
							  "= 75%, 50%\nsize = 50%, 100%\n");
	assert_done(whole_scale(document, 1.5, &why));
	assert_option(document, "a", "at", "-30mm, -15mm");
	assert_option(document, "a", "size", "15mm");
	assert_option(document, "b", "at", "50%, 12.22%");
	assert_option(document, "b", "size", "30%, 15%");
	assert_option(document, "s", "radius", "18mm");
	assert_option(document, "d", "size", "50%, 100%");
	assert_one_step_back(document);
	document_free(document);
}

START_TEST(every_shipped_map_scales_until_it_is_refused_with_no_warning)
{
	struct document *document;
	for (size_t i = 0; (document = open_shipped(i)); i++) {
		size_t warnings = document_problems(document)->count;
		int steps = 0;
		for (; steps < 3 && whole_scale(document, _i ? 1.1 : 1 / 1.1, NULL); steps++) {
			document_commit(document);
			assert_problems(document, warnings);
		}
		document_commit(document);
		ck_assert_int_eq((int)document->undo.length, steps);
		ck_assert_msg(steps > 0, "%s does not scale", document->map->name);
		document_free(document);
	}
}

START_TEST(nothing_shrinks_below_a_fingers_size)
{
	struct document *document = open_text(BUTTON("a", "20mm, 20mm", "7.5mm", "key = a\n"));
	assert_done(whole_scale(document, 0.5, &why));
	assert_option(document, "a", "size", "7mm");
	document_commit(document);
	assert_refused(whole_scale(document, 0.5, &why), "too small");
	document_free(document);
}

/* Small buttons that touch, in two contexts and in both, with a strip, a drawer and an area. */
static struct document *open_crowd(int seed)
{
	g_autoptr(GRand) dice = g_rand_new_with_seed((unsigned)seed);
	g_autoptr(GString) text = g_string_new(
		"[strip s]\nat = 50%, -3mm\nsize = 30mm, 5mm\nkeys = 1 2 3 4 5 6\n"
		"[drawer d]\nat = -2mm, 40%\nsize = 4mm, 20mm\n"
		"[grid g]\ndrawer = d\nat = -14mm, 40%\nsize = 18mm, 12mm\nkeys = 1 2 3 4 5 6\n"
		"[drag pad]\nat = 120mm, 70mm\nsize = 40mm, 30mm\n[pinch zoom]\nat = 120mm, 70mm\nsize = "
		"40mm, 30mm\n" BUTTON("way", "140mm, 9mm", "12mm", "context = *\nswitch = toggle car\n"));
	for (int i = 0; i < 30; i++)
		g_string_append_printf(text, BUTTON("b%d", "%d%%, %dmm", "%dmm", "key = e\ncontext = %s\n"),
				       i, 3 + i % 10 * 5, 4 + i / 10 * 8, g_rand_int_range(dice, 3, 9),
				       LIST_OF("default", "car", "*")[g_rand_int_range(dice, 0, 3)]);
	return open_text(text->str);
}

START_TEST(small_controls_become_big_enough_with_no_overlap_and_the_far_ones_stay)
{
	struct document *document = open_crowd(_i);
	ck_assert_int_gt(whole_count_small(document), 3);
	assert_done(whole_enlarge_small(document, &why));
	assert_problems(document, 0);
	assert_option(document, "way", "at", "140mm, 9mm");
	assert_option(document, "zoom", "at", "120mm, 70mm");
	assert_option(document, "pad", "at", "120mm, 70mm");
	assert_one_step_back(document);
	document_free(document);
}

START_TEST(a_row_that_grows_stays_a_row)
{
	struct document *document = open_text(BUTTON("a", "70mm, 50mm", "5mm", "key = a\n") BUTTON(
		"b", "75mm, 50mm", "5mm", "key = b\n") BUTTON("c", "80mm, 50mm", "5mm", "key = c\n"));
	assert_done(whole_enlarge_small(document, &why));
	for (int i = 1; i < 3; i++) {
		ck_assert_double_eq_tol(place_outline(document, i).y, 50, 0.1);
		ck_assert_double_ge(place_outline(document, i).x - place_outline(document, i - 1).x, 7);
	}
	document_free(document);
}

START_TEST(with_no_room_nothing_changes_and_the_control_is_named)
{
	struct document *document = open_text("[strip long]\nat = 50%, 50%\nsize = 60mm, 9mm\n"
					      "keys = a b c d e f g h i j k l m n o p q r s t u v w x y z\n");
	assert_refused(whole_enlarge_small(document, &why), "no room for \"long\"");
	ck_assert(!document_is_modified(document));
	document_free(document);
}

/* As importers write them: shares of the screen, with a diamond across the border of two thirds. */
static struct document *open_diamond(void)
{
	return open_text("[button up]\nat = 87%, 60%\nsize = 7%\nkey = up\n"
			 "[button left]\nat = 82%, 70%\nsize = 7%\nkey = left\n"
			 "[button right]\nat = 92%, 70%\nsize = 7%\nkey = right\n"
			 "[button down]\nat = 87%, 80%\nsize = 7%\nkey = down\n"
			 "[stick pad]\nat = 87%, 49%\nsize = 10%\nkeys = wasd\n");
}

static void assert_diamond(struct document *document, double size)
{
	struct shape up = place_outline(document, 0), left = place_outline(document, 1);
	struct shape right = place_outline(document, 2), down = place_outline(document, 3);
	ck_assert_double_eq_tol(up.x, down.x, 0.05);
	ck_assert_double_eq_tol(left.y, right.y, 0.05);
	ck_assert_double_eq_tol(up.y + down.y, 2 * left.y, 0.05);
	ck_assert_double_eq_tol(left.x + right.x, 2 * up.x, 0.05);
	ck_assert_double_eq_tol((down.y - up.y) / (right.x - left.x), 1.25, 0.01);
	ck_assert_double_eq_tol(2 * up.half_width, size, 0.05);
	for (int i = 0; i < 4; i++)
		ck_assert(!place_collides(document_control(document, i), document_control(document, 4),
					  document->screen));
}

START_TEST(a_group_keeps_its_shape_until_there_is_no_room_and_each_step_is_made_back)
{
	struct document *document = open_diamond();
	g_autoptr(GHashTable) ways_back = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	int steps = 0;
	for (; steps < 8 && whole_step(document, true, ways_back, &why); steps++) {
		document_commit(document);
		assert_diamond(document, 7 * pow(1.1, steps + 1));
	}
	ck_assert_int_eq(steps, 8);
	while (whole_step(document, true, ways_back, &why) && document_commit(document))
		steps++;
	assert_refused(false, "no room");
	while (steps--)
		assert_done(whole_step(document, false, ways_back, &why));
	ck_assert(!document_is_modified(document));
	document_free(document);
}

START_TEST(what_can_just_be_hit_becomes_comfortable_in_one_step_and_keeps_its_shape)
{
	struct document *document = open_diamond();
	ck_assert_int_eq(whole_count_small(document), 0);
	ck_assert_int_eq(whole_count_growing(document), 5);
	assert_done(whole_enlarge_small(document, &why));
	assert_diamond(document, 9);
	assert_option(document, "pad", "size", "20%");
	ck_assert_int_eq(whole_count_growing(document), 0);
	assert_one_step_back(document);
	document_free(document);
}

START_TEST(comfort_goes_as_far_as_there_is_room)
{
	struct document *document = open_text("[strip s]\nat = 50%, 50%\nsize = 140mm, 7mm\n"
					      "keys = a b c d e f g h i j k l m n o p q r s t\n" BUTTON(
						      "a", "9mm, 9mm", "7mm", "key = a\n"));
	assert_done(whole_enlarge_small(document, &why));
	assert_option(document, "s", "size", "156mm, 7.8mm");
	assert_option(document, "a", "size", "9mm");
	ck_assert_int_eq(whole_count_growing(document), 0);
	document_free(document);
}

START_TEST(every_shipped_map_is_comfortable_and_gets_a_skill_under_the_thumb_of_either_hand)
{
	struct document *document;
	for (size_t i = 0; (document = open_shipped(i)); i++) {
		ck_assert_int_eq(whole_count_growing(document), 0);
		bool moves = false;
		for (int j = 0; j < document->map->own_count; j++)
			moves |= document->map->controls[j].kind == KIND_STICK &&
				 control_is_in_context(&document->map->controls[j], document->map->start);
		if (_i && moves)
			assert_done(whole_mirror(document, &why));
		double x = place_outline(document, add_preset(document, "Skill button", IN("fresh"))).x;
		ck_assert_msg((x < document->screen.width / 2) == (_i && moves), "%s", document->map->name);
		document_free(document);
	}
}

static double add_ready_across(struct document *document, const char *title)
{
	for (const struct ready_group *group = ready_groups; group->title; group++)
		for (const struct preset *preset = group->presets; preset->title; preset++)
			if (g_str_equal(preset->title, title))
				return place_outline(document, ready_add(document, preset, DEFAULT_CONTEXT))
					       .x /
				       document->screen.width;
	return NAN;
}

START_TEST(what_is_added_to_a_mirrored_new_map_is_for_the_left_hand)
{
	struct document *document = menu_set_furnish(storage_blank(), (struct size_mm){151, 94});
	assert_done(whole_mirror(document, &why));
	ck_assert_double_gt(add_ready_across(document, _i ? "Walk" : "Move"), 0.6);
	for (const char *const *title = LIST_OF("Jump", "Look", "Fire"); *title; title++)
		ck_assert_double_lt(add_ready_across(document, *title), 0.4);
	document_free(document);
}

START_TEST(the_heros_place_moves_for_all_that_share_it_and_a_new_control_takes_it)
{
	struct document *document =
		open_text("[stick walk]\nzone = left\noutput = pointer\n"
			  "[button q]\nat = -9mm, -9mm\nsize = 9mm\nkey = q\naim = 80mm, 50%\n"
			  "[button w]\nat = -9mm, 9mm\nsize = 9mm\nkey = w\naim = 10%, 10%\n");
	place_aim(document, 0, (struct point){64, 30});
	assert_option(document, "walk", "aim", "40%, 30%");
	assert_option(document, "q", "aim", "40%, 30%");
	assert_option(document, "w", "aim", "10%, 10%");
	add_preset(document, "Skill button", IN(DEFAULT_CONTEXT));
	add_ready_across(document, "Walk");
	assert_option(document, "skill", "aim", "40%, 30%");
	assert_option(document, "walk-2", "aim", "40%, 30%");
	document_free(document);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_mirror_changes_sides_and_a_second_changes_them_back, 0,
			    LENGTH(mirrored));
	tcase_add_test(tests, a_mirror_that_would_break_the_map_is_refused);
	tcase_add_test(tests, every_shipped_map_is_mirrored_with_no_warning_and_back_to_the_byte);
	tcase_add_test(tests, a_scale_keeps_each_control_by_its_edge_and_in_its_units);
	tcase_add_loop_test(tests, every_shipped_map_scales_until_it_is_refused_with_no_warning, 0, 2);
	tcase_add_test(tests, nothing_shrinks_below_a_fingers_size);
	tcase_add_loop_test(tests, small_controls_become_big_enough_with_no_overlap_and_the_far_ones_stay, 0,
			    10);
	tcase_add_test(tests, a_row_that_grows_stays_a_row);
	tcase_add_test(tests, with_no_room_nothing_changes_and_the_control_is_named);
	tcase_add_test(tests, a_group_keeps_its_shape_until_there_is_no_room_and_each_step_is_made_back);
	tcase_add_test(tests, what_can_just_be_hit_becomes_comfortable_in_one_step_and_keeps_its_shape);
	tcase_add_test(tests, comfort_goes_as_far_as_there_is_room);
	tcase_add_loop_test(tests,
			    every_shipped_map_is_comfortable_and_gets_a_skill_under_the_thumb_of_either_hand,
			    0, 2);
	tcase_add_loop_test(tests, what_is_added_to_a_mirrored_new_map_is_for_the_left_hand, 0, 2);
	tcase_add_test(tests, the_heros_place_moves_for_all_that_share_it_and_a_new_control_takes_it);
}
