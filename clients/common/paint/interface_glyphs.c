/* The pictures on the buttons of the editor and the quick menu, which a map cannot name. */
#include "paint.h"

#include <glib.h>

static const struct icon glyphs[] = {
	{"copy", "M9 9 L21 9 L21 21 L9 21 L9 9 M5 15 L3 15 L3 3 L15 3 L15 5", ""},
	{"edit", "M4 20 L5 15 L16.5 3.5 L20.5 7.5 L9 19 L4 20 M14 6 L18 10", ""},
	{"file", "M5 2.5 L14 2.5 L19 7.5 L19 21.5 L5 21.5 L5 2.5 M14 2.5 L14 7.5 L19 7.5", ""},
	{"folder", "M2.5 4.5 L9 4.5 L11.5 7.5 L21.5 7.5 L21.5 19.5 L2.5 19.5 L2.5 4.5", ""},
	{"grid", "M8.5 3 L8.5 21 M15.5 3 L15.5 21 M3 8.5 L21 8.5 M3 15.5 L21 15.5", ""},
	{"more", "", "O4.5 12 2.3 O12 12 2.3 O19.5 12 2.3"},
	{"move",
	 "M12 2 L12 22 M2 12 L22 12 M9 5 L12 2 L15 5 M9 19 L12 22 L15 19 M5 9 L2 12 L5 15 M19 9 L22 12 L19 "
	 "15",
	 ""},
	{"none", "O12 12 9 M5.7 5.7 L18.3 18.3", ""},
	{"options", "M3 6 L21 6 M3 12 L21 12 M3 18 L21 18 M8 3.8 L8 8.2 M16 9.8 L16 14.2 M10 15.8 L10 20.2",
	 ""},
	{"play", "M6.5 3.5 L20.5 12 L6.5 20.5 L6.5 3.5", ""},
	{"resize", "M5 5 L19 19 M5 12 L5 5 L12 5 M19 12 L19 19 L12 19", ""},
	{"stack", "M12 3 L22 8.5 L12 14 L2 8.5 Z M2.5 14.5 L12 20 L21.5 14.5", ""},
	{"trash",
	 "M3.5 6 L20.5 6 M9 6 L9 3 L15 3 L15 6 M5.5 6 L6.5 21 L17.5 21 L18.5 6 M10 10.5 L10 17 M14 10.5 L14 "
	 "17",
	 ""},
	{"warning", "M12 3 L22 20.5 L2 20.5 L12 3 M12 10 L12 13.8 M12 17.2 L12 17.3", ""},
};

void glyph_draw(cairo_t *cairo, const char *name, double x, double y, double size)
{
	static const char *const borrowed[][2] = {{"forward", "back"}, {"start", "home"}};
	bool mirrored = g_str_equal(name, "forward");
	const struct icon *icon = icon_find(name);
	for (size_t i = 0; i < LENGTH(borrowed); i++)
		if (g_str_equal(borrowed[i][0], name))
			icon = icon_find(borrowed[i][1]);
	for (size_t i = 0; i < LENGTH(glyphs); i++)
		if (g_str_equal(glyphs[i].name, name))
			icon = &glyphs[i];
	cairo_save(cairo);
	cairo_translate(cairo, x, y);
	cairo_scale(cairo, mirrored ? -1 : 1, 1);
	if (icon)
		icon_draw(cairo, icon, 0, 0, size, 0);
	cairo_restore(cairo);
}
