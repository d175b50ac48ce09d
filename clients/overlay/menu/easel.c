#include "easel.h"

#include "scene.h"

/* Past this many screens of pictures, those that are not on the page are dropped. */
enum { KEPT_SCREENS = 2 };

struct kept {
	cairo_surface_t *picture;
	unsigned used_in;
};

/* A widget on whole pixels. */
struct placed {
	const struct widget *widget;
	cairo_rectangle_int_t box;
	struct point corner; /* of the widget, from that of the box */
	char *look;
	cairo_surface_t *picture;
};

struct easel {
	cairo_rectangle_int_t whole;
	double scale_x, scale_y; /* pixels to the millimetre */
	cairo_surface_t *picture;
	GHashTable *kept;  /* by look */
	GHashTable *shown; /* boxes, by look and place; NULL at first */
	unsigned round;
	double kept_pixels;
};

static void kept_free(void *data)
{
	struct kept *kept = data;
	cairo_surface_destroy(kept->picture);
	free(kept);
}

struct easel *easel_new(const struct canvas *canvas)
{
	struct easel *easel = allocate(1, sizeof *easel);
	easel->whole = (cairo_rectangle_int_t){0, 0, (int)canvas->width, (int)canvas->height};
	easel->scale_x = canvas->width / canvas->screen.width;
	easel->scale_y = canvas->height / canvas->screen.height;
	easel->picture =
		cairo_image_surface_create(CAIRO_FORMAT_ARGB32, easel->whole.width, easel->whole.height);
	easel->kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, kept_free);
	return easel;
}

void easel_free(struct easel *easel)
{
	if (!easel)
		return;
	cairo_surface_destroy(easel->picture);
	g_hash_table_unref(easel->kept);
	g_clear_pointer(&easel->shown, g_hash_table_unref);
	free(easel);
}

/* What is larger than the screen is cut to it. Gives where the widget starts, from the span's start. */
static double place_span(double start, double length, int whole, int *pixel, int *pixels)
{
	double first = round(clamp(start, -1e6, 1e6));
	bool fits = length <= whole;
	*pixel = fits ? (int)first : 0;
	*pixels = fits ? MAX((int)ceil(length), 1) : whole;
	return first - *pixel;
}

static struct placed place(const struct easel *easel, const struct widget *widget)
{
	struct placed placed = {widget};
	struct area area = widget->area;
	placed.corner.x = place_span(area.x * easel->scale_x, area.width * easel->scale_x, easel->whole.width,
				     &placed.box.x, &placed.box.width);
	placed.corner.y = place_span(area.y * easel->scale_y, area.height * easel->scale_y,
				     easel->whole.height, &placed.box.y, &placed.box.height);
	placed.look = g_strdup_printf(
		"%" G_GUINTPTR_FORMAT " %a %a %a %a %a %x %a %a %u %p %d %s\1%s\1%s", (guintptr)widget->paint,
		widget->width, widget->height, widget->unit, placed.corner.x, placed.corner.y, widget->flags,
		widget->value, widget->mark, widget->edition, (void *)widget->picture,
		widget->control ? widget->control->index : NO_CONTROL, widget->icon ? widget->icon : "",
		widget->text ? widget->text : "", widget->detail ? widget->detail : "");
	return placed;
}

static void paint_widget(const struct easel *easel, cairo_t *cairo, const struct placed *placed)
{
	const struct widget *widget = placed->widget;
	cairo_translate(cairo, placed->corner.x, placed->corner.y);
	cairo_scale(cairo, easel->scale_x * widget->unit, easel->scale_y * widget->unit);
	widget->paint(cairo, widget);
}

/* Gives whether it had none. */
static bool find_picture(struct easel *easel, struct placed *placed, uint64_t deadline)
{
	struct kept *kept = g_hash_table_lookup(easel->kept, placed->look);
	bool is_missing = !kept;
	if (is_missing && clock_now() > deadline)
		return true;
	if (is_missing) {
		kept = allocate(1, sizeof *kept);
		kept->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, placed->box.width,
							   placed->box.height);
		cairo_t *cairo = cairo_create(kept->picture);
		paint_widget(easel, cairo, placed);
		cairo_destroy(cairo);
		g_hash_table_insert(easel->kept, g_strdup(placed->look), kept);
		easel->kept_pixels += (double)placed->box.width * placed->box.height;
	}
	kept->used_in = easel->round;
	placed->picture = kept->picture;
	return is_missing;
}

static gboolean is_stale(void *look, void *value, void *data)
{
	const struct kept *kept = value;
	return kept->used_in != ((const struct easel *)data)->round;
}

static void placed_clear(void *placed)
{
	g_free(((struct placed *)placed)->look);
}

/* Those that can be shown. */
static GArray *place_all(struct easel *easel, const struct page_list *list, bool *lacked)
{
	GArray *all = g_array_new(false, false, sizeof(struct placed));
	g_array_set_clear_func(all, placed_clear);
	uint64_t deadline = 0;
	easel->round++;
	*lacked = false;
	/* From the top down, so that a toolbar does not wait for the controls under it. */
	for (unsigned i = list->widgets->len; i-- > 0;) {
		const struct widget *widget = &g_array_index(list->widgets, struct widget, i);
		if (!widget->paint || widget->fade >= 1)
			continue;
		struct placed placed = place(easel, widget);
		if (!*lacked)
			deadline = clock_now() + WORK_SLICE;
		if (!(widget->flags & IS_PLAIN))
			*lacked |= find_picture(easel, &placed, *lacked ? deadline : UINT64_MAX);
		if (placed.picture || widget->flags & IS_PLAIN)
			g_array_append_val(all, placed);
		else
			placed_clear(&placed);
	}
	if (easel->kept_pixels > (double)KEPT_SCREENS * easel->whole.width * easel->whole.height) {
		g_hash_table_foreach_remove(easel->kept, is_stale, easel);
		easel->kept_pixels = 0;
	}
	return all;
}

bool easel_prepare(struct easel *easel, const struct page_list *list)
{
	bool lacked;
	g_array_unref(place_all(easel, list, &lacked));
	return lacked;
}

static void add_missing(cairo_region_t *region, GHashTable *boxes, GHashTable *others)
{
	GHashTableIter each;
	void *key;
	void *box;
	for (g_hash_table_iter_init(&each, boxes); g_hash_table_iter_next(&each, &key, &box);)
		if (!g_hash_table_contains(others, key))
			cairo_region_union_rectangle(region, box);
}

static cairo_region_t *find_changes(struct easel *easel, const GArray *all)
{
	GHashTable *shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	for (unsigned i = 0; i < all->len; i++) {
		const struct placed *placed = &g_array_index(all, struct placed, i);
		char *key = g_strdup_printf("%d %d %a %s", placed->box.x, placed->box.y, placed->widget->fade,
					    placed->look);
		/* Two that are alike are darker than one. */
		while (g_hash_table_contains(shown, key)) {
			g_autofree char *taken = key;
			key = g_strdup_printf("%u %s", i, taken);
		}
		g_hash_table_insert(shown, key, g_memdup2(&placed->box, sizeof placed->box));
	}

	cairo_region_t *changes = cairo_region_create();
	if (easel->shown) {
		add_missing(changes, shown, easel->shown);
		add_missing(changes, easel->shown, shown);
		g_hash_table_unref(easel->shown);
	} else {
		cairo_region_union_rectangle(changes, &easel->whole);
	}
	cairo_region_intersect_rectangle(changes, &easel->whole);
	easel->shown = shown;
	return changes;
}

static void show(const struct easel *easel, cairo_t *cairo, const struct placed *placed)
{
	cairo_save(cairo);
	cairo_translate(cairo, placed->box.x, placed->box.y);
	cairo_rectangle(cairo, 0, 0, placed->box.width, placed->box.height);
	cairo_clip(cairo);
	if (placed->picture) {
		cairo_set_source_surface(cairo, placed->picture, 0, 0);
		cairo_paint_with_alpha(cairo, 1 - placed->widget->fade);
	} else {
		paint_widget(easel, cairo, placed);
	}
	cairo_restore(cairo);
}

cairo_surface_t *easel_paint(struct easel *easel, const struct page_list *list, cairo_region_t *damage)
{
	bool lacked;
	g_autoptr(GArray) all = place_all(easel, list, &lacked);
	cairo_region_t *changes = find_changes(easel, all);

	cairo_t *cairo = cairo_create(easel->picture);
	scene_clip(cairo, changes);
	cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
	cairo_paint(cairo);
	cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
	for (unsigned i = all->len; i-- > 0;) {
		const struct placed *placed = &g_array_index(all, struct placed, i);
		if (cairo_region_contains_rectangle(changes, &placed->box) != CAIRO_REGION_OVERLAP_OUT)
			show(easel, cairo, placed);
	}
	cairo_destroy(cairo);
	cairo_surface_flush(easel->picture);

	cairo_region_union(damage, changes);
	cairo_region_destroy(changes);
	return easel->picture;
}
