/* Finds the touchscreens, and follows them as they come and go. */
#include "input.h"
#include "keys.h"
#include "log.h"
#include "text.h"

#include <errno.h>
#include <libudev.h>
#include <linux/input.h>
#include <string.h>
#include <sys/stat.h>

static bool is_touchscreen(struct udev_device *device)
{
	return udev_device_get_property_value(device, "ID_INPUT_TOUCHSCREEN") &&
	       strncmp(udev_device_get_sysname(device), "event", strlen("event")) == 0;
}

static const char *input_attribute(struct udev_device *device, const char *name)
{
	struct udev_device *parent = udev_device_get_parent(device);
	const char *value = parent ? udev_device_get_sysattr_value(parent, name) : NULL;
	return value ? value : "";
}

static bool is_named_by_flag(const struct strings *paths, struct udev_device *device)
{
	struct stat status;
	for (size_t i = 0; i < paths->count; i++)
		if (stat(paths->items[i], &status) == 0 && status.st_rdev == udev_device_get_devnum(device))
			return true;
	return false;
}

static bool is_for_us(const struct input *input, struct udev_device *device, const struct touchscreen *screen)
{
	if (input->device_paths.count > 0)
		return is_named_by_flag(&input->device_paths, device);
	return input->hooks.wants(input->data, screen, udev_device_get_property_value(device, "ID_SEAT"));
}

static enum orientation calibration_of(struct udev_device *device)
{
	const char *text = udev_device_get_property_value(device, "LIBINPUT_CALIBRATION_MATRIX");
	float matrix[6];
	for (size_t i = 0; text && i < LENGTH(matrix); i++) {
		char *end;
		matrix[i] = strtof(text, &end);
		text = end == text ? NULL : end;
	}
	return text ? orientation_of_matrix(matrix) : ORIENTATION_AUTO;
}

static void consider(struct input *input, struct udev_device *device)
{
	if (strcmp(input_attribute(device, "name"), OWN_TOUCHSCREEN_NAME) == 0) {
		/* A rule that calibrates every touchscreen would turn our touches a second time. */
		input->own_calibration = calibration_of(device);
		return;
	}
	FOR_EACH_TOUCHSCREEN(known, input) {
		if (strcmp(known->syspath, udev_device_get_syspath(device)) == 0) {
			known->still_there = true;
			input_try_screen(known, NULL);
			return;
		}
	}
	unsigned long bus = strtoul(input_attribute(device, "id/bustype"), NULL, 16);
	struct touchscreen *screen = allocate(1, sizeof *screen);
	*screen = (struct touchscreen){
		.syspath = text_copy(udev_device_get_syspath(device)),
		.node = text_copy(udev_device_get_devnode(device)),
		.name = text_printable(input_attribute(device, "name")),
		.id = text_format("%s:%s", input_attribute(device, "id/vendor"),
				  input_attribute(device, "id/product")),
		.pluggable = bus == BUS_USB || bus == BUS_BLUETOOTH,
		.still_there = true,
	};
	if (is_for_us(input, device, screen))
		input_add(input, screen);
	else
		touchscreen_free(screen);
}

/* Looking at all of them costs little, and mends whatever the monitor has dropped. */
static void scan(struct input *input)
{
	struct udev_enumerate *devices = must(udev_enumerate_new(input->udev));
	udev_enumerate_add_match_subsystem(devices, "input");
	udev_enumerate_add_match_sysname(devices, "event*");
	bool complete = udev_enumerate_scan_devices(devices) >= 0;
	FOR_EACH_TOUCHSCREEN(screen, input)
		screen->still_there = !complete;

	struct udev_list_entry *entry;
	udev_list_entry_foreach(entry, udev_enumerate_get_list_entry(devices)) {
		struct udev_device *device =
			udev_device_new_from_syspath(input->udev, udev_list_entry_get_name(entry));
		if (device && is_touchscreen(device) && udev_device_get_devnode(device))
			consider(input, device);
		udev_device_unref(device);
	}
	udev_enumerate_unref(devices);

	for (struct touchscreen *screen = input->first, *next; screen; screen = next) {
		next = screen->next;
		if (!screen->still_there) {
			log_line("\"%s\" has gone", screen->name);
			input_remove(screen);
		}
	}
}

static void monitor_ready(void *data, uint32_t events)
{
	struct input *input = data;
	struct udev_device *device = udev_monitor_receive_device(input->monitor);
	bool matters = device ? is_touchscreen(device) : errno == ENOBUFS;
	udev_device_unref(device);
	if (matters) {
		scan(input);
		input->hooks.screens_changed(input->data);
	}
}

static bool check_device_flag(struct udev *udev, const char *path, char **error)
{
	struct stat status;
	if (stat(path, &status) < 0) {
		log_line("--device %s: %s; waiting for it", path, strerror(errno));
		return true;
	}
	struct udev_device *device =
		S_ISCHR(status.st_mode) ? udev_device_new_from_devnum(udev, 'c', status.st_rdev) : NULL;
	const char *subsystem = device ? udev_device_get_subsystem(device) : NULL;
	bool may_be_one = subsystem && strcmp(subsystem, "input") == 0 &&
			  (is_touchscreen(device) || !udev_device_get_is_initialized(device));
	udev_device_unref(device);
	return may_be_one ||
	       fail(error, "--device %s: not a touchscreen; leave the flag out to use every touchscreen",
		    path);
}

bool hotplug_open(struct input *input, char **error)
{
	input->udev = must(udev_new());
	for (size_t i = 0; i < input->device_paths.count; i++)
		if (!check_device_flag(input->udev, input->device_paths.items[i], error))
			return false;
	input->monitor = udev_monitor_new_from_netlink(input->udev, "udev");
	if (!input->monitor ||
	    udev_monitor_filter_add_match_subsystem_devtype(input->monitor, "input", NULL) < 0 ||
	    udev_monitor_enable_receiving(input->monitor) < 0)
		return fail(error, "cannot listen to udev: %s", strerror(errno));
	watch_start(&input->monitor_watch, input->loop, udev_monitor_get_fd(input->monitor), EPOLLIN,
		    monitor_ready, input);
	scan(input);
	if (!input->first)
		log_line("no touchscreen yet; waiting for one");
	return true;
}

void hotplug_close(struct input *input)
{
	watch_stop(&input->monitor_watch);
	udev_monitor_unref(input->monitor);
	udev_unref(input->udev);
}
