/* Starts zinput-overlay. If one runs already, the new one exits by itself. */
#include "launch.h"

#include "client.h"
#include "util.h"

#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define OVERLAY "zinput-overlay"
/* In gaming mode the manager may hold the last desktop's WAYLAND_DISPLAY, and a second overlay would go
 * there. */
#define UNLESS_GAMING "--property=ExecCondition=sh -c '! systemctl --user is-active --quiet " GAMING_UNIT "'"

static bool is_set(const char *variable)
{
	const char *value = getenv(variable);
	return value && *value;
}

/* Beside this program, else on PATH. To be freed. */
static char *find_overlay(void)
{
	AUTO_FREE char *self = realpath("/proc/self/exe", NULL);
	AUTO_FREE char *folders =
		text_format("%s:%s", self ? dirname(self) : "", is_set("PATH") ? getenv("PATH") : "");
	for (char *rest = folders; rest;) {
		const char *folder = strsep(&rest, ":");
		AUTO_FREE char *path = text_format("%s/" OVERLAY, folder);
		if (*folder == '/' && access(path, X_OK) == 0)
			return text_copy(path);
	}
	return NULL;
}

/* The user's manager keeps the overlay out of the game's processes, which a launcher waits for and ends. A
 * transient unit, unlike the installed one, gets the game's display and socket. */
static bool start_as_unit(char *path)
{
	static const char *const passed[] = {"DISPLAY",    "WAYLAND_DISPLAY", "GAMESCOPE_WAYLAND_DISPLAY",
					     "XAUTHORITY", "ZINPUT_SOCKET",   "XDG_CURRENT_DESKTOP"};
	/* The limit is that of the installed units. With no display, trying again would not help. */
	static const char *const command[] = {"systemd-run",
					      "--user",
					      "--collect",
					      "--description=On-screen touch controls",
					      "--property=Restart=on-abnormal",
					      "--property=RestartSec=1",
					      "--property=StartLimitIntervalSec=60",
					      "--property=StartLimitBurst=30",
					      (UNLESS_GAMING)};
	char *words[LENGTH(command) + LENGTH(passed) + 2] = {0};
	memcpy(words, command, sizeof command);
	size_t count = LENGTH(command);
	for (size_t i = 0; i < LENGTH(passed); i++)
		if (is_set(passed[i]))
			words[count++] = text_format("--setenv=%s=%s", passed[i], getenv(passed[i]));
	words[count] = path;

	pid_t pid;
	int status = -1;
	if (posix_spawnp(&pid, words[0], NULL, NULL, words, environ) == 0)
		waitpid(pid, &status, 0);
	while (count > LENGTH(command))
		free(words[--count]);
	return status == 0;
}

static void leave_the_game(const char *socket)
{
	/* Steam's are for the game: its overlay, and libraries older than those that ours was built with. */
	unsetenv("LD_PRELOAD");
	unsetenv("LD_LIBRARY_PATH");

	socket = socket_path(socket);
	AUTO_FREE char *folder = getcwd(NULL, 0);
	AUTO_FREE char *absolute =
		*socket == '/' || !folder ? text_copy(socket) : text_format("%s/%s", folder, socket);
	setenv("ZINPUT_SOCKET", absolute, true);

	/* It outlives the game, so it must hold neither the game's log open nor its disk busy. */
	dup2(STDOUT_FILENO, STDERR_FILENO);
	if (chdir("/") != 0)
		_exit(EXIT_FAILURE);
	signal(SIGCHLD, SIG_DFL);
}

/* Whatever adopted this process, unless it is init, may be a reaper that waits for it along with the game. */
static void start_as_process(char *path, int game)
{
	while (getppid() == getsid(0))
		usleep(1000);

	pid_t pid;
	char *words[] = {path, (char *)"--respawn", NULL};
	fcntl(game, F_SETFD, FD_CLOEXEC);
	if (posix_spawn(&pid, path, NULL, NULL, words, environ) != 0 || getppid() == 1)
		return;
	struct pollfd ends[] = {{game, POLLIN}, {launch_watch_process(pid), POLLIN}};
	poll(ends, LENGTH(ends), -1);
	kill(pid, SIGTERM);
}

void launch_overlay(const char *socket, int game)
{
	AUTO_FREE char *path = is_set("WAYLAND_DISPLAY") || is_set("DISPLAY") ? find_overlay() : NULL;
	if (path && launch_detach(&game, 1)) {
		leave_the_game(socket);
		if (!start_as_unit(path))
			start_as_process(path, KEPT_FD);
		_exit(EXIT_SUCCESS);
	}
}
