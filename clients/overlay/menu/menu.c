#include "arrange.h"
#include "easel.h"

/* More cannot be shown, and would only be slow to lay out. */
enum { MAX_TEXT_CHARACTERS = 200 };

static char *copy_text(const char *text)
{
	if (!text)
		return NULL;
	g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, 4 * MAX_TEXT_CHARACTERS + 4));
	return g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), MAX_TEXT_CHARACTERS));
}

static void release_facts(struct menu_facts *facts)
{
	g_free((char *)facts->game);
	g_free((char *)facts->note);
	g_free((char *)facts->path);
	g_free((char *)facts->context);
	zinput_map_unref(facts->map);
}

static bool canvases_differ(const struct canvas *a, const struct canvas *b)
{
	return a->width != b->width || a->height != b->height || a->screen.width != b->screen.width ||
	       a->screen.height != b->screen.height;
}

void menu_fill_shelf(struct menu *menu)
{
	shelf_fill(&menu->shelf, menu->facts.path, menu->offering.offers);
	menu->is_stale = true;
}

void menu_set_facts(struct menu *menu, const struct menu_facts *facts)
{
	struct menu_facts old = menu->facts;
	bool is_new_screen = !menu->easel || canvases_differ(&old.canvas, &facts->canvas);
	/* What lies under the fingers may be about to change. */
	if (is_new_screen || !old.game != !facts->game)
		presses_cancel(menu);
	struct tuning shown = menu->facts.tuning;

	menu->facts = *facts;
	menu->facts.game = copy_text(facts->game);
	menu->facts.note = facts->note && *facts->note ? copy_text(facts->note) : NULL;
	menu->facts.path = facts->map ? g_strdup(facts->path) : NULL;
	menu->facts.context = g_strdup(facts->context ? facts->context : DEFAULT_CONTEXT);
	menu->facts.map = facts->map ? zinput_map_ref(facts->map) : NULL;
	menu->facts.tuning = shown;
	tuning_follow(menu, facts->tuning);

	if (old.map != facts->map)
		menu->map_edition = ++menu->editions;
	bool needs_look = is_new_screen || old.app != facts->app;
	if (needs_look)
		offering_stop(menu);
	if (needs_look || g_strcmp0(old.path, menu->facts.path) != 0)
		menu_fill_shelf(menu);
	if (needs_look)
		offering_start(menu, facts->scout);
	if (is_new_screen) {
		easel_free(menu->easel);
		menu->easel = easel_new(&facts->canvas);
	}
	arrange_follow_facts(menu);
	release_facts(&old);
	menu->is_stale = true;
}

struct menu *menu_new(const struct menu_facts *facts, const struct menu_hooks *hooks, void *data)
{
	struct menu *menu = allocate(1, sizeof *menu);
	menu->hooks = *hooks;
	menu->data = data;
	list_init(&menu->list);
	menu_set_facts(menu, facts);
	return menu;
}

void menu_free(struct menu *menu)
{
	if (!menu)
		return;
	for (int i = 0; i < menu->press_count; i++)
		g_free(menu->presses[i].name);
	arrange_abandon(menu);
	dialog_dismiss(menu);
	shelf_clear(&menu->shelf);
	offering_stop(menu);
	list_release(&menu->list);
	easel_free(menu->easel);
	release_facts(&menu->facts);
	free(menu);
}

const struct page_list *menu_widgets(struct menu *menu)
{
	static void (*const builders[])(struct menu *) = {
		[PAGE_LAYOUTS] = layouts_build, [PAGE_TUNING] = tuning_build, [PAGE_ARRANGE] = arrange_build,
		[PAGE_KEYS] = keys_page_build,  [PAGE_PICKER] = picker_build, [PAGE_STEPS] = steps_page_build,
	};
	if (menu->is_stale) {
		menu->is_stale = false;
		list_empty(&menu->list);
		builders[menu->page](menu);
		if (menu->dialog.title)
			dialog_build(menu);
		presses_mark(menu);
	}
	return &menu->list;
}

void menu_turn_to(struct menu *menu, enum menu_page page)
{
	menu->page = page;
	menu->is_stale = true;
}

void menu_tap_close(struct menu *menu, const struct press *press)
{
	menu->hooks.close(menu->data, (enum menu_sequel)press->number);
}

void menu_touch(struct menu *menu, int finger, enum zinput_touch_phase phase, double x, double y)
{
	struct size_mm screen = menu->facts.canvas.screen;
	bool has_place = phase == ZINPUT_TOUCH_DOWN || phase == ZINPUT_TOUCH_MOVE;
	if (!has_place || (isfinite(x) && isfinite(y)))
		presses_feed(menu, finger, phase,
			     (struct point){clamp(x, 0, 1) * screen.width, clamp(y, 0, 1) * screen.height});
}

cairo_surface_t *menu_picture(struct menu *menu, cairo_region_t *damage)
{
	return easel_paint(menu->easel, menu_widgets(menu), damage);
}

bool menu_prepare(struct menu *menu)
{
	return arrange_prepare(menu) || offering_prepare(menu) ||
	       easel_prepare(menu->easel, menu_widgets(menu)) || layouts_prepare(menu);
}
