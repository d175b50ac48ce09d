/* GTK knows no gamepads. The seat's user may read them, as games do. */
#include "key_boards.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glob.h>
#include <libevdev/libevdev.h>
#include <unistd.h>

struct pad {
	struct libevdev *device;
	unsigned watch;
	void (*handler)(unsigned code, bool down);
	unsigned axis_keys[ABS_HAT0Y + 1]; /* the key that each axis holds, or 0 */
};

/* A trigger has no key for its low end. */
static const unsigned axis_ends[ABS_HAT0Y + 1][2] = {
	[ABS_X] = {KEY_LSTICK_LEFT, KEY_LSTICK_RIGHT},
	[ABS_Y] = {KEY_LSTICK_UP, KEY_LSTICK_DOWN},
	[ABS_RX] = {KEY_RSTICK_LEFT, KEY_RSTICK_RIGHT},
	[ABS_RY] = {KEY_RSTICK_UP, KEY_RSTICK_DOWN},
	[ABS_HAT0X] = {KEY_PAD_LEFT, KEY_PAD_RIGHT},
	[ABS_HAT0Y] = {KEY_PAD_UP, KEY_PAD_DOWN},
	[ABS_Z] = {0, KEY_PAD_L2},
	[ABS_RZ] = {0, KEY_PAD_R2},
};

static unsigned button_key(unsigned code)
{
	static const unsigned as_axes[][2] = {
		{BTN_TL2, KEY_PAD_L2},         {BTN_TR2, KEY_PAD_R2},         {BTN_DPAD_UP, KEY_PAD_UP},
		{BTN_DPAD_DOWN, KEY_PAD_DOWN}, {BTN_DPAD_LEFT, KEY_PAD_LEFT}, {BTN_DPAD_RIGHT, KEY_PAD_RIGHT},
	};
	for (size_t i = 0; i < G_N_ELEMENTS(as_axes); i++)
		if (as_axes[i][0] == code)
			return as_axes[i][1];
	return key_classify(code) == KEY_CLASS_PAD_BUTTON ? code : 0;
}

static unsigned axis_key(const struct pad *pad, const struct input_event *event)
{
	double low = libevdev_get_abs_minimum(pad->device, event->code);
	double range = libevdev_get_abs_maximum(pad->device, event->code) - low;
	if (event->value - low < 0.15 * range)
		return axis_ends[event->code][0];
	return event->value - low > 0.85 * range ? axis_ends[event->code][1] : 0;
}

static void take_event(struct pad *pad, const struct input_event *event)
{
	if (event->type == EV_KEY && button_key(event->code))
		pad->handler(button_key(event->code), event->value != 0);
	if (event->type != EV_ABS || event->code > ABS_HAT0Y)
		return;
	unsigned held = pad->axis_keys[event->code];
	unsigned key = pad->axis_keys[event->code] = axis_key(pad, event);
	if (key != held && held)
		pad->handler(held, false);
	if (key != held && key)
		pad->handler(key, true);
}

static void release_pad(void *data)
{
	struct pad *pad = data;
	close(libevdev_get_fd(pad->device));
	libevdev_free(pad->device);
}

static void unref_pad(void *pad)
{
	g_rc_box_release_full(pad, release_pad);
}

/* The handler may end the watch, so the source holds a reference of its own. */
static gboolean on_readable(int fd, GIOCondition condition, void *data)
{
	struct pad *pad = data;
	struct input_event event;
	int result = 0;
	while (pad->watch &&
	       (result = libevdev_next_event(pad->device, LIBEVDEV_READ_FLAG_NORMAL, &event)) >= 0)
		take_event(pad, &event);
	if (result != -EAGAIN)
		pad->watch = 0;
	return pad->watch != 0;
}

static void stop_watching(GtkWidget *owner, struct pad *pad)
{
	g_clear_handle_id(&pad->watch, g_source_remove);
	unref_pad(pad);
}

void pads_watch(GtkWidget *owner, void (*handler)(unsigned code, bool down))
{
	glob_t nodes = {0};
	glob("/dev/input/event*", 0, NULL, &nodes);
	for (size_t i = 0; i < nodes.gl_pathc; i++) {
		struct libevdev *device = NULL;
		int fd = open(nodes.gl_pathv[i], O_RDONLY | O_NONBLOCK | O_CLOEXEC);
		if (fd < 0)
			continue;
		if (libevdev_new_from_fd(fd, &device) < 0 ||
		    !libevdev_has_event_code(device, EV_KEY, BTN_GAMEPAD)) {
			libevdev_free(device);
			close(fd);
			continue;
		}
		struct pad *pad = g_rc_box_new0(struct pad);
		pad->device = device;
		pad->handler = handler;
		pad->watch = g_unix_fd_add_full(G_PRIORITY_DEFAULT, fd, G_IO_IN | G_IO_ERR | G_IO_HUP,
						on_readable, g_rc_box_acquire(pad), unref_pad);
		g_signal_connect(owner, "destroy", G_CALLBACK(stop_watching), pad);
	}
	globfree(&nodes);
}
