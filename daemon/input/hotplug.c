/* Finds the touchscreens, and follows them as they come and go. */
#include "log.h"
#include "state.h"
#include "text.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static bool is_touchscreen(struct udev_device *device)
{
	return udev_device_get_property_value(device, "ID_INPUT_TOUCHSCREEN") &&
	       strncmp(udev_device_get_sysname(device), "event", strlen("event")) == 0;
}

static const char *input_attribute(struct udev_device *device, const char *name)
{
	struct udev_device *input = udev_device_get_parent(device);
	const char *value = input ? udev_device_get_sysattr_value(input, name) : NULL;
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

static bool is_for_us(const struct daemon *daemon, struct udev_device *device,
		      const struct touchscreen *screen)
{
	if (daemon->device_paths.count > 0)
		return is_named_by_flag(&daemon->device_paths, device);
	const char *seat = udev_device_get_property_value(device, "ID_SEAT");
	return strcmp(seat ? seat : DEFAULT_SEAT, seat_name()) == 0 &&
	       config_takes_screen(&daemon->config, screen->name, screen->id);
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

static void consider(struct daemon *daemon, struct udev_device *device)
{
	if (strcmp(input_attribute(device, "name"), OWN_TOUCHSCREEN_NAME) == 0) {
		/* A rule that calibrates every touchscreen would turn our touches a second time. */
		daemon->screens.own_calibration = calibration_of(device);
		return;
	}
	FOR_EACH_TOUCHSCREEN(known, daemon) {
		if (strcmp(known->syspath, udev_device_get_syspath(device)) == 0) {
			known->still_there = true;
			touchscreen_try_open(known);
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
	if (is_for_us(daemon, device, screen))
		touchscreen_add(daemon, screen);
	else
		touchscreen_free(screen);
}

/* Looking at all of them costs little, and mends whatever the monitor has dropped. */
static void scan(struct daemon *daemon)
{
	struct udev_enumerate *devices = must(udev_enumerate_new(daemon->screens.udev));
	udev_enumerate_add_match_subsystem(devices, "input");
	udev_enumerate_add_match_sysname(devices, "event*");
	bool complete = udev_enumerate_scan_devices(devices) >= 0;
	FOR_EACH_TOUCHSCREEN(screen, daemon)
		screen->still_there = !complete;

	struct udev_list_entry *entry;
	udev_list_entry_foreach(entry, udev_enumerate_get_list_entry(devices)) {
		struct udev_device *device =
			udev_device_new_from_syspath(daemon->screens.udev, udev_list_entry_get_name(entry));
		if (device && is_touchscreen(device) && udev_device_get_devnode(device))
			consider(daemon, device);
		udev_device_unref(device);
	}
	udev_enumerate_unref(devices);

	for (struct touchscreen *screen = daemon->screens.first, *next; screen; screen = next) {
		next = screen->next;
		if (!screen->still_there) {
			log_line("\"%s\" has gone", screen->name);
			touchscreen_remove(screen);
		}
	}
}

static void monitor_ready(void *data, uint32_t events)
{
	struct daemon *daemon = data;
	struct udev_device *device = udev_monitor_receive_device(daemon->screens.monitor);
	bool matters = device ? is_touchscreen(device) : errno == ENOBUFS;
	udev_device_unref(device);
	if (matters) {
		scan(daemon);
		daemon_reconsider(daemon);
	}
}

static char *check_device_flag(struct udev *udev, const char *path)
{
	struct stat status;
	if (stat(path, &status) < 0) {
		log_line("--device %s: %s; waiting for it", path, strerror(errno));
		return NULL;
	}
	struct udev_device *device =
		S_ISCHR(status.st_mode) ? udev_device_new_from_devnum(udev, 'c', status.st_rdev) : NULL;
	const char *subsystem = device ? udev_device_get_subsystem(device) : NULL;
	bool may_be_one = subsystem && strcmp(subsystem, "input") == 0 &&
			  (is_touchscreen(device) || !udev_device_get_is_initialized(device));
	udev_device_unref(device);
	return may_be_one ? NULL
			  : text_format("--device %s: not a touchscreen; leave the flag out to use every "
					"touchscreen",
					path);
}

char *hotplug_open(struct daemon *daemon)
{
	struct touchscreens *screens = &daemon->screens;
	screens->udev = must(udev_new());
	for (size_t i = 0; i < daemon->device_paths.count; i++) {
		char *error = check_device_flag(screens->udev, daemon->device_paths.items[i]);
		if (error)
			return error;
	}
	screens->monitor = udev_monitor_new_from_netlink(screens->udev, "udev");
	if (!screens->monitor ||
	    udev_monitor_filter_add_match_subsystem_devtype(screens->monitor, "input", NULL) < 0 ||
	    udev_monitor_enable_receiving(screens->monitor) < 0)
		return text_format("cannot listen to udev: %s", strerror(errno));
	watch_start(&screens->monitor_watch, &daemon->loop, udev_monitor_get_fd(screens->monitor), EPOLLIN,
		    monitor_ready, daemon);
	scan(daemon);
	if (!screens->first)
		log_line("no touchscreen yet; waiting for one");
	return NULL;
}

void hotplug_close(struct daemon *daemon)
{
	watch_stop(&daemon->screens.monitor_watch);
	udev_monitor_unref(daemon->screens.monitor);
	udev_unref(daemon->screens.udev);
}
