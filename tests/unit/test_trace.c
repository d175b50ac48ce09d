/* The trace's format. What the engine makes of a trace is in tests/scenarios. */
#include "runner.h"

#include "bounds.h"
#include "keys.h"
#include "trace.h"

#include <string.h>

#define SCREEN "screen 160x100 160x100mm\n"

static const char map_text[] = "[button a]\nzone = left\nkey = a\n"
			       "[button b]\nzone = right\nkey = b\n"
			       "[button turbo]\nat = 80mm, 90mm\nsize = 10mm\nkey = t\nturbo = 10\n";

static char result[2 * MAX_REQUEST_BYTES];

static void note_key(void *stream, const struct zinput_event *event)
{
	char time[TRACE_TIME_SIZE];
	if (event->type == ZINPUT_EVENT_KEY)
		fprintf(stream, "%s%c%s ", trace_format_time(time, event->time), event->value ? '+' : '-',
			key_evdev_name(event->code) + strlen("KEY_"));
}

/* The map's name is the key of its one button. */
static struct zinput_map *load_map(void *data, const char *name, char **error)
{
	char *text = text_format("[button all]\nzone = full\nkey = %s\n", name ? name : "r");
	struct zinput_map *map = zinput_map_parse("other", text, strlen(text), error);
	free(text);
	return map;
}

/* Gives the error alone, or else the keys and then the warnings. */
static const char *play_bytes(const char *trace, size_t size)
{
	FILE *input = fmemopen((char *)trace, size, "r");
	FILE *output = fmemopen(memset(result, 0, sizeof result), sizeof result, "w");
	struct trace_options options = {zinput_map_parse(NULL, map_text, strlen(map_text), NULL), 100,
					load_map, note_key, output};
	struct problems warnings = {0};
	char *error = NULL;
	ck_assert(trace_play(input, "t", &options, &warnings, &error) == !error);
	for (size_t i = 0; i < warnings.count; i++)
		fprintf(output, "(%d: %s)", warnings.items[i].line, warnings.items[i].text);
	fclose(output);
	fclose(input);
	if (error)
		snprintf(result, sizeof result, "%s", error);
	free(error);
	problems_clear(&warnings);
	zinput_map_unref(options.map);
	return result;
}

static const char *play(const char *trace)
{
	return play_bytes(trace, strlen(trace));
}

static const struct played {
	const char *trace, *result;
} good[] = {
	{"# nothing", "(0: this trace is empty)"},
	/* One frame's presses go by key code; a command, or another time, starts a new frame. */
	{SCREEN "0 down 1 150 9\n0 down 2 9 9", "0+A 0+B "},
	{SCREEN "0 down 1 150 9\n0 status\n0 down 2 9 9", "0+B 0+A "},
	{SCREEN "0 down 1 150 9\n0.001 down 2 9 9", "0+B 0.001+A "},
	/* Timers run before a line of their time, and run out at the end. */
	{SCREEN "0 down 1 150 9\n1 up 1\n35 down 1 9 9\n36 cancel 1", "0+B 35-B 35+A 70-A "},
	{"999999999999999.999 virtual button a down", "999999999999999.999+A "},
	{SCREEN "screen 1000x100 160x100mm 1\n0 down 1 150 9\n" SCREEN "0 down 1 150 9", "0+A 0+B "},
	{SCREEN "0 map use x\n1 down 1 9 9\n2 map reload\n3 down 2 9 9\n4 map off", "1+X 2-X 3+R 4-R "},
	{SCREEN "0 down 1 9 9\n1 pause\n2 down 2 9 9\n3 resume\n4 down 3 150 9", "0+A 1-A 4+B "},
	{"0 claim a b\n1 virtual button a down\n2 unclaim a", "2+A "},
	{SCREEN "0 up 1\n1 down 1 9 9\n2 down 1 9 9",
	 "1+A 36-A 71+A (2: finger 1 is not down)(4: finger 1 is down already)"},
};

START_TEST(a_trace_plays_by_its_rules)
{
	ck_assert_str_eq(play(good[_i].trace), good[_i].result);
}
END_TEST

static const struct played bad[] = {
	{"0 down 1 9 9", "t:1: a touch needs a line before it such as: screen"},
	{"screen 160x100", "t:1: expected the size"},
	{"screen 0x100 160x100mm", "t:1: expected the size"},
	{"screen 1e99x100 160x100mm", "t:1: no screen has that size"},
	{"screen 160x100 160x100mm 16", "t:1: screens are numbered from 0 to 15"},
	{"\r\n\r\n# comment\rdown 1 9 9", "t:4: \"down\" is not a time"},
	{"-1 pause", "t:1: \"-1\" is not a time"},
	{"1,5 pause", "t:1: \"1,5\" is not a time"},
	{"1.0001 pause", "t:1: \"1.0001\" has more than three decimals"},
	{"1000000000000000 pause", "t:1: \"1000000000000000\" is too late"},
	{"5 pause\n4.5 resume", "t:2: time goes backwards, from 5 to 4.5"},
	{"5", "t:1: a command is missing"},
	{SCREEN "0 dwon 1 9 9", "t:2: unknown command \"dwon\"; did you mean \"down\"?"},
	{SCREEN "0 down 1 9", "t:2: expected: TIME down FINGER X Y"},
	{SCREEN "0 up 1 9 9", "t:2: expected: TIME up FINGER"},
	{SCREEN "0 down 1.5 9 9", "t:2: \"1.5\" is not a finger's number"},
	{SCREEN "0 down 1 nan 9", "t:2: \"nan\" is not a number"},
	{"0 context pop", "t:1: only \"default\" is left"},
	{"0 context push \"car", "t:1: a quote is not closed"},
	{"0 unclaim a", "t:1: \"a\" is not claimed"},
	{"0 subscribe", "t:1: subscribe has no meaning in a trace"},
	{"0 map off\n1 map reload", "t:2: there is no map to reload"},
	{"0 map use spcae", "t:1: other:3: [button all] key: unknown key"},
	{SCREEN "0 down 1 80 90\n60000 up 1", "t:3: a control has been held for too long"},
};

START_TEST(a_fault_is_named_with_its_line)
{
	ck_assert_msg(strstr(play(bad[_i].trace), bad[_i].result) == result, "%s", result);
}
END_TEST

START_TEST(a_turbo_button_that_is_never_let_go_does_not_run_for_ever)
{
	ck_assert_msg(strstr(play(SCREEN "0 down 1 80 90"), "0+T 50-T 100+T ") == result, "%s", result);
}
END_TEST

START_TEST(only_a_comment_may_pass_the_limit_of_a_line)
{
	char *commented = text_format("0 virtual button a down #%*s\n1 pause", 2 * MAX_REQUEST_BYTES, "x");
	char *overlong = text_format("0 claim%*s", MAX_REQUEST_BYTES, "x");
	ck_assert_str_eq(play(commented), "0+A 1-A ");
	ck_assert_str_eq(play(overlong), "t:1: a line has at most 4 KiB before its comment");
	free(commented);
	free(overlong);
}
END_TEST

START_TEST(utf16_is_named)
{
	static const char trace[] = {'\xff', '\xfe', '0', 0, ' ', 0};
	ck_assert_ptr_nonnull(strstr(play_bytes(trace, sizeof trace), "UTF-16"));
}
END_TEST

START_TEST(the_limit_of_fingers_is_named)
{
	char trace[MAX_REQUEST_BYTES] = SCREEN;
	for (int finger = 0; finger <= MAX_FINGERS; finger++)
		snprintf(trace + strlen(trace), sizeof trace - strlen(trace), "0 down %d 9 9\n", finger);
	ck_assert_str_eq(play(trace), "t:66: at most 64 fingers can be down");
}
END_TEST

START_TEST(a_time_reads_back_as_it_was_written)
{
	for (uint64_t time = 0; time < 999999999999999999; time += time / 3 + 1) {
		char text[TRACE_TIME_SIZE];
		uint64_t read;
		ck_assert(trace_parse_time(trace_format_time(text, time), &read, NULL));
		ck_assert_uint_eq(read, time);
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_trace_plays_by_its_rules, 0, LENGTH(good));
	tcase_add_loop_test(tests, a_fault_is_named_with_its_line, 0, LENGTH(bad));
	tcase_add_test(tests, a_turbo_button_that_is_never_let_go_does_not_run_for_ever);
	tcase_add_test(tests, only_a_comment_may_pass_the_limit_of_a_line);
	tcase_add_test(tests, utf16_is_named);
	tcase_add_test(tests, the_limit_of_fingers_is_named);
	tcase_add_test(tests, a_time_reads_back_as_it_was_written);
}
