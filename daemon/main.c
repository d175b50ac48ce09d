#include "client.h"
#include "daemon.h"
#include "listener.h"
#include "log.h"
#include "policy.h"
#include "saved.h"
#include "startup.h"

#include <signal.h>
#include <sys/signalfd.h>
#include <sysexits.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

struct lifetime {
	bool ending;
	struct watch signals;
	struct timer watchdog;
	uint64_t watchdog_period;
};

static void signal_arrived(void *data, uint32_t events)
{
	struct lifetime *lifetime = data;
	lifetime->ending = true;
}

static void catch_signals(struct lifetime *lifetime, struct loop *loop)
{
	sigset_t ending;
	sigemptyset(&ending);
	sigaddset(&ending, SIGTERM);
	sigaddset(&ending, SIGINT);
	sigaddset(&ending, SIGHUP);
	sigprocmask(SIG_BLOCK, &ending, NULL);
	watch_start(&lifetime->signals, loop, signalfd(-1, &ending, SFD_CLOEXEC), EPOLLIN, signal_arrived,
		    lifetime);
	signal(SIGPIPE, SIG_IGN);
	/* A daemon that a terminal has stopped would keep its keys down, and the screen. */
	signal(SIGTSTP, SIG_IGN);
	signal(SIGTTOU, SIG_IGN);
}

static void feed_watchdog(void *data)
{
	struct lifetime *lifetime = data;
	sd_notify(false, "WATCHDOG=1");
	timer_set(&lifetime->watchdog, clock_now() + lifetime->watchdog_period / 2);
}

static void run(struct daemon *daemon, struct lifetime *lifetime)
{
	log_stop_waiting();
	policy_reconsider(daemon);
	saved_store_maps(daemon, NULL);
	int running = listener_announce();
	sd_notify(false, "READY=1");
	timer_open(&lifetime->watchdog, &daemon->loop, feed_watchdog, lifetime);
	if (sd_watchdog_enabled(false, &lifetime->watchdog_period) > 0)
		feed_watchdog(lifetime);

	while (!lifetime->ending) {
		daemon_settle(daemon);
		loop_turn(&daemon->loop, -1);
	}
	sd_notify(false, "STOPPING=1");
	/* Before the clients hear of it, so that none comes back and starts the service again. */
	if (running >= 0)
		close(running);
	policy_let_go(daemon);
	saved_store_for_stop(daemon, NULL);
	timer_close(&lifetime->watchdog);
}

static bool serve(struct daemon *daemon, int listener, char **error)
{
	struct lifetime lifetime = {0};
	daemon_open(daemon, listener);
	catch_signals(&lifetime, &daemon->loop);
	seat_open(&daemon->seat, &daemon->loop, daemon_follow_seat, daemon);
	bool opened = hotplug_open(&daemon->input, error);
	if (opened)
		run(daemon, &lifetime);
	hotplug_close(&daemon->input);
	seat_close(&daemon->seat);
	close(lifetime.signals.fd);
	daemon_close(daemon);
	return opened;
}

static bool start(struct daemon *daemon, const struct flags *flags, struct listener *listener, char **error)
{
	saved_restore_settings(daemon);
	return startup_choose_map(daemon, flags, error) && devices_check(error) &&
	       listener_open(listener, socket_path(flags->socket), error) &&
	       serve(daemon, listener->fd, error);
}

int main(int argc, char **argv)
{
	static struct daemon daemon = {.opacity = 1};
	struct flags flags = startup_read_flags(&daemon, argc, argv);
	struct listener listener = {.fd = -1};
	daemon.engine = zinput_engine_new();

	char *error = NULL;
	bool served = startup_read_config(&daemon, &flags, &error) &&
		      (flags.only_checks || start(&daemon, &flags, &listener, &error));
	if (!served)
		log_error(error);

	listener_close(&listener);
	daemon_clear(&daemon);
	config_clear(&daemon.config);
	strings_clear(&daemon.input.device_paths);
	free(daemon.start_map);
	if (served)
		return EXIT_SUCCESS;
	/* systemd is to try again after a fault while running, but not after this. */
	return getenv("NOTIFY_SOCKET") ? EX_CONFIG : EXIT_FAILURE;
}
