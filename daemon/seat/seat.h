/* What logind says: who is at the seat, and whether it is locked or going to sleep. */
#pragma once

#include "loop.h"

#include <stdbool.h>
#include <sys/types.h>

/* Stands for the user while none is at the seat. */
#define ANYONE ((uid_t)-1)

struct logind {
	struct sd_bus *bus; /* NULL if there is none */
	struct watch watch;
	struct timer timeout;
	struct sd_bus_slot *lock_query;
	int inhibitor;
};

struct seat {
	uid_t user;   /* ANYONE if no user's session is in front */
	bool greeter; /* a session is in front that is not a user's */
	bool locked, lock_unknown, sleeping;

	char *session;
	struct sd_login_monitor *monitor;
	struct watch watch;
	struct loop *loop;
	struct logind logind;
	/* Must have let go of everything when it returns, since the machine may then sleep. */
	void (*changed)(void *data, bool other_session);
	void *data;
};

/* NULL is the default seat. */
bool seat_is_ours(const char *name);
void seat_open(struct seat *seat, struct loop *loop, void (*changed)(void *data, bool other_session),
	       void *data);
void seat_close(struct seat *seat);
/* Looks now, without waiting to be told of a change. */
void seat_refresh(struct seat *seat);
bool seat_serves(const struct seat *seat, uid_t uid);

/* The part that needs D-Bus. */
void logind_open(struct seat *seat);
void logind_close(struct seat *seat);
/* The lock is unknown until the answer comes. */
void logind_follow_session(struct seat *seat);
