/* One screen's descriptors, and its device in libinput. */
#include "input.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <libinput.h>
#include <libudev.h>
#include <linux/input.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static double axis_range(int fd, unsigned axis, unsigned single_touch_axis)
{
	struct input_absinfo info = {0};
	if (ioctl(fd, EVIOCGABS(axis), &info) < 0 || info.minimum == info.maximum)
		ioctl(fd, EVIOCGABS(single_touch_axis), &info);
	return (double)info.maximum - info.minimum + 1;
}

static struct digitizer read_digitizer(const struct touchscreen *screen)
{
	struct digitizer digitizer = {
		.range = {axis_range(screen->probe_fd, ABS_MT_POSITION_X, ABS_X),
			  axis_range(screen->probe_fd, ABS_MT_POSITION_Y, ABS_Y)},
	};
	float matrix[6];
	libinput_device_get_size(screen->device, &digitizer.mm.width, &digitizer.mm.height);
	if (libinput_device_config_calibration_get_matrix(screen->device, matrix))
		digitizer.calibration = orientation_of_matrix(matrix);
	return digitizer;
}

static void close_descriptors(struct touchscreen *screen)
{
	if (screen->fd >= 0)
		close(screen->fd);
	if (screen->probe_fd >= 0)
		close(screen->probe_fd);
	screen->fd = screen->probe_fd = -1;
}

static bool start_libinput(struct touchscreen *screen)
{
	struct input *input = screen->input;
	input->opening = screen;
	screen->device = libinput_path_add_device(input->libinput, screen->node);
	input->opening = NULL;
	if (screen->device)
		libinput_device_set_user_data(libinput_device_ref(screen->device), screen);
	else
		close_descriptors(screen);
	return screen->device;
}

static void stop_libinput(struct touchscreen *screen)
{
	/* This queues a cancel for each finger. */
	libinput_path_remove_device(screen->device);
	touches_read(screen->input);
	libinput_device_unref(screen->device);
	screen->device = NULL;
	screen->fingers = 0;
	corners_lift(screen, UINT64_MAX);
}

/* libinput refuses a device that has any value but 0 there, and does not say so. */
static bool is_ignored(const struct touchscreen *screen)
{
	struct udev_device *device = udev_device_new_from_syspath(screen->input->udev, screen->syspath);
	const char *value = device ? udev_device_get_property_value(device, "LIBINPUT_IGNORE_DEVICE") : NULL;
	bool ignored = value && strcmp(value, "0") != 0;
	udev_device_unref(device);
	return ignored;
}

bool touchscreen_open(struct touchscreen *screen, char **error)
{
	if (is_ignored(screen))
		return fail(error, "it has the udev property LIBINPUT_IGNORE_DEVICE; "
				   "\"zinputctl doctor\" looks for the rule that sets it");
	screen->fd = open(screen->node, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	screen->probe_fd = open(screen->node, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	if (screen->fd < 0 || screen->probe_fd < 0) {
		fail(error, "%s%s", strerror(errno),
		     errno == EACCES ? "; start the service, which may (sudo systemctl enable --now zinput), "
				       "or join the group \"input\""
				     : "");
		close_descriptors(screen);
		return false;
	}
	if (!start_libinput(screen))
		return fail(error, "libinput does not take it; see what \"libinput list-devices\" says");
	screen->digitizer = read_digitizer(screen);
	int fingers = libinput_device_touch_get_touch_count(screen->device);
	screen->tracking = fingers > 1 ? TRACKS_SEVERAL : fingers == 1 ? TRACKS_ONE : TRACKS_UNKNOWN;
	screen->state = GRAB_FREE;
	return true;
}

bool touchscreen_read_afresh(struct touchscreen *screen)
{
	stop_libinput(screen);
	if (!start_libinput(screen))
		watch_stop(&screen->watch);
	return screen->device;
}

void touchscreen_free(struct touchscreen *screen)
{
	if (screen->device) {
		watch_stop(&screen->watch);
		stop_libinput(screen);
		close_descriptors(screen);
	}
	free(screen->syspath);
	free(screen->node);
	free(screen->name);
	free(screen->id);
	free(screen);
}
