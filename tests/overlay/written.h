/* What a drawing writes. The program is linked with --wrap=paint_label. */
#pragma once

#include "fixtures.h"

#include <glib.h>

struct written {
	char text[CAPTION_SIZE];
	double size; /* of its font, in millimetres; 0 if it is cut short */
};

/* The struct written of each text on the control, which is not painted. view may be NULL. */
GArray *written_on(const struct zinput_map *map, const struct control *control,
		   const struct control_view *view, struct size_mm screen);
/* Whether that text is among them, and whole. */
bool written_has(const GArray *written, const char *text);
