/* What a program that was compiled against version 1 relies on. */
#include "runner.h"

#include <zinput.h>

/* These do not compile if the header gives a function another type. */
// NOLINTBEGIN(readability-redundant-declaration,readability-inconsistent-declaration-parameter-name)
struct zinput_virtual *zinput_virtual_new(void);
void zinput_virtual_free(struct zinput_virtual *store);
void zinput_virtual_begin_frame(struct zinput_virtual *store);
void zinput_virtual_reset(struct zinput_virtual *store);
int zinput_virtual_set_stick(struct zinput_virtual *store, const char *key, double x, double y);
void zinput_virtual_stick(const struct zinput_virtual *store, const char *key, double *x, double *y);
int zinput_virtual_set_button(struct zinput_virtual *store, const char *key, bool held);
bool zinput_virtual_button(const struct zinput_virtual *store, const char *key);
bool zinput_virtual_button_pressed(const struct zinput_virtual *store, const char *key);
bool zinput_virtual_button_released(const struct zinput_virtual *store, const char *key);
int zinput_virtual_add_drag(struct zinput_virtual *store, const char *key, double dx, double dy);
void zinput_virtual_drag(const struct zinput_virtual *store, const char *key, double *dx, double *dy);
int zinput_virtual_set_pointer(struct zinput_virtual *store, const char *key, double x, double y);
void zinput_virtual_pointer(const struct zinput_virtual *store, const char *key, double *x, double *y);
int zinput_virtual_add_pinch(struct zinput_virtual *store, const char *key, double delta);
double zinput_virtual_pinch(const struct zinput_virtual *store, const char *key);
int zinput_virtual_set_radial(struct zinput_virtual *store, const char *key, unsigned slice);
unsigned zinput_virtual_radial(const struct zinput_virtual *store, const char *key);
int zinput_virtual_set_strip(struct zinput_virtual *store, const char *key, unsigned cell);
unsigned zinput_virtual_strip(const struct zinput_virtual *store, const char *key);
unsigned zinput_virtual_touch(const struct zinput_virtual *store, const char *key, double *x, double *y);
struct zinput_map *zinput_map_parse(const char *origin, const char *text, size_t size, char **errors);
struct zinput_map *zinput_map_load(const char *path, char **errors);
struct zinput_map *zinput_map_ref(struct zinput_map *map);
void zinput_map_unref(struct zinput_map *map);
const char *zinput_map_name(const struct zinput_map *map);
bool zinput_map_uses_device(const struct zinput_map *map, enum zinput_device device);
struct zinput_engine *zinput_engine_new(void);
void zinput_engine_free(struct zinput_engine *engine);
struct zinput_virtual *zinput_engine_virtual(struct zinput_engine *engine);
int zinput_engine_set_screen(struct zinput_engine *engine, uint32_t screen, double width, double height,
			     double width_mm, double height_mm);
void zinput_engine_remove_screen(struct zinput_engine *engine, uint32_t screen);
void zinput_engine_use_map(struct zinput_engine *engine, struct zinput_map *map);
void zinput_engine_reload_map(struct zinput_engine *engine, struct zinput_map *map);
int zinput_engine_touch(struct zinput_engine *engine, uint64_t time, uint32_t screen, int32_t finger,
			enum zinput_touch_phase phase, double x, double y);
void zinput_engine_advance(struct zinput_engine *engine, uint64_t time);
uint64_t zinput_engine_deadline(const struct zinput_engine *engine);
const struct zinput_event *zinput_engine_next_event(struct zinput_engine *engine);
int zinput_engine_push_context(struct zinput_engine *engine, const char *name);
int zinput_engine_pop_context(struct zinput_engine *engine);
int zinput_engine_set_context(struct zinput_engine *engine, const char *name);
const char *zinput_engine_context(const struct zinput_engine *engine);
int zinput_engine_claim(struct zinput_engine *engine, const char *name);
int zinput_engine_unclaim(struct zinput_engine *engine, const char *name);
int zinput_engine_set_sensitivity(struct zinput_engine *engine, double sensitivity);
double zinput_engine_sensitivity(const struct zinput_engine *engine);
void zinput_engine_set_paused(struct zinput_engine *engine, bool paused);
void zinput_engine_reset(struct zinput_engine *engine);
struct zinput_client *zinput_client_connect(const char *path, char **error);
void zinput_client_free(struct zinput_client *client);
int zinput_client_fd(const struct zinput_client *client);
int zinput_client_request(struct zinput_client *client, const char *request, const void *data, size_t size,
			  const char **reply);
int zinput_client_dispatch(struct zinput_client *client);
const char *zinput_client_next_event(struct zinput_client *client);
// NOLINTEND(readability-redundant-declaration,readability-inconsistent-declaration-parameter-name)

#define ASSERT_FIELD(name, type, offset)                                                                     \
	ck_assert(__builtin_types_compatible_p(__typeof__(((struct zinput_event *)0)->name), type) &&        \
		  offsetof(struct zinput_event, name) == (offset))

/* Its size is not promised: fields may be added at the end. */
START_TEST(an_events_fields_keep_their_types_and_places)
{
	ASSERT_FIELD(time, uint64_t, 0);
	ASSERT_FIELD(type, enum zinput_event_type, 8);
	ASSERT_FIELD(device, enum zinput_device, 12);
	ASSERT_FIELD(code, uint32_t, 16);
	ASSERT_FIELD(value, int32_t, 20);
	ASSERT_FIELD(dx, int32_t, 24);
	ASSERT_FIELD(dy, int32_t, 28);
	ASSERT_FIELD(x, double, 32);
	ASSERT_FIELD(y, double, 40);
	ASSERT_FIELD(screen, uint32_t, 48);
}

START_TEST(constants_keep_their_values)
{
	ck_assert_int_eq(ZINPUT_DEVICE_KEYBOARD, 0);
	ck_assert_int_eq(ZINPUT_DEVICE_MOUSE, 1);
	ck_assert_int_eq(ZINPUT_DEVICE_POINTER, 2);
	ck_assert_int_eq(ZINPUT_DEVICE_GAMEPAD, 3);
	ck_assert_int_eq(ZINPUT_DEVICE_TOUCHSCREEN, 4);

	ck_assert_int_eq(ZINPUT_EVENT_REPORT, 0);
	ck_assert_int_eq(ZINPUT_EVENT_KEY, 1);
	ck_assert_int_eq(ZINPUT_EVENT_MOTION, 2);
	ck_assert_int_eq(ZINPUT_EVENT_WHEEL, 3);
	ck_assert_int_eq(ZINPUT_EVENT_POSITION, 4);
	ck_assert_int_eq(ZINPUT_EVENT_AXIS, 5);
	ck_assert_int_eq(ZINPUT_EVENT_TOUCH_DOWN, 6);
	ck_assert_int_eq(ZINPUT_EVENT_TOUCH_MOVE, 7);
	ck_assert_int_eq(ZINPUT_EVENT_TOUCH_UP, 8);

	ck_assert_int_eq(ZINPUT_TOUCH_DOWN, 0);
	ck_assert_int_eq(ZINPUT_TOUCH_MOVE, 1);
	ck_assert_int_eq(ZINPUT_TOUCH_UP, 2);
	ck_assert_int_eq(ZINPUT_TOUCH_CANCEL, 3);

	ck_assert_int_eq(ZINPUT_TOUCH_SLOTS, 16);
	ck_assert_uint_eq(ZINPUT_NO_DEADLINE, UINT64_MAX);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, an_events_fields_keep_their_types_and_places);
	tcase_add_test(tests, constants_keep_their_values);
}
