/* Menus, and whatever found no seat, as drawers. A grid holds the plain keys, and buttons lie in its gaps. */
#include "steam_drafts.h"

#include "text.h"

#include <math.h>
#include <sys/param.h>

#define WIDE_CELL_MM 20.0
#define NARROW_CELL_MM 12.0
#define CELL_HEIGHT_MM 11.0
/* As the overlay draws between a grid's cells. */
#define CELL_GAP_MM 0.8
#define MARGIN_MM (PANEL_MARGIN_MM + 1)
enum { MOST_NARROW_CHARACTERS = 5, MOST_MENUS = 3 };

static double cell_width(const struct deeds *entries)
{
	for (size_t i = 0; i < entries->count; i++) {
		AUTO_FREE char *label = deed_label(&entries->items[i]);
		if (text_count(label) > MOST_NARROW_CHARACTERS || deed_is_guarded(&entries->items[i]))
			return WIDE_CELL_MM;
	}
	return NARROW_CELL_MM;
}

struct page {
	const struct deed *entries;
	size_t count, columns, rows;
	struct place grid;
};

struct span {
	double left, right;
};

/* The screen's width, but for the side on which a finger holds the layer open. */
static struct span free_span(const struct plan *plan, const struct scheme *scheme)
{
	const struct span whole = {MARGIN_MM, plan->screen.width - MARGIN_MM};
	struct span span = whole;

	FOR_EACH_PART(part, scheme->parent ? scheme->parent : scheme) {
		const struct shape *holder = &part->place.shape;
		if (!part_holds(plan, part, scheme) || !place_exists(&part->place))
			continue;
		if (holder->x < plan->screen.width / 2)
			span.left = fmax(span.left, holder->x + holder->half_width + MARGIN_MM);
		else
			span.right = fmin(span.right, holder->x - holder->half_width - MARGIN_MM);
	}
	return span.right - span.left < 2 * WIDE_CELL_MM ? whole : span;
}

/* Under its tab, or over one that is low, with as many of the entries as there is room for. */
static void lay_out(struct page *page, struct size_mm screen, struct span span, const struct shape *tab,
		    double width)
{
	bool is_under = tab->y < screen.height / 2;
	double room = (is_under ? screen.height - tab->y : tab->y) - tab->half_height - 2 * MARGIN_MM;
	size_t most_rows = (size_t)clamp(room / CELL_HEIGHT_MM, 1, MAX_LIST_KEYS);
	size_t most_columns = (size_t)clamp((span.right - span.left) / width, 1, MAX_LIST_KEYS);

	page->count = MIN(page->count, MIN(most_rows * most_columns, MAX_LIST_KEYS));
	page->columns = MIN(most_columns,
			    MAX((size_t)ceil(sqrt((double)page->count)), howmany(page->count, most_rows)));
	page->rows = howmany(page->count, page->columns);

	struct shape grid = {.half_width = (double)page->columns * width / 2,
			     .half_height = (double)page->rows * CELL_HEIGHT_MM / 2};
	grid.x = clamp(tab->x, span.left + grid.half_width, span.right - grid.half_width);
	grid.y = tab->y + (is_under ? 1 : -1) * (tab->half_height + MARGIN_MM + grid.half_height);
	page->grid = (struct place){ZONE_NONE, grid, true, tab->x > screen.width / 2, !is_under};
}

static struct place cell_place(const struct page *page, size_t index)
{
	struct place cell = page->grid;
	size_t column = index % page->columns, row = index / page->columns;
	double half_width = cell.shape.half_width / (double)page->columns;

	cell.shape.x += (double)(2 * column + 1) * half_width - cell.shape.half_width;
	cell.shape.y += (double)(2 * row + 1) * CELL_HEIGHT_MM / 2 - cell.shape.half_height;
	cell.shape.half_width = half_width - CELL_GAP_MM / 2;
	cell.shape.half_height = (CELL_HEIGHT_MM - CELL_GAP_MM) / 2;
	return cell;
}

static void draft_page(struct drafts *drafts, const struct page *page)
{
	bool has_cells = false;
	for (size_t i = 0; i < page->count; i++) {
		has_cells |= deed_fits_a_cell(&page->entries[i]);
		if (!deed_fits_a_cell(&page->entries[i]))
			steam_draft_button(drafts, &page->entries[i], cell_place(page, i), "drawer");
	}
	if (has_cells) {
		struct piece *grid = &drafts_add(drafts, KIND_GRID, page->grid, "drawer")->piece;
		grid->options = text_format("columns = %zu\n", page->columns);
		steam_write_entries(grid, page->entries, page->count);
	}
}

static bool draft_drawer(struct drafts *drafts, const struct scheme *scheme, struct floor *floor,
			 const char *title, const struct deeds *entries)
{
	double width = cell_width(entries);

	for (size_t done = 0, number = 1; done < entries->count; number++) {
		struct place tab = floor_seat_somehow(floor, ROLE_TAB);
		struct page page = {entries->items + done, entries->count - done};
		if (!place_exists(&tab))
			return false;
		lay_out(&page, floor->crowd.screen, free_span(drafts->plan, scheme), &tab.shape, width);
		drafts_add(drafts, KIND_DRAWER, tab, NULL)->piece.label =
			number > 1 ? text_format("%s %zu", title, number) : text_copy(title);
		draft_page(drafts, &page);
		drafts_close(drafts, scheme->context);
		done += page.count;
	}
	return true;
}

/* Opening the drawer is deliberate enough, so each is a plain press there, but for one that is guarded. */
static void add_entry(struct deeds *entries, struct deed deed)
{
	if (!deed_is_guarded(&deed))
		deed.gesture = GESTURE_PRESS;
	if (deed_does_something(&deed))
		deeds_add(entries, deed);
}

static void add_entries(struct deeds *entries, const struct part *part)
{
	add_entry(entries, part->deed);
	add_entry(entries, part->long_press);
	add_entry(entries, part->double_press);
	for (int arm = 0; arm < ARMS; arm++)
		add_entry(entries, (struct deed){.keys = part->arms[arm]});
	add_entry(entries, (struct deed){.keys = part->tap_key});
	add_entry(entries, (struct deed){.keys = part->touch_key});
	add_entry(entries, (struct deed){.keys = part->outer_key});
	for (size_t i = 0; i < part->entries.count; i++)
		add_entry(entries, part->entries.items[i]);
}

static bool has_entry(const struct deeds *entries, const struct chord *keys)
{
	for (size_t i = 0; i < entries->count; i++)
		if (chords_equal(&entries->items[i].keys, keys))
			return true;
	return false;
}

/* A button does not show its long or its double press, so one that has a label of its own, or that nobody
 * would wait for, is listed too. */
static void add_hidden_presses(struct deeds *entries, const struct part *part)
{
	const struct deed *presses[] = {&part->long_press, &part->double_press};
	for (size_t i = 0; i < LENGTH(presses); i++) {
		bool is_named = presses[i]->label && !text_equals(presses[i]->label, part->deed.label);
		if ((is_named || deed_is_guarded(presses[i])) && !has_entry(entries, &presses[i]->keys))
			add_entry(entries, *presses[i]);
	}
}

bool steam_draft_drawers(struct drafts *drafts, const struct scheme *scheme, struct floor *floor)
{
	/* The one for the rest is first, so that its tab is in the same place in every context. */
	struct {
		const char *title;
		struct deeds entries;
	} drawers[1 + MOST_MENUS] = {{"More"}};
	size_t count = 1;
	bool fits = true;

	FOR_EACH_PART(part, scheme) {
		if (part->kind == PART_GONE || place_exists(&part->place))
			continue;
		size_t number = part->kind == PART_MENU && count < LENGTH(drawers) ? count++ : 0;
		if (number)
			drawers[number].title = part->title ? part->title : "Menu";
		if (steam_analog_output(part->arms))
			steam_note(
				drafts->plan->config,
				"an analog stick has no place, so it is four keys of full tilt in a drawer");
		add_entries(&drawers[number].entries, part);
	}
	FOR_EACH_PART(part, scheme)
		if (part->kind == PART_BUTTON && place_exists(&part->place))
			add_hidden_presses(&drawers[0].entries, part);
	for (size_t i = 0; i < count; i++) {
		fits = fits && draft_drawer(drafts, scheme, floor, drawers[i].title, &drawers[i].entries);
		free(drawers[i].entries.items);
	}
	return fits;
}
