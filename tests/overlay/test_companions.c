/* Grids, drawers, swipes, the fade and the keyboard's labels, from a view to the pixels of a frame. */
#include "fixtures.h"
#include "keyboard_look.h"
#include "scene.h"
#include "stage.h"

#include <glib.h>

#define SECOND (1000 * MS)
/* The map's notice has gone by then. */
#define START (20 * SECOND)

enum { PIXELS_A_MM = 4 };
enum { DRAWER, GRID, WARD, UNDER, CROUCH, SWIPE };

static const struct canvas canvas = {{160, 100}, 160 * PIXELS_A_MM, 100 * PIXELS_A_MM};

/* The panel reaches from 108.5 to 151.5 mm across, and from 28.5 to 71.5 mm down. */
#define DRAWER_HEAD "[drawer spells]\nat = 156mm, 50mm\nsize = 8mm, 20mm\n"
#define THE_REST                                                                                             \
	"[grid spells]\ndrawer = spells\nat = 130mm, 40mm\nsize = 40mm, 20mm\nkeys = 1 none 3 4\n"           \
	"[button ward]\ndrawer = spells\nat = 140mm, 62mm\nsize = 16mm\nkey = w\ntoggle = yes\n"             \
	"[button under]\nat = 120mm, 62mm\nsize = 10mm\nkey = u\n"                                           \
	"[button crouch]\nat = 20mm, 80mm\nsize = 20mm\nkey = c\ntoggle = yes\n"                             \
	"[swipe windows]\nfingers = 3\nleft = a\n"

static struct feed feed;
static struct stage stage;
static struct scene *scene;
static cairo_surface_t *picture;
static cairo_rectangle_int_t damaged;

static void view_at(int64_t time, bool faded)
{
	json_decref(feed.view);
	feed.view = json_pack("{sb}", "faded", faded);
	stage_follow_view(&stage, &feed, time);
}

static void frame_at(int64_t time)
{
	struct signs signs = stage_signs(&stage, false, time);
	struct moment moment = stage_moment(&stage, time);
	scene_set_moment(scene, &moment);
	scene_set_controls(scene, stage.context, feed.views, stage_controls_opacity(&stage, time));
	scene_set_signs(scene, &signs);
	cairo_region_t *damage = scene_take_damage(scene);
	cairo_region_get_extents(damage, &damaged);
	scene_paint(scene, picture, damage);
	cairo_region_destroy(damage);
}

static void play(const char *text, const char *context)
{
	feed = (struct feed){.map = parse(text), .map_serial = 1};
	feed.views = allocate((size_t)feed.map->count, sizeof *feed.views);
	feed.link.status = json_pack("{s[s] sf}", "stack", context, "opacity", 1.0);
	stage = (struct stage){0};
	scene = scene_new(feed.map, &canvas);
	picture = blank_picture(&canvas);
	stage_follow_status(&stage, &feed, 0);
	view_at(START, false);
	frame_at(START);
}

static void tear_down(void)
{
	g_clear_pointer(&scene, scene_free);
	g_clear_pointer(&picture, cairo_surface_destroy);
	g_clear_pointer(&stage.title, g_free);
	motion_clear(&stage.motion);
	json_decref(feed.link.status);
	json_decref(feed.view);
	free(feed.views);
	zinput_map_unref(feed.map);
	feed = (struct feed){0};
}

static void set_drawer_at(int64_t time, bool out)
{
	feed.views[DRAWER].out = feed.views[GRID].out = feed.views[WARD].out = out;
	view_at(time, false);
}

static uint32_t colour(double x, double y)
{
	return pixel_at(picture, (int)(x * PIXELS_A_MM), (int)(y * PIXELS_A_MM));
}

static unsigned alpha(double x, double y)
{
	return colour(x, y) >> 24;
}

static bool is_lit(double x, double y)
{
	return (colour(x, y) & 0xff) > 200 && (colour(x, y) >> 16 & 0xff) < 100;
}

/* In mm, on a row that only the panel is in; or the screen's width. */
static double left_of_panel(void)
{
	int x = 0;
	while (x < canvas.width && alpha_at(picture, x, 35 * PIXELS_A_MM) == 0)
		x++;
	return (double)x / PIXELS_A_MM;
}

START_TEST(a_grid_has_gaps_and_a_press_redraws_one_cell)
{
	g_autoptr(GString) text =
		g_string_new("[grid g]\nat = 80mm, 50mm\nsize = 160mm, 96mm\ncolumns = 8\nkeys = a none");
	for (int i = 2; i < MAX_LIST_KEYS; i++)
		g_string_append(text, " b");
	play(text->str, DEFAULT_CONTEXT);
	ck_assert_uint_gt(alpha(4, 8), 0);
	ck_assert_uint_eq(alpha(30, 8), 0);
	ck_assert_uint_eq(alpha(60, 8), 0);

	feed.views[0].cells_low = 1;
	frame_at(START);
	feed.views[0].cells_high = 1U << 31;
	frame_at(START);
	ck_assert(is_lit(4, 8) && is_lit(144, 92) && !is_lit(124, 92));
	ck_assert_int_lt(damaged.width, 24 * PIXELS_A_MM);
	ck_assert_int_lt(damaged.height, 16 * PIXELS_A_MM);

	int pieces = 0;
	while (scene_prepare(scene))
		ck_assert_int_lt(++pieces, MAX_LIST_KEYS);
	ck_assert_int_gt(pieces, 1);
}

START_TEST(a_drawer_slides_out_from_its_tab_and_back_and_then_nothing_is_due)
{
	play(DRAWER_HEAD THE_REST, DEFAULT_CONTEXT);
	int drawn_when_closed = count_drawn(picture);
	ck_assert_double_eq(left_of_panel(), 160);

	for (int way = 0; way < 2; way++) {
		bool out = way == 0;
		int64_t time = START + way * SECOND, end = time + SLIDE_US;
		double last = out ? 160 : 108;
		set_drawer_at(time, out);
		for (time += 20 * MS; time < end; time += 20 * MS) {
			frame_at(time);
			ck_assert_int_eq(stage_next_change(&stage, time), time);
			ck_assert(out ? left_of_panel() < last : left_of_panel() > last);
			last = left_of_panel();
		}
		frame_at(end);
		ck_assert_double_eq_tol(left_of_panel(), out ? 108.5 : 160, 0.3);
		ck_assert(is_lit(153.5, 57) == out);
		ck_assert_int_gt(stage_next_change(&stage, end), end + SECOND);
	}
	ck_assert_int_eq(count_drawn(picture), drawn_when_closed);
}

START_TEST(a_drawer_that_is_closed_on_its_way_out_does_not_jump)
{
	play(DRAWER_HEAD THE_REST, DEFAULT_CONTEXT);
	set_drawer_at(START, true);
	frame_at(START + 40 * MS);
	double reached = left_of_panel();
	set_drawer_at(START + 40 * MS, false);
	frame_at(START + 40 * MS);
	ck_assert_double_eq_tol(left_of_panel(), reached, 0.3);
	frame_at(START + 80 * MS);
	ck_assert_double_eq(left_of_panel(), 160);
}

START_TEST(a_panel_hides_a_smaller_control_under_it)
{
	play(DRAWER_HEAD THE_REST, DEFAULT_CONTEXT);
	ck_assert_uint_gt(alpha(120, 62), 0);
	set_drawer_at(START, true);
	frame_at(START + SECOND);
	for (int x = 113; x < 127; x++)
		ck_assert_uint_eq(colour(x, 62), colour(140, 35));

	AUTO_FREE int *order = draw_find_order(feed.map, canvas.screen);
	ck_assert_int_eq(order[feed.map->count - 2], GRID);
	ck_assert_int_eq(order[feed.map->count - 1], WARD);
}

START_TEST(a_panel_leaves_what_the_editor_has_drawn_under_the_controls)
{
	play(DRAWER_HEAD THE_REST, DEFAULT_CONTEXT);
	draw_open_drawer(feed.map, DRAWER, feed.views);
	cairo_t *cairo = cairo_create(picture);
	cairo_set_source_rgb(cairo, 1, 0, 0);
	cairo_paint(cairo);
	draw_controls(cairo, &canvas, feed.map, DEFAULT_CONTEXT, feed.views, 1);
	cairo_destroy(cairo);
	ck_assert_uint_eq(alpha(140, 35), 255);
	ck_assert_uint_ne(colour(140, 35), colour(80, 35));
}

START_TEST(a_hidden_drawer_has_a_panel_and_a_dot_for_a_latch_but_no_tab)
{
	play(DRAWER_HEAD "hidden = yes\n" THE_REST, DEFAULT_CONTEXT);
	ck_assert_uint_eq(alpha(155.4, 50), 0);
	set_drawer_at(START, true);
	frame_at(START + SECOND);
	ck_assert_double_eq_tol(left_of_panel(), 108.5, 0.3);
	ck_assert_uint_eq(alpha(155.4, 50), 0);

	feed.views[DRAWER].latched = feed.views[WARD].latched = true;
	set_drawer_at(START + SECOND, false);
	view_at(START + 2 * SECOND, true);
	frame_at(START + 3 * SECOND);
	ck_assert(is_lit(155.4, 50));
	ck_assert_int_lt(count_drawn(picture), 16 * PIXELS_A_MM * PIXELS_A_MM);
}

START_TEST(what_an_open_drawer_has_only_in_another_context_is_not_drawn)
{
	play(DRAWER_HEAD
	     "context = default car\n"
	     "[button horn]\ndrawer = spells\ncontext = car\nat = 130mm, 50mm\nsize = 20mm\nkey = h\n",
	     _i ? "car" : DEFAULT_CONTEXT);
	draw_open_drawer(feed.map, DRAWER, feed.views);
	frame_at(START);
	ck_assert((colour(130, 44) != colour(121, 41)) == _i);
}

START_TEST(a_drawer_comes_from_its_tab_else_from_its_swipes_edge_else_from_the_nearest)
{
	static const struct {
		const char *text;
		enum arm way;
	} cases[] = {
		{"at = 40mm, 90mm\n", ARM_UP},
		{"at = 4mm, 25mm\n", ARM_RIGHT},
		{"at = 4mm, 25mm\nhidden = yes\n", ARM_DOWN},
		{"at = 4mm, 25mm\nhidden = yes\n[swipe s]\nfrom = right\nopen = d\n", ARM_LEFT},
	};
	g_autofree char *text = g_strconcat("[button b]\ndrawer = d\nat = 40mm, 20mm\nsize = 20mm\n"
					    "[drawer d]\nsize = 8mm\n",
					    cases[_i].text, NULL);
	AUTO_MAP struct zinput_map *map = parse(text);
	ck_assert_int_eq(drawer_way_out(map, &map->controls[1], canvas.screen), cases[_i].way);
}

START_TEST(a_hint_minds_neither_a_swipe_nor_what_is_in_a_drawer)
{
#define STICK "[stick s]\nzone = left\n"
#define ON_THE_HINT "at = 22mm, -22mm\nsize = 30mm\n"
	AUTO_MAP struct zinput_map *alone = parse(STICK);
	AUTO_MAP struct zinput_map *map =
		parse(STICK DRAWER_HEAD "[swipe s]\nup = a\n" ON_THE_HINT
					"[button b]\ndrawer = spells\n" ON_THE_HINT);
	struct shape wanted = part_hint_shape(alone, &alone->controls[0], canvas.screen);
	struct shape hint = part_hint_shape(map, &map->controls[0], canvas.screen);
	ck_assert(hint.x == wanted.x && hint.y == wanted.y);
}

START_TEST(the_labels_of_one_zones_swipes_keep_apart)
{
	AUTO_MAP struct zinput_map *map = parse("[swipe a]\nfingers = 3\nup = a\nlabel = Windows\n"
						"[swipe b]\nfingers = 4\nup = b\nlabel = Desks\n");
	struct shape first = part_hint_shape(map, &map->controls[0], canvas.screen);
	struct shape second = part_hint_shape(map, &map->controls[1], canvas.screen);
	ck_assert(!bounds_overlap(&first, &second));
}

START_TEST(a_swipe_at_rest_is_nothing_or_a_handle_within_its_edge)
{
	play("[swipe anywhere]\nfingers = 3\nup = a\n[swipe edge]\nfrom = bottom\nup = b\n", DEFAULT_CONTEXT);
	ck_assert_uint_gt(alpha(80, 98.5), 0);
	for (int y = 0; y < (100 - FROM_EDGE_MM) * PIXELS_A_MM; y++)
		for (int x = 0; x < canvas.width; x++)
			if (alpha_at(picture, x, y))
				ck_abort_msg("%d, %d is drawn", x, y);
}

START_TEST(a_swipe_shows_where_it_was_recognised_for_a_moment_whether_or_not_the_fingers_lift)
{
	play(DRAWER_HEAD THE_REST, DEFAULT_CONTEXT);
	feed.views[SWIPE] = (struct control_view){
		.touched = true, .centre_x = 0.5, .centre_y = 0.5, .choice = 1 + ARM_LEFT};
	view_at(START, false);
	if (_i)
		feed.views[SWIPE] = (struct control_view){0};
	else
		feed.views[SWIPE].centre_x = 0.25;
	view_at(START + 10 * MS, false);
	frame_at(START + 100 * MS);
	ck_assert(is_lit(84, 50));
	frame_at(START + FLASH_US);
	ck_assert_uint_eq(alpha(84, 50) + alpha(44, 50), 0);
	ck_assert_int_gt(stage_next_change(&stage, START + FLASH_US), START + SECOND);
}

START_TEST(faded_controls_go_wholly_and_come_back_at_once)
{
	play(DRAWER_HEAD THE_REST, DEFAULT_CONTEXT);
	unsigned bright = alpha(14, 80);
	/* Before the controls have dimmed, and after. */
	int64_t time = START + (_i ? 9 : 2) * SECOND;
	frame_at(time);
	unsigned before = alpha(14, 80);
	view_at(time, true);
	frame_at(time + 250 * MS);
	ck_assert_double_eq_tol(alpha(14, 80), before / 2.0, 2);
	ck_assert_int_eq(stage_next_change(&stage, time + 250 * MS), time + 250 * MS);
	ck_assert(!stage_is_empty(&stage, time + 250 * MS));

	ck_assert(stage_is_empty(&stage, time + 500 * MS));
	ck_assert_int_eq(stage_next_change(&stage, time + 500 * MS), NEVER);
	frame_at(time + 500 * MS);
	ck_assert_int_eq(count_drawn(picture), 0);

	view_at(time + SECOND, false);
	frame_at(time + SECOND);
	ck_assert_uint_eq(alpha(14, 80), bright);
}

/* Out of sight, it would take touches that are meant for the game. */
START_TEST(a_drawer_that_stays_open_does_not_fade)
{
	play(DRAWER_HEAD "stay = yes\n" THE_REST, DEFAULT_CONTEXT);
	draw_open_drawer(feed.map, DRAWER, feed.views);
	view_at(START, true);
	frame_at(START + SECOND);
	ck_assert(alpha(120, 35) && alpha(112, 70) && alpha(156, 50));
	ck_assert_uint_eq(alpha(14, 80), 0);
	ck_assert(!stage_is_empty(&stage, START + SECOND));
}
END_TEST

START_TEST(a_latch_and_a_sign_do_not_fade)
{
	play(DRAWER_HEAD THE_REST, DEFAULT_CONTEXT);
	feed.views[CROUCH].latched = true;
	frame_at(START);
	unsigned latched = alpha(14, 80);
	view_at(START, true);
	frame_at(START + SECOND);
	ck_assert_uint_eq(alpha(14, 80), latched);
	ck_assert_uint_eq(alpha(120, 62) + alpha(156, 50), 0);
	ck_assert(!stage_is_empty(&stage, START + SECOND));
	ck_assert_int_eq(stage_next_change(&stage, START + 9 * SECOND), NEVER);

	feed.views[CROUCH].latched = false;
	view_at(START + 9 * SECOND, true);
	ck_assert(stage_is_empty(&stage, START + 9 * SECOND));
	stage_hint(&stage, START + 9 * SECOND);
	frame_at(START + 9 * SECOND);
	ck_assert_int_gt(count_drawn(picture), 0);
}

/* Some keys of French, German and Turkish. */
static const struct keymap other_layout = {
	.characters[LEVEL_PLAIN] = {[KEY_Q] = 'a',
				    [KEY_2] = 0xe9,
				    [KEY_1] = '&',
				    [KEY_LEFTBRACE] = 0x302,
				    [KEY_MINUS] = 0xdf,
				    [KEY_EQUAL] = 0x301,
				    [KEY_I] = 0x131,
				    [KEY_APOSTROPHE] = 'i',
				    [KEY_M] = 0xb5,
				    [KEY_N] = 0x323,
				    [KEY_SPACE] = ' '},
	.characters[LEVEL_SHIFT] = {[KEY_Q] = 'A', [KEY_2] = '2', [KEY_I] = 'I', [KEY_APOSTROPHE] = 0x130},
};

START_TEST(a_key_is_labelled_as_its_cap_is)
{
	static const struct {
		unsigned code;
		const char *label;
	} cases[] = {
		{KEY_Q, "A"},     {KEY_2, "é"},    {KEY_1, "&"},   {KEY_LEFTBRACE, "^"},  {KEY_MINUS, "ß"},
		{KEY_EQUAL, "´"}, {KEY_I, "I"},    {KEY_M, "µ"},   {KEY_APOSTROPHE, "İ"}, {KEY_N, "◌\u0323"},
		{KEY_SPACE, ""},  {KEY_ENTER, ""}, {BTN_LEFT, ""},
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct caption caption = character_caption(key_cap_character(&other_layout, cases[i].code));
		ck_assert_str_eq(caption.text, cases[i].label);
	}
}

START_TEST(the_keyboard_follows_the_layout_and_a_maps_own_button_does_not)
{
	play("[button q]\ncontext = keyboard\nat = 20mm, 15mm\nsize = 20mm\nkey = q\n", KEYBOARD_CONTEXT);
	cairo_surface_t *us = g_steal_pointer(&picture);
	picture = blank_picture(&canvas);
	struct keymap french = keymap_us;
	french.characters[LEVEL_PLAIN][KEY_Q] = 'a';
	french.characters[LEVEL_SHIFT][KEY_Q] = 'A';
	stage_set_keymap(&stage, &french);
	frame_at(START);

	int differing = 0;
	const struct shape key_q = {160 * 1.5 / 14, 61.5, 160 * 0.5 / 14, 5.5};
	for (int y = 0; y < canvas.height; y++) {
		for (int x = 0; x < canvas.width; x++) {
			bool differs = pixel_at(us, x, y) != pixel_at(picture, x, y);
			differing += differs;
			if (differs &&
			    !shape_contains(&key_q, (double)x / PIXELS_A_MM, (double)y / PIXELS_A_MM))
				ck_abort_msg("%d, %d has changed", x, y);
		}
	}
	ck_assert_int_gt(differing, 20);

	stage_set_keymap(&stage, NULL);
	frame_at(START);
	ck_assert(pictures_are_equal(us, picture));
	cairo_surface_destroy(us);
}

static void show_keyboard(unsigned look)
{
	for (int i = 0; i < feed.map->count; i++)
		if (control_is_in_context(&feed.map->controls[i], KEYBOARD_CONTEXT))
			feed.views[i].keyboard = look;
	frame_at(START);
}

static bool look_the_same(cairo_surface_t *a, double a_mm, cairo_surface_t *b, double b_mm, double height_mm)
{
	for (int y = 0; y < height_mm * PIXELS_A_MM; y++)
		for (int x = 0; x < canvas.width; x++)
			if (pixel_at(a, x, y + (int)(a_mm * PIXELS_A_MM)) !=
			    pixel_at(b, x, y + (int)(b_mm * PIXELS_A_MM)))
				return false;
	return true;
}

START_TEST(the_keyboard_at_the_top_looks_the_same_and_a_maps_button_lies_below_it)
{
	play("[button send]\ncontext = keyboard\nat = 140mm, 30mm\nsize = 10mm\nkey = enter\n",
	     KEYBOARD_CONTEXT);
	cairo_surface_t *below = g_steal_pointer(&picture);
	picture = blank_picture(&canvas);
	show_keyboard(KEYBOARD_MOVED);
	ck_assert(look_the_same(below, 48, picture, 3, 6));
	ck_assert(look_the_same(below, 24, picture, 64, 12));
	ck_assert(alpha_at(picture, 140 * PIXELS_A_MM, 70 * PIXELS_A_MM) > 0);
	ck_assert(alpha_at(picture, 80 * PIXELS_A_MM, 95 * PIXELS_A_MM) == 0);
	cairo_surface_destroy(below);
}

START_TEST(shift_changes_the_signs_and_its_lock_looks_unlike_its_latch)
{
	play("[map]\n", KEYBOARD_CONTEXT);
	int shift = 0;
	while (!g_str_equal(feed.map->controls[shift].name, "key shift"))
		shift++;
	cairo_surface_t *plain = picture_of(feed.map, &canvas, KEYBOARD_CONTEXT, feed.views);
	feed.views[shift] = (struct control_view){.on = true, .latched = true};
	show_keyboard(KEYBOARD_SHIFT);
	cairo_surface_t *latched = picture_of(feed.map, &canvas, KEYBOARD_CONTEXT, feed.views);
	feed.views[shift].locked = true;
	cairo_surface_t *locked = picture_of(feed.map, &canvas, KEYBOARD_CONTEXT, feed.views);

	ck_assert(!look_the_same(plain, 45, latched, 45, 11));
	ck_assert(look_the_same(latched, 45, locked, 45, 11));
	ck_assert(!look_the_same(latched, 78, locked, 78, 11));
	cairo_surface_destroy(plain);
	cairo_surface_destroy(latched);
	cairo_surface_destroy(locked);
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, NULL, tear_down);
	tcase_add_test(tests, a_grid_has_gaps_and_a_press_redraws_one_cell);
	tcase_add_test(tests, a_drawer_slides_out_from_its_tab_and_back_and_then_nothing_is_due);
	tcase_add_test(tests, a_drawer_that_is_closed_on_its_way_out_does_not_jump);
	tcase_add_test(tests, a_panel_hides_a_smaller_control_under_it);
	tcase_add_test(tests, a_panel_leaves_what_the_editor_has_drawn_under_the_controls);
	tcase_add_test(tests, a_hidden_drawer_has_a_panel_and_a_dot_for_a_latch_but_no_tab);
	tcase_add_loop_test(tests, what_an_open_drawer_has_only_in_another_context_is_not_drawn, 0, 2);
	tcase_add_loop_test(
		tests, a_drawer_comes_from_its_tab_else_from_its_swipes_edge_else_from_the_nearest, 0, 4);
	tcase_add_test(tests, a_hint_minds_neither_a_swipe_nor_what_is_in_a_drawer);
	tcase_add_test(tests, the_labels_of_one_zones_swipes_keep_apart);
	tcase_add_test(tests, a_swipe_at_rest_is_nothing_or_a_handle_within_its_edge);
	tcase_add_loop_test(
		tests, a_swipe_shows_where_it_was_recognised_for_a_moment_whether_or_not_the_fingers_lift, 0,
		2);
	tcase_add_loop_test(tests, faded_controls_go_wholly_and_come_back_at_once, 0, 2);
	tcase_add_test(tests, a_drawer_that_stays_open_does_not_fade);
	tcase_add_test(tests, a_latch_and_a_sign_do_not_fade);
	tcase_add_test(tests, a_key_is_labelled_as_its_cap_is);
	tcase_add_test(tests, the_keyboard_follows_the_layout_and_a_maps_own_button_does_not);
	tcase_add_test(tests, the_keyboard_at_the_top_looks_the_same_and_a_maps_button_lies_below_it);
	tcase_add_test(tests, shift_changes_the_signs_and_its_lock_looks_unlike_its_latch);
}
