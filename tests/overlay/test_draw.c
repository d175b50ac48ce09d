#include "caption.h"
#include "fixtures.h"

#include <glib.h>
#include <math.h>

static const struct canvas canvas = {{160, 100}, 640, 400};

static cairo_surface_t *picture_of_text(const char *text, const struct control_view *view)
{
	struct zinput_map *map = parse(text);
	struct control_view *views = allocate((size_t)map->count, sizeof *views);
	if (view)
		views[0] = *view;
	cairo_surface_t *picture = picture_of(map, &canvas, DEFAULT_CONTEXT, views);
	free(views);
	zinput_map_unref(map);
	return picture;
}

static void assert_all_differ(cairo_surface_t **pictures, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		ck_assert_int_gt(count_drawn(pictures[i]), 0);
		for (size_t j = i + 1; j < count; j++)
			ck_assert_msg(!pictures_are_equal(pictures[i], pictures[j]), "%zu and %zu look alike",
				      i, j);
		cairo_surface_destroy(pictures[i]);
	}
}

#define ROUND_BUTTON "[button a]\nat = 50%, 50%\nsize = 20mm\n"

START_TEST(a_hidden_control_is_not_drawn_even_while_its_action_is_held)
{
	cairo_surface_t *picture =
		picture_of_text(ROUND_BUTTON "hidden = yes", &(struct control_view){.on = true});
	ck_assert_int_eq(count_drawn(picture), 0);
	cairo_surface_destroy(picture);
}

START_TEST(a_button_is_drawn_with_the_icon_of_its_command)
{
	const char *name = button_commands[_i];
	g_autofree char *by_command = g_strconcat(ROUND_BUTTON "key = esc\ncommand = ", name, NULL);
	g_autofree char *by_icon = g_strconcat(ROUND_BUTTON "icon = ", name, NULL);
	cairo_surface_t *pictures[] = {picture_of_text(by_command, NULL), picture_of_text(by_icon, NULL)};
	ck_assert(pictures_are_equal(pictures[0], pictures[1]));
	cairo_surface_destroy(pictures[0]);
	cairo_surface_destroy(pictures[1]);
}

START_TEST(every_icon_has_a_drawing_of_its_own)
{
	cairo_surface_t *pictures[256];
	size_t count = 0;
	for (; icon_names[count]; count++) {
		pictures[count] = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 48, 48);
		cairo_t *cairo = cairo_create(pictures[count]);
		ck_assert(!icon_find("no-such-icon"));
		ck_assert_msg(icon_find(icon_names[count]), "%s", icon_names[count]);
		icon_draw(cairo, icon_find(icon_names[count]), 24, 24, 48, 0);
		cairo_destroy(cairo);
	}
	assert_all_differ(pictures, count);
}
END_TEST

static bool a_tap_presses(struct zinput_engine *engine, double x, double y)
{
	zinput_engine_touch(engine, 0, 0, 1, ZINPUT_TOUCH_DOWN, x, y);
	zinput_engine_advance(engine, 0);
	bool pressed = zinput_virtual_button(zinput_engine_virtual(engine), "b");
	zinput_engine_touch(engine, 0, 0, 1, ZINPUT_TOUCH_UP, x, y);
	zinput_engine_advance(engine, 0);
	while (zinput_engine_next_event(engine))
		continue;
	return pressed;
}

/* A rectangle's corners are rounded off, so it may be hit a little outside its drawing, but never the
 * reverse. */
START_TEST(a_button_is_drawn_where_the_engine_hits_it)
{
	static const struct canvas canvases[] = {{{160, 100}, 320, 200},
						 {{100, 160}, 250, 400},
						 {{257, 145}, 320, 200},
						 {{151, 94}, 427, 267}};
	static const char *const places[] = {"at = -30mm, 40%\nsize = 41mm",
					     "at = 30%, -20mm\nsize = 35%, 30mm"};
	const struct canvas *on = &canvases[_i / 2];
	g_autofree char *text = g_strdup_printf("[button b]\n%s\n", places[_i % 2]);
	struct zinput_map *map = parse(text);
	cairo_surface_t *picture = picture_of(map, on, DEFAULT_CONTEXT, NULL);
	struct zinput_engine *engine = zinput_engine_new();
	zinput_engine_set_screen(engine, 0, on->width, on->height, on->screen.width, on->screen.height);
	zinput_engine_use_map(engine, map);

	int hit = 0;
	int hit_but_bare = 0;
	int drawn_but_dead = 0;
	for (int y = 0; y < on->height; y++) {
		for (int x = 0; x < on->width; x++) {
			bool presses = a_tap_presses(engine, x + 0.5, y + 0.5);
			hit += presses;
			hit_but_bare += presses && alpha_at(picture, x, y) == 0;
			drawn_but_dead += !presses && alpha_at(picture, x, y) > 128;
		}
	}
	ck_assert_int_gt(hit, 1000);
	ck_assert_int_le(hit_but_bare, hit / 200);
	ck_assert_int_eq(drawn_but_dead, 0);
	zinput_engine_free(engine);
	cairo_surface_destroy(picture);
	zinput_map_unref(map);
}
END_TEST

START_TEST(a_zone_does_not_veil_the_game)
{
	static const char *const kinds[] = {"drag", "pinch", "touch"};
	g_autofree char *text = g_strdup_printf("[%s area]\nzone = full\n", kinds[_i]);
	cairo_surface_t *at_rest = picture_of_text(text, NULL);
	cairo_surface_t *touched = picture_of_text(
		text, &(struct control_view){.touched = true, .centre_x = 0.25, .centre_y = 0.5});

	ck_assert_int_eq(count_drawn(at_rest), 0);
	ck_assert_uint_gt(alpha_at(touched, 160, 200), 0);
	ck_assert_int_lt(count_drawn(touched), 640 * 400 / 100);
	cairo_surface_destroy(at_rest);
	cairo_surface_destroy(touched);
}
END_TEST

START_TEST(a_floating_stick_is_drawn_where_it_landed_with_its_knob_on_the_ring)
{
	cairo_surface_t *picture = picture_of_text(
		"[stick s]\nzone = left\nradius = 15mm\nkeys = wasd\n",
		&(struct control_view){.touched = true, .centre_x = 0.25, .centre_y = 0.25, .x = 1});
	ck_assert_uint_gt(alpha_at(picture, 160, 100), 0);
	ck_assert_uint_gt(alpha_at(picture, 160 + 60 + 15, 100), 200);
	ck_assert_uint_eq(alpha_at(picture, 160 - 60 - 15, 100), 0);
	for (int x = 0; x < 320; x++)
		ck_assert_uint_eq(alpha_at(picture, x, 300), 0);
	cairo_surface_destroy(picture);
}
END_TEST

START_TEST(a_button_that_aims_shows_the_slide_until_its_lift_would_cancel)
{
	const char *text = "[button second]\nat = 50%, 50%\nsize = 10mm\naction = skill\n"
			   "[button skill]\nat = 10mm, 10mm\nsize = 10mm\naim = 50%, 50%\n";
	const struct control_view slid = {.touched = true, .centre_x = 0.5, .centre_y = 0.5, .x = 3};
	const int rim = (int)(AIM_SLIDE_MM * 4);
	cairo_surface_t *aiming = picture_of_text(text, &slid);
	cairo_surface_t *cancelling = picture_of_text(text, &(struct control_view){.touched = true});

	ck_assert_uint_gt(alpha_at(aiming, 320 + rim + 6, 200), 200);
	ck_assert_uint_gt(alpha_at(aiming, 320 - rim + 6, 200), 0);
	ck_assert_uint_eq(alpha_at(aiming, 320 - rim - 6, 200), 0);
	ck_assert_uint_eq(alpha_at(cancelling, 320 - rim + 6, 200), 0);
	ck_assert_uint_eq(alpha_at(cancelling, 0, 0), 0);
	cairo_surface_destroy(aiming);
	cairo_surface_destroy(cancelling);
}

START_TEST(a_hint_keeps_clear_of_the_buttons_in_its_context)
{
	struct zinput_map *map = parse("[stick s]\nzone = left\n[button b]\nat = 22mm, -22mm\nsize = 20mm\n");
	struct shape hint = part_hint_shape(map, &map->controls[0], canvas.screen);
	ck_assert_double_ge(hypot(hint.x - 22, hint.y - 78), hint.half_width + 10);
	ck_assert_double_le(hint.x + hint.half_width, 80);
	zinput_map_unref(map);
}
END_TEST

START_TEST(each_state_of_a_control_looks_different)
{
	static const struct {
		const char *text;
		struct control_view views[3];
	} cases[] = {
		{"[button b]\nat = 50%, 50%\nsize = 20mm\n",
		 {{0}, {.touched = true, .on = true}, {.on = true, .latched = true}}},
		{"[stick s]\nat = 50%, 50%\nsize = 30mm\nkeys = wasd\n", {{0}, {.arms = 1}, {.on = true}}},
		{"[stick s]\nat = 50%, 50%\nsize = 30mm\nkeys = wasd\ndpad = yes\n",
		 {{0}, {.arms = 1}, {.arms = 9}}},
		{"[radial r]\nat = 50%, 50%\nsize = 12mm\nkeys = 1 2 3\n",
		 {{0},
		  {.touched = true, .centre_x = 0.5, .centre_y = 0.5},
		  {.touched = true, .centre_x = 0.5, .centre_y = 0.5, .choice = 3}}},
		{"[strip s]\nat = 50%, 50%\nsize = 40mm, 10mm\nkeys = 1 2 3 4 5 6\nvisible = 4\n",
		 {{0}, {.choice = 2}, {.scroll = 0.5}}},
		{"[grid g]\nat = 50%, 50%\nsize = 40mm\nkeys = 1 2 3 4\n",
		 {{0}, {.cells_low = 1}, {.cells_low = 3}}},
		{"[drawer d]\nat = 50%, 50%\nsize = 8mm, 20mm\n", {{0}, {.out = true}, {.latched = true}}},
		{"[swipe s]\nfrom = left\nright = a\n",
		 {{0}, {.choice = 1 + ARM_RIGHT}, {.choice = 1 + SWIPE_TAP}}},
		{"[button b]\nat = 50%, 50%\nsize = 20mm\ntext = gg\n",
		 {{0}, {.on = true}, {.latched = true}}},
	};
	cairo_surface_t *pictures[3];
	for (size_t i = 0; i < LENGTH(pictures); i++)
		pictures[i] = picture_of_text(cases[_i].text, &cases[_i].views[i]);
	assert_all_differ(pictures, LENGTH(pictures));
}
END_TEST

START_TEST(a_control_has_its_own_colour_and_opacity)
{
	const struct control_view pressed = {.touched = true};
	cairo_surface_t *full =
		picture_of_text("[button b]\nat = 50%, 50%\nsize = 40mm\ncolor = #00ff00\n", &pressed);
	cairo_surface_t *half =
		picture_of_text("[button b]\nat = 50%, 50%\nsize = 40mm\nopacity = 0.5\n", &pressed);
	ck_assert_uint_eq(pixel_at(full, 320, 150) & 0x00ff00ff, 0);
	ck_assert_double_eq_tol(alpha_at(half, 320, 150), alpha_at(full, 320, 150) / 2.0, 1.5);
	cairo_surface_destroy(full);
	cairo_surface_destroy(half);
}
END_TEST

START_TEST(a_caption_is_its_own_else_its_actions_else_its_key_else_its_name)
{
	static const struct {
		const char *options, *icon, *text;
	} cases[] = {
		{"label = Hop\nicon = jump\nkey = a", "jump", "Hop"},
		{"label = Hop\nicon = no-such-icon", NULL, "Hop"},
		{"action = fire", "fire", "Shoot"},
		{"action = fire\nlabel = Mine", NULL, "Mine"},
		{"action = plain", NULL, "Ctrl+S"},
		{"key = mouse_left\nicon = no-such-icon", NULL, "LMB"},
		{"key = pad_a", NULL, "A"},
		{"key = up", "up", ""},
		{"", NULL, "Open door"},
		{"text = \"<b>gg\"", NULL, "“<b>gg”"},
		{"sequence = enter\ntext = gg", NULL, "“gg”"},
		{"sequence = alt+q, wait 80ms, mouse_left", NULL, "Alt+Q, LMB"},
		{"sequence = q, e\nlabel = Combo", NULL, "Combo"},
	};
	g_autofree char *text =
		g_strdup_printf("[button open-door]\nzone = left\n%s\n"
				"[button fire]\nzone = right\nkey = f\nicon = fire\nlabel = Shoot\n"
				"[button plain]\nzone = full\nkey = ctrl+s\n",
				cases[_i].options);
	struct zinput_map *map = parse(text);
	struct caption caption = control_caption(map, &map->controls[0]);
	ck_assert_pstr_eq(caption.icon, cases[_i].icon);
	ck_assert_str_eq(caption.text, cases[_i].text);
	zinput_map_unref(map);
}
END_TEST

START_TEST(a_stick_with_an_arrow_key_shows_an_arrow_on_each_arm_that_has_a_key)
{
	cairo_surface_t *mixed = picture_of_text("[stick s]\nzone = left\nkeys = up comma down dot\n", NULL);
	cairo_surface_t *pictures[] = {
		picture_of_text("[stick s]\nzone = left\nkeys = arrows\n", NULL),
		picture_of_text("[stick s]\nzone = left\nkeys = up none down none\n", NULL),
		picture_of_text("[stick s]\nzone = left\nkeys = wasd\n", NULL),
	};
	ck_assert(pictures_are_equal(mixed, pictures[0]));
	cairo_surface_destroy(mixed);
	assert_all_differ(pictures, LENGTH(pictures));
}
END_TEST

START_TEST(a_label_is_never_markup)
{
	ck_assert_double_gt(paint_label_width("<b>x</b>", 4), 4 * paint_label_width("x", 4));
	ck_assert_double_gt(paint_label_width("&amp;", 4), 2 * paint_label_width("&", 4));
}
END_TEST

START_TEST(a_label_stays_in_its_room)
{
	static const char *const labels[] = {"W",
					     "Quick save",
					     "Supercalifragilisticexpialidocious",
					     "a b c d e f g h i j k l m n o p q r s t u v w",
					     "ÅÉÎ gjp",
					     "قفز عالي",
					     "跳ぶ",
					     "<span size='99999'>",
					     "\xff\xfe"};
	const struct shape room = {8, 8, 5, _i % 2 ? 5 : 2, _i % 2};
	const struct shape edged = {8, 8, 5.4, room.half_height + 0.4, room.round};
	cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 160, 160);
	cairo_t *cairo = cairo_create(picture);
	cairo_scale(cairo, 10, 10);
	paint_label(cairo, labels[_i / 2], &room, 6);
	cairo_destroy(cairo);

	int outside = 0;
	for (int y = 0; y < 160; y++)
		for (int x = 0; x < 160; x++)
			outside += alpha_at(picture, x, y) > 0 && !shape_contains(&edged, x / 10.0, y / 10.0);
	ck_assert_int_gt(count_drawn(picture), 50);
	ck_assert_int_eq(outside, 0);
	cairo_surface_destroy(picture);
}
END_TEST

/* The editor shows maps with errors, and sizes that nobody could play with. */
START_TEST(no_size_and_no_missing_option_upsets_the_drawing)
{
	static const char *const places[] = {"",
					     "zone = full",
					     "at = 0mm, 0mm\nsize = 0.001mm",
					     "at = 9mm, 9mm\nsize = 0.01mm, 900mm",
					     "at = 50%, 50%\nsize = 900mm",
					     "at = 9mm, 9mm\nsize = 20mm\naction = nobody\nradius = no"};
	for (size_t i = 0; i < 2 * LENGTH(places); i++) {
		g_autofree char *text =
			g_strdup_printf("[%s x]\n%s\n%s\n", kind_name(_i), places[i / 2],
					i % 2 ? "keys = 1 2 3 4\nicon = car\nlabel = Hello" : "");
		struct zinput_map *map = map_read("test.ini", text, strlen(text));
		struct control_view *views = allocate((size_t)map->count, sizeof *views);
		cairo_surface_destroy(picture_of(map, &canvas, DEFAULT_CONTEXT, views));
		views[0] = (struct control_view){.touched = true, .out = true, .choice = 99, .scroll = 99};
		cairo_surface_destroy(picture_of(map, &canvas, DEFAULT_CONTEXT, views));
		free(views);
		zinput_map_unref(map);
	}
}
END_TEST

START_TEST(every_kind_is_drawn_in_its_place)
{
	g_autofree char *text = g_strdup_printf("[%s x]\nat = 25%%, 50%%\nsize = 30mm\n", kind_name(_i));
	AUTO_MAP struct zinput_map *map = map_read("test.ini", text, strlen(text));
	cairo_surface_t *picture = picture_of(map, &canvas, DEFAULT_CONTEXT, NULL);
	ck_assert_int_gt(count_drawn(picture), 100);
	for (int y = 0; y < 400; y++)
		ck_assert_uint_eq(alpha_at(picture, 480, y), 0);
	cairo_surface_destroy(picture);
}
END_TEST

START_TEST(the_control_that_wins_an_overlap_is_drawn_on_top)
{
	AUTO_MAP struct zinput_map *map = parse("[button a]\nat = 50%, 50%\nsize = 18%, 12%\n"
						"[button b]\nat = 50%, 50%\nsize = 12%, 18%\n"
						"[button c]\nat = 50%, 50%\nsize = 12%, 18%\n"
						"[button d]\nat = 50%, 50%\nsize = 18%, 12%\n");
	AUTO_FREE int *order = draw_find_order(map, (struct size_mm){151, 94});
	int next = map->own_count;
	for (int i = 0; i < map->count; i++)
		if (order[i] < map->own_count)
			ck_assert_int_eq(order[i], --next);
	ck_assert_int_eq(next, 0);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, every_kind_is_drawn_in_its_place, 0, KINDS);
	tcase_add_test(tests, the_control_that_wins_an_overlap_is_drawn_on_top);
	tcase_add_test(tests, a_hidden_control_is_not_drawn_even_while_its_action_is_held);
	tcase_add_loop_test(tests, a_button_is_drawn_with_the_icon_of_its_command, BUTTON_NO_COMMAND + 1,
			    BUTTON_COMMANDS);
	tcase_add_test(tests, every_icon_has_a_drawing_of_its_own);
	tcase_add_loop_test(tests, a_button_is_drawn_where_the_engine_hits_it, 0, 8);
	tcase_add_loop_test(tests, a_zone_does_not_veil_the_game, 0, 3);
	tcase_add_test(tests, a_floating_stick_is_drawn_where_it_landed_with_its_knob_on_the_ring);
	tcase_add_test(tests, a_button_that_aims_shows_the_slide_until_its_lift_would_cancel);
	tcase_add_test(tests, a_hint_keeps_clear_of_the_buttons_in_its_context);
	tcase_add_loop_test(tests, each_state_of_a_control_looks_different, 0, 9);
	tcase_add_test(tests, a_control_has_its_own_colour_and_opacity);
	tcase_add_loop_test(tests, a_caption_is_its_own_else_its_actions_else_its_key_else_its_name, 0, 13);
	tcase_add_test(tests, a_stick_with_an_arrow_key_shows_an_arrow_on_each_arm_that_has_a_key);
	tcase_add_test(tests, a_label_is_never_markup);
	tcase_add_loop_test(tests, a_label_stays_in_its_room, 0, 18);
	tcase_add_loop_test(tests, no_size_and_no_missing_option_upsets_the_drawing, 0, KINDS);
}
