#include "import.h"

#include "layout.h"
#include "safety.h"
#include "steam.h"
#include "text.h"
#include "vdf.h"
#include "winlator.h"

#include <errno.h>
#include <string.h>

/* Real ones of Winlator's are under 32 KiB. */
enum { MAX_WINLATOR_BYTES = 1024 * 1024 };
#define TOO_LARGE "larger than the limit of 1024 KiB for a layout of Winlator's, or 4 MiB for one of Steam's"

/* One that knows a file by its start comes before one that searches it. */
static const struct format {
	const struct importer *importer;
	const char *extension;
	size_t max_bytes;
} formats[] = {
	{&steam_importer, ".vdf", MAX_VDF_BYTES},
	{&winlator_importer, ".icp", MAX_WINLATOR_BYTES},
};

static bool has_extension(const char *origin, const struct format *format)
{
	const char *extension = strrchr(origin, '.');
	return extension && text_is(extension, format->extension);
}

/* What is wrong with a file that none knows is said by the one that its name suggests, or by the last. */
static const struct format *format_of(const char *origin, const char *text, size_t size)
{
	const struct format *format;

	for (format = formats; format < formats + LENGTH(formats); format++)
		if (format->importer->recognises(text, size))
			return format;
	for (format = formats; format + 1 < formats + LENGTH(formats); format++)
		if (has_extension(origin, format))
			break;
	return format;
}

/* The parser has the last word on what a map can hold. */
static struct zinput_map *read_back(const char *text, char **error)
{
	AUTO_MAP struct zinput_map *map = map_read("map", text, strlen(text));
	if (map->errors.count)
		fail(error, "it does not fit in a map: %s", map->errors.items[0].text);
	return !map->errors.count && safety_check(map, error) ? zinput_map_ref(map) : NULL;
}

static char *write_safely(const struct layout *layout, char **error)
{
	AUTO_FREE char *draft = layout_write(layout);
	AUTO_MAP struct zinput_map *drafted = read_back(draft, error);
	AUTO_FREE char *text = drafted ? safety_add_avoid(drafted, draft, layout->importer->shortcuts) : NULL;
	AUTO_MAP struct zinput_map *map = text ? read_back(text, error) : NULL;
	return map ? text_copy(text) : NULL;
}

char *import_text(const char *origin, const char *text, size_t size, struct size_mm screen,
		  struct strings *notes, char **error)
{
	size_t mark = text_mark_size(text, size);
	AUTO_FREE char *cause = NULL;
	AUTO_FREE struct layout *layout = allocate(1, sizeof *layout);
	const struct format *format = format_of(origin, text + mark, size - mark);
	layout_init(layout, format->importer, screen, notes);

	char *map = NULL;
	if (size > format->max_bytes)
		fail(&cause, TOO_LARGE);
	else if (layout->importer->fill(layout, text + mark, size - mark, &cause))
		map = write_safely(layout, &cause);
	layout_clear(layout);
	if (map)
		return map;

	bool is_a_guess = !format->importer->recognises(text + mark, size - mark) &&
			  !has_extension(origin, format) && size <= format->max_bytes;
	fail(error, "%s: %s%s", origin, is_a_guess ? "not a Steam Input configuration, and " : "", cause);
	return NULL;
}

char *import_file(const char *path, struct size_mm screen, struct strings *notes, char **error)
{
	AUTO_FREE char *text = NULL;
	size_t size;
	int result = read_file(path, MAX_VDF_BYTES, &text, &size);
	if (result == 0)
		return import_text(path, text, size, screen, notes, error);
	fail(error, "%s: %s", path, result == -EFBIG ? TOO_LARGE : strerror(-result));
	return NULL;
}
