/* The controls in Arrange: a tap selects, and a drag moves. The document changes only at the lift. */
#include "arrange.h"

#include "source.h"

#define SLOP_MM 1.5
#define GUIDE_MM 0.2
#define LEAST_OPACITY 0.75
#define GHOST_OPACITY 0.35

static struct point on_map(const struct menu *menu, struct point at)
{
	return (struct point){at.x / menu->facts.tuning.scale, at.y / menu->facts.tuning.scale};
}

/* However small the controls are made, a finger has this much to aim at. */
static struct area reach_of(const struct menu *menu, struct shape shape)
{
	double least = SMALLEST_TARGET_MM / 2 / menu->facts.tuning.scale;
	shape.half_width = fmax(shape.half_width, least);
	shape.half_height = fmax(shape.half_height, least);
	return area_around(shape);
}

/* A selected control keeps the finger from one that covers it, but an area not from the buttons on it. */
static bool is_for_selected(const struct menu *menu, const struct press *press)
{
	if (!arrange_selection(menu))
		return false;
	struct point at = on_map(menu, press->start);
	struct shape selected = place_outline(menu->arrange.document, menu->arrange.selected);
	struct shape hit = place_outline(menu->arrange.document, press->number);
	return shape_contains(&selected, at.x, at.y) && shape_area(&selected) <= 2 * shape_area(&hit);
}

int arrange_hit(const struct menu *menu, struct point at)
{
	const struct arrangement *arrange = &menu->arrange;
	at = on_map(menu, at);
	int hit = place_hit(arrange->document, arrange->context, at);
	double least = INFINITY;
	bool has_missed = hit == NO_CONTROL;
	for (int i = 0; has_missed && i < arrange->document->map->own_count; i++) {
		if (!place_is_shown(arrange->document, i, arrange->context))
			continue;
		struct shape shape = place_outline(arrange->document, i);
		double distance = hypot(at.x - shape.x, at.y - shape.y);
		if (area_holds(reach_of(menu, shape), at) && distance < least) {
			least = distance;
			hit = i;
		}
	}
	return hit;
}

/* A second tap goes to the control that lies under the selected one. */
static void tap_control(struct menu *menu, const struct press *press)
{
	const struct arrangement *arrange = &menu->arrange;
	arrange_select(menu, is_for_selected(menu, press)
				     ? place_hit_next(arrange->document, arrange->context,
						      on_map(menu, press->start), arrange->selected)
				     : press->number);
}

static void tap_ground(struct menu *menu, const struct press *press)
{
	arrange_select(menu, NO_CONTROL);
}

static bool has_half(const struct control *control)
{
	return control->zone == ZONE_LEFT || control->zone == ZONE_RIGHT;
}

static bool changes_halves(const struct menu *menu)
{
	const struct control *control = arrange_selection(menu);
	bool is_left = menu->arrange.centre.x < menu->arrange.document->screen.width / 2;
	return has_half(control) && is_left != (control->zone == ZONE_LEFT);
}

/* Else the stick and the look would fight for one half, and leave the other empty. */
static void swap_halves(struct arrangement *arrange)
{
	for (int i = 0; i < arrange->document->map->own_count; i++) {
		const struct control *control = document_control(arrange->document, i);
		if (has_half(control) && control_is_in_context(control, arrange->context))
			source_set(arrange->document, i, "zone",
				   zone_names[control->zone == ZONE_LEFT ? ZONE_RIGHT : ZONE_LEFT]);
	}
}

static double keep_within(double centre, double half, double whole)
{
	return 2 * half >= whole ? whole / 2 : clamp(centre, half, whole - half);
}

static void follow(struct menu *menu, const struct press *press)
{
	struct arrangement *arrange = &menu->arrange;
	struct size_mm screen = arrange->document->screen;
	struct shape shape = place_outline(arrange->document, arrange->selected);
	struct point travel =
		on_map(menu, (struct point){press->now.x - press->start.x, press->now.y - press->start.y});
	struct point centre = {shape.x + travel.x, shape.y + travel.y};
	arrange->guides = (struct point){NAN, NAN};
	if (arrange_selection(menu)->zone == ZONE_NONE)
		centre = place_snap(arrange->document, arrange->selected, arrange->context, centre,
				    &arrange->guides);
	arrange->centre = (struct point){keep_within(centre.x, shape.half_width, screen.width),
					 keep_within(centre.y, shape.half_height, screen.height)};
}

static bool blocks_swipe(const struct menu *menu)
{
	const struct control *control = arrange_selection(menu);
	struct size_mm screen = menu->arrange.document->screen;
	struct shape shape = control_shape(control, screen);
	return control->zone == ZONE_NONE && !control->hidden &&
	       shape.y - shape.half_height < SWIPE_EDGE_MM / 2 &&
	       fabs(shape.x - screen.width / 2) - shape.half_width < SWIPE_HALF_WIDTH_MM / 2;
}

static void drop(struct menu *menu)
{
	struct arrangement *arrange = &menu->arrange;
	const struct control *control = arrange_selection(menu);
	if (control->zone != ZONE_NONE && !changes_halves(menu)) {
		arrange->refusal = has_half(control)
					   ? "It works anywhere on its half. Drag it across to swap sides."
					   : "It works anywhere on the screen.";
		return;
	}
	if (control->zone == ZONE_NONE)
		place_move(arrange->document, arrange->selected, arrange->centre);
	else
		swap_halves(arrange);
	if (arrange_commit(menu) && blocks_swipe(menu))
		arrange->refusal = "Here it is in the way of the swipe that opens this menu.";
	toolbar_step_aside(menu);
}

static void drag_control(struct menu *menu, const struct press *press, enum drag_phase phase)
{
	struct arrangement *arrange = &menu->arrange;
	arrange->is_moving = phase == DRAG_BEGIN || phase == DRAG_MOVE;
	if (phase == DRAG_BEGIN) {
		arrange_select(menu, is_for_selected(menu, press) ? arrange->selected : press->number);
	} else if (phase == DRAG_MOVE) {
		follow(menu, press);
	} else if (phase == DRAG_END) {
		drop(menu);
	}
}

/* It stands for all that Arrange can change in a control's face, so an edit redraws only that control. */
static unsigned edition_of(const struct arrangement *arrange, const struct control *control)
{
	struct caption caption = control_caption(arrange->document->map, control);
	g_autoptr(GString) face = g_string_new(NULL);
	g_string_printf(face, "%u %s %s %d", arrange->edition, caption.icon ? caption.icon : "", caption.text,
			control->kind == KIND_STICK ? control->stick.output : 0);
	const struct chord *chord;
	for (size_t i = 0; (chord = control_chord(control, i)); i++)
		for (size_t j = 0; j < chord->count; j++)
			g_string_append_printf(face, " %zu:%u", i, chord->keys[j]);
	const struct map_option *option = kind_option_of_type(control->kind, OPTION_LABELS);
	const struct strings *labels = option ? control_field(control, option) : NULL;
	for (size_t i = 0; labels && i < labels->count; i++)
		g_string_append_printf(face, " %s", labels->items[i]);

	g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, face->str, -1);
	sum[2 * sizeof(unsigned)] = '\0';
	return (unsigned)strtoul(sum, NULL, 16);
}

static void add_control(struct menu *menu, int index)
{
	const struct arrangement *arrange = &menu->arrange;
	const struct zinput_map *map = arrange->document->map;
	const struct control *control = &map->controls[index];
	struct shape shape = place_outline(arrange->document, index);
	struct point offset = {0, 0};
	if (arrange->is_moving && index == arrange->selected)
		offset = (struct point){arrange->centre.x - shape.x, arrange->centre.y - shape.y};
	shape.x += offset.x;
	shape.y += offset.y;

	/* With no compositor, a faint ghost would be cut out. */
	double ghost = menu->facts.is_opaque ? 0.62 : GHOST_OPACITY;
	double opacity = control->hidden ? ghost : 1;
	struct area area = area_inset(area_around(shape), -RING_ROOM);
	unsigned edition = edition_of(arrange, control);
	unsigned round = shape.round ? IS_ROUND : 0;
	if (!furnish_control(menu, map, control, edition, offset, menu->facts.is_opaque ? 1 : LEAST_OPACITY,
			     opacity))
		list_add(&menu->list, area,
			 (struct widget){look_stand_in, .flags = round, .edition = edition, .map = map,
					 .control = control, .fade = 1 - opacity});

	unsigned state = (index == arrange->selected ? IS_ON : 0) | (control->hidden ? IS_DULL : 0);
	for (int i = 0; i < menu->press_count; i++)
		if (menu->presses[i].number == index && !menu->presses[i].drag &&
		    g_str_has_prefix(menu->presses[i].name, "control:"))
			state |= IS_PRESSED;
	if (state)
		list_add(&menu->list, area, (struct widget){look_ring, .flags = state | round});
	list_add(&menu->list, reach_of(menu, shape),
		 (struct widget){.name = list_text(&menu->list, "control:%s", control->name),
				 .flags = IS_LOOSE,
				 .number = index,
				 .tap = tap_control,
				 .drag = drag_control,
				 .slop = SLOP_MM});
}

static void add_guides(struct menu *menu)
{
	const struct arrangement *arrange = &menu->arrange;
	struct size_mm screen = arrange->document->screen;
	struct widget guide = {look_guide, .flags = IS_PLAIN};
	if (arrange->guides.x == arrange->centre.x)
		list_add(&menu->list,
			 (struct area){arrange->guides.x - GUIDE_MM / 2, 0, GUIDE_MM, screen.height}, guide);
	if (arrange->guides.y == arrange->centre.y)
		list_add(&menu->list,
			 (struct area){0, arrange->guides.y - GUIDE_MM / 2, screen.width, GUIDE_MM}, guide);
}

/* Where a control with a zone works, or would if it were let go. */
static void add_zone(struct menu *menu, const struct control *control)
{
	struct size_mm screen = menu->arrange.document->screen;
	struct shape zone = control_shape(control, screen);
	if (menu->arrange.is_moving && changes_halves(menu))
		zone.x = screen.width - zone.x;
	list_add(&menu->list, area_around(zone),
		 (struct widget){look_veil, .flags = IS_PLAIN | IS_ON, .value = 0.18});
}

void arrange_build(struct menu *menu)
{
	const struct arrangement *arrange = &menu->arrange;
	const struct document *document = arrange->document;
	const struct control *selected = arrange_selection(menu);
	furnish_veil(menu, 0.22);
	menu->list.unit = menu->facts.tuning.scale;
	if (selected)
		list_add(&menu->list, (struct area){0, 0, document->screen.width, document->screen.height},
			 (struct widget){.name = "ground",
					 .flags = IS_LOOSE,
					 .number = NO_CONTROL,
					 .tap = tap_ground});
	if (selected && selected->zone != ZONE_NONE && !menu->facts.is_opaque)
		add_zone(menu, selected);
	if (arrange->is_moving)
		add_guides(menu);

	AUTO_FREE int *order = draw_find_order(document->map, document->screen);
	for (int i = 0; i < document->map->count; i++)
		if (order[i] < document->map->own_count &&
		    place_is_shown(document, order[i], arrange->context))
			add_control(menu, order[i]);
	toolbar_build(menu);

	if (arrange->saving)
		FOR_EACH_WIDGET(widget, &menu->list)
			widget->name = NULL;
}
