/* zinputctl import: prints another program's layout as a map. It needs no daemon. */
#include "ctl.h"

#include "import.h"
#include "link.h"
#include "on_demand.h"
#include "screen_size.h"
#include "text.h"

#include <string.h>

static bool ask_for_screen(const char *socket, struct size_mm *size)
{
	if (socket_would_start_daemon(socket))
		return false;
	AUTO_CLIENT struct zinput_client *client = zinput_client_connect(socket, NULL);
	json_auto_t *status = client ? session_ask(client, "status") : NULL;
	const json_t *screens = json_object_get(status, "screens");
	const json_t *builtin = link_find_screen(screens, true);
	return link_screen_size(builtin ? builtin : json_array_get(screens, 0), size);
}

bool import_find_screen(const struct invocation *invocation, struct size_mm *screen, char **error)
{
	AUTO_FREE char *cause = NULL;
	if (invocation->screen)
		return screen_size_parse(invocation->screen, screen, &cause) ||
		       fail(error, "--screen \"%s\": %s", invocation->screen, cause);
	if (!ask_for_screen(socket_path(invocation->socket), screen))
		*screen = ASSUMED_SCREEN_MM;
	return true;
}

int import_main(const struct invocation *invocation)
{
	const char *path =
		strcmp(invocation->arguments[0], "-") == 0 ? "/dev/stdin" : invocation->arguments[0];
	struct strings notes = {0};
	AUTO_FREE char *error = NULL;
	struct size_mm screen;
	if (!import_find_screen(invocation, &screen, &error))
		return print_usage_error("import", "%s", error);

	AUTO_FREE char *map = import_file(path, screen, &notes, &error);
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
