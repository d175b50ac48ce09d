/* Under systemd a connection starts the daemon. One that nobody has asked for must not undo a stop. */
#pragma once

#include <stdbool.h>

/* zinput.socket makes this link to itself. */
#define ON_DEMAND_LINK "/run/zinput-on-demand.sock"
/* The service's RuntimeDirectory, and a file in it that is locked for as long as the daemon serves. */
#define SERVICE_FOLDER "/run/zinput"
#define RUNNING_FILE "running"

/* Whether a connection to this socket would start the service. */
bool socket_would_start_daemon(const char *path);
