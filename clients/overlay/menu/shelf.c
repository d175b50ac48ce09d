#include "shelf.h"

#include "easel.h"
#include "map_files.h"
#include "namesakes.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* A picture shows a small screen, on which the controls are large enough to be told apart. */
#define PICTURE_SCREEN_MM 128.0
/* On a lower one they would run into each other. */
#define PICTURE_LEAST_HEIGHT_MM 74.0

static bool is_file_of(const char *path, const char *current)
{
	if (!current)
		return false;
	AUTO_FREE char *shown = path_for_daemon(path);
	return g_str_equal(path, current) || g_str_equal(shown, current) ||
	       (g_str_has_suffix(current, strrchr(path, '/')) && namesakes_are_one(path, current));
}

static bool is_shipped(const struct map_file *file, const char *folder)
{
	g_autofree char *path = g_strdup_printf("%s/%s.ini", folder, file->name);
	return file->folder == MAP_FOLDER_SHIPPED || access(path, F_OK) == 0;
}

static struct shelf_item *add(struct shelf *shelf, const char *name, const char *path, bool is_current)
{
	if (is_current)
		shelf->current = shelf->count;
	shelf->items[shelf->count] =
		(struct shelf_item){name ? g_utf8_make_valid(name, -1) : NULL, g_strdup(path)};
	return &shelf->items[shelf->count++];
}

/* Each is listed as the user's copy, if there is one. That file is then marked as listed. */
static void add_offers(struct shelf *shelf, const struct offers *offers, const struct map_file *files,
		       size_t count, size_t current, bool *listed)
{
	for (const struct offer *offer = offers->items; offer < offers->items + offers->count; offer++) {
		size_t i = 0;
		while (i < count && g_strcmp0(files[i].path, offer->copy) != 0)
			i++;
		struct map_file copy = i < count ? files[i] : (struct map_file){0};
		add(shelf, copy.name, copy.path, i < count && i == current)->offer = offer;
		listed[i] = i < count;
	}
}

void shelf_fill(struct shelf *shelf, const char *current, const struct offers *offers)
{
	size_t count;
	struct map_file *files = map_files_list(&count);
	AUTO_FREE char *folder = map_folder_path(MAP_FOLDER_SHIPPED);
	AUTO_FREE bool *shipped = allocate(count + 1, sizeof *shipped);
	AUTO_FREE bool *listed = allocate(count + 1, sizeof *listed);
	size_t found = count;
	for (size_t i = 0; i < count; i++) {
		shipped[i] = is_shipped(&files[i], folder);
		if (found == count && is_file_of(files[i].path, current))
			found = i;
	}

	shelf_clear(shelf);
	shelf->items = g_new0(struct shelf_item, count + 1 + MAX_OFFERS);
	if (offers)
		add_offers(shelf, offers, files, count, found, listed);
	shelf->offer_count = shelf->count;
	/* The one in use is always on the first page. */
	if (found < count && !shipped[found] && !listed[found]) {
		add(shelf, files[found].name, files[found].path, true);
		listed[found] = true;
	} else if (found == count && current && !shelf_check_file(current)) {
		g_autofree char *name = g_path_get_basename(current);
		add(shelf, name, current, true);
	}
	for (size_t i = 0; i < count; i++)
		if (shipped[i] && !listed[i])
			add(shelf, files[i].name, files[i].path, i == found)->is_shipped = true;
	for (size_t i = 0; i < count; i++)
		if (!shipped[i] && !listed[i])
			add(shelf, files[i].name, files[i].path, false);
	map_files_free(files, count);
}

static void drop_picture(struct shelf *shelf, struct shelf_item *item)
{
	shelf->edition += item->picture != NULL;
	g_clear_pointer(&item->picture, cairo_surface_destroy);
	g_clear_pointer(&item->draft, cairo_surface_destroy);
	g_clear_pointer(&item->map, zinput_map_unref);
}

void shelf_clear(struct shelf *shelf)
{
	for (struct shelf_item *item = shelf->items; item && item < shelf->items + shelf->count; item++) {
		drop_picture(shelf, item);
		g_free(item->file_name);
		g_free(item->path);
		g_free(item->title);
		g_free(item->fault);
	}
	g_free(shelf->items);
	*shelf = (struct shelf){.current = -1, .edition = shelf->edition};
}

const char *shelf_check_file(const char *path)
{
	struct stat status;
	if (stat(path, &status) != 0 || access(path, R_OK) != 0)
		return strerror(errno);
	return S_ISREG(status.st_mode) ? NULL : "Not a plain file";
}

/* NULL, with a fault, if it cannot be read. */
static struct zinput_map *read_map(struct shelf_item *item)
{
	if (!item->path)
		return map_read(item->offer->source, item->offer->text, strlen(item->offer->text));
	const char *cause = shelf_check_file(item->path);
	if (cause) {
		item->fault = g_strdup_printf("%s: %s", item->path, cause);
		return NULL;
	}
	size_t size;
	AUTO_FREE char *text = map_read_file(item->path, &size, &item->fault);
	return text ? map_read(item->path, text, size) : NULL;
}

void shelf_read(struct shelf_item *item)
{
	item->is_read = true;
	g_clear_pointer(&item->fault, g_free);
	g_clear_pointer(&item->map, zinput_map_unref);
	AUTO_MAP struct zinput_map *map = read_map(item);
	if (!map)
		return;
	if (map->errors.count) {
		item->fault =
			g_strdup_printf("Line %d: %s", map->errors.items[0].line, map->errors.items[0].text);
		return;
	}
	g_free(item->title);
	item->title = g_strdup(map->name);
	item->map = zinput_map_ref(map);
}

const char *shelf_title(const struct shelf *shelf, const struct shelf_item *item)
{
	if (!item->title || !*item->title || item->fault)
		return item->file_name ? item->file_name : item->offer->name;
	for (int i = 0; i < shelf->count && !item->is_shipped && !item->offer; i++)
		if (&shelf->items[i] != item && g_strcmp0(shelf->items[i].title, item->title) == 0)
			return item->file_name;
	return item->title;
}

static void draw_some(struct shelf_item *item, struct size_mm screen, int width, int height)
{
	uint64_t deadline = clock_now() + WORK_SLICE;
	const struct zinput_map *map = item->map;
	/* An offer may fill the screen that it was made for. */
	struct size_mm least =
		item->offer ? screen : (struct size_mm){PICTURE_SCREEN_MM, PICTURE_LEAST_HEIGHT_MM};
	double pitch = fmax(least.width / width, least.height / height);
	struct canvas canvas = {{pitch * width, pitch * height}, width, height};
	if (!item->draft) {
		item->draft = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
		item->drawn = 0;
	}

	AUTO_FREE int *order = draw_find_order(map, canvas.screen);
	const char *context = map->start[0] ? map->start : DEFAULT_CONTEXT;
	cairo_t *cairo = cairo_create(item->draft);
	for (bool has_time = true; has_time && item->drawn < map->count; has_time = clock_now() < deadline) {
		const struct control *control = &map->controls[order[item->drawn++]];
		if (!control_is_shown(control, context, NULL))
			continue;
		/* Rings this fine would vanish, so each part gets a lighter body. */
		struct parts parts = draw_find_parts(map, control, NULL, canvas.screen);
		cairo_save(cairo);
		cairo_scale(cairo, width / canvas.screen.width, height / canvas.screen.height);
		int bodies = control->kind == KIND_GRID ? parts.count : MIN(parts.count, 1);
		for (int i = 0; i < bodies && control->opacity > 0 && !kind_schema(control->kind)->is_surface;
		     i++)
			paint_shape(cairo, &parts.of[i].shape, 0, rgba_at(paint_palette(control).ring, 0.62));
		cairo_restore(cairo);
		draw_control(cairo, &canvas, map, control, NULL, 1);
	}
	cairo_destroy(cairo);
	if (item->drawn >= map->count) {
		item->picture = g_steal_pointer(&item->draft);
		g_clear_pointer(&item->map, zinput_map_unref);
	}
}

static bool has_other_size(cairo_surface_t *picture, int width, int height)
{
	return picture && (cairo_image_surface_get_width(picture) != width ||
			   cairo_image_surface_get_height(picture) != height);
}

bool shelf_draw(struct shelf *shelf, int first, int count, struct size_mm screen, int width, int height)
{
	for (int i = 0; i < shelf->count; i++) {
		struct shelf_item *item = &shelf->items[i];
		bool is_near = i >= first - count && i < first + 2 * count;
		if (!is_near || has_other_size(item->picture, width, height) ||
		    has_other_size(item->draft, width, height))
			drop_picture(shelf, item);
	}
	for (int i = first; i < MIN(first + count, shelf->count); i++) {
		struct shelf_item *item = &shelf->items[i];
		if (item->picture || item->fault)
			continue;
		if (!item->map)
			shelf_read(item);
		if (item->map)
			draw_some(item, screen, width, height);
		return true;
	}
	return false;
}
