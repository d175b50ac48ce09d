/* The real touchscreens. Their touches go to the engine, and all else is told through hooks. */
#pragma once

#include "bounds.h"
#include "ini_file.h"
#include "loop.h"
#include "mounting.h"
#include "queue.h"

#include <zinput.h>

enum grab_state {
	GRAB_FREE,
	GRAB_HELD,
	GRAB_WAITING, /* for the last finger to lift */
	GRAB_BUSY,    /* another program holds it */
	GRAB_DENIED,  /* it cannot be opened */
};

/* A screen with no slots does not say how many fingers it tracks, until it shows two. */
enum tracking { TRACKS_UNKNOWN, TRACKS_ONE, TRACKS_SEVERAL };

/* A finger that has landed at the middle of the top edge. */
struct swipe {
	uint64_t finger_bit; /* 0 for none */
	struct spot start;
	uint64_t since;
	bool is_far_enough;
};

struct touchscreen {
	struct touchscreen *next;
	struct input *input;
	uint32_t number; /* the lowest that was free, below MAX_SCREENS */
	char *syspath, *node, *name, *id;
	bool pluggable; /* on USB or Bluetooth */
	bool builtin, still_there;

	struct libinput_device *device; /* NULL while it is denied */
	int fd;                         /* which libinput reads, and which holds the grab */
	int probe_fd;                   /* for queries, which would take events from the other's queue */
	struct watch watch;
	struct digitizer digitizer;
	struct mounting mounting;
	enum grab_state state;
	enum tracking tracking;
	double scale; /* of the controls, as the engine was told */
	struct swipe swipe;

	/* A bit for each slot. */
	uint64_t fingers, in_left_corner, in_right_corner, diverted;
};

struct input_hooks {
	/* Whether to use a screen, of which only the names are known. seat is NULL if udev names none. */
	bool (*wants)(void *data, const struct touchscreen *screen, const char *seat);
	/* The engine has had a frame's touches, and needs a tick. */
	void (*frame_ended)(void *data, const struct touchscreen *screen, uint64_t time);
	/* It is time for input_mount() and grab_update(). */
	void (*screens_changed)(void *data);
	void (*corners_held)(void *data);
	/* Whether a finger that lands there may begin the menu's swipe. */
	bool (*heeds_swipe)(void *data, const struct touchscreen *screen, struct spot spot);
	/* A finger that has landed while touches are diverted. */
	void (*diverted)(void *data, const struct touchscreen *screen, int32_t finger,
			 enum zinput_touch_phase phase, struct spot spot);
};

struct played_touch {
	int32_t finger;
	enum zinput_touch_phase phase;
	double x, y;
};

enum { LEFT_CORNER = 1 << 0, RIGHT_CORNER = 1 << 1 };

struct corner_hold {
	unsigned corners; /* that make a hold, whether it runs or is done */
	uint64_t since;
	struct timer timer; /* is set while it runs */
};

struct input {
	struct input_hooks hooks;
	void *data;
	struct loop *loop;
	struct zinput_engine *engine;
	struct strings device_paths; /* if there are any, these are used and wants() is not asked */
	bool is_recorded;            /* each frame's touches then wait in played, for frame_ended() */
	struct queue played;
	bool diverts;    /* the engine then gets no touch */
	bool has_swiped; /* the reader clears it */

	struct touchscreen *first;
	struct libinput *libinput;
	struct touchscreen *opening;
	uint64_t serial; /* goes up when a screen's state or the hold changes */

	struct udev *udev;
	struct udev_monitor *monitor;
	struct watch monitor_watch;
	enum orientation own_calibration; /* what udev's rules give our own touchscreen */

	struct corner_hold hold;
	struct timer retry;
	bool grab_is_wanted;
};

#define FOR_EACH_TOUCHSCREEN(screen, input)                                                                  \
	for (struct touchscreen * (screen) = (input)->first; (screen); (screen) = (screen)->next)

void input_open(struct input *input, struct loop *loop, struct input_hooks hooks, void *data);
void input_close(struct input *input);
/* Decides each screen's orientation and size afresh, and tells the engine. The controls grow by the scale
 * because the engine is told of a screen that is so much smaller. */
void input_mount(struct input *input, const struct panel_hints *hints, double scale);
void input_divert(struct input *input, bool diverts);
/* Takes over a screen that has its names. It is listed as denied until it can be opened. */
void input_add(struct input *input, struct touchscreen *screen);
bool input_try_screen(struct touchscreen *screen, char **error);
void input_remove(struct touchscreen *screen);

bool hotplug_open(struct input *input, char **error);
void hotplug_close(struct input *input);

/* Takes the screens, or gives them back. */
void grab_update(struct input *input, bool wanted);

bool touchscreen_open(struct touchscreen *screen, char **error);
/* Makes libinput forget its fingers and take the kernel's word. If that fails, the screen is closed. */
bool touchscreen_read_afresh(struct touchscreen *screen);
/* Closes it too, if it is open. */
void touchscreen_free(struct touchscreen *screen);

/* Plays all that has arrived, frame by frame. */
void touches_read(struct input *input);

void corners_open(struct input *input);
void corners_follow(struct touchscreen *screen, uint64_t finger_bit, bool lands, struct spot spot);
void corners_lift(struct touchscreen *screen, uint64_t finger_bits);

void swipe_follow(struct touchscreen *screen, uint64_t finger_bit, enum zinput_touch_phase phase,
		  struct spot spot);
