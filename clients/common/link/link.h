/* A lasting connection, for any main loop: it waits for the daemon, keeps its status, and outlives a restart.
 */
#pragma once

#include "client.h"
#include "fields.h"
#include "geometry.h"

#include <sys/types.h>

/* Times are microseconds of the monotonic clock. */
#define MS INT64_C(1000)
#define NEVER INT64_MAX
int64_t link_now(void);

/* The event is lent. It is NULL when the daemon has gone, or stays away or silent for a new reason. A reply
 * that nobody waits for counts as an event if it has a warning. */
typedef void link_handler(void *data, json_t *event);
/* The reply is lent. */
typedef void reply_handler(void *data, const json_t *reply);

struct link {
	struct zinput_client *client; /* NULL until the daemon has greeted */
	char *complaint; /* why the last try to connect has failed, or that it is silent; or NULL */
	json_t *status;  /* NULL until the daemon has sent one */
	/* An answer is overdue. The connection is kept, so that a daemon that recovers still has our pause.
	 */
	bool is_silent;

	const char *path;
	link_handler *handler; /* or NULL */
	void *data;
	struct zinput_client *connection; /* the client, from before the greeting */
	ino_t socket_file;                /* that it was made through */
	struct question *questions;       /* the oldest first */
	int64_t answer_due;
	int folder_watch; /* inotify, while the socket does not exist; else -1 */
	int64_t retry_at, retry_delay;
	bool may_start_daemon; /* at its first try, for a program that the user has started */
	bool pauses;
	bool only_in_front; /* under gamescope, the pause counts only while this program is in front */
};

/* No function of the link waits for the daemon. */
void link_init(struct link *link, const char *path, link_handler *handler, void *data);
/* What to wait on, until the next call that takes the link: a descriptor or -1, and a time. */
int link_fd(const struct link *link);
int64_t link_deadline(const struct link *link);
/* Whether to wait for room to write in the descriptor too. Only link_ask() sends enough to need it. */
bool link_has_unsent(const struct link *link);
void link_dispatch(struct link *link);
/* Takes the request over; the map's text may be NULL. The handler is called once: with the reply, when the
 * status shows its effect; or with a refusal, which comes at once if the daemon is away. A request that is
 * refused for the daemon's silence is still carried out if it recovers. */
void link_ask(struct link *link, json_t *request, const char *map, size_t size, reply_handler *handler,
	      void *data);
/* While it is, this daemon and the next leave the screen alone. That ends with the process, even by a crash.
 */
void link_set_paused(struct link *link, bool paused);

bool link_is_paused_by(const struct link *link, const char *reason);
/* Whether the player can see the screen. With no daemon, nobody can say that it is not locked. */
bool link_is_at_seat(const struct link *link);
/* The first of the status's touchscreens that is built in, or is not; or NULL. */
const json_t *link_find_screen(const json_t *screens, bool builtin);
/* False if the screen is NULL, or its size is not known. */
bool link_screen_size(const json_t *screen, struct size_mm *size);
