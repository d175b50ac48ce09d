#include "import.h"

#include "layout.h"
#include "text.h"
#include "winlator.h"

#include <errno.h>
#include <string.h>

/* Real ones are under 32 KiB. */
enum { MAX_LAYOUT_BYTES = 1024 * 1024 };
#define TOO_LARGE "larger than the limit of 1024 KiB for a layout"

static const struct importer *const importers[] = {&winlator_importer};

/* The first is left to say what is wrong with a file that none knows. */
static const struct importer *importer_for(const char *text, size_t size)
{
	for (size_t i = 0; i < LENGTH(importers); i++)
		if (importers[i]->recognises(text, size))
			return importers[i];
	return importers[0];
}

/* The parser has the last word on what a map can hold. */
static bool check_map(const char *text, char **error)
{
	struct zinput_map *map = map_read("map", text, strlen(text));
	bool fits =
		!map->errors.count || fail(error, "it does not fit in a map: %s", map->errors.items[0].text);
	zinput_map_unref(map);
	return fits;
}

char *import_text(const char *origin, const char *text, size_t size, struct size_mm screen,
		  struct strings *notes, char **error)
{
	size_t mark = text_mark_size(text, size);
	AUTO_FREE char *cause = NULL;
	AUTO_FREE struct layout *layout = allocate(1, sizeof *layout);
	layout_init(layout, importer_for(text + mark, size - mark), screen, notes);

	char *map = NULL;
	if (size > MAX_LAYOUT_BYTES) {
		fail(&cause, TOO_LARGE);
	} else if (layout->importer->fill(layout, text + mark, size - mark, &cause)) {
		layout_note_overlaps(layout);
		map = layout_write(layout);
	}
	layout_clear(layout);
	if (map && check_map(map, &cause))
		return map;
	fail(error, "%s: %s", origin, cause);
	free(map);
	return NULL;
}

char *import_file(const char *path, struct size_mm screen, struct strings *notes, char **error)
{
	AUTO_FREE char *text = NULL;
	size_t size;
	int result = read_file(path, MAX_LAYOUT_BYTES, &text, &size);
	if (result == 0)
		return import_text(path, text, size, screen, notes, error);
	fail(error, "%s: %s", path, result == -EFBIG ? TOO_LARGE : strerror(-result));
	return NULL;
}
