#include "runner.h"

#include "layers.h"

#include <string.h>

enum { ALICE = 1000, BOB = 1001 };

static struct layers layers;

static void clear(void)
{
	layers_clear(&layers);
}

static void choose(struct layer *layer, const char *name)
{
	struct chosen_map chosen = {0};
	if (name)
		ck_assert(chosen_map_parse(&chosen, name, "[map]", strlen("[map]"), 0, NULL));
	layers_set_map(&layers, layer, chosen);
}

static const char *in_force(uid_t user)
{
	const struct layer *layer = layers_top(&layers, user, NO_APP);
	return layer && layer->chosen.map ? zinput_map_name(layer->chosen.map) : "none";
}

START_TEST(the_newest_lease_wins_and_the_rest_return_in_any_order)
{
	choose(layers_own_base(&layers, ALICE), "base");
	choose(layers_take_lease(&layers, ALICE, 1, 10), "first");
	choose(layers_take_lease(&layers, ALICE, 2, 20), "second");
	ck_assert_str_eq(in_force(ALICE), "second");
	ck_assert(layers_end_lease(&layers, _i ? 2 : 1));
	ck_assert_str_eq(in_force(ALICE), _i ? "first" : "second");
	ck_assert(layers_end_lease(&layers, _i ? 1 : 2));
	ck_assert_str_eq(in_force(ALICE), "base");
}
END_TEST

START_TEST(a_lease_that_is_taken_again_keeps_its_age)
{
	choose(layers_take_lease(&layers, ALICE, 1, 20), "newer");
	choose(layers_take_lease(&layers, ALICE, 2, 10), "older");
	ck_assert_str_eq(in_force(ALICE), "newer");
}
END_TEST

START_TEST(a_lease_shows_what_is_below_until_a_map_or_none_is_picked)
{
	choose(layers_own_base(&layers, ALICE), "base");
	struct layer *lease = layers_take_lease(&layers, ALICE, 1, 10);
	ck_assert_ptr_eq(layers_newest_lease(&layers, ALICE, NO_APP), lease);
	ck_assert_str_eq(in_force(ALICE), "base");
	choose(lease, NULL);
	ck_assert_str_eq(in_force(ALICE), "none");
}
END_TEST

START_TEST(a_map_is_never_in_force_for_another_user)
{
	choose(layers_own_base(&layers, ALICE), "base");
	choose(layers_take_lease(&layers, ALICE, 1, 10), "lease");
	ck_assert_str_eq(in_force(BOB), "none");
	ck_assert_str_eq(in_force(ANYONE), "none");
	ck_assert(layers_wait_for_another(&layers, BOB));
	ck_assert(!layers_wait_for_another(&layers, ALICE));
}
END_TEST

START_TEST(the_machines_map_serves_each_user_who_has_not_chosen)
{
	choose(layers_own_base(&layers, ANYONE), "machine");
	choose(layers_own_base(&layers, ALICE), NULL);
	ck_assert_str_eq(in_force(ALICE), "none");
	ck_assert_str_eq(in_force(BOB), "machine");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, NULL, clear);
	tcase_add_loop_test(tests, the_newest_lease_wins_and_the_rest_return_in_any_order, 0, 2);
	tcase_add_test(tests, a_lease_that_is_taken_again_keeps_its_age);
	tcase_add_test(tests, a_lease_shows_what_is_below_until_a_map_or_none_is_picked);
	tcase_add_test(tests, a_map_is_never_in_force_for_another_user);
	tcase_add_test(tests, the_machines_map_serves_each_user_who_has_not_chosen);
}
