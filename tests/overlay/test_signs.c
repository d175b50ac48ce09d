#include "fixtures.h"
#include "signs.h"

#include <glib.h>

/* 7 and 5.5 inches, upright, and two sizes that a screen has made up. */
static const struct canvas canvases[] = {{{151, 94}, 640, 400},
					 {{122, 68}, 640, 360},
					 {{68, 122}, 360, 640},
					 {{16, 10}, 640, 400},
					 {{1600, 900}, 640, 360}};
static const struct canvas *const deck = &canvases[0];

static char *repeated(const char *piece, size_t bytes)
{
	GString *text = g_string_new(NULL);
	while (text->len < bytes)
		g_string_append(text, piece);
	return g_string_free(text, false);
}

/* Frees its picture. */
static cairo_rectangle_int_t box_of(struct sign sign)
{
	ck_assert_int_eq(cairo_surface_status(sign.picture), CAIRO_STATUS_SUCCESS);
	cairo_surface_destroy(sign.picture);
	return sign.box;
}

static void assert_is_on(const struct canvas *canvas, cairo_rectangle_int_t box)
{
	ck_assert(box.x >= 0 && box.x + box.width <= canvas->width);
	ck_assert(box.y >= 0 && box.y + box.height <= canvas->height);
}

START_TEST(every_sign_fits_on_every_screen)
{
	const struct canvas *canvas = &canvases[_i];
	g_autofree char *name = repeated("W", 70000);
	assert_is_on(canvas, box_of(sign_notice(canvas, name, name)));
	assert_is_on(canvas, box_of(sign_mark(canvas, "Hold a top corner for 4 s to resume")));
	assert_is_on(canvas, box_of(sign_hold(canvas, &(struct hold_look){0}, true)));
}
END_TEST

START_TEST(a_long_text_wraps_to_five_lines_whatever_it_holds)
{
	static const char *const pieces[] = {"word ", "x", "a\n", "b\r\t\x1b", "c\u2028", "d\u2029", "\xff"};
	g_autofree char *text = repeated(pieces[_i], 1000);
	int none = box_of(sign_notice(deck, "Title", NULL)).height;
	int one = box_of(sign_notice(deck, "Title", "word")).height;
	int many = box_of(sign_notice(deck, "Title", text)).height;
	ck_assert_int_gt(many - none, 3 * (one - none));
	ck_assert_int_le(many - none, 5 * (one - none));
}
END_TEST

START_TEST(markup_is_shown_as_it_is_written)
{
	ck_assert_int_gt(box_of(sign_notice(deck, "", "<b>a</b>")).width,
			 box_of(sign_notice(deck, "", "aaaaa")).width);
}
END_TEST

START_TEST(the_mark_is_small_and_clear_of_the_corners)
{
	const struct canvas *canvas = &canvases[_i];
	cairo_rectangle_int_t box = box_of(sign_mark(canvas, "Hold a top corner for 4 s to resume"));
	ck_assert_double_lt(box.width * box.height, 0.03 * canvas->width * canvas->height);
	ck_assert_double_gt(box.x, 0.25 * canvas->width);
}
END_TEST

/* Those that are blue, and over 22 mm from the corner. */
static int lit_beyond_a_thumb(double progress, bool right)
{
	struct sign sign = sign_hold(deck, &(struct hold_look){.progress = progress}, right);
	int lit = 0;
	for (int y = 0; y < sign.box.height; y++) {
		for (int x = 0; x < sign.box.width; x++) {
			uint32_t pixel = pixel_at(sign.picture, x, y);
			double across = right ? deck->width - sign.box.x - x : x;
			lit += (pixel & 0xff) > 200 && (pixel >> 16 & 0xff) < 100 &&
			       hypot(across, y) > 22 * deck->width / deck->screen.width;
		}
	}
	cairo_surface_destroy(sign.picture);
	return lit;
}

START_TEST(a_holds_arc_fills_evenly_outside_the_thumb)
{
	int full = lit_beyond_a_thumb(1, _i);
	ck_assert_int_gt(full, 500);
	ck_assert_int_eq(lit_beyond_a_thumb(0, _i), 0);
	ck_assert_double_eq_tol(lit_beyond_a_thumb(0.5, _i), full / 2.0, full / 20.0);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, every_sign_fits_on_every_screen, 0, LENGTH(canvases));
	tcase_add_loop_test(tests, a_long_text_wraps_to_five_lines_whatever_it_holds, 0, 7);
	tcase_add_test(tests, markup_is_shown_as_it_is_written);
	tcase_add_loop_test(tests, the_mark_is_small_and_clear_of_the_corners, 0, 2);
	tcase_add_loop_test(tests, a_holds_arc_fills_evenly_outside_the_thumb, 0, 2);
}
