#include "runner.h"

#include "config.h"
#include "screen_size.h"
#include "util.h"

#include <string.h>

static struct config config;
static struct problems problems;

static void clear(void)
{
	config_clear(&config);
	problems_clear(&problems);
}

static void read_text(const char *text)
{
	config_read(&config, text, strlen(text), &problems);
}

static void assert_problems(const char *expected)
{
	char *message = problems_format(&problems, "c", "");
	ck_assert_msg(strstr(message, expected), "\"%s\" lacks \"%s\"", message, expected);
	free(message);
}

static const char *const spellings[] = {
	"orientation = left-side-up\nscreen_size = 190x118\nmap = fps\n",
	"\xef\xbb\xbf  ORIENTATION=Left-Side-Up\r\n\r\nScreen_Size = 190 x 118 mm ; mine\r\nmap = \"fps\"",
	"# caf\xe9\n\tmap = fps # mine\nscreen_size = 190mm×118mm\norientation = \"left-side-up\"\n",
};

START_TEST(every_ordinary_spelling_reads_the_same)
{
	read_text(spellings[_i]);
	ck_assert_uint_eq(problems.count, 0);
	ck_assert_int_eq(config.panel.orientation, ORIENTATION_LEFT_SIDE_UP);
	ck_assert_double_eq(config.panel.mm.width, 190);
	ck_assert_double_eq(config.panel.mm.height, 118);
	ck_assert_str_eq(config.map, "fps");
}
END_TEST

static const struct {
	const char *text, *message;
} faults[] = {
	{"\norientaton = normal",
	 "c:2: orientaton: unknown option \"orientaton\"; did you mean \"orientation\"?"},
	{"orientation = left", "c:1: orientation: unknown orientation \"left\"; use auto, normal"},
	{"screen_size = 7", "c:1: screen_size: give the width and the height in mm"},
	{"screen_size = 6x4", "c:1: screen_size: give the width and the height in mm"},
	{"screen_size = 151x95 cm", "c:1: screen_size: give the width and the height in mm"},
	{"map = a\nmap = b", "c:2: map: given twice"},
	{"map = \"a", "c:1: map: the closing quote is missing"},
	{"ignore = a,,b", "c:1: ignore: the list has an empty item"},
	{"[daemon]", "c:1: [daemon]: this file has no sections"},
};

START_TEST(a_fault_is_named_with_its_line)
{
	read_text(faults[_i].text);
	assert_problems(faults[_i].message);
}
END_TEST

START_TEST(an_empty_value_sets_nothing)
{
	read_text("map =\nscreens =\nignore =\n");
	ck_assert_uint_eq(problems.count, 0);
	ck_assert_ptr_null(config.map);
	ck_assert(config_takes_screen(&config, "Any", "0000:0000"));
}
END_TEST

START_TEST(screens_are_chosen_by_whole_name_or_id_and_ignore_wins)
{
	read_text("screens = ELAN Touchscreen\nscreens = 2808:101A, \"Acme, Inc.\"\nignore = Touchpad\n");
	ck_assert_uint_eq(problems.count, 0);
	ck_assert(config_takes_screen(&config, "elan touchscreen", "0001:0001"));
	ck_assert(config_takes_screen(&config, "Other", "2808:101a"));
	ck_assert(config_takes_screen(&config, "Acme, Inc.", "0001:0001"));
	ck_assert(!config_takes_screen(&config, "ELAN", "0001:0001"));
	ck_assert(!config_takes_screen(&config, "Touchpad", "2808:101a"));
}
END_TEST

START_TEST(a_lone_quoted_name_may_hold_a_comma)
{
	read_text("ignore = \"Acme, Inc.\"\n");
	ck_assert(!config_takes_screen(&config, "Acme, Inc.", "0001:0001"));
}
END_TEST

static struct panel_hint shipped_panel(const char *vendor, const char *product)
{
	struct panel_hint hint = {0};
	char *text;
	size_t size;
	ck_assert_int_eq(read_file(SOURCE_ROOT "/config/panels.ini", 65536, &text, &size), 0);
	panels_read(&hint, vendor, product, text, size, &problems);
	free(text);
	ck_assert_uint_eq(problems.count, 0);
	return hint;
}

START_TEST(the_shipped_data_knows_a_machine_by_vendor_and_product)
{
	ck_assert_int_eq(shipped_panel("Valve", "Jupiter").orientation, ORIENTATION_RIGHT_SIDE_UP);
	ck_assert_int_eq(shipped_panel("LENOVO", "83E1").orientation, ORIENTATION_LEFT_SIDE_UP);
	ck_assert_int_eq(shipped_panel("LENOVO", "Jupiter").orientation, ORIENTATION_AUTO);
	ck_assert_int_eq(shipped_panel("", "").orientation, ORIENTATION_AUTO);
}
END_TEST

START_TEST(a_panel_that_names_no_machine_is_an_error)
{
	static const char text[] = "vendor = a\n[Mine]\nproduct = b\n";
	panels_read(&(struct panel_hint){0}, "a", "b", text, strlen(text), &problems);
	assert_problems("c:1: vendor: put it under a section");
	assert_problems("c:2: this section needs a vendor and a product");
}
END_TEST

START_TEST(the_size_that_is_assumed_is_the_one_in_the_decks_panel_data)
{
	struct extent mm = shipped_panel("Valve", "Jupiter").mm;
	ck_assert_double_eq(mm.width, ASSUMED_SCREEN_MM.width);
	ck_assert_double_eq(mm.height, ASSUMED_SCREEN_MM.height);
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, NULL, clear);
	tcase_add_loop_test(tests, every_ordinary_spelling_reads_the_same, 0, LENGTH(spellings));
	tcase_add_loop_test(tests, a_fault_is_named_with_its_line, 0, LENGTH(faults));
	tcase_add_test(tests, an_empty_value_sets_nothing);
	tcase_add_test(tests, screens_are_chosen_by_whole_name_or_id_and_ignore_wins);
	tcase_add_test(tests, a_lone_quoted_name_may_hold_a_comma);
	tcase_add_test(tests, the_shipped_data_knows_a_machine_by_vendor_and_product);
	tcase_add_test(tests, a_panel_that_names_no_machine_is_an_error);
	tcase_add_test(tests, the_size_that_is_assumed_is_the_one_in_the_decks_panel_data);
}
