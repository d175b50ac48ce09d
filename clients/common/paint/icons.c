#include "paint.h"

#include <glib.h>

#define GRID 24.0
#define PEN 2.1

#define CHEVRON "M4.5 15.5 L12 8 L19.5 15.5"

static const struct icon icons[] = {
	{"fire", "",
	 "M12 -.5 C14.8 2.4 15.6 5.4 15.6 8.6 L8.4 8.6 C8.4 5.4 9.2 2.4 12 -.5 Z "
	 "M8.1 10 L15.9 10 L15.9 20 L8.1 20 Z M7.4 21.3 L16.6 21.3 L16.6 23.4 L7.4 23.4 Z",
	 45},
	{"aim", "O12 12 7.8 M12 1.5 L12 7 M12 17 L12 22.5 M1.5 12 L7 12 M17 12 L22.5 12", "O12 12 1.6"},
	{"jump", "M5 21.5 L19 21.5", "M12 1.5 L20.5 10.5 L15 10.5 L15 17.5 L9 17.5 L9 10.5 L3.5 10.5 Z"},
	{"crouch",
	 "M12 9.5 L7.5 15.5 L14.5 15.5 L14.5 21.5 L17 21.5 M7.5 15.5 L9 21.5 L3.5 21.5 M12 9.5 L15.5 12 L20 "
	 "11",
	 "O14.3 5 2.7"},
	{"run",
	 "M13.8 8 L10.8 14 L15 17 L13.8 22.3 M10.8 14 L8.3 18 L3 18 M13.8 8 L16.8 11.8 L21 11.8 "
	 "M13.8 8 L9 7.5 L6 10.8",
	 "O16 3.6 2.6"},
	{"use", "M8.3 13 L8.3 4.6 M11.7 12 L11.7 2.6 M15.1 12 L15.1 3.8 M18.5 13 L18.5 7 M8.5 18.5 L3.6 12.6",
	 "M7.25 12 L19.55 12 L19.55 16 C19.55 20 17 22.5 13.4 22.5 C10.5 22.5 8.7 20.7 7.25 18.6 Z"},
	{"reload", "A12 12.5 8.2 15 315", "M21.8 3.2 L21.8 10.8 L14.2 10.8 Z"},
	{"melee", "M7.3 17 L16.7 17 M12 17 L12 23", "M12 -2 L14.4 2 L14.4 15 L9.6 15 L9.6 2 Z O12 23.6 1.8",
	 45},
	{"grenade", "M12 3.4 C17.5 3 20.6 7.5 20.8 13.5 O4.6 4.6 2",
	 "M8 2.2 L13.6 2.2 L13.6 6.6 L8 6.6 Z M4.7 12.4 C6.6 6.2 15 6.2 16.9 12.4 Z "
	 "M4.3 13.6 L17.3 13.6 L17.3 17.2 L4.3 17.2 Z M4.7 18.4 C6.6 24.6 15 24.6 16.9 18.4 Z"},
	{"shield", "M12 2.3 L20 5.2 L20 11.5 C20 16.5 16.8 20 12 22 C7.2 20 4 16.5 4 11.5 L4 5.2 Z",
	 "M12 2.3 L12 22 C7.2 20 4 16.5 4 11.5 L4 5.2 Z"},
	{"swap", "M3.5 7.5 L20 7.5 M16 3.5 L20 7.5 L16 11.5 M20.5 16.5 L4 16.5 M8 12.5 L4 16.5 L8 20.5", ""},
	{"inventory",
	 "M4.5 21.5 L4.5 11.5 C4.5 8 6.5 6.3 9.5 6.3 L14.5 6.3 C17.5 6.3 19.5 8 19.5 11.5 L19.5 21.5 Z "
	 "A12 5.5 3.2 180 360 M9.5 11 L14.5 11",
	 "M8 14.5 L16 14.5 L16 21 L8 21 Z"},
	{"map",
	 "M2.5 6 L9 3.5 L15 6 L21.5 3.5 L21.5 18 L15 20.5 L9 18 L2.5 20.5 Z M9 3.5 L9 18 M15 6 L15 20.5", ""},
	{"menu", "M4 6 L20 6 M4 12 L20 12 M4 18 L20 18", ""},
	{"pause", "", "M5.5 4 L10 4 L10 20 L5.5 20 Z M14 4 L18.5 4 L18.5 20 L14 20 Z"},
	{"back", "M8.5 3.5 L3.5 8.5 L8.5 13.5 M3.5 8.5 L14.5 8.5 C22.5 8.5 22.5 20 14.5 20 L9 20", ""},
	{"cursor", "", "M6 1.8 L20.5 14 L14.2 14.7 L17.3 21.2 L14.3 22.6 L11.2 16 L6 20.3 Z"},
	{"keyboard", "M1.5 5 L22.5 5 L22.5 19 L1.5 19 Z M8 15.3 L16 15.3",
	 "O5.6 8.8 1.1 O9.9 8.8 1.1 O14.1 8.8 1.1 O18.4 8.8 1.1 O7.7 11.9 1.1 O12 11.9 1.1 O16.3 11.9 1.1"},
	{"chat", "M2.5 4 L21.5 4 L21.5 17 L11.5 17 L6.5 21.5 L6.5 17 L2.5 17 Z",
	 "O7.5 10.5 1.4 O12 10.5 1.4 O16.5 10.5 1.4"},
	{"car", "M4.5 11 L7 4.8 L17 4.8 L19.5 11",
	 "M2 12 L4 10 L20 10 L22 12 L22 20.5 L17.8 20.5 L17.8 18 L6.2 18 L6.2 20.5 L2 20.5 Z "
	 "O6.3 13.9 1.7 O17.7 13.9 1.7"},
	{"exit", "M10.5 3.5 L3.5 3.5 L3.5 20.5 L10.5 20.5 M9.5 12 L21.5 12 M17 7.5 L21.5 12 L17 16.5", ""},
	{"gas", "A12 14 9.6 150 390 M12 15 L16.6 9.4", "O12 15 2.5 O6.6 13.6 1 O8.1 10 1 O11.7 8.4 1"},
	{"brake", "O12 12 6.9 A12 12 10.9 142 218 A12 12 10.9 322 398 M12 8.6 L12 12.2", "O12 15.4 1.25"},
	{"horn", "A13 12 5 320 400 A13 12 9.2 316 404", "M1.5 9 L6 9 L13.5 3.5 L13.5 20.5 L6 15 L1.5 15 Z"},
	{"camera", "M2.3 7 L7 7 L9 4 L15 4 L17 7 L21.7 7 L21.7 20 L2.3 20 Z O12 13 3.6", ""},
	{"build", "M12 2 L21 7 L21 17 L12 22 L3 17 L3 7 Z M3 7 L12 12 L21 7 M12 12 L12 22",
	 "M12 2 L21 7 L12 12 L3 7 Z"},
	{"dig", "M12 2.6 L12 24", "M.5 9 C5 .4 19 .4 23.5 9 C17 5.4 7 5.4 .5 9 Z", 45},
	{"drop", "M12 2.5 L12 14.5 M7 10 L12 15 L17 10 M3.5 15.5 L3.5 21 L20.5 21 L20.5 15.5", ""},
	{"up", CHEVRON, ""},
	{"down", CHEVRON, "", 180},
	{"left", CHEVRON, "", 270},
	{"right", CHEVRON, "", 90},
	{"plus", "M12 4 L12 20 M4 12 L20 12", ""},
	{"minus", "M4 12 L20 12", ""},
	{"check", "M3.5 13 L9.3 18.5 L20.5 6", ""},
	{"close", "M5 5 L19 19 M19 5 L5 19", ""},
	{"shift", "M12 3 L21 12.5 L16 12.5 L16 20.5 L8 20.5 L8 12.5 L3 12.5 Z", ""},
	{"backspace", "M8 5 L22.3 5 L22.3 19 L8 19 L1.5 12 Z M11.5 9.2 L17.1 14.8 M17.1 9.2 L11.5 14.8", ""},
	{"enter", "M20.5 5 L20.5 14 L3.5 14 M8.5 9 L3.5 14 L8.5 19", ""},
};

const struct icon *icon_find(const char *name)
{
	for (size_t i = 0; i < LENGTH(icons); i++)
		if (strcmp(icons[i].name, name) == 0)
			return &icons[i];
	return NULL;
}

void icon_add_path(cairo_t *cairo, const char *path)
{
	while (*path) {
		char verb = *path++;
		double n[6] = {0};
		for (size_t i = 0; i < LENGTH(n); i++) {
			char *end;
			n[i] = g_ascii_strtod(path, &end);
			path = end;
		}
		if (verb == 'O' || verb == 'A') {
			cairo_new_sub_path(cairo);
			cairo_arc(cairo, n[0], n[1], n[2], n[3] * M_PI / 180,
				  (verb == 'O' ? 360 : n[4]) * M_PI / 180);
		} else if (verb == 'M') {
			cairo_move_to(cairo, n[0], n[1]);
		} else if (verb == 'L') {
			cairo_line_to(cairo, n[0], n[1]);
		} else if (verb == 'C') {
			cairo_curve_to(cairo, n[0], n[1], n[2], n[3], n[4], n[5]);
		} else if (verb == 'Z') {
			cairo_close_path(cairo);
		}
	}
}

void icon_draw(cairo_t *cairo, const struct icon *icon, double x, double y, double size, double edge)
{
	if (size < 0.01)
		return;
	double grown = 2 * edge * GRID / size;

	cairo_save(cairo);
	cairo_translate(cairo, x, y);
	cairo_scale(cairo, size / GRID, size / GRID);
	cairo_rotate(cairo, icon->turn * M_PI / 180);
	cairo_translate(cairo, -GRID / 2, -GRID / 2);
	cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
	cairo_set_dash(cairo, NULL, 0, 0);

	cairo_new_path(cairo);
	icon_add_path(cairo, icon->lines);
	cairo_set_line_width(cairo, PEN + grown);
	cairo_stroke(cairo);

	icon_add_path(cairo, icon->solids);
	cairo_set_line_width(cairo, grown);
	if (edge > 0)
		cairo_stroke(cairo);
	else
		cairo_fill(cairo);
	cairo_restore(cairo);
}

void paint_icon(cairo_t *cairo, const char *name, double centre_x, double centre_y, double size)
{
	const struct icon *icon = icon_find(name);
	paint_color(cairo, rgba_at(SHADE, 0.7));
	icon_draw(cairo, icon, centre_x, centre_y, size, EDGE_MM);
	paint_color(cairo, WHITE);
	icon_draw(cairo, icon, centre_x, centre_y, size, 0);
}
