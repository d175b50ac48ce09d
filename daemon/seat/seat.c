#include "seat.h"

#include "log.h"

#include <string.h>
#include <systemd/sd-login.h>
#include <unistd.h>

#define DEFAULT_SEAT "seat0"

static const char *seat_name(void)
{
	const char *name = getenv("XDG_SEAT");
	return name && *name ? name : DEFAULT_SEAT;
}

bool seat_is_ours(const char *name)
{
	return strcmp(name ? name : DEFAULT_SEAT, seat_name()) == 0;
}

/* Says whether another session has come to the front. */
static bool read_front(struct seat *seat)
{
	char *session = NULL, *class = NULL;
	uid_t uid = ANYONE;
	sd_seat_get_active(seat_name(), &session, &uid);
	if (session)
		sd_session_get_class(session, &class);
	/* Newer versions of logind also have user-early and user-light. */
	bool is_user = class && strncmp(class, "user", strlen("user")) == 0;
	free(class);

	uid_t user = is_user ? uid : ANYONE;
	bool changed =
		user != seat->user || strcmp(session ? session : "", seat->session ? seat->session : "") != 0;
	free(seat->session);
	seat->session = session;
	seat->user = user;
	seat->greeter = session && !is_user;
	if (changed)
		logind_follow_session(seat);
	return changed;
}

void seat_refresh(struct seat *seat)
{
	if (seat->monitor && read_front(seat))
		seat->changed(seat->data, true);
}

static void monitor_ready(void *data, uint32_t events)
{
	struct seat *seat = data;
	sd_login_monitor_flush(seat->monitor);
	seat_refresh(seat);
}

void seat_open(struct seat *seat, struct loop *loop, void (*changed)(void *data, bool other_session),
	       void *data)
{
	*seat = (struct seat){.user = ANYONE, .loop = loop, .changed = changed, .data = data};
	logind_open(seat);
	if (sd_login_monitor_new("seat", &seat->monitor) < 0) {
		log_line("no logind: serving only root and user %u, and blind to the lock screen", geteuid());
		return;
	}
	watch_start(&seat->watch, loop, sd_login_monitor_get_fd(seat->monitor), EPOLLIN, monitor_ready, seat);
	read_front(seat);
}

void seat_close(struct seat *seat)
{
	logind_close(seat);
	watch_stop(&seat->watch);
	sd_login_monitor_unref(seat->monitor);
	free(seat->session);
}

bool seat_serves(const struct seat *seat, uid_t uid)
{
	return uid == 0 || uid == geteuid() || (uid == seat->user && uid != ANYONE);
}
