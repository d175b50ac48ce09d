/* The editor's side of the socket. The editor works without the daemon, finds it when it comes, and never
 * waits for it. */
#pragma once

#include "link.h"

extern struct link remote;

/* remote.c. changed is called after each new status or answer, and when the daemon comes, goes or falls
 * silent. */
void remote_start(const char *socket, void (*changed)(void));
/* For good, as if the process had ended: the daemon drops its pause. */
void remote_stop(void);
/* For after a call that has given the link more to do. */
void remote_watch(void);
void remote_set_paused(bool paused);
/* Why the status is missing or stale; or NULL. */
const char *remote_complaint(void);
/* Whether there may be a daemon that is doing something other than the status says. */
bool remote_is_unsure(void);
/* A field of the map in force, or NULL. */
const char *remote_map(const char *field);
/* Whether that file is the status's "map" or "base_map". */
bool remote_has_map(const char *which, const char *path);
/* False if the daemon knows no touchscreen. */
bool remote_screen(struct size_mm *screen);
/* What pauses and resumes on the daemon's screens, as words that follow "hold". */
const char *remote_way_out(bool briefly);

/* errands.c: things that the daemon is asked to do, in one request or several. */
struct outcome {
	char *error, *warning; /* or NULL */
	int replaced;          /* how many maps, by remote_replace() */
};

/* Called once, perhaps before the errand's function returns, with a copy of the value that was given to that.
 */
typedef void errand_handler(const struct outcome *outcome, const char *value);

/* Its value is the path. */
void remote_use(const char *path, errand_handler *done);
void remote_turn_off(errand_handler *done);
/* Its value is the command. */
void remote_set(const char *command, double number, errand_handler *done);
/* Puts the map wherever the daemon has an older version of it, a map that it hides, or the former file, which
 * may be NULL. */
void remote_replace(const char *path, const char *former, errand_handler *done, const char *value);
