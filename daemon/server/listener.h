/* The listening socket: systemd's if it passes one, else our own. */
#pragma once

#include <stdbool.h>

struct listener {
	int fd;         /* starts as -1 */
	char *own_path; /* NULL if it is systemd's */
};

bool listener_open(struct listener *listener, const char *path, char **error);
/* Shows the clients that wait in the background that the daemon runs, until the descriptor is closed. -1 if
 * it is no service. */
int listener_announce(void);
void listener_close(struct listener *listener);
