/* Each public function takes the extreme and "none" values that the others give. */
#include "runner.h"

#include "util.h"

#include <errno.h>
#include <float.h>
#include <limits.h>
#include <linux/input-event-codes.h>
#include <string.h>
#include <zinput.h>

static const char map_text[] =
	"[stick move]\nzone = left\nkeys = wasd\n"
	"[drag look]\nzone = right\nsensitivity = 1000\naxis = x\ntap_key = t\nlong_key = l\n"
	"[button jump]\nat = 140mm, 80mm\nsize = 16mm\nkey = space\n"
	"[button use]\nat = 140mm, 20mm\nsize = 16mm\nkey = e\nlong_key = f\ndouble_key = g\n"
	"[pinch zoom]\nat = 20mm, 20mm\nsize = 16mm\n"
	"[radial wheel]\nat = 40mm, 20mm\nsize = 16mm\nkeys = 1 2\n"
	"[strip bar]\nat = 60mm, 20mm\nsize = 16mm\nkeys = 3 4\n";

static struct zinput_engine *engine;
static struct zinput_virtual *store;
static struct {
	int keys_down, presses;
	uint32_t last_key;
	uint64_t last_time;
	int32_t dx, dy;
} seen;

static void create(void)
{
	struct zinput_map *map = zinput_map_parse(NULL, map_text, strlen(map_text), NULL);
	ck_assert_ptr_nonnull(map);
	engine = zinput_engine_new();
	store = zinput_engine_virtual(engine);
	zinput_engine_use_map(engine, map);
	zinput_map_unref(map);
	zinput_engine_set_screen(engine, UINT32_MAX, 160, 100, 160, 100);
	memset(&seen, 0, sizeof seen);
}

static void destroy(void)
{
	zinput_engine_free(engine);
}

static void advance(uint64_t time)
{
	zinput_engine_advance(engine, time);
	for (const struct zinput_event *event; (event = zinput_engine_next_event(engine));) {
		seen.last_time = event->time;
		if (event->type == ZINPUT_EVENT_KEY) {
			seen.keys_down += event->value ? 1 : -1;
			seen.presses += event->value;
			seen.last_key = event->code;
		} else if (event->type == ZINPUT_EVENT_MOTION) {
			seen.dx = event->dx;
			seen.dy = event->dy;
		}
	}
}

/* The loop that anyone would write. */
static void follow_deadlines(void)
{
	for (int i = 0; i < 10; i++)
		advance(zinput_engine_deadline(engine));
	ck_assert_uint_eq(zinput_engine_deadline(engine), ZINPUT_NO_DEADLINE);
}

static void touch(uint64_t time, enum zinput_touch_phase phase, double x, double y)
{
	ck_assert_int_eq(zinput_engine_touch(engine, time, UINT32_MAX, INT32_MIN, phase, x, y), 0);
	advance(time);
}

START_TEST(no_deadline_as_a_time_presses_nothing_and_leaves_the_clock)
{
	advance(1000);
	follow_deadlines();
	ck_assert_int_eq(seen.presses, 0);

	touch(ZINPUT_NO_DEADLINE, ZINPUT_TOUCH_DOWN, 140, 80);
	ck_assert_uint_eq(seen.last_time, 1000);
	follow_deadlines();
	ck_assert_int_eq(seen.keys_down, 1);
	touch(2000, ZINPUT_TOUCH_UP, 0, 0);
	follow_deadlines();
	ck_assert_uint_eq(seen.last_time, 36000);
	ck_assert(seen.presses == 1 && seen.keys_down == 0);
}
END_TEST

START_TEST(a_tap_is_a_tap_from_any_start)
{
	static const uint64_t starts[] = {0, INT64_MAX, UINT64_MAX - 100000, UINT64_MAX - 2};
	static const struct {
		double x, y;
		uint32_t key;
	} taps[] = {{140, 80, KEY_SPACE}, {140, 20, KEY_E}, {100, 50, KEY_T}, {55, 20, KEY_3}};
	for (size_t i = 0; i < LENGTH(taps); i++) {
		zinput_engine_reset(engine);
		touch(starts[_i], ZINPUT_TOUCH_DOWN, taps[i].x, taps[i].y);
		touch(starts[_i], ZINPUT_TOUCH_UP, 0, 0);
		follow_deadlines();
		ck_assert_uint_eq(seen.last_key, taps[i].key);
		ck_assert(seen.presses == (int)i + 1 && seen.keys_down == 0);
	}
}
END_TEST

START_TEST(a_map_that_did_not_load_is_no_map)
{
	char *errors;
	struct zinput_map *none = zinput_map_load(NULL, &errors);
	ck_assert(!none && errors);
	free(errors);
	ck_assert_ptr_null(zinput_map_parse(NULL, NULL, 10, NULL));
	ck_assert_str_eq(zinput_map_name(none), "");
	ck_assert(!zinput_map_uses_device(none, ZINPUT_DEVICE_KEYBOARD));
	ck_assert_ptr_null(zinput_map_ref(none));
	zinput_map_unref(none);

	touch(0, ZINPUT_TOUCH_DOWN, 140, 80);
	(_i ? zinput_engine_reload_map : zinput_engine_use_map)(engine, none);
	follow_deadlines();
	ck_assert(seen.presses == 1 && seen.keys_down == 0);
}
END_TEST

START_TEST(a_client_that_did_not_connect_is_one_that_was_cut_off)
{
	const char *reply;
	struct zinput_client *none = zinput_client_connect("/nonexistent/zinput.sock", NULL);
	ck_assert_ptr_null(none);
	ck_assert_int_lt(zinput_client_fd(none), 0);
	ck_assert_int_eq(zinput_client_dispatch(none), -EPIPE);
	ck_assert_int_eq(zinput_client_request(none, zinput_client_next_event(none), NULL, 0, &reply),
			 -EPIPE);
	ck_assert_ptr_nonnull(strstr(reply, "\"error\":\"disconnected\""));
	zinput_client_free(none);
}
END_TEST

START_TEST(the_engines_store_takes_every_call_that_a_store_does)
{
	zinput_virtual_set_button(store, "jump", true);
	zinput_virtual_begin_frame(store);
	ck_assert(zinput_virtual_button_pressed(store, "jump"));
	follow_deadlines();
	ck_assert_int_eq(seen.keys_down, 1);

	if (_i)
		zinput_virtual_reset(store);
	else
		zinput_virtual_set_button(store, "jump", false);
	zinput_virtual_begin_frame(store);
	zinput_virtual_begin_frame(store);
	zinput_virtual_free(store);
	follow_deadlines();
	ck_assert_int_eq(seen.keys_down, 0);
}
END_TEST

START_TEST(saturated_sums_and_the_highest_numbers_can_be_written_back)
{
	double dx, dy;
	ck_assert_int_eq(zinput_engine_set_sensitivity(engine, zinput_engine_sensitivity(engine)), 0);
	for (int i = 0; i < 2; i++) {
		zinput_virtual_add_drag(store, "right", DBL_MAX, -DBL_MAX);
		zinput_virtual_add_pinch(store, "zoom", DBL_MAX);
	}
	zinput_virtual_drag(store, "right", &dx, &dy);
	ck_assert_int_eq(zinput_virtual_add_drag(store, "right", dx, dy), 0);
	ck_assert_int_eq(zinput_virtual_add_pinch(store, "zoom", zinput_virtual_pinch(store, "zoom")), 0);
	ck_assert_int_eq(zinput_virtual_set_pointer(store, "right", dx, dy), 0);
	ck_assert_int_eq(zinput_virtual_set_radial(store, "wheel", UINT_MAX), 0);
	ck_assert_int_eq(zinput_virtual_set_strip(store, "bar", zinput_virtual_radial(store, "wheel")), 0);
	follow_deadlines();
	ck_assert(seen.dx == INT32_MAX && seen.dy == 0 && seen.presses == 0);

	touch(0, ZINPUT_TOUCH_DOWN, dx, dy);
	ck_assert_int_eq(zinput_engine_set_screen(engine, 0, dx, dx, 160, 100), -EINVAL);
	ck_assert_int_eq(zinput_virtual_set_stick(store, "left", dx, 0), 0);
	advance(0);
	ck_assert(seen.keys_down == 1 && seen.last_key == KEY_D);
}
END_TEST

START_TEST(a_name_that_the_library_gave_can_be_given_back)
{
	ck_assert_int_eq(zinput_engine_push_context(engine, "menu"), 0);
	ck_assert_int_eq(zinput_engine_push_context(engine, zinput_engine_context(engine)), 0);
	ck_assert_int_eq(zinput_engine_set_context(engine, zinput_engine_context(engine)), 0);
	ck_assert_str_eq(zinput_engine_context(engine), "menu");

	const char *nones[] = {zinput_client_next_event(NULL), zinput_map_name(NULL)};
	for (size_t i = 0; i < LENGTH(nones); i++) {
		ck_assert_int_eq(zinput_engine_push_context(engine, nones[i]), -EINVAL);
		ck_assert_int_eq(zinput_engine_set_context(engine, nones[i]), -EINVAL);
		ck_assert_int_eq(zinput_engine_claim(engine, nones[i]), -EINVAL);
		ck_assert_int_eq(zinput_engine_unclaim(engine, nones[i]), -EINVAL);
		ck_assert_int_eq(zinput_virtual_set_button(store, nones[i], true), -EINVAL);
		ck_assert_int_eq(zinput_virtual_set_stick(store, nones[i], 1, 1), -EINVAL);
		ck_assert(!zinput_virtual_button(store, nones[i]) &&
			  !zinput_virtual_touch(store, nones[i], NULL, NULL));
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, create, destroy);
	tcase_add_test(tests, no_deadline_as_a_time_presses_nothing_and_leaves_the_clock);
	tcase_add_loop_test(tests, a_tap_is_a_tap_from_any_start, 0, 4);
	tcase_add_loop_test(tests, a_map_that_did_not_load_is_no_map, 0, 2);
	tcase_add_test(tests, a_client_that_did_not_connect_is_one_that_was_cut_off);
	tcase_add_loop_test(tests, the_engines_store_takes_every_call_that_a_store_does, 0, 2);
	tcase_add_test(tests, saturated_sums_and_the_highest_numbers_can_be_written_back);
	tcase_add_test(tests, a_name_that_the_library_gave_can_be_given_back);
}
