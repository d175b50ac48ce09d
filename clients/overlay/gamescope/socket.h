/* gamescope's own Wayland socket: what it says of itself, and its cursor. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* All is zero if there is no socket. */
struct gamescope_socket {
	struct wl_display *connection;
	struct gamescope_input_method *input; /* from 3.14.3 */
	pid_t pid;
	bool drives_a_screen; /* it is neither a window on a desktop nor headless */
	bool leaves_touches_unturned;
};

struct gamescope_socket gamescope_socket_open(void);
/* In the game's pixels. True once the cursor is there. */
bool gamescope_warp(struct gamescope_socket *socket, int x, int y);
/* A relative motion of nothing. */
void gamescope_nudge(struct gamescope_socket *socket);
/* Whether the gamescope that logs this version turns only touchscreens with an I2C or USB parent. */
bool gamescope_leaves_touches_unturned(const char *version_line);
