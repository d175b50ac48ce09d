/* A lasting connection, for any main loop: it waits for the daemon, keeps its status, and outlives a restart.
 */
#pragma once

#include "client.h"
#include "fields.h"
#include "geometry.h"

/* Times are microseconds of the monotonic clock. */
#define MS INT64_C(1000)
#define NEVER INT64_MAX
int64_t link_now(void);

/* The event is lent. It is NULL when the daemon has gone, or stays away for a new reason. */
typedef void link_handler(void *data, json_t *event);

struct link {
	struct zinput_client *client; /* NULL while the daemon is away */
	char *complaint;              /* why the last try to connect has failed, or NULL */
	json_t *status;               /* NULL until the daemon has sent one */

	const char *path;
	link_handler *handler; /* or NULL */
	void *data;
	int folder_watch; /* inotify, while the socket does not exist; else -1 */
	int64_t retry_at, retry_delay;
	bool may_start_daemon; /* at its first try, for a program that the user has started */
	bool pauses;
	bool only_in_front; /* under gamescope, the pause counts only while this program is in front */
};

void link_init(struct link *link, const char *path, link_handler *handler, void *data);
/* What to wait on, until the next call that takes the link: a descriptor or else -1 and a time. */
int link_fd(const struct link *link);
int64_t link_deadline(const struct link *link);
void link_dispatch(struct link *link);
/* Waits for the present status, as its event may come after the reply to a request. */
void link_refresh(struct link *link);
/* While it is, this daemon and the next leave the screen alone. That ends with the process, even by a crash.
 */
void link_set_paused(struct link *link, bool paused);

bool link_is_paused_by(const struct link *link, const char *reason);
/* The first of the status's touchscreens that is built in, or is not; or NULL. */
const json_t *link_find_screen(const json_t *screens, bool builtin);
/* False if the screen is NULL, or its size is not known. */
bool link_screen_size(const json_t *screen, struct size_mm *size);
