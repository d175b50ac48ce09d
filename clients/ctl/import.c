/* zinputctl import: prints a Winlator layout as a map. It needs no daemon. */
#include "ctl.h"

#include "import.h"

#include <errno.h>
#include <string.h>

int import_main(const struct invocation *invocation)
{
	const char *path =
		strcmp(invocation->arguments[0], "-") == 0 ? "/dev/stdin" : invocation->arguments[0];
	char *json;
	size_t size;
	int failure = read_file(path, MAX_LAYOUT_SIZE, &json, &size);
	if (failure) {
		print_complaint("%s: %s", path, failure == -EFBIG ? LAYOUT_TOO_LARGE : strerror(-failure));
		return EXIT_FAILURE;
	}

	struct strings notes = {0};
	char *error = NULL;
	char *map = winlator_import(path, json, size, &notes, &error);
	int status = map ? EXIT_SUCCESS : EXIT_FAILURE;
	if (map) {
		fputs(map, stdout);
		for (size_t i = 0; i < notes.count; i++)
			print_complaint("%s: %s", path, notes.items[i]);
	} else {
		print_complaint("%s", error);
	}
	strings_clear(&notes);
	free(error);
	free(map);
	free(json);
	return status;
}
