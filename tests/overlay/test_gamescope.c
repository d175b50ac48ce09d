/* What is read from gamescope's command line and version. tests/gamescope has the real one. */
#include "flags.h"
#include "runner.h"
#include "socket.h"

#include <glib.h>

static struct gamescope_flags parse(const char *line)
{
	g_auto(GStrv) words = g_strsplit(line, " ", 0);
	return gamescope_flags_parse(words);
}

START_TEST(flags_are_read_in_each_spelling_among_others)
{
	static const char *const lines[] = {
		"gamescope -W 1920 -H 1200 -S fill --force-orientation left --xwayland-count 2",
		"gamescope -efW1920 -H1200 -Sfill --force-orientation=left --xwayland-count=2 -- game -H 1 "
		"-S fit",
		"gamescope --generate-drm-mode fixed -O *,eDP-1 -T/run/Stats --output-width 1920 "
		"--output-height=1200 "
		"--scaler fill --force-orientation left --fade-out-duration 200 --xwayland-count 2 -w 1280 "
		"-h 800",
	};
	struct gamescope_flags flags = parse(lines[_i]);
	ck_assert_int_eq(flags.output.width, 1920);
	ck_assert_int_eq(flags.output.height, 1200);
	ck_assert_int_eq(flags.scaler, SCALER_FILL);
	ck_assert_int_eq(flags.orientation, ORIENTATION_LEFT_SIDE_UP);
	ck_assert_int_eq(flags.servers, 2);
}

START_TEST(a_height_alone_means_sixteen_by_nine_and_nonsense_means_nothing)
{
	ck_assert_int_eq(parse("gamescope -H 1080").output.width, 1920);
	struct gamescope_flags flags = parse("gamescope -H -5 --force-orientation askew -S");
	ck_assert(!flags.output.height && !flags.orientation && !flags.scaler);
}

START_TEST(touches_are_unturned_from_3_16_24)
{
	static const struct {
		const char *version;
		bool unturned;
	} cases[] = {
		{"3.16.22+ds-1~bpo13+1", false},
		{"3.16.23.5", false},
		{"3.16.4", false},
		{"3.9.30", false},
		{"3.16.24+ds-2", true},
		{"3.16.25-12-gfcc1341", true},
		{"3.16.100", true},
		{"3.17.0", true},
		{"4.0", true},
		{"9cc13418", false},
		{"", false},
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		g_autofree char *line =
			g_strdup_printf("gamescope version %s (gcc 14.2.0)", cases[i].version);
		ck_assert_msg(gamescope_leaves_touches_unturned(line) == cases[i].unturned, "%s", line);
	}
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, flags_are_read_in_each_spelling_among_others, 0, 3);
	tcase_add_test(tests, a_height_alone_means_sixteen_by_nine_and_nonsense_means_nothing);
	tcase_add_test(tests, touches_are_unturned_from_3_16_24);
}
