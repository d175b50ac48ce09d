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

static void set_up(const struct invocation *invocation, const struct run_game *game, int process)
{
	struct lease lease = {invocation->socket, game,
			      .automatic = strcasecmp(invocation->arguments[0], "auto") == 0};
	AUTO_FREE char *name =
		lease.automatic ? run_game_recall(game, &lease.off) : text_copy(invocation->arguments[0]);
	AUTO_FREE char *error = NULL;
	AUTO_FREE char *path = name ? find_valid_map(name, &error) : NULL;
	if (!name && !lease.off)
		print_complaint("no map is chosen for this game yet. " INVITATION
				", or run: zinputctl map use NAME");
	else if (name && !path)
		print_complaint("warning: the game starts without its map:\n%s", error);
	else if (path && !lease.automatic && !run_game_remember(game, path, &error))
		print_complaint("warning: %s", error);

	lease.choice = path ? map_name_or_path(path) : name ? text_copy(name) : NULL;
	lease.has_complained = !path;
	lease_start(&lease, process);
	launch_overlay(invocation->socket, process);
	free(lease.choice);
}

int run_main(const struct invocation *invocation)
{
	struct run_game game = run_game_find(invocation->program);
	int process = launch_watch_process(getpid());
	if (process < 0)
		print_complaint("warning: the game starts without touch controls: cannot watch it: %s",
				strerror(errno));
	else
		set_up(invocation, &game, process);

	/* Only now, as the overlay is no part of the game. */
	AUTO_FREE char *key = text_printable(game.key);
	setenv(GAME_VARIABLE, key, true);
	run_game_clear(&game);
	execvp(invocation->program[0], invocation->program);

	int error = errno;
	AUTO_FREE char *program = text_printable(invocation->program[0]);
	print_complaint("cannot run %s: %s", program, strerror(error));
	return error == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
}
