/* What every kind of control must have. Check's loop index is the kind. */
#include "runner.h"

#include "behaviour.h"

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

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_kind_has_each_handler_that_the_engine_calls_unasked, 0, KINDS);
	tcase_add_loop_test(tests, a_kinds_schema_is_whole, 0, KINDS);
}
