#include "easel.h"

#include "scene.h"
#include "sprites.h"

/* In microseconds. A control is slow to draw, and can follow a frame later, while the page should come whole.
 */
enum { CONTROLS_SLICE = 4000 };

struct easel {
	struct canvas canvas;
	cairo_rectangle_int_t whole;
	cairo_surface_t *picture;
	struct sprites *sprites;
	GHashTable *shown; /* boxes, by look and place; NULL at first */
};

struct easel *easel_new(const struct canvas *canvas)
{
	struct easel *easel = allocate(1, sizeof *easel);
	easel->canvas = *canvas;
	easel->whole = (cairo_rectangle_int_t){0, 0, (int)canvas->width, (int)canvas->height};
	easel->picture =
		cairo_image_surface_create(CAIRO_FORMAT_ARGB32, easel->whole.width, easel->whole.height);
	easel->sprites = sprites_new(canvas);
	return easel;
}

void easel_free(struct easel *easel)
{
	if (!easel)
		return;
	cairo_surface_destroy(easel->picture);
	sprites_free(easel->sprites);
	g_clear_pointer(&easel->shown, g_hash_table_unref);
	free(easel);
}

static void placed_clear(void *placed)
{
	g_free(((struct placed *)placed)->look);
}

/* Those that can be shown, from the top down, so that a toolbar does not wait for the controls under it. At
 * least one that lacks a picture gets it. */
static GArray *place_all(struct easel *easel, const struct page_list *list, bool *lacked)
{
	GArray *all = g_array_new(false, false, sizeof(struct placed));
	g_array_set_clear_func(all, placed_clear);
	uint64_t start = clock_now();
	*lacked = false;
	for (unsigned i = list->widgets->len; i-- > 0;) {
		const struct widget *widget = &g_array_index(list->widgets, struct widget, i);
		if (!widget->paint || widget->fade >= 1)
			continue;
		struct placed placed = sprite_place(&easel->canvas, widget);
		if (!(widget->flags & IS_PLAIN) && !sprites_find(easel->sprites, &placed)) {
			if (!*lacked || clock_now() - start < (widget->control ? CONTROLS_SLICE : WORK_SLICE))
				sprites_draw(easel->sprites, &placed);
			*lacked = true;
		}
		if (placed.picture || widget->flags & IS_PLAIN)
			g_array_append_val(all, placed);
		else
			placed_clear(&placed);
	}
	sprites_trim(easel->sprites);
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
		char *key = g_strdup_printf("%d %d %a %d %s", placed->box.x, placed->box.y,
					    placed->widget->fade, placed->is_rough, placed->look);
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

static void show(cairo_t *cairo, const struct placed *placed)
{
	cairo_save(cairo);
	cairo_translate(cairo, placed->box.x, placed->box.y);
	cairo_rectangle(cairo, 0, 0, placed->box.width, placed->box.height);
	cairo_clip(cairo);
	if (placed->picture) {
		cairo_scale(cairo, (double)placed->box.width / cairo_image_surface_get_width(placed->picture),
			    (double)placed->box.height / cairo_image_surface_get_height(placed->picture));
		cairo_set_source_surface(cairo, placed->picture, 0, 0);
		cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
		cairo_paint_with_alpha(cairo, 1 - placed->widget->fade);
	} else {
		sprite_paint(cairo, placed);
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
			show(cairo, placed);
	}
	cairo_destroy(cairo);
	cairo_surface_flush(easel->picture);

	cairo_region_union(damage, changes);
	cairo_region_destroy(changes);
	return easel->picture;
}
