/* zinputctl import: prints another program's layout as a map. It needs no daemon. */
#include "ctl.h"

#include "import.h"
#include "screen_size.h"
#include "text.h"

#include <string.h>

int import_main(const struct invocation *invocation)
{
	const char *path =
		strcmp(invocation->arguments[0], "-") == 0 ? "/dev/stdin" : invocation->arguments[0];
	struct strings notes = {0};
	AUTO_FREE char *error = NULL;
	AUTO_FREE char *map = import_file(path, ASSUMED_SCREEN_MM, &notes, &error);
	if (map) {
		AUTO_FREE char *shown = text_printable(path);
		fputs(map, stdout);
		for (size_t i = 0; i < notes.count; i++)
			print_complaint("%s: %s", shown, notes.items[i]);
	} else {
		print_complaint("%s", error);
	}
	strings_clear(&notes);
	return map ? EXIT_SUCCESS : EXIT_FAILURE;
}
