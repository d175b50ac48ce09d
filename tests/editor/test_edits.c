/* Placing controls, and the edits that reach past one line. */
#include "fixtures.h"
#include "launch.h"
#include "trial.h"
#include "values.h"

#include <math.h>

#define BUTTON(name, at, more) "[button " name "]\nat = " at "\nsize = 10mm\n" more
#define JUMP BUTTON("jump", "20mm, 20mm", "key = space\n")

static const struct {
	struct point centre;
	const char *at;
} anchors[] = {
	{{30, 25}, "30mm, 25mm"},    {{130, 25}, "-30mm, 25mm"}, {{30.26, 75}, "30.3mm, -25mm"},
	{{150, 90}, "-10mm, -10mm"}, {{-40, 900}, "5mm, -5mm"},  {{80, 90}, "50%, -10mm"},
};

START_TEST(a_control_is_anchored_to_its_nearest_corner_and_kept_on_the_screen)
{
	struct document *document = open_text(JUMP);
	place_move(document, 0, anchors[_i].centre);
	assert_option(document, "jump", "at", anchors[_i].at);
	document_free(document);
}

START_TEST(snapping_prefers_a_neighbour_to_the_grid)
{
	struct document *document = open_text(JUMP BUTTON("a", "40.5mm, 70mm", "")
						      BUTTON("b", "10mm, 30.6mm", "context = car\n"));
	struct point guides;
	struct point centre = place_snap(document, 0, "default", (struct point){41.2, 30.3}, &guides);
	ck_assert(centre.x == 40.5 && guides.x == 40.5);
	ck_assert(centre.y == 30 && isnan(guides.y));

	document_set_screen(document, (struct size_mm){150.4, 94});
	place_move(document, 0, place_snap(document, 0, "default", (struct point){130.1, 20.3}, &guides));
	assert_option(document, "jump", "at", "-20mm, 20mm");
	document_free(document);
}

START_TEST(a_covered_control_is_reached_by_the_next_tap)
{
	struct document *document = open_text("[drag pad]\nat = 20mm, 20mm\nsize = 30mm\n" JUMP);
	struct point finger = {21, 21};
	ck_assert_int_eq(place_hit(document, IN("default"), finger), 1);
	ck_assert_int_eq(place_hit_next(document, IN("default"), finger, 1), 0);
	ck_assert_int_eq(place_hit(document, IN("default"), (struct point){90, 90}), NO_CONTROL);
	ck_assert_int_eq(place_hit(document, IN("car"), finger), NO_CONTROL);
	document_free(document);
}

START_TEST(a_finger_picks_the_control_that_the_engine_would_or_a_small_one_that_it_just_missed)
{
	struct document *document = open_text("[button wide]\nat = 50%, 50%\nsize = 18%, 12%\n"
					      "[button tall]\nat = 52%, 50%\nsize = 12%, 18%\n"
					      "[button dot]\nat = 70mm, 50mm\nsize = 5mm\n"
					      "[button next]\nat = 65mm, 50mm\nsize = 5mm\n");
	ck_assert_int_eq(place_hit(document, IN("default"), (struct point){83, 50}), 0);
	ck_assert_int_eq(place_hit(document, IN("default"), (struct point){73.5, 50}), 2);
	ck_assert_int_eq(place_hit(document, IN("default"), (struct point){66.5, 50}), 3);
	document_free(document);
}

START_TEST(resizing_keeps_the_shape_within_bounds)
{
	struct document *document = open_text(JUMP "[stick move]\nzone = left\n");
	place_resize(document, 0, 1, 30);
	assert_option(document, "jump", "size", "5mm");
	place_set_round(document, 0, false);
	place_resize(document, 0, 24, 1000);
	assert_option(document, "jump", "size", "24mm, 100mm");
	place_resize(document, 1, 31, 31);
	assert_option(document, "move", "radius", "15.5mm");
	document_free(document);
}

START_TEST(a_zone_and_a_position_replace_each_other)
{
	struct document *document = open_text("[stick move]\nzone = left\nradius = 15mm\nkeys = wasd\n");
	place_move(document, 0, (struct point){100, 50});
	assert_option(document, "move", "zone", "right");
	assert_done(edit_set(document, 0, "zone", NULL, &why));
	assert_option(document, "move", "size", "30mm");
	ck_assert_uint_eq(document_problems(document)->count, 0);
	assert_done(edit_set(document, 0, "zone", "full", &why));
	ck_assert_str_eq(document->text->str, "[stick move]\nkeys = wasd\nzone = full\n");
	document_free(document);
}

START_TEST(a_control_with_no_place_gets_one)
{
	struct document *document = open_text("[button lost]\nkey = e\n");
	assert_done(edit_set(document, 0, "size", "12mm", &why));
	assert_valid(document);
	document_free(document);
}

START_TEST(every_preset_lands_clear_of_the_others_with_no_warning)
{
	struct document *document = open_text(JUMP);
	const struct preset *preset = &preset_list()[_i];
	int first = preset_add(document, preset, IN("default"));
	ck_assert_int_eq(document_control(document, first)->kind, preset->kind);
	const char *question = preset_question(document, preset, first);
	if (question)
		assert_done(edit_set(document, first, question, "q", &why));
	ck_assert_uint_eq(document_problems(document)->count, 0);
	edit_duplicate(document, first, "default");
	preset_add(document, preset, IN("default"));
	ck_assert_int_eq(document->map->own_count, preset->kind == KIND_DRAWER ? 7 : 4);
	assert_valid(document);
	document_free(document);
}

#define ZONE(kind, name, zone) "[" kind " " name "]\nzone = " zone "\n"
#define MOVE ZONE("stick", "a", "left")
#define SHOOTER MOVE ZONE("drag", "b", "right")
#define TWO_STICKS MOVE ZONE("stick", "b", "right")

static const struct {
	const char *map, *preset;
	int zone;
} landings[] = {
	{MOVE, "Gamepad aim", ZONE_RIGHT},
	{SHOOTER, "Gamepad aim", ZONE_NONE},
	{TWO_STICKS, "Gamepad aim", ZONE_NONE},
	{TWO_STICKS, "Look area", ZONE_NONE},
	{TWO_STICKS "hidden = yes\n", "Look area", ZONE_RIGHT},
	{TWO_STICKS "context = car\n", "Look area", ZONE_RIGHT},
	{TWO_STICKS "context = *\n", "Look area", ZONE_NONE},
	{ZONE("stick", "b", "right"), "Look area", ZONE_LEFT},
	{ZONE("touch", "b", "full"), "Look area", ZONE_RIGHT},
	{ZONE("pinch", "b", "right"), "Look area", ZONE_RIGHT},
	{MOVE "[touch b]\nat = 75%, 50%\nsize = 50%, 100%\n", "Look area", ZONE_NONE},
	{"[swipe b]\nzone = right\nup = e\n", "Look area", ZONE_RIGHT},
	{"[swipe b]\nzone = left\nfrom = left\nright = e\n", "Floating stick", ZONE_LEFT},
	{SHOOTER, "Floating stick", ZONE_NONE},
	{MOVE, "Pointer area", ZONE_FULL},
	{SHOOTER, "Pointer area", ZONE_NONE},
	{SHOOTER, "Pinch area", ZONE_FULL},
	{TWO_STICKS, "Pinch area", ZONE_NONE},
};

START_TEST(a_preset_takes_a_zone_only_where_a_first_finger_reaches_it)
{
	struct document *document = open_text(landings[_i].map);
	const struct control *control =
		document_control(document, add_preset(document, landings[_i].preset, IN("default")));
	ck_assert_int_eq(control->zone, landings[_i].zone);
	ck_assert(control_has_place(control));
	ck_assert_uint_eq(document_problems(document)->count, 0);
	document_free(document);
}

START_TEST(a_drags_new_output_drops_what_served_only_the_old_one)
{
	struct document *document = open_text(ZONE("drag", "look", "right") "smooth = yes\n");
	assert_done(edit_set(document, 0, "output", "mouse", &why));
	assert_option(document, "look", "smooth", "yes");
	assert_done(edit_set(document, 0, "output", "pad_right", &why));
	ck_assert_uint_eq(document_problems(document)->count, 0);
	assert_done(edit_set(document, 0, "dead_zone", "0.1", &why));
	assert_done(edit_set(document, 0, "output", "pad_left", &why));
	assert_option(document, "look", "dead_zone", "0.1");
	assert_done(edit_set(document, 0, "output", NULL, &why));
	ck_assert_str_eq(document->text->str, ZONE("drag", "look", "right"));
	document_free(document);
}

START_TEST(an_aim_stays_on_the_screen_and_belongs_to_the_action)
{
	struct document *document =
		open_text(JUMP "aim = 50%, 50%\n" BUTTON("second", "40mm, 20mm", "action = jump\n"));
	place_aim(document, 1, (struct point){60, 70});
	assert_option(document, "jump", "aim", "37.5%, 70%");
	place_aim(document, 0, (struct point){-0.0, 900});
	assert_option(document, "jump", "aim", "0%, 100%");
	document_free(document);
}

START_TEST(a_zone_and_a_name_never_become_one_store_key)
{
	struct document *document = open_text("[stick left]\nat = 20mm, 20mm\nsize = 20mm\n");
	int added = edit_add(document, KIND_STICK, "move", "default");
	ck_assert(edit_take_zone(document, added, "default", ZONE_LEFT));
	assert_option(document, "move", "zone", "right");
	assert_valid(document);
	document_free(document);

	document = open_text("[drag left]\nzone = right\n[drag look]\nzone = left\n" JUMP "drag = left\n");
	assert_done(edit_set(document, 0, "zone", NULL, &why));
	assert_option(document, "jump", "drag", "left-2");
	assert_valid(document);
	document_free(document);
}

START_TEST(every_kind_has_a_preset)
{
	unsigned kinds = 0;
	for (const struct preset *preset = preset_list(); preset->title; preset++)
		kinds |= 1U << preset->kind;
	ck_assert_uint_eq(kinds, (1U << KINDS) - 1);
}

START_TEST(a_second_button_edits_its_action_and_inherits_it)
{
	struct document *document = open_text(BUTTON("fire", "20mm, 20mm", "key = e\ncontext = car\n") BUTTON(
		"left", "40mm, 20mm", "action = fire\n") BUTTON("third", "60mm, 20mm", "action = fire\n"));
	assert_done(edit_set(document, 1, "key", "f", &why));
	assert_option(document, "fire", "key", "f");
	assert_done(edit_rename(document, 0, "Shoot", &why));
	assert_option(document, "third", "action", "shoot");
	assert_refused(edit_rename(document, 0, "left", &why), "another control");
	assert_refused(edit_rename(document, 0, "two words", &why), "one word");

	edit_delete(document, 0);
	assert_valid(document);
	assert_option(document, "left", "key", "f");
	assert_option(document, "left", "context", "car");
	assert_option(document, "third", "action", "left");
	document_free(document);
}

START_TEST(a_deleted_drag_leaves_no_button_that_names_it)
{
	struct document *document = open_text("[drag look]\nzone = right\n" JUMP "drag = look\n");
	edit_delete(document, 0);
	ck_assert_str_eq(document->text->str, JUMP);
	document_free(document);
}

START_TEST(a_new_context_has_a_way_in_and_out_and_can_go_again)
{
	struct document *document = open_text(JUMP);
	assert_done(context_add(document, "Car", "default", &why));
	ck_assert_uint_eq(document_problems(document)->count, 0);
	assert_refused(context_add(document, "car", "default", &why), "already");
	assert_refused(context_add(document, "keyboard", "default", &why), "already");

	context_toggle(document, 0, "car");
	assert_done(edit_set(document, MAP_SECTION, "start", "car", &why));
	assert_done(edit_set(document, MAP_SECTION, "cursor", "car", &why));
	assert_done(context_rename(document, "car", "tank", &why));
	assert_option(document, "jump", "context", "default, tank");
	assert_option(document, "car", "switch", "push tank");
	ck_assert_str_eq(document->map->start, "tank");
	ck_assert_str_eq(document->map->cursor, "tank");

	context_delete(document, "tank");
	ck_assert_str_eq(document->text->str, "[map]\n" JUMP "context = default\n");
	document_free(document);
}

START_TEST(a_button_with_a_command_outlasts_the_context_that_it_led_to)
{
	struct document *document = open_text(JUMP);
	assert_done(context_add(document, "car", "default", &why));
	assert_done(edit_set(document, 1, "command", "menu", &why));
	assert_refused(edit_set(document, 1, "command", "reboot", &why), "none, menu or pause");
	context_delete(document, "car");
	assert_option(document, "car", "command", "menu");
	document_free(document);
}

START_TEST(a_trial_names_a_command_and_does_not_carry_it_out)
{
	struct document *document = open_text(JUMP "command = pause\n");
	struct trial *trial = trial_new(document->map, document->screen, "default");
	for (uint64_t time = 0; time < 400000; time += 200000) {
		trial_touch(trial, time, 1, ZINPUT_TOUCH_DOWN, (struct point){20, 20});
		trial_touch(trial, time + 100000, 1, ZINPUT_TOUCH_UP, (struct point){20, 20});
		trial_advance(trial, time + 150000);
	}
	g_autofree char *presses = trial_presses(trial);
	ck_assert_str_eq(presses, "Space, Command: pause, Space, Command: pause");
	trial_free(trial);
	document_free(document);
}

START_TEST(a_control_keeps_its_last_context)
{
	struct document *document = open_text(JUMP);
	context_toggle(document, 0, "default");
	ck_assert_str_eq(document->text->str, JUMP);
	context_toggle(document, 0, "*");
	assert_option(document, "jump", "context", "*");
	context_toggle(document, 0, "car");
	assert_option(document, "jump", "context", "car");
	document_free(document);
}

static const struct {
	const char *option, *from;
	int direction;
	const char *to;
} steps[] = {
	{"sensitivity", NULL, 1, "1.1"},   {"sensitivity", "1.25", -1, "1.2"},
	{"sensitivity", "0.1", -1, "0.1"}, {"opacity", NULL, 1, "1"},
	{"opacity", "0.05", -1, "0"},      {"threshold", "0.05", -1, NULL},
	{"radius", "12.5%", 1, "14%"},     {"radius", "1mm", -1, "1mm"},
	{"threshold", NULL, 1, "0.55"},    {"hysteresis", NULL, -1, NULL},
	{"hysteresis", "0.45", 1, "0.45"}, {"hysteresis", "0.6", -1, "0.55"},
	{"momentum", "yes", 1, "0.9"},     {"momentum", "no", 1, "0.1"},
	{"momentum", "0.1", -1, "0"},      {"acceleration", "yes", -1, "0.9"},
	{"acceleration", NULL, -1, "0"},   {"dead_zone", NULL, -1, "0.26"},
	{"aim_radius", NULL, 1, "21%"},    {"turbo", "5", 1, "6"},
};

START_TEST(a_step_stays_within_the_options_range)
{
	struct document *document = open_text("[stick move]\nzone = left\n[drag look]\nzone = right\n" JUMP);
	int index = 0;
	while (!edit_find_option(document, index, steps[_i].option))
		index++;
	source_set(document, index, steps[_i].option, steps[_i].from);
	g_autofree char *value = value_step(
		document, index, edit_find_option(document, index, steps[_i].option), steps[_i].direction);
	ck_assert_pstr_eq(value, steps[_i].to);
	document_free(document);
}

START_TEST(a_trial_tells_what_the_unsaved_map_sends)
{
	struct document *document = open_text(JUMP "[drag look]\nzone = right\n");
	assert_done(edit_set(document, 0, "key", "ctrl+s", &why));
	struct trial *trial = trial_new(document->map, document->screen, "default");
	trial_touch(trial, 0, 1, ZINPUT_TOUCH_DOWN, (struct point){20, 20});
	trial_touch(trial, 10, 2, ZINPUT_TOUCH_DOWN, (struct point){100, 50});
	trial_touch(trial, 20, 2, ZINPUT_TOUCH_MOVE, (struct point){110, 45});
	g_autofree char *held = trial_held(trial);
	ck_assert_str_eq(held, "Ctrl + S");
	ck_assert_str_eq(trial->analog, "Mouse +80, -40");

	trial_touch(trial, 30, 1, ZINPUT_TOUCH_UP, (struct point){20, 20});
	trial_advance(trial, zinput_engine_deadline(trial->engine));
	g_autofree char *left = trial_held(trial);
	g_autofree char *presses = trial_presses(trial);
	ck_assert_str_eq(left, "");
	ck_assert_str_eq(presses, "Ctrl, S");
	trial_free(trial);
	document_free(document);
}

START_TEST(the_launch_option_runs_as_shown_wherever_zinput_is_installed)
{
	const char *const cases[][3] = {
		{"/usr/bin", "fps", "/usr/bin/zinputctl run fps -- %command%"},
		{"/opt/zinput/bin", "fps", "/opt/zinput/bin/zinputctl run fps -- %command%"},
		{"/my games/bin", "a $b", "'/my games/bin/zinputctl' run 'a $b' -- %command%"},
		{"/usr/bin", "it's", "/usr/bin/zinputctl run 'it'\\''s' -- %command%"},
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		g_autofree char *option = launch_option(cases[i][0], cases[i][1]);
		ck_assert_str_eq(option, cases[i][2]);
	}
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_launch_option_runs_as_shown_wherever_zinput_is_installed);
	int preset_count = 0;
	while (preset_list()[preset_count].title)
		preset_count++;
	tcase_add_loop_test(tests, a_control_is_anchored_to_its_nearest_corner_and_kept_on_the_screen, 0,
			    LENGTH(anchors));
	tcase_add_test(tests, snapping_prefers_a_neighbour_to_the_grid);
	tcase_add_test(tests, a_covered_control_is_reached_by_the_next_tap);
	tcase_add_test(tests,
		       a_finger_picks_the_control_that_the_engine_would_or_a_small_one_that_it_just_missed);
	tcase_add_test(tests, resizing_keeps_the_shape_within_bounds);
	tcase_add_test(tests, a_zone_and_a_position_replace_each_other);
	tcase_add_test(tests, a_control_with_no_place_gets_one);
	tcase_add_loop_test(tests, every_preset_lands_clear_of_the_others_with_no_warning, 0, preset_count);
	tcase_add_loop_test(tests, a_preset_takes_a_zone_only_where_a_first_finger_reaches_it, 0,
			    LENGTH(landings));
	tcase_add_test(tests, a_drags_new_output_drops_what_served_only_the_old_one);
	tcase_add_test(tests, an_aim_stays_on_the_screen_and_belongs_to_the_action);
	tcase_add_test(tests, a_zone_and_a_name_never_become_one_store_key);
	tcase_add_test(tests, every_kind_has_a_preset);
	tcase_add_test(tests, a_second_button_edits_its_action_and_inherits_it);
	tcase_add_test(tests, a_deleted_drag_leaves_no_button_that_names_it);
	tcase_add_test(tests, a_new_context_has_a_way_in_and_out_and_can_go_again);
	tcase_add_test(tests, a_button_with_a_command_outlasts_the_context_that_it_led_to);
	tcase_add_test(tests, a_trial_names_a_command_and_does_not_carry_it_out);
	tcase_add_test(tests, a_control_keeps_its_last_context);
	tcase_add_loop_test(tests, a_step_stays_within_the_options_range, 0, LENGTH(steps));
	tcase_add_test(tests, a_trial_tells_what_the_unsaved_map_sends);
}
