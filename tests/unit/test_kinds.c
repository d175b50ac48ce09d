/* What every kind of control must have. Check's loop index is the kind. */
#include "runner.h"

#include "behaviour.h"
#include "text.h"

#include <string.h>

START_TEST(a_kind_has_each_handler_that_the_engine_calls_unasked)
{
	const struct behaviour *behaviour = behaviours[_i];
	ck_assert_msg(behaviour->land && behaviour->lift && behaviour->derive && behaviour->view,
		      "a %s needs land, lift, derive and view", kind_name(_i));
}
END_TEST

START_TEST(a_kinds_schema_is_whole)
{
	const struct schema *schema = kind_schema(_i);
	ck_assert(schema->name && schema->title && schema->help && schema->options);
	ck_assert_msg(schema->reports[0].name, "a claim of a %s would report nothing", schema->name);
	ck_assert(!kind_option_of_type(_i, OPTION_LABELS) || kind_option_of_type(_i, OPTION_KEYS));

	const struct map_option *option;
	for (size_t i = 0; (option = kind_option(_i, i)); i++) {
		ck_assert_msg(option->help, "%s has no help", option->name);
		for (size_t j = 0; j < i; j++)
			ck_assert_str_ne(kind_option(_i, j)->name, option->name);
	}
}
END_TEST

START_TEST(the_protocols_manual_has_what_a_claim_of_it_reports)
{
	const struct schema *schema = kind_schema(_i);
	AUTO_FREE char *page = NULL;
	size_t size;
	ck_assert_int_eq(read_file(SOURCE_ROOT "/man/zinput-protocol.7.scd", MAX_MAP_BYTES, &page, &size), 0);
	char *entry = strstr(page, "\n*value* ");
	ck_assert_ptr_nonnull(entry);
	*strstr(entry, "\n\n") = '\0';

	AUTO_FREE char *kind = text_format("*%s*", schema->name);
	const char *fields = strstr(entry, kind);
	for (size_t i = 0; schema->reports[i].name; i++) {
		AUTO_FREE char *field = text_format("*%s*", schema->reports[i].name);
		ck_assert_msg(fields && strstr(fields, field),
			      "zinput-protocol(7) lacks %s after %s, under *value*", field, kind);
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, the_protocols_manual_has_what_a_claim_of_it_reports, 0, KINDS);
	tcase_add_loop_test(tests, a_kind_has_each_handler_that_the_engine_calls_unasked, 0, KINDS);
	tcase_add_loop_test(tests, a_kinds_schema_is_whole, 0, KINDS);
}
