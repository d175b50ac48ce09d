/* Swipes: their tags, their edges and their gestures. */
#include "fixtures.h"
#include "trial.h"
#include "values.h"

#define DRAWER "[drawer d]\nat = 9mm, 9mm\nsize = 9mm\n"

static void assert_summary(struct document *document, const char *option, const char *expected)
{
	g_autofree char *summary =
		value_summary(document, 0, edit_find_option(document, 0, option), &(bool){0});
	ck_assert_str_eq(summary, expected);
}

START_TEST(swipes_of_one_zone_have_tags_clear_of_each_other_and_of_the_controls)
{
	struct document *document = open_text("[swipe a]\nup = 1\n[swipe b]\nfrom = right\nleft = 2\n"
					      "[button c]\nat = 50%, 60%\nsize = 20mm\n"
					      "[button d]\nat = -8mm, 60%\nsize = 14mm\n");
	edit_duplicate(document, 1, "default");
	edit_duplicate(document, 0, "default");
	assert_valid(document);
	for (int i = 0; i < document->map->own_count; i++) {
		struct shape shape = place_outline(document, i);
		ck_assert_int_eq(place_hit(document, IN("default"), (struct point){shape.x, shape.y}), i);
		if (place_has_edge(document_control(document, i)))
			ck_assert_double_eq(shape.x + shape.half_width, 160);
		for (int j = 0; j < i; j++) {
			struct shape other = place_outline(document, j);
			ck_assert(!bounds_overlap(&shape, &other));
		}
	}
	ck_assert_int_eq(place_hit(document, IN("default"), (struct point){20, 20}), NO_CONTROL);
	assert_summary(document, "zone", "Whole screen");
	document_free(document);
}

START_TEST(a_tag_is_picked_on_an_area)
{
	struct document *document =
		open_text("[touch t]\nat = 50%, 50%\nsize = 95%, 95%\n[swipe a]\nup = 1\n");
	struct shape tag = place_outline(document, 1);
	ck_assert_int_eq(place_hit(document, IN("default"), (struct point){tag.x, tag.y}), 1);
	document_free(document);
}

START_TEST(an_edge_swipe_stays_at_its_edge)
{
	struct document *document = open_text("[swipe s]\nfrom = left\nzone = left\nright = e\n");
	place_move(document, 0, (struct point){150, 50});
	assert_option(document, "s", "zone", "left");
	assert_done(edit_set(document, 0, "zone", NULL, &why));
	place_move(document, 0, (struct point){90, 30});
	assert_option(document, "s", "at", "15mm, 30mm");
	place_resize(document, 0, 10, 40);
	assert_option(document, "s", "at", "5mm, 30mm");
	assert_done(edit_set(document, 0, "from", "bottom", &why));
	assert_option(document, "s", "at", "5mm, -20mm");
	assert_option(document, "s", "right", NULL);
	assert_option(document, "s", "up", "e");
	document_free(document);
}

START_TEST(each_new_edge_swipe_takes_a_free_edge_and_asks_for_the_way_in)
{
	static const char *const ways[] = {"left", "right", "up", "down"};
	struct document *document = open_text("");
	for (size_t i = 0; i < LENGTH(ways); i++)
		ck_assert_str_eq(
			edit_main_option(document, add_preset(document, "Edge swipe", IN("default")))->name,
			ways[i]);
	document_free(document);
}

START_TEST(each_new_swipe_asks_for_a_gesture_that_is_free)
{
	const struct preset *preset = preset_list();
	while (preset->kind != KIND_SWIPE)
		preset++;
	struct document *document = open_text("");
	for (int i = 0; i < SWIPE_GESTURES; i++) {
		int index = preset_add(document, preset, IN("default"));
		assert_done(edit_set(document, index, preset_question(document, preset, index), "e", &why));
		ck_assert_uint_eq(document_problems(document)->count, 0);
	}
	document_free(document);
}

START_TEST(a_first_key_does_not_end_the_swipe_that_opens_a_drawer)
{
	struct document *document = open_text("[swipe s]\nfrom = right\nopen = d\n" DRAWER);
	ck_assert_str_eq(edit_main_option(document, 0)->name, "open");
	assert_done(edit_set(document, 0, "up", "e", &why));
	assert_summary(document, "up", "E");
	assert_summary(document, "left", "No key");
	assert_summary(document, "down", "Off");
	document_free(document);
}

START_TEST(a_label_follows_a_swipes_only_key)
{
	struct document *document = open_text("[swipe s]\nleft = f1\nlabel = F1\n");
	assert_done(edit_set(document, 0, "left", "f2", &why));
	assert_option(document, "s", "label", "F2");
	document_free(document);
}

START_TEST(a_swipes_switch_follows_its_context)
{
	struct document *document = open_text("[swipe in]\nswitch = push car\n"
					      "[swipe keys]\nswitch = push car\nup = e\n"
					      "[swipe menu]\nswitch = push car\ncommand = menu\n"
					      "[swipe opens]\nswitch = push car\nopen = d\n" DRAWER
					      "[button types]\nswitch = push car\ntext = a\nzone = left\n"
					      "[swipe out]\ncontext = car\nswitch = pop\n");
	assert_done(context_rename(document, "car", "tank", &why));
	assert_option(document, "in", "switch", "push tank");
	context_delete(document, "tank");
	assert_valid(document);
	ck_assert_int_eq(document->map->own_count, 5);
	ck_assert_int_eq(index_of(document, "keys"), 0);
	ck_assert_ptr_null(strstr(document->text->str, "switch"));
	document_free(document);
}

START_TEST(a_new_swipe_sends_its_key_in_a_trial_of_three_fingers)
{
	struct document *document = open_text("");
	assert_done(edit_set(document, add_preset(document, "Swipe", IN("default")), "up", "f1", &why));
	struct trial *trial = trial_new(document->map, document->screen, "default");
	for (int step = 0; step < 4; step++)
		for (int finger = 0; finger < 3; finger++)
			trial_touch(trial, 30000U * (unsigned)step, finger,
				    step ? ZINPUT_TOUCH_MOVE : ZINPUT_TOUCH_DOWN,
				    (struct point){60 + 15 * finger, 70 - 6 * step});
	g_autofree char *presses = trial_presses(trial);
	ck_assert_str_eq(presses, "F1");
	trial_free(trial);
	document_free(document);
}

START_TEST(a_swipe_too_many_is_not_added)
{
	g_autoptr(GString) text = g_string_new(NULL);
	for (int i = 0; i < MAX_SWIPES; i++)
		g_string_append_printf(text, "[swipe s%d]\n", i);
	struct document *document = open_text(text->str);
	ck_assert_int_eq(add_preset(document, "Swipe", IN("default")), NO_CONTROL);
	ck_assert(!document_commit(document));
	ck_assert_str_eq(document->text->str, text->str);
	document_free(document);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, swipes_of_one_zone_have_tags_clear_of_each_other_and_of_the_controls);
	tcase_add_test(tests, a_tag_is_picked_on_an_area);
	tcase_add_test(tests, an_edge_swipe_stays_at_its_edge);
	tcase_add_test(tests, each_new_edge_swipe_takes_a_free_edge_and_asks_for_the_way_in);
	tcase_add_test(tests, each_new_swipe_asks_for_a_gesture_that_is_free);
	tcase_add_test(tests, a_first_key_does_not_end_the_swipe_that_opens_a_drawer);
	tcase_add_test(tests, a_label_follows_a_swipes_only_key);
	tcase_add_test(tests, a_swipes_switch_follows_its_context);
	tcase_add_test(tests, a_new_swipe_sends_its_key_in_a_trial_of_three_fingers);
	tcase_add_test(tests, a_swipe_too_many_is_not_added);
}
