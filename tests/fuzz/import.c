/* A Winlator layout gives either a valid map or an error. */
#include "fuzz.h"

#include "import.h"
#include "screen_size.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct strings notes = {0};
	char *error = NULL;
	char *text = import_text("layout", (const char *)data, size, ASSUMED_SCREEN_MM, &notes, &error);
	REQUIRE(!text != !error);
	for (size_t i = 0; i < notes.count; i++)
		REQUIRE(text_is_printable(notes.items[i], strlen(notes.items[i])));

	struct zinput_map *map = text ? zinput_map_parse("map", text, strlen(text), &error) : NULL;
	if (text)
		require(map, error);
	zinput_map_unref(map);
	strings_clear(&notes);
	free(error);
	free(text);
	return 0;
}
