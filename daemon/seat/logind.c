/* The lock and sleep, over D-Bus. No call waits for its answer, so touch never waits for logind. */
#include "log.h"
#include "seat.h"

#include <fcntl.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#define SERVICE "org.freedesktop.login1"
#define MANAGER_PATH "/org/freedesktop/login1"
#define MANAGER SERVICE ".Manager"
#define SESSIONS_PATH MANAGER_PATH "/session"
#define SESSION SERVICE ".Session"
#define PROPERTIES "org.freedesktop.DBus.Properties"

#define RECONNECT_INTERVAL (2 * SECOND)

static void ask_lock(struct seat *seat);

static int lock_answered(sd_bus_message *reply, void *data, sd_bus_error *unused)
{
	struct seat *seat = data;
	if (sd_bus_message_is_method_error(reply, SD_BUS_ERROR_NO_REPLY) &&
	    sd_bus_is_open(seat->logind.bus) > 0) {
		ask_lock(seat);
		return 0;
	}
	int locked = seat->locked;
	if (!sd_bus_message_is_method_error(reply, NULL))
		sd_bus_message_read(reply, "v", "b", &locked);
	seat->locked = locked;
	seat->lock_unknown = false;
	seat->changed(seat->data, false);
	return 0;
}

static void ask_lock(struct seat *seat)
{
	struct logind *logind = &seat->logind;
	AUTO_FREE char *path = NULL;
	logind->lock_query = sd_bus_slot_unref(logind->lock_query);
	if (!logind->bus || !seat->session || sd_bus_path_encode(SESSIONS_PATH, seat->session, &path) < 0 ||
	    sd_bus_call_method_async(logind->bus, &logind->lock_query, SERVICE, path, PROPERTIES, "Get",
				     lock_answered, seat, "ss", SESSION, "LockedHint") < 0)
		seat->lock_unknown = false;
}

/* The bus filters broadcasts by their sender, but anyone can address a signal to us. */
static bool is_from_logind(sd_bus_message *signal)
{
	return !sd_bus_message_get_destination(signal);
}

static int session_changed(sd_bus_message *signal, void *data, sd_bus_error *unused)
{
	if (is_from_logind(signal))
		ask_lock(data);
	return 0;
}

static void allow_sleep(struct logind *logind)
{
	if (logind->inhibitor >= 0)
		close(logind->inhibitor);
	logind->inhibitor = -1;
}

static int inhibitor_granted(sd_bus_message *reply, void *data, sd_bus_error *unused)
{
	struct seat *seat = data;
	const sd_bus_error *error = sd_bus_message_get_error(reply);
	int fd;
	if (error) {
		log_line("logind will not wait for us before sleep: %s",
			 error->message ? error->message : error->name);
	} else if (!seat->sleeping && sd_bus_message_read(reply, "h", &fd) > 0) {
		allow_sleep(&seat->logind);
		seat->logind.inhibitor = fcntl(fd, F_DUPFD_CLOEXEC, 0);
	}
	return 0;
}

static void delay_sleep(struct seat *seat)
{
	sd_bus_call_method_async(seat->logind.bus, NULL, SERVICE, MANAGER_PATH, MANAGER, "Inhibit",
				 inhibitor_granted, seat, "ssss", "sleep", "zinput", "Releasing keys",
				 "delay");
}

static int sleep_announced(sd_bus_message *signal, void *data, sd_bus_error *unused)
{
	struct seat *seat = data;
	int sleeping;
	if (!is_from_logind(signal) || sd_bus_message_read(signal, "b", &sleeping) <= 0)
		return 0;
	seat->sleeping = sleeping;
	seat->changed(seat->data, false);
	if (sleeping)
		allow_sleep(&seat->logind);
	else
		delay_sleep(seat);
	return 0;
}

static void disconnect(struct logind *logind)
{
	allow_sleep(logind);
	watch_stop(&logind->watch);
	timer_set(&logind->timeout, NEVER);
	logind->lock_query = sd_bus_slot_unref(logind->lock_query);
	logind->bus = sd_bus_close_unref(logind->bus);
}

static void wait_for_bus(struct logind *logind)
{
	uint64_t due = NEVER;
	int events = sd_bus_get_events(logind->bus);
	sd_bus_get_timeout(logind->bus, &due);
	watch_change(&logind->watch, events < 0 ? EPOLLIN : (uint32_t)events);
	timer_set(&logind->timeout, due);
}

/* One message a turn. While more are queued, the bus's time-out is zero. */
static void process(void *data, uint32_t events)
{
	struct seat *seat = data;
	/* A hang-up counts as progress, though it closes the descriptor. */
	if (sd_bus_process(seat->logind.bus, NULL) >= 0 && sd_bus_is_open(seat->logind.bus) > 0) {
		wait_for_bus(&seat->logind);
		return;
	}
	log_line("lost the system bus: blind to the lock and to sleep until it is back");
	disconnect(&seat->logind);
	timer_set(&seat->logind.timeout, clock_now() + RECONNECT_INTERVAL);
	/* A screen that was locked may still be. */
	seat->lock_unknown = seat->sleeping = false;
	seat->changed(seat->data, false);
}

static void connect_bus(struct seat *seat)
{
	struct logind *logind = &seat->logind;
	if (sd_bus_open_system(&logind->bus) < 0)
		return;
	sd_bus_match_signal_async(logind->bus, NULL, SERVICE, MANAGER_PATH, MANAGER, "PrepareForSleep",
				  sleep_announced, NULL, seat);
	sd_bus_add_match_async(logind->bus, NULL,
			       "type='signal',sender='" SERVICE "',path_namespace='" SESSIONS_PATH
			       "',interface='" PROPERTIES "',member='PropertiesChanged'",
			       session_changed, NULL, seat);
	delay_sleep(seat);
	watch_start(&logind->watch, seat->loop, sd_bus_get_fd(logind->bus), EPOLLIN, process, seat);
	wait_for_bus(logind);
}

static void connect_and_ask_lock(struct seat *seat)
{
	if (!seat->logind.bus)
		connect_bus(seat);
	ask_lock(seat);
	if (seat->logind.bus)
		wait_for_bus(&seat->logind);
}

static void timeout_expired(void *data)
{
	struct seat *seat = data;
	if (seat->logind.bus) {
		process(seat, 0);
		return;
	}
	timer_set(&seat->logind.timeout, clock_now() + RECONNECT_INTERVAL);
	connect_and_ask_lock(seat);
}

void logind_follow_session(struct seat *seat)
{
	seat->locked = false;
	seat->lock_unknown = true;
	connect_and_ask_lock(seat);
}

void logind_open(struct seat *seat)
{
	seat->logind.inhibitor = -1;
	timer_open(&seat->logind.timeout, seat->loop, timeout_expired, seat);
	connect_bus(seat);
}

void logind_close(struct seat *seat)
{
	disconnect(&seat->logind);
	timer_close(&seat->logind.timeout);
}
