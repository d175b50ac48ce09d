/* A Steam Input configuration gives an error, or a map whose controls can all be hit and left. */
#include "fuzz.h"

#include "import.h"
#include "lint.h"
#include "text.h"

#include <string.h>

static const struct size_mm screens[] = {{151, 94}, {110, 62}, {68, 121}, {300, 190}};

static void require_usable(const char *text, struct size_mm screen)
{
	char *error = NULL;
	struct problems warnings = {0};
	AUTO_MAP struct zinput_map *map = zinput_map_parse("map", text, strlen(text), &error);

	require(map, error);
	map_lint(map, screen, &warnings);
	for (size_t i = 0; i < warnings.count; i++) {
		const char *warning = warnings.items[i].text;
		/* No name has a space, so none can pass for these. */
		for (const char *const *fault = LIST_OF(" overlaps ", " off the screen", " too small",
							" no way out", " another console");
		     *fault; fault++)
			require(!strstr(warning, *fault), warning);
	}
	problems_clear(&warnings);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct size_mm screen = screens[size % LENGTH(screens)];
	struct strings notes = {0};
	AUTO_FREE char *error = NULL;
	AUTO_FREE char *text = import_text("layout.vdf", (const char *)data, size, screen, &notes, &error);

	REQUIRE(!text != !error);
	for (size_t i = 0; i < notes.count; i++)
		REQUIRE(text_is_printable(notes.items[i], strlen(notes.items[i])));
	strings_clear(&notes);
	if (text && strstr(text, "description = Imported from a Steam"))
		require_usable(text, screen);
	/* The map's reader and the check for safety find the importer's faults, and not the file's. */
	for (const char *const *fault = LIST_OF("layout.vdf: it does not fit in a map", "layout.vdf: \"");
	     error && *fault; fault++)
		require(strncmp(error, *fault, strlen(*fault)) != 0, error);
	return 0;
}
