/* The real touchscreens: found in hotplug.c, opened in touchscreens.c, held in grab.c, read in touches.c. */
#pragma once

#include "bounds.h"
#include "loop.h"
#include "mounting.h"

#include <libudev.h>

struct daemon;

enum grab_state {
	GRAB_FREE,
	GRAB_HELD,
	GRAB_WAITING, /* for the last finger to lift */
	GRAB_BUSY,    /* another program holds it */
	GRAB_DENIED,  /* it cannot be opened */
};

struct touchscreen {
	struct touchscreen *next;
	struct daemon *daemon;
	uint32_t number; /* the lowest that was free, below MAX_SCREENS */
	char *syspath, *node, *name, *id;
	bool pluggable; /* on USB or Bluetooth */
	bool builtin, still_there;

	struct libinput_device *input; /* NULL while it is denied */
	int fd;                        /* which libinput reads, and which holds the grab */
	int probe_fd;                  /* for queries, which would take events from the other's queue */
	struct watch watch;
	struct digitizer digitizer;
	struct mounting mounting;
	enum grab_state state;

	/* A bit for each slot. */
	uint64_t fingers, in_left_corner, in_right_corner;
};

struct touchscreens {
	struct touchscreen *first;
	struct libinput *libinput;
	struct touchscreen *opening;

	struct udev *udev;
	struct udev_monitor *monitor;
	struct watch monitor_watch;
	enum orientation own_calibration; /* what udev's rules give our own touchscreen */

	struct timer retry, corner_hold;
	bool both_corners_held;
};

#define FOR_EACH_TOUCHSCREEN(screen, daemon)                                                                 \
	for (struct touchscreen * (screen) = (daemon)->screens.first; (screen); (screen) = (screen)->next)

void touchscreens_open(struct daemon *daemon);
void touchscreens_close(struct daemon *daemon);
/* Takes over a screen that has its names. It is listed as denied until it can be opened. */
void touchscreen_add(struct daemon *daemon, struct touchscreen *screen);
void touchscreen_try_open(struct touchscreen *screen);
/* Makes libinput forget its fingers and take the kernel's word. If that fails, the screen is closed. */
bool touchscreen_read_afresh(struct touchscreen *screen);
void touchscreen_remove(struct touchscreen *screen);
void touchscreen_free(struct touchscreen *screen);
/* Decides each screen's orientation and size afresh, and tells the engine. */
void touchscreens_mount(struct daemon *daemon);

/* Gives NULL, or a message to be freed. */
char *hotplug_open(struct daemon *daemon);
void hotplug_close(struct daemon *daemon);

void grab_open(struct daemon *daemon);
/* Takes the screens or gives them back, as the map and the pause call for. */
void grab_update(struct daemon *daemon);

/* Plays all that has arrived, a tick for each frame. */
void touches_read(struct daemon *daemon);

void corners_open(struct daemon *daemon);
void corners_follow(struct touchscreen *screen, uint64_t finger_bit, bool lands, struct place place);
void corners_lift(struct touchscreen *screen, uint64_t finger_bits);
