#include "overlay.h"

#include "text.h"

#include <errno.h>
#include <string.h>

static bool find_context(const struct zinput_map *map, const char *name, char context[NAME_SIZE],
			 char **error)
{
	bool valid = name_fold(context, name) == 0;
	bool found = valid && (strcmp(context, KEYBOARD_CONTEXT) == 0 || strcmp(context, map->start) == 0);
	struct suggestion suggestion = {.word = name};
	suggestion_offer(&suggestion, DEFAULT_CONTEXT);
	suggestion_offer(&suggestion, KEYBOARD_CONTEXT);
	for (size_t i = 0; i < map->contexts.count; i++) {
		found |= valid && strcmp(context, map->contexts.items[i]) == 0;
		suggestion_offer(&suggestion, map->contexts.items[i]);
	}
	AUTO_FREE char *message = suggestion_message(&suggestion, "context");
	return found || fail(error, "--context: %s", message);
}

bool overlay_render(const struct zinput_map *map, const char *context, const struct canvas *canvas,
		    const char *path, char **error)
{
	char folded[NAME_SIZE];
	if (!find_context(map, context ? context : map->start, folded, error))
		return false;

	cairo_surface_t *picture =
		cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)canvas->width, (int)canvas->height);
	cairo_t *cairo = cairo_create(picture);
	draw_controls(cairo, canvas, map, folded, NULL, 1);
	cairo_destroy(cairo);
	errno = 0;
	cairo_status_t status = cairo_surface_write_to_png(picture, path);
	const char *cause = errno ? strerror(errno) : cairo_status_to_string(status);
	cairo_surface_destroy(picture);
	return status == CAIRO_STATUS_SUCCESS || fail(error, "cannot write %s: %s", path, cause);
}
