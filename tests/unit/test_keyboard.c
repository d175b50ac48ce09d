/* The built-in keyboard under real fingers. Check's loop index is the seed. */
#include "runner.h"

#include "hand.h"
#include "keyboard_look.h"

#include <string.h>

enum { SEEDS = 60, LEFT = 0, RIGHT };

#define OPEN "[map]\nstart = keyboard\n"
#define OWN(name, x, more) "[button " name "]\ncontext = *\nat = " x ", 20%\nsize = 12mm\n" more "\n"

static struct control_view views[2 * MAX_CONTROLS];

static const struct control *control_named(const struct hand *hand, const char *name)
{
	const struct zinput_map *map = engine_map(hand->player.engine);
	for (int i = 0; i < map->count; i++)
		if (strcmp(map->controls[i].name, name) == 0)
			return &map->controls[i];
	ck_abort_msg("no %s", name);
}

static const struct control_view *view_of(const struct hand *hand, const char *name)
{
	engine_views(hand->player.engine, views);
	return &views[control_named(hand, name)->index];
}

/* Somewhere on it, where the overlay would draw it. */
static struct point place_of(struct hand *hand, const char *name)
{
	const struct control *control = control_named(hand, name);
	struct shape shape = control_shape(control, hand->size);
	if (view_of(hand, "key move")->keyboard & KEYBOARD_MOVED)
		shape.y += keyboard_displacement(engine_map(hand->player.engine), control, hand->size);
	return (struct point){shape.x + hand_random(hand, -0.6, 0.6) * shape.half_width,
			      shape.y + hand_random(hand, -0.6, 0.6) * shape.half_height};
}

static void start(struct hand *hand, const char *text, int seed)
{
	hand_start_on_text(hand, text, seed);
	for (int finger = 0; finger < PLAY_FINGERS; finger++)
		hand->digits[finger].trembles = true;
}

static void tap(struct hand *hand, int finger, const char *name)
{
	struct point at = place_of(hand, name);
	hand_land(hand, finger, at);
	hand_move(hand, finger, hand_step_from(hand, at, 1.2),
		  hand_frames_in(hand, hand_random(hand, 20, 120)));
	hand_lift(hand, finger);
	hand_rest(hand, hand_random(hand, 40, 120));
}

/* What a program on a US layout would get, with \b for Backspace and \a for any other key or button. */
static void require_typed(const struct hand *hand, const char *expected)
{
	char typed[64] = "";
	size_t length = 0;
	bool shift = false;
	int down = 0;
	for (size_t i = 0; i < hand->event_count; i++) {
		const struct zinput_event *event = &hand->events[i];
		if (event->type != ZINPUT_EVENT_KEY)
			continue;
		down += event->value ? 1 : -1;
		uint32_t character = event->code < KEYMAP_KEYS ? keymap_us.characters[shift][event->code] : 0;
		if (event->code == KEY_LEFTSHIFT)
			shift = event->value;
		else if (event->value && length + 1 < sizeof typed)
			typed[length++] = (char)(character                      ? character
						 : event->code == KEY_BACKSPACE ? '\b'
										: '\a');
	}
	hand_require(hand, strcmp(typed, expected) == 0, "\"%s\" was typed, not \"%s\"", typed, expected);
	hand_require(hand, down == 0, "%d keys are left down", down);
}

static bool strands(const bool *down)
{
	bool has_key =
		down[KEY_DELETE] || down[KEY_KPDOT] || down[KEY_BACKSPACE] || down[KEY_F11] || down[KEY_F12];
	for (unsigned code = KEY_F1; code <= KEY_F10; code++)
		has_key |= down[code];
	return has_key && (down[KEY_LEFTCTRL] || down[KEY_RIGHTCTRL]) &&
	       (down[KEY_LEFTALT] || down[KEY_RIGHTALT]);
}

/* None can make such a chord without the keyboard. */
static const char *const accomplices[] = {
	OPEN OWN("a", "20%", "key = a") OWN("b", "40%", "key = b"),
	OPEN OWN("a", "20%", "key = rightctrl\ntoggle = yes") OWN("b", "40%", "key = alt"),
	OPEN OWN("a", "20%", "key = ctrl+rightalt\nturbo = 9") OWN("b", "40%", "text = ab"),
	OPEN OWN("a", "20%", "key = f2") OWN("b", "40%", "sequence = ctrl+delete, backspace"),
	OPEN "min_hold = 0\n" OWN("a", "20%", "key = alt+f4") OWN("b", "40%", "key = alt\ntoggle = once"),
	OPEN "min_hold = 300\navoid = ctrl+1\n" OWN("a", "20%", "key = 1") OWN("b", "40%", "key = ctrl+alt"),
};

static void mash(struct hand *hand)
{
	static const char *const targets[] = {
		"a",      "b",      "key ctrl",      "key alt", "key rightalt", "key alt",   "key page",
		"key f1", "key f5", "key backspace", "key f12", "key delete",   "key kpdot", "key move"};
	for (unsigned left = 1 + random_below(&hand->player.seed, 3); left > 0; left--) {
		struct digit *digit = &hand->digits[random_below(&hand->player.seed, PLAY_FINGERS)];
		digit->down = !digit->down;
		if (digit->down)
			digit->at =
				place_of(hand, targets[random_below(&hand->player.seed, LENGTH(targets))]);
	}
	hand_frame(hand);
	/* The keyboard may have moved under a finger of the same frame, and put Done there. */
	if (engine_stack_depth(hand->player.engine) == 1)
		hand_set_context(hand, KEYBOARD_CONTEXT);
	if (!random_below(&hand->player.seed, 3))
		hand_rest(hand, hand_random(hand, 0, 200));
}

START_TEST(no_presses_make_ctrl_alt_with_an_f_key_delete_or_backspace)
{
	struct hand hand;
	start(&hand, accomplices[(size_t)_i % LENGTH(accomplices)], _i);
	for (int step = 0; step < 1500; step++)
		mash(&hand);
	for (int finger = 0; finger < PLAY_FINGERS; finger++)
		hand.digits[finger].down = false;
	hand_frame(&hand);
	zinput_engine_set_paused(hand.player.engine, true);
	player_tick(&hand.player);

	bool down[KEY_CODES] = {0};
	unsigned with_both = 0, f_keys = 0;
	for (const struct zinput_event *event = hand.events; event < hand.events + hand.event_count;
	     event++) {
		if (event->type != ZINPUT_EVENT_KEY)
			continue;
		down[event->code] = event->value;
		hand_require(&hand, !strands(down), "at %.3f ms", (double)event->time / MS);
		with_both += down[KEY_LEFTCTRL] && down[KEY_LEFTALT];
		f_keys += event->code == KEY_F1 || event->code == KEY_F5 || event->code == KEY_F12;
	}
	ck_assert(with_both > 10 && f_keys > 10);
	ck_assert(!memchr(down, true, sizeof down));
	hand_finish(&hand);
}
END_TEST

/* The next thumb lands before the last has lifted. */
static void roll(struct hand *hand, const char *const *names)
{
	int thumb = LEFT;
	hand_land(hand, thumb, place_of(hand, *names));
	for (names++; *names; names++, thumb = !thumb) {
		hand_rest(hand, hand_random(hand, 50, 90));
		hand_land(hand, !thumb, place_of(hand, *names));
		hand_rest(hand, hand_random(hand, 10, 30));
		hand_lift(hand, thumb);
	}
	hand_lift(hand, thumb);
	hand_rest(hand, 100);
}

START_TEST(quick_thumbs_type_the_same_in_either_place)
{
	struct hand hand;
	start(&hand, OPEN, _i);
	if (_i % 2)
		tap(&hand, RIGHT, "key move");
	tap(&hand, LEFT, "key shift");
	roll(&hand, LIST_OF("key h", "key i", "key 7", "key 2", "key a", "key backspace", "key space"));
	roll(&hand, LIST_OF("key shift", "key 1", "key o"));

	tap(&hand, LEFT, "key shift");
	ck_assert(view_of(&hand, "key shift")->latched && !view_of(&hand, "key shift")->locked);
	tap(&hand, LEFT, "key shift");
	ck_assert(view_of(&hand, "key shift")->locked && view_of(&hand, "key 8")->keyboard & KEYBOARD_SHIFT);
	roll(&hand, LIST_OF("key q", "key 8"));
	tap(&hand, LEFT, "key shift");

	hand_land(&hand, LEFT, place_of(&hand, "key shift"));
	tap(&hand, RIGHT, "key k");
	tap(&hand, RIGHT, "key 6");
	hand_lift(&hand, LEFT);
	tap(&hand, RIGHT, "key l");
	require_typed(&hand, "Hi72a\b !oQ*K^l");
	hand_finish(&hand);
}
END_TEST

START_TEST(the_ways_out_of_a_map_type_and_click_nothing)
{
	struct hand hand;
	start(&hand, OPEN, _i);
	struct zinput_engine *engine = hand.player.engine;
	if (_i % 4)
		tap(&hand, RIGHT, "key move");
	if (_i % 3 == 0)
		tap(&hand, LEFT, "key page");

	struct point edge = {hand.size.width / 2 + hand_random(&hand, -1, 1) * SWIPE_HALF_WIDTH_MM,
			     hand_random(&hand, 0, SWIPE_EDGE_MM)};
	ck_assert(!engine_has_placed_control_at(engine, 0, 8 * edge.x, 8 * edge.y));
	hand_land(&hand, LEFT, edge);
	hand_rest(&hand, hand_random(&hand, 0, 900));
	hand_move(&hand, LEFT, (struct point){edge.x, edge.y + 12},
		  hand_frames_in(&hand, hand_random(&hand, 30, 500)));
	hand_lift(&hand, LEFT);

	struct point corners[] = {
		{hand_random(&hand, 0, CORNER_HOLD_MM), hand_random(&hand, 0, CORNER_HOLD_MM)},
		{hand.size.width - hand_random(&hand, 0, CORNER_HOLD_MM),
		 hand_random(&hand, 0, CORNER_HOLD_MM)}};
	int first = (int)random_below(&hand.player.seed, 2);
	hand_land(&hand, first, corners[first]);
	hand_rest(&hand, hand_random(&hand, 0, 450));
	hand_land(&hand, !first, corners[!first]);
	hand_rest(&hand, 1500);
	hand_lift(&hand, first);
	hand_lift(&hand, !first);
	hand_rest(&hand, 300);
	require_typed(&hand, "");
	hand_finish(&hand);
}
END_TEST

START_TEST(each_page_tiles_the_area_with_what_it_shows)
{
	struct hand hand;
	start(&hand, OPEN, 0);
	const struct zinput_map *map = engine_map(hand.player.engine);
	if (_i)
		tap(&hand, LEFT, "key page");
	engine_views(hand.player.engine, views);

	struct shape whole = keyboard_area(hand.size, false);
	double area = 0;
	for (const struct control *key = map->controls; key < map->controls + map->count; key++) {
		if (!control_is_shown(key, KEYBOARD_CONTEXT, &views[key->index]))
			continue;
		struct shape shape = control_shape(key, hand.size);
		area += shape_area(&shape);
		for (const struct control *other = map->controls; other < key; other++) {
			struct shape others = control_shape(other, hand.size);
			ck_assert(!control_is_shown(other, KEYBOARD_CONTEXT, &views[other->index]) ||
				  !shapes_overlap(&shape, &others));
		}
	}
	ck_assert_double_eq_tol(area, shape_area(&whole), 1e-6);
	ck_assert(control_is_shown(control_named(&hand, "key f1"), KEYBOARD_CONTEXT,
				   view_of(&hand, "key f1")) == _i);
	hand_finish(&hand);
}
END_TEST

START_TEST(the_page_key_shows_an_alt_that_the_first_page_hides)
{
	struct hand hand;
	start(&hand, OPEN, 0);
	tap(&hand, LEFT, "key page");
	tap(&hand, LEFT, "key alt");
	ck_assert(!view_of(&hand, "key page")->latched);
	tap(&hand, LEFT, "key page");
	ck_assert(view_of(&hand, "key page")->latched && view_of(&hand, "key page")->keyboard & KEYBOARD_ALT);
	tap(&hand, RIGHT, "key x");
	ck_assert(!view_of(&hand, "key page")->latched);
	hand_finish(&hand);
}
END_TEST

START_TEST(a_map_gets_a_pointer_only_if_it_names_the_keyboard)
{
	static const struct {
		const char *text;
		bool has_pointer;
	} maps[] = {
		{OWN("a", "20%", "switch = push keyboard"), true},
		{OPEN, true},
		{OWN("a", "20%", "key = a"), false},
		{OWN("a", "20%", "key = mouse_left"), false},
		{OPEN "unmapped = touch\n", false},
	};
	for (size_t i = 0; i < LENGTH(maps); i++) {
		AUTO_MAP struct zinput_map *map =
			zinput_map_parse("test", maps[i].text, strlen(maps[i].text), NULL);
		ck_assert(map && zinput_map_uses_device(map, ZINPUT_DEVICE_POINTER) == maps[i].has_pointer);
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, no_presses_make_ctrl_alt_with_an_f_key_delete_or_backspace, 0, SEEDS);
	tcase_add_loop_test(tests, quick_thumbs_type_the_same_in_either_place, 0, SEEDS);
	tcase_add_loop_test(tests, the_ways_out_of_a_map_type_and_click_nothing, 0, SEEDS);
	tcase_add_loop_test(tests, each_page_tiles_the_area_with_what_it_shows, 0, KEYBOARD_PAGES);
	tcase_add_test(tests, the_page_key_shows_an_alt_that_the_first_page_hides);
	tcase_add_test(tests, a_map_gets_a_pointer_only_if_it_names_the_keyboard);
}
