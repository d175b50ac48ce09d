#include "menu_state.h"

#define PLATE_PADDING 0.9

void furnish_veil(struct menu *menu, double darkness)
{
	struct size_mm screen = menu->facts.canvas.screen;
	menu->list.origin = (struct point){0, 0};
	menu->list.unit = 1;
	/* It would be cut out or, over another, hide the game. */
	if (!menu->facts.is_opaque)
		list_add(&menu->list, (struct area){0, 0, screen.width, screen.height},
			 (struct widget){look_veil, .flags = IS_PLAIN, .value = darkness});
}

struct area furnish_plate(struct menu *menu, struct area area)
{
	list_add(&menu->list, area, (struct widget){look_plate, .flags = IS_PLAIN | IS_SOLID});
	return area_inset(area, PLATE_PADDING);
}

bool furnish_is_upright(const struct menu *menu)
{
	return menu->facts.canvas.screen.height > menu->facts.canvas.screen.width;
}

struct area furnish_sheet(struct menu *menu, struct size_mm most, bool is_upright)
{
	struct size_mm least = {SHEET_LONG, SHEET_SHORT};
	most = (struct size_mm){fmax(most.width, least.width), fmax(most.height, least.height)};
	if (is_upright) {
		least = (struct size_mm){least.height, least.width};
		most = (struct size_mm){most.height, most.width};
	}
	furnish_veil(menu, 0.4);
	return furnish_plate(menu, list_frame(&menu->list, menu->facts.canvas.screen, least, most));
}

void furnish_text(struct menu *menu, struct area area, const char *text, double size, int lines,
		  unsigned flags)
{
	list_add(&menu->list, area,
		 (struct widget){look_text, .text = text, .value = size, .mark = lines, .flags = flags});
}

void furnish_heading(struct menu *menu, struct area area, const char *title, const char *line, unsigned flags)
{
	area_cut_left(&area, 1.2);
	area_cut_right(&area, 1);
	if (line)
		furnish_text(menu, area_cut_bottom(&area, 0.42 * area.height), line, 2.3, 1, flags);
	furnish_text(menu, area, title, 3.7, 1, 0);
}

void furnish_button(struct menu *menu, struct area area, struct widget button)
{
	button.paint = look_button;
	if (!button.tap) {
		button.name = NULL;
		button.flags |= IS_DULL | IS_SOLID;
	}
	list_add(&menu->list, area, button);
}

struct size_mm furnish_scaled_screen(const struct menu *menu)
{
	struct size_mm screen = menu->facts.canvas.screen;
	return (struct size_mm){screen.width / menu->facts.tuning.scale,
				screen.height / menu->facts.tuning.scale};
}

bool furnish_control(struct menu *menu, const struct zinput_map *map, const struct control *control,
		     unsigned edition, struct point offset, double least_opacity, double opacity)
{
	struct parts parts = draw_find_parts(map, control, NULL, furnish_scaled_screen(menu));
	for (int i = 0; i < parts.count; i++) {
		struct shape shape = parts.of[i].shape;
		shape.x += offset.x;
		shape.y += offset.y;
		list_add(&menu->list, area_inset(area_around(shape), -GLOW_MM),
			 (struct widget){look_part, .edition = edition, .value = i, .map = map,
					 .control = control, .part = parts.of[i],
					 .fade = 1 - opacity * fmax(parts.of[i].opacity, least_opacity)});
	}
	return parts.count > 0;
}
