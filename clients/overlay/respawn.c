/* For where no service manager watches the overlay: a parent that forks it again when it is killed. */
#include "overlay.h"

#include "link.h"

#include <err.h>
#include <glib.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define FIRST_DELAY (100 * MS)
#define LONGEST_DELAY (5000 * MS)
/* One that has lived so long was not in a loop of crashes. */
#define HEALTHY_LIFE (10000 * MS)

static bool asks_to_end(int signal_number)
{
	return signal_number == SIGTERM || signal_number == SIGINT || signal_number == SIGHUP;
}

/* Gives the signal that has killed it. On any other end, this process ends too. */
static int wait_for_death(pid_t child, const sigset_t *awaited)
{
	int status = 0;
	while (waitpid(child, &status, WNOHANG) == 0) {
		if (asks_to_end(sigwaitinfo(awaited, NULL))) {
			/* It has nothing to tidy, and may be stopped. */
			kill(child, SIGKILL);
			waitpid(child, NULL, 0);
			exit(EXIT_SUCCESS);
		}
	}
	if (WIFEXITED(status))
		exit(WEXITSTATUS(status));
	if (asks_to_end(WTERMSIG(status)))
		exit(EXIT_SUCCESS);
	return WTERMSIG(status);
}

static void rest(int64_t time, const sigset_t *awaited)
{
	int64_t until = link_now() + time;
	for (int64_t left = time; left > 0; left = until - link_now()) {
		struct timespec timeout = {left / (1000 * MS), left % (1000 * MS) * 1000};
		if (asks_to_end(sigtimedwait(awaited, NULL, &timeout)))
			exit(EXIT_SUCCESS);
	}
}

void overlay_respawn(void)
{
	static const int signals[] = {SIGCHLD, SIGTERM, SIGINT, SIGHUP};
	sigset_t awaited;
	sigset_t former;
	sigemptyset(&awaited);
	for (size_t i = 0; i < LENGTH(signals); i++)
		sigaddset(&awaited, signals[i]);
	sigprocmask(SIG_BLOCK, &awaited, &former);
	signal(SIGCHLD, SIG_DFL);
	signal(SIGPIPE, SIG_IGN);

	pid_t parent = getpid();
	for (int64_t delay = FIRST_DELAY;; delay = MIN(2 * delay, LONGEST_DELAY)) {
		int64_t born_at = link_now();
		pid_t child = fork();
		if (child == 0)
			break;
		if (child < 0) {
			warn("cannot start the overlay");
		} else {
			int cause = wait_for_death(child, &awaited);
			if (link_now() - born_at >= HEALTHY_LIFE)
				delay = FIRST_DELAY;
			warnx("died by signal %d; starting again in %d ms", cause, (int)(delay / MS));
		}
		rest(delay, &awaited);
	}

	prctl(PR_SET_PDEATHSIG, SIGKILL);
	if (getppid() != parent)
		_exit(EXIT_SUCCESS);
	sigprocmask(SIG_SETMASK, &former, NULL);
}
