/* zinputctl run becomes the game, by exec. So signals, job control and the exit status are the game's own,
 * and there is nothing to pass on. */
#include "run.h"

#include "map.h"
#include "map_files.h"
#include "text.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* As a shell has them. */
enum { EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127 };

static char *find_valid_map(const char *name, char **error)
{
	AUTO_FREE char *path = map_files_find(name, error);
	AUTO_MAP struct zinput_map *map = path ? zinput_map_load(path, error) : NULL;
	return map ? text_copy(path) : NULL;
}

static void set_up(const struct invocation *invocation, int game)
{
	AUTO_FREE char *file = game_file(invocation->program[0]);
	struct lease lease = {invocation->socket, file,
			      .automatic = strcasecmp(invocation->arguments[0], "auto") == 0};
	AUTO_FREE char *name = lease.automatic ? game_recall(file) : text_copy(invocation->arguments[0]);
	AUTO_FREE char *error = NULL;
	AUTO_FREE char *path = name ? find_valid_map(name, &error) : NULL;
	if (!name)
		print_complaint("no map is chosen for this game yet; choose one while it runs, "
				"in zinput-editor or with: zinputctl map use NAME");
	else if (!path)
		print_complaint("warning: the game starts without its map:\n%s", error);
	else if (!lease.automatic && !game_remember(file, path, &error))
		print_complaint("warning: %s", error);

	lease.choice = path ? map_name_or_path(path) : name ? text_copy(name) : NULL;
	lease.has_complained = !path;
	lease_start(&lease, game);
	launch_overlay(invocation->socket, game);
	free(lease.choice);
}

int run_main(const struct invocation *invocation)
{
	int game = launch_watch_process(getpid());
	if (game < 0)
		print_complaint("warning: the game starts without touch controls: cannot watch it: %s",
				strerror(errno));
	else
		set_up(invocation, game);
	execvp(invocation->program[0], invocation->program);

	int error = errno;
	AUTO_FREE char *program = text_printable(invocation->program[0]);
	print_complaint("cannot run %s: %s", program, strerror(error));
	return error == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
}
