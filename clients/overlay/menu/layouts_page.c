/* The first page: the layouts, and the ways to all else. */
#include "arrange.h"
#include "easel.h"
#include "text.h"

#define LEAST_TILE_WIDTH 21.0
#define LEAST_TILE_HEIGHT 17.0
#define RAIL_WIDTH 30.0
#define RAIL_HEIGHT 26.0
#define PAGER_WIDTH 31.0
#define SWIPE_MM 9.0

/* The tiles are the shelf's items, with "None" after the offers. */
enum { NONE = -1 };
/* About as many fit under a picture. */
enum { TILE_CHARACTERS = 16 };
/* Any screen has room for five by four: "None", the shipped, and a few offers. */
enum { FEWEST_ACROSS = 4, USUAL_TILES = FEWEST_ACROSS * (FEWEST_ACROSS + 1) };

static void tap_layout(struct menu *menu, const struct press *press)
{
	if (menu->offering.taking)
		return;
	struct shelf_item *item = press->number == NONE ? NULL : &menu->shelf.items[press->number];
	/* The file may have changed since its picture was drawn. */
	if (item)
		shelf_read(item);
	if (item && item->fault) {
		g_autofree char *title =
			g_strdup_printf("“%s” cannot be used", shelf_title(&menu->shelf, item));
		dialog_ask(menu, title, item->fault, NULL);
		return;
	}
	if (item && !item->path)
		offering_take(menu, item->offer);
	else
		menu->hooks.pick(menu->data, item ? item->path : NULL);
}

static void tap_leaf(struct menu *menu, const struct press *press)
{
	menu->leaf += press->number;
}

static void swipe(struct menu *menu, const struct press *press, enum drag_phase phase)
{
	double across = press->now.x - press->start.x;
	if (phase == DRAG_END && fabs(across) > fmax(SWIPE_MM, fabs(press->now.y - press->start.y)))
		menu->leaf += across < 0 ? 1 : -1;
}

static void tap_tuning(struct menu *menu, const struct press *press)
{
	menu_turn_to(menu, PAGE_TUNING);
}

static void tap_pause(struct menu *menu, const struct press *press)
{
	menu->hooks.pause(menu->data, !menu->facts.is_paused);
}

static struct widget way_out(const char *name, const char *text, const char *icon, enum menu_sequel then)
{
	return (struct widget){
		.name = name, .text = text, .icon = icon, .number = (int)then, .tap = menu_tap_close};
}

/* In pairs. One that has no partner takes the room of both. */
static void add_rail(struct menu *menu, struct area area)
{
	const struct menu_facts *facts = &menu->facts;
	struct widget pairs[4][2] = {
		{{.name = "tuning", .text = "Adjust", .icon = "options", .tap = tap_tuning}},
		{way_out("keyboard", "Keyboard", "keyboard", THEN_KEYBOARD),
		 way_out("cursor", "Cursor", "cursor", THEN_CURSOR)},
	};
	int count = 2;
	if (!facts->map) {
		/* There is room to spare. */
		pairs[count++][0] = pairs[1][1];
		pairs[1][1].name = NULL;
	}
	if (facts->map) {
		pairs[0][1] = (struct widget){.name = "arrange",
					      .text = "Arrange",
					      .icon = "move",
					      .flags = menu->cannot_arrange ? IS_DULL : 0,
					      .tap = arrange_open};
		pairs[count++][0] = facts->is_paused ? (struct widget){.name = "resume",
								       .text = "Resume controls",
								       .icon = "play",
								       .flags = IS_PRIMARY,
								       .tap = tap_pause}
						     : (struct widget){.name = "pause",
								       .text = "Pause controls",
								       .icon = "pause",
								       .tap = tap_pause};
	}
	if (facts->has_steam) {
		pairs[count][0] = way_out("steam", "Steam", "start", THEN_STEAM);
		pairs[count++][1] = way_out("quick-access", "Quick access", "more", THEN_QUICK_ACCESS);
	}

	bool upright = furnish_is_upright(menu);
	for (int i = 0; i < count; i++) {
		struct area both = area_cell(area, upright ? count : 1, upright ? 1 : count, i);
		int members = pairs[i][1].name ? 2 : 1;
		if (upright && pairs[i][0].tap == tap_pause)
			pairs[i][0].text = facts->is_paused ? "Resume" : "Pause";
		for (int j = 0; j < members; j++)
			furnish_button(menu, area_cell(both, upright ? 1 : members, upright ? members : 1, j),
				       pairs[i][j]);
	}
}

/* A tile cuts a long title short, so the first words go if another has them too. */
static const char *telling_part(struct menu *menu, const char *title)
{
	const struct offers *offers = menu->offering.offers;
	size_t start = 0;
	for (size_t i = 0; i < offers->count && text_count(title) > TILE_CHARACTERS; i++) {
		const char *other = offers->items[i].title;
		for (size_t k = 0; other != title && title[k] && title[k] == other[k]; k++)
			if (title[k] == ' ' && k > TILE_CHARACTERS / 2)
				start = MAX(start, k + 1);
	}
	return start ? list_text(&menu->list, "…%s", title + start) : title;
}

/* It has the game's name, and its own title if there are several; unless the player has renamed its copy. */
static void name_offer(struct menu *menu, const struct shelf_item *item, struct widget *tile)
{
	const struct offers *offers = menu->offering.offers;
	tile->flags |= IS_OFFERED;
	if (item->title && !g_str_has_prefix(item->title, offers->game))
		return;
	tile->text = offers->game;
	tile->detail = offers->count > 1 ? telling_part(menu, item->offer->title) : NULL;
}

static void add_tile(struct menu *menu, struct area area, int number, uint64_t deadline)
{
	struct widget tile = {look_layout, .number = number, .tap = tap_layout, .drag = swipe,
			      .slop = SWIPE_MM};
	if (number == NONE) {
		tile.name = "none";
		tile.text = "None";
		tile.icon = "none";
		tile.detail = "Plain touch";
		tile.flags = menu->facts.map ? 0 : IS_ON;
		list_add(&menu->list, area, tile);
		return;
	}
	struct shelf_item *item = &menu->shelf.items[number];
	if (!item->is_read && clock_now() < deadline)
		shelf_read(item);
	tile.name = item->path ? list_text(&menu->list, "layout:%s", item->file_name)
			       : list_text(&menu->list, "offer:%s", item->offer->title);
	tile.text = list_text(&menu->list, "%s", shelf_title(&menu->shelf, item));
	tile.flags = number == menu->shelf.current ? IS_ON : 0;
	if (item->fault) {
		tile.icon = "warning";
		tile.detail = "Broken";
		tile.flags |= IS_ALARMING | IS_DULL;
	} else {
		tile.picture = item->picture;
		tile.edition = menu->shelf.edition;
		if (item->offer)
			name_offer(menu, item, &tile);
	}
	list_add(&menu->list, area, tile);
}

static void add_pager(struct menu *menu, struct area area, int leaves)
{
	furnish_button(menu, area_cut_left(&area, BAR),
		       (struct widget){.name = "previous", .icon = "left", .number = -1, .tap = tap_leaf});
	furnish_button(menu, area_cut_right(&area, BAR),
		       (struct widget){.name = "next", .icon = "right", .number = 1, .tap = tap_leaf});
	furnish_text(menu, area, list_text(&menu->list, "%d / %d", menu->leaf + 1, leaves), 2.5, 1,
		     IS_CENTRED | IS_DULL);
}

static void add_heading(struct menu *menu, struct area area, bool has_note)
{
	const struct menu_facts *facts = &menu->facts;
	const char *title = facts->game ? facts->game : "Touch controls";
	if (!title[strspn(title, " \t\r\n")])
		title = "This game";
	const char *line = facts->game ? "Pick a layout for this game" : "Pick a layout";
	if (facts->note)
		line = has_note ? facts->note : NULL;
	furnish_heading(menu, area, title, line, has_note ? IS_ALARMING : IS_DULL);
}

static int item_at(const struct shelf *shelf, int place)
{
	return place == shelf->offer_count ? NONE : place - (place > shelf->offer_count);
}

void layouts_build(struct menu *menu)
{
	bool upright = furnish_is_upright(menu);
	struct area area = furnish_sheet(menu, (struct size_mm){142, 86}, upright);
	struct area bar = area_cut_top(&area, BAR);
	/* Notes come and go, so one that fits under the title moves no tile. */
	int tiles = menu->shelf.count + 1;
	double taken = upright ? BAR + 5 : RAIL_WIDTH / 2 + 3 + (tiles > USUAL_TILES) * (PAGER_WIDTH + 3);
	bool note_fits = menu->facts.note && paint_label_width(menu->facts.note, 1.9) < bar.width - taken;
	if (menu->facts.note && !note_fits) {
		struct area line = area_cut_top(&area, upright ? 8.6 : 5.6);
		furnish_text(menu, (struct area){line.x + 1.2, line.y, line.width - 2.4, line.height},
			     menu->facts.note, 2.2, upright ? 3 : 2, IS_ALARMING);
	}
	add_rail(menu, upright ? area_cut_bottom(&area, RAIL_HEIGHT) : area_cut_right(&area, RAIL_WIDTH));
	if (upright)
		area_cut_bottom(&area, 1);
	else
		area_cut_right(&area, 1);

	bool needs_fifth = tiles > FEWEST_ACROSS * FEWEST_ACROSS;
	int columns = FEWEST_ACROSS + (needs_fifth && !upright);
	int rows = FEWEST_ACROSS + (needs_fifth && upright);
	if (tiles > USUAL_TILES) {
		columns = MAX(columns, (int)(area.width / LEAST_TILE_WIDTH));
		rows = MAX(rows, (int)((area.height - upright * BAR) / LEAST_TILE_HEIGHT));
		rows = MIN(rows, (tiles + columns - 1) / columns);
	}
	int each = columns * rows;
	int leaves = (tiles + each - 1) / each;
	menu->leaf = (menu->leaf % leaves + leaves) % leaves;

	furnish_button(menu, area_cut_right(&bar, upright ? BAR + 2 : RAIL_WIDTH / 2),
		       way_out("close", NULL, "close", THEN_NOTHING));
	if (leaves > 1 && upright) {
		add_pager(menu, area_cut_bottom(&area, BAR), leaves);
	} else if (leaves > 1) {
		area_cut_right(&bar, 3);
		add_pager(menu, area_cut_right(&bar, PAGER_WIDTH), leaves);
	}
	add_heading(menu, bar, note_fits);

	uint64_t deadline = clock_now() + WORK_SLICE / 2;
	for (int i = 0; i < each && menu->leaf * each + i < tiles; i++)
		add_tile(menu, area_cell(area, columns, rows, i),
			 item_at(&menu->shelf, menu->leaf * each + i), deadline);
}

bool layouts_prepare(struct menu *menu)
{
	const struct widget *first = NULL;
	int count = 0;
	FOR_EACH_WIDGET(widget, menu_widgets(menu))
		if (widget->paint == look_layout && widget->number != NONE && count++ == 0)
			first = widget;
	if (!first)
		return false;

	const struct canvas *canvas = &menu->facts.canvas;
	double width = (first->width - 2 * TILE_AIR) * first->unit * canvas->width / canvas->screen.width;
	double height = (first->height - 2 * TILE_AIR - TILE_NAME) * first->unit * canvas->height /
			canvas->screen.height;
	menu->is_stale = true;
	return shelf_draw(&menu->shelf, first->number, count, canvas->screen, MAX((int)width, 1),
			  MAX((int)height, 1));
}
