/* The editor's side of the socket. The editor works without the daemon, and finds it when it comes. */
#pragma once

#include "link.h"

extern struct link remote;

/* changed is called after each new status, and when the daemon comes or goes. */
void remote_start(const char *socket, void (*changed)(void));
/* Why there is no status. */
const char *remote_complaint(void);
/* A field of the map in force, or NULL. */
const char *remote_map(const char *field);
/* False if the daemon knows no touchscreen. */
bool remote_screen(struct size_mm *screen);

bool remote_use(const char *path, char **error);
bool remote_turn_off(char **error);
bool remote_set(const char *command, double value, char **error);
