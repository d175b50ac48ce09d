#include "panel.h"
#include "runner.h"

#define BUILTIN "{\"builtin\": true, \"width_mm\": 151, \"height_mm\": 94}"
#define MONITOR "{\"builtin\": false, \"width_mm\": 344, \"height_mm\": 194}"

static const struct monitor deck = {1, "eDP-1", 0, 0, 1280, 800, 100, 150, 3};
static const struct monitor tv = {2, "HDMI-A-1", 0, 0, 3840, 2160, 1210, 680, 0};
static const struct monitor monitor = {3, "DP-1", 0, 0, 1920, 1080, 340, 190, 0};
static const struct monitor unnamed = {4, "XWAYLAND0", 0, 0, 1280, 800, 320, 200, 1};

static struct display display;
static struct machine machine;

static void set_up(void)
{
	display = (struct display){.outputs = g_array_new(false, false, sizeof(struct monitor))};
	machine = (struct machine){0};
}

static void tear_down(void)
{
	g_array_unref(display.outputs);
}

/* Ends with NULL. */
static struct placement place(const char *screens, ...)
{
	va_list outputs;
	va_start(outputs, screens);
	g_array_set_size(display.outputs, 0);
	for (const struct monitor *output; (output = va_arg(outputs, const struct monitor *));)
		g_array_append_vals(display.outputs, output, 1);
	va_end(outputs);

	json_t *parsed = json_loads(screens, 0, NULL);
	ck_assert_ptr_nonnull(parsed);
	struct placement placement = panel_place(&display, &machine, parsed);
	json_decref(parsed);
	return placement;
}

static void assert_report(const char *expected)
{
	json_t *report = panel_report(&display, &machine);
	json_object_del(report, "command");
	g_autofree char *text = json_dumps(report, JSON_COMPACT | JSON_REAL_PRECISION(4));
	ck_assert_str_eq(g_strdelimit(text, "\"", '\''), expected);
	json_decref(report);
}

START_TEST(a_builtin_screen_is_drawn_on_the_builtin_panel_at_the_daemons_size)
{
	struct placement placement = place("[" MONITOR "," BUILTIN "]", &tv, &deck, NULL);
	ck_assert_str_eq(placement.output.name, "eDP-1");
	ck_assert_double_eq(placement.canvas.screen.width, 151);
	ck_assert(!placement.panel_is_off);
}
END_TEST

START_TEST(another_screen_is_drawn_on_the_output_of_its_size)
{
	ck_assert_str_eq(place("[" MONITOR "]", &deck, &tv, &monitor, NULL).output.name, "DP-1");
}
END_TEST

START_TEST(a_named_output_wins_and_is_waited_for)
{
	machine.wanted_output = "hdmi-a-1";
	ck_assert(!place("[" BUILTIN "]", &deck, NULL).found);
	ck_assert_str_eq(place("[" BUILTIN "]", &deck, &tv, NULL).output.name, "HDMI-A-1");
	ck_assert(!place("[" BUILTIN "]", &tv, NULL).panel_is_off);
}
END_TEST

START_TEST(a_named_output_is_off_only_once_it_has_been_on)
{
	machine.wanted_output = "DP-1";
	ck_assert(!place("[" MONITOR "]", &tv, NULL).panel_is_off);
	ck_assert(!place("[" MONITOR "]", &tv, &monitor, NULL).panel_is_off);
	ck_assert(place("[" MONITOR "]", &tv, NULL).panel_is_off);
}
END_TEST

START_TEST(the_panel_is_off_from_when_it_goes_until_it_returns)
{
	place("[" BUILTIN "]", &deck, NULL);
	ck_assert(place("[" BUILTIN "]", &tv, NULL).panel_is_off);
	assert_report("{'compositor':'desktop'}");
	ck_assert(!place("[" BUILTIN "]", &tv, &deck, NULL).panel_is_off);
}
END_TEST

START_TEST(a_start_in_the_dock_finds_the_panel_off)
{
	machine.has_panel = true;
	ck_assert(place("[" BUILTIN "]", &tv, NULL).panel_is_off);
}
END_TEST

START_TEST(nothing_is_paused_without_evidence)
{
	ck_assert(place("[" BUILTIN "]", &monitor, NULL).found);
	ck_assert(place("[]", &unnamed, NULL).found);
	machine.has_panel = true;
	ck_assert(place("[" BUILTIN "]", &unnamed, NULL).found);
	ck_assert(!place("[" BUILTIN "]", NULL).panel_is_off);
}
END_TEST

START_TEST(a_touch_monitor_plays_on_while_the_panel_is_off)
{
	machine.has_panel = true;
	struct placement placement = place("[" BUILTIN "," MONITOR "]", &tv, &monitor, NULL);
	ck_assert(!placement.panel_is_off);
	ck_assert_str_eq(placement.output.name, "DP-1");
	ck_assert_double_eq(placement.canvas.screen.width, 344);
}
END_TEST

START_TEST(the_panel_is_reported_upright_with_square_pixels)
{
	place("[]", &tv, &deck, NULL);
	assert_report("{'compositor':'desktop','width':1280,'height':800,'orientation':'right-side-up',"
		      "'width_mm':152.9,'height_mm':95.5}");
}
END_TEST

START_TEST(a_size_that_does_not_fit_the_pixels_is_not_reported)
{
	place("[]", &(struct monitor){1, "DSI-1", 0, 0, 1280, 800, 100 * _i, 100 * _i, TURNS_UNKNOWN}, NULL);
	assert_report("{'compositor':'desktop','width':1280,'height':800}");
}
END_TEST

START_TEST(an_unknown_output_stands_for_the_panel_only_if_there_is_no_real_one)
{
	place("[]", &unnamed, NULL);
	assert_report("{'compositor':'desktop','width':1280,'height':800,'orientation':'left-side-up'}");
	machine.has_panel = true;
	assert_report("{'compositor':'desktop'}");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, set_up, tear_down);
	tcase_add_test(tests, a_builtin_screen_is_drawn_on_the_builtin_panel_at_the_daemons_size);
	tcase_add_test(tests, another_screen_is_drawn_on_the_output_of_its_size);
	tcase_add_test(tests, a_named_output_wins_and_is_waited_for);
	tcase_add_test(tests, a_named_output_is_off_only_once_it_has_been_on);
	tcase_add_test(tests, the_panel_is_off_from_when_it_goes_until_it_returns);
	tcase_add_test(tests, a_start_in_the_dock_finds_the_panel_off);
	tcase_add_test(tests, nothing_is_paused_without_evidence);
	tcase_add_test(tests, a_touch_monitor_plays_on_while_the_panel_is_off);
	tcase_add_test(tests, the_panel_is_reported_upright_with_square_pixels);
	tcase_add_loop_test(tests, a_size_that_does_not_fit_the_pixels_is_not_reported, 0, 2);
	tcase_add_test(tests, an_unknown_output_stands_for_the_panel_only_if_there_is_no_real_one);
}
