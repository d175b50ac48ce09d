/* The icons that are PNG files. Each is decoded once, and again only when its file changes. */
#include "icon_file.h"
#include "paint.h"
#include "text.h"

#include <err.h>
#include <glib.h>
#include <png.h>
#include <sys/stat.h>

/* In pixels: what a button of 20 mm shows on the finest handheld's screen. */
enum { KEPT_SIDE = 192 };

struct kept {
	struct stat file;
	cairo_surface_t *picture; /* NULL if it cannot be shown */
};

static int longer_side(cairo_surface_t *picture)
{
	return MAX(cairo_image_surface_get_width(picture), cairo_image_surface_get_height(picture));
}

/* Over the rectangle from the origin. Its edges stay hard, and so do the pixels of enlarged pixel art. */
static void stretch(cairo_t *cairo, cairo_surface_t *picture, double width, double height)
{
	int columns = cairo_image_surface_get_width(picture), rows = cairo_image_surface_get_height(picture);
	cairo_scale(cairo, width / columns, height / rows);
	double dx = 1, dy = 0;
	cairo_user_to_device_distance(cairo, &dx, &dy);
	cairo_set_source_surface(cairo, picture, 0, 0);
	cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
	cairo_pattern_set_filter(cairo_get_source(cairo),
				 hypot(dx, dy) >= 2 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
	cairo_new_path(cairo);
	cairo_rectangle(cairo, 0, 0, columns, rows);
	cairo_fill(cairo);
}

static cairo_surface_t *shrunk_copy(cairo_surface_t *whole)
{
	double scale = fmin((double)KEPT_SIDE / longer_side(whole), 1);
	int width = MAX((int)round(scale * cairo_image_surface_get_width(whole)), 1);
	int height = MAX((int)round(scale * cairo_image_surface_get_height(whole)), 1);
	cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
	cairo_t *cairo = cairo_create(picture);
	stretch(cairo, whole, width, height);
	cairo_destroy(cairo);
	return picture;
}

static void give_up(png_struct *png, const char *message)
{
	char *path = text_printable(png_get_error_ptr(png));
	warnx("%s is damaged: %s", path, message);
	free(path);
	png_longjmp(png, 1);
}

static void ignore(png_struct *png, const char *message)
{
}

/* From libpng's red, green, blue and alpha to cairo's pixels. */
static void premultiply(cairo_surface_t *picture)
{
	unsigned char *pixel = cairo_image_surface_get_data(picture);
	int count = cairo_image_surface_get_width(picture) * cairo_image_surface_get_height(picture);
	for (; count > 0; count--, pixel += sizeof(uint32_t)) {
		uint32_t alpha = pixel[3], word = alpha;
		for (int i = 0; i < 3; i++)
			word = word << 8 | (pixel[i] * alpha + 127) / 255;
		memcpy(pixel, &word, sizeof word);
	}
	cairo_surface_mark_dirty(picture);
}

/* cairo's own reader would unpack each of a file's texts and colour profiles, which may come to a gigabyte.
 */
static cairo_surface_t *read_png(const char *path, FILE *file)
{
	png_struct *png = must(png_create_read_struct(PNG_LIBPNG_VER_STRING, (void *)path, give_up, ignore));
	png_info *info = must(png_create_info_struct(png));
	cairo_surface_t *volatile picture = NULL;
	if (setjmp(png_jmpbuf(png))) {
		cairo_surface_destroy(picture);
		png_destroy_read_struct(&png, &info, NULL);
		return NULL;
	}
	png_init_io(png, file);
	png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
	png_read_info(png, info);
	png_set_expand(png);
	png_set_scale_16(png);
	png_set_gray_to_rgb(png);
	png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
	png_set_interlace_handling(png);

	int height = (int)png_get_image_height(png, info);
	picture =
		cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)png_get_image_width(png, info), height);
	unsigned char *rows[MAX_ICON_SIDE] = {must(cairo_image_surface_get_data(picture))};
	for (int y = 1; y < height; y++)
		rows[y] = rows[y - 1] + cairo_image_surface_get_stride(picture);
	png_read_image(png, rows);
	png_destroy_read_struct(&png, &info, NULL);
	premultiply(picture);
	return picture;
}

static cairo_surface_t *decode(const char *path)
{
	size_t size;
	AUTO_FREE unsigned char *bytes = icon_file_read(path, &size, NULL);
	if (!bytes)
		return NULL;
	FILE *file = must(fmemopen(bytes, size, "r"));
	cairo_surface_t *whole = read_png(path, file);
	fclose(file);
	cairo_surface_t *picture = whole ? shrunk_copy(whole) : NULL;
	cairo_surface_destroy(whole);
	return picture;
}

static void kept_free(void *data)
{
	struct kept *kept = data;
	cairo_surface_destroy(kept->picture);
	free(kept);
}

static bool is_unchanged(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
	       a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

cairo_surface_t *picture_find(const char *path)
{
	static GHashTable *by_path;
	if (!by_path)
		by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, kept_free);

	struct stat file;
	if (!path || stat(path, &file) != 0)
		return NULL;
	struct kept *kept = g_hash_table_lookup(by_path, path);
	if (!kept || !is_unchanged(&kept->file, &file)) {
		if (g_hash_table_size(by_path) >= MAX_CONTROLS)
			g_hash_table_remove_all(by_path);
		kept = allocate(1, sizeof *kept);
		*kept = (struct kept){file, decode(path)};
		g_hash_table_replace(by_path, g_strdup(path), kept);
	}
	return kept->picture;
}

void paint_picture(cairo_t *cairo, cairo_surface_t *picture, double centre_x, double centre_y, double size)
{
	/* cairo takes a scale of zero for an error, and then draws nothing more. */
	if (size < 0.01)
		return;
	double width = size * cairo_image_surface_get_width(picture) / longer_side(picture);
	double height = size * cairo_image_surface_get_height(picture) / longer_side(picture);
	cairo_save(cairo);
	cairo_translate(cairo, centre_x - width / 2, centre_y - height / 2);
	stretch(cairo, picture, width, height);
	cairo_restore(cairo);
}
