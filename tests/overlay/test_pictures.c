/* An icon that is a PNG beside the map. */
#include "icon_file.h"
#include "lint.h"
#include "written.h"

#include <glib/gstdio.h>
#include <png.h>
#include <sys/stat.h>
#include <unistd.h>

#define RED 0xffff0000
#define BLUE 0xff0000ff

static const struct canvas canvas = {{40, 40}, 400, 400};
static char *folder;

/* The test then runs in the folder of the icons. */
static void make_folder(void)
{
	folder = g_dir_make_tmp("zinput-XXXXXX", NULL);
	ck_assert(folder && chdir(folder) == 0 && mkdir("icons", 0700) == 0 && chdir("icons") == 0);
}

static void remove_folder(void)
{
	g_autoptr(GDir) icons = g_dir_open(".", 0, NULL);
	for (const char *name; (name = g_dir_read_name(icons));)
		g_remove(name);
	ck_assert(chdir(folder) == 0 && rmdir("icons") == 0 && rmdir(folder) == 0);
	g_free(folder);
}

/* Its left half has the colour, and its right is clear. */
static void write_png(const char *name, int width, int height, uint32_t color)
{
	cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
	cairo_t *cairo = cairo_create(picture);
	cairo_set_source_rgb(cairo, color == RED, 0, color == BLUE);
	cairo_rectangle(cairo, 0, 0, width / 2.0, height);
	cairo_fill(cairo);
	cairo_destroy(cairo);
	ck_assert_int_eq(cairo_surface_write_to_png(picture, name), CAIRO_STATUS_SUCCESS);
	cairo_surface_destroy(picture);
}

/* Puts those bytes in place of some of a file's. A negative place counts from its end. */
static void splice_file(const char *name, long at, long removed, const char *bytes, long count)
{
	g_autofree char *old = NULL;
	size_t size;
	ck_assert(g_file_get_contents(name, &old, &size, NULL));
	g_autoptr(GString) file = g_string_new_len(old, (long)size);
	at += at < 0 ? (long)size : 0;
	g_string_insert_len(g_string_erase(file, at, removed), at, bytes, count);
	ck_assert(g_file_set_contents(name, file->str, (long)file->len, NULL));
}

static struct zinput_map *button_with(const char *options)
{
	g_autofree char *path = g_build_filename(folder, "map.ini", NULL);
	g_autofree char *text = g_strdup_printf("[button b]\nat = 50%%, 50%%\nkey = q\n%s\n", options);
	char *errors = NULL;
	struct zinput_map *map = zinput_map_parse(path, text, strlen(text), &errors);
	ck_assert_msg(map, "%s", errors);
	return map;
}

static bool look_alike(const struct zinput_map *a, const struct zinput_map *b)
{
	cairo_surface_t *pictures[] = {picture_of(a, &canvas, DEFAULT_CONTEXT, NULL),
				       picture_of(b, &canvas, DEFAULT_CONTEXT, NULL)};
	bool alike = pictures_are_equal(pictures[0], pictures[1]);
	cairo_surface_destroy(pictures[0]);
	cairo_surface_destroy(pictures[1]);
	return alike;
}

/* Around the pixels that have just that colour. */
static cairo_rectangle_int_t box_of(const struct zinput_map *map, uint32_t color)
{
	cairo_surface_t *picture = picture_of(map, &canvas, DEFAULT_CONTEXT, NULL);
	cairo_region_t *region = cairo_region_create();
	for (int y = 0; y < canvas.height; y++)
		for (int x = 0; x < canvas.width; x++)
			if (pixel_at(picture, x, y) == color)
				cairo_region_union_rectangle(region, &(cairo_rectangle_int_t){x, y, 1, 1});
	cairo_rectangle_int_t box;
	cairo_region_get_extents(region, &box);
	cairo_region_destroy(region);
	cairo_surface_destroy(picture);
	return box;
}

static char *warning_of(const struct zinput_map *map)
{
	struct problems warnings = {0};
	map_lint(map, (struct size_mm){151, 94}, &warnings);
	char *text = g_strdup(warnings.count ? warnings.items[0].text : "");
	problems_clear(&warnings);
	return text;
}

START_TEST(a_picture_keeps_its_proportions_and_its_clear_parts)
{
	static const int widths[] = {4, 100, MAX_ICON_SIDE};
	write_png("Fire Ball of the Seventh Circle, Greater.PNG", widths[_i], widths[_i] / 2, RED);
	AUTO_MAP struct zinput_map *map =
		button_with("size = 20mm\nicon = Fire Ball of the Seventh Circle, Greater.PNG");
	cairo_rectangle_int_t red = box_of(map, RED);
	ck_assert_int_gt(red.width, 55);
	ck_assert_int_le(abs(red.width - red.height), 2);
	ck_assert_int_le(abs(red.x + red.width - 200), 2);

	cairo_surface_t *picture = picture_of(map, &canvas, DEFAULT_CONTEXT, NULL);
	ck_assert_uint_eq(pixel_at(picture, 230, 200), pixel_at(picture, 200, 270));
	cairo_surface_destroy(picture);
	g_autofree char *warning = warning_of(map);
	ck_assert_str_eq(warning, "");
}

START_TEST(a_picture_stands_alone_on_a_small_button_unless_its_caption_is_asked_for)
{
	static const char *const options[] = {"size = 10mm", "size = 10mm\ncaption = yes", "size = 14mm"};
	write_png("a.png", 32, 32, RED);
	g_autofree char *text = g_strconcat(options[_i], "\nicon = a.png\nlabel = Blaze", NULL);
	AUTO_MAP struct zinput_map *map = button_with(text);
	g_autoptr(GArray) written = written_on(map, map->controls, NULL, canvas.screen);
	ck_assert_int_eq(written_has(written, "Blaze"), _i > 0);
	ck_assert_int_gt(box_of(map, RED).height, 35);
}

static void write_bad_pictures(void)
{
	const char *const *names = LIST_OF("good.png", ".hidden.png", "heavy.png", "short.png", "vast.png");
	for (; *names; names++)
		write_png(*names, 32, 32, RED);
	write_png("wide.png", MAX_ICON_SIDE + 1, 1, RED);
	write_png("tall.png", 2, MAX_ICON_SIDE + 1, RED);
	ck_assert_int_eq(truncate("heavy.png", MAX_ICON_BYTES + 1), 0);
	splice_file("short.png", -20, 20, "", 0);
	splice_file("vast.png", 16, 4, "\xff\xff\xff\xff", 4);
	ck_assert(g_file_set_contents_full("empty.png", "", 0, 0, 0600, NULL));
	ck_assert(g_file_set_contents_full("text.png", "<svg>with another name than its own</svg>", -1, 0,
					   0600, NULL));
	ck_assert(mkfifo("pipe.png", 0600) == 0 && mkdir("folder.png", 0700) == 0);
	ck_assert(symlink("pipe.png", "link.png") == 0 && symlink("loop.png", "loop.png") == 0);
}

START_TEST(a_picture_that_cannot_be_shown_leaves_the_label_and_check_says_why)
{
	static const char *const causes[][2] = {
		{"missing.png", "/icons/missing.png: No such file"},
		{"heavy.png", "larger than 1 MiB"},
		{"wide.png", "has 1025 by 1 pixels, and a side may have 1 to 1024"},
		{"tall.png", "has 2 by 1025 pixels"},
		{"vast.png", "has 4294967295 by 32 pixels"},
		{"short.png", "cut short"},
		{"empty.png", "not a PNG"},
		{"text.png", "not a PNG"},
		{"pipe.png", "not a regular file"},
		{"link.png", "not a regular file"},
		{"folder.png", "not a regular file"},
		{"loop.png", "symbolic links"},
		{"../icons/good.png", "not the plain name"},
		{".hidden.png", "not the plain name"},
	};
	write_bad_pictures();
	AUTO_MAP struct zinput_map *plain = button_with("size = 10mm\nlabel = Blaze");
	for (size_t i = 0; i < LENGTH(causes); i++) {
		g_autofree char *options =
			g_strconcat("size = 10mm\nlabel = Blaze\nicon = ", causes[i][0], NULL);
		AUTO_MAP struct zinput_map *map = button_with(options);
		g_autofree char *warning = warning_of(map);
		ck_assert_msg(look_alike(map, plain), "%s", causes[i][0]);
		ck_assert_msg(strstr(warning, causes[i][1]), "%s: %s", causes[i][0], warning);
	}
}

START_TEST(with_neither_picture_nor_label_a_button_shows_its_key)
{
	AUTO_MAP struct zinput_map *map = button_with("size = 10mm\nicon = missing.png");
	AUTO_MAP struct zinput_map *plain = button_with("size = 10mm");
	ck_assert(look_alike(map, plain));
}

START_TEST(a_map_in_no_file_has_no_pictures)
{
	write_png("a.png", 32, 32, RED);
	ck_assert_int_eq(chdir(folder), 0);
	AUTO_MAP struct zinput_map *map =
		parse("[button b]\nat = 50%, 50%\nsize = 20mm\nkey = q\nicon = a.png\n");
	ck_assert_int_eq(box_of(map, RED).width, 0);
	ck_assert_int_eq(chdir("icons"), 0);
}

START_TEST(a_picture_that_is_damaged_within_leaves_the_label)
{
	write_png("a.png", 32, 32, RED);
	splice_file("a.png", -30, 8, "garbage!", 8);
	AUTO_MAP struct zinput_map *map = button_with("size = 10mm\nlabel = Blaze\nicon = a.png");
	AUTO_MAP struct zinput_map *plain = button_with("size = 10mm\nlabel = Blaze");
	ck_assert(look_alike(map, plain));
}

START_TEST(a_picture_may_be_grey_deep_or_have_a_palette)
{
	static const struct {
		unsigned format;
		union {
			uint8_t bytes[4];
			uint16_t words[2];
		} pixel;
		uint32_t shown;
	} kinds[] = {
		{PNG_FORMAT_GRAY, {{0x40}}, 0xff404040},
		{PNG_FORMAT_GA, {{0xff, 0x80}}, 0x80808080},
		{PNG_FORMAT_RGB, {{0x10, 0x20, 0x30}}, 0xff102030},
		{PNG_FORMAT_RGBA, {{0xff, 0, 0, 0x80}}, 0x80800000},
		{PNG_FORMAT_LINEAR_Y, {.words = {0x4040}}, 0xff404040},
		{PNG_FORMAT_RGBA_COLORMAP, {{0}}, 0x80008000},
	};
	png_image image = {.version = PNG_IMAGE_VERSION,
			   .width = 1,
			   .height = 1,
			   .format = kinds[_i].format,
			   .colormap_entries = 1};
	ck_assert(png_image_write_to_file(&image, "a.png", false, &kinds[_i].pixel, 0,
					  (uint8_t[]){0, 0xff, 0, 0x80}));
	ck_assert_uint_eq(pixel_at(picture_find("a.png"), 0, 0), kinds[_i].shown);
}

START_TEST(a_file_that_is_cut_anywhere_is_refused)
{
	write_png("a.png", 8, 8, RED);
	struct stat file;
	ck_assert_int_eq(stat("a.png", &file), 0);
	for (off_t size = file.st_size - 1; size >= 0; size--) {
		ck_assert_int_eq(truncate("a.png", size), 0);
		ck_assert_ptr_null(icon_file_read("a.png", &(size_t){0}, NULL));
	}
}

START_TEST(a_picture_is_decoded_once_and_again_when_its_file_changes)
{
	write_png("a.png", 32, 32, RED);
	cairo_surface_t *first = cairo_surface_reference(picture_find("a.png"));
	ck_assert_uint_eq(pixel_at(first, 1, 1), RED);
	ck_assert_ptr_eq(picture_find("a.png"), first);
	cairo_surface_destroy(first);

	write_png("b.png", 32, 32, BLUE);
	ck_assert_int_eq(rename("b.png", "a.png"), 0);
	ck_assert_uint_eq(pixel_at(picture_find("a.png"), 1, 1), BLUE);
	ck_assert_int_eq(unlink("a.png"), 0);
	ck_assert_ptr_null(picture_find("a.png"));
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, make_folder, remove_folder);
	tcase_add_loop_test(tests, a_picture_keeps_its_proportions_and_its_clear_parts, 0, 3);
	tcase_add_loop_test(tests, a_picture_stands_alone_on_a_small_button_unless_its_caption_is_asked_for,
			    0, 3);
	tcase_add_test(tests, a_picture_that_cannot_be_shown_leaves_the_label_and_check_says_why);
	tcase_add_test(tests, with_neither_picture_nor_label_a_button_shows_its_key);
	tcase_add_test(tests, a_map_in_no_file_has_no_pictures);
	tcase_add_test(tests, a_picture_that_is_damaged_within_leaves_the_label);
	tcase_add_loop_test(tests, a_picture_may_be_grey_deep_or_have_a_palette, 0, 6);
	tcase_add_test(tests, a_file_that_is_cut_anywhere_is_refused);
	tcase_add_test(tests, a_picture_is_decoded_once_and_again_when_its_file_changes);
}
