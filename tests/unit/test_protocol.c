/* Requests, as JSON and as words. JSON is written here with ' for ". */
#include "runner.h"

#include "client.h"
#include "command.h"
#include "engine.h"
#include "trace_line.h"

#include <math.h>
#include <string.h>

static struct command command;
static struct trace_line line;
static struct zinput_engine *engine;

static void create(void)
{
	engine = zinput_engine_new();
}

static void destroy(void)
{
	command_clear(&command);
	zinput_engine_free(engine);
}

static char *with_quotes(const char *text)
{
	char *copy = text_copy(text);
	for (char *at = copy; (at = strchr(at, '\''));)
		*at = '"';
	return copy;
}

static json_t *parse(const char *text)
{
	command_clear(&command);
	char *request = with_quotes(text);
	json_t *refused = command_parse(&command, request, strlen(request));
	free(request);
	return refused;
}

static json_t *parse_words(const char *text)
{
	command_clear(&command);
	FILE *file = fmemopen((char *)text, strlen(text), "r");
	ck_assert(trace_line_read(&line, file, NULL));
	fclose(file);
	return command_from_words(&command, line.count, line.words);
}

/* Takes the reply over. */
static void expect_refusal(json_t *reply, const char *error, const char *part)
{
	ck_assert_ptr_nonnull(reply);
	char *wanted = with_quotes(part);
	ck_assert_msg(reply_is(reply, error) && strstr(reply_error(reply), wanted), "not %s, %s: %s", error,
		      wanted, json_dumps(reply, 0));
	free(wanted);
	json_decref(reply);
}

static const struct refused {
	const char *text, *error, *part;
} bad_requests[] = {
	{"status", ERROR_BAD_REQUEST, "not JSON, at byte"},
	{"{'command':'status'} {}", ERROR_BAD_REQUEST, "not JSON"},
	{"{'command':'pause','command':'resume'}", ERROR_BAD_REQUEST, "duplicate"},
	{"{'command':'\xff'}", ERROR_BAD_REQUEST, "not JSON"},
	{"{'command':'pause\\u0000'}", ERROR_BAD_REQUEST, "not JSON"},
	{"['status']", ERROR_BAD_REQUEST, "a request is a JSON object"},
	{"{'command':1}", ERROR_BAD_REQUEST, "command must be given"},
	{"{'command':'status','id':[]}", ERROR_BAD_REQUEST, "id must be a number or a string"},
	{"{'command':'stauts'}", ERROR_UNKNOWN_COMMAND, "did you mean 'status'?"},
	{"{'command':'map'}", ERROR_UNKNOWN_COMMAND, "map needs one of: use, reload, off, get"},
	{"{'command':'pause','clint':true}", ERROR_BAD_REQUEST,
	 "unknown field 'clint'; did you mean 'client'?"},
	{"{'command':'pause','client':1}", ERROR_BAD_REQUEST, "client must be true or false"},
	{"{'command':'context push'}", ERROR_BAD_REQUEST, "name must be given"},
	{"{'command':'context push','name':'a b'}", ERROR_BAD_REQUEST, "'a b'"},
	{"{'command':'context set','name':'123456789012345678901234567890123'}", ERROR_LIMIT, "32"},
	{"{'command':'sensitivity','value':'2'}", ERROR_BAD_REQUEST, "value must be a number"},
	{"{'command':'sensitivity','value':0}", ERROR_LIMIT, "from 0.001 to 1000"},
	{"{'command':'sensitivity','value':1e999}", ERROR_BAD_REQUEST, "not JSON"},
	{"{'command':'orientation','name':'up'}", ERROR_BAD_REQUEST, "not one of: auto, normal"},
	{"{'command':'display','orientation':'auto'}", ERROR_BAD_REQUEST, "not one of: normal"},
	{"{'command':'virtual stick','key':'a','x':1}", ERROR_BAD_REQUEST, "y must be given"},
	{"{'command':'virtual strip','key':'a','cell':1.5}", ERROR_BAD_REQUEST, "a whole number"},
	{"{'command':'virtual radial','key':'a','slice':-1}", ERROR_LIMIT, "from 0 to 64"},
	{"{'command':'claim','names':'fire'}", ERROR_BAD_REQUEST, "a list of one or more names"},
	{"{'command':'claim','names':['fire',1]}", ERROR_BAD_REQUEST, "a list of strings"},
	{"{'command':'map use'}", ERROR_BAD_REQUEST, "size must be given"},
	{"{'command':'map use','size':-1}", ERROR_BAD_REQUEST, "a count of bytes"},
	{"{'command':'map use','size':262145}", ERROR_LIMIT, "256 KiB"},
	{"{'command':'map use','auto':true}", ERROR_BAD_REQUEST, "only for a lease"},
};

START_TEST(a_bad_request_is_refused_with_its_cause)
{
	expect_refusal(parse(bad_requests[_i].text), bad_requests[_i].error, bad_requests[_i].part);
}
END_TEST

static const struct refused bad_words[] = {
	{"context psuh car", ERROR_UNKNOWN_COMMAND, "did you mean 'context push'?"},
	{"context push", ERROR_BAD_REQUEST, "NAME is missing; expected: context push NAME"},
	{"pause now", ERROR_BAD_REQUEST, "'now' is a word too many"},
	{"sensitivity 1,5", ERROR_BAD_REQUEST, "write 1.5"},
	{"sensitivity nan", ERROR_BAD_REQUEST, "'nan' is not a number"},
	{"virtual drag a 1 inf", ERROR_BAD_REQUEST, "'inf' is not a number"},
	{"virtual button a on", ERROR_BAD_REQUEST, "neither down nor up"},
	{"claim \xff", ERROR_BAD_REQUEST, "is not UTF-8"},
};

START_TEST(bad_words_are_refused_with_their_cause)
{
	expect_refusal(parse_words(bad_words[_i].text), bad_words[_i].error, bad_words[_i].part);
}
END_TEST

START_TEST(a_refusal_keeps_the_id_and_the_size_so_that_the_map_can_be_skipped)
{
	expect_refusal(parse("{'id':'x','command':'map sue','size':300000}"), ERROR_UNKNOWN_COMMAND,
		       "map use");
	ck_assert_str_eq(json_string_value(command.request_id), "x");
	ck_assert_uint_eq(command.size, 300000);
}
END_TEST

START_TEST(a_line_past_the_limit_is_not_parsed)
{
	char *text = text_format("%-*s", MAX_REQUEST_BYTES + 1, "{\"command\":\"status\"}");
	expect_refusal(command_parse(&command, text, MAX_REQUEST_BYTES + 1), ERROR_LIMIT, "4 KiB");
	ck_assert_ptr_null(command_parse(&command, text, MAX_REQUEST_BYTES));
	free(text);
}
END_TEST

START_TEST(null_is_the_same_as_not_given)
{
	ck_assert_ptr_null(parse(" {'id':null,'command':'sensitivity','value':null}\r"));
	ck_assert(command.id == COMMAND_SENSITIVITY && !command.request_id && isnan(command.value));
	ck_assert_ptr_null(parse("{'command':'subscribe','keys':null}"));
	ck_assert(command.keys);
}
END_TEST

static const struct {
	const char *words, *request;
} spellings[] = {
	{"context", "{'command':'context'}"},
	{"context push car", "{'command':'context push','name':'car'}"},
	{"sensitivity 0.125", "{'command':'sensitivity','value':0.125}"},
	{"virtual drag right -3 1.5", "{'command':'virtual drag','key':'right','dx':-3.0,'dy':1.5}"},
	{"virtual button \"Big #1\" up", "{'command':'virtual button','key':'Big #1','held':false}"},
	{"claim a \";\" \"é\"", "{'command':'claim','names':['a',';','é']}"},
	{"map use \"\\\"a\\\\\"", "{'command':'map use','path':'\\'a\\\\'}"},
};

START_TEST(words_and_requests_turn_into_each_other)
{
	char *text = with_quotes(spellings[_i].request);
	json_t *request = json_loads(text, 0, NULL);
	ck_assert_ptr_null(parse_words(spellings[_i].words));
	ck_assert(json_equal(command.request, request));

	char *words = command_to_words(request);
	ck_assert_str_eq(words, spellings[_i].words);
	free(words);
	json_decref(request);
	free(text);
}
END_TEST

START_TEST(the_letter_case_of_words_changes_nothing)
{
	ck_assert_ptr_null(parse_words("Virtual BUTTON jump Down"));
	ck_assert(command.id == COMMAND_VIRTUAL_BUTTON && command.held);
	ck_assert_ptr_null(parse_words("ORIENTATION Normal"));
	ck_assert_str_eq(command.name, "normal");
}
END_TEST

START_TEST(every_command_is_in_the_manual)
{
	char *manual;
	size_t size;
	ck_assert_int_eq(read_file(SOURCE_ROOT "/man/zinput-protocol.7.scd", MAX_MAP_BYTES, &manual, &size),
			 0);
	for (enum command_id id = 0; id < COMMANDS; id++) {
		char *bold = text_format("*%s*", command_name(id));
		ck_assert_msg(strstr(manual, bold), "%s is missing", bold);
		ck_assert_int_eq(command_find(command_name(id)), id);
		free(bold);
	}
	free(manual);
}
END_TEST

static json_t *apply(const char *words)
{
	ck_assert_ptr_null(parse_words(words));
	return command_apply(&command, engine);
}

static void apply_numbered(const char *before, int count, const char *after)
{
	for (int i = 0; i < count; i++) {
		char *words = text_format("%s%d%s", before, i, after);
		json_t *reply = apply(words);
		ck_assert_ptr_null(reply_error(reply));
		json_decref(reply);
		free(words);
	}
}

START_TEST(the_stack_has_a_bottom_and_a_limit)
{
	expect_refusal(apply("context pop"), ERROR_EMPTY_STACK, "'default'");
	apply_numbered("context push c", MAX_STACK - 1, "");
	expect_refusal(apply("context push more"), ERROR_LIMIT, "32");
	ck_assert_str_eq(zinput_engine_context(engine), "c30");
}
END_TEST

START_TEST(a_full_store_names_its_limit)
{
	apply_numbered("virtual button b", MAX_STORE_KEYS, " down");
	expect_refusal(apply("virtual button more down"), ERROR_LIMIT, "1024");
}
END_TEST

START_TEST(a_claim_or_an_unclaim_is_of_all_its_names_or_none)
{
	apply_numbered("claim n", MAX_CLAIMS - 1, "");
	expect_refusal(apply("claim last more"), ERROR_LIMIT, "1024");
	expect_refusal(apply("unclaim n0 last"), ERROR_BAD_REQUEST, "'last' is not claimed");
	ck_assert_int_eq(zinput_engine_unclaim(engine, "n0"), 0);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, create, destroy);
	tcase_add_loop_test(tests, a_bad_request_is_refused_with_its_cause, 0, LENGTH(bad_requests));
	tcase_add_loop_test(tests, bad_words_are_refused_with_their_cause, 0, LENGTH(bad_words));
	tcase_add_test(tests, a_refusal_keeps_the_id_and_the_size_so_that_the_map_can_be_skipped);
	tcase_add_test(tests, a_line_past_the_limit_is_not_parsed);
	tcase_add_test(tests, null_is_the_same_as_not_given);
	tcase_add_loop_test(tests, words_and_requests_turn_into_each_other, 0, LENGTH(spellings));
	tcase_add_test(tests, the_letter_case_of_words_changes_nothing);
	tcase_add_test(tests, every_command_is_in_the_manual);
	tcase_add_test(tests, the_stack_has_a_bottom_and_a_limit);
	tcase_add_test(tests, a_full_store_names_its_limit);
	tcase_add_test(tests, a_claim_or_an_unclaim_is_of_all_its_names_or_none);
}
