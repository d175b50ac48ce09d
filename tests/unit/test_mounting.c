#include "runner.h"

#include "mounting.h"

static const struct digitizer deck = {.range = {800, 1280}, .mm = {145, 257}};
static const struct digitizer tablet = {.range = {1280, 800}, .mm = {160, 100}};
static const struct panel_hint deck_data = {ORIENTATION_RIGHT_SIDE_UP, {151, 95}};

static void assert_orientation(struct mounting mounting, enum orientation orientation, const char *source)
{
	ck_assert_str_eq(orientation_names[mounting.orientation], orientation_names[orientation]);
	ck_assert_str_eq(mounting.orientation_source, source);
}

static void assert_size(struct mounting mounting, double width, double height, const char *source)
{
	ck_assert_double_eq_tol(mounting.mm.width, width, 0.01);
	ck_assert_double_eq_tol(mounting.mm.height, height, 0.01);
	ck_assert_str_eq(mounting.size_source, source);
}

START_TEST(each_orientation_puts_a_touch_where_the_kernel_means_it)
{
	static const struct spot expected[ORIENTATIONS] = {
		[ORIENTATION_AUTO] = {0.25, 0.125},          [ORIENTATION_NORMAL] = {0.25, 0.125},
		[ORIENTATION_LEFT_SIDE_UP] = {0.875, 0.25},  [ORIENTATION_UPSIDE_DOWN] = {0.75, 0.875},
		[ORIENTATION_RIGHT_SIDE_UP] = {0.125, 0.75},
	};
	struct mounting mounting = mounting_decide(&tablet, &(struct panel_hints){.flag = _i});
	struct spot spot = spot_turn((struct spot){0.25, 0.125}, mounting.turns);
	ck_assert_double_eq(spot.x, expected[_i].x);
	ck_assert_double_eq(spot.y, expected[_i].y);
}
END_TEST

START_TEST(each_source_of_the_orientation_outranks_the_next)
{
	struct digitizer digitizer = deck;
	struct panel_hints hints = {0};
	assert_orientation(mounting_decide(&digitizer, &hints), ORIENTATION_RIGHT_SIDE_UP, "guess");
	hints.kernel = ORIENTATION_UPSIDE_DOWN;
	assert_orientation(mounting_decide(&digitizer, &hints), ORIENTATION_UPSIDE_DOWN, "kernel");
	hints.panel_data.orientation = ORIENTATION_LEFT_SIDE_UP;
	assert_orientation(mounting_decide(&digitizer, &hints), ORIENTATION_LEFT_SIDE_UP, "panel-data");
	hints.display.orientation = ORIENTATION_NORMAL;
	assert_orientation(mounting_decide(&digitizer, &hints), ORIENTATION_NORMAL, "display");
	digitizer.calibration = ORIENTATION_UPSIDE_DOWN;
	assert_orientation(mounting_decide(&digitizer, &hints), ORIENTATION_UPSIDE_DOWN, "calibration");
	hints.config.orientation = ORIENTATION_NORMAL;
	assert_orientation(mounting_decide(&digitizer, &hints), ORIENTATION_NORMAL, "config");
	hints.flag = ORIENTATION_LEFT_SIDE_UP;
	assert_orientation(mounting_decide(&digitizer, &hints), ORIENTATION_LEFT_SIDE_UP, "flag");
	hints.command = ORIENTATION_RIGHT_SIDE_UP;
	assert_orientation(mounting_decide(&digitizer, &hints), ORIENTATION_RIGHT_SIDE_UP, "command");
}
END_TEST

START_TEST(a_portrait_screen_that_is_not_built_in_stays_upright)
{
	struct mounting mounting = mounting_decide(&deck, NULL);
	assert_orientation(mounting, ORIENTATION_NORMAL, "default");
	assert_size(mounting, 145, 257, "device");
}
END_TEST

START_TEST(a_touch_is_turned_once_whatever_libinput_has_done)
{
	static const float matrices[ORIENTATIONS][6] = {
		[ORIENTATION_AUTO] = {1, 0, 0, 0, 1, 0},
		[ORIENTATION_NORMAL] = {1, 0, 0, 0, 1, 0},
		[ORIENTATION_LEFT_SIDE_UP] = {0, -1, 1, 1, 0, 0},
		[ORIENTATION_UPSIDE_DOWN] = {-1, 0, 1, 0, -1, 1},
		[ORIENTATION_RIGHT_SIDE_UP] = {0, 1, 0, -1, 0, 1},
	};
	const float *matrix = matrices[_i];
	struct spot raw = {0.25, 0.125};
	struct spot given = {matrix[0] * raw.x + matrix[1] * raw.y + matrix[2],
			     matrix[3] * raw.x + matrix[4] * raw.y + matrix[5]};
	struct digitizer digitizer = deck;
	digitizer.calibration = orientation_of_matrix(matrix);
	for (enum orientation wanted = ORIENTATION_NORMAL; wanted < ORIENTATIONS; wanted++) {
		struct mounting mounting = mounting_decide(&digitizer, &(struct panel_hints){.flag = wanted});
		struct spot spot = spot_turn(given, mounting.turns);
		struct spot expected = spot_turn(raw, orientation_turns(wanted));
		ck_assert_double_eq(spot.x, expected.x);
		ck_assert_double_eq(spot.y, expected.y);
	}
}
END_TEST

START_TEST(each_source_of_the_size_outranks_the_next)
{
	struct panel_hints hints = {0};
	assert_size(mounting_decide(&deck, &hints), 257, 145, "device");
	hints.display.mm = (struct extent){150, 100};
	assert_size(mounting_decide(&deck, &hints), 150, 100, "display");
	hints.panel_data = deck_data;
	assert_size(mounting_decide(&deck, &hints), 151, 95, "panel-data");
	hints.config.mm = (struct extent){140, 90};
	assert_size(mounting_decide(&deck, &hints), 140, 90, "config");
}
END_TEST

START_TEST(a_known_panel_keeps_its_size_when_the_picture_is_turned)
{
	struct panel_hints hints = {.panel_data = deck_data, .display.orientation = ORIENTATION_NORMAL};
	assert_size(mounting_decide(&deck, &hints), 95, 151, "panel-data");
	hints.display.mm = (struct extent){100, 150};
	assert_size(mounting_decide(&deck, &hints), 95, 151, "panel-data");
}
END_TEST

START_TEST(a_missing_or_absurd_size_is_assumed)
{
	assert_size(mounting_decide(&(struct digitizer){.range = {1920, 1080}}, NULL), 167.11, 94, "assumed");
	struct digitizer square = {.range = {32768, 32768}, .mm = {32767, 32767}};
	assert_size(mounting_decide(&square, NULL), 150.4, 94, "assumed");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, each_orientation_puts_a_touch_where_the_kernel_means_it, 0, ORIENTATIONS);
	tcase_add_test(tests, each_source_of_the_orientation_outranks_the_next);
	tcase_add_test(tests, a_portrait_screen_that_is_not_built_in_stays_upright);
	tcase_add_loop_test(tests, a_touch_is_turned_once_whatever_libinput_has_done, 0, ORIENTATIONS);
	tcase_add_test(tests, each_source_of_the_size_outranks_the_next);
	tcase_add_test(tests, a_known_panel_keeps_its_size_when_the_picture_is_turned);
	tcase_add_test(tests, a_missing_or_absurd_size_is_assumed);
}
