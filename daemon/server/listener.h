/* The listening socket: systemd's if it passes one, else our own. */
#pragma once

struct listener {
	int fd;
	char *own_path; /* NULL if it is systemd's */
};

/* Gives NULL, or what to do about it, to be freed. */
char *listener_open(struct listener *listener, const char *path);
void listener_close(struct listener *listener);
