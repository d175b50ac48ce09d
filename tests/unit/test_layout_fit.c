/* layout_fit(): whatever it is given, "check" finds no fault with the places. */
#include "layout.h"
#include "lint.h"
#include "random_play.h"
#include "runner.h"

#include <math.h>
#include <string.h>

static const struct importer importer = {.program = "test"};
static const struct size_mm screens[] = {{151, 94}, {110, 62}, {94, 151}, {344, 194}, {1210, 680}};

static struct layout *layout_for(struct size_mm screen, double units_per_mm)
{
	struct layout *layout = allocate(1, sizeof *layout);
	layout_init(layout, &importer, screen, NULL);
	layout->width = (int)lround(screen.width * units_per_mm);
	layout->height = (int)lround(screen.height * units_per_mm);
	return layout;
}

static void layout_free(struct layout *layout)
{
	layout_clear(layout);
	free(layout);
}

static struct piece *add(struct layout *layout, enum kind_id kind, int x, int y, int half)
{
	struct piece *piece = layout_add(layout, layout->count + 1);
	piece->kind = kind;
	piece->stem = text_copy("piece");
	piece->x = x;
	piece->y = y;
	piece->half_width = piece->half_height = half;
	return piece;
}

static void assert_well_placed(const struct layout *layout)
{
	AUTO_FREE char *text = layout_write(layout);
	struct zinput_map *map = map_read("map", text, strlen(text));
	struct problems warnings = {0};

	ck_assert_msg(!map->errors.count, "%s", map->errors.items[0].text);
	map_lint(map, layout->screen, &warnings);
	for (size_t i = 0; i < warnings.count; i++) {
		const char *warning = warnings.items[i].text;
		ck_assert_msg(!strstr(warning, "overlaps") && !strstr(warning, "too small") &&
				      !strstr(warning, "off the screen"),
			      "%s", warning);
	}
	problems_clear(&warnings);
	zinput_map_unref(map);
}

static void add_at_random(struct layout *layout, uint64_t *seed, bool is_anchored)
{
	static const enum kind_id kinds[] = {KIND_BUTTON, KIND_BUTTON, KIND_STICK, KIND_DRAG, KIND_STRIP};
	unsigned width = (unsigned)layout->width, height = (unsigned)layout->height;
	struct piece *piece =
		add(layout, kinds[random_below(seed, LENGTH(kinds))], (int)random_below(seed, width),
		    (int)random_below(seed, height), 1 + (int)random_below(seed, width / 12));

	piece->is_anchored = is_anchored;
	piece->is_round = piece->kind != KIND_STRIP && random_below(seed, 2);
	if (piece->kind == KIND_STRIP) {
		piece->columns = 3;
		piece->half_height = 1 + piece->half_width / 3;
		piece->options = text_copy("keys = 1 2 3\n");
	}
}

START_TEST(any_layout_comes_to_fit_and_then_stays)
{
	uint64_t seed = (uint64_t)_i + 1;
	struct size_mm screen = screens[(size_t)_i % LENGTH(screens)];
	bool is_anchored = _i % 2;
	struct layout *layout = layout_for(screen, is_anchored ? 10 : 1280 / screen.width);
	for (unsigned count = 2 + random_below(&seed, 30); count--;)
		add_at_random(layout, &seed, is_anchored);

	layout_fit(layout, 0, layout->count);
	assert_well_placed(layout);
	AUTO_FREE struct layout *once = allocate(1, sizeof *once);
	*once = *layout;
	layout_fit(layout, 0, layout->count);
	for (const struct piece *a = once->pieces, *b = layout->pieces; a < once->pieces + once->count;
	     a++, b++)
		ck_assert(a->x == b->x && a->y == b->y && a->half_width == b->half_width);
	layout_free(layout);
}
END_TEST

START_TEST(what_fits_stays_and_its_neighbour_grows_away_from_it)
{
	struct layout *layout = layout_for(screens[0], 10);
	const struct piece *fitting = add(layout, KIND_BUTTON, 500, 500, 50);
	const struct piece *tiny = add(layout, KIND_BUTTON, 560, 500, 10);

	layout_fit(layout, 0, layout->count);
	assert_well_placed(layout);
	ck_assert(fitting->x == 500 && fitting->y == 500 && fitting->half_width == 50);
	ck_assert(tiny->x < 595 && tiny->y == 500 && tiny->half_width <= 36);
	layout_free(layout);
}
END_TEST

START_TEST(a_row_stays_a_row)
{
	struct layout *layout = layout_for(screens[0], 10);
	for (int i = 0; i < 10; i++)
		add(layout, KIND_BUTTON, 500 + 50 * i, 200, 25);

	layout_fit(layout, 0, layout->count);
	assert_well_placed(layout);
	for (const struct piece *piece = layout->pieces + 1; piece < layout->pieces + layout->count; piece++)
		ck_assert(piece->y == 200 && piece->x > piece[-1].x);
	layout_free(layout);
}
END_TEST

START_TEST(a_drawer_and_another_run_are_apart_from_the_rest)
{
	struct layout *layout = layout_for(screens[0], 10);
	const struct piece *elsewhere = add(layout, KIND_BUTTON, 100, 100, 10);
	const struct piece *tab = add(layout, KIND_DRAWER, 300, 500, 50);
	const struct piece *covered = add(layout, KIND_BUTTON, 800, 500, 50);
	struct piece *over = add(layout, KIND_BUTTON, 800, 500, 50);
	struct piece *on_tab = add(layout, KIND_BUTTON, 320, 500, 50);
	over->drawer = on_tab->drawer = tab;

	layout_fit(layout, 1, layout->count - 1);
	ck_assert(elsewhere->half_width == 10 && tab->x == 300 && covered->x == 800 && over->x == 800);
	ck_assert_int_ge(on_tab->x, 400);
	layout_free(layout);
}
END_TEST

START_TEST(the_largest_heap_is_spread_if_there_is_room_and_stays_on_the_screen_if_not)
{
	struct layout *layout = layout_for(screens[_i ? 3 : 0], 10);
	while (layout->count < MAX_CONTROLS - 1)
		add(layout, KIND_BUTTON, 700, 400, 50);

	layout_fit(layout, 0, layout->count);
	if (_i)
		assert_well_placed(layout);
	for (const struct piece *piece = layout->pieces; piece < layout->pieces + layout->count; piece++)
		ck_assert(piece->x >= piece->half_width && piece->x + piece->half_width <= layout->width &&
			  piece->y >= piece->half_height && piece->y + piece->half_height <= layout->height);
	layout_free(layout);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, any_layout_comes_to_fit_and_then_stays, 0, 100);
	tcase_add_test(tests, what_fits_stays_and_its_neighbour_grows_away_from_it);
	tcase_add_test(tests, a_row_stays_a_row);
	tcase_add_test(tests, a_drawer_and_another_run_are_apart_from_the_rest);
	tcase_add_loop_test(tests, the_largest_heap_is_spread_if_there_is_room_and_stays_on_the_screen_if_not,
			    0, 2);
}
