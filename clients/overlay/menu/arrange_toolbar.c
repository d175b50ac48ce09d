/* Arrange's toolbar. It starts where it covers the least, and can be dragged, or sent to the other edge. */
#include "arrange.h"

#include "step_list.h"
#include "values.h"

#define LINE 6.4
#define ROW 10.4
#define SIZE ((struct size_mm){56.3, LINE + 2 * ROW + 1.8})
#define SLOP_MM 1.5
/* To cover a whole control is as bad as to be this far from the middle. */
#define COVER_COST_MM 400.0

enum { COLUMNS = 5, STOPS = 8 };

/* In millimetres, and wholly on the screen. */
static struct area area_at(const struct menu *menu, struct point centre)
{
	struct size_mm screen = menu->facts.canvas.screen;
	struct page_list list;
	list_frame(&list, screen, SIZE, SIZE);
	struct area area = {0, 0, SIZE.width * list.unit, SIZE.height * list.unit};
	double margin = clamp((screen.width - area.width) / 2, 0, 1);
	area.x = clamp(centre.x * screen.width - area.width / 2, margin, screen.width - area.width - margin);
	area.y = clamp(centre.y * screen.height - area.height / 2, 0, fmax(screen.height - area.height, 0));
	return area;
}

static struct point centre_of(const struct menu *menu, struct area area)
{
	struct size_mm screen = menu->facts.canvas.screen;
	return (struct point){(area.x + area.width / 2) / screen.width,
			      (area.y + area.height / 2) / screen.height};
}

static double covered_share(const struct menu *menu, struct area bar, struct shape control)
{
	double scale = menu->facts.tuning.scale;
	struct area area = area_around(control);
	double across =
		fmin(bar.x / scale + bar.width / scale, area.x + area.width) - fmax(bar.x / scale, area.x);
	double down =
		fmin(bar.y / scale + bar.height / scale, area.y + area.height) - fmax(bar.y / scale, area.y);
	return fmax(across, 0) * fmax(down, 0) / (area.width * area.height);
}

/* The middle is where a finger takes hold of it. An area such as the look is seldom wanted. */
static double cover_cost(const struct menu *menu, struct area bar, int index, struct shape shape)
{
	const struct control *control = document_control(menu->arrange.document, index);
	struct shape middle = {shape.x, shape.y, SMALLEST_TARGET_MM / 2, SMALLEST_TARGET_MM / 2};
	double cost = COVER_COST_MM * (covered_share(menu, bar, shape) + covered_share(menu, bar, middle));
	if (index == menu->arrange.selected ||
	    place_is_out(menu->arrange.document, index, arrange_sight(menu)))
		return 10 * cost;
	return control->zone != ZONE_NONE && kind_schema(control->kind)->is_surface && !place_has_tag(control)
		       ? cost / 5
		       : cost;
}

void toolbar_find_room(struct menu *menu)
{
	struct arrangement *arrange = &menu->arrange;
	const struct document *document = arrange->document;
	struct size_mm screen = menu->facts.canvas.screen;
	AUTO_FREE struct shape *shapes = allocate((size_t)document->map->own_count + 1, sizeof *shapes);
	for (int i = 0; i < document->map->own_count; i++)
		if (place_is_shown(document, i, arrange_sight(menu)))
			shapes[i] = place_outline(document, i);

	double least = INFINITY;
	for (int down = -STOPS; down <= STOPS; down++) {
		for (int across = -STOPS; across <= STOPS; across++) {
			struct point centre = {0.5 + 0.4 * across / STOPS, 0.5 + 0.4 * down / STOPS};
			struct area area = area_at(menu, centre);
			double cost =
				hypot(2 * (centre.x - 0.5) * screen.width, (centre.y - 0.5) * screen.height);
			for (int i = 0; i < document->map->own_count && cost < least; i++)
				if (shapes[i].half_width > 0)
					cost += cover_cost(menu, area, i, shapes[i]);
			if (cost < least) {
				least = cost;
				arrange->toolbar = centre_of(menu, area);
			}
		}
	}
}

void toolbar_step_aside(struct menu *menu)
{
	const struct arrangement *arrange = &menu->arrange;
	struct sight sight = arrange_sight(menu);
	bool covers = false;
	for (int i = 0; i < arrange->document->map->own_count && !covers; i++)
		covers = (i == arrange->selected || place_is_out(arrange->document, i, sight)) &&
			 covered_share(menu, area_at(menu, arrange->toolbar),
				       place_outline(arrange->document, i)) > 0.3;
	if (covers)
		toolbar_find_room(menu);
}

/* At the two edges it covers nothing in common, so this reaches every control. */
static void tap_grip(struct menu *menu, const struct press *press)
{
	struct point *centre = &menu->arrange.toolbar;
	*centre = centre_of(menu, area_at(menu, (struct point){centre->x, centre->y < 0.5 ? 1 : 0}));
}

static void drag_grip(struct menu *menu, const struct press *press, enum drag_phase phase)
{
	struct arrangement *arrange = &menu->arrange;
	struct size_mm screen = menu->facts.canvas.screen;
	if (phase == DRAG_BEGIN)
		arrange->toolbar_before = centre_of(menu, area_at(menu, arrange->toolbar));
	struct point centre = arrange->toolbar_before;
	if (phase != DRAG_CANCEL) {
		centre.x += (press->now.x - press->start.x) / screen.width;
		centre.y += (press->now.y - press->start.y) / screen.height;
	}
	arrange->toolbar = centre_of(menu, area_at(menu, centre));
}

static void add_tools(struct menu *menu, struct area row, const struct control *control)
{
	const struct map_option *keys = keys_page_option(control);
	tap_handler *resize = place_can_resize(control) ? tool_resize : NULL;
	const struct button_options *player = steps_played_by(menu->arrange.document->map, control);
	struct widget tools[COLUMNS - 1] = {
		{.name = "smaller", .text = "Smaller", .icon = "minus", .number = -1, .tap = resize},
		{.name = "larger", .text = "Larger", .icon = "plus", .number = 1, .tap = resize},
		{.name = "key",
		 .text = control->kind == KIND_BUTTON ? "Key" : "Keys",
		 .icon = "keyboard",
		 .tap = keys ? keys_page_open : NULL},
		{.name = control->hidden ? "show" : "hide",
		 .text = control->hidden ? "Show" : "Hide",
		 .icon = control->hidden ? "show" : "hide",
		 .tap = tool_hide},
	};
	enum { KEY_TOOL = 2 };
	if (player)
		tools[KEY_TOOL] = (struct widget){.name = "steps",
						  .text = player->text ? "Text" : "Steps",
						  .icon = "show",
						  .tap = steps_page_open};
	for (int i = 0; i < COLUMNS - 1; i++)
		furnish_button(menu, area_cell(row, COLUMNS - 1, 1, i), tools[i]);
}

static void add_commands(struct menu *menu, struct area row)
{
	const struct arrangement *arrange = &menu->arrange;
	const struct document *document = arrange->document;
	g_autofree char *context = value_context_title(arrange->context);
	bool has_others = !g_str_equal(arrange_next_context(menu), arrange->context);
	bool is_modified = document->undo.length > 0;
	const struct widget commands[COLUMNS] = {
		{.name = "discard",
		 .text = is_modified ? "Discard" : "Cancel",
		 .icon = "close",
		 .tap = arrange_tap_discard},
		{.name = "undo",
		 .text = "Undo",
		 .icon = "back",
		 .number = -1,
		 .tap = document->undo.length ? tool_undo : NULL},
		{.name = "redo",
		 .text = "Redo",
		 .icon = "forward",
		 .number = 1,
		 .tap = document->redo.length ? tool_undo : NULL},
		{.name = "context",
		 .text = list_text(&menu->list, "%s", context),
		 .icon = "stack",
		 .tap = has_others ? tool_context : NULL},
		{.name = "done",
		 .text = "Done",
		 .icon = "check",
		 .flags = IS_PRIMARY,
		 .tap = arrange_tap_done},
	};
	for (int i = 0; i < COLUMNS; i++)
		furnish_button(menu, area_cell(row, COLUMNS, 1, i), commands[i]);
}

static void add_line(struct menu *menu, struct area line)
{
	const struct arrangement *arrange = &menu->arrange;
	const struct control *control = arrange_selection(menu);
	line = (struct area){line.x + 1, line.y, line.width - 2, line.height};
	if (arrange->saving) {
		furnish_text(menu, line, "Saving…", 2.7, 1, IS_CENTRED);
		return;
	}
	if (arrange->refusal) {
		furnish_text(menu, line, arrange->refusal, 2.2, 2, IS_CENTRED | IS_ALARMING);
		return;
	}
	furnish_text(menu, area_cut_bottom(&line, 2.9), "Changes this layout for every game that uses it", 2,
		     1, IS_CENTRED | IS_DULL);
	const char *title =
		control ? keys_page_title(menu) : list_text(&menu->list, "%s", arrange->document->map->name);
	const struct chord *chord = control && control->kind == KIND_BUTTON
					    ? button_chord(arrange->document->map, control)
					    : NULL;
	if (chord && chord->count) {
		AUTO_FREE char *key = chord_label(chord, LABEL_TITLE);
		if (g_ascii_strcasecmp(key, title) != 0)
			title = list_text(&menu->list, "%s  ·  %s", title, key);
	}
	const struct button_options *player = steps_played_by(arrange->document->map, control);
	g_autofree char *summary = player ? steps_summarise(player) : NULL;
	/* First, so that a long label cannot push it out of sight. */
	if (summary)
		title = list_text(&menu->list, "%s  ·  %s", summary, title);
	furnish_text(menu, line, title, 2.6, 1, IS_CENTRED);
}

void toolbar_build(struct menu *menu)
{
	struct page_list *list = &menu->list;
	struct area place = area_at(menu, menu->arrange.toolbar);
	struct area area = list_frame(list, menu->facts.canvas.screen, SIZE, SIZE);
	list->origin = (struct point){place.x, place.y};
	list->fade = menu->arrange.is_moving ? 0.8 : 0;
	area = furnish_plate(menu, area);

	add_line(menu, area_cut_top(&area, LINE));
	struct area row = area_cut_top(&area, ROW);
	furnish_button(menu, area_cut_right(&row, row.width / COLUMNS),
		       (struct widget){.name = "toolbar",
				       .text = "Toolbar",
				       .icon = "move",
				       .tap = tap_grip,
				       .drag = drag_grip,
				       .slop = SLOP_MM});
	if (arrange_selection(menu))
		add_tools(menu, row, arrange_selection(menu));
	else
		furnish_text(menu, area_inset(row, 0.9),
			     "Drag a control to move it. Tap one to resize, hide or re-key it.", 2.3, 3,
			     IS_CENTRED);
	add_commands(menu, area);
	list->fade = 0;
}
