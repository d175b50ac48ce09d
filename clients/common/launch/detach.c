#include "launch.h"

#include "util.h"

#include <err.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

int launch_watch_process(pid_t pid)
{
	return (int)syscall(SYS_pidfd_open, pid, 0);
}

static void keep_only(const int *keep, size_t count)
{
	/* First out of the way, as one may have the number that another is to get. */
	int first_free = KEPT_FD + (int)count;
	AUTO_FREE int *copies = allocate(count, sizeof *copies);
	for (size_t i = 0; i < count; i++) {
		copies[i] = fcntl(keep[i], F_DUPFD, first_free);
		close(keep[i]);
	}
	for (size_t i = 0; i < count; i++)
		dup2(copies[i], KEPT_FD + (int)i);

	int nothing = open("/dev/null", O_RDWR);
	dup2(nothing, STDIN_FILENO);
	dup2(nothing, STDOUT_FILENO);
	if (fcntl(STDERR_FILENO, F_GETFD) < 0)
		dup2(nothing, STDERR_FILENO);
	closefrom(first_free);
}

/* Twice, because Steam's reaper, which this process is about to become, waits for all of its children. */
bool launch_detach(const int *keep, size_t count)
{
	pid_t parent = fork();
	if (parent > 0) {
		waitpid(parent, NULL, 0);
		return false;
	}

	if (parent == 0)
		setsid();
	pid_t detached = parent == 0 ? fork() : -1;
	if (detached < 0)
		warn("warning: cannot start a process");
	if (parent < 0)
		return false;
	if (detached != 0)
		_exit(EXIT_SUCCESS);
	keep_only(keep, count);
	return true;
}
