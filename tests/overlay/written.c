#include "written.h"

static GArray *texts;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-*,readability-*)
__typeof__(paint_label) __real_paint_label, __wrap_paint_label;

void __wrap_paint_label(cairo_t *cairo, const char *text, const struct shape *room, double size)
{
	if (!texts) {
		__real_paint_label(cairo, text, room, size);
		return;
	}
	struct written written = {.size = label_size(text, room, size)};
	g_strlcpy(written.text, text, sizeof written.text);
	g_array_append_val(texts, written);
}
// NOLINTEND(bugprone-reserved-identifier,cert-*,readability-*)

GArray *written_on(const struct zinput_map *map, const struct control *control,
		   const struct control_view *view, struct size_mm screen)
{
	const struct canvas canvas = {screen, 1, 1};
	cairo_surface_t *picture = blank_picture(&canvas);
	cairo_t *cairo = cairo_create(picture);
	texts = g_array_new(false, false, sizeof(struct written));
	draw_control(cairo, &canvas, map, control, view, 1);
	cairo_destroy(cairo);
	cairo_surface_destroy(picture);
	return g_steal_pointer(&texts);
}

bool written_has(const GArray *written, const char *text)
{
	for (unsigned i = 0; i < written->len; i++) {
		const struct written *one = &g_array_index(written, struct written, i);
		if (g_str_equal(one->text, text) && one->size > 0)
			return true;
	}
	return false;
}
